//! Experience, and the levels that it brings.

use ninefold_sim::{Command, Delivery, Event};
use serde_json::json;

use crate::game::{Game, tile};
use crate::scene::Scene;

fn scene() -> Scene {
    let rules = json!({ "veteran_levels": [100, 200], "veteran_bonus": 0.1, "status_credit": 0.25 });
    let pupil = json!({ "id": "x", "extends": "normie", "health": 40, "experience": 100 });
    Scene::new()
        .with(json!({ "content": { "rules": rules, "enemies": [pupil] } }))
        .tower("ten", json!({}))
        .tower("kill", json!({ "damage": 1000 }))
        .tower("chill", json!({ "damage": 0, "status": { "id": "slow" } }))
}

fn experience(game: &Game) -> Vec<u64> {
    game.structures().iter().map(|structure| structure.experience.raw()).collect()
}

#[test]
fn towers_share_a_kill_by_the_health_that_they_took_and_overkill_counts_for_nothing() {
    let mut game = scene().enemy("x").start();
    assert_eq!(experience(game.fire("ten")), [0]);
    assert_eq!(experience(game.fire("kill")), [25_000, 75_000]);
}

#[test]
fn a_status_earns_a_share_but_one_that_is_blocked_does_not() {
    assert_eq!(experience(scene().enemy("x").start().fire("chill").fire("kill")), [20_000, 80_000]);
    assert_eq!(experience(scene().enemy("x.frost").start().fire("chill").fire("kill")), [0, 100_000]);
}

#[test]
fn damage_over_time_counts_for_the_tower_that_caused_it() {
    let scene = scene().tower("dart", json!({ "damage": 0, "status": { "id": "poison", "damage": 50 } }));
    assert_eq!(experience(scene.enemy("x").start().fire("dart").run(60)), [100_000]);
}

#[test]
fn a_leak_teaches_nothing_a_power_takes_no_share_and_a_sold_towers_share_is_lost() {
    let mut leaked = scene().enemy("x").start();
    leaked.fire("ten").finish();
    assert_eq!(experience(&leaked), [0]);

    let mut struck = scene().enemy("x").start();
    struck.fire("ten").aim("strike", [0, 2]).unwrap();
    assert_eq!(experience(&struck), [100_000]);

    let mut sold = scene().enemy("x").start();
    sold.fire("ten").apply(Command::Sell { at: tile([0, 0]) }).unwrap();
    assert_eq!(experience(sold.fire("kill")), [75_000]);
}

#[test]
fn each_veteran_level_adds_its_bonus_up_to_the_last() {
    let scene = scene().tower("t", json!({ "damage": 100, "cooldown": 1 }));
    let mut game = scene.group(json!({ "enemy": "x", "count": 4 })).start();
    assert_eq!(game.fire("t").run(100).dealt(Delivery::Direct), [100_000, 110_000, 120_000, 120_000]);
    assert_eq!(game.when(|event| matches!(event, Event::Veteran { .. })), [0, 30]);
    assert_eq!(game.structures()[0].veteran, 2);
}
