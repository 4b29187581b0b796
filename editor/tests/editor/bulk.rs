//! Changing many groups at once, and the search that narrows which.

use egui::{Key, Modifiers};
use serde_json::json;

use crate::driver::Driver;

const LEVEL: &str = r#"{ "waves": [
  { "name": "One", "groups": [{ "enemy": "normie.fire", "count": 5, "start": 2 }, { "enemy": "tank", "health": 1.5 }] },
  { "name": "Two", "groups": [{ "enemy": "frost_elemental", "count": 2, "rank": "elite" }] },
  { "name": "Three", "groups": [{ "enemy": "tank.fire", "count": 3, "interval": 0.5 }] }
] }"#;

fn listed(driver: &Driver) -> Vec<usize> {
    (1..).zip(["1  One", "2  Two", "3  Three"]).filter(|(_, row)| driver.shows(row)).map(|(wave, _)| wave).collect()
}

#[test]
fn count_health_and_timing_are_scaled_for_the_chosen_groups_each_in_one_step() {
    let mut driver = Driver::new(LEVEL);
    driver.press(Modifiers::COMMAND, Key::A);
    driver.fill("Factor", "2");
    ["Multiply count", "Divide health", "Multiply timing"].into_iter().for_each(|button| driver.click(button));
    let scaled = json!([
        { "enemy": "normie.fire", "count": 10, "start": 4, "health": 0.5, "interval": 2 },
        { "enemy": "tank", "count": 2, "health": 0.75, "interval": 2 },
    ]);
    assert_eq!(driver.at("/waves/0/groups"), scaled);
    (0..3).for_each(|_| driver.undo());
    assert!(!driver.editor().is_dirty());
}

#[test]
fn dividing_never_empties_a_group_and_what_is_no_number_is_left_alone() {
    let mut driver = Driver::new(&LEVEL.replace(r#""health": 1.5"#, r#""count": "many""#));
    driver.click("1  One");
    driver.fill("Factor", "100");
    driver.click("Divide count");
    assert_eq!(driver.each("/waves/0/groups", "count"), json!([null, "many"]));
}

#[test]
fn an_immunity_is_added_to_all_of_the_chosen_waves_that_lack_it() {
    let mut driver = Driver::new(LEVEL);
    driver.click("1  One");
    driver.click_holding(Modifiers::COMMAND, "2  Two");
    driver.click("Make immune to frost");
    let specs = [0, 1, 2].map(|wave| driver.each(&format!("/waves/{wave}/groups"), "enemy"));
    assert_eq!(json!(specs), json!([["normie.fire.frost", "tank.frost"], ["frost_elemental"], ["tank.fire"]]));
}

#[test]
fn the_search_finds_waves_by_enemy_type_rank_and_name() {
    let mut driver = Driver::new(LEVEL);
    for (words, waves) in
        [("TANK", &[1, 3][..]), ("fire tank", &[3]), ("tank.fire", &[3]), ("elite", &[2]), ("two", &[2]), ("zzz", &[])]
    {
        driver.fill("Search", words);
        assert_eq!(listed(&driver), waves, "{words}");
    }
    driver.press(Modifiers::NONE, Key::Escape);
    assert_eq!(listed(&driver), [1, 2, 3]);
}

#[test]
fn a_bulk_edit_under_a_search_changes_only_what_is_found_and_the_list_follows() {
    let mut driver = Driver::new(LEVEL);
    driver.press(Modifiers::COMMAND, Key::F);
    driver.type_text("tank");
    driver.click("Select the 2 found");
    driver.click("Make immune to poison");
    assert_eq!(driver.each("/waves/0/groups", "enemy"), json!(["normie.fire", "tank.poison"]));
    driver.fill("Search", "poison");
    assert_eq!(listed(&driver), [1, 3]);
    driver.undo();
    assert!(listed(&driver).is_empty());
}

#[test]
fn a_range_under_a_search_leaves_out_the_waves_that_are_hidden() {
    let mut driver = Driver::new(LEVEL);
    driver.fill("Search", "tank");
    driver.click("1  One");
    driver.click_holding(Modifiers::SHIFT, "3  Three");
    driver.click("Delete");
    assert_eq!(driver.each("/waves", "name"), json!(["Two"]));
}

#[test]
fn scaling_keeps_a_pack_within_its_size() {
    let groups = r#"[{ "enemy": "normie", "count": 5, "rank": "pack" }, { "enemy": "normie", "count": 8 }]"#;
    let mut driver = Driver::new(&format!(r#"{{ "waves": [{{ "name": "One", "groups": {groups} }}] }}"#));
    driver.click("1  One");
    driver.click("Multiply count");
    assert_eq!(driver.each("/waves/0/groups", "count"), json!([5, 10]));
}

#[test]
fn enter_in_the_search_goes_to_the_first_wave_found() {
    let mut driver = Driver::new(LEVEL);
    driver.fill("Search", "elite");
    driver.press(Modifiers::NONE, Key::Enter);
    assert_eq!(driver.widget("Name").value().as_deref(), Some("Two"));
}

#[test]
fn a_new_group_or_wave_is_as_tough_as_the_selected_wave() {
    let mut driver = Driver::new(r#"{ "waves": [{ "groups": [{ "enemy": "tank", "health": 6.5 }] }] }"#);
    driver.press(Modifiers::COMMAND, Key::G);
    driver.press(Modifiers::COMMAND, Key::T);
    assert_eq!([driver.at("/waves/0/groups/1/health"), driver.at("/waves/1/groups/0/health")], [6.5, 6.5]);
}
