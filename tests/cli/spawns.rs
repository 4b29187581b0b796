//! `ninefold spawns`.

use serde_json::{Value, json};

use crate::desk::{Desk, column, lane};

fn spawns(level: Value) -> Value {
    Desk::new().with("level.json", level).json("spawns level.json")
}

#[test]
fn a_row_says_who_comes_when_and_where() {
    let row = json!({
        "wave": 1, "time": 1.5, "tick": 45, "enemy": "tank.fire.frost", "path": "main",
        "rank": null, "affixes": [], "boss": true,
    });
    assert_eq!(spawns(lane(json!([{ "enemy": "Tank.frost.fire", "start": 1.5, "boss": true }]))), json!([row]));
}

#[test]
fn rows_are_ordered_by_wave_and_then_by_time_from_the_waves_start() {
    let first = json!([{ "enemy": "tank", "count": 2, "interval": 2 }, { "enemy": "swarm", "start": 1 }]);
    let rows = spawns(json!({ "waves": [{ "groups": first }, { "groups": [{ "enemy": "flyer" }] }] }));
    assert_eq!(column(&rows, "enemy"), json!(["tank", "swarm", "tank", "flyer"]));
    assert_eq!(column(&rows, "wave"), json!([1, 1, 1, 2]));
    assert_eq!(column(&rows, "time"), json!([0.0, 1.0, 2.0, 0.0]));
}

#[test]
fn only_the_sum_of_start_and_intervals_is_rounded() {
    let rows = spawns(lane(json!([{ "enemy": "swarm", "count": 7, "interval": 0.01 }])));
    assert_eq!(column(&rows, "tick"), json!([0, 0, 1, 1, 1, 2, 2]));
}

#[test]
fn cold_snaps_recurring_group_joins_its_second_and_fourth_waves() {
    let rows = Desk::new().json("spawns cold_snap");
    let visitors = rows.as_array().unwrap().iter().filter(|row| row["enemy"] == "speedy").cloned().collect();
    assert_eq!(column(&visitors, "wave"), json!([2, 2, 4, 4, 4]));
}

#[test]
fn waves_cuts_the_schedule_short() {
    let desk = Desk::new();
    assert_eq!(column(&desk.json("spawns cold_snap --waves 1"), "wave"), json!(vec![1; 8]));
    assert_eq!(desk.json("spawns cold_snap --waves 0"), json!([]));
    assert_eq!(desk.json("spawns cold_snap --waves 99"), desk.json("spawns cold_snap"));
}

#[test]
fn the_seed_does_not_change_a_schedule_with_nothing_to_roll() {
    let desk = Desk::new();
    assert_eq!(desk.json("spawns cold_snap --seed 1"), desk.json("spawns cold_snap --seed 2"));
}

#[test]
fn the_game_spawns_each_row_on_its_tick() {
    let desk =
        Desk::new().with("level.json", lane(json!([{ "enemy": "tank", "count": 3, "start": 0.3, "interval": 0.25 }])));
    let spawned = |ticks| desk.json(&format!("sim level.json --ticks {ticks}"))["spawned"].clone();
    let ticks = column(&desk.json("spawns level.json"), "tick");
    assert_eq!(ticks, json!([9, 17, 24]));
    assert_eq!([9, 10, 17, 18, 24, 25].map(spawned), [0, 1, 1, 2, 2, 3]);
}

#[test]
fn a_graded_spec_lists_its_percentages() {
    let rows = spawns(lane(json!([{ "enemy": "tank.frost:200%.fire.ballistic:50" }])));
    assert_eq!(rows[0]["enemy"], "tank.ballistic:50.fire.frost:200");
    assert_eq!(rows[0]["grades"], json!({ "ballistic": 50, "frost": 200 }));
}
