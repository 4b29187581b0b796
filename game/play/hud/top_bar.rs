//! Lives, gold, wave and speed.

use egui::{Align, Label, Layout, Ui, vec2};
use ninefold_content::limits::grouped;
use ninefold_net::Tempo;
use ninefold_ui::{Skin, icon, theme};

use crate::play::{Dialog, Origin, Play};
use crate::profile::Action;

impl Play {
    pub(super) fn top_bar_ui(&mut self, ui: &mut Ui, skin: Skin<'_>) {
        ui.horizontal(|ui| {
            for (picture, amount, tip) in [
                (skin.sprites.heart, grouped(self.game.lives()), "Lives"),
                (skin.sprites.coin, grouped(self.game.gold().coins()), "Gold"),
            ] {
                ui.horizontal(|ui| {
                    ui.set_min_width(82.0);
                    skin.picture_ui(ui, picture, 24.0).on_hover_text(tip);
                    ui.label(theme::bold(amount, 19.0));
                    ui.add_space(14.0);
                });
            }
            ui.label(theme::caption("Wave"));
            let level = self.level();
            let last = if level.endless { "∞".to_owned() } else { level.waves.len().to_string() };
            // Until the first call it names the wave that waits, which in a playtest may be a late one.
            let wave = self.game.waves_started() + usize::from(self.is_waiting());
            ui.label(theme::bold(format!("{wave} / {last}"), 19.0));
            ui.add_space(12.0);
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                self.buttons_ui(ui);
                ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                    let difficulty = self.level().difficulty();
                    if !difficulty.is_normal() {
                        ui.label(theme::caption(&difficulty.to_string()).color(theme::ACCENT));
                    }
                    ui.add(Label::new(theme::bold(self.level().name(), 15.0).color(theme::FAINT)).truncate());
                });
            });
        });
    }

    fn buttons_ui(&mut self, ui: &mut Ui) {
        if ui.button(format!("{} Menu", icon::LIST)).on_hover_text("Esc").clicked() {
            self.dialog = Some(Dialog::Menu);
        }
        let tip = format!("Look up what you have picked in the guide  ({})", self.key(Action::Guide));
        if ui.button(format!("{} Guide", icon::BOOK_OPEN)).on_hover_text(tip).clicked() {
            self.look_up();
        }
        let (words, tip) = match self.origin {
            Origin::Playtest => ("Back to the editor", "F5"),
            Origin::File(_) => ("Edit", "Open this level in the editor  (F2)"),
        };
        if self.can_edit() && ui.button(format!("{} {words}", icon::PENCIL_SIMPLE)).on_hover_text(tip).clicked() {
            self.edit();
        }
        ui.separator();
        // From left to right, which is the way that Tab goes.
        let size = vec2(41.0 * Tempo::SPEEDS.len() as f32 + 33.0, ui.spacing().interact_size.y);
        ui.allocate_ui_with_layout(size, Layout::left_to_right(Align::Center), |ui| self.speeds_ui(ui));
        if self.settings.muted {
            let tip = format!("Muted  ({})", self.key(Action::Mute));
            ui.label(theme::bold(icon::SPEAKER_SLASH, 17.0).color(theme::FAINT)).on_hover_text(tip);
        }
    }

    fn speeds_ui(&mut self, ui: &mut Ui) {
        ui.spacing_mut().item_spacing.x = 3.0;
        if ui
            .add(theme::switch(icon::PAUSE, self.clock.paused))
            .on_hover_text(format!("Pause  ({})", self.key(Action::Pause)))
            .clicked()
        {
            self.clock.paused ^= true;
        }
        for speed in Tempo::SPEEDS {
            let button = theme::switch(format!("{speed}×"), self.clock.speed == speed).min_size(vec2(38.0, 0.0));
            if ui
                .add(button)
                .on_hover_text(format!(
                    "{} is faster, {} is slower",
                    self.key(Action::Faster),
                    self.key(Action::Slower)
                ))
                .clicked()
            {
                (self.clock.speed, self.clock.paused) = (speed, false);
            }
        }
    }
}
