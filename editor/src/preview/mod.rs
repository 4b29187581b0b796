//! The live board: the real simulation of the selected wave, at the playhead.

pub(crate) mod showcase;
pub(crate) mod towers;

use std::sync::Arc;

use ninefold_balance::{WaveFight, single_wave};
use ninefold_content::{Gold, Id, Level, Ticks, WaveNumber};
use ninefold_sim::{Allowance, Event, EventSink, Limit, Roads, World};
use towers::{PreviewTowers, TowerSource};

use crate::level::totals::WaveTotals;

/// The board plays by itself within the editor's frames, so no tick of it may take long.
const ALLOWANCE: Allowance = Allowance { megabytes: 128, steps: 3_000_000 };
/// Enemy-ticks that one frame may spend catching up, so that a seek through a horde does not freeze the editor.
const FRAME_BUDGET: usize = 3_000_000;
/// What a tick costs besides its enemies, and what each structure and each step of effort adds, in the same unit.
const TICK_COST: usize = 100;
const STRUCTURE_COST: usize = 30;
const STEP_COST: usize = 10;
/// A copy of the world is kept this often, so that going back need not start again.
const KEYFRAME: u64 = 150;
/// The bytes that all keyframes together may take, and the least that one counts as.
const KEYFRAME_ROOM: u64 = 50_000_000;
const LEAST_KEYFRAME: u64 = 100_000;
/// The last ticks before the playhead, whose events are still in the air there.
const EFFECT_TIME: Ticks = Ticks::SECOND;
const MOST_EVENTS: usize = 2_000;
/// Seconds for which the empty board shows before the wave starts again.
const PAUSE_BEFORE_REPEAT: f64 = 1.5;

#[derive(Default)]
pub(crate) struct Preview {
    /// Seconds from the start of the wave.
    pub(crate) playhead: f64,
    pub(crate) paused: bool,
    /// Whether powers, items and the hero are used as soon as they can be.
    is_showcase: bool,
    shown: Option<ShownWave>,
    board_events: BoardEvents,
}

/// What has happened on the live board since it was last asked, for whoever draws the effects.
#[derive(Default)]
pub struct BoardEvents {
    /// The board has jumped, and what was in the air is void.
    pub has_jumped: bool,
    /// The events of each tick.
    pub ticks: Vec<Vec<Event>>,
}

struct ShownWave {
    source: Arc<Level>,
    wave: usize,
    towers_revision: u64,
    /// The first is the start.
    keyframes: Vec<WaveFight>,
    keyframe_bytes: u64,
    fight: WaveFight,
    /// The seconds that the wave takes if no one dies, roughly, or that it has been seen to take.
    length: f64,
    is_length_known: bool,
}

impl Preview {
    pub(crate) fn advance(&mut self, seconds: f32) {
        // A wave that has met a limit is not played again and again.
        if !self.paused && self.limit().is_none() {
            self.playhead += f64::from(seconds.min(0.1));
            if self
                .shown
                .as_ref()
                .is_some_and(|shown| shown.is_length_known && self.playhead > shown.length + PAUSE_BEFORE_REPEAT)
            {
                self.playhead = 0.0;
            }
        }
    }

    /// Brings the world to the playhead, starting again if the level or the towers have changed.
    pub(crate) fn follow(&mut self, totals: &mut WaveTotals, wave: usize, towers: &PreviewTowers) {
        let Some(level) = totals.level().cloned() else { return self.shown = None };
        let wave = wave.min(level.waves.len().saturating_sub(1));
        if self.shown.as_ref().is_some_and(|shown| shown.wave != wave) && !self.paused {
            self.playhead = 0.0;
        }
        self.shown.take_if(|it| {
            it.wave != wave || it.towers_revision != towers.revision() || !Arc::ptr_eq(&it.source, &level)
        });
        let mut has_jumped = self.shown.is_none();
        let shown = self.shown.get_or_insert_with(|| {
            let number = WaveNumber::from_index(wave);
            let gold = if towers.source() == TowerSource::Plan { totals.gold_before(wave) } else { Gold::ZERO };
            let unattended = || {
                let new = World::within(single_wave::level(&level, number), level.seed(), ALLOWANCE);
                WaveFight::unattended(single_wave::start(towers.world(&level, new, number, gold)))
            };
            let start =
                towers.fight().map_or_else(unattended, |fight| WaveFight::clone(fight).within(ALLOWANCE).begun());
            let (length, towers_revision) = (estimate_length(&level, number, start.world().roads()), towers.revision());
            ShownWave {
                source: level,
                wave,
                towers_revision,
                fight: start.clone(),
                keyframes: vec![start],
                keyframe_bytes: 0,
                length,
                is_length_known: false,
            }
        });

        let target = Ticks::from_raw((self.playhead * Ticks::PER_SECOND as f64) as u64);
        // A bot's fight starts a tick in.
        let target = target.max(shown.keyframes[0].elapsed());
        let best = shown.keyframes.iter().rfind(|it| it.elapsed() <= target - EFFECT_TIME).or(shown.keyframes.first());
        if let Some(keyframe) = best.filter(|it| shown.fight.elapsed() > target || it.elapsed() > shown.fight.elapsed())
        {
            (shown.fight, has_jumped) = (keyframe.clone(), true);
        }
        if has_jumped || (shown.fight.elapsed() + EFFECT_TIME < target && !shown.fight.is_over()) {
            self.board_events = BoardEvents { has_jumped: true, ticks: Vec::new() };
        }
        shown.run(target, self.is_showcase, &mut self.board_events);
    }

    pub(crate) fn fight(&self) -> Option<&WaveFight> {
        self.shown.as_ref().map(|shown| &shown.fight)
    }

    /// Why the wave is not shown to its end.
    pub(crate) fn limit(&self) -> Option<Limit> {
        self.fight()?.world().limit()
    }

    /// The seconds that the playhead can range over.
    pub(crate) fn length(&self) -> f64 {
        self.shown.as_ref().map_or(1.0, |shown| shown.length + PAUSE_BEFORE_REPEAT)
    }

    /// How far the playhead is into the next tick.
    pub(crate) fn tick_share(&self) -> f32 {
        (self.playhead * Ticks::PER_SECOND as f64).fract() as f32
    }

    pub(crate) fn take_board_events(&mut self) -> BoardEvents {
        std::mem::take(&mut self.board_events)
    }
}

impl ShownWave {
    fn run(&mut self, target: Ticks, is_showcase: bool, board_events: &mut BoardEvents) {
        let (fight, mut spent) = (&mut self.fight, 0);
        while fight.elapsed() < target && !fight.is_over() && spent < FRAME_BUDGET {
            let is_near = fight.elapsed() + EFFECT_TIME >= target;
            let mut tick = |sink: &mut dyn EventSink| {
                if is_showcase {
                    showcase::act(fight, sink);
                }
                fight.tick(sink);
            };
            if is_near && board_events.ticks.len() <= EFFECT_TIME.raw() as usize {
                tick(&mut CappedEvents(board_events.ticks.push_mut(Vec::new())));
            } else {
                tick(&mut ());
            }
            let world = fight.world();
            spent += world.enemy_count()
                + world.structures().len() * STRUCTURE_COST
                + world.effort() * STEP_COST
                + TICK_COST;
            if fight.elapsed().raw() == self.keyframes.len() as u64 * KEYFRAME {
                self.keyframe_bytes += world.size().max(LEAST_KEYFRAME);
                self.keyframes.extend((self.keyframe_bytes <= KEYFRAME_ROOM).then(|| fight.clone()));
            }
        }
        if fight.is_over() {
            (self.length, self.is_length_known) = (fight.elapsed().seconds(), true);
            // The world stands still from here on, and its last effects must not hang in the air.
            board_events.has_jumped |= target > fight.elapsed() + EFFECT_TIME;
        }
        self.length = self.length.max(fight.elapsed().seconds());
    }
}

/// Keeps as many of a tick's events as anyone could see.
struct CappedEvents<'a>(&'a mut Vec<Event>);

impl EventSink for CappedEvents<'_> {
    fn emit(&mut self, event: Event) {
        self.0.extend((self.0.len() < MOST_EVENTS).then_some(event));
    }
}

/// `roads` are those of the board, so a maze and slow ground count.
fn estimate_length(level: &Level, wave: WaveNumber, roads: &Roads) -> f64 {
    let ends = level.groups(wave, level.seed()).filter(|group| group.count > 0).map(|group| {
        // A bot's fight may still be of an earlier version of the map.
        let known =
            group.paths(&level.map, wave, level.catalog()).into_iter().filter(|it| it.index() < roads.lanes().len());
        let lanes = known.map(|path| roads.lane_for(path, group.is_flying(level.catalog())));
        let tiles = lanes.map(|lane| roads.route(lane).length.tiles()).fold(1.0, f64::max);
        let pace = (level.catalog().enemies[group.spec.base].speed * group.speed).tiles() * Ticks::PER_SECOND as f64;
        group.due(group.count - 1).seconds() + tiles / pace.max(0.05)
    });
    ends.fold(1.0, f64::max)
}
