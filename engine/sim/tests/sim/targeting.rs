//! Whom a tower picks.

use ninefold_content::Targeting;
use ninefold_sim::Command;
use serde_json::json;

use crate::game::tile;
use crate::scene::Scene;

#[test]
fn each_mode_picks_its_own_enemy() {
    // From the keep to the gate: the first, the strongest, the weakest, the closest, the frailest and the last.
    let scene = Scene::new()
        .tower("t", json!({ "type": "energy" }))
        .enemy("dummy")
        .group(json!({ "enemy": "dummy", "start": 2, "shield": 1 }))
        .group(json!({ "enemy": "normie", "start": 3 }))
        .group(json!({ "enemy": "dummy", "start": 5 }))
        .group(json!({ "enemy": "golem", "start": 7 }))
        .group(json!({ "enemy": "dummy", "start": 9 }));
    let picked = Targeting::NAMES.map(|(name, targeting)| {
        let mut game = scene.start();
        game.run(299).build("t", [5, 1]).unwrap();
        game.apply(Command::Retarget { at: tile([5, 1]), targeting }).unwrap();
        (name, game.run(1).victims()[0])
    });
    assert_eq!(picked, [("first", 0), ("last", 5), ("strong", 1), ("weak", 2), ("close", 3), ("vulnerable", 4)]);
}

#[test]
fn first_means_the_least_distance_left_on_any_path() {
    let paths = json!([{ "id": "long", "points": [[0, 1], [20, 1]] }, { "id": "short", "points": [[0, 2], [5, 2]] }]);
    let scene = Scene::new().with(json!({ "map": { "width": 21, "height": 3, "paths": paths } })).tower("t", json!({}));
    let mut game = scene.enemy("dummy").group(json!({ "enemy": "dummy", "start": 4, "path": "short" })).start();
    assert_eq!(game.run(130).fire("t").victims(), [1]);
}

#[test]
fn a_tie_goes_to_the_older_enemy_in_every_mode() {
    for (name, _) in Targeting::NAMES {
        let scene = Scene::new().with(json!({ "prebuilt": [{ "build": "gun", "at": [0, 1], "target": name }] }));
        let mut game = scene.group(json!({ "enemy": "dummy", "count": 3, "interval": 0 })).start();
        assert_eq!(game.run(1).victims(), [0], "{name}");
    }
}

#[test]
fn a_poison_tower_shoots_those_that_it_can_hurt_even_once_they_are_poisoned() {
    let scene = Scene::new().prebuilt("dart", [2, 1]).enemy("dummy.poison").enemy("dummy");
    let mut game = scene.start();
    assert_eq!((game.run(80).victims(), game.stats().misses), (vec![1; 3], 0));
}

#[test]
fn with_only_immune_enemies_in_range_a_tower_fires_anyway() {
    let mut game = Scene::new().prebuilt("gun", [0, 1]).enemy("dummy.ballistic").start();
    assert_eq!(game.run(13).stats().misses, 2);
}

#[test]
fn a_status_tower_spreads_its_status_over_a_crowd() {
    let scene = Scene::new().tower("t", json!({ "cooldown": 0.1, "status": { "id": "poison" } })).prebuilt("t", [0, 0]);
    let mut game = scene.group(json!({ "enemy": "dummy", "count": 4, "interval": 0 })).start();
    assert_eq!(game.run(13).victims(), [0, 1, 2, 3, 0]);
}

#[test]
fn a_status_tower_with_slow_shots_spreads_its_status_too() {
    let keys = json!({ "cooldown": 0.1, "flight": 4, "status": { "id": "poison" } });
    let scene = Scene::new().tower("t", keys).prebuilt("t", [0, 0]);
    let mut game = scene.group(json!({ "enemy": "dummy", "count": 4, "interval": 0 })).start();
    game.run(90);
    assert!((0..4).all(|enemy| game.statuses(enemy).contains(&"poison")));
}

#[test]
fn a_status_tower_prefers_one_that_can_get_its_status() {
    let scene = Scene::new().tower("t", json!({ "status": { "id": "slow" } })).enemy("dummy.frost").enemy("dummy");
    assert_eq!(scene.start().fire("t").victims(), [1]);
}
