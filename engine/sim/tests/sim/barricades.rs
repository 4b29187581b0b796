//! Structures that stop walkers.

use ninefold_content::{Amount, TierId};
use ninefold_sim::{Command, Event, Refusal};
use serde_json::json;

use crate::game::{Game, tile};
use crate::scene::Scene;

const AT: [i32; 2] = [2, 2];

fn barred() -> Scene {
    Scene::new().prebuilt("barricade", AT)
}

fn health(game: &Game) -> Amount {
    game.structure(tile(AT)).unwrap().health()
}

#[test]
fn a_walker_stops_strikes_for_two_a_second_and_walks_on_when_it_breaks() {
    let mut game = barred().enemy("normie").start();
    assert_eq!(game.run(1).paces(200), [(1000, 38), (0, 142), (1000, 20)]);
    assert_eq!(game.when(|event| matches!(event, Event::Hit { .. })), [60, 90, 120, 150, 180]);
    assert_eq!(game.when(|event| matches!(event, Event::Broken { .. })), [180]);
    assert!(game.structures().is_empty());
}

#[test]
fn every_walker_in_the_way_strikes() {
    let mut game = barred().group(json!({ "enemy": "normie", "count": 3, "interval": 0 })).start();
    assert_eq!(health(game.run(61)), Amount::whole(4));
}

#[test]
fn no_speed_carries_a_walker_through_a_barricade_anywhere_on_the_road() {
    for x in [0, 1, 10, 20] {
        let mut game =
            Scene::new().prebuilt("barricade", [x, 2]).group(json!({ "enemy": "normie", "speed": 1e6 })).start();
        assert!(game.run(100).nth(0).is_held(), "{x}");
        assert_eq!(game.finish(), 122, "{x}");
    }
}

#[test]
fn a_barricade_at_a_crossing_stops_both_paths() {
    let paths = json!([{ "points": [[0, 2], [4, 2]] }, { "points": [[2, 0], [2, 4]] }]);
    let scene = barred().with(json!({ "map": { "width": 5, "height": 5, "paths": paths } }));
    let mut game = scene.group(json!({ "enemy": "normie", "count": 2, "interval": 0, "path": "all" })).start();
    assert_eq!(game.run(50).enemies().filter(|enemy| enemy.is_held()).count(), 2);
}

#[test]
fn a_stunned_walker_does_not_strike() {
    let stun = json!({ "damage": 0, "status": { "id": "stun", "duration": 5 } });
    let mut game = barred().tower("t", stun).enemy("normie").start();
    assert_eq!(health(game.run(45).fire("t").run(150)), Amount::whole(10));
}

#[test]
fn a_confused_walker_cannot_back_through_a_barricade() {
    let confuse = json!({ "damage": 0, "status": { "id": "confuse", "duration": 2 } });
    let mut game = Scene::new().tower("t", confuse).enemy("normie").start();
    game.run(99).build("barricade", AT).unwrap();
    assert_eq!(game.fire("t").paces(70), [(-1000, 19), (0, 41), (1000, 10)]);
}

#[test]
fn even_the_most_resistant_barricade_breaks_in_the_end() {
    let wall = json!({ "id": "wall", "placement": "blocker", "resist": { "impact": 0.0001 }, "levels": [{ "cost": 0, "health": 0.01 }] });
    let mut game = Scene::new().entry("towers", wall).prebuilt("wall", AT).enemy("normie").start();
    game.finish();
    assert_eq!(game.stats().leaked, 1);
}

#[test]
fn at_most_three_barricades_stand_at_once() {
    let mut game = barred().prebuilt("barricade", [9, 2]).enemy("normie").start();
    assert_eq!(
        [game.build("barricade", [10, 2]), game.build("barricade", [11, 2])],
        [Ok(()), Err(Refusal::TooManyBlockers(3))]
    );
    assert_eq!(game.run(200).build("barricade", [11, 2]), Ok(()));
}

#[test]
fn a_barricade_is_never_sold() {
    assert_eq!(barred().open().apply(Command::Sell { at: tile(AT) }), Err(Refusal::Unsellable));
}

#[test]
fn a_barricade_is_never_built_under_a_walker_though_spikes_may_be() {
    let build = |spec, id| Scene::new().enemy(spec).start().run(60).build(id, AT);
    assert_eq!(build("normie", "barricade"), Err(Refusal::UnderEnemy));
    assert_eq!([build("flyer", "barricade"), build("normie", "spikes")], [Ok(()); 2]);
}

#[test]
fn a_barricade_is_not_rebuilt_on_its_tile_until_the_wave_is_over() {
    let wave = json!({ "groups": [{ "enemy": "normie" }] });
    let mut game = barred().with(json!({ "waves": [wave, wave] })).start();
    assert_eq!(game.run(300).build("barricade", AT), Err(Refusal::Rubble));
    assert_eq!(game.run(450).build("barricade", AT), Ok(()));
}

#[test]
fn calling_the_next_wave_early_does_not_clear_the_rubble_of_one_that_still_walks() {
    let wave = json!({ "groups": [{ "enemy": "normie" }] });
    let mut game = barred().with(json!({ "waves": [wave, wave, wave] })).start();
    game.run(300).apply(Command::CallWave).unwrap();
    assert_eq!(game.build("barricade", AT), Err(Refusal::Rubble));
    assert_eq!(game.run(450).build("barricade", AT), Ok(()));
    assert_eq!(game.enemy_count(), 1);
}

#[test]
fn an_upgraded_barricade_keeps_its_wounds() {
    let mut game = barred().enemy("normie").start();
    game.run(91).apply(Command::Upgrade { at: tile(AT), to: TierId::Level(1) }).unwrap();
    assert_eq!(health(&game), Amount::whole(16));
}

#[test]
fn a_barricade_that_is_still_being_built_stops_no_one() {
    let held = |ticks| {
        let mut game = Scene::new().rule("build_time", 1).enemy("normie").start();
        game.run(ticks).build("barricade", AT).unwrap();
        game.run(60).nth(0).is_held()
    };
    assert_eq!([held(5), held(20)], [true, false]);
}
