//! The live board and playtests, and the towers that they are given.

use std::sync::Arc;

use egui::{Key, Modifiers};
use ninefold_balance::TowersByWave;
use ninefold_content::{Tile, WaveNumber};
use ninefold_editor::Request;
use ninefold_sim::{Command, World};

use crate::driver::Driver;

const LEVEL: &str = r#"{ "gold": 300, "waves": [
  { "name": "One", "bonus": 25, "groups": [{ "enemy": "normie", "count": 30 }, { "enemy": "splitter", "count": 2 }] },
  { "name": "Two", "groups": [{ "enemy": "tank", "count": 2 }] },
  { "name": "Three", "groups": [{ "enemy": "wolf" }, { "enemy": "flyer" }] }
] }"#;
/// The last step waits behind the one before it.
const PLAN: &str = r#"{ "steps": [
  { "build": "gun", "at": [3, 3] }, { "wave": 2, "build": "gun", "at": [4, 3] }, { "build": "gun", "at": [5, 3] }
] }"#;

fn playtest(driver: &mut Driver, held: Modifiers) -> World {
    driver.press(held, Key::F5);
    let request = driver.harness.state_mut().requests.pop();
    if let Some(Request::Playtest(world)) = request { Some(*world) } else { None }.unwrap()
}

/// Plays a game in which one gun is built, and hands it to the editor.
fn use_playtest_towers(driver: &mut Driver) {
    let (mut world, mut towers_by_wave) = (playtest(driver, Modifiers::SHIFT), TowersByWave::default());
    let tower = world.level().catalog().towers.find("gun").unwrap();
    world.apply(Command::Build { tower, at: Tile::new(3, 3) }, &mut ()).unwrap();
    towers_by_wave.record(&world);
    driver.editor().set_playtest_towers(towers_by_wave);
}

fn use_plan(driver: &mut Driver) {
    let path = driver.folder.path().join("plan.json");
    std::fs::write(&path, PLAN).unwrap();
    driver.editor().use_plan(&path);
}

fn seek(driver: &mut Driver, seconds: u32) -> World {
    driver.editor().seek(seconds.into());
    driver.settle();
    driver.board().clone()
}

#[test]
fn the_board_at_any_moment_is_that_of_a_fresh_run_whichever_way_the_playhead_came() {
    let sources: [fn(&mut Driver); 3] = [|_| {}, use_playtest_towers, use_plan];
    for (towers, choose_towers) in [0, 1, 1].into_iter().zip(sources) {
        let mut driver = Driver::new(LEVEL);
        choose_towers(&mut driver);
        let start = seek(&mut driver, 0);
        assert_eq!((start.now().raw(), start.structures().len()), (0, towers));
        for seconds in [12, 3, 27, 26, 500, 6, 5, 0, 16] {
            let mut fresh = start.clone();
            (0..seconds * 30).for_each(|_| fresh.tick(&mut ()));
            assert_eq!(seek(&mut driver, seconds).hash(), fresh.hash(), "at {seconds} s");
        }
        assert_eq!(driver.board().stats().killed > 0, towers > 0);
    }
}

#[test]
fn the_board_fights_as_a_playtest_of_that_wave_does() {
    for choose_towers in [use_playtest_towers, use_plan] {
        let mut driver = Driver::new(LEVEL);
        choose_towers(&mut driver);
        let mut game = playtest(&mut driver, Modifiers::NONE);
        game.apply(Command::CallWave, &mut ()).unwrap();
        (0..600).for_each(|_| game.tick(&mut ()));
        let enemies = |world: &World| world.enemies().map(|it| (it.left(), it.health())).collect::<Vec<_>>();
        assert_eq!(enemies(&seek(&mut driver, 20)), enemies(&game));
    }
}

#[test]
fn the_ruler_and_the_slider_move_the_playhead_and_space_runs_it() {
    let mut driver = Driver::new(LEVEL);
    for handle in ["Ruler", "Playhead"] {
        let rect = driver.rect(handle);
        let [late, early] = [0.5, 0.2].map(|share| {
            driver.drag(&[rect.center(), rect.lerp_inside(egui::vec2(share, 0.5))]);
            driver.board().now()
        });
        driver.wait();
        assert!(late > early && early.raw() > 0 && driver.board().now() == early, "{handle}");
    }
    seek(&mut driver, 1);
    driver.click("1  One");
    driver.press(Modifiers::NONE, Key::Space);
    driver.wait();
    assert!(driver.board().now().raw() > 55);
}

#[test]
fn a_playtest_from_a_wave_has_all_the_gold_so_far_less_its_towers_and_keeps_the_selection() {
    let mut driver = Driver::new(LEVEL);
    driver.click("3  Three");
    driver.click("1 × flyer");
    let earned = 300 + 25 + 30 * 4 + 2 * (5 + 3) + 2 * 13;
    let world = playtest(&mut driver, Modifiers::NONE);
    assert!(world.is_waiting() && world.structures().is_empty());
    assert_eq!((world.next_wave(), world.gold().coins()), (Some(WaveNumber::from_index(2)), earned));

    let gun = world.level().catalog().towers.find("gun").unwrap();
    let price = world.check(&Command::Build { tower: gun, at: Tile::new(3, 3) }).unwrap().coins();
    let sources: [fn(&mut Driver); 3] =
        [use_playtest_towers, use_plan, |driver| driver.pick("Towers on the board", "No towers")];
    for (towers, choose_towers) in [1, 3, 0].into_iter().zip(sources) {
        choose_towers(&mut driver);
        let world = playtest(&mut driver, Modifiers::NONE);
        assert_eq!((world.structures().len() as u64, world.gold().coins()), (towers, earned - towers * price));
    }
    assert!(driver.shows("Wave 3, group 2"));
    let world = playtest(&mut driver, Modifiers::SHIFT);
    assert_eq!(world.hash(), World::new(Arc::clone(world.level()), 0).hash());
}

#[test]
fn a_faulty_plan_says_why_and_leaves_the_towers() {
    let mut driver = Driver::new(LEVEL);
    use_playtest_towers(&mut driver);
    let path = driver.folder.path().join("plan.json");
    std::fs::write(&path, PLAN.replace("gun", "catapult")).unwrap();
    driver.editor().use_plan(&path);
    driver.settle();
    assert!(driver.shows("catapult") && driver.board().structures().len() == 1);
}

#[test]
fn wave_80_is_seen_and_played_without_playing_those_before_it() {
    let wave = |count| format!(r#"{{ "groups": [{{ "enemy": "normie", "count": {count} }}] }},"#);
    let mut driver = Driver::new(&format!(r#"{{ "waves": [{}] }}"#, (1..=80).map(wave).collect::<String>()));
    driver.click("Charts");
    driver.click("Wave 80: 2400 health");
    assert_eq!(playtest(&mut driver, Modifiers::NONE).next_wave(), Some(WaveNumber::from_index(79)));
    assert_eq!(seek(&mut driver, 1).current_wave(), WaveNumber::from_index(79));
}

#[test]
fn a_count_is_dealt_out_over_several_gates_and_never_multiplied() {
    let mut driver =
        Driver::new(r#"{ "map": "crossroads", "waves": [{ "groups": [{ "enemy": "tank", "count": 7 }] }] }"#);
    driver.pick("Path", "all");
    let world = seek(&mut driver, 7);
    let paths: std::collections::BTreeSet<_> = world.enemies().map(|enemy| enemy.path()).collect();
    assert!(world.enemy_count() == 7 && paths.len() > 1);
    driver.click("Charts");
    driver.click("Enemies");
    assert!(driver.shows("Wave 1: 7 enemies"));
}

#[test]
fn opened_in_a_game_it_says_which_waves_have_begun_and_goes_back_with_its_unsaved_work() {
    let mut driver = Driver::new(LEVEL);
    driver.editor().set_exit(ninefold_editor::Exit::Game { started: 1 });
    driver.settle();
    assert!(driver.shows("takes changes from wave 2 on"));
    driver.press(Modifiers::NONE, Key::PageDown);
    driver.fill("Count", "9");
    assert!(!driver.shows("This wave has begun"));
    driver.press(Modifiers::NONE, Key::F2);
    assert!(matches!(driver.harness.state().requests[..], [Request::Resume]));
    assert_eq!(driver.at("/waves/1/groups/0/count"), 9);
}

#[test]
fn a_wave_before_the_one_that_was_playtested_has_its_towers_too() {
    let mut driver = Driver::new(crate::TWO_WAVES);
    driver.press(Modifiers::NONE, Key::PageDown);
    let (mut world, mut towers_by_wave) = (playtest(&mut driver, Modifiers::NONE), TowersByWave::default());
    let tower = world.level().catalog().towers.find("gun").unwrap();
    world.apply(Command::Build { tower, at: Tile::new(3, 3) }, &mut ()).unwrap();
    towers_by_wave.record(&world);
    driver.editor().set_playtest_towers(towers_by_wave);
    driver.press(Modifiers::NONE, Key::PageUp);
    assert_eq!((driver.board().waves_started(), driver.board().structures().len()), (1, 1));
}

#[test]
fn a_tap_within_one_frame_moves_the_playhead() {
    let mut driver = Driver::new(crate::TWO_WAVES);
    let pos = driver.centre("Playhead");
    driver.hover(pos);
    let tap = |pressed| egui::Event::PointerButton {
        pos,
        button: egui::PointerButton::Primary,
        pressed,
        modifiers: Modifiers::NONE,
    };
    driver.harness.input_mut().events.extend([tap(true), tap(false)]);
    driver.settle();
    assert!(driver.board().now().seconds() > 20.0 && driver.shows("Run the preview"));
}
