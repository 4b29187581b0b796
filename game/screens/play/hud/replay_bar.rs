//! A replay's scrub bar, with a notch for each wave.

use egui::{Align, Align2, FontId, Layout, Rect, RichText, Sense, Stroke, Ui, pos2, vec2};
use ninefold_content::Ticks;
use ninefold_ui::input::{Action, Intent, MatchIntent, ScreenIntent};
use ninefold_ui::{icon, theme};

use super::score::copy_buttons_ui;
use super::view::HudView;
use crate::gameplay::Viewer;

/// Points between the numbers of two waves.
const ROOM: f32 = 20.0;

pub(super) fn replay_bar_ui(ui: &mut Ui, viewer: &Viewer, view: HudView<'_>) -> Vec<Intent> {
    let [back, on, take] = [Action::SkipBack, Action::SkipOn, Action::TakeOver].map(|action| view.key(action));
    let mut intents = Vec::new();
    ui.horizontal(|ui| {
        ui.label(theme::caption("Replay"));
        let time = format!("{} / {}", clock_time(viewer.playhead()), clock_time(*viewer.replay.span().end()));
        ui.add_sized(vec2(96.0, 26.0), egui::Label::new(time));
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            let button = ui.add_enabled(
                viewer.replay.world().outcome().is_none(),
                theme::primary(format!("{} Take over", icon::HAND_GRABBING)),
            );
            let button =
                button.on_hover_text(format!("Play on from this moment. The replay stays as it is.  ({take})"));
            let button = button.on_disabled_hover_text("The game is over here");
            intents.extend(button.clicked().then(|| ScreenIntent::TakeOver.into()));
            if viewer.replay.last().outcome().is_some() && viewer.advice.is_none() && !view.is_playtest {
                intents.extend(copy_buttons_ui(ui));
            }
            if viewer.replay.is_approximate() {
                let why = match viewer.replay.difference() {
                    Some(tick) => format!("From {} on, it does not go as it was recorded.", clock_time(tick)),
                    None => "It was recorded under other rules.".to_owned(),
                };
                let warning = ui.label(RichText::new(format!("{} Approximate", icon::WARNING)).color(theme::BAD));
                warning.on_hover_text(why + " It sets itself right before each wave.");
            }
            let tip = format!("Drag to any moment. The keys {back} and {on} skip five seconds.");
            intents.extend(bar_ui(ui, viewer, tip).map(|tick| MatchIntent::Seek(tick).into()));
        });
    });
    if let Some((words, _)) = &viewer.advice {
        ui.label(RichText::new(format!("{} {words}", icon::LIGHTBULB)).size(13.0).color(theme::ACCENT));
    }
    intents
}

/// Returns the moment that it is dragged to.
fn bar_ui(ui: &mut Ui, viewer: &Viewer, tip: String) -> Option<Ticks> {
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), 26.0), Sense::click_and_drag());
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
                FontId::proportional(11.0),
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
