//! The states on both sides of a drift, kept so that they can be compared.

use std::time::Duration;

use ninefold_content::Ticks;
use ninefold_sim::{Seat, World};

use crate::limits::{DUMP_EVERY, DUMPS};
use crate::rate_limit::RateLimit;

/// States from the moment of one resync, after the same steps.
#[derive(Clone, Debug)]
pub struct Dump {
    pub seat: Seat,
    pub tick: Ticks,
    /// Each as JSON, with whose it is. A guest has `guest` and `host`. The host has `packed`, its world as it went into
    /// the snapshot, which differs from `host` only if snapshots themselves are at fault.
    pub states: Vec<(&'static str, String)>,
}

/// Rationed, since a peer can claim a drift at will and states are large.
pub(crate) struct Dumps {
    left: u32,
    limit: RateLimit,
    made: Vec<Dump>,
}

impl Dumps {
    pub(crate) fn new() -> Self {
        Self { left: DUMPS, limit: RateLimit::every(DUMP_EVERY), made: Vec::new() }
    }

    pub(crate) fn add(&mut self, now: Duration, seat: Seat, tick: Ticks, worlds: &[(&'static str, &World)]) {
        if self.left > 0 && self.limit.take(now) {
            self.left -= 1;
            let states = worlds.iter().map(|&(whose, world)| (whose, world.to_json())).collect();
            self.made.push(Dump { seat, tick, states });
        }
    }

    pub(crate) fn take(&mut self) -> Vec<Dump> {
        std::mem::take(&mut self.made)
    }
}
