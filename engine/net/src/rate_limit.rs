//! How often something may happen.

use std::time::Duration;

use crate::limits::Rate;

#[derive(Clone, Copy, Debug)]
pub(crate) struct RateLimit {
    rate: Rate,
    /// When all that has been taken will have grown back.
    full_at: Duration,
}

impl RateLimit {
    pub(crate) fn new(rate: Rate) -> Self {
        Self { rate, full_at: Duration::ZERO }
    }

    /// With no burst.
    pub(crate) fn every(every: Duration) -> Self {
        Self::new(Rate { burst: 1, every })
    }

    pub(crate) fn has_one(&self, now: Duration) -> bool {
        self.full_at.saturating_sub(now) + self.rate.every <= self.rate.every * self.rate.burst
    }

    /// Takes one, if there is one.
    pub(crate) fn take(&mut self, now: Duration) -> bool {
        let has_one = self.has_one(now);
        if has_one {
            self.full_at = self.full_at.max(now) + self.rate.every;
        }
        has_one
    }
}
