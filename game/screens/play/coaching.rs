//! The coach's search of a game that has ended, which takes a little of each frame.

use std::time::Duration;

use ninefold_balance::{Advice, Fuel, Job, Search};
use ninefold_platform::clock::Instant;
use ninefold_sim::{Allowance, World};

const FRAME_SHARE: Duration = Duration::from_millis(8);
const SLICE: Fuel = Fuel::new(50_000);
/// It starts by itself, so it takes far less than a game may, and no tick of it is long.
const ALLOWANCE: Allowance = Allowance { megabytes: 64, steps: 3_000_000 };

#[derive(Default)]
pub(super) enum Coaching {
    /// The game has not ended, or has lost no life.
    #[default]
    Unwanted,
    Searching(Search<Advice>),
    Stopped,
    Done(Advice),
}

impl Coaching {
    /// Call it once a frame.
    pub(super) fn follow(&mut self, game: &World) {
        match self {
            Self::Unwanted if game.outcome().is_some() && Advice::is_wanted(game) => self.toggle(game),
            Self::Searching(search) => {
                let started = Instant::now();
                while !search.is_done() && started.elapsed() < FRAME_SHARE {
                    search.work(SLICE);
                }
                if let Some(advice) = search.found() {
                    *self = Self::Done(advice);
                }
            }
            Self::Unwanted | Self::Stopped | Self::Done(_) => {}
        }
    }

    pub(super) fn toggle(&mut self, game: &World) {
        *self = match self {
            Self::Searching(_) => Self::Stopped,
            _ => Self::Searching(Advice::search(game.clone(), ALLOWANCE)),
        };
    }

    pub(super) fn advice(&self) -> Option<&Advice> {
        if let Self::Done(advice) = self { Some(advice) } else { None }
    }
}
