//! Raising the fallen.

use ninefold_sim::Act::{Raising, Rising, Walking};
use ninefold_sim::{Command, Event};
use serde_json::{Value, json};

use crate::game::Game;
use crate::scene::Scene;

/// `kill` kills all but a raiser, which is immune to it and stands at the gate.
fn scene() -> Scene {
    let kill = json!({ "attack": "pulse", "damage": 1e6 });
    Scene::new().tower("kill", kill).standing(json!({ "enemy": "raiser.ballistic" }))
}

fn raisings(game: &Game) -> Vec<u64> {
    game.when(|event| matches!(event, Event::Raised { .. }))
}

#[test]
fn the_fallen_rise_whole_where_they_fell_with_their_immunities_after_the_chant() {
    let mut game = scene().enemy("normie.fire").start();
    let immunities = game.run(29).nth(1).breed().immunities;
    assert_eq!(game.fire("kill").corpses().count(), 1);
    assert_eq!(raisings(game.run(61)), [90]);
    let risen = game.nth(2);
    assert_eq!((risen.left().tiles(), risen.health().raw(), risen.breed().immunities), (19.0, 30_000, immunities));
    assert_eq!((game.corpses().count(), game.stats().spawned), (0, 3));
    assert_eq!(game.run(200).acts(0), [(60, Raising), (90, Walking)]);
    assert_eq!(game.acts(2), [(90, Rising), (120, Walking)]);
}

#[test]
fn each_is_raised_once_and_pays_no_second_bounty_loot_or_offspring() {
    let mut game = scene().group(json!({ "enemy": "splitter", "drop": "whip" })).start();
    // The splitter, then its three offspring, then all four again.
    game.fire("kill").fire("kill");
    assert_eq!((game.coins(), game.run(200).enemy_count()), (1_007, 5));
    game.fire("kill").run(600);
    assert_eq!((raisings(&game), game.kinds()), (vec![90, 90, 180, 180], vec!["raiser"]));
    assert_eq!((game.coins(), game.satchel().map(|(_, count)| count).sum::<u64>()), (1_007, 1));
}

#[test]
fn neither_a_boss_nor_a_raiser_nor_one_out_of_reach_or_long_dead_is_raised() {
    let raised = |scene: Scene, group: Value| raisings(scene.group(group).start().run(29).fire("kill").run(300)).len();
    assert_eq!(raised(scene(), json!({ "enemy": "normie", "speed": 3 })), 1);
    assert_eq!(raised(scene(), json!({ "enemy": "normie", "speed": 3.1 })), 0);
    assert_eq!(raised(scene(), json!({ "enemy": "normie", "boss": true })), 0);
    assert_eq!(raised(scene(), json!({ "enemy": "raiser" })), 0);
    assert_eq!(raised(scene().rule("corpse_time", 2), json!({ "enemy": "normie" })), 0);
}

#[test]
fn the_raised_hold_their_raisers_wave_open_though_their_own_is_cleared() {
    let raiser = json!({ "groups": [{ "enemy": "raiser.ballistic", "speed": 0.001 }] });
    let waves = json!([raiser, { "groups": [{ "enemy": "normie.fire" }] }]);
    let scene = scene().tower("burn", json!({ "attack": "pulse", "type": "fire", "damage": 1e6 }));
    let mut game = scene.with(json!({ "waves": waves })).start();
    game.run(1).apply(Command::CallWave).unwrap();
    assert_eq!(game.fire("kill").run(100).fire("burn").kinds(), ["normie"]);
    assert_eq!(game.stats().waves_cleared, 1);
    game.finish();
    assert_eq!((game.stats().waves_cleared, game.lives()), (2, 19));
}

#[test]
fn one_that_fell_in_the_door_of_the_keep_rises_outside_it() {
    let map = json!({ "width": 3, "height": 3, "paths": [{ "points": [[0, 2], [2, 2]] }] });
    let scene = scene().with(json!({ "map": map })).prebuilt("spikes", [2, 2]);
    let mut game = scene.group(json!({ "enemy": "normie", "health": 0.1 })).start();
    assert_eq!((game.run(100).nth(2).left().raw(), game.lives()), (1, 20));
}

#[test]
fn the_games_necromancer_raises_as_many_as_its_ritual_holds() {
    let scene = Scene::shipped().rule("build_time", 0).tower("kill", json!({ "attack": "pulse", "damage": 1e6 }));
    let scene = scene.standing(json!({ "enemy": "necromancer.ballistic" }));
    let mut game = scene.standing(json!({ "enemy": "normie", "count": 100 })).start();
    let kind = game.run(1).nth(0).breed().kind;
    let ritual = game.catalog().enemies[kind].raises.unwrap();
    game.run(ritual.every.raw() - 2).fire("kill").run(ritual.chant.raw() + 1);
    assert_eq!(raisings(&game), vec![(ritual.every + ritual.chant).raw(); ritual.count as usize]);
}
