//! How a game ended.

use egui::{Sense, Ui, vec2};
use ninefold_guide::{REPORT_HEIGHT, REPORT_WIDTH, report_ui};
use ninefold_sim::Outcome;
use ninefold_ui::input::Intent;
use ninefold_ui::{describe, theme};

use super::aftermath::aftermath_ui;
use super::coach::coach_ui;
use super::dialog_buttons::{Choice, choices_ui};
use super::view::HudView;
use crate::profile::{Award, Stars};
use crate::screens::stars::paint_stars;

pub(super) fn result_ui(ui: &mut Ui, outcome: Outcome, view: HudView<'_>) -> Option<Intent> {
    ui.set_width(REPORT_WIDTH);
    let (game, level) = (view.world, view.world.level());
    let (title, color, words) = match outcome {
        Outcome::Won => {
            ("Victory", theme::ACCENT, format!("The keep stands, with {} of {} lives.", game.lives(), level.lives))
        }
        Outcome::Lost if let Some(limit) = game.limit() => {
            ("The game was stopped", theme::BAD, format!("In wave {}, {limit}.", game.waves_started()))
        }
        Outcome::Lost if level.endless => {
            ("The keep has fallen", theme::ACCENT, format!("Waves cleared: {}.", game.stats().waves_cleared))
        }
        Outcome::Lost => {
            ("Defeat", theme::BAD, format!("The keep fell in wave {} of {}.", game.waves_started(), level.waves.len()))
        }
    };
    ui.vertical_centered(|ui| {
        ui.label(theme::bold(title, 36.0).color(color));
        if view.scoring.won_level().is_some() {
            let (row, _) = ui.allocate_exact_size(vec2(REPORT_WIDTH, 48.0), Sense::hover());
            paint_stars(ui.painter(), row.center(), 50.0, view.scoring.lit);
        }
        if let Some(challenge) = level.challenge() {
            let color = if outcome == Outcome::Won { theme::ACCENT } else { theme::FAINT };
            ui.add(egui::Label::new(theme::bold(describe::challenge_title(challenge), 22.0).color(color)).truncate());
        }
        ui.label([Some(words), award_words(view)].into_iter().flatten().collect::<Vec<_>>().join(" "));
    });
    // The story takes its room from the report, so that the dialog still fits a low window.
    let told = aftermath_ui(ui, view);
    ui.add_space(8.0);
    report_ui(ui, view.world, view.skin, REPORT_HEIGHT - told);
    let coached = coach_ui(ui, view.coaching);
    ui.add_space(6.0);

    let is_own = view.game.is_own();
    let (leave, again) = (Some(Choice::Leave), is_own.then_some(Choice::Again(outcome)));
    let (rewind, watch) = (view.game.can_rewind().then_some(Choice::Rewind), Some(Choice::Watch));
    let is_stung = outcome == Outcome::Lost && is_own && !view.is_playtest;
    choices_ui(ui, if is_stung { [again, rewind, watch, leave] } else { [leave, again, rewind, watch] }, true, view)
        .or(coached)
}

/// What the game counts for, or what the next star would take.
fn award_words(view: HudView<'_>) -> Option<String> {
    Some(match view.scoring.award.as_ref()? {
        Award::Uncounted(why) => (*why).to_owned(),
        Award::Badge => "The badge is yours.".to_owned(),
        &Award::Score { best } if best > view.world.stats().waves_cleared => format!("Your best is {best}."),
        Award::Score { .. } => "That is your best.".to_owned(),
        Award::Stars { stars, .. } => {
            match *Stars::lives_needed(view.world.level().lives).get(usize::from(stars.count()))? {
                lives if lives <= view.world.lives() => "The third star is for a game with no rewind.".to_owned(),
                lives => format!("Keep {lives} for the next star."),
            }
        }
    })
}
