//! One wave of a game, from the tick that starts it to the one that clears it.

use ninefold_content::{Bot, Factor, Ticks};
use ninefold_sim::{Allowance, Command, EventSink, Outcome, World};

use crate::bot::BotGame;

#[derive(Clone)]
pub struct WaveFight {
    bot_game: BotGame,
    /// As they were at its start.
    now: Ticks,
    cleared: u32,
    killed: u64,
    leaked: u64,
    is_lost: bool,
}

impl WaveFight {
    pub(crate) fn new(bot_game: BotGame) -> Self {
        let (now, stats) = (bot_game.world().now(), bot_game.world().stats());
        Self { now, cleared: stats.waves_cleared, killed: stats.killed, leaked: stats.leaked, is_lost: false, bot_game }
    }

    /// A wave that has just been called, left to the towers that stand.
    pub fn unattended(world: World) -> Self {
        Self::new(BotGame::new(world, Bot::Idle))
    }

    /// A defeat does not end it.
    pub fn tick(&mut self, sink: &mut dyn EventSink) {
        self.bot_game.tick(sink);
        if self.world().outcome() == Some(Outcome::Lost) {
            self.is_lost = true;
            self.bot_game.world_mut().undo_defeat();
        }
    }

    /// Gives a command that may be refused.
    pub fn attempt(&mut self, command: Command, sink: &mut dyn EventSink) {
        let _ = self.bot_game.world_mut().apply(command, sink);
    }

    pub fn world(&self) -> &World {
        self.bot_game.world()
    }

    /// It is also over once it has met a limit.
    pub fn is_over(&self) -> bool {
        let world = self.world();
        world.stats().waves_cleared > self.cleared || world.outcome().is_some() || world.limit().is_some()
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

    pub fn within(mut self, allowance: Allowance) -> Self {
        self.bot_game.world_mut().allow(allowance);
        self
    }

    /// A copy of a fight that has not begun, with the wave's health multiplied.
    pub fn toughened(&self, factor: Factor) -> Self {
        Self { bot_game: self.bot_game.toughened(factor), ..*self }
    }

    /// A copy of a fight that has not begun, after its first tick: the wave is called, and the first towers are bought.
    pub fn begun(&self) -> Self {
        let mut copy = self.clone();
        copy.tick(&mut ());
        copy
    }

    pub(crate) fn bot_game(&self) -> &BotGame {
        &self.bot_game
    }
}
