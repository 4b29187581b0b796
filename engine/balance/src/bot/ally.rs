//! A bot as one of a team. It has no world of its own: it says what it would do, and is told what came of it.

use std::collections::VecDeque;
use std::sync::Arc;

use ninefold_content::{Bot, Ticks, WaveNumber};
use ninefold_sim::{Command, World};

use super::order::Order;
use super::reflex::{GLANCE, Reflex};
use super::shopper::Shopper;
use super::terrain::Terrain;

pub struct Ally {
    bot: Bot,
    terrain: Option<Arc<Terrain>>,
    /// The wave that `orders` are for, and how many structures the other players had then.
    planned: Option<(WaveNumber, usize)>,
    orders: VecDeque<Order>,
    reflex: Reflex,
    next_glance: Ticks,
}

impl Ally {
    pub fn new(bot: Bot) -> Self {
        Self {
            bot,
            terrain: None,
            planned: None,
            orders: VecDeque::new(),
            reflex: Reflex::default(),
            next_glance: Ticks::ZERO,
        }
    }

    /// What it wants done now, from the seat that the world sits at. Ask only once its earlier commands have been answered.
    /// It leaves the calling of waves to others.
    pub fn commands(&mut self, world: &World) -> Vec<Command> {
        if self.bot == Bot::Idle || world.outcome().is_some() {
            return Vec::new();
        }
        self.plan(world);
        let (mut commands, mut gold) = (Vec::new(), world.gold());
        while let Some(order) = self.orders.pop_front_if(|order| order.price() <= gold) {
            gold = gold - order.price();
            commands.push(order.into());
            // The next may need the gold of this one, and a teammate may want the same tile.
            if matches!(order, Order::Sell(_) | Order::SellItem(_) | Order::Build { .. }) {
                break;
            }
        }
        if world.now() >= self.next_glance {
            self.next_glance = world.now() + Ticks::from_raw(GLANCE);
            commands.extend(self.reflex.glance(world, self.bot));
        }
        commands
    }

    fn plan(&mut self, world: &World) {
        let wave = world.current_wave();
        let others = world.structures().iter().filter(|structure| structure.owner != world.seat()).count();
        let before = self.planned.replace((wave, others));
        if before == self.planned || !world.level().has_wave(wave) {
            return;
        }
        if before.is_none_or(|(earlier, _)| earlier != wave) {
            self.reflex = Reflex::default();
        }
        let terrain = self.terrain.get_or_insert_with(|| Arc::new(Terrain::survey(world.level())));
        let mut shopper = Shopper::new(world, self.bot, wave, Arc::clone(terrain));
        while !shopper.is_done() {
            shopper.step(world);
        }
        self.orders = shopper.into_orders().into_iter().filter(|&order| order != Order::CallWave).collect();
    }
}
