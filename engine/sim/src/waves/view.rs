//! Reading how far the waves have come.

use ninefold_content::{Gold, Ticks, WaveNumber};

use crate::world::World;

#[doc(hidden)]
impl World {
    pub fn waves_started(&self) -> usize {
        self.state.waves.started()
    }

    /// The first wave that has not started.
    pub fn next_wave(&self) -> Option<WaveNumber> {
        self.state.waves.next(&self.level)
    }

    /// Whether the game's first wave, which need not be the level's, has yet to be called.
    pub fn is_waiting(&self) -> bool {
        self.state.outcome.is_none() && self.state.waves.is_waiting()
    }

    /// Whether the next wave waits for its call or for the end of the rest.
    pub fn is_between_waves(&self) -> bool {
        self.is_waiting() || self.countdown().is_some()
    }

    /// The latest wave while any is being fought, and between waves the next.
    pub fn current_wave(&self) -> WaveNumber {
        WaveNumber::from_index(self.waves_started() - usize::from(!self.state.waves.is_between()))
    }

    /// The rest that is left before the next wave starts by itself, once that is running.
    pub fn countdown(&self) -> Option<Ticks> {
        self.state.waves.countdown(self.state.now)
    }

    /// What calling the next wave now would pay.
    pub fn call_reward(&self) -> Gold {
        self.state.waves.reward(&self.level, self.state.seed, self.state.now, self.state.horde.worth())
    }

    /// The part of that which is for the time skipped. The rest is for the enemies on the board.
    pub fn call_reward_for_time(&self) -> Gold {
        self.state.waves.reward(&self.level, self.state.seed, self.state.now, Gold::ZERO)
    }
}
