//! How a game ended.

mod compact;
mod fanfare;

pub(super) use compact::compact_result_ui;
use egui::{Sense, Ui, Vec2, vec2};
use fanfare::Fanfare;
use ninefold_guide::{REPORT_WIDTH, report_height, report_ui};
use ninefold_sim::Outcome;
use ninefold_ui::input::Intent;
use ninefold_ui::{describe, theme};

use super::aftermath::aftermath_ui;
use super::coach::coach_ui;
use super::dialog_buttons::{Choice, choices_ui};
use super::score::score_corners_ui;
use super::view::HudView;
use crate::profile::{Award, Stars};
use crate::screens::play::coaching::Coaching;

/// What the dialog takes besides its heading and the report: its margins and its buttons, and the coach's line.
const FOOT: f32 = 108.0;
const COACH: f32 = 67.0;

/// Its foot has a fixed place, so that the buttons are where they were last time, however long the report is.
pub(super) fn area(ctx: &egui::Context, id: egui::Id) -> egui::Area {
    let spare = (ctx.screen_rect().height() - crate::scaling::USUAL.y).max(0.0);
    egui::Modal::default_area(id).anchor(egui::Align2::CENTER_BOTTOM, vec2(0.0, -8.0 - spare / 2.0))
}

/// It brings its own frame, since the crest stands above that.
pub(super) fn result_ui(ui: &mut Ui, outcome: Outcome, view: HudView<'_>) -> Option<Intent> {
    let (title, words) = verdict(outcome, view);
    let (fanfare, screen) = (Fanfare::new(outcome == Outcome::Won, view), ui.ctx().screen_rect());
    let (painter, crest) =
        (ui.ctx().layer_painter(ui.layer_id()), (screen.height() - 530.0).clamp(120.0, 220.0).round());
    let edge = egui::pos2(screen.center().x, ui.cursor().top() + crest);
    let heart = edge - Vec2::Y * crest * 0.5;
    fanfare.paint_sky(&painter, heart);
    ui.add_space(crest);
    let shown = theme::dialog().show(ui, |ui| {
        ui.set_width(REPORT_WIDTH);
        let stars = heading_ui(ui, outcome, &words, view);
        // The heading takes its room from the report, so that the dialog still fits a low window.
        let coach = if matches!(view.coaching, Coaching::Unwanted) { 0.0 } else { COACH };
        let room = screen.height() - crest - ui.min_rect().height() - FOOT - coach;
        (
            stars,
            body_ui(ui, outcome, room.max(120.0).min(report_height(view.world)), view).or(score_corners_ui(ui, view)),
        )
    });
    let (stars, intent) = shown.inner;
    fanfare.paint_head(&painter, edge, crest, title);
    stars.into_iter().for_each(|middle| fanfare.paint_stars(&painter, middle, view.scoring.lit));
    fanfare.paint_confetti(&painter, heart, view);
    intent
}

/// The title, and a sentence.
fn verdict(outcome: Outcome, view: HudView<'_>) -> (&'static str, String) {
    let (game, level) = (view.world, view.world.level());
    match outcome {
        Outcome::Won => ("Victory", format!("The keep stands, with {} of {} lives.", game.lives(), level.lives)),
        Outcome::Lost if let Some(limit) = game.limit() => {
            ("The game was stopped", format!("In wave {}, {limit}.", game.waves_started()))
        }
        Outcome::Lost if level.endless => {
            ("The keep has fallen", format!("Waves cleared: {}.", game.stats().waves_cleared))
        }
        Outcome::Lost => {
            ("Defeat", format!("The keep fell in wave {} of {}.", game.waves_started(), level.waves.len()))
        }
    }
}

/// Returns the middle of the room that it leaves for the stars, if the game has earned any.
fn heading_ui(ui: &mut Ui, outcome: Outcome, words: &str, view: HudView<'_>) -> Option<egui::Pos2> {
    let has_stars = view.scoring.won_level().is_some();
    let (row, _) = ui.allocate_exact_size(vec2(REPORT_WIDTH, if has_stars { 98.0 } else { 40.0 }), Sense::hover());
    words_ui(ui, outcome, words, view);
    ui.add_space(6.0);
    has_stars.then(|| row.center() + Vec2::Y * 7.0)
}

/// How it ended, and what that has brought.
fn words_ui(ui: &mut Ui, outcome: Outcome, words: &str, view: HudView<'_>) {
    ui.vertical_centered(|ui| {
        if let Some(challenge) = view.world.level().challenge() {
            let color = if outcome == Outcome::Won { theme::ACCENT } else { theme::FAINT };
            ui.add(egui::Label::new(theme::bold(describe::challenge_title(challenge), 22.0).color(color)).wrap());
        }
        let words = [Some(words.to_owned()), award_words(view)].into_iter().flatten().collect::<Vec<_>>().join(" ");
        ui.label(theme::bold(words, 15.0));
    });
    aftermath_ui(ui, view);
}

fn body_ui(ui: &mut Ui, outcome: Outcome, height: f32, view: HudView<'_>) -> Option<Intent> {
    report_ui(ui, view.world, view.skin, height);
    let coached = coach_ui(ui, view.coaching);
    ui.add_space(6.0);

    choices_ui(ui, choices(outcome, view), true, view).or(coached)
}

/// The first is the likeliest.
fn choices(outcome: Outcome, view: HudView<'_>) -> [Option<Choice>; 4] {
    let is_own = view.game.is_own();
    let (leave, again) = (Some(Choice::Leave), is_own.then_some(Choice::Again(outcome)));
    let (rewind, watch) = (view.game.can_rewind().then_some(Choice::Rewind), Some(Choice::Watch));
    let is_stung = outcome == Outcome::Lost && is_own && !view.is_playtest;
    if is_stung { [again, rewind, watch, leave] } else { [leave, again, rewind, watch] }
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
