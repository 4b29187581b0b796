//! The settings' dialog, and the screens at each scale.

use std::collections::BTreeSet;

use egui::epaint::{ClippedShape, Galley};

use super::*;
use crate::assets::testing::library;
use crate::profile::Scale;
use crate::scaling::WindowSize;

impl Window {
    fn in_the_settings() -> Self {
        let mut window = Self::new(library(), None);
        window.press(&[Key::ArrowDown; 7]);
        window.press(&[Key::Enter]);
        window
    }

    /// A frame as a window of this size shows it, on a screen of this density.
    fn shapes_in(&mut self, size: WindowSize, scale: Scale, density: f32) -> Vec<ClippedShape> {
        self.ctx.set_pixels_per_point(size.zoom(scale) * density);
        let screen_rect = Some(Rect::from_min_size(Pos2::ZERO, size.size / size.zoom(scale)));
        let mut frame = || {
            size.share_with(&self.ctx);
            self.ctx.run(RawInput { screen_rect, ..RawInput::default() }, |ctx| self.app.ui(ctx, &Sprites::default()))
        };
        [frame(), frame(), frame()].into_iter().next_back().unwrap().shapes
    }

    fn click_on(&mut self, words: &str) {
        let shapes = self.shapes_in(WindowSize::desk(vec2(1280.0, 720.0)), Scale::WHOLE, 1.0);
        let text = shapes.iter().find(|it| text_of(&it.shape).is_some_and(|(text, _)| text == words));
        let (pos, button) = (text.unwrap().shape.visual_bounding_rect().center(), egui::PointerButton::Primary);
        self.frame(0.0, vec![Event::PointerMoved(pos)]);
        for pressed in [true, false] {
            self.frame(0.0, vec![Event::PointerButton { pos, button, pressed, modifiers: Modifiers::NONE }]);
        }
        self.settle();
    }

    /// Each word that is broken over two rows, in any of these windows.
    fn broken_words(&mut self, windows: &[(WindowSize, Scale, f32)]) -> BTreeSet<String> {
        let mut broken = BTreeSet::new();
        for &(size, scale, density) in windows {
            for clipped in self.shapes_in(size, scale, density) {
                let Shape::Text(text) = clipped.shape else { continue };
                broken.extend(breaks(&text.galley).map(|it| format!("{it} at {}", size.zoom(scale) * density)));
            }
        }
        self.shapes_in(WindowSize::desk(vec2(1280.0, 720.0)), Scale::WHOLE, 1.0);
        broken
    }
}

fn breaks(galley: &Galley) -> impl Iterator<Item = String> {
    galley.rows.windows(2).filter(|pair| !pair[0].ends_with_newline).filter_map(|pair| {
        let ends = [pair[0].glyphs.last()?, pair[1].glyphs.first()?];
        ends.iter().all(|glyph| glyph.chr.is_alphanumeric()).then(|| format!("{}/{}", pair[0].text(), pair[1].text()))
    })
}

/// One window for each number of pixels to a point that these sizes, scales and densities give.
fn windows(scales: &[u8], densities: &[f32]) -> Vec<(WindowSize, Scale, f32)> {
    let sizes =
        [[1024, 640], [1280, 720], [1366, 768], [1536, 864], [1600, 900], [1920, 1080], [2560, 1440], [3840, 2160]];
    let mut windows = Vec::new();
    for size in sizes.map(|[width, height]| WindowSize::desk(vec2(width as f32, height as f32))) {
        windows.extend(
            scales.iter().flat_map(|&it| densities.iter().map(move |&density| (size, Scale::nearest(it), density))),
        );
    }
    let mut seen = BTreeSet::new();
    windows.retain(|&(size, scale, density)| seen.insert((size.zoom(scale) * density).to_bits()));
    windows
}

#[test]
fn the_title_breaks_no_word_at_any_size_scale_or_density() {
    let mut window = Window::new(library(), None);
    window.expect("No single tower is best.");
    let scales: Vec<_> = (50..=200).step_by(10).collect();
    assert_eq!(window.broken_words(&windows(&scales, &[1.0, 1.25])), BTreeSet::new());
}

#[test]
fn no_other_screen_breaks_a_word_in_a_usual_window() {
    use Key::{ArrowDown as Down, Enter, Escape, H, Num2, Num3, Num4, W};
    let windows = windows(&[100], &[1.0]);
    let tours: [(usize, &[Key]); 7] = [
        (0, &[Enter, Enter, Key::Num1, W, H, Escape, Escape, Escape]),
        (1, &[Enter]),
        (2, &[Enter]),
        (3, &[Enter]),
        (4, &[Enter]),
        (5, &[Enter, Num2, Num3, Num4]),
        (6, &[Enter]),
    ];
    let mut broken = BTreeSet::new();
    for (row, keys) in tours {
        let mut window = Window::new(library(), None);
        window.press(&vec![Down; row]);
        for &key in keys {
            window.press(&[key]);
            broken.extend(window.broken_words(&windows));
        }
    }
    assert_eq!(broken, BTreeSet::new());
}

#[test]
fn the_scales_plus_stops_where_the_window_has_no_more_room_and_one_minus_goes_back() {
    let mut window = Window::in_the_settings();
    (0..4).for_each(|_| window.click_on("+"));
    assert_eq!(window.app.settings().scale.percent(), 110);
    window.expect("105%");
    window.app.settings_mut().scale = Scale::nearest(200);
    window.click_on("−");
    assert_eq!(window.app.settings().scale.percent(), 100);
}

#[test]
fn a_key_that_is_pressed_with_ctrl_or_alt_is_not_bound() {
    let mut window = Window::in_the_settings();
    for modifiers in [Modifiers::COMMAND, Modifiers::ALT] {
        window.click_on("N");
        window.expect("Press the new key");
        window.press_with(modifiers, Key::S);
        window.expect("without Ctrl or Alt");
        assert_eq!(window.app.settings().keys, Default::default());
    }
    window.click_on("N");
    window.press(&[Key::S]);
    assert_eq!(window.app.settings().keys.name(Action::Call), "S");
}
