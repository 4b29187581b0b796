//! How a game ended.

use egui::{Rect, Sense, Ui, vec2};
use ninefold_content::Amount;
use ninefold_editor::skin::{Skin, short, theme};
use ninefold_sim::Outcome;

use super::dialogs::{Choice, WIDTH};
use super::numbers::row_ui;
use crate::play::Play;

impl Play {
    pub(super) fn result_ui(&mut self, ui: &mut Ui, outcome: Outcome, skin: Skin<'_>) {
        let (stats, level) = (self.game.stats(), self.level());
        let (title, color, words) = match outcome {
            Outcome::Won => (
                "Victory",
                theme::ACCENT,
                format!("The keep stands, with {} of {} lives.", self.game.lives(), level.lives),
            ),
            Outcome::Lost if level.endless => {
                ("The keep has fallen", theme::ACCENT, format!("You reached wave {}.", self.game.waves_started()))
            }
            Outcome::Lost => (
                "Defeat",
                theme::BAD,
                format!("The keep fell in wave {} of {}.", self.game.waves_started(), level.waves.len()),
            ),
        };
        ui.vertical_centered(|ui| {
            ui.label(theme::bold(title, 36.0).color(color));
            ui.label(words);
        });
        ui.add_space(6.0);
        ui.spacing_mut().item_spacing.y = 2.0;
        for (label, count) in
            [("Killed", stats.killed), ("Reached the keep", stats.leaked), ("Hits lost to immunity", stats.misses)]
        {
            row_ui(ui, label, &short(count as f64), None);
        }
        self.damage_ui(ui, skin);
        ui.add_space(12.0);

        let is_own = self.game.is_own();
        let (leave, again) = (Some(Choice::Leave), is_own.then_some(Choice::Again(outcome)));
        let is_stung = outcome == Outcome::Lost && is_own && !self.is_playtest();
        self.choices_ui(ui, if is_stung { [again, leave] } else { [leave, again] }, true);
        self.choices_ui(ui, [self.can_rewind().then_some(Choice::Rewind), Some(Choice::Watch)], false);
    }

    /// A bar for each type that dealt damage.
    fn damage_ui(&self, ui: &mut Ui, skin: Skin<'_>) {
        let mut dealt: Vec<_> = skin.catalog.damage_types.ids().map(|id| (self.game.stats().damage(id), id)).collect();
        dealt.retain(|&(amount, _)| amount > Amount::ZERO);
        dealt.sort_by(|a, b| b.cmp(a));
        let Some(&(most, _)) = dealt.first() else { return };
        ui.add_space(6.0);
        ui.label(theme::caption("Damage dealt"));
        for (amount, id) in dealt.into_iter().take(10) {
            let (row, _) = ui.allocate_exact_size(vec2(WIDTH, 19.0), Sense::hover());
            let (painter, font) = (ui.painter(), egui::FontId::proportional(13.0));
            let length = 200.0 * (amount.to_f64() / most.to_f64()) as f32;
            skin.paint_badge(painter, row.left_center() + vec2(8.0, 0.0), 16.0, id);
            painter.text(
                row.left_center() + vec2(22.0, 0.0),
                egui::Align2::LEFT_CENTER,
                &skin.catalog.damage_types[id].name,
                font.clone(),
                theme::TEXT,
            );
            painter.rect_filled(
                Rect::from_min_size(row.min + vec2(116.0, 5.0), vec2(length.max(3.0), 9.0)),
                3,
                skin.color(id),
            );
            painter.text(row.right_center(), egui::Align2::RIGHT_CENTER, short(amount.to_f64()), font, theme::TEXT);
        }
    }
}
