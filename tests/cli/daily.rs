//! `daily`, `result`, and `replay` with a result.

use std::fs::File;

use serde_json::{Value, json};

use crate::desk::{Desk, Run, keys, lane};

/// A Monday, whose level is the quickest to make.
const DAY: &str = "daily --date 2027-01-04";

fn a_won_game() -> Desk {
    let desk = Desk::new().with("level.json", lane(json!([{ "enemy": "normie", "count": 4 }])));
    desk.run("sim level.json --bot mixed --record game.ninefold").quiet();
    desk
}

#[test]
fn a_days_level_is_the_same_with_a_mod_and_its_result_is_verified_without_the_file() {
    let desk = Desk::new().with("mod/data/rules.json", json!({ "rules": { "build_time": 9, "early_call_gold": 50 } }));
    assert_eq!(keys(&desk.json(&format!("{DAY} -o a.json"))).join(" "), "file date name description seed waves");
    desk.run(&format!("{DAY} -o b.json --data mod")).quiet();
    assert_eq!(desk.read("a.json"), desk.read("b.json"));
    desk.run("fmt --check a.json").quiet();

    let played = desk.json("sim a.json --bot mixed --record game.ninefold");
    let text = desk.run("result game.ninefold").quiet();
    assert!(text.len() < 1_000 && text.contains("daily 2027-01-04 · 8 waves"), "{text}");
    let replayed = Desk::new().with("message.txt", text).json("replay message.txt --headless");
    assert_eq!((&replayed["verified"], &replayed["hash"]), (&json!(true), &played["hash"]));
    assert_eq!((&replayed["result"]["kind"], &replayed["result"]["score"]["waves"]), (&json!("daily"), &json!(8)));
}

#[test]
fn a_bad_date_is_refused_with_the_reason_and_no_file_is_written() {
    let desk = Desk::new();
    for (date, words) in [("14.3.2027", "YYYY-MM-DD"), ("2027-02-30", "no such day"), ("1900-01-01", "1970-01-01")] {
        let run = desk.run(&format!("daily --date {date} -o a.json"));
        assert!(run.status == Some(2) && run.err.contains(words), "{run:?}");
    }
    assert!(!desk.path("a.json").exists());
}

#[test]
fn a_result_is_taken_as_a_link_a_text_a_file_from_notepad_or_standard_input() {
    let desk = a_won_game();
    let printed = desk.json("result game.ninefold --page https://example.org/game/#old");
    let [link, text] = ["link", "text"].map(|key| printed[key].as_str().unwrap());
    assert!(link.starts_with("https://example.org/game/#result="), "{link}");
    let wide: Vec<_> = "\u{feff}".encode_utf16().chain(text.encode_utf16()).flat_map(u16::to_le_bytes).collect();
    let desk = desk.with_bytes("wide.txt", &wide).with_bytes("latin.txt", &[b"Sch\xf6n: ", link.as_bytes()].concat());
    for argument in [link, text, "wide.txt", "latin.txt", "-"] {
        let mut command = desk.command("replay --headless --json");
        command.arg(argument).stdin(File::open(desk.path("wide.txt")).unwrap());
        let replayed: Value = serde_json::from_str(&Run::from(command.output().unwrap()).quiet()).unwrap();
        assert_eq!((&replayed["verified"], &replayed["result"]["score"]), (&json!(true), &printed["score"]));
    }
}

#[test]
fn what_is_no_sound_result_is_refused_with_the_reason() {
    let desk = a_won_game();
    let text = desk.run("result game.ninefold").quiet();
    let desk = desk.with("cut.txt", &text[..text.len() - 30]).with("hello.txt", "Hello");
    desk.run("replay cut.txt --headless").assert_refused("the code is cut short");
    desk.run("replay cut.txt").assert_refused("the code is cut short");
    desk.run("replay hello.txt --headless").assert_refused("not a saved game");
    desk.run("sim level.json --ticks 5 --save half.ninefold").quiet();
    desk.run("result half.ninefold").assert_refused("the game has not ended");
}

#[test]
fn a_game_of_the_first_release_gives_a_result_that_holds_its_content() {
    let desk = Desk::new();
    let stored = crate::desk::repository().join("tests/stored/format1-first_watch.ninefold");
    let desk = desk.with_bytes("old.ninefold", &std::fs::read(stored).unwrap());
    let played = desk.json("sim --load old.ninefold --record whole.ninefold");
    let text = desk.run("result whole.ninefold").quiet();
    let replayed = desk.with("message.txt", text).json("replay message.txt --headless");
    assert_eq!((&replayed["hash"], &replayed["result"]["remarks"]), (&played["hash"], &json!(["other_content"])));
}
