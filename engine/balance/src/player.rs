//! A world that a bot or a plan plays.

use ninefold_content::Plan;
use ninefold_sim::{Autopilot, EventSink, InvalidData, Playthrough, Save, World};

use crate::bot::BotGame;

#[derive(Clone)]
pub enum Player {
    Bot(BotGame),
    Plan(Playthrough),
}

impl Player {
    /// Goes on as whoever was playing. In a person's place, nothing more is built.
    pub fn resume(Save { world, autopilot }: Save) -> Result<Self, InvalidData> {
        Ok(match &autopilot {
            Some(Autopilot::Bot(bookmark)) => Self::Bot(BotGame::resume(world, bookmark)?),
            Some(Autopilot::Plan(bookmark)) => Self::Plan(Playthrough::resume(world, bookmark)?),
            None => Self::Plan(Playthrough::new(world, Plan::default())),
        })
    }

    pub fn save(&self) -> Save {
        let autopilot = match self {
            Self::Bot(bot_game) => Autopilot::Bot(bot_game.bookmark()),
            Self::Plan(play) => Autopilot::Plan(play.bookmark()),
        };
        Save { world: self.world().clone(), autopilot: Some(autopilot) }
    }

    pub fn world(&self) -> &World {
        match self {
            Self::Bot(bot_game) => bot_game.world(),
            Self::Plan(play) => play.world(),
        }
    }

    pub fn tick(&mut self, sink: &mut dyn EventSink) {
        match self {
            Self::Bot(bot_game) => bot_game.tick(sink),
            Self::Plan(play) => play.tick(sink),
        }
    }

    /// Plays until the game ends, has lasted `ticks`, or has cleared `waves`. With no end to its ticks, it also stops in a wave
    /// that does not end.
    pub fn run(&mut self, ticks: u64, waves: u32) {
        let goes_on = |world: &World| world.goes_on_until(ticks) && world.stats().waves_cleared < waves;
        while self.world().outcome().is_none() && goes_on(self.world()) {
            self.tick(&mut ());
        }
    }
}
