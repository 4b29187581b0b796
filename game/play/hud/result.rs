//! How a game ended.

use egui::{Sense, Ui, vec2};
use ninefold_guide::{REPORT_WIDTH, report_ui};
use ninefold_sim::Outcome;
use ninefold_ui::{Skin, theme};

use super::dialogs::Choice;
use crate::menu::paint_stars;
use crate::play::Play;
use crate::profile::{Stars, Verdict};

impl Play {
    pub(super) fn result_ui(&mut self, ui: &mut Ui, outcome: Outcome, skin: Skin<'_>) {
        ui.set_width(REPORT_WIDTH);
        let (game, level) = (&self.game, self.level());
        let (title, color, words) = match outcome {
            Outcome::Won => {
                ("Victory", theme::ACCENT, format!("The keep stands, with {} of {} lives.", game.lives(), level.lives))
            }
            Outcome::Lost if level.endless => {
                ("The keep has fallen", theme::ACCENT, format!("Waves cleared: {}.", game.stats().waves_cleared))
            }
            Outcome::Lost => (
                "Defeat",
                theme::BAD,
                format!("The keep fell in wave {} of {}.", game.waves_started(), level.waves.len()),
            ),
        };
        ui.vertical_centered(|ui| {
            ui.label(theme::bold(title, 36.0).color(color));
            if self.won_level().is_some() {
                let (row, _) = ui.allocate_exact_size(vec2(REPORT_WIDTH, 48.0), Sense::hover());
                paint_stars(ui.painter(), row.center(), 50.0, self.standing.lit);
            }
            ui.label([Some(words), self.verdict()].into_iter().flatten().collect::<Vec<_>>().join(" "));
        });
        ui.add_space(8.0);
        report_ui(ui, &self.game, skin);
        ui.add_space(12.0);

        let is_own = self.game.is_own();
        let (leave, again) = (Some(Choice::Leave), is_own.then_some(Choice::Again(outcome)));
        let (rewind, watch) = (self.can_rewind().then_some(Choice::Rewind), Some(Choice::Watch));
        let is_stung = outcome == Outcome::Lost && is_own && !self.is_playtest();
        self.choices_ui(ui, if is_stung { [again, rewind, watch, leave] } else { [leave, again, rewind, watch] }, true);
    }

    /// What the game counts for, or what the next star would take.
    fn verdict(&self) -> Option<String> {
        Some(match self.standing.verdict.as_ref()? {
            Verdict::Uncounted(why) => (*why).to_owned(),
            &Verdict::Score { best } if best > self.game.stats().waves_cleared => format!("Your best is {best}."),
            Verdict::Score { .. } => "That is your best.".to_owned(),
            Verdict::Stars { stars, .. } => {
                match *Stars::lives_needed(self.level().lives).get(usize::from(stars.count()))? {
                    lives if lives <= self.game.lives() => "The third star is for a game with no rewind.".to_owned(),
                    lives => format!("Keep {lives} for the next star."),
                }
            }
        })
    }
}
