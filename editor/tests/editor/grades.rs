//! Weaknesses and resistances, wherever the editor shows or changes a spec.

use egui::{Key, Modifiers, vec2};
use egui_kittest::kittest::Queryable;
use serde_json::{Value, json};

use crate::driver::Driver;

const LEVEL: &str = r#"{ "waves": [
  { "name": "One", "groups": [{ "enemy": "normie.fire.frost:300", "count": 4 }, { "enemy": "frost_elemental" }] },
  { "name": "Two", "groups": [{ "enemy": "normie.frost.poison:25" }] }
] }"#;

fn open(spec: &str) -> Driver {
    Driver::new(&json!({ "waves": [{ "groups": [{ "enemy": spec }] }] }).to_string())
}

fn spec(driver: &Driver) -> Value {
    driver.at("/waves/0/groups/0/enemy")
}

#[test]
fn a_click_on_a_chip_toggles_the_chosen_grade_and_keeps_the_other_parts() {
    let mut driver = open("normie.frost:250");
    for (clicks, expected) in [
        (&["Fire"][..], "normie.fire.frost:250"),
        (&["Weak", "Energy"], "normie.fire.energy:200.frost:250"),
        (&["Resistant", "Fire"], "normie.fire:50.energy:200.frost:250"),
        (&["Fire", "Tank"], "tank.energy:200.frost:250"),
        (&["Immune", "Frost"], "tank.energy:200.frost"),
        (&["Frost"], "tank.energy:200"),
    ] {
        clicks.iter().for_each(|label| driver.click(label));
        assert_eq!(spec(&driver), expected);
    }
}

#[test]
fn a_percentage_is_typed_or_dragged_up_to_the_limit_and_undone_in_one_step() {
    let mut driver = open("normie");
    for (typed, expected) in
        [("275%", "normie.frost:275"), ("0", "normie.frost"), ("5000", "normie.frost:1000"), ("100", "normie")]
    {
        driver.fill("Percentage of frost", typed);
        assert_eq!(spec(&driver), expected);
    }
    let mut driver = open("normie");
    let at = driver.centre("Percentage of fire");
    driver.drag(&[at, at - vec2(10.0, 0.0), at - vec2(30.0, 0.0)]);
    assert_eq!(spec(&driver), "normie.fire:70");
    driver.undo();
    assert!(!driver.editor().is_dirty());
}

#[test]
fn the_keyboard_alone_gives_a_grade_and_escape_takes_typing_back() {
    let mut driver = open("normie");
    driver.widget("Resistant").focus();
    driver.settle();
    [Key::Enter, Key::Tab, Key::Space].into_iter().for_each(|key| driver.press(Modifiers::NONE, key));
    assert_eq!(spec(&driver), "normie.ballistic:50");
    driver.press(Modifiers::NONE, Key::Tab);
    driver.type_text("35");
    assert_eq!(spec(&driver), "normie.ballistic:35");
    driver.press(Modifiers::NONE, Key::Escape);
    assert_eq!(spec(&driver), "normie.ballistic:50");
}

#[test]
fn a_grade_replaces_the_enemys_own_and_is_not_written_where_it_would_repeat_it() {
    let mut driver = open("frost_elemental");
    driver.click("Frost");
    assert!(!driver.editor().is_dirty());
    ["Weak", "Frost"].into_iter().for_each(|label| driver.click(label));
    assert_eq!(spec(&driver), "frost_elemental.frost:200");
    driver.hover(driver.centre("Percentage of frost"));
    driver.wait();
    assert!(driver.shows("in place of its enemy's own 0%") && driver.shows("Takes ×2 from frost"));
    driver.fill("Percentage of fire", "100");
    assert_eq!(spec(&driver), "frost_elemental.fire:100.frost:200");
    driver.fill("Percentage of fire", "150");
    assert_eq!(spec(&driver), "frost_elemental.frost:200");
}

#[test]
fn tab_completes_a_percentage_and_a_type_that_is_not_yet_graded() {
    for (typed, completed) in [("tank.frost:", "tank.frost:200"), ("tank.fire:50.f:300", "tank.fire:50.frost:300")] {
        let mut driver = open("normie");
        driver.fill("Spec", typed);
        driver.press(Modifiers::NONE, Key::Tab);
        assert_eq!(spec(&driver), completed);
    }
}

#[test]
fn a_faulty_grade_has_a_fix_that_keeps_what_was_meant() {
    for (faulty, fix, mended) in [
        ("tank.frost 200%.fire", "Use frost:200", "tank.frost:200.fire"),
        ("ogre.frost:200", "Tank", "tank.frost:200"),
        ("tank.frosst:200", "Use frost", "tank.frost:200"),
        ("tank.frost:1.5.fire", "Use 150", "tank.frost:150.fire"),
        ("tank.frost:x3", "Use 300", "tank.frost:300"),
        ("tank.frost:5000", "Use 1000", "tank.frost:1000"),
        ("tank.frost:half", "Use 50", "tank.frost:50"),
        ("tank.frost.frost:200.fire", "Remove this part", "tank.frost.fire"),
    ] {
        let mut driver = open(faulty);
        driver.click(fix);
        assert_eq!(spec(&driver), mended);
    }
}

#[test]
fn a_bulk_edit_gives_or_removes_one_grade_and_leaves_the_rest() {
    let mut driver = Driver::new(LEVEL);
    let specs = |driver: &Driver| driver.each("/waves/0/groups", "enemy");
    ["1  One", "Weak", "Make them take 200% from fire"].into_iter().for_each(|label| driver.click(label));
    assert_eq!(specs(&driver), json!(["normie.fire:200.frost:300", "frost_elemental.fire:200"]));
    driver.fill("Percentage taken", "75");
    driver.click("Make them take 75% from impact");
    ["Clear", "Remove the grade for fire"].into_iter().for_each(|label| driver.click(label));
    assert_eq!(specs(&driver), json!(["normie.impact:75.frost:300", "frost_elemental.impact:75"]));
}

#[test]
fn the_search_tells_a_weakness_from_an_immunity_and_a_resistance() {
    let mut driver = Driver::new(LEVEL);
    for (words, found) in [
        ("weak to frost", [true, false]),
        ("weak fire", [true, false]),
        ("weak fire normie", [false, false]),
        ("resists", [false, true]),
        ("normie immune to frost", [false, true]),
        ("frost:300", [true, false]),
    ] {
        driver.fill("Search", words);
        assert_eq!(["1  One", "2  Two"].map(|row| driver.shows(row)), found, "{words}");
    }
}

#[test]
fn the_charts_follow_grades_and_count_who_is_weak() {
    let mut driver = Driver::new(LEVEL);
    ["Charts", "Against poison"].into_iter().for_each(|label| driver.click(label));
    assert!(driver.shows("Wave 2: 120 effective"));
    driver.hover(driver.centre("Wave 1: "));
    driver.wait();
    assert!(driver.shows("Frost: 40, and 1 immune; 4 weak to it"));
}

#[test]
fn generated_waves_are_written_with_their_grades() {
    let mut driver = open("normie");
    driver.press(Modifiers::COMMAND, Key::R);
    driver.fill("Last wave", "30");
    driver.press(Modifiers::NONE, Key::Enter);
    driver.click("Generate");
    let level = driver.board().level().catalog().clone();
    let waves = driver.at("/waves");
    let graded = waves.as_array().unwrap().iter().filter(|wave| wave["hint"].to_string().contains("weak to"));
    let has_grade = |group: &Value| {
        !ninefold_content::Spec::parse(group["enemy"].as_str().unwrap(), &level).unwrap().grades.is_empty()
    };
    let kept: Vec<_> = graded.map(|wave| wave["groups"].as_array().unwrap().iter().any(has_grade)).collect();
    assert!(!kept.is_empty() && !kept.contains(&false), "{kept:?}");
}

#[test]
fn choosing_an_enemy_for_a_foreign_name_keeps_the_names_grades() {
    let mut driver = open("normie");
    driver.paste("wave,enemy,count\n1,ogre.fire.frost:200,3");
    driver.click("Choose an enemy for ogre");
    driver.harness.get_all_by_label("Tank").last().unwrap().click();
    driver.settle();
    assert_eq!(driver.widget("Spec for ogre").value().as_deref(), Some("tank.fire.frost:200"));
}
