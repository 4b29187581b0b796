//! What a save keeps of a bot. Between two ticks it has finished planning, so its list is all that it has in mind.

use ninefold_content::{Bot, WaveNumber};
use ninefold_sim::{BotBookmark, Flaw, World};

use super::Pilot;
use super::order::Order;
use super::reflex::Reflex;

impl Pilot {
    pub(crate) fn bookmark(&self) -> BotBookmark {
        let Self { world, bot, planned, orders, reflex: Reflex { has_struck }, terrain: _, shopper: _ } = self;
        let stored = |&order: &Order| Some((ninefold_sim::Order::of(&order.into(), world.level())?, order.price()));
        BotBookmark {
            name: bot.name(world.level().catalog()),
            planned: planned.map(WaveNumber::number),
            orders: orders.iter().filter_map(stored).collect(),
            has_struck: *has_struck,
        }
    }

    pub(crate) fn resume(world: World, bookmark: &BotBookmark) -> Result<Self, Flaw> {
        let bot = Bot::parse(&bookmark.name, world.level().catalog()).map_err(Flaw::new)?;
        let orders = bookmark.orders.iter().map(|(order, price)| {
            Order::of(&order.command(world.level())?, *price).ok_or_else(|| Flaw::new("no bot gives such an order"))
        });
        Ok(Self {
            planned: bookmark.planned.map(|wave| WaveNumber::from_index(wave.saturating_sub(1) as usize)),
            orders: orders.collect::<Result<_, _>>()?,
            reflex: Reflex { has_struck: bookmark.has_struck },
            ..Self::new(world, bot)
        })
    }
}
