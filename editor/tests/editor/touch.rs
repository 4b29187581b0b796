//! The editor on a tablet, under fingers.

use egui::accesskit::Role;
use egui::{Pos2, Rect, Shape, TouchPhase, Vec2, vec2};
use egui_kittest::kittest::Queryable;
use ninefold_ui::input::Fingers;
use ninefold_ui::{LEAST_TEXT, Pointer, TARGET};
use serde_json::json;

use crate::driver::{Driver, bounds};
use crate::map::on_screen;
use crate::map_painting::rows;

const SIDEWAYS: Vec2 = vec2(1024.0, 768.0);
const UPRIGHT: Vec2 = vec2(768.0, 1024.0);
const GROUPS: &str = "/waves/0/groups";
const LEVEL: &str = r#"{
  "map": { "width": 24, "height": 12, "paths": [{ "points": [[0, 8], [12, 8], [12, 11]] }] },
  "waves": [
    { "name": "A", "groups": [{ "enemy": "normie", "count": 5, "start": 4 }, { "enemy": "tank", "count": 3, "start": 15 }] },
    { "name": "B", "groups": [{ "enemy": "tank" }] }, { "name": "C", "groups": [{ "enemy": "tank" }] },
    { "name": "D", "groups": [{ "enemy": "tank" }] }, { "name": "E", "groups": [{ "enemy": "tank" }] },
    { "name": "F", "groups": [{ "enemy": "tank" }] }, { "name": "G", "groups": [{ "enemy": "tank" }] },
    { "name": "H", "groups": [{ "enemy": "tank" }] }, { "name": "I", "groups": [{ "enemy": "tank" }] }
  ]
}"#;

fn tablet(size: Vec2) -> Driver {
    let mut driver = Driver::new(LEVEL);
    driver.editor().set_on_tablet(true);
    driver.harness.set_size(size);
    Pointer::Finger.apply(&driver.harness.ctx);
    driver.settle();
    driver
}

impl Driver {
    /// Each finger lands on its first point, slides to its second and lifts.
    fn gesture(&mut self, strokes: &[[Pos2; 2]]) {
        let mut fingers = Fingers::default();
        let moves = (1..=4).map(|step| (TouchPhase::Move, step as f32 / 4.0));
        // They rest before they lift, so that no list rolls on.
        let phases = [(TouchPhase::Start, 0.0)].into_iter().chain(moves).chain([(TouchPhase::Move, 1.0); 8]);
        for (phase, share) in phases.chain([(TouchPhase::End, 1.0); 3]) {
            (0..).zip(strokes).for_each(|(id, &[from, to])| fingers.touch(id, phase, from.lerp(to, share)));
            self.step_under(&mut fingers);
        }
        self.settle();
    }

    fn step_under(&mut self, fingers: &mut Fingers) {
        let events = fingers.events(&self.harness.ctx, 0.0);
        self.harness.input_mut().events.extend(events);
        self.harness.step();
    }

    fn tap_at(&mut self, at: Pos2) {
        self.gesture(&[[at; 2]]);
    }

    fn tap(&mut self, label: &str) {
        self.tap_at(self.centre(label));
    }

    fn swipe(&mut self, from: Pos2, by: Vec2) {
        self.gesture(&[[from, from + by]]);
    }

    /// Two fingers spread to twice their distance.
    fn spread(&mut self, middle: Pos2) {
        self.gesture(&[-30.0, 30.0].map(|x| [middle + vec2(x, 0.0), middle + vec2(2.0 * x, 0.0)]));
    }

    fn names(&self) -> String {
        self.each("/waves", "name").as_array().unwrap().iter().map(|name| name.as_str().unwrap()).collect()
    }
}

#[test]
fn a_swipe_scrolls_whatever_it_starts_on_and_a_number_is_dragged_sideways() {
    let mut driver = tablet(vec2(1024.0, 1000.0));
    let count = driver.centre("Count");
    driver.swipe(count, vec2(10.0, -80.0));
    assert!(!driver.editor().is_dirty());
    let count_now = driver.centre("Count");
    assert!(count_now.y < count.y - 50.0, "{count_now}");
    driver.swipe(count_now, vec2(40.0, 0.0));
    assert!(driver.at("/waves/0/groups/0/count").as_u64().unwrap() > 5);
    assert_eq!(driver.centre("Count"), count_now);

    driver.swipe(driver.centre("Spec"), vec2(0.0, 40.0));
    assert!(!driver.harness.ctx.wants_keyboard_input());
}

#[test]
fn a_row_is_moved_by_its_grip_and_scrolled_by_the_rest() {
    let mut driver = tablet(SIDEWAYS);
    driver.swipe(driver.centre("Grip of Wave 1"), vec2(0.0, 130.0));
    assert_eq!(driver.names(), "BCADEFGHI");
    let row = driver.centre("4  D");
    driver.swipe(row, vec2(0.0, -130.0));
    assert_eq!(driver.names(), "BCADEFGHI");
    assert!(driver.centre("4  D").y < row.y - 90.0);
}

#[test]
fn a_switch_selects_several_and_menus_stand_for_the_keys() {
    let mut driver = tablet(SIDEWAYS);
    for label in ["1  A", "Select several waves or groups", "3  C", "Edit", "Cut"] {
        driver.tap(label);
    }
    assert_eq!(driver.names(), "BDEFGHI");
    driver.tap("Undo");
    assert_eq!(driver.names(), "ABCDEFGHI");
}

#[test]
fn one_finger_moves_and_stretches_a_bar_and_two_only_zoom() {
    let mut driver = tablet(SIDEWAYS);
    let bar = |driver: &Driver| driver.rect("Bar of 5 × normie");
    driver.swipe(bar(&driver).left_center() + vec2(10.0, 0.0), vec2(20.0, 0.0));
    assert!(driver.each(GROUPS, "start")[0].as_f64().unwrap() > 5.0);
    driver.swipe(bar(&driver).right_center() + vec2(20.0, 0.0), vec2(30.0, 0.0));
    assert!(driver.each(GROUPS, "interval")[0].as_f64().unwrap() > 1.0);

    let (groups, width) = (driver.at(GROUPS), bar(&driver).width());
    driver.spread(bar(&driver).center());
    assert_eq!(driver.at(GROUPS), groups);
    assert!(bar(&driver).width() > 1.5 * width);
}

#[test]
fn one_finger_paints_and_takes_away_and_two_only_zoom() {
    let mut driver = tablet(SIDEWAYS);
    driver.tap("Map tool");
    driver.tap("Water");
    let [from, to] = [[0, 0], [3, 0]].map(|tile| on_screen(&mut driver, tile));
    driver.gesture(&[[from, to]]);
    assert!(rows(&driver).starts_with("wwww."));
    driver.tap("Take away");
    driver.tap_at(from);
    assert!(rows(&driver).starts_with(".www."));

    let (level, tile) = (driver.at(""), driver.editor().live_board().unwrap().view.tile);
    driver.spread(to);
    assert_eq!(driver.at(""), level);
    assert!((driver.editor().live_board().unwrap().view.tile / tile - 2.0).abs() < 0.01);
}

#[test]
fn a_finger_that_just_misses_a_point_still_moves_or_removes_it() {
    let mut driver = tablet(SIDEWAYS);
    driver.tap("Map tool");
    let beside =
        |driver: &mut Driver, [x, y]: [i32; 2]| on_screen(driver, [x, y]).lerp(on_screen(driver, [x + 1, y]), 0.7);
    let stroke = [beside(&mut driver, [12, 8]), on_screen(&mut driver, [16, 8])];
    driver.gesture(&[stroke]);
    assert_eq!(driver.at("/map/paths/0/points"), json!([[0, 8], [16, 8], [16, 11]]));
    driver.tap("Take away");
    let end = beside(&mut driver, [16, 11]);
    driver.tap_at(end);
    assert_eq!(driver.at("/map/paths/0/points"), json!([[0, 8], [16, 8]]));
}

#[test]
fn a_tap_on_the_first_line_of_a_menu_asks_for_the_keyboard() {
    let mut driver = tablet(SIDEWAYS);
    driver.tap("All enemies, by name");
    assert!(driver.harness.output().platform_output.ime.is_none());
    driver.tap("Tap to search");
    assert!(driver.harness.output().platform_output.ime.is_some());
    driver.find("speedy");
    assert_eq!(driver.at("/waves/0/groups/0/enemy"), "speedy");
}

#[test]
fn typing_goes_on_after_a_tap_on_a_completion() {
    let mut driver = tablet(SIDEWAYS);
    driver.tap("Spec");
    driver.type_text(".fro");
    driver.tap("frost");
    driver.type_text(".fire");
    assert_eq!(driver.at("/waves/0/groups/0/enemy"), "normie.frost.fire");
}

/// Buttons that are too small or past the screen's side, and letters that are too small.
fn faults(driver: &Driver, screen: Rect) -> Vec<String> {
    let buttons = driver.harness.query_all_by_role(Role::Button).filter_map(|node| {
        let rect = bounds(&node)?;
        let fits = rect.height() >= 0.8 * TARGET
            && rect.width() >= 24.0
            && rect.left() >= 0.0
            && rect.right() <= screen.right();
        (!fits).then(|| format!("{:?} at {rect:?}", node.label()))
    });
    let texts = driver.harness.output().shapes.iter().filter_map(|clipped| {
        let Shape::Text(text) = &clipped.shape else { return None };
        let is_small = text.galley.job.sections.iter().any(|section| section.format.font_id.size < LEAST_TEXT);
        (is_small && text.galley.text().contains(char::is_alphanumeric))
            .then(|| format!("{:?} is small", text.galley.text()))
    });
    buttons.chain(texts).collect()
}

#[test]
fn the_panels_fit_a_tablet_either_way_up_with_large_buttons_and_legible_text() {
    let mut found = Vec::new();
    for size in [SIDEWAYS, UPRIGHT] {
        let (mut driver, screen) = (tablet(size), Rect::from_min_size(Pos2::ZERO, size));
        assert!(
            driver.rect("Board").width() > 500.0 && driver.rect("Board").height() > 280.0,
            "{:?}",
            driver.rect("Board")
        );
        for label in
            ["Timeline", "1  A", "Level settings", "Map tool", "Content", "Heroes", "Open the forms of all tables"]
        {
            driver.tap(label);
            found.extend(faults(&driver, screen).into_iter().map(|fault| format!("{size} {label}: {fault}")));
        }
    }
    assert!(found.is_empty(), "{}", found.join("\n"));
}

/// The editor's first frame still has the menu's larger scale, and so fewer points.
#[test]
fn one_cramped_frame_leaves_no_trace() {
    for size in [SIDEWAYS, UPRIGHT] {
        let mut driver = tablet(size / 1.4);
        driver.harness.set_size(size);
        driver.settle();
        assert_eq!(driver.rect("Board"), tablet(size).rect("Board"));
    }
}

#[test]
fn what_a_finger_drags_before_the_second_of_a_pinch_lands_is_undone_and_can_be_redone() {
    let pinch_late = |driver: &mut Driver, from: Pos2| {
        let (before, to, mut fingers) = (driver.at(""), from + vec2(60.0, 0.0), Fingers::default());
        let second = to + vec2(0.0, 40.0);
        for (id, phase, at) in [
            (0, TouchPhase::Start, from),
            (0, TouchPhase::Move, to),
            (1, TouchPhase::Start, second),
            (0, TouchPhase::End, to),
            (1, TouchPhase::End, second),
        ] {
            fingers.touch(id, phase, at);
            (0..4).for_each(|_| driver.step_under(&mut fingers));
        }
        assert_eq!(driver.at(""), before);
    };
    let mut driver = tablet(SIDEWAYS);
    let bar = driver.rect("Bar of 5 × normie").left_center() + vec2(10.0, 0.0);
    pinch_late(&mut driver, bar);
    driver.tap("Redo");
    assert!(driver.each(GROUPS, "start")[0].as_f64().unwrap() > 5.0);

    // A drag that has changed nothing takes back nothing older.
    let board = driver.centre("Board");
    pinch_late(&mut driver, board);

    driver.tap("Map tool");
    driver.tap("Water");
    let corner = on_screen(&mut driver, [0, 0]);
    pinch_late(&mut driver, corner);
    driver.tap("Redo");
    assert!(rows(&driver).starts_with("ww"));
}
