//! What floats over the board without taking its clicks: prompts, bosses, finds, refusals and the letters of the gates.

use std::sync::Arc;

use egui::text::LayoutJob;
use egui::{
    Align2, Color32, Context, FontId, Galley, LayerId, Painter, Pos2, Rect, Stroke, StrokeKind, TextFormat, Vec2, vec2,
};
use ninefold_content::{Gold, Trigger};
use ninefold_net::Phase;
use ninefold_render::{centre, paint_gate_signs};
use ninefold_sim::Outcome;
use ninefold_ui::input::Action;
use ninefold_ui::{View, describe, icon, short, theme};

use super::boss_bar::paint_boss;
use super::cursor_note::{CursorNote, cursor_note};
use super::team_bar::paint_teammates;
use super::view::HudView;
use crate::gameplay::{Cursor, Message, openings, waves};

const PADDING: Vec2 = vec2(12.0, 5.0);
/// How far into the board the words at its top and bottom usually reach.
const MARGIN: f32 = 80.0;
const MOST_BOSSES: usize = 3;
const MOST_PROMPTS: usize = 4;
/// How many waves beforehand the opening of a path is news.
const NOTICE: usize = 2;

/// The name and the hint of a wave that has just started.
fn announcement(view: HudView<'_>) -> Option<String> {
    let number = view.game.news().wave().filter(|_| !view.world.is_waiting())?;
    let wave = view.world.level().wave(number, view.world.seed())?;
    let name = wave.name.as_ref().map(|name| format!(": {name}")).unwrap_or_default();
    let hint = wave.hint.as_ref().map(|hint| format!("  ·  {hint}")).unwrap_or_default();
    Some(format!("Wave {number}{name}{hint}"))
}

/// A path that has just opened, or else the next to open if that is near. In a fight it shows only as a wave starts.
fn opening(view: HudView<'_>) -> Option<String> {
    let (world, map) = (view.world, &view.world.level().map);
    let started = view.game.news().wave().filter(|_| !world.is_waiting());
    if let Some(words) = started.and_then(|wave| openings::words(wave, map)) {
        return Some(format!("{} {words} now", icon::DOOR_OPEN));
    }
    let next =
        world.next_wave().filter(|_| world.outcome().is_none() && (started.is_some() || world.is_between_waves()))?;
    let near = std::iter::successors(Some(next), |wave| Some(wave.next())).take(NOTICE);
    near.filter(|&wave| world.level().has_wave(wave))
        .find_map(|wave| Some(format!("{} {} in wave {wave}", icon::DOOR_OPEN, openings::words(wave, map)?)))
}

/// Who speaks, their line, and what the trigger has given or opened. An item is announced as any find is.
fn tale(trigger: &Trigger, view: HudView<'_>) -> Vec<(String, Color32)> {
    let (level, gold) = (view.world.level(), trigger.gold * view.world.level().earnings);
    let gifts = [
        (gold > Gold::ZERO).then(|| format!("{} +{} gold", icon::COINS, short(gold.to_f64()))),
        trigger
            .tower
            .map(|tower| format!("{} You can now build: {}", icon::LOCK_OPEN, level.catalog().towers[tower].name)),
        trigger.path.map(|_| format!("{} A new path is open", icon::DOOR_OPEN)),
    ];
    let gifts = gifts.into_iter().flatten().reduce(|all, gift| format!("{all}    {gift}"));
    let speaker = trigger.speaker.as_ref().map(|name| format!("{} {name}", icon::CHAT_TEARDROP));
    let lines = [(speaker, theme::ACCENT), (trigger.line.clone(), theme::TEXT), (gifts, theme::GOOD)];
    lines.into_iter().filter_map(|(words, color)| Some((words?, color))).collect()
}

/// Why nothing moves.
fn standstill(view: HudView<'_>) -> Option<String> {
    match view.world.outcome() {
        Some(Outcome::Won) if view.game.is_replay() => Some("The game was won.".into()),
        Some(Outcome::Lost) if view.game.is_replay() => Some("The keep fell.".into()),
        Some(_) => None,
        None if view.game.team().is_some_and(|team| team.session.phase() == Phase::Rejoining) => {
            Some("The connection has dropped. Rejoining…".into())
        }
        None => (view.game.clock().paused && !view.game.is_replay())
            .then(|| format!("{} Paused. You can still build and aim.", icon::PAUSE)),
    }
}

/// The times are means over the last second of play. In co-op the host keeps the clock.
fn timings(view: HudView<'_>) -> String {
    let lap = view.game.clock().lap;
    let times = (lap.ticks > 0).then(|| {
        let (tick, frame) = (lap.ticking.as_secs_f32() / lap.ticks as f32, lap.seconds / lap.frames as f32);
        format!("Tick {:.3} ms\nFrame {:.1} ms\n", tick * 1e3, frame * 1e3)
    });
    let (enemies, structures, shots) =
        (view.world.enemy_count(), view.world.structures().len(), view.world.missiles().count());
    format!("{}Enemies {enemies}\nStructures {structures}\nShots {shots}", times.unwrap_or_default())
}

/// Where several point at tiles, a number ties each to its tile. Returns where the next note may begin.
fn paint_prompts(painter: &Painter, mut top: Pos2, board: View, view: HudView<'_>) -> f32 {
    let is_numbered = waves::prompts(view.world).filter(|prompt| prompt.at.is_some()).count() > 1;
    for (number, prompt) in (1..).zip(waves::prompts(view.world).take(MOST_PROMPTS)) {
        let free = prompt.at.filter(|&at| is_numbered && view.world.structure(at).is_none());
        if let Some(at) = free {
            let font = theme::bold_font((board.tile * 0.5).round().clamp(10.0, 40.0));
            painter.text(board.to_screen(centre(at)), Align2::CENTER_CENTER, number, font, theme::ACCENT);
        }
        let words = if is_numbered { format!("{number}.  {}", prompt.text) } else { prompt.text.clone() };
        top.y += paint_note(painter, top, Align2::CENTER_TOP, &words, theme::TEXT).height() + 6.0;
    }
    top.y
}

pub(super) fn banners_ui(ctx: &Context, board: View, view: HudView<'_>) {
    let painter = Painter::new(ctx.clone(), LayerId::background(), board.rect);
    paint_gate_signs(&painter, board, &view.world.level().map, false);

    let mut top = board.rect.center_top() + vec2(0.0, 8.0);
    // Side by side, since rows of them would hide a road along the top of the map.
    let bosses: Vec<_> = view.world.bosses().take(MOST_BOSSES).collect();
    let pitch = (board.rect.width() - 24.0) / bosses.len().max(1) as f32;
    for (i, &boss) in bosses.iter().enumerate() {
        let corner = board.rect.min + vec2(15.0 + i as f32 * pitch, 6.0);
        let bottom = paint_boss(&painter, Rect::from_min_size(corner, vec2(pitch - 6.0, 22.0)), boss, view.skin);
        top.y = top.y.max(bottom + 6.0);
    }
    // On an open field the outer rows are built on like any other, so the words there make way.
    let is_under = |cursor: Cursor| !board.rect.y_range().shrink(MARGIN).contains(board.to_screen(cursor.point).y);
    let is_building = view.world.level().map.open && view.game.proposal().is_some();
    let mut yielding = painter.clone();
    if is_building && (view.game.line().is_some() || view.game.viewport().cursor.is_some_and(is_under)) {
        yielding.set_opacity(0.2);
    }
    if let Some(words) = announcement(view) {
        top.y += paint_note(&yielding, top, Align2::CENTER_TOP, &words, theme::ACCENT).height() + 6.0;
    } else {
        top.y = paint_prompts(&yielding, top, board, view);
    }
    if let Some(words) = standstill(view) {
        paint_note(&yielding, top, Align2::CENTER_TOP, &words, theme::ACCENT);
    }
    paint_teammates(&painter, board, view);
    if view.shows_timings {
        paint_note(
            &painter,
            board.rect.left_bottom() + vec2(8.0, -8.0),
            Align2::LEFT_BOTTOM,
            &timings(view),
            theme::TEXT,
        );
    }
    if let Some(reached) = view.game.clock().shortfall().filter(|_| view.world.outcome().is_none()) {
        let words = format!("{} This machine reaches only {reached:.1}×", icon::HOURGLASS);
        paint_note(&painter, board.rect.right_bottom() - vec2(8.0, 8.0), Align2::RIGHT_BOTTOM, &words, theme::FAINT);
    }
    let mut bottom = board.rect.center_bottom() - vec2(0.0, 10.0);
    if let Some(words) = opening(view) {
        bottom.y -= paint_note(&yielding, bottom, Align2::CENTER_BOTTOM, &words, theme::ACCENT).height() + 6.0;
    }
    if let Some(lines) = view.game.news().tale().map(|trigger| tale(trigger, view)).filter(|lines| !lines.is_empty()) {
        let galley = lay_out(&yielding, &lines);
        let plate = place(&yielding, bottom, Align2::CENTER_BOTTOM, &galley);
        paint_plate(&yielding, plate, galley);
        bottom.y -= plate.height() + 6.0;
    }
    if let Some(holding) = view.game.news().found() {
        let words = format!(
            "{} Found: {}  ({})",
            icon::TREASURE_CHEST,
            describe::holding(holding, view.skin.catalog),
            view.key(Action::Loot)
        );
        bottom.y -= paint_note(&painter, bottom, Align2::CENTER_BOTTOM, &words, theme::ACCENT).height() + 6.0;
    }
    if let Some(Message { words, is_bad }) = view.game.news().message() {
        paint_note(&painter, bottom, Align2::CENTER_BOTTOM, words, if *is_bad { theme::BAD } else { theme::GOOD });
    }
    if let Some(note) = cursor_note(view) {
        paint_cursor_note(&painter, &note, board);
    }
}

/// Above what it is about, or else on the side where it hides least.
fn paint_cursor_note(painter: &Painter, note: &CursorNote, board: View) {
    let on_screen = |area: Rect| Rect::from_min_max(board.to_screen(area.min), board.to_screen(area.max));
    let (galley, beside) = (lay_out(painter, &note.lines), on_screen(note.beside));
    let spared = note.spares.iter().map(|&tile| on_screen(Rect::from_center_size(centre(tile), Vec2::splat(0.9))));
    let spared: Vec<_> = spared.chain([beside.shrink(2.0)]).collect();
    let plates = [
        (beside.center_top(), Align2::CENTER_BOTTOM),
        (beside.right_center(), Align2::LEFT_CENTER),
        (beside.left_center(), Align2::RIGHT_CENTER),
        (beside.center_bottom(), Align2::CENTER_TOP),
    ]
    .map(|(at, anchor)| place(painter, at, anchor, &galley));
    let hidden = |plate: &Rect| spared.iter().filter(|area| area.intersects(*plate)).count();
    if let Some(plate) = plates.into_iter().min_by_key(hidden) {
        paint_plate(painter, plate, galley);
    }
}

/// Words on a dark plate, kept within the board. Returns the plate.
fn paint_note(painter: &Painter, at: Pos2, anchor: Align2, words: &str, color: Color32) -> Rect {
    let galley = lay_out(painter, &[(words.to_owned(), color)]);
    let plate = place(painter, at, anchor, &galley);
    paint_plate(painter, plate, galley);
    plate
}

fn lay_out(painter: &Painter, lines: &[(String, Color32)]) -> Arc<Galley> {
    let mut job = LayoutJob::default();
    job.wrap.max_width = painter.clip_rect().width() - 120.0;
    for (i, (words, color)) in lines.iter().enumerate() {
        let words: String = (i > 0).then_some('\n').into_iter().chain(words.chars().take(600)).collect();
        job.append(&words, 0.0, TextFormat::simple(FontId::proportional(14.0), *color));
    }
    painter.layout_job(job)
}

fn place(painter: &Painter, at: Pos2, anchor: Align2, galley: &Galley) -> Rect {
    let (board, plate) = (painter.clip_rect(), anchor.anchor_size(at, galley.size() + 2.0 * PADDING));
    plate.translate((board.min - plate.min).max(Vec2::ZERO) + (board.max - plate.max).min(Vec2::ZERO))
}

fn paint_plate(painter: &Painter, plate: Rect, galley: Arc<Galley>) {
    let (fill, edge) = (theme::PANEL.gamma_multiply(0.93), Stroke::new(1.0_f32, theme::LINE));
    painter.rect(plate, theme::ROUNDING, fill, edge, StrokeKind::Inside);
    painter.galley(plate.min + PADDING, galley, theme::TEXT);
}
