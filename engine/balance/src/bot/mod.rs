//! Bots. They give ordinary commands, and read only the board, the bestiary and the preview of waves.
//!
//! Before each wave a bot writes a list of commands, calls the wave, and buys down the list as the gold comes in. The list
//! does not depend on a wave's overall health, so a tougher copy of a wave meets the same build.
//!
//! A bot uses only the arithmetic that IEEE 754 fixes to the last bit, so it plays alike on every machine.

mod bookmark;
mod estimate;
mod expected;
mod loot;
mod planned;
mod planner;
mod power_use;
mod sites;
mod team_bot;
mod worth;

use std::collections::VecDeque;
use std::sync::Arc;

use ninefold_content::{Bot, Level, Ticks, WaveNumber};
use ninefold_sim::{Command, EventSink, World, WorldHash};
use planned::PlannedCommand;
use planner::Planner;
use power_use::PowerUse;
use sites::Sites;
pub use team_bot::TeamBot;

use crate::job::Fuel;

/// A world that a bot plays.
#[derive(Clone)]
pub struct BotGame {
    world: World,
    bot: Bot,
    sites: Option<Arc<Sites>>,
    /// The wave that `commands` are for, or that the planner is writing them for.
    planned: Option<WaveNumber>,
    planner: Option<Box<Planner>>,
    commands: VecDeque<PlannedCommand>,
    power_use: PowerUse,
}

/// Two games with the same likeness play their next wave alike, if that is the same.
#[derive(PartialEq)]
pub(crate) struct Likeness(WorldHash, VecDeque<PlannedCommand>);

impl BotGame {
    pub fn new(world: World, bot: Bot) -> Self {
        Self {
            world,
            bot,
            sites: None,
            planned: None,
            planner: None,
            commands: VecDeque::new(),
            power_use: PowerUse::default(),
        }
    }

    pub fn world(&self) -> &World {
        &self.world
    }

    pub(crate) fn world_mut(&mut self) -> &mut World {
        &mut self.world
    }

    pub fn tick(&mut self, sink: &mut dyn EventSink) {
        while self.think().is_some() {}
        self.carry_out_commands(sink);
        if self.bot != Bot::Idle
            && let Some(command) = self.power_use.react(&self.world, self.bot)
        {
            // A refused power is simply not used.
            let _ = self.world.apply(command, sink);
        }
        self.world.tick(sink);
    }

    /// A tick, or one of the steps of planning that must come before it.
    pub(crate) fn step(&mut self, fuel: &mut Fuel) {
        match self.think() {
            Some(work) => fuel.burn(work),
            None => {
                self.tick(&mut ());
                fuel.burn_tick(&self.world);
            }
        }
    }

    /// Whether the very next tick starts a wave.
    pub(crate) fn is_about_to_start(&self) -> bool {
        let is_planned = self.planned == self.world.next_wave() && self.planner.is_none();
        is_planned && (self.commands.contains(&PlannedCommand::CallWave) || self.world.countdown() == Some(Ticks::ZERO))
    }

    /// Takes a game that is about to start a wave back to before it planned, in a level whose later waves have changed.
    pub(crate) fn rethink(mut self, level: Arc<Level>) -> Self {
        self.world.swap_level(level);
        Self { sites: self.sites, ..Self::new(self.world, self.bot) }
    }

    pub(crate) fn likeness(&self) -> Likeness {
        Likeness(self.world.hash(), self.commands.clone())
    }

    /// Takes one step of planning, if there is any to do, and says how much work it was.
    fn think(&mut self) -> Option<usize> {
        if let Some(planner) = &mut self.planner {
            let work = planner.step(&self.world);
            if let Some(planner) = self.planner.take_if(|planner| planner.is_done()) {
                self.commands = planner.into_commands().into();
            }
            return Some(work);
        }
        let is_between = self.world.is_waiting() || self.world.countdown().is_some();
        let next = self.world.next_wave().filter(|&next| is_between && self.planned != Some(next))?;
        (self.planned, self.power_use) = (Some(next), PowerUse::default());
        if self.bot == Bot::Idle {
            self.commands.extend(self.world.is_waiting().then_some(PlannedCommand::CallWave));
            return Some(1);
        }
        let sites = self.sites.get_or_insert_with(|| Arc::new(Sites::survey(self.world.level())));
        self.planner = Some(Box::new(Planner::new(&self.world, self.bot, next, Arc::clone(sites))));
        Some(1_000 + 100 * self.world.structures().len())
    }

    fn carry_out_commands(&mut self, sink: &mut dyn EventSink) {
        while let Some(command) = self.commands.pop_front_if(|command| command.price() <= self.world.gold()) {
            // What can no longer be done, such as improving a barricade that has fallen, is dropped.
            let _ = self.world.apply(Command::from(command), sink);
        }
    }
}

/// Whether a bot may hurt enemies by other means than its towers' own attacks.
fn may_improvise(bot: Bot) -> bool {
    matches!(bot, Bot::Mixed | Bot::Naive)
}
