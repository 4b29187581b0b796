use egui::{Event, Key, Modifiers, PointerButton, Pos2, vec2};
use serde_json::json;

use crate::driver::Driver;

/// The last spawn is at 20 seconds, so the track is 30 long.
const THREE_GROUPS: &str = r#"{ "waves": [{ "groups": [
  { "enemy": "normie", "count": 5, "start": 1 },
  { "enemy": "tank", "count": 3, "start": 10.13 },
  { "enemy": "flyer", "count": 2, "start": 19 }
] }] }"#;
const GROUPS: &str = "/waves/0/groups";

/// The points that a second takes.
fn second(driver: &Driver) -> f32 {
    (driver.rect("Bar of 5 × normie").width() - 14.0) / 4.0
}

fn drag_by(driver: &mut Driver, from: Pos2, seconds: f32) {
    let by = vec2(seconds * second(driver), 0.0);
    driver.drag(&[from, from + by / 2.0, from + by]);
}

fn move_normies(driver: &mut Driver, seconds: f32) {
    drag_by(driver, driver.centre("Bar of 5 × normie"), seconds);
}

#[test]
fn a_bar_snaps_to_the_grid_unless_alt_is_held() {
    let mut driver = Driver::new(THREE_GROUPS);
    move_normies(&mut driver, 2.03);
    assert_eq!(driver.at("/waves/0/groups/0/start"), 3);
    driver.holding(Modifiers::ALT, |driver| move_normies(driver, 1.03));
    assert_eq!(driver.at("/waves/0/groups/0/start"), 4.03);
}

#[test]
fn either_edge_of_a_bar_snaps_to_either_edge_of_another() {
    for (seconds, start) in [(9.0, 10.13), (11.0, 12.13), (5.0, 6.13)] {
        let mut driver = Driver::new(THREE_GROUPS);
        move_normies(&mut driver, seconds);
        assert_eq!(driver.at("/waves/0/groups/0/start"), start);
    }
}

#[test]
fn a_stretched_bar_ends_on_another_bars_edge() {
    let mut driver = Driver::new(THREE_GROUPS);
    let end = driver.rect("Bar of 5 × normie").right_center();
    drag_by(&mut driver, end, 5.0);
    assert_eq!(
        driver.at("/waves/0/groups/0"),
        json!({ "enemy": "normie", "count": 5, "start": 1, "interval": 2.2825 })
    );
}

#[test]
fn a_click_on_a_bar_selects_it_and_rounds_nothing() {
    let mut driver = Driver::new(THREE_GROUPS);
    driver.click("Bar of 3 × tank");
    assert!(driver.shows("Wave 1, group 2") && !driver.editor().is_dirty());
}

#[test]
fn chosen_bars_move_together_in_one_step_and_stop_when_the_first_is_at_zero() {
    let mut driver = Driver::new(THREE_GROUPS);
    driver.click_holding(Modifiers::COMMAND, "Bar of 2 × flyer");
    move_normies(&mut driver, 2.0);
    assert_eq!(driver.each(GROUPS, "start"), json!([3, 10.13, 21]));
    let flyers = driver.centre("Bar of 2 × flyer");
    drag_by(&mut driver, flyers, -7.0);
    assert_eq!(driver.each(GROUPS, "start"), json!([null, 10.13, 18]));
    driver.undo();
    driver.undo();
    assert!(!driver.editor().is_dirty());
}

#[test]
fn a_group_that_is_deleted_in_the_middle_of_a_drag_does_not_hand_the_drag_to_the_next() {
    let mut driver = Driver::new(THREE_GROUPS);
    let from = driver.centre("Bar of 5 × normie");
    driver.hover(from);
    driver.button(PointerButton::Primary, from, true);
    driver.hover(from + vec2(30.0, 0.0));
    driver.press(Modifiers::NONE, Key::Delete);
    driver.hover(from + vec2(60.0, 0.0));
    assert_eq!(driver.each(GROUPS, "start"), json!([10.13, 19]));
}

#[test]
fn the_buttons_and_the_wheel_zoom_and_change_nothing() {
    let mut driver = Driver::new(THREE_GROUPS);
    driver.editor().seek(0.0);
    let whole = second(&driver);
    for (button, scale) in [("Zoom in", 2.0), ("Zoom in", 4.0), ("Zoom out", 2.0), ("Show the whole wave", 1.0)] {
        driver.click(button);
        assert!((second(&driver) / whole - scale).abs() < 0.01, "{button}");
    }
    let anchor = driver.centre("Bar of 5 × normie");
    driver.hover(anchor);
    let (unit, modifiers) = (egui::MouseWheelUnit::Point, Modifiers::COMMAND);
    driver.holding(modifiers, |driver| driver.send(Event::MouseWheel { unit, delta: vec2(0.0, 50.0), modifiers }));
    driver.settle();
    assert!(second(&driver) > whole * 1.3 && driver.centre("Bar of 5 × normie").distance(anchor) < 1.0);
    assert!(!driver.editor().is_dirty());
}

#[test]
fn shift_chooses_a_range_and_ctrl_takes_one_out_for_duplicating_and_deleting() {
    let mut driver = Driver::new(THREE_GROUPS);
    driver.click_holding(Modifiers::SHIFT, "2 × flyer");
    assert!(driver.shows("3 groups"));
    driver.click_holding(Modifiers::COMMAND, "3 × tank");
    driver.press(Modifiers::COMMAND, Key::D);
    assert_eq!(driver.each(GROUPS, "enemy"), json!(["normie", "tank", "flyer", "normie", "flyer"]));
    driver.press(Modifiers::NONE, Key::Delete);
    assert!(!driver.editor().is_dirty(), "the copies were chosen");
    driver.press(Modifiers::COMMAND, Key::A);
    driver.press(Modifiers::NONE, Key::Delete);
    assert_eq!(driver.at(GROUPS), json!([]));
}

#[test]
fn groups_and_waves_are_reordered_by_dragging_their_rows() {
    let mut driver = Driver::new(THREE_GROUPS);
    driver.drag(&["5 × normie", "3 × tank", "2 × flyer"].map(|row| driver.centre(row)));
    assert_eq!(driver.each(GROUPS, "enemy"), json!(["tank", "flyer", "normie"]));
    assert!(driver.shows("Wave 1, group 3"));

    let mut driver = Driver::new(crate::TWO_WAVES);
    driver.drag(&["2  Two", "1  One"].map(|row| driver.centre(row)));
    assert_eq!(driver.each("/waves", "name"), json!(["Two", "One"]));
    driver.undo();
    assert!(!driver.editor().is_dirty());
}

#[test]
fn a_rows_menu_acts_on_that_row() {
    let mut driver = Driver::new(THREE_GROUPS);
    driver.drag_with(PointerButton::Secondary, &[driver.centre("3 × tank")]);
    driver.click("Cut");
    assert_eq!(driver.each(GROUPS, "enemy"), json!(["normie", "flyer"]));
    assert!(driver.harness.state().clipboard.contains("tank"));
}
