//! One wave of a game, from the tick that starts it to the one that clears it.

use ninefold_content::{Bot, Factor, Ticks};
use ninefold_sim::{EventSink, Outcome, World};

use crate::bot::Pilot;

#[derive(Clone)]
pub struct Bout {
    pilot: Pilot,
    /// As they were at its start.
    now: Ticks,
    cleared: u32,
    killed: u64,
    leaked: u64,
    is_lost: bool,
}

impl Bout {
    pub(crate) fn new(pilot: Pilot) -> Self {
        let (now, stats) = (pilot.world().now(), pilot.world().stats());
        Self { now, cleared: stats.waves_cleared, killed: stats.killed, leaked: stats.leaked, is_lost: false, pilot }
    }

    /// A wave that has just been called, left to the towers that stand.
    pub fn unattended(world: World) -> Self {
        Self::new(Pilot::new(world, Bot::Idle))
    }

    /// A defeat does not end it.
    pub fn tick(&mut self, sink: &mut dyn EventSink) {
        self.pilot.tick(sink);
        if self.world().outcome() == Some(Outcome::Lost) {
            self.is_lost = true;
            self.pilot.world_mut().reprieve();
        }
    }

    pub fn world(&self) -> &World {
        self.pilot.world()
    }

    pub fn is_over(&self) -> bool {
        self.world().stats().waves_cleared > self.cleared || self.world().outcome().is_some()
    }

    pub fn elapsed(&self) -> Ticks {
        self.world().now() - self.now
    }

    pub fn killed(&self) -> u64 {
        self.world().stats().killed - self.killed
    }

    pub fn leaked(&self) -> u64 {
        self.world().stats().leaked - self.leaked
    }

    /// Whether the last life has gone in it.
    pub(crate) fn is_lost(&self) -> bool {
        self.is_lost
    }

    /// A copy of a bout that has not begun, with the wave's health multiplied.
    pub fn toughened(&self, factor: Factor) -> Self {
        let mut copy = self.clone();
        copy.pilot.world_mut().set_toughness(factor);
        copy
    }

    /// A copy of a bout that has not begun, after its first tick: the wave is called, and the first towers are bought.
    pub fn begun(&self) -> Self {
        let mut copy = self.clone();
        copy.tick(&mut ());
        copy
    }

    pub(crate) fn pilot(&self) -> &Pilot {
        &self.pilot
    }

    pub(crate) fn into_pilot(self) -> Pilot {
        self.pilot
    }
}
