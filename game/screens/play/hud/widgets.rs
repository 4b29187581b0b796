//! The small parts that several panels and cards are made of.

use egui::{
    Align2, Button, Color32, FontId, Painter, Pos2, Rect, Response, RichText, Sense, Shape, Stroke, StrokeKind, Ui,
    vec2,
};
use ninefold_sim::Command;
use ninefold_ui::input::Intent;
use ninefold_ui::{Layout, describe, icon, theme};

use super::dock;
use super::view::HudView;
use crate::gameplay::ONLY_WATCHING;

/// The ground of something that can be taken in hand.
pub(super) fn paint_plate(painter: &Painter, response: &Response, chosen: bool, available: bool) {
    let (fill, edge) = match (chosen, response.hovered() || response.has_focus()) {
        (true, _) => (theme::CHOSEN, theme::ACCENT),
        (false, true) => (theme::LINE, theme::FAINT),
        (false, false) if available => (theme::RAISED, theme::BACKDROP),
        (false, false) => (theme::CARD, theme::CARD),
    };
    painter.rect(response.rect, theme::ROUNDING, fill, Stroke::new(1.0_f32, edge), StrokeKind::Inside);
}

/// A button as wide as its card, with its key.
pub(super) fn wide<'a>(ui: &Ui, button: Button<'a>, key: &str) -> Button<'a> {
    button.shortcut_text(theme::faint(key)).min_size(vec2(ui.available_width(), Layout::of(ui.ctx()).target(26.0)))
}

pub(super) fn warning_ui(ui: &mut Ui, words: &str) {
    ui.label(RichText::new(format!("{} {words}", icon::WARNING)).size(13.0).color(theme::BAD));
}

/// A bar filled to `share`, with words at both ends.
pub(super) fn meter_ui(ui: &mut Ui, label: &str, value: &str, share: f64, color: Color32) -> Response {
    let (bar, response) = ui.allocate_exact_size(vec2(ui.available_width(), 17.0), Sense::hover());
    let (painter, font) = (ui.painter(), FontId::proportional(12.0));
    painter.rect_filled(bar, 3, theme::PANEL);
    if share > 0.0 {
        let filled = bar.with_max_x(bar.left() + bar.width() * share.min(1.0) as f32);
        painter.rect_filled(filled, 3, theme::PANEL.lerp_to_gamma(color, 0.36));
    }
    painter.text(bar.left_center() + vec2(5.0, 0.0), Align2::LEFT_CENTER, label, font.clone(), theme::TEXT);
    painter.text(bar.right_center() - vec2(5.0, 0.0), Align2::RIGHT_CENTER, value, font, theme::TEXT);
    response
}

/// A button for a command, greyed with the reason if the world would refuse it. Gives the intent too, if it is clicked.
pub(super) fn command_ui(
    ui: &mut Ui,
    button: Button<'_>,
    command: Command,
    view: HudView<'_>,
) -> (Response, Option<Intent>) {
    let refusal = view.world.check(&command).err();
    let refusal = if view.game.is_replay() { Some(ONLY_WATCHING.to_owned()) } else { refusal.map(describe::refusal) };
    // It fades towards this, and a price must stay readable while one saves up for it.
    let usual = std::mem::replace(&mut ui.visuals_mut().widgets.noninteractive.weak_bg_fill, theme::RAISED);
    let response = ui.add_enabled(refusal.is_none(), button);
    ui.visuals_mut().widgets.noninteractive.weak_bg_fill = usual;
    let intent = response.clicked().then(|| command.into());
    (response.on_disabled_hover_text(refusal.unwrap_or_default()), intent)
}

/// One line of bold words, in smaller letters if it would be wider than `room`.
pub(super) fn paint_fitted(painter: &Painter, room: Rect, words: &str, size: f32, color: Color32) {
    let words: String = words.chars().take(16).collect();
    let width = painter.layout_no_wrap(words.clone(), theme::bold_font(size), color).size().x;
    // Whole and half sizes only, since each size is a font of its own.
    let size =
        (2.0 * size * (room.width() / width).min(1.0)).floor().max(2.0 * Layout::of(painter.ctx()).text(7.0)) / 2.0;
    painter.text(room.center(), Align2::CENTER_CENTER, words, theme::bold_font(size), color);
}

/// A round button's face: a brass rim, lit from the upper left, around a hollow of this colour.
pub(super) fn paint_medallion(painter: &Painter, centre: Pos2, radius: f32, hollow: Color32, rim: Color32) {
    let disc = |radius| Shape::circle_filled(centre, radius, Color32::WHITE);
    let lit = |color: Color32, light: f32| {
        move |at: Pos2| {
            let towards = (centre - at).dot(vec2(0.5, 0.85)) / radius * light;
            color.lerp_to_gamma(if towards > 0.0 { theme::TEXT } else { theme::BACKDROP }, towards.abs().min(1.0))
        }
    };
    painter.circle_filled(centre, radius + 1.5, theme::INK);
    painter.add(theme::shaded(disc(radius), painter.pixels_per_point(), lit(rim, 0.45)));
    painter.circle_filled(centre, radius - 3.0, theme::BACKDROP);
    painter.add(theme::shaded(disc(radius - 4.0), painter.pixels_per_point(), lit(hollow, 0.2)));
}

/// The name of a key, in a corner of its button.
pub(super) fn paint_key(painter: &Painter, corner: Pos2, key: &str) {
    if key.is_empty() {
        return;
    }
    // A lone accent is too small to see at the size of the other keys.
    let (size, drop) = if key == "`" { (20.0, 6.0) } else { (10.0, 0.0) };
    let galley = painter.layout_no_wrap(key.to_owned(), theme::bold_font(size), theme::FAINT);
    let cap = Rect::from_min_size(corner, vec2((galley.size().x + 4.0).max(12.0), 13.0));
    painter.rect_filled(cap, 3, theme::BACKDROP);
    painter.galley(cap.center() - galley.size() / 2.0 + vec2(0.0, drop), galley, theme::FAINT);
}

/// A tooltip that shows at once, and that Tab reaches too. Returns whether the pointer or the focus is on it.
pub(super) fn tip_ui(ui: &Ui, rect: Rect, contents: impl FnOnce(&mut Ui)) -> bool {
    let id = ui.id().with([rect.left(), rect.top()].map(f32::to_bits));
    let response = ui.interact(rect, id, Sense::focusable_noninteractive());
    let is_looked_at = response.has_focus() || response.hovered();
    if Layout::of(ui.ctx()).is_compact() {
        return dock::tip_ui(&response, is_looked_at, contents);
    }
    if is_looked_at {
        response.show_tooltip_ui(contents);
    }
    is_looked_at
}

/// In a compact layout a tip is as wide as the dock.
pub(super) fn set_tip_width(ui: &mut Ui, width: f32) {
    if !Layout::of(ui.ctx()).is_compact() {
        ui.set_width(width);
    }
}
