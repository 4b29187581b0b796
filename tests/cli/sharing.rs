//! A level that is written for a friend.

use serde_json::{Value, json};

use crate::desk::{Desk, lane};
use crate::packs::example;

#[test]
fn a_level_takes_its_packs_content_art_and_proof_along() {
    let desk = Desk::new();
    assert_eq!(
        desk.json(&format!("share sea_wall --data {} -o alone.json", example()))["proof"]["difficulty"],
        "gentle"
    );
    let level: Value = serde_json::from_str(&desk.read("alone.json")).unwrap();
    assert!(
        level["pictures"]["enemies/crab.png"].is_string() && level["pictures"]["enemies/hermit_king.png"].is_null()
    );
    desk.run("check alone.json").quiet();
    assert!(desk.run("test alone.json").quiet().contains("ok: proved winnable, gentle"));
    let hash = |level: &str| desk.json(&format!("sim {level} --bot mixed"))["hash"].clone();
    assert_eq!(hash("alone.json"), hash(&format!("sea_wall --data {}", example())));
}

#[test]
fn the_expert_or_a_recorded_win_proves_a_level_until_it_is_edited() {
    let mut level = lane(json!([{ "enemy": "tank", "count": 4, "lives": 9 }]));
    (level["gold"], level["export"]) = (300.into(), "mine/waves.json".into());
    let desk = Desk::new().with("a.json", &level);
    assert_eq!(desk.json("share a.json -o plain.json")["proof"], Value::Null);
    desk.run("sim a.json --bot mixed --record won.ninefold").quiet();
    desk.run("sim a.json --bot none --record lost.ninefold").quiet();
    desk.run("share a.json --game lost.ninefold -o b.json").assert_refused("the game was not won");
    for how in ["--game won.ninefold", "--prove --effort 1"] {
        desk.run(&format!("share a.json {how} -o b.json")).quiet();
        assert!(
            desk.run("test b.json").quiet().contains("ok: proved winnable") && !desk.read("b.json").contains("export")
        );
    }
    let edited = desk.read("b.json").replace("\"gold\": 300", "\"gold\": 301");
    let desk = desk.with("b.json", edited);
    let run = desk.run("test b.json");
    assert!(run.status == Some(1) && run.out.contains("FAILED: its proof: the level has been edited since"), "{run:?}");
    assert_eq!(desk.json("share b.json -o c.json")["proof"], Value::Null);
}
