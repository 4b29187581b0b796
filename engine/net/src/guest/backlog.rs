//! The steps that a guest has been sent and has not played, and the limits on them.

use std::collections::VecDeque;

use crate::limits::{BACKLOG_ENTRIES, BACKLOG_TICKS, SNAPSHOT_BYTES};
use crate::reasons::CloseReason;
use crate::wire::{Roster, Step};

pub(super) enum Pending {
    Step(Step),
    Snapshot(Snapshot),
}

pub(super) struct Snapshot {
    pub(super) bytes: Vec<u8>,
    pub(super) roster: Roster,
    size: usize,
}

/// Of one connection.
#[derive(Default)]
pub(super) struct Backlog {
    entries: VecDeque<Pending>,
    ticks: u64,
    /// Whose pieces are still coming.
    arriving: Option<Snapshot>,
    holds_snapshot: bool,
    has_begun: bool,
    played: u64,
}

impl Backlog {
    pub(super) fn is_empty(&self) -> bool {
        self.entries.is_empty()
    }

    pub(super) fn is_full(&self) -> bool {
        self.entries.len() >= BACKLOG_ENTRIES || self.ticks > BACKLOG_TICKS
    }

    pub(super) fn ticks(&self) -> u64 {
        self.ticks
    }

    /// The steps that have been taken out.
    pub(super) fn played(&self) -> u64 {
        self.played
    }

    pub(super) fn starts_with_tick(&self) -> bool {
        matches!(self.entries.front(), Some(Pending::Step(Step::Ticks(_))))
    }

    pub(super) fn push(&mut self, step: Step) -> Result<(), CloseReason> {
        if !self.has_begun || self.arriving.is_some() || step == Step::Ticks(0) {
            return Err(CloseReason::Garbled);
        }
        if let Step::Ticks(more) = step {
            self.ticks += u64::from(more);
            if let Some(Pending::Step(Step::Ticks(run))) = self.entries.back_mut()
                && let Some(longer) = run.checked_add(more)
            {
                *run = longer;
                return Ok(());
            }
        }
        self.entries.push_back(Pending::Step(step));
        Ok(())
    }

    /// There is never more than one at a time, and its size reserves nothing.
    pub(super) fn begin_snapshot(&mut self, size: usize, roster: Roster) -> Result<(), CloseReason> {
        if self.holds_snapshot || size > SNAPSHOT_BYTES {
            return Err(CloseReason::Garbled);
        }
        (self.holds_snapshot, self.has_begun) = (true, true);
        self.arriving = Some(Snapshot { bytes: Vec::new(), roster, size });
        Ok(())
    }

    pub(super) fn add_piece(&mut self, piece: &[u8]) -> Result<(), CloseReason> {
        let snapshot = self.arriving.as_mut().filter(|it| it.bytes.len() + piece.len() <= it.size);
        snapshot.ok_or(CloseReason::Garbled)?.bytes.extend_from_slice(piece);
        self.entries.extend(self.arriving.take_if(|it| it.bytes.len() == it.size).map(Pending::Snapshot));
        Ok(())
    }

    /// Ticks come out one at a time.
    pub(super) fn pop(&mut self) -> Option<Pending> {
        let pending = match self.entries.front_mut()? {
            Pending::Step(Step::Ticks(run)) if *run > 1 => {
                *run -= 1;
                Pending::Step(Step::Ticks(1))
            }
            _ => self.entries.pop_front()?,
        };
        match pending {
            Pending::Step(Step::Ticks(_)) => self.ticks -= 1,
            Pending::Snapshot(_) => self.holds_snapshot = false,
            Pending::Step(_) => {}
        }
        self.played += 1;
        Some(pending)
    }
}
