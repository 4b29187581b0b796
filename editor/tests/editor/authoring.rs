use egui::accesskit::Toggled;
use egui::{Key, Modifiers, vec2};
use ninefold_editor::Request;
use serde_json::json;

use crate::TWO_WAVES;
use crate::driver::Driver;

fn is_on(driver: &Driver, chip: &str) -> bool {
    driver.widget(chip).toggled() == Some(Toggled::True)
}

#[test]
fn chips_write_the_canonical_spec_and_typing_sets_the_chips() {
    let mut driver = Driver::new(TWO_WAVES);
    for label in ["Frost", "Electric", "Fire", "Speedy", "Fire"] {
        driver.click(label);
    }
    assert_eq!(driver.saved_group()["enemy"], "speedy.electric.frost");

    driver.fill("Spec", "tank. Poison");
    assert!(is_on(&driver, "Poison") && !is_on(&driver, "Frost"));
}

#[test]
fn an_inborn_immunity_shows_and_cannot_be_switched_off() {
    let mut driver = Driver::new(&TWO_WAVES.replace("normie", "frost_elemental"));
    driver.click("Frost");
    assert!(is_on(&driver, "Frost"));
    assert!(!driver.editor().is_dirty());
}

#[test]
fn a_levels_own_damage_type_gets_a_chip() {
    let content = r#"{ "content": { "damage_types": [{ "id": "acid", "color": [120, 255, 60] }] },"#;
    let mut driver = Driver::new(&TWO_WAVES.replacen('{', content, 1));
    driver.click("Acid");
    assert_eq!(driver.saved_group()["enemy"], "normie.acid");
}

#[test]
fn a_mistyped_spec_leaves_the_last_good_level_on_the_board_and_offers_its_fix() {
    let mut driver = Driver::new(TWO_WAVES);
    driver.fill("Spec", "speedy.frst");
    assert!(driver.editor().live_board().unwrap().stale);
    driver.press(Modifiers::NONE, Key::F5);
    assert!(driver.harness.state().requests.is_empty());

    driver.click("Use frost");
    assert!(!driver.editor().live_board().unwrap().stale);
    assert_eq!(driver.saved_group()["enemy"], "speedy.frost");
}

#[test]
fn a_number_typed_and_clicked_away_from_stays_in_its_own_group() {
    let mut driver = Driver::new(TWO_WAVES);
    driver.fill("Count", "12");
    driver.click("2  Two");
    driver.click("2 × tank");
    driver.fill("Health", "1,5");
    driver.click("Level settings");
    let saved = driver.saved();
    assert_eq!(saved["waves"][0]["groups"], json!([{ "enemy": "normie", "count": 12 }]));
    assert_eq!(saved["waves"][1]["groups"], json!([{ "enemy": "tank", "count": 2, "health": 1.5 }]));
}

#[test]
fn tabbing_through_every_field_changes_nothing() {
    let level = r#"{ "seed": 18446744073709551615, "waves": [{ "groups": [{ "enemy": "normie", "count": "7", "interval": 0.000001, "health": 0.001, "shield": 2.5, "start": 1.23456789 }] }] }"#;
    let mut driver = Driver::new(level);
    for start in ["Spec", "Level settings"] {
        driver.click(start);
        (0..60).for_each(|_| driver.press(Modifiers::NONE, Key::Tab));
        assert!(!driver.editor().is_dirty(), "{}", driver.saved_text());
    }
}

#[test]
fn a_typed_word_is_one_undo_step_and_redo_brings_it_back() {
    let mut driver = Driver::new(TWO_WAVES);
    driver.fill("Spec", "swarm");
    driver.fill("Count", "250");
    driver.press(Modifiers::COMMAND, Key::Z);
    driver.click("Level settings");
    assert_eq!(driver.saved_group(), json!({ "enemy": "swarm", "count": 5 }));
    driver.click("Undo");
    assert_eq!(driver.saved_group(), json!({ "enemy": "normie", "count": 5 }));
    driver.click("Redo");
    driver.press(Modifiers::COMMAND | Modifiers::SHIFT, Key::Z);
    assert_eq!(driver.saved_group(), json!({ "enemy": "swarm", "count": 250 }));
}

#[test]
fn waves_and_groups_are_added_copied_moved_and_deleted_and_all_of_it_undone() {
    let mut driver = Driver::new(TWO_WAVES);
    let original = driver.saved_text();
    for label in ["Add a group to this wave", "Flyer", "Move earlier", "Duplicate", "Add a wave", "3  Two", "Delete"] {
        driver.click(label);
    }
    driver.click("Add a group that repeats over waves");
    let (flyers, normies) = (json!({ "enemy": "flyer", "count": 8 }), json!({ "enemy": "normie", "count": 5 }));
    let saved = driver.saved();
    assert_eq!(
        saved["waves"],
        json!([{ "name": "One", "groups": [flyers, flyers, normies] }, { "groups": [{ "enemy": "normie", "count": 8 }] }])
    );
    assert_eq!(saved["recurring"], json!([{ "enemy": "speedy", "count": 3, "from": 2 }]));

    (0..7).for_each(|_| driver.press(Modifiers::COMMAND, Key::Z));
    assert_eq!(driver.saved_text(), original);
}

#[test]
fn a_level_whose_last_wave_was_deleted_says_how_to_go_on() {
    let mut driver = Driver::new(TWO_WAVES);
    driver.click("1  One");
    driver.click("Delete");
    driver.click("Delete");
    assert!(driver.shows("A level needs a wave"));
    driver.click("Add a wave");
    assert_eq!(driver.saved()["waves"].as_array().unwrap().len(), 1);
}

#[test]
fn dragging_a_bar_moves_its_start_and_dragging_its_end_its_interval_each_in_one_step() {
    let mut driver = Driver::new(TWO_WAVES);
    let ruler = driver.widget("Ruler").raw_bounds().unwrap();
    // The track is 15 seconds long, and the bar covers the first 4.
    let second = (ruler.width() as f32 - 16.0) / 15.0;
    let at = |seconds: f32| egui::pos2(ruler.x0 as f32 + 8.0 + seconds * second, driver.centre("5 × normie").y);
    let (end, middle) = (at(4.0) + vec2(8.0, 0.0), at(1.0));
    driver.drag(&[end, end + vec2(second, 0.0), end + vec2(4.0 * second, 0.0)]);
    driver.drag(&[middle, middle + vec2(second, 0.0), middle + vec2(3.0 * second, 0.0)]);
    let group = driver.saved_group();
    assert_eq!(group["interval"], 2);
    assert_eq!(group["start"], 3, "the track keeps its scale while the wave fits");

    driver.click("Undo");
    driver.click("Undo");
    assert_eq!(driver.saved_group(), json!({ "enemy": "normie", "count": 5 }));
}

#[test]
fn the_live_board_shows_the_selected_wave_at_the_playhead_and_follows_an_edit() {
    let mut driver = Driver::new(TWO_WAVES);
    let on_board = |driver: &mut Driver, seconds| {
        driver.editor().seek(seconds);
        driver.settle();
        driver.editor().live_board().unwrap().world.enemy_count()
    };
    assert_eq!([on_board(&mut driver, 3.5), on_board(&mut driver, 1.5)], [4, 2]);
    driver.fill("Interval", "0.1");
    assert_eq!(on_board(&mut driver, 1.5), 5);
    driver.press(Modifiers::NONE, Key::PageDown);
    assert_eq!(on_board(&mut driver, 9.0), 2);
}

#[test]
fn one_key_playtests_the_level_as_it_is_now_unsaved() {
    let mut driver = Driver::new(TWO_WAVES);
    driver.fill("Count", "9");
    driver.press(Modifiers::NONE, Key::F5);
    let [Request::Playtest(level)] = &driver.harness.state().requests[..] else { panic!("no playtest") };
    assert_eq!(level.level().waves[0].groups[0].count, 9);
}

#[test]
fn a_problem_leads_to_its_place_and_an_unknown_key_can_be_removed() {
    let mut driver = Driver::new(&TWO_WAVES.replace(r#""count": 2"#, r#""cuont": 2"#));
    assert!(driver.shows("Did you mean “count”?"));
    driver.click("Wave 2, group 1");
    assert_eq!(driver.widget("Spec").value().as_deref(), Some("tank"));
    driver.click(&format!("{} Remove “cuont”", ninefold_ui::icon::WRENCH));
    assert_eq!(driver.saved()["waves"][1]["groups"], json!([{ "enemy": "tank" }]));
}

#[test]
fn a_document_of_any_shape_opens_and_takes_edits() {
    for level in [
        "{}",
        r#"{ "waves": 3, "recurring": {}, "map": 1, "towers": "gun" }"#,
        r#"{ "waves": [1, null, { "groups": 5 }], "recurring": [[], { "enemy": [], "every": -1e999, "count": 1e300 }] }"#,
        r#"{ "waves": [{ "groups": [7, { "enemy": "normie", "count": -4, "interval": "x", "start": 1e308, "boss": 3 }] }] }"#,
        r#"{ "waves": [{ "groups": [{ "enemy": "normie", "count": 1000000, "interval": 86400, "start": 86400 }] }] }"#,
        r#"{ "waves": [{ "groups": [{ "enemy": "normie", "count": 1000000, "interval": 0 }] }] }"#,
    ] {
        let mut driver = Driver::new(level);
        driver.click("Timeline");
        for key in [Key::G, Key::T, Key::D] {
            driver.press(Modifiers::COMMAND, key);
        }
        driver.click("Level settings");
        assert!(driver.saved_text().contains(r#"{ "enemy": "normie", "count": 8 }"#), "{level}");
    }
}

#[test]
fn a_typed_number_is_read_whole_or_reported_and_never_cut_short() {
    for (label, key, typed, saved, is_error) in [
        ("Count", "count", "1,000", json!(1000), false),
        ("Count", "count", "1 000", json!(1000), false),
        ("Interval", "interval", "0,125 s", json!(0.125), false),
        ("Health", "health", "x2.5", json!(2.5), false),
        ("Health", "health", "1,500", json!("1,500"), true),
        ("Count", "count", "12 or so", json!("12 or so"), true),
        ("Count", "count", "2.5", json!(2.5), true),
        ("Count", "count", "2000000", json!(2_000_000), true),
    ] {
        let mut driver = Driver::new(TWO_WAVES);
        driver.fill(label, typed);
        driver.press(Modifiers::NONE, Key::Enter);
        assert_eq!(driver.saved_group()[key], saved, "{typed}");
        assert_eq!(driver.editor().live_board().unwrap().stale, is_error, "{typed}");
    }
}

#[test]
fn escape_takes_a_typed_number_back() {
    let mut driver = Driver::new(TWO_WAVES);
    for label in ["Count", "Speed"] {
        driver.fill(label, "77");
        driver.press(Modifiers::NONE, Key::Escape);
    }
    assert_eq!(driver.saved_group(), json!({ "enemy": "normie", "count": 5 }));
}

#[test]
fn a_number_can_be_dragged_and_stops_at_its_limit() {
    let mut driver = Driver::new(TWO_WAVES);
    let from = driver.centre("Count");
    driver.drag(&[from, from + vec2(20.0, 0.0), from + vec2(100.0, 0.0)]);
    assert!(driver.saved_group()["count"].as_u64().unwrap() > 10);
    driver.drag(&[from, from - vec2(20.0, 0.0), from - vec2(600.0, 0.0)]);
    assert_eq!(driver.saved_group()["count"], 0);
}

#[test]
fn pasted_lines_become_one() {
    let mut driver = Driver::new(TWO_WAVES);
    driver.click("Name");
    driver.harness.input_mut().events.push(egui::Event::Paste("Old\r\nIron\n".into()));
    driver.settle();
    assert_eq!(driver.saved_group()["name"], "Old Iron");
}

#[test]
fn the_timeline_scrolls_to_a_new_group() {
    let mut driver = Driver::new(&TWO_WAVES.replace("normie", "tank"));
    (0..12).for_each(|_| driver.press(Modifiers::COMMAND, Key::G));
    driver.click("Healer");
    driver.harness.run_steps(30);
    assert!(driver.shows("8 × healer") && !driver.shows("5 × tank"));
}
