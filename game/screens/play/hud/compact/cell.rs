//! A button of a phone's panels: a sign in a brass frame, with a word beneath it.

use egui::{Align2, Color32, Rect, Response, Sense, Stroke, StrokeKind, Ui, Vec2};
use ninefold_ui::theme;

use crate::screens::play::hud::dock::CELL;
use crate::screens::play::hud::widgets::paint_fitted;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Tone {
    Plain,
    /// It is switched on.
    Lit,
    /// It is what to press next.
    Leading,
    /// It cannot be used just now.
    Faint,
}

impl Tone {
    pub(super) fn lit_if(is_on: bool) -> Self {
        if is_on { Self::Lit } else { Self::Plain }
    }
}

pub(super) fn cell_ui(ui: &Ui, rect: Rect, sign: &str, word: &str, tone: Tone) -> Response {
    let sense = if tone == Tone::Faint { Sense::hover() } else { Sense::click() };
    let (response, painter) = (ui.interact(rect, ui.id().with("cell"), sense), ui.painter());
    let (fill, ink) = match tone {
        Tone::Plain => (theme::RAISED, theme::TEXT),
        Tone::Lit => (theme::CHOSEN, theme::ACCENT),
        Tone::Leading => (theme::ACCENT, theme::BACKDROP),
        Tone::Faint => (theme::CARD, theme::FAINT),
    };
    let edge = if response.hovered() || response.has_focus() { theme::ACCENT } else { Color32::TRANSPARENT };
    theme::paint_plate(painter, rect);
    painter.rect(rect.shrink(3.0), 4, fill, Stroke::new(1.0_f32, edge), StrokeKind::Inside);
    let scale = (rect.height() / CELL).min(1.4);
    let lift = if word.is_empty() { 0.0 } else { 7.0 * scale };
    painter.text(
        rect.center() - Vec2::Y * lift,
        Align2::CENTER_CENTER,
        sign,
        theme::bold_font((20.0 * scale).round()),
        ink,
    );
    if !word.is_empty() {
        let line = Rect::from_center_size(rect.center() + Vec2::Y * 12.0 * scale, Vec2::new(rect.width() - 8.0, 14.0));
        paint_fitted(painter, line, word, (12.0 * scale).round(), ink);
    }
    response
}
