use egui::{Key, Modifiers};
use serde_json::json;

use crate::TWO_WAVES;
use crate::driver::Driver;

fn with(keys: &str) -> String {
    TWO_WAVES.replacen('{', &format!("{{ {keys},"), 1)
}

#[test]
fn a_click_on_a_problem_gives_its_field_the_focus_and_mending_it_clears_the_list() {
    for (level, place, field, mended) in [
        (TWO_WAVES.replace(r#""count": 2"#, r#""count": -2"#), "Wave 2, group 1", "Count", "3"),
        (TWO_WAVES.replace("tank", "tnak"), "Wave 2, group 1", "Spec", "tank"),
        (TWO_WAVES.replace(r#""name": "Two""#, r#""rest": "long""#), "Wave 2", "Rest", "3"),
        (with(r#""lives": 0"#), "Level", "Lives", "3"),
        (with(r#""recurring": [{ "enemy": "wolf", "every": 0 }]"#), "Recurring group 1", "Every", "3"),
        (with(r#""prompts": [{ "text": "Hi", "wave": 0 }]"#), "Prompt 1", "Wave", "1"),
        (
            with(r#""map": { "width": 999, "height": 3, "paths": [{ "points": [[0, 0], [2, 0]] }] }"#),
            "Map",
            "Width",
            "3",
        ),
        (
            with(r#""content": { "enemies": [{ "id": "ogre", "health": -1, "speed": 1 }] }"#),
            "Enemy ogre",
            "Health of ogre",
            "3",
        ),
    ] {
        let mut driver = Driver::new(&level);
        driver.click(&format!("{} {place}", ninefold_ui::icon::WARNING));
        assert!(driver.widget(field).is_focused(), "{field}");
        driver.press(Modifiers::COMMAND, Key::A);
        driver.type_text(mended);
        driver.click("Problems");
        assert!(driver.shows("No problems"), "{field}");
    }
}

#[test]
fn a_growth_rule_that_yields_hundreds_in_wave_2_is_flagged_until_it_is_said_to_be_meant() {
    let mut driver = Driver::new(TWO_WAVES);
    driver.click("Add a group that repeats over waves");
    driver.fill("Grow", "300");
    driver.click("Problems (1)");
    driver.click("A spike: 305 enemies, after 8");
    assert_eq!(driver.widget("Name").value().as_deref(), Some("Two"));
    driver.click("It is meant");
    assert_eq!(driver.at("/waves/1/accept"), json!(["spike"]));
    assert!(driver.shows("No problems"));
}

#[test]
fn a_spike_is_accepted_in_any_letter_case() {
    let level = TWO_WAVES.replace(r#""count": 2"#, r#""count": 200"#);
    assert!(Driver::new(&level).shows("Problems (1)"));
    assert!(!Driver::new(&level.replace(r#""name": "Two""#, r#""accept": ["Spike"]"#)).shows("Problems ("));
}

#[test]
fn a_level_with_errors_is_saved_and_opens_again_on_its_problems() {
    let mut driver = Driver::new(TWO_WAVES);
    driver.fill("Spec", "dragon");
    let driver = Driver::new(&driver.saved_text());
    assert!(driver.shows("Problems (1)") && driver.shows("dragon"));
}

#[test]
fn a_file_of_another_kind_is_explained_without_a_command_to_run() {
    for (text, advice) in [
        (r#"{ "steps": [] }"#, "choose the plan in the menu under the board"),
        (r#"{ "enemies": [] }"#, "Tables go in a level's “content”"),
        ("wave,enemy\n1,tank\n", "Import waves, under Share"),
    ] {
        let driver = Driver::new(text);
        assert!(driver.shows(advice) && !driver.shows("ninefold "), "{text}");
    }
    let mut driver = Driver::new(TWO_WAVES);
    let game = driver.folder.path().join("game.json");
    std::fs::write(&game, b"\x1f\x8b\x08").unwrap();
    driver.editor().use_plan(&game);
    driver.settle();
    assert!(driver.shows("opened under Saved games") && !driver.shows("ninefold "));
}
