//! The score: the bar that shows the one to beat, and its line in the result with the buttons that copy it.

use std::cmp::Ordering;

use egui::{Align, Color32, Event, Label, Layout, RichText, Ui};
use ninefold_scores::{Score, clock};
use ninefold_ui::input::{Intent, ScreenIntent};
use ninefold_ui::{icon, theme};

use super::view::HudView;
use crate::screens::play::contest::ToBeat;
use crate::sharing;

const RULE: &str = "More waves cleared is better, then more lives, then a quicker win or, in a defeat, more enemies \
                    killed. The clock runs from the first wave, in the game's own time.";

pub(super) fn score_bar_ui(ui: &mut Ui, view: HudView<'_>) {
    ui.spacing_mut().interact_size.y = 18.0;
    let bar = ui.horizontal(|ui| {
        ui.label(theme::caption("Time"));
        ui.add_sized([48.0, 18.0], Label::new(theme::bold(clock(view.world), 14.0)));
        ui.add_space(12.0);
        let (whose, score) = match view.scoring.contest.to_beat? {
            ToBeat::Friends(score) => ("To beat", score),
            ToBeat::OwnBest(score) => ("Your best", score),
        };
        ui.label(theme::caption(whose));
        Some(ui.label(theme::bold(score.to_string(), 14.0).color(theme::ACCENT)))
    });
    bar.response.on_hover_text(RULE);
}

/// Of a game that has ended.
pub(super) fn score_line_ui(ui: &mut Ui, view: HudView<'_>) -> Option<Intent> {
    let score = Score::of(view.world).filter(|_| !view.is_playtest)?;
    let line = ui.horizontal(|ui| {
        ui.label(theme::caption("Score"));
        ui.label(theme::bold(score.to_string(), 16.0)).on_hover_text(RULE);
        ui.add_space(6.0);
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            let intent = copy_buttons_ui(ui);
            let words = match &view.scoring.contest.copied {
                Some(Ok(words)) => Some((words.clone(), theme::GOOD)),
                Some(Err(words)) => Some((words.clone(), theme::BAD)),
                None => comparison(score, view),
            };
            if let Some((words, color)) = words {
                let label = Label::new(RichText::new(words).color(color)).truncate();
                ui.with_layout(Layout::left_to_right(Align::Center), |ui| ui.add(label));
            }
            intent
        })
    });
    line.inner.inner
}

/// From right to left.
pub(super) fn copy_buttons_ui(ui: &mut Ui) -> Option<Intent> {
    let link = sharing::page_address().is_some()
        && ui.button(format!("{} Copy link", icon::LINK)).on_hover_text("Only the link, with no words").clicked();
    let tip = "A message with the score and every move, for a friend to verify and to beat  (Ctrl+C)";
    let text = ui.button(format!("{} Copy result", icon::SHARE_FAT)).on_hover_text(tip).clicked()
        || ui.input(|input| input.events.contains(&Event::Copy));
    text.then_some(ScreenIntent::CopyResult).or(link.then_some(ScreenIntent::CopyResultLink)).map(Intent::from)
}

fn comparison(score: Score, view: HudView<'_>) -> Option<(String, Color32)> {
    let (contest, rewound) = (&view.scoring.contest, if view.world.rewinds() > 0 { ", with a rewind" } else { "" });
    Some(match contest.to_beat {
        _ if view.world.level().revisions() > 0 => return None,
        Some(ToBeat::Friends(theirs)) => match score.cmp(&theirs) {
            Ordering::Greater => (format!("{} You beat your friend's {theirs}{rewound}.", icon::TROPHY), theme::GOOD),
            Ordering::Equal => (format!("A tie with your friend{rewound}."), theme::ACCENT),
            Ordering::Less => (format!("Your friend is still ahead, with {theirs}."), theme::BAD),
        },
        Some(ToBeat::OwnBest(best)) if best >= score => (format!("Your best for this day is {best}."), theme::FAINT),
        // A daily game has an award only to say why it does not count.
        _ if !contest.is_daily || view.scoring.award.is_some() => return None,
        _ => (format!("{} That is your best for this day.", icon::TROPHY), theme::GOOD),
    })
}
