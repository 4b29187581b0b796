//! Another program changes the open file. Each version has its own length, so no test depends on the file's clock.

use std::fs;

use egui::{Key, Modifiers};

use crate::TWO_WAVES;
use crate::desk::Desk;

const ENEMY: &str = "/waves/0/groups/0/enemy";
const STRIP: &str = "has changed on disk";

fn theirs(enemy: &str) -> String {
    TWO_WAVES.replace("normie", enemy)
}

fn overwrite(desk: &mut Desk, text: &str) {
    fs::write(desk.path(), text).unwrap();
    desk.wait();
}

fn diverged() -> Desk {
    let mut desk = Desk::new(TWO_WAVES);
    desk.click("Fire");
    overwrite(&mut desk, &theirs("wolf"));
    assert!(desk.shows(STRIP) && desk.at(ENEMY) == "normie.fire");
    desk
}

#[test]
fn a_clean_document_reloads_and_undo_brings_back_what_it_was() {
    let mut desk = Desk::new(TWO_WAVES);
    overwrite(&mut desk, &theirs("wolf"));
    assert!(desk.at(ENEMY) == "wolf" && desk.shows("Reloaded") && !desk.editor().is_dirty());
    desk.undo();
    assert!(desk.at(ENEMY) == "normie" && desk.editor().is_dirty());
}

#[test]
fn a_number_that_has_the_focus_does_not_write_its_old_value_over_a_reload() {
    let mut desk = Desk::new(TWO_WAVES);
    desk.click("Count");
    overwrite(&mut desk, &TWO_WAVES.replace(r#""count": 5"#, r#""count": 50"#));
    desk.press(Modifiers::NONE, Key::Enter);
    assert_eq!(desk.at("/waves/0/groups/0/count"), 50);
}

#[test]
fn with_both_changed_keeping_mine_lets_the_next_save_replace_the_file() {
    let mut desk = diverged();
    desk.click("Keep mine");
    desk.wait();
    assert!(!desk.shows(STRIP));
    assert_eq!(desk.saved_group()["enemy"], "normie.fire");
}

#[test]
fn with_both_changed_loading_the_file_can_be_undone() {
    let mut desk = diverged();
    desk.click("Load the file");
    assert!(desk.at(ENEMY) == "wolf" && !desk.editor().is_dirty());
    desk.undo();
    assert_eq!(desk.at(ENEMY), "normie.fire");
}

#[test]
fn a_save_asks_before_it_replaces_a_change_even_one_that_was_not_noticed_yet() {
    let mut desk = Desk::new(TWO_WAVES);
    desk.click("Fire");
    fs::write(desk.path(), theirs("wolf")).unwrap();
    assert_eq!(desk.saved_text(), theirs("wolf"));
    desk.click("Replace");
    desk.wait();
    assert!(fs::read_to_string(desk.path()).unwrap().contains("normie.fire") && !desk.shows(STRIP));
}

#[test]
fn a_file_that_is_only_laid_out_anew_asks_nothing() {
    let mut desk = Desk::new(TWO_WAVES);
    desk.click("Fire");
    overwrite(&mut desk, &TWO_WAVES.replace(' ', ""));
    assert!(!desk.shows(STRIP));
    assert_eq!(desk.saved_group()["enemy"], "normie.fire");
}

#[test]
fn a_broken_file_never_replaces_a_good_document_and_reloads_once_it_is_mended() {
    for broken in ["", "{ cut", &theirs("nobody at all")] {
        let mut desk = Desk::new(TWO_WAVES);
        overwrite(&mut desk, broken);
        assert!(desk.at(ENEMY) == "normie" && desk.shows("now has errors"), "{broken}");
        overwrite(&mut desk, &theirs("wolf"));
        assert!(desk.at(ENEMY) == "wolf" && !desk.shows(STRIP) && !desk.editor().is_dirty(), "{broken}");
    }
}

#[test]
fn a_document_whose_file_is_broken_or_gone_is_unsaved_work() {
    for broken in [Some("{ cut"), None] {
        let mut desk = Desk::new(TWO_WAVES);
        broken.map_or_else(|| fs::remove_file(desk.path()), |text| fs::write(desk.path(), text)).unwrap();
        (0..2).for_each(|_| desk.wait());
        desk.editor().ask_to_quit();
        desk.settle();
        assert!(desk.shows("Save your changes?"), "{broken:?}");
        assert!(desk.restart().shows("Recover it"), "{broken:?}");
    }
}

#[test]
fn a_question_lapses_when_the_very_file_is_put_back() {
    let mut desk = Desk::new(TWO_WAVES);
    let aside = desk.path().with_extension("bak");
    fs::rename(desk.path(), &aside).unwrap();
    overwrite(&mut desk, "{ cut");
    fs::rename(aside, desk.path()).unwrap();
    desk.wait();
    assert!(!desk.shows(STRIP) && !desk.editor().is_dirty());
}

#[test]
fn a_file_that_is_shown_as_text_opens_properly_once_another_program_mends_it() {
    let mut desk = Desk::new("{ cut");
    overwrite(&mut desk, TWO_WAVES);
    assert!(desk.shows("5 × normie") && !desk.editor().is_dirty());
}
