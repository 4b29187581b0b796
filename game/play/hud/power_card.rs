//! The card of a power, where its type is chosen too.

use egui::{RichText, Ui, Vec2, vec2};
use ninefold_content::{Effect, Factor, PowerId, Victims, WaveNumber, health_multiplier};
use ninefold_sim::Command;
use ninefold_ui::{Skin, describe, sentence, short, theme};

use super::numbers::row_ui;
use super::widgets::warning_ui;
use crate::play::sights::Futility;
use crate::play::{Hand, Play};
use crate::profile::Action;

impl Play {
    pub(super) fn can_attune(&self, power: PowerId) -> bool {
        let damage_type = self.game.power(power).and_then(|power| power.damage_type);
        damage_type.is_some_and(|damage_type| self.game.check(&Command::Attune { power, damage_type }).is_ok())
    }

    /// The wave that a power would be used on: the one on the road, or else the next.
    fn wave_at_hand(&self) -> WaveNumber {
        let latest = self.game.waves_started().checked_sub(1).filter(|_| self.is_fighting());
        latest.map_or(self.wave_ahead(), WaveNumber::from_index)
    }

    pub(super) fn power_futility(&self, power: PowerId) -> Option<Futility> {
        self.futility_in(self.wave_at_hand(), self.game.power(power)?.damage_type?)
    }

    pub(super) fn power_ui(&mut self, ui: &mut Ui, id: PowerId, skin: Skin<'_>) {
        let (power, Some(state)) = (&skin.catalog.powers[id], self.game.power(id)) else { return };
        ui.horizontal(|ui| {
            skin.picture_ui(ui, skin.sprites.power(id), 42.0);
            ui.vertical(|ui| {
                ui.spacing_mut().item_spacing.y = 1.0;
                ui.label(theme::bold(&power.name, 15.5));
                if let Some(damage_type) = state.damage_type {
                    skin.typed_ui(ui, damage_type, &skin.catalog.damage_types[damage_type].name);
                }
            });
        });
        ui.label(RichText::new(&power.description).size(13.0));
        if matches!(power.effect, Effect::Hurt { chosen: true, .. }) {
            self.attunement_ui(ui, id, skin);
        }

        ui.spacing_mut().item_spacing.y = 1.0;
        match power.effect {
            Effect::Protect(lasts) => row_ui(ui, "Immune for", &describe::seconds(lasts), None),
            Effect::Hurt { damage, victims, .. } => {
                row_ui(ui, "Damage", &describe::roll(damage, Factor::ONE), None);
                let wave = self.wave_at_hand();
                let growth = health_multiplier(&self.level().groups(wave, self.game.seed()).collect::<Vec<_>>());
                if growth != Factor::ONE && victims != Victims::Structures {
                    row_ui(ui, &format!("Against wave {wave}"), &describe::roll(damage, growth), None);
                    let share = short(self.level().catalog().rules.power_share.to_f64() * 100.0);
                    row_ui(ui, "Grows to at most", &format!("{share}% of full health"), None);
                }
                row_ui(ui, "Hits", &sentence(describe::victims(victims)), None);
            }
        }
        row_ui(ui, "Radius", &describe::tiles(power.radius), None);
        match power.recharge {
            Some(recharge) => row_ui(ui, "Recharges in", &format!("{} of fighting", describe::seconds(recharge)), None),
            None => row_ui(ui, "Charges", &short(state.charges as f64), None),
        }
        ui.add_space(4.0);
        if let Some(futility) = self.power_futility(id) {
            warning_ui(ui, &futility.words(skin));
        }
        ui.label(theme::faint(match self.game.check_power(id) {
            Ok(()) if self.hand == Hand::Aiming(id) => "Click the board. Hold Shift to keep it in hand.".to_owned(),
            Ok(()) => "Pick it, then click the board. You can aim while paused.".to_owned(),
            Err(refusal) => sentence(refusal) + ".",
        }));
    }

    fn attunement_ui(&mut self, ui: &mut Ui, power: PowerId, skin: Skin<'_>) {
        let now = self.game.power(power).and_then(|power| power.damage_type);
        ui.label(theme::caption(&format!("Type  ({})", self.key(Action::Target))));
        ui.add_space(-3.0);
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing = Vec2::splat(3.0);
            for (damage_type, it) in skin.catalog.damage_types.iter() {
                let command = Command::Attune { power, damage_type };
                let button = theme::switch("", now == Some(damage_type)).min_size(vec2(41.0, 28.0));
                let response = self.command_ui(ui, button, &command);
                let mut painter = ui.painter().clone();
                painter.set_opacity(if response.enabled() || now == Some(damage_type) { 1.0 } else { 0.35 });
                skin.paint_badge(&painter, response.rect.center(), 19.0, damage_type);
                let futility = self.futility_in(self.wave_at_hand(), damage_type);
                if futility.is_some() {
                    let slash = vec2(12.0, -10.0);
                    let ends = [response.rect.center() - slash, response.rect.center() + slash];
                    painter.line_segment(ends, (5.0, theme::BACKDROP));
                    painter.line_segment(ends, (2.0, theme::BAD));
                }
                if response.on_hover_text(futility.map_or(it.name.clone(), |it| it.words(skin))).clicked() {
                    self.command(command);
                }
            }
        });
    }
}
