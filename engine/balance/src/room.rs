//! How the lab shares its memory out, so that it takes about what one game does however many bots and threads it has.
//!
//! Games are played side by side while their boards are small. One that outgrows that is dropped, and played again from its start
//! when it can have the whole allowance to itself. The result is the same either way.

use ninefold_sim::{Allowance, Overflow, World};

/// The megabytes that each of the games that are played side by side may take.
const SHARED: u64 = 8;
/// Between two waves, a game may hold one part in so many of the allowance.
const RESTING_PARTS: u64 = 32;
/// The starts of waves that are kept, to be watched or resumed, may together hold one part in so many.
const KEPT_PARTS: u64 = 3;

/// What an analysis or a tuning takes unless it is told otherwise. It keeps copies of games besides, so that is less than a game's.
pub const LAB: Allowance = Allowance { megabytes: 500, ..Allowance::GAME };

/// What one game is played within.
#[derive(Clone, Copy)]
pub(crate) struct Room {
    whole: Allowance,
    is_whole: bool,
}

/// What a task needs of the whole allowance. The more pressing come first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Demand {
    Holds,
    Waits,
    None,
}

impl Room {
    pub(crate) fn shared(whole: Allowance) -> Self {
        Self { whole, is_whole: whole.megabytes <= SHARED }
    }

    /// The room that the next game starts in.
    pub(crate) fn afresh(self) -> Self {
        Self::shared(self.whole)
    }

    pub(crate) fn whole(self) -> Allowance {
        self.whole
    }

    pub(crate) fn allowance(self) -> Allowance {
        if self.is_whole { self.whole } else { Allowance { megabytes: SHARED, ..self.whole } }
    }

    pub(crate) fn resting(self) -> Allowance {
        Allowance { megabytes: self.whole.megabytes.div_ceil(RESTING_PARTS), ..self.whole }
    }

    /// What each of so many runs may keep.
    pub(crate) fn kept_bytes(self, runs: usize) -> u64 {
        self.whole.bytes() / KEPT_PARTS / runs.max(1) as u64
    }

    /// Takes the whole allowance if this game has outgrown a shared room. It must then be played again.
    pub(crate) fn grow_for(&mut self, world: &World) -> bool {
        let grows = !self.is_whole && matches!(world.overflow(), Some(Overflow::Megabytes(_)));
        self.is_whole |= grows;
        grows
    }

    pub(crate) fn demand(self, is_playing: bool) -> Demand {
        match self.is_whole && self.whole.megabytes > SHARED {
            true if is_playing => Demand::Holds,
            true => Demand::Waits,
            false => Demand::None,
        }
    }
}
