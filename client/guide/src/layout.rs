//! The frames that pages are made of. Each keeps to the width that it is given, however long a name is.

use egui::{
    Align, Color32, Key, Label, Layout, Mesh, Modifiers, Painter, Pos2, Rect, RichText, ScrollArea, Sense, Stroke,
    StrokeKind, Ui, Vec2, vec2,
};
use ninefold_ui::theme::column;
use ninefold_ui::{Pointer, icon, theme};

pub(super) const GAP: f32 = 8.0;
/// Kept free for a scroll bar.
const BAR: f32 = 12.0;
const PORTRAIT: f32 = 148.0;
/// The height of a portrait that stands above its words.
const BANNER: f32 = 112.0;
/// A page of less width has one column.
const NARROW: f32 = 500.0;

/// How far the keys that no one else has taken scroll.
pub(super) fn scroll_keys(ui: &Ui) -> f32 {
    let keys = [(Key::PageUp, 220.0), (Key::PageDown, -220.0), (Key::ArrowUp, 60.0), (Key::ArrowDown, -60.0)];
    let presses = |key| ui.input_mut(|input| input.count_and_consume_key(Modifiers::NONE, key)) as f32;
    keys.into_iter().map(|(key, step)| presses(key) * step).sum()
}

/// Fills `ui`, and scrolls what does not fit. `rewinds` goes back to the top.
pub(super) fn scrolled_ui<T>(ui: &mut Ui, scroll: f32, rewinds: bool, contents: impl FnOnce(&mut Ui) -> T) -> T {
    let rewound = |area: ScrollArea| if rewinds { area.vertical_scroll_offset(0.0) } else { area };
    let page = |ui: &mut Ui| {
        ui.spacing_mut().interact_size.y = 18.0;
        let result = contents(ui);
        if scroll != 0.0 {
            ui.scroll_with_delta(vec2(0.0, scroll));
        }
        result
    };
    if is_compact(ui) {
        return theme::list(ui, 0.0, |ui, area| rewound(area).show(ui, page));
    }
    let width = ui.available_width() - BAR;
    ui.visuals_mut().clip_rect_margin = 0.0;
    ui.visuals_mut().widgets.inactive.bg_fill = theme::ACCENT.gamma_multiply(0.6);
    ui.spacing_mut().scroll.floating_width = 5.0;
    let area = ScrollArea::vertical().auto_shrink(false).drag_to_scroll(Pointer::of(ui.ctx()).is_finger());
    let shown = rewound(area).show(ui, |ui| {
        ui.set_width(width);
        page(ui)
    });
    shown.inner
}

/// A caption with a rule after it.
pub(super) fn heading_ui(ui: &mut Ui, words: &str) {
    ui.add_space(6.0);
    let caption = ui.add(line(ui, theme::caption(words).size(12.0).color(theme::ACCENT))).rect;
    let rule = (caption.right() + GAP).min(ui.max_rect().right())..=ui.max_rect().right();
    ui.painter().hline(rule, caption.center().y, Stroke::new(1.0_f32, theme::RAISED));
}

pub(super) fn text_ui(ui: &mut Ui, words: impl Into<String>) {
    ui.add(Label::new(RichText::new(words).size(13.5)).wrap());
}

pub(super) fn note_ui(ui: &mut Ui, words: impl Into<String>) {
    ui.add(Label::new(theme::faint(words)).wrap());
}

/// One line, cut short if need be. A compact page wraps it, since it has less room and no tip to show the rest.
fn line(ui: &Ui, words: RichText) -> Label {
    if is_compact(ui) { Label::new(words).wrap() } else { Label::new(words).truncate() }
}

pub(super) fn line_ui(ui: &mut Ui, words: RichText) {
    ui.add(line(ui, words));
}

/// Two columns of equal width, or one beneath the other where that is narrow. `contents` fills 0 and then 1.
pub(super) fn halves_ui(ui: &mut Ui, mut contents: impl FnMut(&mut Ui, usize)) {
    if is_narrow(ui) {
        return (0..2).for_each(|half| drop(ui.scope(|ui| contents(ui, half))));
    }
    let (top, width) = (ui.cursor().min, (ui.available_width() - 2.0 * GAP) / 2.0);
    let heights = [0, 1].map(|half| {
        let mut side = column(ui, top + vec2(half as f32 * (width + 2.0 * GAP), 0.0), width);
        contents(&mut side, half);
        side.min_rect().height()
    });
    ui.allocate_space(vec2(ui.available_width(), heights[0].max(heights[1])));
}

pub(super) fn is_compact(ui: &Ui) -> bool {
    ninefold_ui::Layout::of(ui.ctx()).is_compact()
}

fn is_narrow(ui: &Ui) -> bool {
    is_compact(ui) && ui.available_width() < NARROW
}

/// The top of a page: a framed picture in a glow, and `contents` beside it or beneath it.
pub(super) fn page_header_ui(
    ui: &mut Ui,
    glow: Color32,
    paint: impl FnOnce(&Painter, Rect),
    contents: impl FnOnce(&mut Ui),
) {
    let size = if is_narrow(ui) { vec2(ui.available_width(), BANNER) } else { Vec2::splat(PORTRAIT) };
    let plate = Rect::from_min_size(ui.cursor().min, size);
    let painter = ui.painter();
    painter.rect(
        plate,
        10,
        theme::BACKDROP.lerp_to_gamma(theme::CHOSEN, 0.7),
        Stroke::new(2.0_f32, theme::ACCENT),
        StrokeKind::Inside,
    );
    painter.rect_stroke(plate.shrink(5.0), 6, Stroke::new(1.0_f32, theme::TRIM), StrokeKind::Inside);
    paint_glow(painter, plate.center(), size.y * 0.48, glow.gamma_multiply(0.55));
    paint(painter, Rect::from_center_size(plate.center(), Vec2::splat(size.y - 32.0)));
    if is_narrow(ui) {
        ui.allocate_space(size);
        return drop(ui.scope(contents));
    }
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
        ui.add(Label::new(RichText::new(value).size(12.0).color(ink)).truncate());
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
