//! Cards in rows, as many across as there is room for.

use egui::{Align, Pos2, Rect, Shape, Ui, UiBuilder, vec2};

use super::{CARD, ROUNDING};
use crate::Layout;

const SPACING: f32 = 5.0;

/// How many cards stand side by side: `most` at a desk, and elsewhere as many as get the `least` width. If `most` is
/// the number of cards, their rows come out about equally long.
pub fn fitting(ui: &Ui, most: usize, least: f32) -> usize {
    if !Layout::of(ui.ctx()).is_compact() {
        return most;
    }
    let room = (((ui.available_width() + SPACING) / (least + SPACING)) as usize).max(1);
    most.div_ceil(most.div_ceil(room).max(1))
}

/// It grows downwards from `top`, and takes no room from `ui`.
pub fn column(ui: &mut Ui, top: Pos2, width: f32) -> Ui {
    let rect = Rect::from_min_size(top, vec2(width.max(1.0), 0.0));
    ui.new_child(UiBuilder::new().max_rect(rect).layout(egui::Layout::top_down(Align::Min)))
}

/// Rows of equally high cards, `across` in each. Returns where each lies.
pub fn cards_ui<T>(
    ui: &mut Ui,
    across: usize,
    items: impl IntoIterator<Item = T>,
    mut contents: impl FnMut(&mut Ui, T),
) -> Vec<Rect> {
    let (mut items, across, mut places) = (items.into_iter().peekable(), across.max(1), Vec::new());
    let width = (ui.available_width() + SPACING) / across as f32 - SPACING;
    let is_tight = across > 6 || (width < 90.0 && Layout::of(ui.ctx()).is_compact());
    let padding = vec2(if is_tight { 3.0 } else { 8.0 }, 6.0);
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
            ui.painter().set(ground, Shape::rect_filled(rect, ROUNDING, CARD));
            places.push(rect);
        }
        ui.allocate_space(vec2(ui.available_width(), height));
    }
    places
}
