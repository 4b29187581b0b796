//! What the dead leave behind. It waits for the end of the tick, so that no death recurses into another.

use crate::event::Event;
use crate::horde::{Slot, Stock};
use crate::road::{Spot, TILE};
use crate::world::Turn;

/// Offspring land up to this far behind their parent: never ahead, where a blocker may be.
const SCATTER: i32 = TILE / 2;

#[derive(Clone, Copy)]
pub(crate) struct Fallen {
    pub(crate) slot: Slot,
    pub(crate) spot: Spot,
}

impl Turn<'_> {
    /// Sets off the blasts that are due, and buries the dead, round by round until a chain has run out. Offspring come
    /// last, so that their parent's own blast spares them.
    pub(crate) fn settle_deaths(&mut self) {
        let mut buried = 0;
        loop {
            self.set_off_hazards();
            if buried == self.scratch.fallen.len() {
                break;
            }
            while let Some(&fallen) = self.scratch.fallen.get(buried) {
                self.bury(fallen);
                buried += 1;
            }
        }
        let mut fallen = std::mem::take(&mut self.scratch.fallen);
        for Fallen { slot, spot } in fallen.drain(..) {
            let stock = &self.state.horde.breed(slot).stock;
            if let Some(split) = self.kind(slot).splits.filter(|_| !stock.raised) {
                self.bring_forth(stock.offspring(split.into), split.count, spot);
            }
        }
        self.scratch.fallen = fallen;
    }

    fn bury(&mut self, fallen @ Fallen { slot, spot }: Fallen) {
        let breed = self.state.horde.breed(slot);
        let (kind, bounty, wave) = (breed.kind, breed.bounty, breed.stock.wave);
        let leaves_more = !breed.kit.bursts.is_empty() || !breed.kit.drops.is_empty();
        self.state.purses.earn(bounty);
        self.state.stats.killed += 1;
        self.state.waves.count_gone(wave);
        self.emit(|turn| Event::Died { at: turn.roads.position(spot), kind, bounty });
        self.leave_corpse(fallen);
        if leaves_more {
            let (kit, at) = (self.kit(slot), self.roads.position(spot));
            kit.bursts.iter().for_each(|&blast| self.loose(blast, at, at, None));
            kit.drops.iter().for_each(|&loot| self.drop_loot(loot, at));
        }
    }

    pub(crate) fn bring_forth(&mut self, mut stock: Stock, count: u32, parent: Spot) {
        let inborn = self.catalog.enemies[stock.kind].affixes.iter().copied();
        stock.standing.roll_wards(inborn, &mut self.state.combat, self.catalog);
        let breed = self.state.horde.breed_of(stock, self.catalog);
        for _ in 0..count {
            let left = parent.left + self.state.combat.between(1, SCATTER);
            self.spawn(breed, Spot { left: left.min(self.roads.length(parent.path)), ..parent });
        }
    }
}
