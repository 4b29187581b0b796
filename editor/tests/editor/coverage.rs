//! The schema is made from the format's own records, so a key that is added there fails here until it has a widget.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use crate::TWO_WAVES;
use crate::driver::Driver;

enum By {
    Typing(&'static str, &'static str),
    Clicking(&'static [&'static str]),
}

use By::{Clicking, Typing};

/// The keys of an object of the schema, wherever its parts are defined.
fn keys(root: &Value, object: &Value) -> BTreeSet<String> {
    let own = object["properties"].as_object().into_iter().flat_map(|properties| properties.keys().cloned());
    let referred = object["$ref"].as_str().and_then(|path| root.pointer(&path[1..]));
    let parts = ["allOf", "anyOf", "oneOf"].into_iter().filter_map(|key| object[key].as_array()).flatten();
    own.chain(parts.chain(referred).chain(object.get("items")).flat_map(|part| keys(root, part))).collect()
}

/// The keys that a designer sets, of the object that this JSON pointer into the schema describes.
fn schema_keys(pointer: &str) -> BTreeSet<String> {
    let (_, schema) = ninefold_content::schemas().into_iter().find(|(name, _)| *name == "level").unwrap();
    let mut keys = keys(&schema, schema.pointer(pointer).unwrap());
    // Two say how the file is to be read. The tests of projects make the other two, which nobody could type.
    keys.retain(|key| !["format", "$schema", "proof", "pictures"].contains(&key.as_str()));
    keys
}

/// Each way gives its key the value beside it, in a level that stays valid, and there is a way for every key.
fn prove(driver: &mut Driver, object: &str, in_schema: &str, ways: Vec<(&str, By, Value)>) {
    assert_eq!(ways.iter().map(|way| way.0.to_owned()).collect::<BTreeSet<_>>(), schema_keys(in_schema));
    for (key, by, value) in ways {
        let field = format!("{object}/{key}");
        assert_ne!(driver.at(&field), value, "{field} was so before");
        match by {
            Typing(label, text) => driver.fill(label, text),
            Clicking(labels) => labels.iter().for_each(|label| driver.click(label)),
        }
        assert_eq!(driver.at(&field), value, "{field}");
        driver.board();
    }
}

/// In a window that shows the longest form whole.
fn with_room(level: &str) -> Driver {
    let mut driver = Driver::new(level);
    driver.harness.set_size(egui::vec2(1280.0, 2000.0));
    driver.settle();
    driver
}

fn property() -> (&'static str, By, Value) {
    ("properties", Clicking(&["Add a property"]), json!({ "property_1": "" }))
}

fn group_ways() -> Vec<(&'static str, By, Value)> {
    vec![
        ("enemy", Typing("Spec", "shambler"), json!("shambler")),
        ("count", Typing("Count", "4"), json!(4)),
        ("start", Typing("Start", "2.5"), json!(2.5)),
        ("interval", Typing("Interval", "0.25"), json!(0.25)),
        ("path", Clicking(&["Path", "all"]), json!("all")),
        ("health", Typing("Health", "3"), json!(3)),
        ("speed", Typing("Speed", "0.5"), json!(0.5)),
        ("bounty", Typing("Bounty", "2"), json!(2)),
        ("shield", Typing("Shield", "15"), json!(15)),
        ("rank", Clicking(&["Rank", "elite"]), json!("elite")),
        ("affixes", Clicking(&["Swift"]), json!(["swift"])),
        ("name", Typing("Name", "Bob"), json!("Bob")),
        ("boss", Clicking(&["Boss: no"]), json!(true)),
        ("lives", Typing("Lives", "3"), json!(3)),
        ("evolve", Clicking(&["Evolves", "into wight"]), json!(true)),
        ("drop", Clicking(&["Drops", "whip"]), json!("whip")),
        ("only", Clicking(&["Hard"]), json!(["hard"])),
        property(),
        ("note", Typing("Note", "Hm"), json!("Hm")),
    ]
}

#[test]
fn every_key_of_a_group_has_a_widget() {
    prove(&mut with_room(TWO_WAVES), "/waves/0/groups/0", "/$defs/Group", group_ways());
}

#[test]
fn every_key_of_a_recurring_group_has_a_widget() {
    let mut driver = with_room(TWO_WAVES);
    driver.click("Add a group that repeats over waves");
    let mut ways = group_ways();
    ways.extend([
        ("from", Typing("From", "2"), json!(2)),
        ("to", Typing("To", "9"), json!(9)),
        ("every", Typing("Every", "3"), json!(3)),
        ("grow", Typing("Grow", "1.5"), json!(1.5)),
        ("max", Typing("Most", "20"), json!(20)),
    ]);
    prove(&mut driver, "/recurring/0", "/properties/recurring", ways);
}

#[test]
fn every_key_of_a_wave_has_a_widget() {
    let mut driver = with_room(TWO_WAVES);
    driver.click("2  Two");
    let groups = json!([{ "enemy": "tank", "count": 2 }, { "enemy": "normie", "count": 8 }]);
    let ways = vec![
        ("name", Typing("Name", "Last"), json!("Last")),
        ("hint", Typing("Hint", "Run"), json!("Run")),
        ("bonus", Typing("Bonus", "25"), json!(25)),
        ("rest", Typing("Rest", "4"), json!(4)),
        ("recurring", Clicking(&["Recurring groups join"]), json!(false)),
        ("locked", Clicking(&["Locked: "]), json!(true)),
        ("note", Typing("Note", "Hm"), json!("Hm")),
        (
            "accept",
            Clicking(&["Spike", "Lull", "Unannounced", "Unanswerable", "Unaffordable", "Dominant tower"]),
            json!(["spike", "lull", "unannounced", "unanswerable", "unaffordable", "dominant_tower"]),
        ),
        property(),
        ("groups", Clicking(&["Add a group to this wave"]), groups),
    ];
    prove(&mut driver, "/waves/1", "/properties/waves", ways);
}

#[test]
fn every_key_of_a_level_has_a_widget() {
    let mut driver = with_room(r#"{ "towers": ["gun"], "waves": [{ "groups": [{ "enemy": "tank" }] }] }"#);
    driver.click("Content");
    driver.fill("New id", "ogre");
    driver.click("Level settings");
    let powers = &driver.board().level().catalog().powers;
    let other_powers = powers.ids().map(|id| powers.name(id)).filter(|&id| id != "ward").collect();
    let waves = json!([{ "groups": [{ "enemy": "tank" }] }, { "groups": [{ "enemy": "normie", "count": 8 }] }]);
    let ways = vec![
        ("name", Typing("Name", "Mine"), json!("Mine")),
        ("author", Typing("Author", "Me"), json!("Me")),
        ("description", Typing("About", "Hard"), json!("Hard")),
        ("note", Typing("Note", "Hm"), json!("Hm")),
        ("map", Clicking(&["Map", "fen"]), json!("fen")),
        ("gold", Typing("Gold", "500"), json!(500)),
        ("lives", Typing("Lives", "3"), json!(3)),
        ("seed", Typing("Seed", "7"), json!(7)),
        ("promotion", Clicking(&["Promotion: "]), json!(true)),
        ("endless", Clicking(&["Endless: "]), json!(true)),
        ("towers", Clicking(&["Cannon"]), json!(["gun", "cannon"])),
        ("kinds", Typing("Limit", "3"), json!(3)),
        ("hero", Clicking(&["Huntress"]), json!("huntress")),
        ("hero_at", Clicking(&["Starts on a tile"]), json!([18, 3])),
        ("runes", Clicking(&["Add a rune of fire", "Add a rune of fire"]), json!(["fire", "fire"])),
        ("expect", Clicking(&["Add a claim"]), json!([{ "outcome": "won" }])),
        ("prebuilt", Clicking(&["Add a prebuilt tower"]), json!([{ "build": "gun", "at": [1, 0] }])),
        ("prompts", Clicking(&["Add a prompt"]), json!([{ "wave": 1, "text": "Build a tower beside the road." }])),
        ("content", Clicking(&["Add this enemy"]), json!({ "enemies": [{ "id": "ogre", "extends": "normie" }] })),
        ("recurring", Clicking(&["Add a group that repeats"]), json!([{ "enemy": "speedy", "count": 3, "from": 1 }])),
        ("waves", Clicking(&["Add a wave"]), waves),
        ("selling", Clicking(&["Level settings", "Structures can be sold"]), json!(false)),
        ("earnings", Typing("Earnings", "0.5"), json!(0.5)),
        property(),
        ("triggers", Clicking(&["Add a trigger"]), json!([{ "wave": 2, "say": "Here they come." }])),
        ("export", Clicking(&["Export the resolved waves on each save"]), json!("exports/level.json")),
        ("powers", Clicking(&["Ward"]), other_powers),
        (
            "difficulties",
            Clicking(&["Difficulties and challenges…", "Its own runes"]),
            json!({ "normal": { "runes": ["fire", "fire"] } }),
        ),
        ("challenges", Clicking(&["+ Challenge"]), json!([{ "id": "challenge_1" }])),
    ];
    prove(&mut driver, "", "", ways);
}

#[test]
fn every_key_of_a_challenge_has_a_widget() {
    let mut driver =
        with_room(r#"{ "towers": ["gun"], "powers": [], "waves": [{ "groups": [{ "enemy": "tank" }] }] }"#);
    driver.click("Edit difficulties and challenges");
    driver.click("+ Challenge");
    let prebuilt = Clicking(&["Its own towers at the start", "Add a prebuilt tower"]);
    let ways = vec![
        ("id", Typing("Id", "mine"), json!("mine")),
        ("name", Typing("Name", "Mine"), json!("Mine")),
        ("stars", Typing("Stars", "2"), json!(2)),
        ("description", Typing("About", "Hard"), json!("Hard")),
        ("note", Typing("Note", "Hm"), json!("Hm")),
        ("health", Typing("Health", "1.5"), json!(1.5)),
        ("earnings", Typing("Earnings", "0"), json!(0)),
        ("gold", Typing("Gold", "500"), json!(500)),
        ("lives", Typing("Lives", "3"), json!(3)),
        ("selling", Clicking(&["Structures can be sold"]), json!(false)),
        ("towers", Clicking(&["Its own towers", "Cannon"]), json!(["gun", "cannon"])),
        ("kinds", Clicking(&["Its own limit on kinds"]), json!(false)),
        ("hero", Clicking(&["Its own hero", "Huntress"]), json!("huntress")),
        ("powers", Clicking(&["Its own powers", "Ward"]), json!(["ward"])),
        ("runes", Clicking(&["Its own runes", "Add a rune of fire"]), json!(["fire"])),
        ("prebuilt", prebuilt, json!([{ "build": "gun", "at": [0, 0] }])),
    ];
    prove(&mut driver, "/challenges/0", "/properties/challenges", ways);
}
