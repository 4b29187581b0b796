//! Immunities and statuses in whole games, through `sim --plan`.

use serde_json::{Value, json};

use crate::desk::{lane, play};

/// One enemy, too sturdy to die, walks past these towers.
fn walk(spec: &str, towers: &[&str]) -> Value {
    let steps = towers.iter().enumerate().map(|(i, tower)| json!({ "build": tower, "at": [5 + 6 * i, 0] }));
    let result = play(lane(json!([{ "enemy": spec, "health": 10_000 }])), steps.collect());
    assert_eq!(json!([result["leaked"], result["refused"], result["waiting"]]), json!([1, [], 0]));
    result
}

fn ticks(spec: &str, towers: &[&str]) -> u64 {
    walk(spec, towers)["ticks"].as_u64().unwrap()
}

#[test]
fn a_flame_tower_deals_nothing_to_a_fireproof_wave() {
    let [plain, fireproof] = ["normie", "normie.fire"]
        .map(|spec| play(lane(json!([{ "enemy": spec, "count": 10 }])), json!([{ "build": "flame", "at": [5, 0] }])));
    assert!(plain["damage"]["fire"] != 0 && plain["misses"] == 0, "{plain:#}");
    assert!(fireproof["damage"].as_object().unwrap().values().all(|damage| damage == 0), "{fireproof:#}");
    assert!(fireproof["misses"] != 0 && fireproof["leaked"] == 10, "{fireproof:#}");
}

#[test]
fn a_speedy_immune_to_frost_and_electric_passes_both_towers_at_full_speed() {
    let (unhindered, towers) = (ticks("speedy", &[]), ["frost", "tesla"]);
    assert_eq!(ticks("speedy.frost.electric", &towers), unhindered);
    assert!(ticks("speedy.frost", &towers) > unhindered);
    assert!(ticks("speedy.electric", &towers) > unhindered);
}

#[test]
fn a_burning_normie_reaches_the_exit_sooner() {
    assert!(ticks("normie", &["flame"]) < ticks("normie", &[]));
}

#[test]
fn a_fireproof_normie_does_not_panic() {
    assert_eq!(ticks("normie.fire", &["flame"]), ticks("normie", &[]));
}
