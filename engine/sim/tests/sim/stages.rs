//! Enemies that change as their health falls, and healing by a share.

use ninefold_content::Amount;
use ninefold_sim::Event;
use serde_json::{Value, json};

use crate::scene::Scene;

/// A boss of 1,000 health, and a tower that takes 300 of it.
fn scene(stages: Value) -> Scene {
    let form =
        json!({ "id": "raging", "health": 1, "speed": 3, "bounty": 999, "resist": { "fire": 0 }, "regenerates": 1 });
    let boss = json!({ "id": "giant", "extends": "dummy", "boss": true, "bounty": 50, "stages": stages });
    Scene::new().entry("enemies", form).entry("enemies", boss).tower("t", json!({ "damage": 300 })).enemy("giant.frost")
}

#[test]
fn below_its_share_it_takes_the_forms_nature_and_keeps_its_health_its_spec_and_its_worth() {
    let mut game = scene(json!([{ "below": 0.5, "becomes": "raging" }])).start();
    assert_eq!(game.fire("t").run(2).kinds(), ["giant"]);
    assert_eq!(game.fire("t").run(1).kinds(), ["raging"]);
    let (breed, catalog) = (game.nth(0).breed(), game.catalog());
    assert_eq!(breed.spec().print(catalog), "raging.fire.frost");
    assert_eq!((breed.health, breed.boss, breed.bounty.coins()), (Amount::whole(1_000), true, 50));
    assert_eq!((game.nth(0).health().raw() / 1_000, game.paces(3)), (400, vec![(3_000, 3)]));
}

#[test]
fn help_comes_once_pays_nothing_and_is_not_called_again_after_healing() {
    let stages = json!([{ "below": 0.701, "becomes": "raging", "calls": { "enemy": "swarm", "count": 3 } }]);
    let mut game = scene(stages).tower("small", json!({ "damage": 9, "range": 99 })).start();
    assert_eq!(game.fire("t").run(90).kinds(), ["raging", "swarm", "swarm", "swarm"]);
    assert!(game.nth(0).health() > Amount::whole(701) && game.nth(1).breed().bounty.raw() == 0);
    assert_eq!(game.fire("small").run(3).when(|event| matches!(event, Event::Staged { .. })).len(), 1);
}

#[test]
fn one_hit_can_take_it_through_several_stages_and_a_killing_one_through_none() {
    let call = |below| json!({ "below": below, "calls": { "enemy": "swarm", "count": 1 } });
    let scene = scene(json!([call(0.9), call(0.8), call(0.1)]));
    assert_eq!(scene.start().fire("t").run(1).kinds(), ["giant", "swarm", "swarm"]);
    assert_eq!(scene.tower("huge", json!({ "damage": 1_000 })).start().fire("huge").run(1).kinds(), [""; 0]);
}

#[test]
fn healing_by_a_share_follows_the_full_health_of_whoever_is_healed() {
    let gain = |entry: Value, health: u32| {
        let scene = Scene::new().entry("enemies", entry).tower("t", json!({ "damage": 900, "attack": "pulse" }));
        let mut game = scene
            .standing(json!({ "enemy": "mender", "health": health }))
            .standing(json!({ "enemy": "mender", "health": 1 }))
            .start();
        let before = game.fire("t").nth(0).health();
        (game.run(30).nth(0).health() - before).raw() / 1_000
    };
    let heals = json!({ "id": "mender", "extends": "dummy", "heals": { "share": 0.02, "radius": 2, "every": 1 } });
    let recovers = json!({ "id": "mender", "extends": "dummy", "recovers": 0.03 });
    assert_eq!(
        [gain(heals.clone(), 1), gain(heals, 5), gain(recovers.clone(), 1), gain(recovers, 5)],
        [20, 100, 30, 150]
    );
}

#[test]
fn one_that_burns_to_death_enters_no_stage_and_calls_no_help() {
    let stages = json!([{ "below": 0.5, "calls": { "enemy": "swarm", "count": 2 } }]);
    let scene = Scene::new().entry("enemies", json!({ "id": "boss", "extends": "normie", "stages": stages }));
    let torch = json!({ "damage": 0, "status": { "id": "burn", "damage": 1e6 } });
    let mut game = scene.tower("torch", torch).enemy("boss").start();
    game.fire("torch").finish();
    assert_eq!((game.stats().spawned, game.stats().killed), (1, 1));
}
