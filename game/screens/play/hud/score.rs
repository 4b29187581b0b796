//! The score: the bar that shows the one to beat, and its place in the result with the buttons that copy it.

use std::cmp::Ordering;

use egui::text::LayoutJob;
use egui::{
    Align, Color32, Context, Event, FontId, Label, Layout, Pos2, Rect, RichText, TextFormat, Ui, UiBuilder, Vec2,
};
use ninefold_scores::{Score, clock};
use ninefold_ui::input::{Intent, ScreenIntent};
use ninefold_ui::{icon, theme};

use super::view::HudView;
use crate::screens::play::contest::ToBeat;
use crate::sharing;

const CORNER: Vec2 = Vec2::new(250.0, 48.0);
const RULE: &str = "More waves cleared is better, then more lives, then a quicker win or, in a defeat, more enemies \
                    killed. The clock runs from the first wave, in the game's own time.";

pub(super) const BAR_HEIGHT: f32 = 28.0;
const CLOCK_WIDTH: f32 = 70.0;

/// Beside the clock.
fn goal(view: HudView<'_>) -> LayoutJob {
    let (words, score) = match view.scoring.contest.to_beat {
        Some(ToBeat::Friends(score)) => ("To beat", Some(score)),
        Some(ToBeat::OwnBest(score)) => ("Your best", Some(score)),
        None => ("Waves count first, then lives, then time.", None),
    };
    let mut job = LayoutJob::simple_singleline(words.to_owned(), FontId::proportional(13.0), theme::FAINT);
    if let Some(score) = score {
        job.append(&format!(" {score}"), 2.0, TextFormat::simple(theme::bold_font(13.0), theme::ACCENT));
    }
    job
}

pub(super) fn bar_width(ctx: &Context, view: HudView<'_>) -> f32 {
    CLOCK_WIDTH + 10.0 + ctx.fonts(|fonts| fonts.layout_job(goal(view))).size().x
}

pub(super) fn score_bar_ui(ui: &mut Ui, view: HudView<'_>) {
    let time = theme::bold(format!("{} {}", icon::TIMER, clock(view.world)), 14.0);
    ui.add_sized([CLOCK_WIDTH, 18.0], Label::new(time).extend()).on_hover_text(RULE);
    ui.add(Label::new(goal(view)).truncate()).on_hover_text(RULE);
}

/// Call it after the rest of the result's dialog. It takes the two corners beside the title, and so no height.
pub(super) fn score_corners_ui(ui: &mut Ui, view: HudView<'_>) -> Option<Intent> {
    let (score, top) = (Score::of(view.world).filter(|_| !view.is_playtest)?, ui.min_rect());
    let mut corner = |at: Pos2, side| {
        let area = UiBuilder::new().max_rect(Rect::from_min_size(at, CORNER)).layout(Layout::top_down(side));
        ui.new_child(area)
    };
    let (mut left, mut right) =
        (corner(top.min, Align::LEFT), corner(top.right_top() - Vec2::X * CORNER.x, Align::RIGHT));
    left.spacing_mut().item_spacing.y = 1.0;
    left.add(Label::new(theme::bold(score.to_string(), 18.0)).truncate()).on_hover_text(RULE);
    let (words, color) = comparison(score, view).unwrap_or(("Your score".to_owned(), theme::FAINT));
    left.add(Label::new(theme::bold(words, 13.0).color(color)).truncate());

    let intent = right.horizontal(copy_buttons_ui).inner;
    match &view.scoring.contest.copied {
        Some(Ok(words)) => drop(right.add(Label::new(theme::faint(words).color(theme::GOOD)).truncate())),
        Some(Err(why)) => drop(ui.label(RichText::new(why).color(theme::BAD))),
        None => {}
    }
    intent
}

/// The same in a list.
pub(super) fn score_card_ui(ui: &mut Ui, view: HudView<'_>) -> Option<Intent> {
    let score = Score::of(view.world).filter(|_| !view.is_playtest)?;
    let card = theme::card().show(ui, |ui| {
        ui.set_width(ui.available_width());
        ui.spacing_mut().item_spacing.y = 2.0;
        let (words, color) = comparison(score, view).unwrap_or(("Your score".to_owned(), theme::FAINT));
        ui.label(theme::bold(words, 13.0).color(color));
        ui.label(theme::bold(score.to_string(), 18.0)).on_hover_text(RULE);
        let intent = ui.horizontal(copy_buttons_ui).inner;
        match &view.scoring.contest.copied {
            Some(Ok(words)) => drop(ui.label(theme::faint(words).color(theme::GOOD))),
            Some(Err(why)) => drop(ui.label(RichText::new(why).color(theme::BAD))),
            None => {}
        }
        intent
    });
    card.inner
}

/// From right to left.
pub(super) fn copy_buttons_ui(ui: &mut Ui) -> Option<Intent> {
    let link = sharing::page_address().is_some()
        && ui.button(format!("{} Copy link", icon::LINK)).on_hover_text("Only the link, with no words").clicked();
    let tip = theme::with_key(
        ui.ctx(),
        "A message with the score and every move, for a friend to verify and to beat",
        "Ctrl+C",
    );
    let text = ui.button(format!("{} Copy result", icon::SHARE_FAT)).on_hover_text(tip).clicked()
        || ui.input(|input| input.events.contains(&Event::Copy));
    text.then_some(ScreenIntent::CopyResult).or(link.then_some(ScreenIntent::CopyResultLink)).map(Intent::from)
}

fn comparison(score: Score, view: HudView<'_>) -> Option<(String, Color32)> {
    let (contest, rewound) = (&view.scoring.contest, if view.world.rewinds() > 0 { ", with a rewind" } else { "" });
    Some(match contest.to_beat {
        _ if view.world.level().revisions() > 0 => return None,
        Some(ToBeat::Friends(theirs)) => match score.cmp(&theirs) {
            Ordering::Greater => (format!("{} You beat your friend{rewound}!", icon::TROPHY), theme::GOOD),
            Ordering::Equal => (format!("A tie with your friend{rewound}."), theme::ACCENT),
            Ordering::Less => ("Your friend is still ahead.".to_owned(), theme::BAD),
        },
        Some(ToBeat::OwnBest(best)) if best >= score => ("It does not beat your best.".to_owned(), theme::FAINT),
        // A daily game has an award only to say why it does not count.
        _ if !contest.is_daily || view.scoring.award.is_some() => return None,
        _ => (format!("{} That is your best for this day.", icon::TROPHY), theme::GOOD),
    })
}
