//! The frames that pages are made of. Each keeps to the width that it is given, however long a name is.

use egui::{
    Align, Color32, Key, Label, Layout, Mesh, Modifiers, Painter, Pos2, Rect, RichText, ScrollArea, Sense, Shape,
    Stroke, StrokeKind, Ui, UiBuilder, Vec2, vec2,
};
use ninefold_ui::{icon, theme};

pub(super) const GAP: f32 = 8.0;
/// Kept free for a scroll bar.
const BAR: f32 = 12.0;
const PORTRAIT: f32 = 148.0;

/// How far the keys that no one else has taken scroll.
pub(super) fn scroll_keys(ui: &Ui) -> f32 {
    let keys = [(Key::PageUp, 220.0), (Key::PageDown, -220.0), (Key::ArrowUp, 60.0), (Key::ArrowDown, -60.0)];
    let presses = |key| ui.input_mut(|input| input.count_and_consume_key(Modifiers::NONE, key)) as f32;
    keys.into_iter().map(|(key, step)| presses(key) * step).sum()
}

/// Fills `ui`, and scrolls what does not fit. `rewinds` goes back to the top.
pub(super) fn scrolled_ui<T>(ui: &mut Ui, scroll: f32, rewinds: bool, contents: impl FnOnce(&mut Ui) -> T) -> T {
    let width = ui.available_width() - BAR;
    ui.visuals_mut().clip_rect_margin = 0.0;
    ui.visuals_mut().widgets.inactive.bg_fill = theme::ACCENT.gamma_multiply(0.6);
    ui.spacing_mut().scroll.floating_width = 5.0;
    let area = ScrollArea::vertical().auto_shrink(false).drag_to_scroll(false);
    let area = if rewinds { area.vertical_scroll_offset(0.0) } else { area };
    let shown = area.show(ui, |ui| {
        ui.set_width(width);
        ui.spacing_mut().interact_size.y = 18.0;
        let result = contents(ui);
        if scroll != 0.0 {
            ui.scroll_with_delta(vec2(0.0, scroll));
        }
        result
    });
    shown.inner
}

/// A caption with a rule after it.
pub(super) fn heading_ui(ui: &mut Ui, words: &str) {
    ui.add_space(6.0);
    let caption = ui.add(Label::new(theme::caption(words).size(12.0).color(theme::ACCENT)).truncate()).rect;
    let rule = (caption.right() + GAP).min(ui.max_rect().right())..=ui.max_rect().right();
    ui.painter().hline(rule, caption.center().y, Stroke::new(1.0_f32, theme::RAISED));
}

pub(super) fn text_ui(ui: &mut Ui, words: impl Into<String>) {
    ui.add(Label::new(RichText::new(words).size(13.5)).wrap());
}

pub(super) fn note_ui(ui: &mut Ui, words: impl Into<String>) {
    ui.add(Label::new(theme::faint(words)).wrap());
}

/// One line, cut short if need be.
pub(super) fn line_ui(ui: &mut Ui, words: RichText) {
    ui.add(Label::new(words).truncate());
}

/// Two columns of equal width.
pub(super) fn halves_ui(ui: &mut Ui, contents: impl FnOnce(&mut Ui, &mut Ui)) {
    let (top, width) = (ui.cursor().min, (ui.available_width() - 2.0 * GAP) / 2.0);
    let mut half = |x: f32| column(ui, top + vec2(x, 0.0), width);
    let (mut left, mut right) = (half(0.0), half(width + 2.0 * GAP));
    contents(&mut left, &mut right);
    let height = left.min_rect().height().max(right.min_rect().height());
    ui.allocate_space(vec2(ui.available_width(), height));
}

fn column(ui: &mut Ui, top: Pos2, width: f32) -> Ui {
    let rect = Rect::from_min_size(top, vec2(width.max(1.0), 0.0));
    ui.new_child(UiBuilder::new().max_rect(rect).layout(Layout::top_down(Align::Min)))
}

/// Rows of equally high cards, `across` in each. Returns where each lies.
pub(super) fn cards_ui<T>(
    ui: &mut Ui,
    across: usize,
    items: impl IntoIterator<Item = T>,
    mut contents: impl FnMut(&mut Ui, T),
) -> Vec<Rect> {
    const SPACING: f32 = 5.0;
    let padding = vec2(if across > 6 { 3.0 } else { GAP }, 6.0);
    let (mut items, across, mut places) = (items.into_iter().peekable(), across.max(1), Vec::new());
    let width = (ui.available_width() + SPACING) / across as f32 - SPACING;
    while items.peek().is_some() {
        let (top, mut height, mut cards) = (ui.cursor().min, 0.0_f32, Vec::new());
        for (i, item) in items.by_ref().take(across).enumerate() {
            let corner = top + vec2(i as f32 * (width + SPACING), 0.0);
            cards.push((corner, ui.painter().add(Shape::Noop)));
            let mut card = column(ui, corner + padding, width - 2.0 * padding.x);
            card.spacing_mut().item_spacing.y = 2.0;
            contents(&mut card, item);
            height = height.max(card.min_rect().height() + 2.0 * padding.y);
        }
        for (corner, ground) in cards {
            let rect = Rect::from_min_size(corner, vec2(width, height));
            ui.painter().set(ground, Shape::rect_filled(rect, theme::ROUNDING, theme::CARD));
            places.push(rect);
        }
        ui.allocate_space(vec2(ui.available_width(), height));
    }
    places
}

/// The top of a page: a framed picture in a glow, and `contents` beside it.
pub(super) fn page_header_ui(
    ui: &mut Ui,
    glow: Color32,
    paint: impl FnOnce(&Painter, Rect),
    contents: impl FnOnce(&mut Ui),
) {
    let plate = Rect::from_min_size(ui.cursor().min, Vec2::splat(PORTRAIT));
    let painter = ui.painter();
    painter.rect(
        plate,
        10,
        theme::BACKDROP.lerp_to_gamma(theme::CHOSEN, 0.7),
        Stroke::new(2.0_f32, theme::ACCENT),
        StrokeKind::Inside,
    );
    painter.rect_stroke(plate.shrink(5.0), 6, Stroke::new(1.0_f32, theme::TRIM), StrokeKind::Inside);
    paint_glow(painter, plate.center(), PORTRAIT * 0.48, glow.gamma_multiply(0.55));
    paint(painter, plate.shrink(16.0));
    let beside = PORTRAIT + 2.0 * GAP;
    let mut side = column(ui, plate.min + vec2(beside, 0.0), ui.available_width() - beside);
    contents(&mut side);
    ui.allocate_exact_size(vec2(ui.available_width(), side.min_rect().height().max(PORTRAIT)), Sense::hover());
}

pub(super) fn paint_glow(painter: &Painter, centre: Pos2, radius: f32, color: Color32) {
    const SIDES: u32 = 32;
    let mut mesh = Mesh::default();
    mesh.colored_vertex(centre, color);
    for side in 0..SIDES {
        let angle = std::f32::consts::TAU * side as f32 / SIDES as f32;
        mesh.colored_vertex(centre + radius * Vec2::angled(angle), Color32::TRANSPARENT);
        mesh.add_triangle(0, side + 1, (side + 1) % SIDES + 1);
    }
    painter.add(mesh);
}

/// An icon and a number, over what the number is.
pub(super) fn figure_ui(ui: &mut Ui, icon: &str, value: &str, label: &str) {
    ui.spacing_mut().item_spacing.y = 0.0;
    ui.horizontal(|ui| {
        ui.label(RichText::new(icon).size(16.0).color(theme::ACCENT));
        line_ui(ui, theme::bold(value, 16.0));
    });
    line_ui(ui, theme::faint(label).size(12.0));
}

/// A label, and its value at the right.
pub(super) fn number_ui(ui: &mut Ui, label: &str, value: &str, ink: Color32) {
    ui.with_layout(Layout::right_to_left(Align::Min), |ui| {
        line_ui(ui, RichText::new(value).size(12.0).color(ink));
        ui.with_layout(Layout::top_down(Align::Min), |ui| ui.add(Label::new(theme::faint(label).size(12.0)).wrap()));
    });
}

/// One sentence of a list.
pub(super) fn bullet_ui(ui: &mut Ui, words: String) {
    ui.horizontal_top(|ui| {
        ui.label(RichText::new(icon::SPARKLE).size(13.5).color(theme::ACCENT));
        text_ui(ui, words);
    });
}
