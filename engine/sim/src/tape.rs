//! Recording a game, and going back to the start of an earlier wave.

use std::sync::Arc;

use ninefold_content::{Level, Ticks, WaveNumber};

use crate::hash::Mark;
use crate::world::{State, World};

/// The version of the rules. It goes up with any change that alters a golden replay.
pub const RULES: u32 = 1;

#[derive(Clone)]
pub(crate) struct Tape {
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
        Arc::new(Self { level: Arc::clone(&world.level), state: world.state.clone(), moves: world.journal.len() })
    }

    fn wave(&self) -> WaveNumber {
        self.state.waves.next
    }
}

#[doc(hidden)]
impl World {
    /// Records the game from here on, unless it is being recorded already.
    pub fn record(&mut self) {
        self.tape();
    }

    pub(crate) fn tape(&mut self) -> &Tape {
        let tape = self.tape.take().unwrap_or_else(|| {
            self.journal.clear();
            Box::new(Tape {
                rules: RULES,
                rewinds: 0,
                start: Checkpoint::of(self),
                waves: Vec::new(),
                marks: Vec::new(),
            })
        });
        self.tape.insert(tape)
    }

    pub fn rewinds(&self) -> u32 {
        self.tape.as_ref().map_or(0, |tape| tape.rewinds)
    }

    pub fn wave_starts(&self) -> impl DoubleEndedIterator<Item = WaveStart> {
        let waves = self.tape.iter().flat_map(|tape| &tape.waves);
        waves.map(|point| WaveStart { wave: point.wave(), tick: point.state.now, lives: point.state.lives })
    }

    /// The game as it was just before this wave began, with its recording up to there.
    pub fn rewound(&self, wave: WaveNumber) -> Option<Self> {
        let waves = &self.tape.as_ref()?.waves;
        let index = waves.iter().position(|point| point.wave() == wave)?;
        self.branch(self.at(&waves[index]), waves[index].moves, index + 1)
    }

    /// The world as it was when its recording began.
    pub fn beginning(&self) -> Option<Self> {
        Some(self.at(&self.tape.as_ref()?.start))
    }

    pub(crate) fn at(&self, point: &Checkpoint) -> Self {
        Self::of(Arc::clone(&self.roads), Arc::clone(&point.level), point.state.clone())
    }

    /// Gives an earlier world of this game the part of the recording that led to it.
    pub(crate) fn branch(&self, mut earlier: Self, moves: usize, waves: usize) -> Option<Self> {
        let mut tape = self.tape.clone()?;
        tape.marks.truncate(usize::try_from((earlier.state.now - tape.start.state.now).raw()).ok()?);
        tape.waves.truncate(waves);
        tape.rewinds = tape.rewinds.saturating_add(1);
        (earlier.journal, earlier.tape) = (self.journal.get(..moves)?.to_vec(), Some(tape));
        Some(earlier)
    }

    pub(crate) fn note_wave_start(&mut self) {
        if let Some(mut tape) = self.tape.take() {
            // After a rewind, the wave has a start already.
            tape.waves.pop_if(|point| point.wave() == self.state.waves.next);
            tape.waves.push(Checkpoint::of(self));
            self.tape = Some(tape);
        }
    }

    #[inline]
    pub(crate) fn note_tick(&mut self) {
        if let Some(mut tape) = self.tape.take() {
            tape.marks.push(self.mark());
            self.tape = Some(tape);
        }
    }
}
