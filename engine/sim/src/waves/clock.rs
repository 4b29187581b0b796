//! Time counted from the start of a wave or of the rest before it, so that it means the same in a faster or slower game.

use ninefold_content::{Ticks, WaveNumber, WaveTime};

use crate::world::World;

/// The earlier is the lesser.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Moment {
    pub wave: WaveNumber,
    pub time: WaveTime,
}

/// It must [follow](Self::follow) its world after every command and every tick.
#[derive(Clone, Copy, Debug)]
pub struct WaveClock {
    /// The wave, and whether it has started.
    stage: (WaveNumber, bool),
    pub(crate) began: Ticks,
    seen: Ticks,
}

impl WaveClock {
    /// It counts the present wave or rest from now.
    pub fn new(world: &World) -> Self {
        Self { stage: stage(world), began: world.now(), seen: world.now() }
    }

    pub fn follow(&mut self, world: &World) {
        let stage @ (_, has_started) = stage(world);
        if std::mem::replace(&mut self.stage, stage) != stage {
            // A wave starts at the beginning of a tick, and is cleared at the end of one.
            self.began = if has_started { self.seen } else { world.now() };
        }
        self.seen = world.now();
    }

    pub fn moment(&self) -> Moment {
        let ((wave, has_started), since) = (self.stage, self.seen - self.began);
        Moment { wave, time: if has_started { WaveTime::Fight(since) } else { WaveTime::Rest(since) } }
    }
}

fn stage(world: &World) -> (WaveNumber, bool) {
    (world.current_wave(), !world.state.waves.is_between())
}
