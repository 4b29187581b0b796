//! Editing a level's difficulties and challenges, and playing it as one of them.

use ninefold_editor::Request;
use serde_json::{Value, json};

use crate::TWO_WAVES;
use crate::driver::Driver;

const TRIAL: &str = r#"{
  "gold": 300, "kinds": 2, "hero": true, "runes": ["fire"],
  "challenges": [{ "id": "rush", "name": "The rush", "lives": 3 }, { "id": "calm" }],
  "waves": [{ "groups": [
    { "enemy": "normie" }, { "enemy": "wolf", "only": ["rush"] }, { "enemy": "tank", "only": ["rush", "hard"] }
  ] }],
  "expect": [{ "outcome": "won", "challenge": "rush" }, { "outcome": "won" }]
}"#;

fn editing(variant: &str) -> Driver {
    let mut driver = Driver::new(TRIAL);
    driver.click("Edit difficulties and challenges");
    driver.click(variant);
    driver
}

#[test]
fn a_difficulty_writes_only_what_differs_and_leaves_nothing_behind() {
    let mut driver = editing("Hard");
    driver.fill("Gold", "250");
    driver.click("Structures can be sold");
    assert_eq!(driver.at("/difficulties"), json!({ "hard": { "gold": 250, "selling": false } }));
    assert_eq!(driver.board().level().gold.coins(), 250);
    driver.click("Structures can be sold");
    driver.fill("Gold", "300");
    assert_eq!(driver.at("/difficulties"), Value::Null);
}

#[test]
fn a_variant_can_take_away_what_the_level_gives() {
    let mut driver = editing("Calm");
    for label in ["Its own hero", "No hero", "Its own runes", "Remove a rune of fire", "Its own limit on kinds"] {
        driver.click(label);
    }
    driver.fill("Limit", "none");
    assert_eq!(driver.at("/challenges/1"), json!({ "id": "calm", "hero": false, "runes": [], "kinds": false }));
    assert_eq!((driver.board().level().hero, driver.board().level().kinds), (None, None));
    driver.click("Its own hero");
    assert!(driver.board().level().hero.is_some());
}

#[test]
fn a_new_id_reaches_groups_and_claims_and_passes_through_one_that_is_taken() {
    let mut driver = editing("The rush");
    driver.fill("Id", "hard");
    assert!(driver.shows("has that id"));
    driver.type_text("er");
    assert_eq!(driver.each("/waves/0/groups", "only"), json!([null, ["harder"], ["harder", "hard"]]));
    assert_eq!(driver.each("/expect", "challenge"), json!(["harder", null]));
    assert_eq!(driver.board().level().variant().terms.lives, 3);
}

#[test]
fn a_removed_challenge_takes_its_own_groups_and_claims_along_in_one_step() {
    let mut driver = editing("The rush");
    let before = driver.at("");
    driver.click("Remove this challenge");
    assert_eq!(driver.at("/waves/0/groups"), json!([{ "enemy": "normie" }, { "enemy": "tank", "only": ["hard"] }]));
    assert_eq!(
        [driver.at("/expect"), driver.at("/challenges")],
        [json!([{ "outcome": "won" }]), json!([{ "id": "calm" }])]
    );
    driver.undo();
    assert_eq!(driver.at(""), before);
}

#[test]
fn a_playtest_and_a_pinned_claim_are_of_the_variant_that_is_chosen() {
    let mut driver = Driver::on_balance_tab(TRIAL);
    driver.click("Level settings");
    driver.pick("Play as", "Calm");
    driver.finish_playing();
    driver.click("Claims");
    driver.click("Pin mixed");
    assert_eq!(driver.each("/expect", "challenge"), json!(["rush", null, "calm"]), "{}", driver.at("/expect"));
    driver.pick("Play as", "The rush");
    driver.click("Playtest from this wave");
    assert!(matches!(driver.harness.state().requests.last(), Some(Request::Playtest(world)) if world.lives() == 3));
}

#[test]
fn a_claim_is_given_its_difficulty_from_a_menu() {
    let mut driver = Driver::new(TWO_WAVES);
    driver.click("Level settings");
    driver.click("Add a claim");
    driver.pick("Played", "Hard");
    assert_eq!(driver.at("/expect"), json!([{ "outcome": "won", "difficulty": "hard" }]));
}
