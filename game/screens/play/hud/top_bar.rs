//! The row along the top: lives, gold and the wave at the left, the speed and the menus at the right, and between
//! them what only some games have.

use egui::{Align2, Button, Color32, Label, Rect, Response, Sense, Ui, Vec2, vec2};
use ninefold_content::limits::grouped;
use ninefold_content::{Level, Variant};
use ninefold_net::Tempo;
use ninefold_sim::World;
use ninefold_ui::input::{Action, Dialog, Intent, MatchIntent, ScreenIntent};
use ninefold_ui::{describe, icon, theme};

use super::legend::legend_ui;
use super::panels::{GAP, PADDING, Panels};
use super::view::HudView;
use super::widgets::{paint_fitted, tip_ui};
use super::{replay_bar, score, team_bar};

const HEIGHT: f32 = 42.0;
const BUTTON: Vec2 = Vec2::splat(HEIGHT - 2.0 * PADDING);
const LIVES: f32 = 74.0;
const GOLD: f32 = 94.0;
const WAVE: f32 = 128.0;
const SPEED: Vec2 = vec2(36.0, BUTTON.y);
const STEP: Vec2 = vec2(24.0, BUTTON.y);
/// Between the clock's buttons and the others.
const DIVIDE: f32 = 8.0;

/// Returns the part between the two corners that is still free, from where it begins.
pub(super) fn top_bar_ui(panels: &mut Panels<'_>, view: HudView<'_>) -> Rect {
    let row = panels.room.clear.with_max_y(panels.room.clear.top() + HEIGHT);
    let status = row.with_max_x(row.left() + LIVES + GOLD + WAVE + 4.0 + 2.0 * PADDING);
    status_ui(&mut panels.row("status", status), view);
    let buttons = row.with_min_x(row.right() - buttons_width(view));
    let intents = buttons_ui(&mut panels.row("buttons", buttons), view);
    panels.intents.extend(intents);

    let middle = extra_bars_ui(panels, row.with_min_x(status.right() + GAP).with_max_x(buttons.left() - GAP), view);
    panels.room.clear.min.y = middle.top().max(row.bottom() + GAP);
    middle
}

/// Those of a replay, a team and a contest, one beneath another. Returns the free row beneath them.
pub(super) fn extra_bars_ui(panels: &mut Panels<'_>, mut middle: Rect, view: HudView<'_>) -> Rect {
    let height = view.layout.target(BUTTON.y) + 2.0 * PADDING;
    let mut next = |width: f32, height: f32| {
        let rect = Align2::CENTER_TOP.align_size_within_rect(vec2(width.min(middle.width()), height), middle);
        middle = middle.translate(Vec2::Y * (height + GAP));
        rect
    };
    if let Some(viewer) = view.game.viewer() {
        let intent = replay_bar::replay_bar_ui(&mut panels.row("replay", next(f32::MAX, height)), viewer, view);
        panels.intents.extend(intent);
    }
    if view.world.is_shared() || view.game.team().is_some() {
        let intents = team_bar::team_bar_ui(&mut panels.row("team", next(team_bar::width(view), height)), view);
        panels.intents.extend(intents);
    }
    if view.scoring.contest.is_on() {
        let width = score::bar_width(panels.ctx, view) + 2.0 * PADDING;
        score::score_bar_ui(&mut panels.row("score", next(width, score::BAR_HEIGHT)), view);
    }
    middle
}

fn status_ui(ui: &mut Ui, view: HudView<'_>) {
    for (picture, width, amount, color, tip) in [
        (view.skin.sprites.heart, LIVES, grouped(view.world.lives()), theme::TEXT, "Lives"),
        (view.skin.sprites.coin, GOLD, grouped(view.world.gold().coins()), theme::ACCENT, "Gold"),
    ] {
        let (rect, response) = ui.allocate_exact_size(vec2(width, BUTTON.y), Sense::hover());
        let hollow = rect.shrink(2.0).with_min_x(rect.left() + 14.0);
        ui.painter().rect_filled(hollow, 8, theme::BACKDROP);
        view.skin.paint(ui.painter(), picture, rect.left_center() + vec2(15.0, 0.0), 34.0, Color32::WHITE);
        paint_fitted(ui.painter(), hollow.with_min_x(rect.left() + 31.0).shrink(2.0), &amount, 20.0, color);
        response.on_hover_text(tip);
    }

    let (_, rect) = ui.allocate_space(vec2(WAVE, BUTTON.y));
    let (above, below) = rect.split_top_bottom_at_y(rect.top() + 19.0);
    paint_fitted(ui.painter(), above, &format!("Wave {}", wave_words(view.world)), 16.0, theme::TEXT);
    name_ui(ui, below, view.world.level());
}

/// "3 / 12". Until the first call it names the wave that waits, which in a playtest may be a late one.
pub(super) fn wave_words(world: &World) -> String {
    let last = if world.level().endless { "∞".to_owned() } else { world.level().waves.len().to_string() };
    format!("{} / {last}", world.waves_started() + usize::from(world.is_waiting()))
}

/// With the difficulty or the challenge, unless that is normal. Its tooltip has that one's rules.
fn name_ui(ui: &mut Ui, rect: Rect, level: &Level) {
    let variant = level.variant();
    let title = (variant.variant != Variant::default())
        .then(|| level.challenge().map_or(variant.name.clone(), describe::challenge_title));
    let words = match &title {
        Some(title) => theme::bold(format!("{title} · {}", level.name()), 10.5).color(theme::ACCENT),
        None => theme::bold(level.name(), 10.5).color(theme::FAINT),
    };
    ui.put(rect, Label::new(words).truncate());
    if title.is_some() {
        tip_ui(ui, rect, |ui| {
            for line in variant.description.iter().cloned().chain(describe::variant_changes(variant, level)) {
                ui.label(line);
            }
        });
    }
}

/// The words on the button that leads to the editor, its tooltip and its width.
fn editing(view: HudView<'_>) -> Option<(&'static str, &'static str, f32)> {
    view.can_edit.then_some(match view.is_playtest {
        true => ("Back to the editor", "F5", 150.0),
        false => ("Edit", "Open this level in the editor  (F2)", 58.0),
    })
}

fn buttons_width(view: HudView<'_>) -> f32 {
    let squares = (4.0 + f32::from(view.settings.muted)) * (BUTTON.x + 2.0);
    let speed = SPEED.x + 2.0 * STEP.x + 4.0 + DIVIDE;
    squares + speed + editing(view).map_or(0.0, |(.., width)| width + 2.0) + 2.0 * PADDING
}

fn square_ui(ui: &mut Ui, sign: &str, is_on: bool) -> Response {
    ui.add_sized(BUTTON, theme::switch(theme::bold(sign, 18.0), is_on))
}

fn buttons_ui(ui: &mut Ui, view: HudView<'_>) -> Vec<Intent> {
    ui.spacing_mut().button_padding = Vec2::ZERO;
    ui.spacing_mut().interact_size = Vec2::splat(STEP.x);
    let mut intents = Vec::new();
    // What comes and goes is at the left, so that the rest is always in the same place.
    if view.settings.muted {
        ui.add_sized(BUTTON, Label::new(theme::bold(icon::SPEAKER_SLASH, 17.0).color(theme::FAINT)))
            .on_hover_text(view.with_key("Muted", Action::Mute));
    }
    if let Some((words, tip, width)) = editing(view) {
        let button = Button::new(theme::bold(format!("{} {words}", icon::PENCIL_SIMPLE), 13.5));
        let is_clicked = ui.add_sized(vec2(width, BUTTON.y), button).on_hover_text(tip).clicked();
        intents.extend(is_clicked.then(|| ScreenIntent::Edit.into()));
    }
    intents.extend(clock_ui(ui, view).map(Intent::from));
    ui.add_space(DIVIDE);
    let legend = square_ui(ui, icon::QUESTION, false);
    if legend.hovered() || legend.has_focus() {
        legend.show_tooltip_ui(|ui| legend_ui(ui, view.skin));
    }
    let tip = view.with_key("Guide: look up what you have picked or point at", Action::Guide);
    if square_ui(ui, icon::BOOK_OPEN, false).on_hover_text(tip).clicked() {
        intents.push(ScreenIntent::OpenGuide.into());
    }
    if square_ui(ui, icon::LIST, false).on_hover_text("Menu  (Esc)").clicked() {
        intents.push(ScreenIntent::Show(Dialog::Menu).into());
    }
    intents
}

/// Pause, and the speed between a step down and a step up.
fn clock_ui(ui: &mut Ui, view: HudView<'_>) -> Option<MatchIntent> {
    let clock = view.game.clock();
    let pause = square_ui(ui, icon::PAUSE, clock.paused).on_hover_text(view.with_key("Pause", Action::Pause));
    let step_ui = |ui: &mut Ui, sign, to: Option<f32>, name, action, end| {
        let button = ui.add_enabled(to.is_some(), Button::new(theme::bold(sign, 14.0)).min_size(STEP));
        let button = button.on_hover_text(view.with_key(name, action)).on_disabled_hover_text(end);
        to.filter(|_| button.clicked())
    };
    let slower = Tempo::SPEEDS.into_iter().rfind(|&speed| speed < clock.speed);
    let slower = step_ui(ui, icon::REWIND, slower, "Slower", Action::Slower, "This is the slowest speed");
    let words = speed_words(clock.speed);
    let usual = ui.add_sized(SPEED, theme::switch(theme::bold(words, 15.0), clock.speed != 1.0));
    let usual = usual.on_hover_text("The speed. Click to return to 1×").clicked().then_some(1.0);
    let faster = Tempo::SPEEDS.into_iter().find(|&speed| speed > clock.speed);
    let faster = step_ui(ui, icon::FAST_FORWARD, faster, "Faster", Action::Faster, "This is the fastest speed");
    slower.or(usual).or(faster).map(MatchIntent::SetSpeed).or(pause.clicked().then_some(MatchIntent::TogglePause))
}

pub(super) fn speed_words(speed: f32) -> String {
    match speed {
        0.25 => "¼×".to_owned(),
        0.5 => "½×".to_owned(),
        speed => format!("{speed}×"),
    }
}
