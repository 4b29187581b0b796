use egui::{Key, Modifiers};
use egui_kittest::kittest::Queryable;
use ninefold_editor::Request;
use ninefold_storage::LevelFile;

use crate::TWO_WAVES;
use crate::driver::{Driver, library};

#[test]
fn saving_keeps_comments_notes_and_what_the_editor_has_no_field_for() {
    let mut driver = Driver::new(
        r#"// Mine.
{ "prebuilt": [{ "build": "gun", "at": [4, 4] }], "waves": [{ "note": { "todo": 1 }, "groups": [
  { "enemy": "normie", "mystery": true } // Gentle.
] }] }"#,
    );
    driver.click("Fire");
    let saved = driver.saved_text();
    let group = r#"{ "enemy": "normie.fire", "mystery": true } // Gentle."#;
    for kept in ["// Mine.", r#"{ "build": "gun", "at": [4, 4] }"#, r#""note": { "todo": 1 }"#, group] {
        assert!(saved.contains(kept), "{kept} is not in {saved}");
    }
}

#[test]
fn leaving_with_unsaved_work_asks_first() {
    let mut driver = Driver::new(TWO_WAVES);
    driver.click("Fire");
    driver.click("Back to the menu");
    driver.click("Cancel");
    assert!(driver.harness.state().requests.is_empty() && driver.editor().is_dirty());

    driver.click("Back to the menu");
    driver.click("Discard");
    assert!(matches!(driver.harness.state().requests[..], [Request::Leave]));
    assert_eq!(std::fs::read_to_string(driver.path()).unwrap(), TWO_WAVES);
}

#[test]
fn undoing_back_to_the_saved_level_is_not_unsaved_work() {
    let mut driver = Driver::new(TWO_WAVES);
    driver.click("Fire");
    driver.click("Undo");
    driver.editor().ask_to_quit();
    driver.settle();
    assert!(matches!(driver.harness.state().requests[..], [Request::Quit]));
}

#[test]
fn a_failed_save_says_why_keeps_the_work_and_does_not_quit() {
    let mut driver = Driver::new(TWO_WAVES);
    driver.click("Fire");
    std::fs::remove_dir_all(driver.folder.path()).unwrap();
    driver.editor().ask_to_quit();
    driver.settle();
    driver.click("Save changes");
    assert!(driver.shows("its folder does not exist"));
    assert!(driver.harness.state().requests.is_empty() && driver.editor().is_dirty());
}

#[test]
fn saving_a_built_in_level_asks_for_a_place_and_suggests_its_name() {
    let mut driver = Driver::new(TWO_WAVES);
    let document = library().level("cold_snap").unwrap().unwrap();
    driver.editor().load(LevelFile { document: document.clone(), path: None });
    driver.press(Modifiers::COMMAND, Key::S);
    let saved = driver.folder.path().join("levels/cold_snap.json");
    assert!(driver.shows("Save the level") && !saved.exists());
    // The dialog lists its folder on another thread, and takes a name only after that.
    for _ in 0..2_000 {
        if saved.exists() {
            break;
        }
        driver.press(Modifiers::NONE, Key::Enter);
    }
    assert_eq!(LevelFile::open(&saved).unwrap().document.to_text(), document.to_text());
}

#[test]
fn a_file_that_is_not_json_opens_as_text_until_it_is_mended() {
    let cut_off = TWO_WAVES.strip_suffix('}').unwrap();
    let mut driver = Driver::new(cut_off);
    assert!(driver.shows("not valid JSON") && driver.editor().live_board().is_none());
    assert_eq!(driver.saved_text(), cut_off);

    driver.harness.get_by_role(egui::accesskit::Role::MultilineTextInput).focus();
    driver.settle();
    driver.press(Modifiers::COMMAND, Key::End);
    driver.type_text("}");
    driver.click("It parses: go on");
    assert!(driver.editor().is_dirty());
    assert_eq!(driver.saved()["waves"][1]["name"], "Two");
}

#[test]
fn a_file_in_utf_16_that_is_not_json_opens_as_text_and_one_in_a_code_page_is_refused() {
    let mut driver = Driver::new(TWO_WAVES);
    let other = driver.folder.path().join("other.json");
    std::fs::write(&other, b"{ \"K\xe4lte").unwrap();
    assert!(driver.editor().open(&other).unwrap_err().to_string().contains("this is not UTF-8 text"));

    let bytes: Vec<_> = "\u{feff}{\r\n\"Kälte".encode_utf16().flat_map(u16::to_le_bytes).collect();
    std::fs::write(&other, bytes).unwrap();
    driver.editor().open(&other).unwrap();
    driver.settle();
    let shown = driver.harness.get_by_role(egui::accesskit::Role::MultilineTextInput).value();
    assert_eq!(shown.as_deref(), Some("{\n\"Kälte"));
}

#[test]
fn undo_in_a_text_never_brings_another_files_text() {
    let mut driver = Driver::new("{ first");
    let other = driver.folder.path().join("other.json");
    std::fs::write(&other, "{ second").unwrap();
    for open_other in [false, true] {
        if open_other {
            driver.editor().open(&other).unwrap();
            driver.settle();
        }
        driver.harness.get_by_role(egui::accesskit::Role::MultilineTextInput).focus();
        driver.harness.run_steps(100);
    }
    driver.press(Modifiers::COMMAND, Key::Z);
    driver.press(Modifiers::COMMAND, Key::S);
    assert_eq!(std::fs::read_to_string(other).unwrap(), "{ second");
}

/// Opens Save as, waits for the dialog to list its folder, and gives it a name.
fn save_as(driver: &mut Driver, name: &str) {
    driver.press(Modifiers::COMMAND | Modifiers::SHIFT, Key::S);
    let listed = (0..5_000).any(|_| {
        driver.settle();
        driver.shows(" level.json")
    });
    assert!(listed);
    driver.press(Modifiers::COMMAND, Key::A);
    driver.type_text(name);
    driver.press(Modifiers::NONE, Key::Enter);
}

#[test]
fn a_saved_level_always_ends_in_json_and_replaces_nothing_unasked() {
    let mut driver = Driver::new(TWO_WAVES);
    driver.click("Fire");
    save_as(&mut driver, "draft 1.2");
    assert!(driver.folder.path().join("levels/draft 1.2.json").is_file());
    assert_eq!(driver.editor().first_level().unwrap().path.unwrap().file_name().unwrap(), "draft 1.2.json");

    save_as(&mut driver, "level");
    assert!(driver.shows("Replace the file?"));
    assert_eq!(std::fs::read_to_string(driver.path()).unwrap(), TWO_WAVES);
    driver.click("Replace");
    assert!(std::fs::read_to_string(driver.path()).unwrap().contains("normie.fire"));
    driver.click("Bring it back");
    assert_eq!(std::fs::read_to_string(driver.home().levels().join("level_2.json")).unwrap(), TWO_WAVES);
}

#[test]
fn a_level_is_not_saved_over_a_file_of_another_kind_even_on_request() {
    let mut driver = Driver::new(TWO_WAVES);
    let (plan, steps) = (driver.home().levels().join("plan.json"), r#"{ "steps": [] }"#);
    std::fs::write(&plan, steps).unwrap();
    save_as(&mut driver, "plan");
    driver.click("Replace");
    assert!(driver.shows("it is a plan, which a level must not replace"));
    assert_eq!(std::fs::read_to_string(plan).unwrap(), steps);
}

#[test]
fn a_level_that_was_read_before_its_file_changed_does_not_replace_that_unasked() {
    let mut driver = Driver::new(TWO_WAVES);
    let (as_played, newer) = (LevelFile::open(&driver.path()).unwrap(), TWO_WAVES.replace("normie", "wolf"));
    std::fs::write(driver.path(), &newer).unwrap();
    driver.editor().load(as_played);
    assert_eq!(driver.saved_text(), newer);
    assert!(driver.shows("Replace the file?"));
}

#[test]
fn the_save_dialog_keeps_its_width_and_one_escape_closes_it() {
    let mut driver = Driver::new(TWO_WAVES);
    driver.press(Modifiers::COMMAND | Modifiers::SHIFT, Key::S);
    let mut cancel_after_a_while = || {
        driver.harness.run_steps(30);
        driver.centre("Cancel")
    };
    assert_eq!(cancel_after_a_while(), cancel_after_a_while());
    driver.press(Modifiers::NONE, Key::Escape);
    assert!(!driver.shows("Save the level"));
}
