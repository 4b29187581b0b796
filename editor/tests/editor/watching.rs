//! Another program changes the open file. Each version has its own length, so no test depends on the file's clock.

use std::fs;

use egui::{Key, Modifiers};

use crate::TWO_WAVES;
use crate::driver::Driver;

const ENEMY: &str = "/waves/0/groups/0/enemy";
const STRIP: &str = "has changed on disk";

fn theirs(enemy: &str) -> String {
    TWO_WAVES.replace("normie", enemy)
}

fn overwrite(driver: &mut Driver, text: &str) {
    fs::write(driver.path(), text).unwrap();
    driver.wait();
}

fn diverged() -> Driver {
    let mut driver = Driver::new(TWO_WAVES);
    driver.click("Fire");
    overwrite(&mut driver, &theirs("wolf"));
    assert!(driver.shows(STRIP) && driver.at(ENEMY) == "normie.fire");
    driver
}

#[test]
fn a_clean_document_reloads_and_undo_brings_back_what_it_was() {
    let mut driver = Driver::new(TWO_WAVES);
    overwrite(&mut driver, &theirs("wolf"));
    assert!(driver.at(ENEMY) == "wolf" && driver.shows("Reloaded") && !driver.editor().is_dirty());
    driver.undo();
    assert!(driver.at(ENEMY) == "normie" && driver.editor().is_dirty());
}

#[test]
fn a_number_that_has_the_focus_does_not_write_its_old_value_over_a_reload() {
    let mut driver = Driver::new(TWO_WAVES);
    driver.click("Count");
    overwrite(&mut driver, &TWO_WAVES.replace(r#""count": 5"#, r#""count": 50"#));
    driver.press(Modifiers::NONE, Key::Enter);
    assert_eq!(driver.at("/waves/0/groups/0/count"), 50);
}

#[test]
fn with_both_changed_keeping_mine_lets_the_next_save_replace_the_file() {
    let mut driver = diverged();
    driver.click("Keep mine");
    driver.wait();
    assert!(!driver.shows(STRIP));
    assert_eq!(driver.saved_group()["enemy"], "normie.fire");
    let replaced = ninefold_storage::bin::list(&driver.home().levels());
    assert_eq!(fs::read_to_string(replaced[0].path()).unwrap(), theirs("wolf"));
}

#[test]
fn with_both_changed_loading_the_file_can_be_undone() {
    let mut driver = diverged();
    driver.click("Load the file");
    assert!(driver.at(ENEMY) == "wolf" && !driver.editor().is_dirty());
    driver.undo();
    assert_eq!(driver.at(ENEMY), "normie.fire");
}

#[test]
fn a_save_asks_before_it_replaces_a_change_even_one_that_was_not_noticed_yet() {
    let mut driver = Driver::new(TWO_WAVES);
    driver.click("Fire");
    fs::write(driver.path(), theirs("wolf")).unwrap();
    assert_eq!(driver.saved_text(), theirs("wolf"));
    driver.click("Replace");
    driver.wait();
    assert!(fs::read_to_string(driver.path()).unwrap().contains("normie.fire") && !driver.shows(STRIP));
}

#[test]
fn a_file_that_is_only_laid_out_anew_asks_nothing() {
    let mut driver = Driver::new(TWO_WAVES);
    driver.click("Fire");
    overwrite(&mut driver, &TWO_WAVES.replace(' ', ""));
    assert!(!driver.shows(STRIP));
    assert_eq!(driver.saved_group()["enemy"], "normie.fire");
}

#[test]
fn a_broken_file_never_replaces_a_good_document_and_reloads_once_it_is_mended() {
    for broken in ["", "{ cut", &theirs("nobody at all")] {
        let mut driver = Driver::new(TWO_WAVES);
        overwrite(&mut driver, broken);
        assert!(driver.at(ENEMY) == "normie" && driver.shows("now has errors"), "{broken}");
        overwrite(&mut driver, &theirs("wolf"));
        assert!(driver.at(ENEMY) == "wolf" && !driver.shows(STRIP) && !driver.editor().is_dirty(), "{broken}");
    }
}

#[test]
fn a_document_whose_file_is_broken_or_gone_is_unsaved_work() {
    for broken in [Some("{ cut"), None] {
        let mut driver = Driver::new(TWO_WAVES);
        broken.map_or_else(|| fs::remove_file(driver.path()), |text| fs::write(driver.path(), text)).unwrap();
        (0..2).for_each(|_| driver.wait());
        driver.editor().ask_to_quit();
        driver.settle();
        assert!(driver.shows("Save your changes?"), "{broken:?}");
        assert!(driver.restart().shows("Recover it"), "{broken:?}");
    }
}

#[test]
fn a_question_lapses_when_the_very_file_is_put_back() {
    let mut driver = Driver::new(TWO_WAVES);
    let aside = driver.path().with_extension("bak");
    fs::rename(driver.path(), &aside).unwrap();
    overwrite(&mut driver, "{ cut");
    fs::rename(aside, driver.path()).unwrap();
    driver.wait();
    assert!(!driver.shows(STRIP) && !driver.editor().is_dirty());
}

#[test]
fn a_file_that_is_shown_as_text_opens_properly_once_another_program_mends_it() {
    let mut driver = Driver::new("{ cut");
    overwrite(&mut driver, TWO_WAVES);
    assert!(driver.shows("5 × normie") && !driver.editor().is_dirty());
}
