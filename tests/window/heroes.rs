//! A hero and a rune, by real keys and clicks.

use ninefold_content::{Document, Files, Library, Ticks};
use ninefold_sim::{Command, Replay, Save, Seat, World};

use crate::ACCENT;
use crate::board::{Board, LANE};
use crate::desktop::{Area, Desktop};

const ABILITY_PLATE: Area = [9, 467, 56, 70];
const RUNE_IN_LOOT: Area = [9, 277, 56, 44];
const BOARD: Board = Board { wares: 1, ..LANE };

/// The colossus stays at the gate. The hero stands within its stomp, but too far off to be struck.
const LEVEL: &str = r#"{
  "map": { "width": 11, "height": 5, "paths": [{ "points": [[0, 1], [10, 1]] }] },
  "towers": ["gun"],
  "hero": "huntress",
  "hero_at": [1, 2],
  "runes": ["frost"],
  "prebuilt": [{ "build": "gun", "at": [4, 2] }, { "build": "gun", "at": [5, 2] }],
  "waves": [{ "groups": [{ "enemy": "colossus", "speed": 0.01, "health": 100 }] }]
}"#;

fn new_world() -> World {
    let library = Library::load(vec![Files::read(env!("CARGO_MANIFEST_DIR").as_ref()).unwrap()]).unwrap();
    let level = library.compile(&Document::parse("level.json", LEVEL.as_bytes()).unwrap()).level.unwrap();
    let mut world = World::new(level.into(), 0);
    world.record();
    world
}

fn open(desktop: &mut Desktop, world: World) {
    Save { world, autopilot: None }.write(&desktop.path("game.ninefold")).unwrap();
    desktop.launch(&["play", "--load", "game.ninefold"]);
}

/// Saves until the saved game is as wanted.
pub(crate) fn saved_once(desktop: &Desktop, what: &str, is_so: impl Fn(&World) -> bool) -> World {
    let mut found = None;
    desktop.wait_until(what, |desktop| {
        desktop.press("ctrl+s");
        let files = std::fs::read_dir(desktop.path("home/saves")).into_iter().flatten().flatten();
        found = files.filter_map(|file| Save::read(&file.path()).ok()).map(|save| save.world).find(&is_so);
        found.is_some()
    });
    found.unwrap()
}

fn is_hurt(world: &World) -> bool {
    let (hero, _) = world.hero(Seat::HOST).unwrap();
    hero.health() < hero.profile.body.health
}

#[test]
#[ignore = "needs Xvfb, xdotool and xclip"]
fn a_right_click_takes_the_hero_unhurt_out_of_a_blast_that_would_have_hit_it() {
    let mut world = new_world();
    world.apply(Command::CallWave, &mut ()).unwrap();
    while world.hazards().is_empty() {
        assert!(world.now() < Ticks::SECOND.times(30), "nothing stomps");
        world.tick(&mut ());
    }
    let blown = world.now() + world.hazards()[0].blast.delay + Ticks::SECOND;
    let mut standing = world.clone();
    assert!(!is_hurt(&standing));
    while standing.now() < blown {
        standing.tick(&mut ());
    }
    assert!(is_hurt(&standing));

    // A continued game is paused, so the warning waits however slow the machine is.
    let mut desktop = Desktop::new();
    open(&mut desktop, world);
    desktop.see("the paused game", ABILITY_PLATE, ACCENT, 40);
    desktop.right_click(BOARD.tile(3, 3));
    desktop.press("space");
    let mut replay = Replay::new(saved_once(&desktop, "the blast to pass", |world| world.now() > blown));
    while replay.now() <= blown {
        assert!(!is_hurt(replay.world()), "hurt at {:?}", replay.now());
        replay.tick(&mut ());
    }
}

#[test]
#[ignore = "needs Xvfb, xdotool and xclip"]
fn two_clicks_move_a_rune_from_one_tower_to_another() {
    let mut desktop = Desktop::new();
    let has_runes =
        |runes: [bool; 2]| move |world: &World| world.structures().iter().map(|it| it.rune.is_some()).eq(runes);
    crate::open_game(&mut desktop, LEVEL);
    desktop.click(RUNE_IN_LOOT);
    desktop.click(BOARD.tile(4, 2));
    saved_once(&desktop, "the rune in the first tower", has_runes([true, false]));
    desktop.click(BOARD.ring((4, 2), 2.0, 4.0));
    desktop.click(BOARD.tile(5, 2));
    saved_once(&desktop, "the rune in the second tower", has_runes([false, true]));
}
