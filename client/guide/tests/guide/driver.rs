//! The guide or the report in the smallest window, driven through its widgets.

use std::sync::Arc;

use egui::accesskit::Role;
use egui::epaint::Shape;
use egui::{Context, Event, Key, Modifiers, PointerButton, Rect, Vec2, pos2, vec2};
use egui_kittest::Harness;
use egui_kittest::kittest::Queryable;
use ninefold_content::{Document, Level, Library};
use ninefold_ui::theme;
use serde_json::Value;

pub(crate) const WINDOW: Vec2 = vec2(1024.0, 640.0);

pub(crate) fn compile(library: &Library, level: &Value) -> Arc<Level> {
    let checked = library.compile(&Document::from_json("level.json", level));
    assert!(checked.level.is_some(), "{}", checked.report);
    checked.level.unwrap().into()
}

pub(crate) struct Driver<S: 'static>(pub(crate) Harness<'static, S>);

impl<S> Driver<S> {
    pub(crate) fn new(state: S, mut ui: impl FnMut(&Context, &mut S) + 'static) -> Self {
        let mut has_fonts = false;
        let frame = move |ctx: &Context, state: &mut S| {
            // Fonts take effect in the frame after they are set.
            if std::mem::replace(&mut has_fonts, true) { ui(ctx, state) } else { theme::install(ctx) }
        };
        let mut driver = Self(Harness::builder().with_size(WINDOW).build_state(frame, state));
        driver.settle();
        driver
    }

    pub(crate) fn settle(&mut self) {
        self.0.run_steps(4);
    }

    fn send(&mut self, event: Event) {
        self.0.input_mut().events.push(event);
        self.0.step();
    }

    pub(crate) fn press(&mut self, keys: &[Key]) {
        for &key in keys {
            for pressed in [true, false] {
                self.send(Event::Key { key, physical_key: None, pressed, repeat: false, modifiers: Modifiers::NONE });
            }
        }
        self.settle();
    }

    /// Clicks the first button with these words in its label.
    pub(crate) fn click(&mut self, words: &str) {
        let button = self.0.query_all_by_label_contains(words).find(|node| node.role() == Role::Button);
        let bounds = button.unwrap().raw_bounds().unwrap();
        let pos = pos2((bounds.x0 + bounds.x1) as f32 / 2.0, (bounds.y0 + bounds.y1) as f32 / 2.0);
        assert!(pos.y < WINDOW.y - 50.0, "{words:?} is below the fold, at {pos}");
        self.send(Event::PointerMoved(pos));
        for pressed in [true, false] {
            self.send(Event::PointerButton {
                pos,
                button: PointerButton::Primary,
                pressed,
                modifiers: Modifiers::NONE,
            });
        }
        self.settle();
    }

    pub(crate) fn shows(&self, words: &str) -> bool {
        self.0.query_all_by_label_contains(words).next().is_some()
    }

    #[track_caller]
    pub(crate) fn assert_shows(&self, all: &[&str]) {
        for words in all {
            assert!(self.shows(words), "no {words:?} among {:#?}", self.painted().map(|it| it.0).collect::<Vec<_>>());
        }
    }

    /// Each text on the screen, with its place, the place that it is clipped to, and whether it was cut short.
    pub(crate) fn painted(&self) -> impl Iterator<Item = (&str, Rect, Rect, bool)> {
        self.0.output().shapes.iter().filter_map(|clipped| match &clipped.shape {
            Shape::Text(text) if !text.galley.text().is_empty() => {
                Some((text.galley.text(), text.visual_bounding_rect(), clipped.clip_rect, text.galley.elided))
            }
            _ => None,
        })
    }

    /// Pages scroll up and down, so nothing may stick out at a side.
    #[track_caller]
    pub(crate) fn assert_fits(&self, may_cut_short: bool) {
        let window = Rect::from_min_size(egui::Pos2::ZERO, WINDOW);
        for (text, rect, clip, is_cut) in self.painted() {
            let room = clip.intersect(window).expand(1.0);
            assert!(room.left() <= rect.left() && rect.right() <= room.right(), "{text:?} at {rect} leaves {room}");
            assert!(may_cut_short || !is_cut, "{text:?} is cut short");
        }
    }
}
