//! Reaching a field by the keyboard, and typing sums into it.

use egui::{Key, Modifiers};
use serde_json::json;

use crate::TWO_WAVES;
use crate::driver::Driver;

fn tab_to(driver: &mut Driver, modifiers: Modifiers, label: &str) {
    for _ in 0..12 {
        driver.press(modifiers, Key::Tab);
        if driver.widget(label).is_focused() {
            return;
        }
    }
    unreachable!("Tab does not lead to {label}");
}

#[test]
fn typing_replaces_what_a_field_holds_when_tab_or_shift_tab_has_led_to_it() {
    let mut driver = Driver::new(TWO_WAVES);
    driver.click("Count");
    tab_to(&mut driver, Modifiers::NONE, "Speed");
    driver.type_text("0.5");
    // The cursor was last at this field's end.
    driver.fill("Count", "12");
    tab_to(&mut driver, Modifiers::NONE, "Speed");
    tab_to(&mut driver, Modifiers::SHIFT, "Count");
    driver.type_text("7");
    assert_eq!(driver.saved_group(), json!({ "enemy": "normie", "count": 7, "speed": 0.5 }));

    driver.click("Level settings");
    driver.fill("Name", "Fen");
    tab_to(&mut driver, Modifiers::NONE, "Author");
    tab_to(&mut driver, Modifiers::SHIFT, "Name");
    driver.type_text("Bog");
    assert_eq!(driver.at("/name"), "Bog");
}

#[test]
fn a_sum_is_written_as_its_result_in_one_step_and_is_no_error_on_the_way() {
    let mut driver = Driver::new(TWO_WAVES);
    driver.fill("Speed", "1.1/");
    driver.board();
    driver.type_text("3");
    driver.fill("Count", "(20+5)/3");
    driver.press(Modifiers::NONE, Key::Enter);
    assert_eq!(driver.at("/waves/0/groups/0"), json!({ "enemy": "normie", "count": 8, "speed": 0.366667 }));
    (0..2).for_each(|_| driver.undo());
    assert!(!driver.editor().is_dirty());

    driver.click("Content");
    driver.fill("Health of normie", "30*4");
    assert_eq!(driver.at("/content/enemies/0/health"), 120);
}

#[test]
fn the_fields_outside_forms_take_tab_and_sums_too() {
    let mut driver = Driver::on_balance_tab(TWO_WAVES);
    let type_in = |driver: &mut Driver, before: &str, field: &str, sum: &str| {
        driver.click(before);
        tab_to(driver, Modifiers::NONE, field);
        driver.type_text(sum);
        driver.press(Modifiers::NONE, Key::Enter);
        driver.widget(field).numeric_value()
    };
    driver.click("Tune");
    type_in(&mut driver, "Headroom at the first wave", "Headroom at the last wave", "3/2");
    driver.click("Headroom at the last wave");
    assert_eq!(driver.widget("Headroom at the last wave").value().as_deref(), Some("1.50"));
    driver.press(Modifiers::COMMAND, Key::R);
    assert_eq!(type_in(&mut driver, "First wave", "Last wave", "2*3"), Some(6.0));
    driver.press(Modifiers::COMMAND, Key::R);
    driver.click("1  One");
    driver.fill("Factor", "6/2");
    driver.click("Multiply count");
    assert_eq!(driver.at("/waves/0/groups/0/count"), 15);
}

#[test]
fn on_a_mac_backspace_deletes_the_selection_unless_a_field_or_a_menu_is_typed_in() {
    let mut driver = Driver::new(crate::TWO_WAVES);
    let count_after_backspace = |driver: &mut Driver| {
        driver.press(Modifiers::NONE, Key::Backspace);
        driver.at("/waves/0/groups").as_array().map_or(0, Vec::len)
    };
    driver.harness.ctx.set_os(egui::os::OperatingSystem::Windows);
    assert_eq!(count_after_backspace(&mut driver), 1);
    driver.harness.ctx.set_os(egui::os::OperatingSystem::Mac);
    for widget in ["All enemies, by name", "Search"] {
        driver.click(widget);
        assert_eq!(count_after_backspace(&mut driver), 1, "{widget}");
        driver.press(Modifiers::NONE, Key::Escape);
    }
    assert_eq!(count_after_backspace(&mut driver), 0);
}
