use egui::{Event, Key, Modifiers, PointerButton, Pos2, vec2};
use serde_json::json;

use crate::desk::Desk;

/// The last spawn is at 20 seconds, so the track is 30 long.
const THREE_GROUPS: &str = r#"{ "waves": [{ "groups": [
  { "enemy": "normie", "count": 5, "start": 1 },
  { "enemy": "tank", "count": 3, "start": 10.13 },
  { "enemy": "flyer", "count": 2, "start": 19 }
] }] }"#;
const GROUPS: &str = "/waves/0/groups";

/// The points that a second takes.
fn second(desk: &Desk) -> f32 {
    (desk.rect("Bar of 5 × normie").width() - 14.0) / 4.0
}

fn drag_by(desk: &mut Desk, from: Pos2, seconds: f32) {
    let by = vec2(seconds * second(desk), 0.0);
    desk.drag(&[from, from + by / 2.0, from + by]);
}

fn move_normies(desk: &mut Desk, seconds: f32) {
    drag_by(desk, desk.centre("Bar of 5 × normie"), seconds);
}

#[test]
fn a_bar_snaps_to_the_grid_unless_alt_is_held() {
    let mut desk = Desk::new(THREE_GROUPS);
    move_normies(&mut desk, 2.03);
    assert_eq!(desk.at("/waves/0/groups/0/start"), 3);
    desk.holding(Modifiers::ALT, |desk| move_normies(desk, 1.03));
    assert_eq!(desk.at("/waves/0/groups/0/start"), 4.03);
}

#[test]
fn either_edge_of_a_bar_snaps_to_either_edge_of_another() {
    for (seconds, start) in [(9.0, 10.13), (11.0, 12.13), (5.0, 6.13)] {
        let mut desk = Desk::new(THREE_GROUPS);
        move_normies(&mut desk, seconds);
        assert_eq!(desk.at("/waves/0/groups/0/start"), start);
    }
}

#[test]
fn a_stretched_bar_ends_on_another_bars_edge() {
    let mut desk = Desk::new(THREE_GROUPS);
    let end = desk.rect("Bar of 5 × normie").right_center();
    drag_by(&mut desk, end, 5.0);
    assert_eq!(desk.at("/waves/0/groups/0"), json!({ "enemy": "normie", "count": 5, "start": 1, "interval": 2.2825 }));
}

#[test]
fn a_click_on_a_bar_selects_it_and_rounds_nothing() {
    let mut desk = Desk::new(THREE_GROUPS);
    desk.click("Bar of 3 × tank");
    assert!(desk.shows("Wave 1, group 2") && !desk.editor().is_dirty());
}

#[test]
fn chosen_bars_move_together_in_one_step_and_stop_when_the_first_is_at_zero() {
    let mut desk = Desk::new(THREE_GROUPS);
    desk.click_holding(Modifiers::COMMAND, "Bar of 2 × flyer");
    move_normies(&mut desk, 2.0);
    assert_eq!(desk.each(GROUPS, "start"), json!([3, 10.13, 21]));
    let flyers = desk.centre("Bar of 2 × flyer");
    drag_by(&mut desk, flyers, -7.0);
    assert_eq!(desk.each(GROUPS, "start"), json!([null, 10.13, 18]));
    desk.undo();
    desk.undo();
    assert!(!desk.editor().is_dirty());
}

#[test]
fn a_group_that_is_deleted_in_the_middle_of_a_drag_does_not_hand_the_drag_to_the_next() {
    let mut desk = Desk::new(THREE_GROUPS);
    let from = desk.centre("Bar of 5 × normie");
    desk.hover(from);
    desk.button(PointerButton::Primary, from, true);
    desk.hover(from + vec2(30.0, 0.0));
    desk.press(Modifiers::NONE, Key::Delete);
    desk.hover(from + vec2(60.0, 0.0));
    assert_eq!(desk.each(GROUPS, "start"), json!([10.13, 19]));
}

#[test]
fn the_buttons_and_the_wheel_zoom_and_change_nothing() {
    let mut desk = Desk::new(THREE_GROUPS);
    desk.editor().seek(0.0);
    let whole = second(&desk);
    for (button, scale) in [("Zoom in", 2.0), ("Zoom in", 4.0), ("Zoom out", 2.0), ("Show the whole wave", 1.0)] {
        desk.click(button);
        assert!((second(&desk) / whole - scale).abs() < 0.01, "{button}");
    }
    let anchor = desk.centre("Bar of 5 × normie");
    desk.hover(anchor);
    let (unit, modifiers) = (egui::MouseWheelUnit::Point, Modifiers::COMMAND);
    desk.holding(modifiers, |desk| desk.send(Event::MouseWheel { unit, delta: vec2(0.0, 50.0), modifiers }));
    desk.settle();
    assert!(second(&desk) > whole * 1.3 && desk.centre("Bar of 5 × normie").distance(anchor) < 1.0);
    assert!(!desk.editor().is_dirty());
}

#[test]
fn shift_chooses_a_range_and_ctrl_takes_one_out_for_duplicating_and_deleting() {
    let mut desk = Desk::new(THREE_GROUPS);
    desk.click_holding(Modifiers::SHIFT, "2 × flyer");
    assert!(desk.shows("3 groups"));
    desk.click_holding(Modifiers::COMMAND, "3 × tank");
    desk.press(Modifiers::COMMAND, Key::D);
    assert_eq!(desk.each(GROUPS, "enemy"), json!(["normie", "tank", "flyer", "normie", "flyer"]));
    desk.press(Modifiers::NONE, Key::Delete);
    assert!(!desk.editor().is_dirty(), "the copies were chosen");
    desk.press(Modifiers::COMMAND, Key::A);
    desk.press(Modifiers::NONE, Key::Delete);
    assert_eq!(desk.at(GROUPS), json!([]));
}

#[test]
fn groups_and_waves_are_reordered_by_dragging_their_rows() {
    let mut desk = Desk::new(THREE_GROUPS);
    desk.drag(&["5 × normie", "3 × tank", "2 × flyer"].map(|row| desk.centre(row)));
    assert_eq!(desk.each(GROUPS, "enemy"), json!(["tank", "flyer", "normie"]));
    assert!(desk.shows("Wave 1, group 3"));

    let mut desk = Desk::new(crate::TWO_WAVES);
    desk.drag(&["2  Two", "1  One"].map(|row| desk.centre(row)));
    assert_eq!(desk.each("/waves", "name"), json!(["Two", "One"]));
    desk.undo();
    assert!(!desk.editor().is_dirty());
}

#[test]
fn a_rows_menu_acts_on_that_row() {
    let mut desk = Desk::new(THREE_GROUPS);
    desk.drag_with(PointerButton::Secondary, &[desk.centre("3 × tank")]);
    desk.click("Cut");
    assert_eq!(desk.each(GROUPS, "enemy"), json!(["normie", "flyer"]));
    assert!(desk.harness.state().clipboard.contains("tank"));
}
