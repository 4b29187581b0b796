//! Lives, gold, wave and speed.

use egui::{Align, Label, Layout, Ui, vec2};
use ninefold_content::limits::grouped;
use ninefold_content::{Level, Variant};
use ninefold_net::Tempo;
use ninefold_ui::input::{Action, Dialog, Intent, MatchIntent, ScreenIntent};
use ninefold_ui::{describe, icon, theme};

use super::view::HudView;
use super::widgets::tip_ui;

pub(super) fn top_bar_ui(ui: &mut Ui, view: HudView<'_>) -> Vec<Intent> {
    let mut intents = Vec::new();
    ui.horizontal(|ui| {
        for (picture, amount, tip) in [
            (view.skin.sprites.heart, grouped(view.world.lives()), "Lives"),
            (view.skin.sprites.coin, grouped(view.world.gold().coins()), "Gold"),
        ] {
            ui.horizontal(|ui| {
                ui.set_min_width(82.0);
                view.skin.picture_ui(ui, picture, 24.0).on_hover_text(tip);
                ui.label(theme::bold(amount, 19.0));
                ui.add_space(14.0);
            });
        }
        ui.label(theme::caption("Wave"));
        let level = view.world.level();
        let last = if level.endless { "∞".to_owned() } else { level.waves.len().to_string() };
        // Until the first call it names the wave that waits, which in a playtest may be a late one.
        let wave = view.world.waves_started() + usize::from(view.world.is_waiting());
        ui.label(theme::bold(format!("{wave} / {last}"), 19.0));
        ui.add_space(12.0);
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            intents = buttons_ui(ui, view);
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                variant_ui(ui, level);
                ui.add(Label::new(theme::bold(view.world.level().name(), 15.0).color(theme::FAINT)).truncate());
            });
        });
    });
    intents
}

/// The difficulty or the challenge, unless that is normal. Its tooltip has its rules.
fn variant_ui(ui: &mut Ui, level: &Level) {
    let variant = level.variant();
    if variant.variant == Variant::default() {
        return;
    }
    let name = level.challenge().map_or(variant.name.clone(), describe::challenge_title);
    let label = Label::new(theme::caption(&name).color(theme::ACCENT)).truncate();
    let rect = ui.add(label).rect;
    tip_ui(ui, rect, |ui| {
        for line in variant.description.iter().cloned().chain(describe::variant_changes(variant, level)) {
            ui.label(line);
        }
    });
}

fn buttons_ui(ui: &mut Ui, view: HudView<'_>) -> Vec<Intent> {
    let mut intents = Vec::new();
    if ui.button(format!("{} Menu", icon::LIST)).on_hover_text("Esc").clicked() {
        intents.push(ScreenIntent::Show(Dialog::Menu).into());
    }
    let tip = format!("Look up what you have picked or point at  ({})", view.key(Action::Guide));
    if ui.button(format!("{} Guide", icon::BOOK_OPEN)).on_hover_text(tip).clicked() {
        intents.push(ScreenIntent::OpenGuide.into());
    }
    let (words, tip) =
        if view.is_playtest { ("Back to the editor", "F5") } else { ("Edit", "Open this level in the editor  (F2)") };
    if view.can_edit && ui.button(format!("{} {words}", icon::PENCIL_SIMPLE)).on_hover_text(tip).clicked() {
        intents.push(ScreenIntent::Edit.into());
    }
    ui.separator();
    // From left to right, which is the way that Tab goes.
    let size = vec2(37.0 * Tempo::SPEEDS.len() as f32 + 33.0, ui.spacing().interact_size.y);
    ui.allocate_ui_with_layout(size, Layout::left_to_right(Align::Center), |ui| intents.extend(speeds_ui(ui, view)));
    if view.settings.muted {
        let tip = format!("Muted  ({})", view.key(Action::Mute));
        ui.label(theme::bold(icon::SPEAKER_SLASH, 17.0).color(theme::FAINT)).on_hover_text(tip);
    }
    intents
}

fn speeds_ui(ui: &mut Ui, view: HudView<'_>) -> Vec<Intent> {
    let mut intents = Vec::new();
    ui.spacing_mut().item_spacing.x = 3.0;
    if ui
        .add(theme::switch(icon::PAUSE, view.game.clock().paused))
        .on_hover_text(format!("Pause  ({})", view.key(Action::Pause)))
        .clicked()
    {
        intents.push(MatchIntent::TogglePause.into());
    }
    ui.spacing_mut().button_padding.x = 3.0;
    for speed in Tempo::SPEEDS {
        let words = match speed {
            0.25 => "¼×".to_owned(),
            0.5 => "½×".to_owned(),
            _ => format!("{speed}×"),
        };
        let button = theme::switch(words, view.game.clock().speed == speed).min_size(vec2(34.0, 0.0));
        if ui
            .add(button)
            .on_hover_text(format!("{} is faster, {} is slower", view.key(Action::Faster), view.key(Action::Slower)))
            .clicked()
        {
            intents.push(MatchIntent::SetSpeed(speed).into());
        }
    }
    intents
}
