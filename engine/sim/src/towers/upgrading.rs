//! Upgrading a structure to its next level, or to a branch.

use ninefold_content::{Amount, Gold, TierId, Tile};

use super::structure::Structure;
use crate::combat::damage::Vitals;
use crate::commands::refusal::Refusal;
use crate::world::event::Event;
use crate::world::{Turn, World};

impl World {
    pub(crate) fn upgrade_price(&self, structure: &Structure, to: TierId) -> Result<Gold, Refusal> {
        let tower = &self.level.catalog().towers[structure.tower];
        let reachable = tower.upgrades(structure.tier).any(|upgrade| upgrade == to);
        Ok(tower.tier(to).filter(|_| reachable).ok_or(Refusal::NoSuchUpgrade)?.cost)
    }
}

impl Turn<'_> {
    pub(crate) fn upgrade(&mut self, at: Tile, to: TierId, price: Gold) {
        self.set_tier(at, to, price);
        self.emit(|_| Event::Upgraded { at });
    }

    /// Changes a structure's tier. It gains the health that the new tier adds, and keeps its wounds.
    pub(super) fn set_tier(&mut self, at: Tile, tier: TierId, spent: Gold) {
        let Some(structure) = self.state.structures.at_mut(at) else { return };
        let wounds = structure.stats(self.catalog).health - structure.health();
        structure.tier = tier;
        structure.spent += spent;
        let stats = structure.stats(self.catalog);
        if !structure.down {
            structure.vitals = Vitals::new((stats.health - wounds).max(Amount::from_raw(1)), Amount::ZERO);
        }
        structure.update_attack(self.catalog);
        structure.locks.clear();
        structure.find_reach(self.roads);
        self.state.structures.auras.invalidate();
        self.muster(at);
    }
}
