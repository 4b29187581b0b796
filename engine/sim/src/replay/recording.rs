//! Recording a game, and going back to the start of an earlier wave.

use std::sync::Arc;

use ninefold_content::{Level, Ticks, WaveNumber};

use crate::hash::Mark;
use crate::map::road::Roads;
use crate::world::{State, World};

/// The version of the rules, which a recording holds. A recording of any other version plays only approximately, so this
/// stays as it is: a new rule is a key in the tables, which stored games lack.
pub const RULES: u32 = 1;

#[derive(Clone)]
pub(crate) struct Recording {
    /// Those that its beginning was played under.
    pub(crate) rules: u32,
    /// How often the player has gone back in it.
    pub(crate) rewinds: u32,
    pub(crate) start: Arc<Checkpoint>,
    /// The moment before each wave, in order.
    pub(crate) waves: Vec<Arc<Checkpoint>>,
    /// For each tick since the start, taken right after it.
    pub(crate) marks: Vec<Mark>,
}

pub(crate) struct Checkpoint {
    pub(crate) level: Arc<Level>,
    pub(crate) roads: Arc<Roads>,
    pub(crate) state: State,
    /// The moves of the journal that had been made.
    pub(crate) moves: usize,
}

/// A moment that a game can go back to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WaveStart {
    pub wave: WaveNumber,
    pub tick: Ticks,
    pub lives: u32,
}

impl Checkpoint {
    fn of(world: &World) -> Arc<Self> {
        let (level, roads) = (Arc::clone(&world.level), Arc::clone(&world.roads));
        Arc::new(Self { level, roads, state: world.state.clone(), moves: world.journal.len() })
    }

    fn wave(&self) -> WaveNumber {
        self.state.waves.next
    }
}

#[doc(hidden)]
impl World {
    /// Records the game from here on, unless it is being recorded already.
    pub fn record(&mut self) {
        self.recording();
    }

    pub(crate) fn recording(&mut self) -> &Recording {
        let recording = self.recording.take().unwrap_or_else(|| {
            self.journal.clear();
            Box::new(Recording {
                rules: RULES,
                rewinds: 0,
                start: Checkpoint::of(self),
                waves: Vec::new(),
                marks: Vec::new(),
            })
        });
        self.recording.insert(recording)
    }

    pub fn rewinds(&self) -> u32 {
        self.recording.as_ref().map_or(0, |recording| recording.rewinds)
    }

    pub fn wave_starts(&self) -> impl DoubleEndedIterator<Item = WaveStart> {
        let waves = self.recording.iter().flat_map(|recording| &recording.waves);
        waves.map(|point| WaveStart { wave: point.wave(), tick: point.state.now, lives: point.state.lives })
    }

    /// The game as it was just before this wave began, with its recording up to there.
    pub fn rewound(&self, wave: WaveNumber) -> Option<Self> {
        let waves = &self.recording.as_ref()?.waves;
        let index = waves.iter().position(|point| point.wave() == wave)?;
        self.branch(self.at(&waves[index]), waves[index].moves, index + 1)
    }

    /// The world as it was when its recording began.
    pub fn beginning(&self) -> Option<Self> {
        Some(self.at(&self.recording.as_ref()?.start))
    }

    /// The same, to be played again. That counts as a rewind.
    pub fn rewound_to_beginning(&self) -> Option<Self> {
        self.branch(self.beginning()?, 0, 0)
    }

    pub(crate) fn at(&self, point: &Checkpoint) -> Self {
        Self::of(Arc::clone(&point.roads), Arc::clone(&point.level), point.state.clone())
    }

    /// Gives an earlier world of this game the part of the recording that led to it.
    pub(crate) fn branch(&self, mut earlier: Self, moves: usize, waves: usize) -> Option<Self> {
        let mut recording = self.recording.clone()?;
        recording.marks.truncate(usize::try_from((earlier.state.now - recording.start.state.now).raw()).ok()?);
        recording.waves.truncate(waves);
        recording.rewinds = recording.rewinds.saturating_add(1);
        (earlier.journal, earlier.recording) = (self.journal.get(..moves)?.to_vec(), Some(recording));
        Some(earlier)
    }

    pub(crate) fn note_wave_start(&mut self) {
        if let Some(mut recording) = self.recording.take() {
            // After a rewind, the wave has a start already.
            recording.waves.pop_if(|point| point.wave() == self.state.waves.next);
            recording.waves.push(Checkpoint::of(self));
            self.recording = Some(recording);
        }
    }

    #[inline]
    pub(crate) fn note_tick(&mut self) {
        if let Some(mut recording) = self.recording.take() {
            recording.marks.push(self.mark());
            self.recording = Some(recording);
        }
    }
}
