//! What floats over the board without taking its clicks: prompts, bosses, finds and refusals.

use std::sync::Arc;

use egui::text::LayoutJob;
use egui::{Align2, Color32, Context, FontId, Galley, LayerId, Painter, Pos2, Rect, TextFormat, Vec2, pos2, vec2};
use ninefold_content::{Gold, Trigger};
use ninefold_net::Phase;
use ninefold_render::centre;
use ninefold_sim::Outcome;
use ninefold_ui::input::Action;
use ninefold_ui::{View, describe, icon, short, theme};

use super::boss_bar::paint_boss;
use super::cursor_note::{CursorNote, cursor_note};
use super::next_step::next_step;
use super::panels::GAP;
use super::team_bar::paint_teammates;
use super::view::HudView;
use crate::gameplay::{Message, openings, waves};
use crate::screens::play::ring::Ring;

const PADDING: Vec2 = vec2(12.0, 5.0);
/// Of words that lie over what the player is working on.
const YIELDING_OPACITY: f32 = 0.2;
const BOSS_HEIGHT: f32 = 28.0;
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

/// Where several point at tiles, a number ties each to its tile. Returns the height that they take.
fn paint_prompts(notes: Notes<'_>, top: Pos2, board: View, view: HudView<'_>) -> f32 {
    let is_numbered = waves::prompts(view.world).filter(|prompt| prompt.at.is_some()).count() > 1;
    let mut lines = Vec::new();
    for (number, prompt) in (1_u8..).zip(waves::prompts(view.world).take(MOST_PROMPTS)) {
        if let Some(at) = prompt.at.filter(|&at| is_numbered && view.world.structure(at).is_none()) {
            let (at, size) =
                (board.to_screen(centre(at)), (board.tile * 0.5).round().clamp(view.layout.text(10.0), 40.0));
            theme::paint_lettering(notes.painter, at, Align2::CENTER_CENTER, &number.to_string(), size, theme::TEXT);
        }
        let text = view.pointer.reword(&prompt.text);
        lines.push((if is_numbered { format!("{number}.  {text}") } else { text }, theme::TEXT));
    }
    if lines.is_empty() { 0.0 } else { notes.lines(top, Align2::CENTER_TOP, &lines) }
}

/// Where the panels leave room for words.
#[derive(Clone, Copy)]
pub(super) struct Places {
    /// The free part of the top row, which is above the map.
    pub(super) heading: Rect,
    pub(super) clear: Rect,
}

/// One has the free part of the top row. Several stand side by side beneath it, since rows of them would hide a road
/// along the top of the map. Returns where the words under them may begin.
fn paint_bosses(painter: &Painter, Places { heading, clear }: Places, view: HudView<'_>) -> f32 {
    let bosses: Vec<_> = view.world.bosses().take(MOST_BOSSES).collect();
    let row = if bosses.len() > 1 && !view.layout.is_compact() { clear } else { heading }.shrink2(vec2(4.0, 0.0));
    let pitch = (row.width() + GAP) / bosses.len().max(1) as f32;
    let bottoms = bosses.iter().enumerate().map(|(i, &boss)| {
        let frame = Rect::from_min_size(row.min + vec2(i as f32 * pitch, 0.0), vec2(pitch - GAP, BOSS_HEIGHT));
        paint_boss(painter, frame, boss, view.skin) + GAP
    });
    bottoms.fold(heading.top(), f32::max)
}

/// Where the player is working: at the ring, or where something in hand would go. A line of walls may move any route.
fn at_work(board: View, view: HudView<'_>) -> Rect {
    if view.world.level().map.open && view.game.proposal().is_some() && view.game.line().is_some() {
        return Rect::EVERYTHING;
    }
    let aimed = view.game.viewport().cursor.filter(|_| view.game.wants_place()).map(|cursor| cursor.tile);
    let on_screen = |at| Rect::from_center_size(board.to_screen(centre(at)), Vec2::splat(board.tile * 0.8));
    Ring::tile(view.game).or(aimed).map_or(Rect::NOTHING, on_screen)
}

/// While the ring is open, its card says what the note at the cursor would. Returns the part of the board between the words.
pub(super) fn banners_ui(ctx: &Context, board: View, places: Places, has_ring: bool, view: HudView<'_>) -> Rect {
    let Places { heading, clear } = places;
    let painter = Painter::new(ctx.clone(), LayerId::background(), board.rect);
    let mut top = pos2(heading.center().x, paint_bosses(&painter, places, view));
    let notes = Notes { painter: &painter, bounds: clear, spared: Rect::NOTHING };
    let yielding = Notes { spared: at_work(board, view), ..notes };
    let between_panels = Notes { bounds: heading.with_max_y(clear.bottom()), ..yielding };
    if let Some((words, _)) = view.game.viewer().and_then(|viewer| viewer.advice.as_ref()) {
        top.y += between_panels.note(top, Align2::CENTER_TOP, &format!("{} {words}", icon::LIGHTBULB), theme::ACCENT);
    }
    if let Some(words) = announcement(view) {
        top.y += between_panels.note(top, Align2::CENTER_TOP, &words, theme::ACCENT);
    } else {
        top.y += paint_prompts(between_panels, top, board, view);
    }
    paint_teammates(&painter, board, clear, view);
    if view.shows_timings {
        notes.note(clear.left_bottom() + Vec2::X * GAP, Align2::LEFT_BOTTOM, &timings(view), theme::TEXT);
    }
    let mut bottom = clear.center_bottom();
    let shortfall =
        view.game.clock().shortfall().filter(|_| view.world.outcome().is_none() && !view.world.is_waiting());
    if let Some(words) = shortfall.map(|reached| format!("{} This machine reaches only {reached:.1}×", icon::HOURGLASS))
    {
        let height = notes.note(clear.right_bottom(), Align2::RIGHT_BOTTOM, &words, theme::FAINT);
        bottom.y -= if view.layout.is_compact() { height } else { 0.0 };
    }
    for words in next_step(view).or_else(|| standstill(view)).into_iter().chain(opening(view)) {
        bottom.y -= yielding.note(bottom, Align2::CENTER_BOTTOM, &words, theme::ACCENT);
    }
    if let Some(lines) = view.game.news().tale().map(|trigger| tale(trigger, view)).filter(|lines| !lines.is_empty()) {
        bottom.y -= yielding.lines(bottom, Align2::CENTER_BOTTOM, &lines);
    }
    if let Some(holding) = view.game.news().found() {
        let name = describe::holding(holding, view.skin.catalog);
        let words = view.with_key(&format!("{} Found: {name}", icon::TREASURE_CHEST), Action::Loot);
        bottom.y -= notes.note(bottom, Align2::CENTER_BOTTOM, &words, theme::ACCENT);
    }
    if let Some(Message { words, is_bad }) = view.game.news().message() {
        bottom.y -= notes.note(bottom, Align2::CENTER_BOTTOM, words, if *is_bad { theme::BAD } else { theme::GOOD });
    }
    if let Some(note) = cursor_note(view).filter(|_| !has_ring) {
        paint_cursor_note(notes, &note, board);
    }
    clear.with_min_y(top.y.max(clear.top())).with_max_y(bottom.y.max(top.y))
}

/// Above what it is about, or else on the side where it hides least.
fn paint_cursor_note(notes: Notes<'_>, note: &CursorNote, board: View) {
    let on_screen = |area: Rect| Rect::from_min_max(board.to_screen(area.min), board.to_screen(area.max));
    let (galley, beside) = (notes.lay_out(&note.lines), on_screen(note.beside));
    let spared = note.spares.iter().map(|&tile| on_screen(Rect::from_center_size(centre(tile), Vec2::splat(0.9))));
    let spared: Vec<_> = spared.chain([beside.shrink(2.0)]).collect();
    let plates = [
        (beside.center_top(), Align2::CENTER_BOTTOM),
        (beside.right_center(), Align2::LEFT_CENTER),
        (beside.left_center(), Align2::RIGHT_CENTER),
        (beside.center_bottom(), Align2::CENTER_TOP),
    ]
    .map(|(at, anchor)| notes.place(at, anchor, &galley));
    let hidden = |plate: &Rect| spared.iter().filter(|area| area.intersects(*plate)).count();
    if let Some(plate) = plates.into_iter().min_by_key(hidden) {
        notes.paint(plate, galley);
    }
}

/// Paints words on framed plates, which it keeps within its bounds.
#[derive(Clone, Copy)]
struct Notes<'a> {
    painter: &'a Painter,
    bounds: Rect,
    /// A plate that would hide this is seen through.
    spared: Rect,
}

impl Notes<'_> {
    /// Returns the height that it takes from a stack of them.
    fn note(self, at: Pos2, anchor: Align2, words: &str, color: Color32) -> f32 {
        self.lines(at, anchor, &[(words.to_owned(), color)])
    }

    fn lines(self, at: Pos2, anchor: Align2, lines: &[(String, Color32)]) -> f32 {
        let galley = self.lay_out(lines);
        let plate = self.place(at, anchor, &galley);
        self.paint(plate, galley);
        plate.height() + GAP
    }

    fn lay_out(self, lines: &[(String, Color32)]) -> Arc<Galley> {
        let mut job = LayoutJob::default();
        job.wrap.max_width = self.bounds.width() - 2.0 * PADDING.x;
        for (i, (words, color)) in lines.iter().enumerate() {
            let words: String = (i > 0).then_some('\n').into_iter().chain(words.chars().take(600)).collect();
            let format = TextFormat::simple(FontId::proportional(14.0), *color);
            job.append(&words, 0.0, TextFormat { line_height: Some(17.0), ..format });
        }
        self.painter.layout_job(job)
    }

    fn place(self, at: Pos2, anchor: Align2, galley: &Galley) -> Rect {
        let (bounds, plate) = (self.bounds, anchor.anchor_size(at, galley.size() + 2.0 * PADDING));
        plate.translate((bounds.min - plate.min).max(Vec2::ZERO) + (bounds.max - plate.max).min(Vec2::ZERO))
    }

    fn paint(self, plate: Rect, galley: Arc<Galley>) {
        let mut painter = self.painter.clone();
        if plate.intersects(self.spared) {
            painter.set_opacity(YIELDING_OPACITY);
        }
        theme::paint_plate(&painter, plate);
        painter.galley(plate.min + PADDING - Vec2::Y, galley, theme::TEXT);
    }
}
