//! Structures at zero health, and their healing.

use ninefold_content::{Amount, TierId};
use ninefold_sim::{Command, Event, Refusal};
use serde_json::{Value, json};

use crate::game::{Game, tile};
use crate::scene::Scene;

const AT: [i32; 2] = [0, 1];

/// Beside the gate stands a tower of 100 health that fires twice a second. An `ogre` strikes for `attack`.
fn scene(attack: u32) -> Scene {
    let levels = json!([{ "cost": 100, "health": 100 }, { "cost": 100, "health": 150 }]);
    let ogre = json!({ "id": "ogre", "extends": "normie", "attack": attack, "strikes_towers": true });
    Scene::shipped().entry("enemies", ogre).tower("t", json!({ "damage": 0, "cooldown": 0.5, "levels": levels }))
}

fn start(scene: Scene) -> Game {
    let mut game = scene.open();
    game.build("t", AT).unwrap();
    game.apply(Command::CallWave).unwrap();
    game
}

fn besieged(attack: u32) -> Game {
    start(scene(attack).standing(json!({ "enemy": "ogre" })))
}

/// One ogre that strikes once, in tick 30, and leaks in tick 599.
fn passing() -> Value {
    json!({ "groups": [{ "enemy": "ogre" }] })
}

#[test]
fn a_tower_at_zero_is_out_for_five_seconds_and_then_whole_and_safe_for_five_more() {
    let mut game = besieged(100);
    assert!(game.run(180).structure(tile(AT)).unwrap().is_down());
    assert_eq!([game.health(AT), game.run(1).health(AT), game.run(149).health(AT)], [0, 100_000, 100_000]);
    game.run(1);
    assert_eq!(game.when(|event| matches!(event, Event::KnockedOut { .. })), [30, 330]);
    assert_eq!(game.when(|event| matches!(event, Event::Recovered { .. })), [180]);
    assert_eq!(game.when(|event| matches!(event, Event::Missed { .. })), [180, 210, 240, 270, 300]);
    assert_eq!(game.when(|event| matches!(event, Event::Fired { .. }))[..4], [0, 15, 180, 195]);
}

#[test]
fn an_upgrade_does_not_bring_a_tower_back_sooner() {
    let mut game = besieged(100);
    game.run(40).apply(Command::Upgrade { at: tile(AT), to: TierId::Level(1) }).unwrap();
    assert_eq!([game.run(140).health(AT), game.run(1).health(AT)], [0, 150_000]);
}

#[test]
fn a_knocked_out_trap_hurts_no_one() {
    let scene = Scene::new().entry("enemies", json!({
        "id": "bomb", "extends": "normie", "health": 1, "bursts": { "type": "fire", "damage": 100, "radius": 1, "delay": 0 },
    }));
    let scene = scene.prebuilt("spikes", [1, 2]).enemy("bomb");
    let mut game = scene.group(json!({ "enemy": "dummy", "count": 2, "start": 2, "interval": 4 })).start();
    assert_eq!(game.run(300).victims(), [0, 2]);
}

#[test]
fn selling_returns_seventy_percent_scaled_by_health() {
    let refund = |attack| {
        let mut game = besieged(attack);
        let before = game.run(40).coins();
        game.apply(Command::Sell { at: tile(AT) }).unwrap();
        game.coins() - before
    };
    assert_eq!([10, 50, 100].map(refund), [63, 35, 0]);
}

#[test]
fn a_tower_heals_when_its_wave_is_cleared_and_not_before() {
    let mut game = start(scene(40).with(json!({ "waves": [passing(), passing()] })));
    assert_eq!([game.run(599).health(AT), game.run(1).health(AT)], [60_000, 100_000]);
}

#[test]
fn a_tower_does_not_heal_while_another_wave_is_active() {
    let mut game = start(scene(40).with(json!({ "waves": [passing(), passing(), passing()] })));
    game.run(300).apply(Command::CallWave).unwrap();
    assert_eq!([game.run(400).health(AT), game.run(200).health(AT)], [20_000, 100_000]);
}

#[test]
fn a_tower_that_is_down_when_the_wave_ends_works_at_once() {
    let map = json!({ "width": 3, "height": 3, "paths": [{ "points": [[0, 2], [2, 2]] }] });
    let mut game = start(scene(100).with(json!({ "map": map, "waves": [passing(), passing()] })));
    game.run(60).apply(Command::CallWave).unwrap();
    assert_eq!(game.run(1).when(|event| matches!(event, Event::Fired { .. })), [0, 15, 60]);
}

#[test]
fn a_barricade_does_not_heal_between_waves() {
    let wave = json!({ "groups": [{ "enemy": "normie" }] });
    let scene = Scene::new().tower("t", json!({ "damage": 30 })).prebuilt("barricade", [2, 2]);
    let mut game = scene.with(json!({ "waves": [wave, wave] })).start();
    assert_eq!(game.run(100).fire("t").run(100).stats().waves_cleared, 1);
    assert_eq!(game.structure(tile([2, 2])).unwrap().health(), Amount::whole(6));
}

#[test]
fn what_the_last_enemy_leaves_behind_does_no_lasting_harm_to_towers_and_leaves_no_rubble() {
    let wave = json!({ "groups": [{ "enemy": "normie", "affixes": ["reeking"] }] });
    let scene = Scene::new().posts(&[AT]).tower("t", json!({ "damage": 30 })).prebuilt("barricade", [2, 2]);
    let mut game = scene.with(json!({ "waves": [wave, wave] })).start();
    assert_eq!(game.fire("t").run(30).health(AT), 96_000);
    assert_eq!(game.build("barricade", [2, 2]), Err(Refusal::Taken));
    assert_eq!(game.run(60).health(AT), 100_000);
    assert_eq!(game.when(|event| matches!(event, Event::Broken { .. })).len(), 1);
    assert_eq!(game.build("barricade", [2, 2]), Ok(()));
}
