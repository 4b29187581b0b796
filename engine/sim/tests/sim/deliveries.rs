//! However damage arrives, it obeys resistance and immunity.

use ninefold_content::Amount;
use ninefold_sim::Delivery;
use serde_json::{Value, json};

use crate::game::{Game, tile};
use crate::scene::{Scene, merged};

fn mechanisms() -> [Value; 11] {
    [
        json!({ "attack": "shot" }),
        json!({ "attack": "shot", "flight": 10 }),
        json!({ "attack": "shot", "splash": 1 }),
        json!({ "attack": "shell", "flight": 10, "splash": 1 }),
        json!({ "attack": "bolts" }),
        json!({ "attack": "cone", "angle": 30 }),
        json!({ "attack": "pulse" }),
        json!({ "attack": "beam", "ramp": 2, "ramp_time": 1 }),
        json!({ "attack": "execute", "below": 0.5 }),
        json!({ "attack": "trap", "placement": "road" }),
        json!({ "attack": "thorns", "placement": "blocker" }),
    ]
}

/// An enemy `x`, which takes `factor` times fire's damage.
fn scene(factor: &str, spec: &str) -> Scene {
    Scene::new().entry("enemies", json!({ "id": "x", "extends": "dummy", "resist": { "fire": factor } })).enemy(spec)
}

/// One hit for 10 fire that slows.
fn struck(mechanism: &Value, factor: &str, spec: &str) -> Game {
    let keys = merged(json!({ "type": "fire", "status": { "id": "slow" } }), mechanism.clone());
    let at = if mechanism["placement"].is_null() { [1, 1] } else { [1, 2] };
    let mut game = scene(factor, spec).tower("t", keys).prebuilt("t", at).start();
    game.run(45);
    game
}

#[test]
fn every_mechanism_obeys_resistance_and_lands_its_status() {
    for mechanism in mechanisms() {
        for (factor, lost) in [("0.5", 5), ("1", 10), ("1.5", 15)] {
            let game = struck(&mechanism, factor, "x");
            assert_eq!(
                (game.nth(0).health(), game.statuses(0)),
                (Amount::whole(1000 - lost), vec!["slow"]),
                "{mechanism}"
            );
        }
    }
}

#[test]
fn every_mechanism_misses_the_immune_and_lands_no_status() {
    for mechanism in mechanisms() {
        for (factor, spec) in [("0", "x"), ("1.5", "x.fire")] {
            let game = struck(&mechanism, factor, spec);
            let found = (game.nth(0).health(), game.nth(0).miss_count(), game.statuses(0));
            assert_eq!(found, (Amount::whole(1000), 1, vec![]), "{mechanism}");
        }
    }
}

#[test]
fn damage_over_time_obeys_resistance_and_immunity() {
    let ticks = |factor, spec| {
        let mut game = scene(factor, spec).tower("t", json!({ "status": { "id": "burn" } })).start();
        game.fire("t").run(120).dealt(Delivery::OverTime)
    };
    assert_eq!([ticks("0.5", "x"), ticks("1", "x"), ticks("1.5", "x")], [[500; 15], [1_000; 15], [1_500; 15]]);
    assert_eq!([ticks("0", "x"), ticks("1.5", "x.fire")], [[0_u64; 0]; 2]);
}

#[test]
fn a_reaction_obeys_resistance_and_immunity() {
    let reacted = |factor, spec| {
        let reaction = json!({ "id": "r", "status": "slow", "trigger": "ballistic", "type": "fire", "damage": 10 });
        let scene = scene(factor, spec).entry("reactions", reaction).tower("t", json!({ "status": { "id": "slow" } }));
        let mut game = scene.start();
        (game.fire("t").fire("t").dealt(Delivery::Reaction), game.stats().misses)
    };
    assert_eq!([reacted("0.5", "x"), reacted("1.5", "x")], [(vec![5_000], 0), (vec![15_000], 0)]);
    assert_eq!([reacted("0", "x"), reacted("1.5", "x.fire")], [(vec![], 1), (vec![], 1)]);
}

#[test]
fn a_blow_obeys_the_structures_resistance_to_its_type() {
    let left = |attack_type: &str| {
        let wall = json!({ "id": "wall", "placement": "blocker", "resist": { "impact": 0.5, "fire": 2 }, "levels": [{ "cost": 0 }] });
        let enemy = json!({ "id": "x", "extends": "dummy", "attack_type": attack_type });
        let scene = Scene::new().entry("towers", wall).entry("enemies", enemy).prebuilt("wall", [1, 2]).enemy("x");
        scene.start().run(45).structure(tile([1, 2])).unwrap().health().raw()
    };
    assert_eq!(["impact", "frost", "fire"].map(left), [99_000, 98_000, 96_000]);
}
