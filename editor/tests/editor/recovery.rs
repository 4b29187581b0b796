//! What the editor keeps in the player's folder: copies of unsaved work, and the recent files.

use std::fs;

use egui::{Key, Modifiers};
use egui_kittest::kittest::Queryable;
use ninefold_storage::recovery::has_unsaved_work;
use serde_json::json;

use crate::TWO_WAVES;
use crate::driver::Driver;

const OFFER: &str = "stopped with unsaved work";

fn edited() -> Driver {
    let mut driver = Driver::new(&format!("// Mine.\n{TWO_WAVES}"));
    driver.click("Fire");
    driver.wait();
    driver
}

#[test]
fn work_is_offered_back_after_every_crash_until_it_is_saved_to_its_own_file() {
    let driver = edited();
    let text = driver.document().to_text();
    let mut driver = driver.restart().restart();
    driver.click("Recover it");
    let mut driver = driver.restart();
    driver.click("Recover it");
    assert!(driver.editor().is_dirty() && !driver.shows(OFFER));
    assert_eq!(driver.saved_text(), text);
    assert_eq!(fs::read_dir(driver.folder.path().join("recovery")).unwrap().count(), 0);
}

#[test]
fn the_copy_of_an_editor_that_is_running_is_not_offered() {
    let driver = edited();
    let home = driver.home();
    assert!(!has_unsaved_work(&home));
    drop(driver.harness);
    assert!(has_unsaved_work(&home));
}

#[test]
fn nothing_is_offered_that_was_undone_discarded_or_thrown_away() {
    let (mut undone, mut discarded, mut thrown) = (edited(), edited(), edited().restart());
    undone.undo();
    discarded.click("New level");
    discarded.click("Discard");
    thrown.click("Throw it away");
    assert!([undone, discarded, thrown].into_iter().all(|driver| !driver.restart().shows(OFFER)));
}

#[test]
fn a_playtest_does_not_start_before_the_copy_is_made() {
    let mut driver = Driver::new(TWO_WAVES);
    driver.click("Fire");
    driver.press(Modifiers::NONE, Key::F5);
    assert!(driver.restart().shows(OFFER));
}

#[test]
fn recovering_asks_about_the_work_at_hand_and_about_a_file_that_has_changed_since() {
    let mut driver = edited().restart();
    fs::write(driver.path(), TWO_WAVES.replace("tank", "wolf")).unwrap();
    driver.click("Frost");
    driver.click("Recover it");
    driver.click("Discard");
    driver.wait();
    assert!(driver.shows("has changed on disk, and so has your version"));
    assert!(driver.saved_text().contains("wolf") && driver.shows("Replace the file?"));
}

#[test]
fn text_that_does_not_parse_is_recovered_as_text() {
    let mut driver = Driver::new("{ broken");
    driver.harness.get_by_role(egui::accesskit::Role::MultilineTextInput).focus();
    driver.settle();
    driver.press(Modifiers::COMMAND, Key::End);
    driver.type_text(" still");
    driver.wait();
    let mut driver = driver.restart();
    driver.click("Recover it");
    assert_eq!(driver.saved_text(), "{ broken still");
}

#[test]
fn a_copy_that_cannot_be_written_is_said_once_and_tried_again() {
    let mut driver = Driver::new(TWO_WAVES);
    fs::write(driver.folder.path().join("recovery"), "in the way").unwrap();
    for (chip, is_said) in [("Fire", true), ("Frost", false)] {
        driver.click(chip);
        driver.wait();
        assert_eq!(driver.shows("Autosave cannot write"), is_said);
        if is_said {
            driver.click("Dismiss");
        }
    }
    fs::remove_file(driver.folder.path().join("recovery")).unwrap();
    driver.wait();
    assert!(driver.shows("Autosave works again") && driver.restart().shows(OFFER));
}

#[test]
fn work_that_was_discarded_or_thrown_away_can_be_brought_back() {
    let (mut discarded, mut thrown) = (edited(), edited().restart());
    let text = discarded.document().to_text();
    discarded.click("New level");
    discarded.click("Discard");
    thrown.click("Throw it away");
    for mut driver in [discarded, thrown] {
        driver.click("Bring it back");
        assert_eq!(fs::read_to_string(driver.home().levels().join("level_2.json")).unwrap(), text);
        assert!(driver.shows("level_2.json") && !fs::read_to_string(driver.path()).unwrap().contains("fire"));
    }
}

#[test]
fn a_copy_of_format_1_is_read_and_a_newer_or_damaged_one_is_left_alone() {
    const COPY: &str = r#"{"format":1,"name":"Old Iron","path":null,
        "stamp":{"bytes":12,"modified":{"secs_since_epoch":1700000000,"nanos_since_epoch":5}},
        "text":"{ \"waves\": [{ \"groups\": [{ \"enemy\": \"wolf\", \"count\": 9 }] }] }"}"#;
    let driver = Driver::new(TWO_WAVES);
    let (folder, newer) = (driver.folder.path().join("recovery"), COPY.replace(r#""format":1"#, r#""format":2"#));
    fs::create_dir(&folder).unwrap();
    for (name, text) in [("1-1.json", COPY), ("2-1.json", &newer), ("3-1.json", &COPY[..40])] {
        fs::write(folder.join(name), text).unwrap();
    }
    let mut driver = driver.restart();
    assert!(driver.shows("unsaved work on Old Iron"));
    driver.click("Recover it");
    driver.wait();
    assert!(driver.shows("9 × wolf") && !driver.shows(OFFER) && driver.editor().is_dirty());
    assert!(folder.join("2-1.json").exists() && folder.join("3-1.json").exists());
}

#[test]
fn recent_files_of_format_1_are_listed_while_they_exist_and_opening_one_asks_first() {
    let driver = Driver::new(TWO_WAVES);
    let [list, gone, other] = ["recent.json", "gone.json", "other.json"].map(|name| driver.folder.path().join(name));
    fs::write(&other, TWO_WAVES.replace("One", "Other")).unwrap();
    fs::write(&list, json!({ "format": 1, "files": [driver.path(), gone, other] }).to_string()).unwrap();
    let mut driver = driver.restart();
    driver.click("Fire");
    driver.click("Recent levels");
    assert!(driver.shows("level.json") && !driver.shows("gone.json"));
    driver.click("other.json");
    driver.click("Discard");
    assert!(driver.shows("1  Other"));
    let written: serde_json::Value = serde_json::from_slice(&fs::read(list).unwrap()).unwrap();
    assert_eq!(written, json!({ "format": 1, "files": [other, driver.path()] }));
}

#[test]
fn a_newer_list_of_recent_files_is_left_alone_whatever_its_shape() {
    for newer in [r#"{ "format": 2, "files": [] }"#, r#"{ "format": 2, "files": [{ "path": "a.json" }] }"#] {
        let mut driver = Driver::new(TWO_WAVES);
        let list = driver.folder.path().join("recent.json");
        fs::write(&list, newer).unwrap();
        driver.saved_text();
        assert_eq!(fs::read_to_string(list).unwrap(), newer);
    }
}
