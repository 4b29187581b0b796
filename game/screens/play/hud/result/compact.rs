//! How a game ended, on a small screen: the fanfare, the report beside it or beneath it, and the buttons at the foot.

use egui::{Color32, Context, Frame, Id, Modal, Rect, Ui, UiBuilder, Vec2, pos2, vec2};
use ninefold_guide::report_column_ui;
use ninefold_sim::Outcome;
use ninefold_ui::input::Intent;
use ninefold_ui::{Layout, TARGET, theme};

use super::super::coach::coach_ui;
use super::super::dialog_buttons::choices_ui;
use super::super::score::score_card_ui;
use super::super::view::HudView;
use super::fanfare::Fanfare;
use super::{choices, verdict, words_ui};

const SCALE: f32 = 0.66;
const GAP: f32 = 6.0;
/// The height of the row of stars.
const STARS: f32 = 68.0;
/// The width of the fanfare, beside the report.
const SIDE: f32 = 272.0;

pub(in crate::screens::play::hud) fn compact_result_ui(
    ctx: &Context,
    outcome: Outcome,
    view: HudView<'_>,
) -> Option<Intent> {
    let modal = Modal::new(Id::new("compact result")).frame(Frame::NONE).backdrop_color(Color32::from_black_alpha(170));
    let shown = modal.show(ctx, |ui| {
        let (_, all) = ui.allocate_space(ctx.screen_rect().size() - Vec2::splat(2.0 * GAP));
        let (is_upright, has_stars) = (Layout::of(ctx) == Layout::Upright, view.scoring.won_level().is_some());
        let (above, foot) =
            all.split_top_bottom_at_y(all.bottom() - if is_upright { 2.0 * TARGET + 5.0 } else { TARGET });
        let (above, stars) = (above.with_max_y(above.bottom() - GAP), if has_stars { STARS } else { 0.0 });
        let crest = if is_upright { (all.height() * 0.19).min(150.0).round() } else { 140.0 };
        let (stage, plate) = match is_upright {
            true => above.split_top_bottom_at_y(above.top() + crest + stars + 22.0),
            false => above.split_left_right_at_x(above.left() + SIDE),
        };

        let (title, words) = verdict(outcome, view);
        let (fanfare, painter) = (Fanfare::new(outcome == Outcome::Won, view).scaled(SCALE), ui.painter().clone());
        let edge = pos2(stage.center().x, (stage.center().y + (crest - stars - 18.0) / 2.0).round());
        let heart = edge - Vec2::Y * crest * 0.5;
        fanfare.paint_sky(&painter, heart);
        let from_list = plate_ui(ui, plate, |ui| {
            words_ui(ui, outcome, &words, view);
            let coached = coach_ui(ui, view.coaching);
            ui.scope(|ui| report_column_ui(ui, view.world, view.skin));
            score_card_ui(ui, view).or(coached)
        });
        fanfare.paint_head(&painter, edge, crest, title);
        if has_stars {
            fanfare.paint_stars(&painter, edge + Vec2::Y * (18.0 + STARS / 2.0), view.scoring.lit);
        }
        fanfare.paint_confetti(&painter, heart, view);

        let (foot, choices) = (&mut ui.new_child(UiBuilder::new().max_rect(foot)), choices(outcome, view));
        let [first, others @ ..] = choices;
        let chosen = match is_upright {
            true => choices_ui(foot, others, false, view).or(choices_ui(foot, [first], true, view)),
            false => choices_ui(foot, choices, true, view),
        };
        chosen.or(from_list)
    });
    shown.inner
}

fn plate_ui<T>(ui: &mut Ui, place: Rect, contents: impl FnOnce(&mut Ui) -> T) -> T {
    theme::paint_plate(ui.painter(), place);
    let inside = &mut ui.new_child(UiBuilder::new().max_rect(place.shrink2(vec2(12.0, 8.0))));
    theme::list_ui(inside, "report", 0.0, contents)
}
