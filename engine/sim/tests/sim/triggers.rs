//! What a level does once, at a wave, a time, a stage or a leak.

use ninefold_content::{Gold, Id, WaveNumber};
use ninefold_sim::{Command, Event, Refusal, World};
use serde_json::{Value, json};

use crate::game::Game;
use crate::scene::Scene;

fn with(triggers: Value) -> Scene {
    Scene::new().with(json!({ "triggers": triggers }))
}

fn firings(game: &Game) -> Vec<u64> {
    game.when(|event| matches!(event, Event::Triggered { .. }))
}

#[test]
fn a_wave_and_a_time_in_it_give_gold_and_an_item_once() {
    let triggers =
        json!([{ "time": 2, "item": "rune", "type": "fire" }, { "wave": 1, "gold": 25 }, { "wave": 2, "gold": 1 }]);
    let mut game = Scene::shipped().with(json!({ "triggers": triggers })).enemy("normie").start();
    assert_eq!((game.coins(), game.run(59).satchel().count()), (1_025, 0));
    assert_eq!((game.run(2).satchel().count(), game.run(200).coins(), firings(&game).len()), (1, 1_025, 2));
}

#[test]
fn a_leak_fires_at_its_count_and_a_stage_for_its_enemy_only() {
    let mut game = with(json!([{ "leak": 2, "gold": 7 }])).group(json!({ "enemy": "normie", "count": 3 })).start();
    game.finish();
    assert_eq!(firings(&game), game.when(|event| matches!(event, Event::Leaked { .. }))[1..2]);

    let boss = |id| json!({ "id": id, "extends": "dummy", "stages": [{ "below": 0.9, "calls": { "enemy": "swarm", "count": 1 } }] });
    let scene = with(json!([{ "stage": 1, "enemy": "giant", "gold": 7 }]))
        .entry("enemies", boss("giant"))
        .entry("enemies", boss("ogre"));
    let gold = |enemy| scene.clone().tower("t", json!({ "damage": 300 })).enemy(enemy).start().fire("t").run(2).coins();
    assert_eq!([gold("ogre"), gold("giant")], [1_000, 1_007]);
}

fn with_a_shut_path_and_a_locked_tower() -> Scene {
    let paths = json!([{ "points": [[0, 2], [20, 2]] }, { "id": "side", "points": [[0, 0], [20, 0]] }]);
    let wave = json!({ "groups": [{ "enemy": "normie", "count": 2, "interval": 4, "path": "side" }] });
    let keys = json!({ "map": { "width": 21, "height": 5, "paths": paths }, "waves": [wave, wave] });
    with(json!([{ "time": 2, "path": "side", "tower": "t" }])).with(keys).tower("t", json!({}))
}

#[test]
fn a_path_is_shut_and_a_tower_locked_until_their_trigger() {
    let mut game = with_a_shut_path_and_a_locked_tower().start();
    assert!(matches!(game.run(30).build("t", [9, 3]), Err(Refusal::Locked)));
    assert_eq!(game.run(100).enemies().map(|enemy| enemy.path().index()).collect::<Vec<_>>(), [0, 1]);
    assert_eq!(game.build("t", [9, 3]), Ok(()));
}

#[test]
fn a_playtest_from_a_later_wave_starts_with_them_open() {
    let level = with_a_shut_path_and_a_locked_tower().level();
    let tower = level.catalog().towers.find("t").unwrap();
    let is_locked = |wave| World::before_wave(level.clone(), WaveNumber::from_index(wave), Gold::ZERO).is_locked(tower);
    assert_eq!([is_locked(0), is_locked(1)], [true, false]);
}

#[test]
fn a_save_keeps_what_has_fired_and_what_is_due() {
    let mut plain =
        World::new(with(json!([{ "wave": 1, "gold": 5 }, { "time": 1, "gold": 9 }])).enemy("normie").level(), 0);
    plain.apply(Command::CallWave, &mut ()).unwrap();
    let mut reloaded = plain.clone();
    for _ in 0..40 {
        reloaded = World::unpack(&reloaded.pack().unwrap()).unwrap();
        [&mut plain, &mut reloaded].into_iter().for_each(|world| world.tick(&mut ()));
        assert_eq!(plain.hash(), reloaded.hash());
    }
    assert_eq!(reloaded.fired().count(), 2);
}
