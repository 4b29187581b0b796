//! Enemies striking towers as they pass.

use ninefold_content::Amount;
use ninefold_sim::Event;
use serde_json::{Value, json};

use crate::game::tile;
use crate::scene::Scene;

const POST: [i32; 2] = [3, 1];

fn elite() -> Value {
    json!({ "enemy": "normie", "rank": "elite", "affixes": ["warded"] })
}

#[test]
fn a_ranked_normie_strikes_a_tower_beside_the_road_for_two_a_second_without_stopping() {
    let mut game = Scene::shipped().posts(&[POST]).group(elite()).start();
    assert_eq!(game.run(1).paces(200), [(1000, 200)]);
    assert_eq!(game.harm(), [60, 90, 120].map(|tick| (tick, "impact", 2_000)));
    assert_eq!(game.health(POST), 94_000);
}

#[test]
fn a_plain_enemy_strikes_towers_only_if_its_data_says_so() {
    let strikes = |spec| !Scene::new().posts(&[POST]).enemy(spec).start().run(200).harm().is_empty();
    assert_eq!(["normie", "ghoul"].map(strikes), [false, true]);
}

#[test]
fn a_blow_goes_to_the_nearest_tower_and_never_to_spikes_or_one_set_back() {
    let scene = Scene::new().posts(&[[1, 1], [0, 3], [0, 0]]).prebuilt("spikes", [1, 2]).standing(elite());
    let mut game = scene.start();
    assert_eq!([[1, 1], [0, 3]].map(|at| game.run(20).health(at)), [100_000, 98_000]);
    game.run(6_000);
    assert_eq!([[0, 0], [1, 2]].map(|at| game.health(at)), [100_000; 2]);
    assert!(game.health([1, 1]) < 100_000, "it turns to the next while the nearest is down");
}

#[test]
fn a_blow_meets_the_towers_resistances_and_an_immune_tower_gives_a_miss() {
    let struck = |resist: Value| {
        let scene = Scene::new().tower("t", json!({ "range": 0, "resist": resist })).prebuilt("t", POST);
        let mut game = scene.group(json!({ "enemy": "normie", "rank": "elite", "affixes": ["chilling"] })).start();
        let misses = game.run(61).when(|event| matches!(event, Event::Missed { .. })).len();
        assert_eq!(game.stats().misses, 0, "only the enemies' misses are counted");
        let statuses = game.structure(tile(POST)).unwrap().statuses().count();
        (game.harm().iter().map(|harm| harm.2).collect::<Vec<_>>(), misses, statuses)
    };
    assert_eq!(struck(json!({ "impact": 0.5, "frost": 3 })), (vec![1_000, 6_000], 0, 1));
    assert_eq!(struck(json!({ "frost": 0 })), (vec![2_000], 1, 0));
    assert_eq!(struck(json!({ "impact": 0 })), (vec![2_000], 1, 0));
}

#[test]
fn a_stunned_enemy_strikes_no_tower() {
    let stun = json!({ "damage": 0, "status": { "id": "stun", "duration": 2 } });
    let mut game = Scene::new().posts(&[[0, 1]]).tower("t", stun).standing(elite()).start();
    assert_eq!(game.run(5).fire("t").run(100).harm(), [(90, "impact", 2_000)]);
}

#[test]
fn an_enemy_at_a_barricade_strikes_only_that() {
    let mut game = Scene::new().posts(&[[1, 3]]).prebuilt("barricade", [1, 2]).group(elite()).start();
    assert_eq!([game.run(100).health([1, 2]), game.health([1, 3])], [4_000, 100_000]);
}

#[test]
fn a_revenants_blow_adds_half_again_as_frost_and_slows() {
    let mut game = Scene::shipped().posts(&[[0, 1]]).standing(json!({ "enemy": "revenant" })).start();
    let tick = game.until(|event| matches!(event, Event::Blow { .. }));
    let blow = game.nth(0).breed().kit.attack().least;
    assert!(blow > Amount::ZERO);
    assert_eq!(game.harm(), [(tick, "impact", blow.raw()), (tick, "frost", blow.raw() / 2)]);
    assert!(game.structures()[0].statuses().eq(game.catalog().statuses.find("slow")));
}

/// The ticks at which a tower with a cooldown of 10 fires, if a blow in tick 30 gives it a status for two seconds.
fn shots(status: &str) -> Vec<u64> {
    let enemy = json!({ "id": "x", "extends": "ghoul", "inflicts": { "id": status, "duration": 2 }, "speed": 1 });
    let scene = Scene::new().entry("enemies", enemy).tower("t", json!({ "damage": 0, "cooldown": 0.333 }));
    scene.prebuilt("t", [0, 1]).enemy("x").start().run(115).when(|event| matches!(event, Event::Fired { .. }))
}

#[test]
fn a_tower_slowed_by_half_fires_half_as_often_and_a_stunned_one_not_at_all() {
    // Half a tick of lag is carried, so the first gap is a tick short and the last makes up for it.
    assert_eq!(shots("slow"), [0, 10, 20, 30, 49, 69, 89, 100, 110]);
    assert_eq!(shots("stun"), [0, 10, 20, 30, 100, 110]);
}

#[test]
fn a_burning_tower_loses_health_and_fires_no_faster() {
    assert!(shots("burn").into_iter().eq((0..=110).step_by(10)));
    let enemy = json!({ "id": "x", "extends": "ghoul", "inflicts": { "id": "burn" }, "speed": 1 });
    let mut game = Scene::new().entry("enemies", enemy).posts(&[[0, 1]]).enemy("x").start();
    assert_eq!(game.run(300).health([0, 1]), 100_000 - 2_000 - 15_000);
}
