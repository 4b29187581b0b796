//! Calling more enemies. They pay nothing, so letting the summoner live earns nothing.

use super::Act;
use crate::horde::{Slot, Stock};
use crate::world::Turn;

impl Turn<'_> {
    pub(super) fn begin_summoning(&mut self, slot: Slot) {
        let summoned = self.state.horde.body(slot).mind().map_or(0, |mind| mind.summoned);
        if let Some(summons) = self.kind(slot).summons.filter(|summons| summoned < summons.times) {
            self.begin(slot, Act::Summoning, summons.chant);
        }
    }

    pub(super) fn summon(&mut self, slot: Slot) {
        let (Some(summons), Some(mind)) = (self.kind(slot).summons, self.state.horde.body_mut(slot).mind_mut()) else {
            return;
        };
        mind.summoned += 1;
        let stock = Stock { pays: false, ..self.state.horde.breed(slot).stock.offspring(summons.enemy) };
        self.bring_forth(stock, summons.count, self.state.horde.spot(slot));
    }
}
