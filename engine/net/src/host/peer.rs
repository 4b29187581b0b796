//! A present guest's connection: how far it has come, and whether it keeps up.

use std::time::Duration;

use super::ConnectionId;
use crate::limits::{LAG, LOADING, MESSAGES, SILENCE};
use crate::rate_limit::RateLimit;
use crate::reasons::Departure;

/// Why a guest waits for a snapshot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Need {
    Start,
    Resync,
}

pub(super) struct Peer {
    pub(super) id: ConnectionId,
    pub(super) need: Option<Need>,
    heard_at: Duration,
    messages: RateLimit,
    /// In steps since the welcome.
    sent: u64,
    reached: u64,
    last_snapshot: u64,
    /// A step that it must reach, and by when. One at a time is enough to notice a guest that lags.
    awaited: Option<(u64, Duration)>,
}

impl Peer {
    pub(super) fn new(now: Duration, id: ConnectionId) -> Self {
        Self {
            id,
            need: Some(Need::Start),
            heard_at: now,
            messages: RateLimit::new(MESSAGES),
            sent: 0,
            reached: 0,
            last_snapshot: 0,
            awaited: None,
        }
    }

    /// Whether it has been sent a world for steps to apply to. One that has drifted plays on until it is resynced.
    pub(super) fn follows(&self) -> bool {
        self.need != Some(Need::Start)
    }

    pub(super) fn behind(&self) -> u64 {
        self.sent - self.reached
    }

    pub(super) fn is_level(&self) -> bool {
        self.need.is_none() && self.behind() == 0
    }

    pub(super) fn count_steps(&mut self, steps: u64) {
        self.sent += steps;
    }

    pub(super) fn count_snapshot(&mut self) {
        self.sent += 1;
        (self.last_snapshot, self.need) = (self.sent, None);
    }

    pub(super) fn count_message(&mut self, now: Duration) -> Result<(), Departure> {
        self.heard_at = now;
        if self.messages.take(now) { Ok(()) } else { Err(Departure::Flooded) }
    }

    /// News of progress is not rationed: there can be no more of it than the host has sent steps.
    pub(super) fn acknowledge(&mut self, now: Duration, steps: u64, has_drifted: bool) -> Result<(), Departure> {
        if !(self.reached..=self.sent).contains(&steps) {
            return Err(Departure::Garbled);
        }
        if steps == self.reached {
            self.count_message(now)?;
        }
        (self.reached, self.heard_at) = (steps, now);
        // Before its last snapshot, a drift is one that is already being resynced.
        if has_drifted && steps >= self.last_snapshot {
            self.need.get_or_insert(Need::Resync);
        }
        Ok(())
    }

    pub(super) fn overdue(&mut self, now: Duration) -> Option<Departure> {
        if self.awaited.is_none_or(|(step, _)| self.reached >= step) {
            let patience = if self.reached < self.last_snapshot { LOADING } else { LAG };
            self.awaited = (self.behind() > 0).then_some((self.sent, now + patience));
        }
        if now >= self.heard_at + SILENCE {
            return Some(Departure::Silent);
        }
        self.awaited.filter(|&(_, deadline)| now >= deadline).map(|_| Departure::Behind)
    }
}
