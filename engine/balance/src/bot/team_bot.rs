//! A bot as one of a team. It has no world of its own: it says what it would do, and is told what came of it.

use std::collections::VecDeque;
use std::sync::Arc;

use ninefold_content::{Bot, Ticks, WaveNumber};
use ninefold_sim::{Command, World};

use super::planned::PlannedCommand;
use super::planner::Planner;
use super::power_use::{CHECK_EVERY, PowerUse};
use super::sites::Sites;

pub struct TeamBot {
    bot: Bot,
    sites: Option<Arc<Sites>>,
    /// How many had been taken when it last looked.
    boons: usize,
    /// The wave that `commands` are for, and how many structures the other players had then.
    planned: Option<(WaveNumber, usize)>,
    commands: VecDeque<PlannedCommand>,
    power_use: PowerUse,
    next_check: Ticks,
}

impl TeamBot {
    /// Nothing for `expert`, which cannot know what the other players will do, nor go back after a leak.
    pub fn new(bot: Bot) -> Option<Self> {
        (!matches!(bot, Bot::Expert(_))).then(|| Self {
            bot,
            sites: None,
            boons: 0,
            planned: None,
            commands: VecDeque::new(),
            power_use: PowerUse::default(),
            next_check: Ticks::ZERO,
        })
    }

    /// What it wants done now, from the seat that the world sits at. Ask only once its earlier commands have been answered.
    /// It leaves the calling of waves to others.
    pub fn commands(&mut self, world: &World) -> Vec<Command> {
        if self.bot == Bot::Idle || world.outcome().is_some() {
            return Vec::new();
        }
        if let Some(boon) = world.is_between_waves().then(|| super::boons::choose(world, self.bot)).flatten() {
            return vec![Command::TakeBoon(boon)];
        }
        if std::mem::replace(&mut self.boons, world.level().boons().len()) != self.boons {
            (self.sites, self.planned) = (None, None);
        }
        self.plan(world);
        let (mut commands, mut gold) = (Vec::new(), world.gold());
        while let Some(command) = self.commands.pop_front_if(|command| command.price() <= gold) {
            gold = gold - command.price();
            commands.push(command.into());
            // The next may need the gold of this one, and a teammate may want the same tile.
            if matches!(command, PlannedCommand::Sell(_) | PlannedCommand::SellItem(_) | PlannedCommand::Build { .. }) {
                break;
            }
        }
        if world.now() >= self.next_check && super::uses_powers(self.bot) {
            self.next_check = world.now() + Ticks::from_raw(CHECK_EVERY);
            commands.extend(self.power_use.check(world, self.bot));
            commands.extend(self.power_use.orders(world, self.bot));
        }
        commands
    }

    fn plan(&mut self, world: &World) {
        let wave = world.current_wave();
        let others = world.structures().iter().filter(|it| it.owner != world.seat() && !it.is_wall).count();
        let before = self.planned.replace((wave, others));
        if before == self.planned || !world.level().has_wave(wave) {
            return;
        }
        if before.is_none_or(|(earlier, _)| earlier != wave) {
            self.power_use = PowerUse::default();
        }
        let sites = self.sites.get_or_insert_with(|| Arc::new(Sites::usual(world)));
        if let Bot::Recipe(recipe) = self.bot {
            return self.commands = super::cook(recipe, sites, world).shopping(world, wave).into();
        }
        let mut planner = Planner::mazing(world, self.bot, wave, Arc::clone(sites));
        while !planner.is_done() {
            planner.step(world);
        }
        self.commands =
            planner.into_commands().into_iter().filter(|&command| command != PlannedCommand::CallWave).collect();
    }
}
