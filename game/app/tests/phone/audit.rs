//! Finds what a thumb could not hit, or an eye could not read, in a frame.

use egui::epaint::TextShape;
use egui::{Id, LayerId, Sense, WidgetRect};
use ninefold_ui::{LEAST_TEXT, TARGET};

use super::*;

/// Rounding to pixels moves an edge by up to this.
const SLACK: f32 = 1.0;
/// A scroll area clips a little outside itself.
const CLIP_MARGIN: f32 = 4.0;
const WIDEST_SCROLL_BAR: f32 = 12.0;

struct Text {
    words: String,
    layer: LayerId,
    /// Of its ink.
    rect: Rect,
    clip: Rect,
    size: f32,
    is_elided: bool,
}

/// What a frame shows, apart from all that lies beneath a dialog.
struct Shown {
    screen: Rect,
    texts: Vec<Text>,
    widgets: Vec<WidgetRect>,
}

impl Window {
    /// Draws a frame, and returns a line for each of its faults.
    pub(in crate::app::tests) fn audit(&mut self) -> Vec<String> {
        audit(&self.ctx, self.size, |ctx| self.app.ui(ctx, &Sprites::default()))
    }

    /// Draws a frame, and returns the texts that can be seen whole, each with its middle.
    pub(super) fn words_in_sight(&mut self) -> Vec<(String, Pos2)> {
        let Shown { screen, texts, .. } = Shown::of(&self.ctx, self.size, |ctx| self.app.ui(ctx, &Sprites::default()));
        let whole = texts.into_iter().filter(|text| text.clip.intersect(screen).contains_rect(text.rect));
        whole.map(|text| (text.words, text.rect.center())).collect()
    }
}

fn audit(ctx: &Context, size: Vec2, ui: impl FnMut(&Context)) -> Vec<String> {
    let shown = Shown::of(ctx, size, ui);
    let mut faults = [shown.text_faults(), shown.widget_faults()].concat();
    faults.sort();
    faults.dedup();
    faults
}

fn texts_of(ctx: &Context) -> Vec<Text> {
    fn gather<'a>(shape: &'a Shape, found: &mut Vec<&'a TextShape>) {
        match shape {
            Shape::Vec(parts) => parts.iter().for_each(|part| gather(part, found)),
            Shape::Text(text) if text.galley.mesh_bounds.is_positive() => found.push(text),
            _ => {}
        }
    }
    let layers = ninefold_ui::layers(ctx);
    let mut texts = Vec::new();
    ctx.graphics(|graphics| {
        for (layer, list) in layers.into_iter().filter_map(|layer| Some((layer, graphics.get(layer)?))) {
            for clipped in list.all_entries() {
                let mut found = Vec::new();
                gather(&clipped.shape, &mut found);
                texts.extend(found.into_iter().map(|TextShape { galley, pos, .. }| Text {
                    words: galley.text().to_owned(),
                    layer,
                    rect: galley.mesh_bounds.translate(pos.to_vec2()),
                    clip: clipped.clip_rect,
                    size: galley.job.sections.iter().map(|it| it.format.font_id.size).fold(f32::INFINITY, f32::min),
                    is_elided: galley.elided,
                }));
            }
        }
    });
    texts
}

impl Shown {
    fn of(ctx: &Context, size: Vec2, mut ui: impl FnMut(&Context)) -> Self {
        let (screen, mut texts) = (Rect::from_min_size(Pos2::ZERO, size), Vec::new());
        let _ = ctx.run(RawInput { screen_rect: Some(screen), ..RawInput::default() }, |ctx| {
            ui(ctx);
            texts = texts_of(ctx);
        });
        let mut widgets: Vec<WidgetRect> =
            ctx.viewport(|it| it.prev_pass.widgets.layers().flat_map(|(_, widgets)| widgets).copied().collect());
        let is_in_front = |layer| ctx.memory(|memory| memory.is_above_modal_layer(layer));
        texts.retain(|text| is_in_front(text.layer));
        widgets.retain(|widget| is_in_front(widget.layer_id) && widget.sense.interactive());
        Self { screen, texts, widgets }
    }

    fn text_faults(&self) -> Vec<String> {
        let mut faults = Vec::new();
        for (index, text) in self.texts.iter().enumerate() {
            let Text { words, size, .. } = text;
            if *size < LEAST_TEXT {
                faults.push(format!("{words:?} is written at {size} points"));
            }
            if text.is_elided {
                faults.push(format!("{words:?} is cut short"));
            }
            if self.is_cut_off(text.layer, text.rect, text.clip) {
                faults.push(format!("{words:?} is cut off"));
            }
            // An outline is the same words many times, and an icon may bear a number.
            let is_worded = |it: &Text| it.words.chars().any(char::is_alphanumeric);
            for other in self.texts[..index].iter().filter(|it| it.layer == text.layer && it.words != *words) {
                let [one, another] = [text, other].map(|it| it.rect.intersect(it.clip).shrink(SLACK));
                if is_worded(text) && is_worded(other) && overlap(one, another) {
                    faults.push(format!("{words:?} is written over {:?}", other.words));
                }
            }
        }
        faults
    }

    fn widget_faults(&self) -> Vec<String> {
        let targets: Vec<_> = self.widgets.iter().filter(|widget| Self::is_target(widget)).collect();
        let mut faults = Vec::new();
        for (index, widget) in targets.iter().enumerate() {
            let (size, reach) = (widget.rect.size(), widget.interact_rect);
            if size.min_elem() < TARGET - SLACK / 2.0 {
                faults.push(format!("{} is only {:.0} × {:.0}", self.name(widget), size.x, size.y));
            }
            if self.is_cut_off(widget.layer_id, widget.rect, reach) {
                faults.push(format!("{} is cut off", self.name(widget)));
            }
            // A button may lie wholly on something larger, such as a row or the board.
            let lies_on = |one: Rect, other: Rect| other.expand(SLACK).contains_rect(one) && one != other;
            // What lies on a higher layer plainly hides what is beneath.
            let competes = |it: &&&WidgetRect| {
                it.layer_id == widget.layer_id && it.sense.senses_click() && widget.sense.senses_click()
            };
            for other in targets[..index].iter().filter(competes) {
                let other_reach = other.interact_rect;
                if overlap(reach, other_reach) && !lies_on(reach, other_reach) && !lies_on(other_reach, reach) {
                    faults.push(format!("{} overlaps {}", self.name(widget), self.name(other)));
                }
            }
        }
        faults
    }

    /// An area and a dialog catch the clicks that miss their buttons, and a scroll bar only shows where a list is.
    fn is_target(widget: &WidgetRect) -> bool {
        let size = widget.rect.size();
        let is_scroll_bar = widget.sense == Sense::click_and_drag()
            && size.min_elem() <= WIDEST_SCROLL_BAR
            && size.max_elem() >= TARGET;
        let is_ground = widget.id == Id::with(widget.layer_id.id, "move") || widget.sense == Sense::CLICK | Sense::DRAG;
        !is_ground && !is_scroll_bar
    }

    /// A scroll area with more than it can show is among these.
    fn dragged_areas(&self, layer: LayerId) -> impl Iterator<Item = Rect> {
        self.widgets.iter().filter(move |it| it.layer_id == layer && it.sense == Sense::drag()).map(|it| it.rect)
    }

    /// Whether some of `rect` is outside `clip` or the screen, where no scrolling would bring it in.
    fn is_cut_off(&self, layer: LayerId, rect: Rect, clip: Rect) -> bool {
        let clip = clip.intersect(self.screen);
        (0..2).any(|axis| {
            let scrolls_to = |edge: f32, side: fn(Rect) -> Pos2| {
                self.dragged_areas(layer).any(|area| (side(area)[axis] - edge).abs() <= CLIP_MARGIN)
            };
            (rect.min[axis] < clip.min[axis] - SLACK && !scrolls_to(clip.min[axis], |area| area.min))
                || (rect.max[axis] > clip.max[axis] + SLACK && !scrolls_to(clip.max[axis], |area| area.max))
        })
    }

    fn name(&self, widget: &WidgetRect) -> String {
        let is_on_it = |text: &&Text| text.layer == widget.layer_id && widget.rect.contains(text.rect.center());
        let words = self.texts.iter().find(is_on_it).map_or("", |text| &text.words);
        format!("the target {words:?} at {:.0}, {:.0}", widget.rect.left(), widget.rect.top())
    }
}

fn overlap(one: Rect, other: Rect) -> bool {
    one.intersect(other).size().min_elem() > SLACK
}

#[test]
fn the_audit_finds_each_kind_of_fault_and_lets_a_list_scroll() {
    let ctx = Context::default();
    ninefold_ui::theme::install(&ctx);
    let screen = |ctx: &Context| {
        egui::CentralPanel::default().show(ctx, |ui| {
            let at = |x, y, side| Rect::from_min_size(egui::pos2(x, y), Vec2::splat(side));
            for (rect, words) in [
                (at(10.0, 10.0, 30.0), "S"),
                (at(60.0, 10.0, 50.0), "A"),
                (at(100.0, 10.0, 50.0), "B"),
                (at(280.0, 10.0, 50.0), "C"),
            ] {
                ui.put(rect, egui::Button::new(words));
            }
            ui.label(egui::RichText::new("Tiny").size(9.0));
            ui.add(egui::Label::new("Wide ".repeat(12)).extend());
            egui::ScrollArea::vertical().max_width(200.0).show(ui, |ui| {
                (0..20).for_each(|_| drop(ui.add_sized([100.0, 44.0], egui::Button::new("Row"))));
            });
        });
    };
    let faults = (0..3).map(|_| audit(&ctx, vec2(300.0, 300.0), screen)).collect::<Vec<_>>().remove(2);
    let expected = [
        r#""C" is cut off"#,
        r#""Tiny" is written at 9 points"#,
        r#""Wide Wide Wide Wide Wide Wide Wide Wide Wide Wide Wide Wide " is cut off"#,
        r#"the target "B" at 100, 10 overlaps the target "A" at 60, 10"#,
        r#"the target "C" at 280, 10 is cut off"#,
        r#"the target "S" at 10, 10 is only 30 × 30"#,
    ];
    assert_eq!(faults, expected);
}
