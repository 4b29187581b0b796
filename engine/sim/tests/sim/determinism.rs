//! The same level, seed and commands give the same world, on every machine and in every build.

use std::collections::BTreeSet;
use std::ops::Range;

use ninefold_content::{Targeting, Ticks};
use ninefold_sim::{Command, Event, EventSink, World, WorldHash};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use serde_json::json;

use crate::game::tile;
use crate::random::Dice;
use crate::scene::Scene;

type Kind = fn(&mut Dice) -> Scene;

/// The kinds of level that are made from the tests' own tables.
const KINDS: [Kind; 4] = [Dice::scene, Dice::endless_scene, Dice::monstrous_scene, Dice::extreme_scene];

/// Plays a random game in rounds of one command and sixteen ticks, and returns the hash after each.
fn hashes(seed: u64, kind: Kind, mut sixteen_ticks: impl FnMut(&mut World)) -> Vec<WorldHash> {
    let mut dice = Dice::new(seed);
    let mut world = World::new(kind(&mut dice).level(), seed);
    for _ in 0..30 {
        let _ = world.apply(dice.command(&world), &mut ());
    }
    let _ = world.apply(Command::CallWave, &mut ());
    let round = |_| {
        let _ = world.apply(dice.command(&world), &mut ());
        sixteen_ticks(&mut world);
        world.hash()
    };
    (0..60).map(round).collect()
}

/// Each seed with a kind of level, the game's own tables among them.
fn games(seeds: Range<u64>) -> impl Iterator<Item = (u64, Kind)> {
    seeds.zip(KINDS.into_iter().chain([Dice::shipped_scene as Kind]).cycle())
}

fn headless(world: &mut World) {
    (0..16).for_each(|_| world.tick(&mut ()));
}

#[test]
fn a_game_watched_tick_by_tick_is_the_same_as_one_run_headless_sixteen_ticks_at_a_time() {
    let mut events = Vec::new();
    for (seed, kind) in games(0..15) {
        let watched = hashes(seed, kind, |world| {
            for _ in 0..16 {
                world.tick(&mut events);
            }
        });
        assert_eq!(watched, hashes(seed, kind, headless), "seed {seed}");
    }
    assert!(events.len() > 1_000);
}

#[test]
fn a_clone_goes_on_as_the_original_would_and_shares_nothing_with_it() {
    for (seed, kind) in games(15..30) {
        let cloned = hashes(seed, kind, |world| {
            let copy = world.clone();
            headless(&mut std::mem::replace(world, copy));
            headless(world);
        });
        assert_eq!(cloned, hashes(seed, kind, headless), "seed {seed}");
    }
}

#[test]
fn a_random_game_that_is_saved_and_loaded_again_and_again_is_the_same_as_one_that_is_not() {
    for (seed, kind) in games(30..60) {
        let mut rounds = 0;
        let reloaded = hashes(seed, kind, |world| {
            rounds += 1;
            *world = if rounds % 30 == 7 {
                World::unpack(&world.pack().unwrap()).unwrap()
            } else {
                world.with_json(&world.to_json()).unwrap()
            };
            headless(world);
        });
        assert_eq!(reloaded, hashes(seed, kind, headless), "seed {seed}");
    }
}

#[test]
fn a_random_game_of_heroes_soldiers_and_effects_that_is_saved_and_loaded_on_every_tick_equals_one_that_is_not() {
    let mut events = Vec::new();
    for seed in 0..16 {
        let mut plain = World::new(Dice::new(seed).tactical_scene().level(), seed);
        let mut reloaded = plain.clone();
        for tick in 0..400 {
            reloaded = reloaded.with_json(&reloaded.to_json()).unwrap();
            for (world, sink) in [(&mut plain, &mut events as &mut dyn EventSink), (&mut reloaded, &mut ())] {
                let mut dice = Dice::new(seed << 16 | tick);
                (0..if tick == 0 { 120 } else { dice.below(2) }).for_each(|_| dice.give_tactic(world));
                let _ = (tick == 0).then(|| world.apply(Command::CallWave, sink));
                world.tick(sink);
            }
            assert_eq!(plain.hash(), reloaded.hash(), "seed {seed}, tick {tick}");
        }
    }
    let seen: BTreeSet<_> = events.iter().map(name).collect();
    let wanted = "Struck Fell Returned Levelled Chained Pushed Laid Staged Earned Reacted";
    assert_eq!(wanted.split(' ').filter(|&name| !seen.contains(name)).collect::<Vec<_>>(), [""; 0]);
}

/// The name of an event, or of the act that it begins.
fn name(event: &Event) -> String {
    match event {
        Event::Began { act, .. } => format!("{act:?}"),
        _ => format!("{event:?}").split([' ', '(']).next().unwrap().to_owned(),
    }
}

#[test]
fn the_hash_notices_the_seed_a_targeting_mode_and_a_single_miss() {
    let scene = Scene::new().prebuilt("gun", [9, 0]).enemy("dummy.ballistic");
    assert_ne!(World::new(scene.level(), 1).hash(), World::new(scene.level(), 2).hash());

    let mut game = scene.start();
    game.apply(Command::Retarget { at: tile([9, 0]), targeting: Targeting::Weak }).unwrap();
    assert_ne!(game.hash(), scene.start().hash());

    let after = |range: u32| scene.clone().tower("t", json!({ "range": range })).start().fire("t").hash();
    assert_eq!(after(9), after(8));
    assert_ne!(after(9), after(1));
}

/// These never change: a new rule is off in the tests' own tables, and its state is left out of the hash while unused.
#[test]
fn seeded_games_that_show_every_mechanism_end_on_their_golden_hashes() {
    let (mut events, mut runes, mut strikes, mut charges) = (Vec::new(), false, false, false);
    let last = |seed| {
        let watch = |world: &mut World| {
            (0..16).for_each(|_| world.tick(&mut events));
            let power = |id| world.power(world.level().catalog().powers.find(id).unwrap()).unwrap();
            runes |= world.structures().iter().any(|structure| structure.rune.is_some());
            strikes |= power("strike").recharging > Ticks::ZERO;
            charges |= power("wand").charges > 0;
        };
        hashes(seed, KINDS[seed as usize % KINDS.len()], watch).pop().unwrap().to_string()
    };
    let found: Vec<_> = (0..16).map(last).collect();

    let seen: BTreeSet<_> = events.iter().map(name).collect();
    let wanted = "Blow KnockedOut Recovered Broken Veteran Blasted Blinked Strayed Evolved Shifted Raised Dropped \
                  Rising Pausing Pouncing Rushing Winded Stomping Summoning Mutating";
    assert_eq!(wanted.split(' ').filter(|&name| !seen.contains(name)).collect::<Vec<_>>(), [""; 0]);
    assert_eq!([runes, strikes, charges], [true; 3]);
    assert_eq!(
        found,
        [
            "e3ea7c8833d4cf68",
            "24c6960c34a979dd",
            "9174c429103d36fa",
            "d5058a824d9a8d73",
            "d0e902542c423c1f",
            "7e8be9de59b011a6",
            "1a38079be1dd968a",
            "43c140a577f4b61f",
            "50cb06bd3d0e865c",
            "fd84f7cbdc996bbf",
            "88af86e346fed814",
            "65345a270150f784",
            "f12cfdb400fadc23",
            "baba4a6dfba402cf",
            "8b26b6760b0e6af5",
            "afc6b21c7dc9a126"
        ]
    );
}

/// If an update of `rand` fails this, the golden hashes have moved for that reason alone.
#[test]
fn rand_samples_as_it_always_has() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(9);
    assert_eq!([(); 4].map(|()| rng.random_range(1..=15_000_i32)), [8986, 6447, 2980, 13258]);
    assert_eq!([(); 4].map(|()| rng.random_range(0..12_u32)), [0, 1, 5, 2]);
}
