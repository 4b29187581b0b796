//! The next three waves, and the button that calls the first of them.

use egui::{Button, Sense, Ui, vec2};
use ninefold_content::{Gold, limits};
use ninefold_sim::Command;
use ninefold_ui::{Skin, icon, short, theme};

use super::wave_card::Card;
use crate::board::gates;
use crate::play::{Glance, Play};
use crate::profile::Action;

pub(super) const HEIGHT: f32 = 100.0;

impl Play {
    /// Returns the routes of the group that the pointer is on.
    pub(super) fn waves_ui(&mut self, ui: &mut Ui, skin: Skin<'_>) -> Option<Glance> {
        let mut glance = None;
        ui.horizontal(|ui| {
            self.call_ui(ui);
            let (world, level) = (&self.game, self.level());
            let ahead = std::iter::successors(Some(self.wave_ahead()), |wave| Some(wave.next()));
            let waves: Vec<_> = ahead.take(limits::PREVIEW).filter(|&wave| level.has_wave(wave)).collect();
            let cards = waves.len().max(2) as f32;
            let width = (ui.available_width() - (cards - 1.0) * ui.spacing().item_spacing.x) / cards;
            for wave in waves {
                let (rect, _) = ui.allocate_exact_size(vec2(width, HEIGHT), Sense::hover());
                let card = Card { world, wave, gates: gates(&level.map), skin };
                glance = card.ui(ui, rect, Some(wave) == world.next_wave()).or(glance.take());
            }
            if self.game.next_wave().is_none() && self.game.outcome().is_none() {
                ui.add_space(12.0);
                ui.label(theme::bold("This is the last wave. Hold the road.", 16.0).color(theme::FAINT));
            }
        });
        glance
    }

    fn call_ui(&mut self, ui: &mut Ui) {
        let is_callable = self.game.check(&Command::CallWave).is_ok();
        let mut words = match self.game.next_wave() {
            None => "No more\nwaves".to_owned(),
            Some(_) if self.is_waiting() => format!("{} Start  ({})", icon::PLAY, self.key(Action::Call)),
            Some(wave) if is_callable => format!("Call wave {wave}  ({})", self.key(Action::Call)),
            Some(_) => format!("Wave {} is\narriving", self.game.waves_started()),
        };
        if is_callable && self.game.call_reward() > Gold::ZERO {
            words += &format!("\n+{} gold", short(self.game.call_reward().to_f64()));
        }
        if let Some(rest) = self.game.countdown() {
            words += &format!("\nComes in {} s", short(rest.seconds().ceil()));
        }
        let is_urged = is_callable && (self.is_waiting() || self.game.countdown().is_some());
        let button = if is_urged { theme::primary(words) } else { Button::new(theme::bold(words, 14.5)) };
        let size = vec2(146.0, HEIGHT);
        let layout = egui::Layout::centered_and_justified(egui::Direction::TopDown);
        if ui
            .allocate_ui_with_layout(size, layout, |ui| self.command_ui(ui, button, &Command::CallWave))
            .inner
            .clicked()
        {
            self.call_wave();
        }
    }
}
