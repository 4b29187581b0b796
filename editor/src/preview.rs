//! The live board: the real simulation of the selected wave, at the playhead.

use std::borrow::Cow;
use std::sync::Arc;

use ninefold_content::{Level, Ticks, WaveNumber};
use ninefold_sim::World;

/// Enemy-ticks that one frame may spend catching up, so that a seek through a horde does not freeze the editor.
const FRAME_BUDGET: usize = 3_000_000;
/// What a tick costs besides its enemies, in the same unit.
const TICK_COST: usize = 100;

#[derive(Default)]
pub(crate) struct Preview {
    /// Seconds from the start of the wave.
    pub(crate) playhead: f64,
    pub(crate) paused: bool,
    /// The seconds after which it starts again.
    pub(crate) loop_at: Option<f64>,
    shown: Option<Shown>,
}

struct Shown {
    source: Arc<Level>,
    wave: usize,
    start: World,
    world: World,
}

impl Preview {
    pub(crate) fn advance(&mut self, seconds: f32) {
        if let Some(end) = self.loop_at.filter(|_| !self.paused) {
            self.playhead = (self.playhead + f64::from(seconds.min(0.1))) % end;
        }
    }

    /// Brings the world to the playhead, starting again if the level has changed or the playhead went back.
    pub(crate) fn follow(&mut self, level: Option<&Arc<Level>>, wave: usize) {
        let Some(level) = level else { return self.shown = None };
        if self.shown.as_ref().is_some_and(|shown| shown.wave != wave) && !self.paused {
            self.playhead = 0.0;
        }
        self.shown.take_if(|shown| shown.wave != wave || !Arc::ptr_eq(&shown.source, level));
        let shown = self.shown.get_or_insert_with(|| {
            let start = rehearsal(level, WaveNumber::from_index(wave));
            Shown { source: Arc::clone(level), wave, world: start.clone(), start }
        });

        let target = Ticks::from_raw((self.playhead * Ticks::PER_SECOND as f64) as u64);
        if shown.world.now() > target {
            shown.world = shown.start.clone();
        }
        let mut spent = 0;
        while shown.world.now() < target && shown.world.outcome().is_none() && spent < FRAME_BUDGET {
            shown.world.tick(&mut ());
            spent += shown.world.enemy_count() + TICK_COST;
        }
    }

    pub(crate) fn world(&self) -> Option<&World> {
        self.shown.as_ref().map(|shown| &shown.world)
    }

    /// How far the playhead is into the next tick.
    pub(crate) fn tick_share(&self) -> f32 {
        (self.playhead * Ticks::PER_SECOND as f64).fract() as f32
    }
}

/// A world in which one wave has just started. Leaks do not end it, and no later wave joins it.
pub fn rehearsal(level: &Level, wave: WaveNumber) -> World {
    let mut alone = level.clone();
    alone.lives = u32::MAX;
    alone.waves.extend(
        (alone.waves.len()..=wave.index())
            .map_while(|index| level.wave(WaveNumber::from_index(index), level.seed()))
            .map(Cow::into_owned),
    );
    alone.waves.truncate(wave.index() + 1);
    alone.endless = false;
    World::at_wave(Arc::new(alone), wave)
}
