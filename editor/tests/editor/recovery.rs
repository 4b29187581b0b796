//! What the editor keeps in the player's folder: copies of unsaved work, and the recent files.

use std::fs;

use egui::{Key, Modifiers};
use egui_kittest::kittest::Queryable;
use ninefold_storage::recovery::has_unsaved_work;
use serde_json::json;

use crate::TWO_WAVES;
use crate::desk::Desk;

const OFFER: &str = "stopped with unsaved work";

fn edited() -> Desk {
    let mut desk = Desk::new(&format!("// Mine.\n{TWO_WAVES}"));
    desk.click("Fire");
    desk.wait();
    desk
}

#[test]
fn work_is_offered_back_after_every_crash_until_it_is_saved_to_its_own_file() {
    let desk = edited();
    let text = desk.document().to_text();
    let mut desk = desk.restart().restart();
    desk.click("Recover it");
    let mut desk = desk.restart();
    desk.click("Recover it");
    assert!(desk.editor().is_dirty() && !desk.shows(OFFER));
    assert_eq!(desk.saved_text(), text);
    assert_eq!(fs::read_dir(desk.folder.path().join("recovery")).unwrap().count(), 0);
}

#[test]
fn the_copy_of_an_editor_that_is_running_is_not_offered() {
    let desk = edited();
    let home = desk.home();
    assert!(!has_unsaved_work(&home));
    drop(desk.harness);
    assert!(has_unsaved_work(&home));
}

#[test]
fn nothing_is_offered_that_was_undone_discarded_or_thrown_away() {
    let (mut undone, mut discarded, mut thrown) = (edited(), edited(), edited().restart());
    undone.undo();
    discarded.click("New level");
    discarded.click("Discard");
    thrown.click("Throw it away");
    assert!([undone, discarded, thrown].into_iter().all(|desk| !desk.restart().shows(OFFER)));
}

#[test]
fn a_playtest_does_not_start_before_the_copy_is_made() {
    let mut desk = Desk::new(TWO_WAVES);
    desk.click("Fire");
    desk.press(Modifiers::NONE, Key::F5);
    assert!(desk.restart().shows(OFFER));
}

#[test]
fn recovering_asks_about_the_work_at_hand_and_about_a_file_that_has_changed_since() {
    let mut desk = edited().restart();
    fs::write(desk.path(), TWO_WAVES.replace("tank", "wolf")).unwrap();
    desk.click("Frost");
    desk.click("Recover it");
    desk.click("Discard");
    desk.wait();
    assert!(desk.shows("has changed on disk, and so has your version"));
    assert!(desk.saved_text().contains("wolf") && desk.shows("Replace the file?"));
}

#[test]
fn text_that_does_not_parse_is_recovered_as_text() {
    let mut desk = Desk::new("{ broken");
    desk.harness.get_by_role(egui::accesskit::Role::MultilineTextInput).focus();
    desk.settle();
    desk.press(Modifiers::COMMAND, Key::End);
    desk.type_text(" still");
    desk.wait();
    let mut desk = desk.restart();
    desk.click("Recover it");
    assert_eq!(desk.saved_text(), "{ broken still");
}

#[test]
fn a_copy_that_cannot_be_written_is_said_once() {
    let mut desk = Desk::new(TWO_WAVES);
    fs::write(desk.folder.path().join("recovery"), "in the way").unwrap();
    for (chip, is_said) in [("Fire", true), ("Frost", false)] {
        desk.click(chip);
        desk.wait();
        assert_eq!(desk.shows("Autosave cannot write"), is_said);
        if is_said {
            desk.click("Dismiss");
        }
    }
}

#[test]
fn a_copy_of_format_1_is_read_and_a_newer_or_damaged_one_is_left_alone() {
    const COPY: &str = r#"{"format":1,"name":"Old Iron","path":null,
        "stamp":{"bytes":12,"modified":{"secs_since_epoch":1700000000,"nanos_since_epoch":5}},
        "text":"{ \"waves\": [{ \"groups\": [{ \"enemy\": \"wolf\", \"count\": 9 }] }] }"}"#;
    let desk = Desk::new(TWO_WAVES);
    let (folder, newer) = (desk.folder.path().join("recovery"), COPY.replace(r#""format":1"#, r#""format":2"#));
    fs::create_dir(&folder).unwrap();
    for (name, text) in [("1-1.json", COPY), ("2-1.json", &newer), ("3-1.json", &COPY[..40])] {
        fs::write(folder.join(name), text).unwrap();
    }
    let mut desk = desk.restart();
    assert!(desk.shows("unsaved work on Old Iron"));
    desk.click("Recover it");
    desk.wait();
    assert!(desk.shows("9 × wolf") && !desk.shows(OFFER) && desk.editor().is_dirty());
    assert!(folder.join("2-1.json").exists() && folder.join("3-1.json").exists());
}

#[test]
fn recent_files_of_format_1_are_listed_while_they_exist_and_opening_one_asks_first() {
    let desk = Desk::new(TWO_WAVES);
    let [list, gone, other] = ["recent.json", "gone.json", "other.json"].map(|name| desk.folder.path().join(name));
    fs::write(&other, TWO_WAVES.replace("One", "Other")).unwrap();
    fs::write(&list, json!({ "format": 1, "files": [desk.path(), gone, other] }).to_string()).unwrap();
    let mut desk = desk.restart();
    desk.click("Fire");
    desk.click("Recent levels");
    assert!(desk.shows("level.json") && !desk.shows("gone.json"));
    desk.click("other.json");
    desk.click("Discard");
    assert!(desk.shows("1  Other"));
    let written: serde_json::Value = serde_json::from_slice(&fs::read(list).unwrap()).unwrap();
    assert_eq!(written, json!({ "format": 1, "files": [other, desk.path()] }));
}

#[test]
fn a_newer_list_of_recent_files_is_left_alone_whatever_its_shape() {
    for newer in [r#"{ "format": 2, "files": [] }"#, r#"{ "format": 2, "files": [{ "path": "a.json" }] }"#] {
        let mut desk = Desk::new(TWO_WAVES);
        let list = desk.folder.path().join("recent.json");
        fs::write(&list, newer).unwrap();
        desk.saved_text();
        assert_eq!(fs::read_to_string(list).unwrap(), newer);
    }
}
