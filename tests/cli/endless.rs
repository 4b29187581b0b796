//! Endless levels.

use serde_json::{Value, json};

use crate::desk::{Desk, column, lane};

fn last_wave(rows: &Value) -> &Value {
    &rows.as_array().unwrap().last().unwrap()["wave"]
}

/// One authored tank, then generated waves that can never take all the lives.
fn unlosable() -> Value {
    let mut level = lane(json!([{ "enemy": "tank" }]));
    (level["endless"], level["lives"]) = (json!(true), json!(1_000_000));
    level
}

#[test]
fn spawns_stops_after_100_waves_unless_told() {
    let desk = Desk::new();
    assert_eq!(last_wave(&desk.json("spawns long_night")), 100);
    assert_eq!(last_wave(&desk.json("spawns long_night --waves 130")), 130);
}

#[test]
fn sim_stops_after_100_waves_unless_told() {
    let desk = Desk::new().with("level.json", unlosable());
    for (flags, cleared) in [("", 100), ("--waves 3", 3), ("--waves 101", 101)] {
        let result = desk.json(&format!("sim level.json {flags}"));
        assert_eq!(json!([result["outcome"], result["waves_cleared"]]), json!(["stopped", cleared]));
    }
    assert!(desk.run("sim level.json --waves 3").quiet().contains(": waves 3, lives "));
}

#[test]
fn the_seed_decides_the_generated_waves_and_is_the_levels_unless_given() {
    let desk = Desk::new();
    let enemies = |flags| column(&desk.json(&format!("spawns long_night --waves 10 {flags}")), "enemy");
    assert_eq!(enemies(""), enemies("--seed 1"));
    assert_ne!(enemies(""), enemies("--seed 2"));
}

#[test]
fn generated_waves_follow_the_authored_ones_and_recurring_groups_go_on() {
    let mut level = unlosable();
    level["recurring"] = json!([{ "enemy": "master", "every": 2 }]);
    let rows = Desk::new().with("level.json", level).json("spawns level.json --waves 5");
    let only = |key: &str, value: Value| -> Value {
        rows.as_array().unwrap().iter().filter(|row| row[key] == value).cloned().collect()
    };
    assert_eq!(column(&only("wave", json!(1)), "enemy"), json!(["tank", "master"]));
    assert_eq!(column(&only("enemy", json!("master")), "wave"), json!([1, 3, 5]));
    assert_eq!(only("wave", json!(2)).as_array().unwrap().len(), 16);
}

#[test]
fn every_fifth_wave_from_the_tenth_has_a_guardian() {
    let rows = Desk::new().json("spawns long_night --waves 20");
    let bosses = rows.as_array().unwrap().iter().filter(|row| row["boss"] == true).cloned().collect();
    assert_eq!(column(&bosses, "wave"), json!([10, 15, 20]));
    assert_eq!([&bosses[1]["enemy"], &bosses[2]["enemy"]], ["scarecrow", "ice_giant"]);
}

#[test]
fn sim_names_the_boons_on_offer_and_a_plan_takes_one() {
    let desk = Desk::new().with("level.json", unlosable());
    let waiting = desk.json("sim level.json --waves 6");
    assert_eq!((waiting["offer"].as_array().unwrap().len(), &waiting["boons"]), (3, &json!([])));
    let desk = desk.with("plan.json", json!({ "steps": [{ "boon": waiting["offer"][1] }] }));
    let taken = desk.json("sim level.json --waves 6 --plan plan.json");
    assert_eq!([&taken["boons"], &taken["offer"]], [&json!([waiting["offer"][1]]), &json!([])]);
}

#[test]
fn the_game_plays_the_generated_waves_that_spawns_lists() {
    // With nothing built, all that spawn get through.
    let desk = Desk::new().with("level.json", unlosable());
    let rows = desk.json("spawns level.json --seed 9 --waves 4");
    assert_eq!(desk.json("sim level.json --seed 9 --waves 4")["leaked"], rows.as_array().unwrap().len());
}

#[test]
fn only_an_endless_level_may_have_no_waves() {
    let desk = Desk::new().with("level.json", json!({ "waves": [] }));
    desk.run("sim level.json").assert_refused("a level needs at least one wave, unless it is `endless`");
}
