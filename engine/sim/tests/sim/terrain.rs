//! Terrain beside a road and under it, plots, and paths that are for flyers or open late.

use ninefold_content::{Distance, Factor, Id};
use ninefold_sim::{Command, Delivery, Event, Position, Refusal};
use serde_json::{Value, json};

use crate::game::{Game, tile};
use crate::scene::{Scene, merged};

/// A road along the middle one of three rows.
fn road(rows: [&str; 3], keys: Value) -> Scene {
    Scene::new().drawn(&rows, merged(json!({ "paths": [{ "points": [[0, 1], [rows[0].len() - 1, 1]] }] }), keys))
}

fn muddy() -> Scene {
    road(["........", "..mmm...", "........"], json!({}))
}

fn x(game: &Game) -> i32 {
    game.nth(0).position(Factor::ZERO, Distance::ZERO).x.raw()
}

#[test]
fn slow_ground_slows_a_walker_from_its_edge_to_its_edge_and_no_flyer() {
    let mut game = muddy().enemy("normie").start();
    assert_eq!([45, 60, 120, 15].map(|ticks| x(game.run(ticks))), [45_000, 75_000, 135_000, 150_000]);
    assert_eq!(game.finish(), 300);
    let dry = road(["........"; 3], json!({}));
    assert_eq!(muddy().enemy("flyer").start().finish(), dry.enemy("flyer").start().finish());
}

#[test]
fn ranges_traps_and_blockers_keep_their_places_on_slow_ground() {
    let mut game = muddy().tower("probe", json!({ "range": 1 })).prebuilt("probe", [4, 0]).enemy("normie").start();
    game.until(|it| matches!(it, Event::Fired { .. }));
    assert_eq!(x(&game), 120_000);
    let mut game = muddy().prebuilt("spikes", [3, 1]).enemy("normie").start();
    game.until(|it| matches!(it, Event::Hit { .. }));
    assert_eq!(x(&game), 90_000);
    for blocker in [2, 3, 5] {
        let mut game = muddy().prebuilt("barricade", [blocker, 1]).enemy("normie").start();
        game.until(|it| matches!(it, Event::Blow { .. }));
        assert_eq!(x(&game), blocker * 30_000 - 21_000);
    }
}

#[test]
fn a_road_bridges_water_and_cuts_through_the_rest() {
    let mut game = road(["..w.....", "..w.rh..", "..w....."], json!({})).enemy("normie").start();
    assert_eq!([2, 4, 5].map(|x| game.terrain(tile([x, 1])).is_some()), [true, false, false]);
    assert_eq!([game.build("gun", [2, 0]), game.build("spikes", [2, 1])], [Err(Refusal::Blocked), Ok(())]);
    assert_eq!(game.apply(Command::Clear { at: tile([4, 1]) }), Err(Refusal::NothingToClear));
}

#[test]
fn a_tile_gives_its_tower_range_damage_or_a_type_which_immunity_then_cancels() {
    let scene = road(["hlf.....", "........", "........"], json!({})).tower("probe", json!({ "range": 3 }));
    let attack = |x| {
        let mut game = scene.clone().open();
        game.build("probe", [x, 0]).unwrap();
        let attack = game.structures()[0].attack().unwrap();
        (attack.range.tiles(), attack.damage.to_f64(), game.catalog().damage_types.name(attack.damage_type).to_owned())
    };
    let expected = [(6.0, 10.0, "ballistic"), (3.0, 15.0, "ballistic"), (3.0, 10.0, "fire"), (3.0, 10.0, "ballistic")];
    assert_eq!([0, 1, 2, 3].map(attack), expected.map(|(range, damage, it)| (range, damage, it.to_owned())));
    for (spec, dealt) in [("normie.ballistic", &[10_000][..]), ("normie.fire", &[])] {
        let mut game = scene.clone().prebuilt("probe", [2, 0]).enemy(spec).start();
        assert_eq!(game.run(30).dealt(Delivery::Direct), dealt);
    }
}

#[test]
fn a_tower_on_a_tile_of_its_own_type_keeps_its_status() {
    let scene =
        road(["ff......", "........", "........"], json!({})).prebuilt("flame", [0, 0]).prebuilt("frost", [1, 0]);
    assert_eq!(
        Vec::from_iter(scene.open().structures().iter().map(|it| it.attack().unwrap().dose.is_some())),
        [true, false]
    );
}

#[test]
fn an_obstacle_is_cleared_once_for_its_price_and_can_then_be_built_and_stood_on() {
    let scene = road(["r.......", "........", "........"], json!({}));
    let clear = || Command::Clear { at: tile([0, 0]) };
    assert!(matches!(scene.clone().with(json!({ "gold": 39 })).open().apply(clear()), Err(Refusal::NotEnoughGold(_))));
    let mut game = scene.open();
    assert_eq!(game.build("gun", [0, 0]), Err(Refusal::Obstacle));
    assert_eq!([game.apply(clear()), game.apply(clear())], [Ok(()), Err(Refusal::NothingToClear)]);
    assert_eq!((game.coins(), game.build("gun", [0, 0])), (960, Ok(())));
    assert_eq!(game.with_json(&game.to_json()).unwrap().hash(), game.hash());
}

#[test]
fn with_plots_towers_stand_only_there_and_traps_and_heroes_are_free() {
    let strike = json!({ "type": "fire", "damage": 1, "cooldown": 1 });
    let hero = json!({ "id": "h", "health": 9, "speed": 1, "respawn": 1, "attack": strike, "ability": strike });
    let scene = road(["..rr....", "........", "........"], json!({ "plots": [[1, 0], [2, 0]] }));
    let mut game = scene.entry("heroes", hero).with(json!({ "hero": "h" })).open();
    [2, 3].into_iter().for_each(|x| game.apply(Command::Clear { at: tile([x, 0]) }).unwrap());
    let no = Err(Refusal::NotAPlot);
    assert_eq!([0, 1, 2, 3].map(|x| game.build("gun", [x, 0])), [no, Ok(()), Ok(()), no]);
    assert_eq!(
        [game.build("spikes", [3, 1]), game.apply(Command::MoveHero { to: Position::of(tile([5, 2])) })],
        [Ok(()); 2]
    );
}

#[test]
fn a_strayer_takes_no_path_that_is_shut_or_for_flyers_and_turns_in_mud_too() {
    let strayer = json!({ "id": "strayer", "extends": "normie", "strays": { "chance": 1 } });
    for (keys, path) in [(json!({}), 1), (json!({ "opens": 2 }), 0), (json!({ "air": true }), 0)] {
        let paths = json!([{ "points": [[0, 1], [7, 1]] }, merged(json!({ "points": [[3, 0], [3, 2]] }), keys)]);
        let scene = road(["........", "..mmm...", "........"], json!({ "paths": paths }));
        let mut game = scene.entry("enemies", strayer.clone()).enemy("strayer").start();
        assert_eq!(game.run(140).nth(0).path().index(), path);
    }
}
