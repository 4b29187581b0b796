use egui::{Key, Modifiers};
use egui_kittest::kittest::Queryable;
use ninefold_editor::Request;
use ninefold_storage::LevelFile;

use crate::TWO_WAVES;
use crate::desk::{Desk, library};

#[test]
fn saving_keeps_comments_notes_and_what_the_editor_has_no_field_for() {
    let mut desk = Desk::new(
        r#"// Mine.
{ "prebuilt": [{ "build": "gun", "at": [4, 4] }], "waves": [{ "note": { "todo": 1 }, "groups": [
  { "enemy": "normie", "mystery": true } // Gentle.
] }] }"#,
    );
    desk.click("Fire");
    let saved = desk.saved_text();
    let group = r#"{ "enemy": "normie.fire", "mystery": true } // Gentle."#;
    for kept in ["// Mine.", r#"{ "build": "gun", "at": [4, 4] }"#, r#""note": { "todo": 1 }"#, group] {
        assert!(saved.contains(kept), "{kept} is not in {saved}");
    }
}

#[test]
fn leaving_with_unsaved_work_asks_first() {
    let mut desk = Desk::new(TWO_WAVES);
    desk.click("Fire");
    desk.click("Back to the menu");
    desk.click("Cancel");
    assert!(desk.harness.state().requests.is_empty() && desk.editor().is_dirty());

    desk.click("Back to the menu");
    desk.click("Discard");
    assert!(matches!(desk.harness.state().requests[..], [Request::Leave]));
    assert_eq!(std::fs::read_to_string(desk.path()).unwrap(), TWO_WAVES);
}

#[test]
fn undoing_back_to_the_saved_level_is_not_unsaved_work() {
    let mut desk = Desk::new(TWO_WAVES);
    desk.click("Fire");
    desk.click("Undo");
    desk.editor().ask_to_quit();
    desk.settle();
    assert!(matches!(desk.harness.state().requests[..], [Request::Quit]));
}

#[test]
fn a_failed_save_says_why_keeps_the_work_and_does_not_quit() {
    let mut desk = Desk::new(TWO_WAVES);
    desk.click("Fire");
    std::fs::remove_dir_all(desk.folder.path()).unwrap();
    desk.editor().ask_to_quit();
    desk.settle();
    desk.click("Save changes");
    assert!(desk.shows("its folder does not exist"));
    assert!(desk.harness.state().requests.is_empty() && desk.editor().is_dirty());
}

#[test]
fn saving_a_built_in_level_asks_for_a_place_and_suggests_its_name() {
    let mut desk = Desk::new(TWO_WAVES);
    let document = library().level("cold_snap").unwrap().unwrap();
    desk.editor().load(LevelFile { document: document.clone(), path: None });
    desk.press(Modifiers::COMMAND, Key::S);
    let saved = desk.folder.path().join("levels/cold_snap.json");
    assert!(desk.shows("Save the level") && !saved.exists());
    // The dialog lists its folder on another thread, and takes a name only after that.
    for _ in 0..2_000 {
        if saved.exists() {
            break;
        }
        desk.press(Modifiers::NONE, Key::Enter);
    }
    assert_eq!(LevelFile::open(&saved).unwrap().document.to_text(), document.to_text());
}

#[test]
fn a_file_that_is_not_json_opens_as_text_until_it_is_mended() {
    let cut_off = TWO_WAVES.strip_suffix('}').unwrap();
    let mut desk = Desk::new(cut_off);
    assert!(desk.shows("not valid JSON") && desk.editor().live_board().is_none());
    assert_eq!(desk.saved_text(), cut_off);

    desk.harness.get_by_role(egui::accesskit::Role::MultilineTextInput).focus();
    desk.settle();
    desk.press(Modifiers::COMMAND, Key::End);
    desk.type_text("}");
    desk.click("It parses: go on");
    assert!(desk.editor().is_dirty());
    assert_eq!(desk.saved()["waves"][1]["name"], "Two");
}

#[test]
fn a_file_in_utf_16_that_is_not_json_opens_as_text_and_one_in_a_code_page_is_refused() {
    let mut desk = Desk::new(TWO_WAVES);
    let other = desk.folder.path().join("other.json");
    std::fs::write(&other, b"{ \"K\xe4lte").unwrap();
    assert!(desk.editor().open(&other).unwrap_err().to_string().contains("this is not UTF-8 text"));

    let bytes: Vec<_> = "\u{feff}{\r\n\"Kälte".encode_utf16().flat_map(u16::to_le_bytes).collect();
    std::fs::write(&other, bytes).unwrap();
    desk.editor().open(&other).unwrap();
    desk.settle();
    let shown = desk.harness.get_by_role(egui::accesskit::Role::MultilineTextInput).value();
    assert_eq!(shown.as_deref(), Some("{\n\"Kälte"));
}

#[test]
fn undo_in_a_text_never_brings_another_files_text() {
    let mut desk = Desk::new("{ first");
    let other = desk.folder.path().join("other.json");
    std::fs::write(&other, "{ second").unwrap();
    for open_other in [false, true] {
        if open_other {
            desk.editor().open(&other).unwrap();
            desk.settle();
        }
        desk.harness.get_by_role(egui::accesskit::Role::MultilineTextInput).focus();
        desk.harness.run_steps(100);
    }
    desk.press(Modifiers::COMMAND, Key::Z);
    desk.press(Modifiers::COMMAND, Key::S);
    assert_eq!(std::fs::read_to_string(other).unwrap(), "{ second");
}

/// Opens Save as, waits for the dialog to list its folder, and gives it a name.
fn save_as(desk: &mut Desk, name: &str) {
    desk.press(Modifiers::COMMAND | Modifiers::SHIFT, Key::S);
    let listed = (0..5_000).any(|_| {
        desk.settle();
        desk.shows(" level.json")
    });
    assert!(listed);
    desk.press(Modifiers::COMMAND, Key::A);
    desk.type_text(name);
    desk.press(Modifiers::NONE, Key::Enter);
}

#[test]
fn a_saved_level_always_ends_in_json_and_replaces_nothing_unasked() {
    let mut desk = Desk::new(TWO_WAVES);
    desk.click("Fire");
    save_as(&mut desk, "draft 1.2");
    assert!(desk.folder.path().join("levels/draft 1.2.json").is_file());
    assert_eq!(desk.editor().first_level().unwrap().path.unwrap().file_name().unwrap(), "draft 1.2.json");

    save_as(&mut desk, "level");
    assert!(desk.shows("Replace the file?"));
    assert_eq!(std::fs::read_to_string(desk.path()).unwrap(), TWO_WAVES);
    desk.click("Replace");
    assert!(std::fs::read_to_string(desk.path()).unwrap().contains("normie.fire"));
}

#[test]
fn the_save_dialog_keeps_its_width_and_one_escape_closes_it() {
    let mut desk = Desk::new(TWO_WAVES);
    desk.press(Modifiers::COMMAND | Modifiers::SHIFT, Key::S);
    let mut cancel_after_a_while = || {
        desk.harness.run_steps(30);
        desk.centre("Cancel")
    };
    assert_eq!(cancel_after_a_while(), cancel_after_a_while());
    desk.press(Modifiers::NONE, Key::Escape);
    assert!(!desk.shows("Save the level"));
}
