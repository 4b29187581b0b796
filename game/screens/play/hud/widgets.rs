//! The small parts that several panels and cards are made of.

use egui::{Align2, Button, Color32, FontId, Painter, Rect, Response, RichText, Sense, Stroke, StrokeKind, Ui, vec2};
use ninefold_sim::{Command, Refusal};
use ninefold_ui::input::{Hand, Inspected, Intent, MatchIntent};
use ninefold_ui::{describe, icon, theme};

use super::view::HudView;
use crate::gameplay::ONLY_WATCHING;

/// The ground of something that can be taken in hand.
pub(super) fn paint_plate(painter: &Painter, response: &Response, chosen: bool, available: bool) {
    let (fill, edge) = match (chosen, response.hovered() || response.has_focus()) {
        (true, _) => (theme::CHOSEN, theme::ACCENT),
        (false, true) => (theme::LINE, theme::FAINT),
        (false, false) if available => (theme::RAISED, theme::RAISED),
        (false, false) => (theme::CARD, theme::CARD),
    };
    painter.rect(response.rect, theme::ROUNDING, fill, Stroke::new(1.0_f32, edge), StrokeKind::Inside);
}

/// A button as wide as its card, with its key.
pub(super) fn wide<'a>(ui: &Ui, button: Button<'a>, key: &str) -> Button<'a> {
    button.shortcut_text(theme::faint(key)).min_size(vec2(ui.available_width(), 26.0))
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
    order_ui(ui, button, view.world.check(&command).err(), command.into(), view)
}

/// The same for a button that only leads to a command.
pub(super) fn order_ui(
    ui: &mut Ui,
    button: Button<'_>,
    refusal: Option<Refusal>,
    intent: Intent,
    view: HudView<'_>,
) -> (Response, Option<Intent>) {
    let refusal = if view.game.is_replay() { Some(ONLY_WATCHING.to_owned()) } else { refusal.map(describe::refusal) };
    // It fades towards this, and a price must stay readable while one saves up for it.
    let usual = std::mem::replace(&mut ui.visuals_mut().widgets.noninteractive.weak_bg_fill, theme::RAISED);
    let response = ui.add_enabled(refusal.is_none(), button);
    ui.visuals_mut().widgets.noninteractive.weak_bg_fill = usual;
    let intent = response.clicked().then_some(intent);
    (response.on_disabled_hover_text(refusal.unwrap_or_default()), intent)
}

/// The intents of a plate that stands for something to take in hand.
pub(super) fn plate_intents(plate: &Response, hand: Hand, view: HudView<'_>) -> impl Iterator<Item = Intent> + use<> {
    if plate.clicked() {
        plate.surrender_focus();
    }
    let intent = if hand == Hand::Ability { MatchIntent::Ability } else { MatchIntent::Pick(hand) };
    let picked = plate.clicked().then(|| intent.into());
    picked.into_iter().chain(view.controls.is_looking_at(plate).then(|| Inspected::Card(hand).into()))
}

/// A tooltip that Tab reaches too. Returns whether the pointer or the focus is on it.
pub(super) fn tip_ui(ui: &Ui, rect: Rect, contents: impl FnOnce(&mut Ui)) -> bool {
    let id = ui.id().with([rect.left(), rect.top()].map(f32::to_bits));
    let response = ui.interact(rect, id, Sense::focusable_noninteractive());
    if response.has_focus() {
        response.show_tooltip_ui(contents);
        return true;
    }
    response.on_hover_ui(contents).hovered()
}
