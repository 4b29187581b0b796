//! Ranks and affixes, as `spawns` and `sim` show them.

use serde_json::{Value, json};

use crate::desk::{Desk, column, lane, play};

fn spawns(groups: Value) -> Value {
    Desk::new().with("level.json", lane(groups)).json("spawns level.json")
}

/// Ten waves of 300, on two paths.
fn crowd(promotion: bool) -> Desk {
    let groups = json!([{ "enemy": "normie", "count": 299, "path": "all" }, { "enemy": "chimera" }]);
    let level = json!({ "map": "crossroads", "promotion": promotion, "waves": vec![json!({ "groups": groups }); 10] });
    Desk::new().with("level.json", level)
}

#[test]
fn a_row_has_the_rank_and_the_affixes_that_were_set_by_hand() {
    let group = json!({ "enemy": "tank", "rank": "Champion", "affixes": ["swift", "brutal"] });
    let desk = Desk::new().with("level.json", lane(json!([group])));
    let row = &desk.json("spawns level.json")[0];
    assert_eq!(json!([row["rank"], row["affixes"]]), json!(["champion", ["swift", "brutal"]]));
    assert!(desk.run("spawns level.json").quiet().ends_with("tank (champion, swift, brutal)\n"));
}

#[test]
fn the_affixes_that_a_rank_still_lacks_are_rolled() {
    let rows = spawns(json!([{ "enemy": "tank", "count": 50, "rank": "champion", "affixes": ["swift"] }]));
    for affixes in column(&rows, "affixes").as_array().unwrap() {
        assert!(matches!(&affixes.as_array().unwrap()[..], [set, rolled] if set == "swift" && rolled != "swift"));
    }
}

#[test]
fn a_pack_is_three_unless_counted_and_shares_one_affix() {
    let rows = spawns(json!([{ "enemy": "normie", "rank": "pack" }]));
    assert_eq!(column(&rows, "rank"), json!(vec!["pack"; 3]));
    assert_eq!(column(&rows, "affixes"), json!(vec![[&rows[0]["affixes"][0]]; 3]));
}

#[test]
fn a_leaders_minions_have_neither_rank_nor_affix() {
    let rows = spawns(json!([{ "enemy": "normie", "rank": "leader", "affixes": ["vampiric"] }]));
    assert_eq!(column(&rows, "rank"), json!(["leader", null, null, null]));
    assert_eq!(column(&rows, "affixes"), json!([["vampiric"], [], [], []]));
}

#[test]
fn promotion_changes_nothing_but_rank_and_affixes() {
    let [mut promoted, plain] = [true, false].map(|promotion| crowd(promotion).json("spawns level.json"));
    assert_ne!(promoted, plain);
    for row in promoted.as_array_mut().unwrap() {
        (row["rank"], row["affixes"]) = (json!(null), json!([]));
    }
    assert_eq!(promoted, plain);
}

#[test]
fn promotion_brings_elites_from_wave_3_and_champions_from_wave_7_and_spares_bosses() {
    let rows = crowd(true).json("spawns level.json");
    let rows = rows.as_array().unwrap();
    let first = |rank| rows.iter().find(|row| row["rank"] == rank).map(|row| row["wave"].as_u64().unwrap());
    assert_eq!(["elite", "champion", "pack", "leader"].map(first), [Some(3), Some(7), None, None]);
    assert_eq!(rows.iter().filter(|row| row["boss"] == true && row["rank"].is_null()).count(), 10);
}

#[test]
fn the_seed_decides_who_is_promoted_and_waves_only_cuts_the_list() {
    let desk = crowd(true);
    let [whole, start, other] =
        ["--seed 5", "--seed 5 --waves 4", "--seed 6"].map(|flags| desk.json(&format!("spawns level.json {flags}")));
    assert_eq!(start.as_array().unwrap()[..], whole.as_array().unwrap()[..4 * 300]);
    assert_ne!(column(&whole, "rank"), column(&other, "rank"));
}

#[test]
fn a_rank_multiplies_health_and_bounty_in_a_game() {
    let steps = json!([{ "build": "gun", "at": [10, 0], "branch": "sniper" }]);
    let [plain, pack] = [json!(null), json!("pack")].map(|rank| {
        play(lane(json!([{ "enemy": "normie", "count": 3, "rank": rank, "affixes": ["swift"] }])), steps.clone())
    });
    assert_eq!([&plain["damage"]["ballistic"], &pack["damage"]["ballistic"]], [3 * 30, 3 * 90]);
    assert_eq!(pack["gold"].as_u64().unwrap() - plain["gold"].as_u64().unwrap(), 3 * (12 - 4));
}
