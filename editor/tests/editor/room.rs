//! The board's share of the window, and the panels that make way for it.

use egui::{Key, Modifiers, vec2};

use crate::driver::Driver;

fn in_a_usual_window(level: &str) -> Driver {
    let mut driver = Driver::new(level);
    driver.harness.set_size(vec2(1280.0, 720.0));
    driver.settle();
    driver
}

fn share(driver: &Driver) -> f32 {
    driver.rect("Board").area() / (1280.0 * 720.0)
}

const LEVEL: &str = r#"{ "waves": [{ "groups": [{ "enemy": "normie" }] }] }"#;

#[test]
fn the_board_has_two_fifths_of_the_window_then_half_and_then_nearly_all_by_key_or_by_button() {
    let mut driver = in_a_usual_window(LEVEL);
    let usual = share(&driver);
    assert!(usual > 0.4, "{usual}");
    for (key, button, least) in
        [(Key::F3, "Fold or open the lower panel", 0.5), (Key::F4, "Hide or show all panels", 0.89)]
    {
        driver.press(Modifiers::NONE, key);
        assert!(share(&driver) > least, "{}", share(&driver));
        driver.click(button);
        assert_eq!(share(&driver), usual);
    }
}

#[test]
fn a_hidden_panel_comes_back_when_it_is_needed() {
    let mut driver = in_a_usual_window(LEVEL);
    let usual = share(&driver);
    driver.press(Modifiers::NONE, Key::F3);
    driver.click("Timeline");
    assert_eq!(share(&driver), usual);

    driver.press(Modifiers::NONE, Key::F4);
    driver.press(Modifiers::COMMAND, Key::F);
    driver.type_text("normie");
    assert!(driver.shows("Select the 1 found"));

    driver.fill("Spec", "normy");
    driver.press(Modifiers::NONE, Key::F4);
    driver.press(Modifiers::NONE, Key::F5);
    assert_eq!(share(&driver), usual);
}
