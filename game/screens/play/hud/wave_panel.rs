//! The running wave and those to come, and the button that calls the next.

use egui::text::LayoutJob;
use egui::{Button, FontId, Sense, TextFormat, Ui, vec2};
use ninefold_content::Gold;
use ninefold_render::gates;
use ninefold_sim::Command;
use ninefold_ui::input::{Action, Intent};
use ninefold_ui::{icon, short, theme};

use super::view::HudView;
use super::wave_card::Card;
use super::widgets::command_ui;
use crate::gameplay::waves;

pub(super) const HEIGHT: f32 = 100.0;

pub(super) fn waves_ui(ui: &mut Ui, view: HudView<'_>) -> Vec<Intent> {
    let mut intents = Vec::new();
    ui.horizontal(|ui| {
        intents.extend(call_ui(ui, view));
        let (world, level) = (view.world, view.world.level());
        let waves: Vec<_> = waves::shown(world).collect();
        let cards = waves.len().max(2) as f32;
        let width = (ui.available_width() - (cards - 1.0) * ui.spacing().item_spacing.x) / cards;
        for wave in waves {
            let (rect, _) = ui.allocate_exact_size(vec2(width, HEIGHT), Sense::hover());
            let card = Card { world, wave, gates: gates(&level.map), skin: view.skin };
            intents.extend(card.ui(ui, rect).map(Intent::from));
        }
        if view.world.next_wave().is_none() && view.world.outcome().is_none() {
            ui.add_space(12.0);
            let ground = if level.map.open { "field" } else { "road" };
            ui.label(theme::bold(format!("This is the last wave. Hold the {ground}."), 16.0).color(theme::FAINT));
        }
    });
    intents
}

fn call_ui(ui: &mut Ui, view: HudView<'_>) -> Option<Intent> {
    let is_callable = view.world.check(&Command::CallWave).is_ok();
    let mut words = match view.world.next_wave() {
        None => "No more\nwaves".to_owned(),
        Some(_) if view.world.is_waiting() => format!("{} Start  ({})", icon::PLAY, view.key(Action::Call)),
        Some(wave) if is_callable => format!("Call wave {wave}  ({})", view.key(Action::Call)),
        Some(_) => format!("Wave {} is\narriving", view.world.waves_started()),
    };
    let (reward, for_time) = (view.world.call_reward(), view.world.call_reward_for_time());
    let mut details = Vec::new();
    if is_callable && reward > Gold::ZERO {
        words += &format!("\n+{} gold", short(reward.to_f64()));
        let parts = [(for_time, "time skipped"), (reward - for_time, "enemies left")];
        let paid = parts.into_iter().filter(|&(gold, _)| gold > Gold::ZERO);
        details.extend(paid.map(|(gold, what)| format!("{} for {what}", short(gold.to_f64()))));
    }
    details.extend(view.world.countdown().map(|rest| format!("Comes in {} s", short(rest.seconds().ceil()))));
    let is_urged = is_callable && view.world.is_between_waves();
    let ink = if is_urged { theme::BACKDROP } else { theme::TEXT };
    let mut label = LayoutJob::simple(words, theme::bold_font(14.5), ink, f32::INFINITY);
    for line in details {
        label.append(&format!("\n{line}"), 0.0, TextFormat::simple(FontId::proportional(12.0), ink));
    }
    let button = if is_urged { Button::new(label).fill(theme::ACCENT) } else { Button::new(label) };
    let size = vec2(146.0, HEIGHT);
    let layout = egui::Layout::centered_and_justified(egui::Direction::TopDown);
    ui.allocate_ui_with_layout(size, layout, |ui| command_ui(ui, button, Command::CallWave, view).1).inner
}
