use egui::{Button, CentralPanel, RawInput, Rect, Shape, pos2, vec2};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::*;
use TouchPhase::{Cancel, End, Move, Start};

const BUTTON: Pos2 = pos2(100.0, 100.0);
const DISABLED: Pos2 = pos2(100.0, 200.0);

/// A screen with two buttons, and what has happened on it.
#[derive(Default)]
struct Glass {
    ctx: Context,
    fingers: Fingers,
    now: f64,
    presses: usize,
    clicks: Vec<PointerButton>,
    dragged: Vec2,
    zooms: Vec<f32>,
    texts: Vec<String>,
}

impl Glass {
    fn new() -> Self {
        let mut glass = Self::default();
        glass.wait(0.1);
        glass
    }

    fn wait(&mut self, seconds: f64) {
        for _ in 0..(seconds / 0.05).round() as u32 {
            self.now += 0.05;
            let events = self.fingers.events(&self.ctx, self.now);
            let input = RawInput { events, time: Some(self.now), ..RawInput::default() };
            let output = self.ctx.clone().run(input, |ctx| _ = CentralPanel::default().show(ctx, |ui| self.ui(ui)));
            let texts = output.shapes.iter().filter_map(|it| match &it.shape {
                Shape::Text(text) => Some(text.galley.text().to_owned()),
                _ => None,
            });
            self.texts = texts.collect();
        }
    }

    fn ui(&mut self, ui: &mut egui::Ui) {
        let place = |at| Rect::from_center_size(at, vec2(44.0, 44.0));
        self.presses += usize::from(ui.put(place(BUTTON), Button::new("Go")).on_hover_text("tip").clicked());
        ui.add_enabled_ui(false, |ui| ui.put(place(DISABLED), Button::new("No")).on_disabled_hover_text("reason"));
        ui.input(|input| {
            let buttons = [PointerButton::Primary, PointerButton::Secondary, PointerButton::Middle];
            self.clicks.extend(buttons.into_iter().filter(|&it| input.pointer.button_clicked(it)));
            self.dragged += if input.pointer.is_decidedly_dragging() { input.pointer.delta() } else { Vec2::ZERO };
            self.zooms.push(input.zoom_delta());
        });
    }

    fn touch(&mut self, touches: &[(u64, TouchPhase, Pos2)]) {
        touches.iter().for_each(|&(id, phase, at)| self.fingers.touch(id, phase, at));
    }

    fn shows(&self, words: &str) -> bool {
        self.texts.iter().any(|text| text == words)
    }
}

#[test]
fn a_tap_that_slides_off_a_button_presses_it_and_leaves_no_tooltip() {
    let (mut glass, edge) = (Glass::new(), BUTTON + vec2(20.0, 0.0));
    glass.touch(&[(1, Start, edge), (1, Move, edge + vec2(10.0, 3.0)), (1, End, edge)]);
    glass.wait(1.0);
    assert_eq!((glass.presses, glass.dragged, glass.shows("tip")), (1, Vec2::ZERO, false));
    assert!(Pointer::of(&glass.ctx).is_finger() && !glass.fingers.is_busy());
}

#[test]
fn a_long_press_shows_the_tooltip_until_the_next_touch_and_presses_nothing() {
    let mut glass = Glass::new();
    glass.touch(&[(1, Start, BUTTON), (1, End, BUTTON)]);
    glass.wait(0.2);
    glass.touch(&[(2, Start, BUTTON)]);
    glass.wait(0.6);
    glass.touch(&[(2, End, BUTTON)]);
    glass.wait(1.0);
    assert_eq!((glass.presses, glass.shows("tip")), (1, true));
    glass.touch(&[(3, Start, pos2(400.0, 400.0))]);
    glass.wait(0.2);
    assert!(!glass.shows("tip"));
}

#[test]
fn a_tap_on_a_disabled_button_gives_its_reason() {
    let mut glass = Glass::new();
    glass.touch(&[(1, Start, DISABLED), (1, End, DISABLED)]);
    glass.wait(1.0);
    assert!(glass.shows("reason"));
}

#[test]
fn a_drag_within_one_slow_frame_keeps_its_whole_way_and_presses_nothing() {
    let (mut glass, way) = (Glass::new(), vec2(15.0, 0.0));
    glass.touch(&[(1, Start, BUTTON), (1, Move, BUTTON + way), (1, End, BUTTON + way)]);
    glass.wait(0.5);
    assert_eq!((glass.presses, glass.dragged), (0, way));
}

#[test]
fn a_pinch_zooms_by_its_spread_and_is_never_a_tap() {
    let (mut glass, arm) = (Glass::new(), vec2(20.0, 0.0));
    glass.touch(&[(1, Start, BUTTON - arm), (2, Start, BUTTON + arm)]);
    glass.touch(&[(1, Move, BUTTON - 3.0 * arm), (2, Move, BUTTON + 3.0 * arm), (1, End, BUTTON), (2, End, BUTTON)]);
    glass.wait(0.5);
    assert!((glass.zooms.iter().product::<f32>() - 3.0).abs() < 1e-4, "{:?}", glass.zooms);
    assert_eq!((glass.clicks, glass.dragged), (Vec::new(), Vec2::ZERO));
}

#[test]
fn a_tap_with_two_fingers_is_a_right_click_and_a_touch_that_the_system_takes_is_nothing() {
    let mut glass = Glass::new();
    glass.touch(&[(1, Start, BUTTON), (2, Start, BUTTON), (1, End, BUTTON), (2, End, BUTTON)]);
    glass.touch(&[(3, Start, BUTTON), (3, Cancel, BUTTON)]);
    glass.wait(0.5);
    assert_eq!(glass.clicks, [PointerButton::Secondary]);
}

#[test]
fn after_any_touches_no_button_stays_down() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    for _ in 0..30 {
        let mut glass = Glass::new();
        for _ in 0..25 {
            let phase = [Start, Start, Move, Move, Move, End, End, Cancel][rng.random_range(0..8)];
            glass.touch(&[(rng.random_range(0..3), phase, BUTTON + vec2(rng.random_range(0.0..40.0), 0.0))]);
            glass.wait(0.05 * f64::from(rng.random_range(0..3_u8)));
        }
        glass.touch(&[0, 1, 2].map(|id| (id, End, BUTTON)));
        glass.wait(1.0);
        assert!(!glass.fingers.is_busy() && !glass.ctx.input(|input| input.pointer.any_down()));
    }
}
