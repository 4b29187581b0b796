//! Selling structures and items.

use ninefold_content::{Factor, Gold, Tile};

use super::loot::Holding;
use super::seats::Seat;
use crate::commands::refusal::Refusal;
use crate::towers::structure::{Structure, StructureId};
use crate::world::event::{Event, EventSink};
use crate::world::{Turn, World};

#[doc(hidden)]
impl World {
    /// What selling would return: everything, until the structure has shared a tick with an enemy.
    pub fn refund(&self, structure: &Structure) -> Gold {
        let catalog = self.level.catalog();
        if structure.fought_before == self.state.fought {
            return structure.spent;
        }
        Gold::whole((structure.spent * catalog.rules.refund * structure.health_share(catalog)).coins())
    }

    pub(crate) fn check_selling(&self, seat: Seat, structure: &Structure) -> Result<(), Refusal> {
        if !self.level.selling {
            return Err(Refusal::NoSelling);
        }
        if structure.owner != seat {
            return Err(Refusal::NotYours);
        }
        if self.is_blocker(structure.tower) { Err(Refusal::Unsellable) } else { Ok(()) }
    }

    /// What selling an item that the player holds would pay.
    pub fn item_price(&self, holding: Holding) -> Result<Gold, Refusal> {
        let price = self.check_holding(holding)?.sells.ok_or(Refusal::Priceless)?;
        if self.level.earnings == Factor::ZERO { Err(Refusal::NoEarnings) } else { Ok(price * self.level.earnings) }
    }

    /// Removes whatever stands on a tile, and refunds its owner.
    pub(crate) fn take_down(&mut self, at: Tile, sink: &mut dyn EventSink) {
        let Some(structure) = self.structure(at) else { return };
        let (id, owner, refund) = (structure.id, structure.owner, self.refund(structure));
        self.state.purses.give(owner, refund);
        let mut turn = self.turn(sink);
        turn.keep_reload(id);
        turn.take_rune(at);
        turn.remove_structure(id);
        turn.emit(|_| Event::Sold { at, refund });
    }
}

impl Turn<'_> {
    /// Notes when a structure that is being sold would have been ready, so that a new one is no quicker.
    fn keep_reload(&mut self, id: StructureId) {
        let Some(structure) = self.state.structures.get(id).filter(|_| self.catalog.rules.keeps_reload) else { return };
        let (tower, now) = (structure.tower, self.state.now);
        // What it had left of its building time is no reload.
        let reloaded = Some(structure.next_attack).into_iter().chain(self.last_return(id));
        let ready = reloaded.filter(|&ready| ready > structure.works_from).max().unwrap_or_default();
        let reloading = &mut self.state.structures.reloading;
        reloading.entry(tower).and_modify(|known| *known = ready.max(*known)).or_insert(ready);
        reloading.retain(|_, ready| *ready > now);
    }

    pub(crate) fn sell_item(&mut self, holding: Holding) {
        self.state.satchel.take(holding);
        self.state.purses.earn(self.catalog.items[holding.item].sells.unwrap_or(Gold::ZERO) * self.level.earnings);
    }
}
