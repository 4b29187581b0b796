//! How fast the game runs, and when the next tick is due.

use std::time::Duration;

use ninefold_content::Ticks;
use serde::{Deserialize, Serialize};

use crate::limits::{ARREARS, CATCH_UP, FLAT_TICKS_PER_UPDATE, JITTER_BUFFER, LONGEST_GAP};

/// What the host's ticks follow.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Pace {
    /// The time and the tempo. Nobody waits for a guest.
    Clock,
    /// Nothing but the slowest guest. A pause still holds.
    Flat,
}

/// Any player may set it, for all.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Tempo {
    /// One of [`Tempo::SPEEDS`].
    pub speed: f32,
    pub paused: bool,
}

impl Tempo {
    /// Powers of two, so they compare exactly.
    pub const SPEEDS: [f32; 7] = [0.25, 0.5, 1.0, 2.0, 4.0, 8.0, 16.0];

    pub(crate) fn is_valid(self) -> bool {
        Self::SPEEDS.contains(&self.speed)
    }

    fn ticks_in(self, time: Duration) -> f64 {
        time.as_secs_f64() * Ticks::PER_SECOND as f64 * f64::from(self.speed)
    }
}

impl Default for Tempo {
    fn default() -> Self {
        Self { speed: 1.0, paused: false }
    }
}

/// Counts the ticks that are due.
#[derive(Debug, Default)]
pub(crate) struct TickTimer {
    due: f64,
}

impl TickTimer {
    pub(crate) fn run_flat(&mut self) {
        self.due = f64::from(FLAT_TICKS_PER_UPDATE);
    }

    /// The host's time.
    pub(crate) fn lead(&mut self, passed: Duration, tempo: Tempo) {
        self.due = self.due.min(tempo.ticks_in(ARREARS)) + tempo.ticks_in(passed.min(LONGEST_GAP));
    }

    /// A guest's time, which runs a little slow while its backlog is short of the jitter buffer and the faster the
    /// longer that is. It never stops, so the ticks before a pause are played out too.
    pub(crate) fn follow(&mut self, passed: Duration, tempo: Tempo, backlog: u64) {
        let excess = (backlog as f64 - self.due).max(0.0) - tempo.ticks_in(JITTER_BUFFER);
        let haste = 1.0 + excess / tempo.ticks_in(CATCH_UP);
        self.due = (self.due + tempo.ticks_in(passed) * haste).min(backlog as f64 + 1.0);
    }

    pub(crate) fn is_due(&self) -> bool {
        self.due >= 1.0
    }

    pub(crate) fn beat(&mut self) {
        self.due -= 1.0;
    }

    /// How far it is from the last tick to the next, from 0 to 1.
    pub(crate) fn share(&self) -> f32 {
        self.due.clamp(0.0, 1.0) as f32
    }
}
