//! Mods of the affixes, ranks, roster, powers and items.

use serde_json::{Value, json};

use crate::desk::{Desk, column, lane};

fn modded(table: &str, entries: Value) -> Desk {
    Desk::new().with(&format!("mod/data/{table}.json"), json!({ table: entries }))
}

#[test]
fn a_mods_affix_is_rolled_by_its_weight() {
    let rolled = |weight: u32| {
        let level = lane(json!([{ "enemy": "normie", "count": 200, "rank": "elite" }]));
        let desk = modded("affixes", json!([{ "id": "odd", "weight": weight }])).with("level.json", level);
        let rows = desk.json("--data mod spawns level.json");
        rows.as_array().unwrap().iter().filter(|row| row["affixes"] == json!(["odd"])).count()
    };
    assert_eq!([0, 1_000_000].map(rolled), [0, 200]);
}

#[test]
fn a_mods_affix_brings_its_ability_into_a_game() {
    let blast = json!({ "type": "energy", "damage": 7, "radius": 3, "hits": "enemies", "delay": 0 });
    let groups = json!([{ "enemy": "normie", "affixes": ["unstable"] }, { "enemy": "tank" }]);
    let desk = modded("affixes", json!([{ "id": "unstable", "bursts": blast }]))
        .with("level.json", lane(groups))
        .with("plan.json", json!({ "steps": [{ "build": "gun", "at": [5, 0], "branch": "sniper" }] }));
    assert_eq!(desk.json("--data mod sim level.json --plan plan.json")["damage"]["energy"], 7);
}

#[test]
fn a_mods_rank_is_rolled_from_its_first_wave() {
    let rank = json!({ "id": "elite", "color": [9, 9, 9], "from": 2, "one_in": 1, "affixes": 3 });
    let level = json!({ "promotion": true, "waves": vec![json!({ "groups": [{ "enemy": "normie" }] }); 2] });
    let rows = modded("ranks", json!([rank])).with("level.json", level).json("--data mod spawns level.json");
    assert_eq!(column(&rows, "rank"), json!([null, "elite"]));
    assert_eq!(rows[1]["affixes"].as_array().unwrap().len(), 3);
}

#[test]
fn a_weight_of_0_takes_an_enemy_out_of_the_roster() {
    let roster = ["normie", "shambler", "screamer"].map(|id| json!({ "id": id, "weight": 0 }));
    let rows = modded("roster", json!(roster)).json("--data mod spawns long_night --waves 1");
    assert_eq!(column(&rows, "enemy"), json!(vec!["speedy"; 15]));
}

#[test]
fn a_mod_changes_only_the_numbers_of_generation_that_it_names() {
    let rows = Desk::new()
        .with("mod/data/roster.json", json!({ "generation": { "enemies": 60 } }))
        .json("--data mod spawns long_night --waves 10");
    let count = |wave: u32| rows.as_array().unwrap().iter().filter(|row| row["wave"] == wave).count();
    assert_eq!([1, 10].map(count), [60, 80]);
}

#[test]
fn a_level_can_drop_a_mods_item_that_charges_a_mods_power() {
    let desk = modded("items", json!([{ "id": "keg", "forges": { "power": "bomb", "charges": 3, "cost": 50 } }]))
        .with("level.json", lane(json!([{ "enemy": "normie", "drop": "keg" }])));
    desk.run("sim level.json").assert_refused("unknown item `keg`");
    desk.run("--data mod sim level.json").assert_refused("unknown power `bomb`");
    let powers = json!({ "powers": [{ "id": "bomb", "radius": 2, "type": "explosion", "damage": [10, 90] }] });
    assert_eq!(desk.with("mod/data/powers.json", powers).json("--data mod check level.json")["ok"], true);
}

#[test]
fn a_fault_in_any_of_these_tables_is_refused_with_its_file() {
    for (table, entry, words) in [
        ("affixes", json!({ "id": "x", "regenrates": 1 }), "did you mean `regenerates`?"),
        ("ranks", json!({ "id": "x", "color": [1, 2, 3], "band": "pack" }), "a band needs `members`"),
        ("roster", json!({ "id": "wolff", "weight": 1 }), "did you mean `wolf`?"),
        ("powers", json!({ "id": "x", "radius": 1 }), "a power needs either `protects`, or `type` and `damage`"),
        ("items", json!({ "id": "x", "forges": { "power": "ward", "charges": 1, "cost": 1 } }), "recharges by itself"),
    ] {
        let problems = modded(table, json!([entry])).run("--data mod sim cold_snap").assert_refused(words);
        assert!(problems.contains(&format!("{table}.json:1:")), "{problems}");
    }
}

#[test]
fn an_enemy_that_could_multiply_without_end_is_refused() {
    for (key, value, words) in [
        ("evolves", json!({ "into": "x", "half_life": 1 }), "an evolution cycle"),
        ("evolves", json!({ "into": "necromancer", "half_life": 1 }), "nothing may evolve into `necromancer`"),
        ("splits", json!({ "into": "x", "count": 1 }), "`x` splits into itself"),
        ("summons", json!({ "enemy": "x", "count": 1, "times": 1, "every": 1 }), "`x` summons itself"),
    ] {
        let desk = modded("enemies", json!([{ "id": "x", "extends": "normie", key: value }]));
        desk.run("--data mod sim cold_snap").assert_refused(words);
    }
}
