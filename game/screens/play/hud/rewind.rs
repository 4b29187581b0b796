//! Choosing the wave to go back to.

use egui::{Button, ScrollArea, Ui, vec2};
use ninefold_ui::input::{Intent, ScreenIntent};
use ninefold_ui::{icon, short, theme};

use super::dialog_buttons::WIDTH;
use super::view::HudView;

const ABOUT: &str = "Go back to just before a wave, with the towers, the gold and the lives that you had then.";

pub(super) fn rewind_ui(ui: &mut Ui, view: HudView<'_>) -> Option<Intent> {
    theme::title_ui(ui, "Rewind");
    ui.label(theme::faint(ABOUT));
    ui.add_space(6.0);
    let chosen = ScrollArea::vertical().max_height(300.0).show(ui, |ui| buttons_ui(ui, view)).inner;
    ui.add_space(6.0);
    let is_cancelled = ui.add_sized(vec2(WIDTH, 34.0), Button::new("Cancel")).clicked();
    chosen.or(is_cancelled.then(|| ScreenIntent::CloseDialog.into()))
}

/// For a list that scrolls.
pub(super) fn waves_ui(ui: &mut Ui, view: HudView<'_>) -> Option<Intent> {
    ui.label(theme::faint(ABOUT));
    buttons_ui(ui, view)
}

fn buttons_ui(ui: &mut Ui, view: HudView<'_>) -> Option<Intent> {
    let entered = theme::is_entered(ui);
    let (gap, width, mut chosen) = (ui.spacing().item_spacing.x, ui.available_width(), None);
    let size = vec2(((width + gap) / (width / 100.0).floor().max(1.0) - gap).floor(), 44.0);
    ui.horizontal_wrapped(|ui| {
        // The latest comes first, since it is the likeliest.
        for (i, start) in view.world.wave_starts().rev().enumerate() {
            let words = format!("Wave {}\n{} {}", start.wave, icon::HEART, short(start.lives.into()));
            let button = if i == 0 { theme::primary(words) } else { Button::new(words) };
            if ui.add_sized(size, button).clicked() || (i == 0 && entered) {
                chosen = Some(ScreenIntent::Rewind(start.wave).into());
            }
        }
    });
    chosen
}
