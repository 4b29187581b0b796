//! Bots. They give ordinary commands, and read only the board, the bestiary, the preview of waves and a strategy, if they have one.
//!
//! Before each wave a bot writes a list of commands, calls the wave, and buys down the list as the gold comes in. The list
//! does not depend on a wave's overall health, so a tougher copy of a wave meets the same build.
//!
//! A bot uses only the arithmetic that IEEE 754 fixes to the last bit, so it plays alike on every machine.

mod bookmark;
mod boons;
mod captain;
mod course;
mod estimate;
mod expected;
mod loot;
pub(crate) mod maze;
mod placing;
mod planned;
mod planner;
mod power_use;
mod sites;
mod strategy;
mod team_bot;
mod worth;

use std::collections::VecDeque;
use std::sync::Arc;

pub(crate) use captain::Stance;
pub(crate) use course::{Course, Leaning};
use ninefold_content::{Bot, Factor, Level, Recipe, Ticks, WaveNumber};
use ninefold_sim::{Command, EventSink, World, WorldHash};
pub(crate) use placing::{Placing, Survey, distance_squared};
use planned::PlannedCommand;
use planner::Planner;
use power_use::CHECK_EVERY;
pub(crate) use power_use::{Aiming, PowerUse};
use sites::Sites;
pub(crate) use strategy::{Runes, Slot, Strategy, Tactics};
pub use team_bot::TeamBot;

use crate::job::Fuel;

/// A world that a bot plays.
#[derive(Clone)]
pub struct BotGame {
    world: World,
    bot: Bot,
    sites: Option<Arc<Sites>>,
    /// What it buys, in place of what the planner would.
    strategy: Option<Arc<Strategy>>,
    /// How its planner and its choice of boons are steered.
    course: Arc<Course>,
    /// The wave that `commands` are for, or that the planner is writing them for.
    planned: Option<WaveNumber>,
    planner: Option<Box<Planner>>,
    commands: VecDeque<PlannedCommand>,
    power_use: PowerUse,
    /// Unless a strategy says otherwise.
    stance: Stance,
}

/// Two games with the same likeness play their next wave alike, if that is the same.
#[derive(PartialEq)]
pub(crate) struct Likeness(WorldHash, VecDeque<PlannedCommand>);

impl BotGame {
    /// `expert` plays as `mixed` until it has a strategy: see [`crate::Solution::player`].
    pub fn new(world: World, bot: Bot) -> Self {
        Self {
            world,
            bot: if matches!(bot, Bot::Expert(_)) { Bot::Mixed } else { bot },
            sites: None,
            strategy: None,
            planned: None,
            course: Arc::default(),
            planner: None,
            commands: VecDeque::new(),
            power_use: PowerUse::default(),
            stance: Stance::default(),
        }
    }

    /// The same bot, except that it never moves its hero. It shows what moving is worth.
    pub fn leaving_its_hero(self) -> Self {
        Self { stance: Stance::Stay, ..self }
    }

    pub fn world(&self) -> &World {
        &self.world
    }

    pub(crate) fn world_mut(&mut self) -> &mut World {
        &mut self.world
    }

    /// The same game, which from its next wave on buys by a strategy, and uses powers and loot.
    pub(crate) fn following(&self, strategy: &Arc<Strategy>) -> Self {
        Self { bot: Bot::Mixed, strategy: Some(Arc::clone(strategy)), ..self.clone() }
    }

    /// The same game, which from its next wave on keeps to a course.
    pub(crate) fn steered(&self, course: &Arc<Course>) -> Self {
        Self { course: Arc::clone(course), ..self.clone() }
    }

    /// The same game, played by a recipe from its next wave on.
    pub(crate) fn cooking(&self, recipe: Recipe) -> Self {
        Self { bot: Bot::Recipe(recipe), strategy: None, ..self.clone() }
    }

    /// A copy in which the health of the waves to come is multiplied.
    pub(crate) fn toughened(&self, factor: Factor) -> Self {
        let mut copy = self.clone();
        copy.world.set_toughness(self.world.toughness() * factor);
        copy
    }

    /// Copies that are made after this share its survey of the map.
    pub(crate) fn survey(&mut self) -> Arc<Survey> {
        let sites = self.sites();
        Arc::clone(sites.survey(self.world.level()))
    }

    fn sites(&mut self) -> Arc<Sites> {
        Arc::clone(self.sites.get_or_insert_with(|| Arc::new(Sites::usual(&self.world))))
    }

    /// The commands of its list that it has had no gold for.
    pub(crate) fn unreached(&self) -> usize {
        self.commands.len()
    }

    pub fn tick(&mut self, sink: &mut dyn EventSink) {
        self.take_boons(sink, &mut |_, _| {});
        while self.think().is_some() {}
        self.act(sink, &mut |_, _| {});
    }

    /// A tick, or one of the steps of planning that must come before it.
    pub(crate) fn step(&mut self, fuel: &mut Fuel) {
        self.step_watched(fuel, &mut |_, _| {});
    }

    /// The same. `watch` sees each command just before it is given.
    pub(crate) fn step_watched(&mut self, fuel: &mut Fuel, watch: &mut impl FnMut(&World, &Command)) {
        self.take_boons(&mut (), watch);
        match self.think() {
            Some(work) => fuel.burn(work),
            None => {
                self.act(&mut (), watch);
                fuel.burn_tick(&self.world);
            }
        }
    }

    /// It chooses before it plans a wave, so that the plan is made with the boon.
    fn take_boons(&mut self, sink: &mut dyn EventSink, watch: &mut impl FnMut(&World, &Command)) {
        while self.planned != self.world.next_wave() && self.world.is_between_waves() {
            let wanted = self.course.boons.get(&self.world.level().boons().len()).copied();
            let wanted = wanted.filter(|&boon| self.world.check(&Command::TakeBoon(boon)).is_ok());
            let Some(boon) = wanted.or_else(|| boons::choose(&self.world, self.bot)) else { return };
            watch(&self.world, &Command::TakeBoon(boon));
            let _ = self.world.apply(Command::TakeBoon(boon), sink);
            // They are measured for the ranges that towers had.
            self.sites = None;
        }
    }

    fn act(&mut self, sink: &mut dyn EventSink, watch: &mut impl FnMut(&World, &Command)) {
        // What can no longer be done, such as improving a barricade that has fallen, is dropped.
        let mut give = |world: &mut World, command| {
            watch(world, &command);
            let _ = world.apply(command, sink);
        };
        while let Some(command) = self.commands.pop_front_if(|command| command.price() <= self.world.gold()) {
            give(&mut self.world, command.into());
        }
        if uses_powers(self.bot)
            && let Some(command) = self.power_use.react(&self.world, self.bot)
        {
            give(&mut self.world, command);
        }
        if self.world.now().raw().is_multiple_of(CHECK_EVERY) {
            self.power_use.orders(&self.world, self.bot).into_iter().for_each(|command| give(&mut self.world, command));
        }
        self.world.tick(sink);
    }

    /// Whether the very next tick starts a wave.
    pub(crate) fn is_about_to_start(&self) -> bool {
        let is_planned = self.planned == self.world.next_wave() && self.planner.is_none();
        is_planned && (self.commands.contains(&PlannedCommand::CallWave) || self.world.countdown() == Some(Ticks::ZERO))
    }

    /// Takes a game that is about to start a wave back to before it planned, in a level whose later waves have changed.
    pub(crate) fn rethink(mut self, level: Arc<Level>) -> Self {
        self.world.swap_level(level);
        let Self { world, bot, sites, strategy, course, stance, .. } = self;
        Self { sites, strategy, course, stance, ..Self::new(world, bot) }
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
        let is_between = self.world.is_between_waves();
        let next = self.world.next_wave().filter(|&next| is_between && self.planned != Some(next))?;
        (self.planned, self.power_use) = (Some(next), PowerUse { stance: self.stance, ..PowerUse::default() });
        if self.bot == Bot::Idle {
            self.commands.extend(self.world.is_waiting().then_some(PlannedCommand::CallWave));
            return Some(1);
        }
        let (sites, mut work) = (self.sites(), 1_000 + 100 * self.world.structures().len());
        if let (Bot::Recipe(recipe), None) = (self.bot, &self.strategy) {
            self.strategy = Some(Arc::new(cook(recipe, &sites, &self.world)));
            work += 100 * sites.len();
        }
        let Some(strategy) = &self.strategy else {
            work += if self.world.level().map.open { 100 * sites.len() } else { 0 };
            let mut planner = Planner::mazing(&self.world, self.bot, next, sites);
            if let Some(leaning) = self.course.leaning(next) {
                planner.lean(&self.world, leaning);
                self.power_use.aiming = leaning.aiming;
            }
            self.planner = Some(Box::new(planner));
            return Some(work);
        };
        let (mut shopping, mut first) = (VecDeque::from(strategy.shopping(&self.world, next)), Vec::new());
        let mut preparations = vec![PlannedCommand::CallWave];
        if uses_powers(self.bot) {
            // Runes that can be moved are placed for the board as it will be, so what can be bought at once comes first.
            let mut ahead = has_movable_rune(&self.world).then(|| self.world.clone());
            while let Some(world) = &mut ahead
                && let Some(command) = shopping.pop_front_if(|command| command.price() <= world.gold())
            {
                let _ = world.apply(command.into(), &mut ());
                first.push(command);
            }
            let (world, tactics) = (ahead.as_ref().unwrap_or(&self.world), strategy.tactics(next));
            let sites = if world.level().map.open { Arc::new(Sites::of_towers(world)) } else { sites };
            preparations = Planner::new(world, self.bot, next, sites).into_preparations();
            preparations.retain(|command| strategy.hero.is_none() || !matches!(command, PlannedCommand::ChooseHero(_)));
            tactics.amend(&mut preparations, world);
            (self.power_use.aiming, self.power_use.stance) = (Some(tactics.aiming), tactics.stance);
        }
        self.commands = first.into_iter().chain(preparations).chain(shopping).collect();
        Some(work)
    }
}

/// It is laid out on the level's own board, so that a saved game goes on with the same strategy.
fn cook(recipe: Recipe, sites: &Sites, world: &World) -> Strategy {
    if !world.level().boons().is_empty() {
        let plain = World::within(Arc::clone(world.level()), world.seed(), crate::LAB);
        return cook(recipe, &Sites::usual(&plain), &plain);
    }
    let mut strategy = Strategy::default();
    strategy.fill(recipe, &mut Placing::usual(sites.survey(world.level())), world.level());
    strategy
}

pub(crate) fn has_movable_rune(world: &World) -> bool {
    world.satchel().any(|(holding, _)| world.level().catalog().items[holding.item].movable)
        || world.structures().iter().any(|it| it.rune.is_some_and(|rune| rune.item.is_some()))
}

fn uses_powers(bot: Bot) -> bool {
    !matches!(bot, Bot::Idle | Bot::Recipe(_))
}

/// Whether a bot may hurt enemies by other means than its towers' own attacks.
fn may_improvise(bot: Bot) -> bool {
    matches!(bot, Bot::Mixed | Bot::Naive)
}
