use std::time::Duration;

use egui::{Key, Modifiers};
use ninefold_balance::Job;
use ninefold_generator::{Generation, MapKind, Options};

use crate::TWO_WAVES;
use crate::driver::{Driver, library};

fn start(driver: &mut Driver) {
    driver.click("Generate a level");
    driver.fill("Seed of the level", "6");
    driver.pick("Map of the level", "Road");
    driver.pick("Waves of the level", "5");
    driver.click("Generate level");
}

fn finish(driver: &mut Driver) {
    while driver.shows("The bots are playing it") {
        std::thread::sleep(Duration::from_millis(20));
        driver.settle();
    }
    driver.settle();
}

#[test]
fn the_dialog_makes_the_level_that_the_command_does_and_it_is_unsaved() {
    let mut driver = Driver::new(TWO_WAVES);
    start(&mut driver);
    finish(&mut driver);
    let options = Options { waves: Some(5), map: Some(MapKind::Road), ..Options::new(6) };
    let mut generation = Generation::new(library(), &options).unwrap();
    generation.finish(|_| {});
    assert_eq!(driver.board().level().source().to_text(), generation.result().unwrap().unwrap().document.to_text());
    assert!(driver.editor().is_dirty());
    assert_eq!(std::fs::read_to_string(driver.path()).unwrap(), TWO_WAVES);
}

#[test]
fn unsaved_work_is_asked_about_and_stays_if_the_designer_cancels() {
    let mut driver = Driver::new(TWO_WAVES);
    driver.press(Modifiers::COMMAND, Key::T);
    let edited = driver.document();
    start(&mut driver);
    finish(&mut driver);
    assert!(driver.shows("Save your changes?"));
    driver.click("Cancel");
    assert!(driver.document() == edited);
}

#[test]
fn a_seed_that_is_no_number_is_explained_and_the_dice_roll_another() {
    let mut driver = Driver::new(TWO_WAVES);
    driver.click("Generate a level");
    driver.fill("Seed of the level", "seven");
    assert!(driver.shows("A seed is a whole number"));
    driver.click("Another seed");
    assert!(driver.shows("Expect ") && !driver.shows("A seed is a whole number"));
}
