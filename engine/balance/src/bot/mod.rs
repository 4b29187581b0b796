//! Bots. They give ordinary commands, and read only the board, the bestiary and the preview of waves.
//!
//! Before each wave a bot writes a list of orders, calls the wave, and buys down the list as the gold comes in. The list
//! does not depend on a wave's overall health, so a tougher copy of a wave meets the same build.
//!
//! A bot uses only the arithmetic that IEEE 754 fixes to the last bit, so it plays alike on every machine.

mod ally;
mod bookmark;
mod gear;
mod ledger;
mod order;
mod outlook;
mod reflex;
mod shopper;
mod terrain;
mod worth;

use std::collections::VecDeque;
use std::sync::Arc;

pub use ally::Ally;
use ninefold_content::{Bot, Level, Ticks, WaveNumber};
use ninefold_sim::{Command, EventSink, World};
use order::Order;
use reflex::Reflex;
use shopper::Shopper;
use terrain::Terrain;

use crate::job::Fuel;

/// A world that a bot plays.
#[derive(Clone)]
pub struct Pilot {
    world: World,
    bot: Bot,
    terrain: Option<Arc<Terrain>>,
    /// The wave that `orders` are for, or that the shopper is writing them for.
    planned: Option<WaveNumber>,
    shopper: Option<Box<Shopper>>,
    orders: VecDeque<Order>,
    reflex: Reflex,
}

impl Pilot {
    pub fn new(world: World, bot: Bot) -> Self {
        Self {
            world,
            bot,
            terrain: None,
            planned: None,
            shopper: None,
            orders: VecDeque::new(),
            reflex: Reflex::default(),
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
        self.carry_out_orders(sink);
        if self.bot != Bot::Idle
            && let Some(command) = self.reflex.react(&self.world, self.bot)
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
    pub(crate) fn is_poised(&self) -> bool {
        let is_planned = self.planned == self.world.next_wave() && self.shopper.is_none();
        is_planned && (self.orders.contains(&Order::CallWave) || self.world.countdown() == Some(Ticks::ZERO))
    }

    /// Takes a pilot that is poised back to before it planned, in a level whose later waves have changed.
    pub(crate) fn rethink(mut self, level: Arc<Level>) -> Self {
        self.world.swap_level(level);
        Self { terrain: self.terrain, ..Self::new(self.world, self.bot) }
    }

    /// Whether the two would play their next wave alike, if that is the same.
    pub(crate) fn is_like(&self, other: &Self) -> bool {
        self.orders == other.orders && self.world.hash() == other.world.hash()
    }

    /// Takes one step of planning, if there is any to do, and says how much work it was.
    fn think(&mut self) -> Option<usize> {
        if let Some(shopper) = &mut self.shopper {
            let work = shopper.step(&self.world);
            if let Some(shopper) = self.shopper.take_if(|shopper| shopper.is_done()) {
                self.orders = shopper.into_orders().into();
            }
            return Some(work);
        }
        let is_between = self.world.is_waiting() || self.world.countdown().is_some();
        let next = self.world.next_wave().filter(|&next| is_between && self.planned != Some(next))?;
        (self.planned, self.reflex) = (Some(next), Reflex::default());
        if self.bot == Bot::Idle {
            self.orders.extend(self.world.is_waiting().then_some(Order::CallWave));
            return Some(1);
        }
        let terrain = self.terrain.get_or_insert_with(|| Arc::new(Terrain::survey(self.world.level())));
        self.shopper = Some(Box::new(Shopper::new(&self.world, self.bot, next, Arc::clone(terrain))));
        Some(1_000 + 100 * self.world.structures().len())
    }

    fn carry_out_orders(&mut self, sink: &mut dyn EventSink) {
        while let Some(order) = self.orders.pop_front_if(|order| order.price() <= self.world.gold()) {
            // What can no longer be done, such as improving a barricade that has fallen, is dropped.
            let _ = self.world.apply(Command::from(order), sink);
        }
    }
}

/// Whether a bot may hurt enemies by other means than its towers' own attacks.
fn may_improvise(bot: Bot) -> bool {
    matches!(bot, Bot::Mixed | Bot::Naive)
}
