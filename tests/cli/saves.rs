//! `sim --save`, `--load` and `--record`, and `replay --headless`.

use std::fs;
use std::io::{Read, Write};

use flate2::read::GzDecoder;
use flate2::write::GzEncoder;
use serde_json::{Value, json};

use crate::desk::{Desk, lane, repository};

/// Changes the text within a game's file, and makes its checksum hold again.
fn forge(desk: &Desk, file: &str, old: &str, new: &str) {
    let mut text = String::new();
    GzDecoder::new(&fs::read(desk.path(file)).unwrap()[..]).read_to_string(&mut text).unwrap();
    assert!(text.contains(old), "{old}");
    let mut encoder = GzEncoder::new(fs::File::create(desk.path(file)).unwrap(), Default::default());
    encoder.write_all(text.replacen(old, new, 1).as_bytes()).unwrap();
}

#[test]
fn a_game_that_is_saved_and_loaded_ends_as_one_unbroken_run_whoever_plays() {
    let plan = fs::read_to_string(repository().join("tests/plans/menagerie.json")).unwrap();
    let mut plan: Value =
        ninefold_content::Document::parse("plan", plan.as_bytes()).unwrap().get(&Default::default()).unwrap();
    plan["steps"].as_array_mut().unwrap().insert(0, json!({ "sell": [0, 0] }));
    let desk = Desk::new().with("plan.json", plan);
    for who in
        ["menagerie --plan plan.json", "menagerie --bot mixed --seed 4", "long_night --bot only:gun", "cold_snap"]
    {
        let unbroken = desk.json(&format!("sim {who} --waves 8"));
        desk.json(&format!("sim {who} --ticks 0 --save game"));
        for tick in [1, 407, 1_999, 3_456] {
            let stopped = desk.json(&format!("sim --load game --ticks {tick} --save game"));
            assert!(stopped["ticks"] == tick || stopped["outcome"] == "lost", "{who}: {stopped}");
        }
        assert_eq!(desk.json("sim --load game --waves 8 --record replay"), unbroken, "{who}");
        let mut replayed = desk.json("replay replay --headless");
        let more = ["verified", "approximate", "first_difference"]
            .map(|key| replayed.as_object_mut().unwrap().remove(key).unwrap());
        assert_eq!((replayed, more), (unbroken, [json!(true), json!(false), Value::Null]), "{who}");
    }
}

#[test]
fn a_save_outlives_its_level_its_plan_and_its_mod() {
    let desk = Desk::new()
        .with("mod/data/enemies.json", json!({ "enemies": [{ "id": "imp", "health": 40, "speed": 1 }] }))
        .with("level.json", lane(json!([{ "enemy": "imp.fire", "count": 9 }])))
        .with("plan.json", json!({ "steps": [{ "build": "gun", "at": [4, 0] }] }));
    let unbroken = desk.json("--data mod sim level.json --plan plan.json");
    desk.json("--data mod sim level.json --plan plan.json --ticks 90 --save game");
    fs::remove_dir_all(desk.path("mod")).unwrap();
    let desk = desk.with("level.json", "broken").with("plan.json", "");
    assert_eq!(desk.json("sim --load game"), unbroken);
}

#[test]
fn another_player_can_take_a_save_over() {
    let desk = Desk::new();
    desk.json("sim cold_snap --ticks 30 --save game");
    assert_eq!(desk.json("sim --load game")["outcome"], "lost");
    assert_eq!(desk.json("sim --load game --bot mixed")["outcome"], "won");
}

#[test]
fn a_replay_that_differs_names_the_tick_and_one_of_other_rules_says_that_it_is_approximate() {
    let desk = Desk::new()
        .with("level.json", lane(json!([{ "enemy": "normie", "count": 3, "start": 2 }])))
        .with("plan.json", json!({ "steps": [{ "build": "gun", "at": [9, 0] }] }));
    let played = desk.json("sim level.json --plan plan.json --record game");
    forge(&desk, "game", r#"\"start\": 2"#, r#"\"start\": 3"#);
    let run = desk.run("replay game --headless --json");
    assert_eq!((run.status, run.value()["first_difference"].clone()), (Some(1), json!(61)));
    assert!(run.err.contains("it first differs from its recording at tick 61 (2.0 s)"), "{}", run.err);

    forge(&desk, "game", r#""recording":{"rules":1"#, r#""recording":{"rules":0"#);
    let run = desk.run("replay game --headless --json");
    assert!(run.status == Some(0) && run.err.contains("it plays only approximately"), "{run:?}");
    assert_eq!(
        [&run.value()["hash"], &run.value()["verified"], &run.value()["approximate"]],
        [&played["hash"], &json!(false), &json!(true)]
    );
}

#[test]
fn a_damaged_cut_off_newer_or_foreign_file_is_named_and_never_overwritten() {
    let desk = Desk::new();
    desk.json("sim cold_snap --ticks 99 --save game");
    let whole = fs::read(desk.path("game")).unwrap();
    forge(&desk, "game", r#"{"ninefold":1"#, r#"{"ninefold":7"#);
    let (newer, mut damaged) = (fs::read(desk.path("game")).unwrap(), whole.clone());
    damaged[whole.len() - 6] ^= 1;
    let files = [
        (&damaged[..], "it is damaged"),
        (&whole[..900], "it is cut off"),
        (&newer, "it was made by a newer Ninefold"),
        (b"{}", "it is not a saved game"),
    ];
    for (bytes, words) in files {
        fs::write(desk.path("game"), bytes).unwrap();
        for line in [
            "sim --load game",
            "replay game --headless",
            "replay game",
            "play --load game",
            "host --load game",
            "sim cold_snap --save game",
            "sim cold_snap --record game",
        ] {
            assert!(desk.run(line).assert_refused(words).contains("game"));
        }
        assert_eq!(fs::read(desk.path("game")).unwrap(), bytes);
    }
    desk.run("sim --load nothing").assert_refused("it cannot be read");
    desk.run("sim cold_snap --ticks 1 --save no/folder").assert_refused("its folder does not exist");
}
