//! What keeps any game within bounds: an allowance of memory and of work, and a watch for waves that do not end.
//!
//! Whatever makes something or searches a crowd asks first. Once the answer is no, the rest of the tick does as little as it can,
//! the board is swept, and the game is over. Everything is counted, and nothing measured, so that happens alike on every machine.

mod size;
mod stall;

use std::fmt;

use ninefold_content::limits::{self, grouped};
use serde::{Deserialize, Serialize};
pub(crate) use size::Thing;
pub use stall::Stall;
pub(crate) use stall::Watch;

use crate::hash::hashed;
use crate::world::{Outcome, Turn, World};

const MEGABYTE: u64 = 1_000_000;
/// The board is weighed whenever this much may have been added within a tick.
const GROWTH: u64 = 4 * MEGABYTE;
/// It is also weighed after a tick that may have added this much, and once in so many ticks.
const TICKS_GROWTH: u64 = MEGABYTE;
const WEIGH_EVERY: u64 = 32;

/// The most that a game may take.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Allowance {
    /// For all that is on the board.
    pub megabytes: u64,
    /// In one tick: hits, births, and enemies or structures looked at.
    pub steps: u64,
}

impl Allowance {
    pub const GAME: Self = Self { megabytes: limits::BOARD_MEGABYTES, steps: limits::TICK_STEPS };
    pub(crate) const UNLIMITED: Self = Self { megabytes: u64::MAX, steps: u64::MAX };

    /// Whether a board of so many bytes is within it.
    pub fn holds(self, bytes: u64) -> bool {
        bytes <= self.bytes()
    }

    pub fn bytes(self) -> u64 {
        self.megabytes.saturating_mul(MEGABYTE)
    }
}

/// The part of its allowance that a game has passed, with how much that was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Overflow {
    Megabytes(u64),
    Steps(u64),
}

hashed!(enum Overflow as "overflow" { Megabytes(limit) = 0, Steps(limit) = 1 });

/// Why a game cannot be played to its end. It reads as a clause about a wave.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Limit {
    Overflow(Overflow),
    Stall(Stall),
}

impl fmt::Display for Limit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Overflow(Overflow::Megabytes(limit)) => {
                write!(f, "what is on the board at once, offspring included, passes the limit of {} MB", grouped(limit))
            }
            Self::Overflow(Overflow::Steps(limit)) => {
                write!(f, "too much happens at once: one tick passes the limit of {} hits and searches", grouped(limit))
            }
            Self::Stall(stall) => stall.fmt(f),
        }
    }
}

/// What one tick or one command has taken so far.
#[derive(Default)]
pub(crate) struct Spent {
    pub(crate) steps: u64,
    /// The most that it can have added since the board was weighed.
    bytes: u64,
}

#[doc(hidden)]
impl World {
    /// The limit that has ended the game, or that it would meet if it went on as it does.
    pub fn limit(&self) -> Option<Limit> {
        self.state.overflow.map(Limit::Overflow).or(self.watch.stall().map(Limit::Stall))
    }

    /// Whether a run that may last `ticks` should go on. With no end set, it gives up on a wave that does not end.
    pub fn goes_on_until(&self, ticks: u64) -> bool {
        if ticks == u64::MAX { self.limit().is_none() } else { self.now().raw() < ticks }
    }

    /// The limit that has ended the game. Its outcome is then [`Outcome::Lost`].
    pub fn overflow(&self) -> Option<Overflow> {
        self.state.overflow
    }

    /// A game that stays within an allowance plays the same under any larger one.
    pub fn allow(&mut self, allowance: Allowance) {
        self.allowance = allowance;
    }

    /// About the bytes that a copy of it takes.
    pub fn size(&self) -> u64 {
        self.state.size()
    }

    /// What the last tick did besides moving the crowd: its steps, and the enemies that it saw to.
    pub fn effort(&self) -> usize {
        self.scratch.effort
    }
}

impl Turn<'_> {
    #[inline]
    pub(crate) fn has_overflowed(&self) -> bool {
        self.state.overflow.is_some()
    }

    /// Counts a search through so many enemies, structures or legs of road.
    #[inline]
    pub(crate) fn look_at(&mut self, count: usize) {
        self.spent.steps += count as u64;
        if self.spent.steps > self.allowance.steps {
            self.state.overflow.get_or_insert(Overflow::Steps(self.allowance.steps));
        }
    }

    /// Whether there is room for so many more of a thing.
    #[inline]
    pub(crate) fn has_room_for(&mut self, count: usize, thing: Thing) -> bool {
        let bytes = count as u64 * thing.most_bytes();
        self.look_at(count);
        self.spent.bytes += bytes;
        if self.spent.bytes >= GROWTH {
            self.weigh(bytes);
        }
        !self.has_overflowed()
    }

    #[cold]
    fn weigh(&mut self, coming: u64) {
        self.spent.bytes = coming.min(TICKS_GROWTH);
        // Each enemy's own weight covers one contact.
        let contacts = self.scratch.contacts.len().saturating_sub(self.state.horde.living()) as u64;
        if !self.has_overflowed()
            && !self.allowance.holds(self.state.size() + contacts * Thing::Contact.most_bytes() + coming)
        {
            self.state.overflow = Some(Overflow::Megabytes(self.allowance.megabytes));
        }
    }

    /// Closes a tick or a command. Returns whether the game goes on.
    pub(crate) fn keep_within_allowance(&mut self) -> bool {
        if self.spent.bytes >= TICKS_GROWTH || self.state.now.raw().is_multiple_of(WEIGH_EVERY) {
            self.weigh(0);
        }
        if self.has_overflowed() {
            self.sweep_board();
            self.end(Outcome::Lost);
        }
        !self.has_overflowed()
    }

    /// Gives the memory back, so that the game can still be drawn and saved.
    fn sweep_board(&mut self) {
        let state = &mut *self.state;
        let born = std::mem::take(&mut state.horde).born;
        (state.horde.born, state.waves.spawning) = (born, None);
        (state.missiles, state.hazards, state.patches, state.corpses, state.sleepers) = Default::default();
        state.waves.active.iter_mut().for_each(|(_, living)| *living = 0);
        *self.scratch = self.scratch.clone();
    }
}
