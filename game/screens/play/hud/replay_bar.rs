//! A replay's scrub bar, with a notch for each wave, and its buttons.

use egui::{Align2, FontId, Rect, RichText, Sense, Stroke, Ui, pos2, vec2};
use ninefold_content::Ticks;
use ninefold_ui::input::{Action, Intent, MatchIntent, ScreenIntent};
use ninefold_ui::{Layout, icon, theme};

use super::panels::{PADDING, Panels};
use super::score::copy_buttons_ui;
use super::view::HudView;
use super::widgets::paint_fitted;
use crate::gameplay::Viewer;
use crate::sharing;

/// Points between the numbers of two waves.
const ROOM: f32 = 20.0;

const BUTTONS_WIDTH: f32 = 126.0;
const BUTTON_HEIGHT: f32 = 32.0;

pub(super) fn replay_bar_ui(ui: &mut Ui, viewer: &Viewer, view: HudView<'_>) -> Option<Intent> {
    let (_, rect) = ui.allocate_space(vec2(92.0, ui.available_height()));
    let (above, below) = rect.split_top_bottom_at_fraction(0.42);
    paint_fitted(ui.painter(), above, "REPLAY", 10.5, theme::FAINT);
    let time = format!("{} / {}", clock_time(viewer.playhead()), clock_time(*viewer.replay.span().end()));
    paint_fitted(ui.painter(), below, &time, 14.0, theme::TEXT);
    let [back, on] = [Action::SkipBack, Action::SkipOn].map(|action| view.key(action));
    let keys = if back.is_empty() { String::new() } else { format!(" The keys {back} and {on} skip five seconds.") };
    let tip = format!("Drag to any moment.{keys}");
    bar_ui(ui, viewer, tip).map(|tick| MatchIntent::Seek(tick).into())
}

/// They stand where a game has its shop.
pub(super) fn replay_buttons_ui(panels: &mut Panels<'_>, viewer: &Viewer, view: HudView<'_>) {
    let can_copy = viewer.replay.last().outcome().is_some() && viewer.advice.is_none() && !view.is_playtest;
    // A compact layout has its own button for taking over, and copies a result at the replay's end.
    let (is_desk, button) = (!view.layout.is_compact(), view.layout.target(BUTTON_HEIGHT));
    let can_copy = can_copy && (is_desk || viewer.replay.world().outcome().is_some());
    let rows = [is_desk, can_copy, can_copy && sharing::page_address().is_some(), viewer.replay.is_approximate()];
    let height = rows.into_iter().filter(|&is_shown| is_shown).count() as f32 * (button + 2.0) - 2.0;
    if height <= 0.0 {
        return;
    }
    let rect = Align2::RIGHT_TOP.align_size_within_rect(vec2(BUTTONS_WIDTH, height + 2.0 * PADDING), panels.room.clear);
    if is_desk {
        panels.room.clear.max.x = rect.left();
    }
    let mut ui = panels.column("replay's buttons", rect);
    (ui.spacing_mut().interact_size.y, ui.spacing_mut().button_padding.x) = (button, 4.0);
    ui.vertical_centered_justified(|ui| {
        if is_desk {
            let button = theme::primary(format!("{} Take over", icon::HAND_GRABBING));
            let tip = view.with_key("Play on from this moment. The replay stays as it is.", Action::TakeOver);
            let button = ui.add_enabled(viewer.replay.world().outcome().is_none(), button).on_hover_text(tip);
            let is_taken = button.on_disabled_hover_text("The game is over here").clicked();
            panels.intents.extend(is_taken.then(|| ScreenIntent::TakeOver.into()));
        }
        panels.intents.extend(can_copy.then(|| copy_buttons_ui(ui)).flatten());
        if viewer.replay.is_approximate() {
            let why = match viewer.replay.difference() {
                Some(tick) => format!("From {} on, it does not go as it was recorded.", clock_time(tick)),
                None => "It was recorded under other rules.".to_owned(),
            };
            ui.add_space(6.0);
            let warning = ui.label(RichText::new(format!("{} Approximate", icon::WARNING)).color(theme::BAD));
            warning.on_hover_text(why + " It sets itself right before each wave.");
        }
    });
}

/// Returns the moment that it is dragged to.
fn bar_ui(ui: &mut Ui, viewer: &Viewer, tip: String) -> Option<Ticks> {
    let layout = Layout::of(ui.ctx());
    let (rect, response) =
        ui.allocate_exact_size(vec2(ui.available_width(), layout.target(26.0)), Sense::click_and_drag());
    let rect = Rect::from_center_size(rect.center(), vec2(rect.width(), 26.0));
    let track = Rect::from_x_y_ranges(rect.x_range().shrink(10.0), rect.bottom() - 10.0..=rect.bottom() - 4.0);
    let (first, last) = viewer.replay.span().into_inner();
    let length = (last - first).raw().max(1) as f64;
    let dragged_to = response.interact_pointer_pos().map(|pointer| {
        let share = f64::from((pointer.x - track.left()) / track.width());
        first + Ticks::from_f64(share.clamp(0.0, 1.0) * length)
    });
    response.on_hover_text(tip);

    let (painter, x) =
        (ui.painter(), |tick: Ticks| track.left() + track.width() * ((tick - first).raw() as f64 / length) as f32);
    let playhead = x(dragged_to.unwrap_or(viewer.playhead()));
    painter.rect_filled(track, 3, theme::RAISED);
    painter.rect_filled(track.with_max_x(playhead), 3, theme::CHOSEN.lerp_to_gamma(theme::ACCENT, 0.4));
    let (mut free, mut starts) = (f32::MIN, viewer.replay.last().wave_starts().peekable());
    while let Some(start) = starts.next() {
        let lives_after = starts.peek().map_or(viewer.replay.last().lives(), |next| next.lives);
        let (at, color) = (x(start.tick), if lives_after < start.lives { theme::BAD } else { theme::FAINT });
        painter.vline(at, track.y_range().expand(2.0), Stroke::new(1.0_f32, color));
        if at >= free {
            painter.text(
                pos2(at, track.top() - 2.0),
                Align2::CENTER_BOTTOM,
                start.wave,
                FontId::proportional(layout.text(11.0)),
                color,
            );
            free = at + ROOM;
        }
    }
    painter.circle(pos2(playhead, track.center().y), 6.5, theme::ACCENT, Stroke::new(1.5_f32, theme::PANEL));
    dragged_to
}

fn clock_time(ticks: Ticks) -> String {
    let seconds = ticks.raw() / Ticks::PER_SECOND;
    format!("{}:{:02}", seconds / 60, seconds % 60)
}
