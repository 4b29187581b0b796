//! What enemies drop. It collects itself into one satchel for all players, and waits to be sold, forged or set into a tower.

use std::collections::BTreeMap;

use ninefold_content::{DamageTypeId, Id, Item, ItemId, Level, Loot};

use crate::commands::refusal::Refusal;
use crate::hash::hashed;
use crate::map::road::Position;
use crate::world::event::Event;
use crate::world::{Turn, World};

/// One kind of thing that the player can hold. Only a rune has a damage type.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Holding {
    pub item: ItemId,
    pub damage_type: Option<DamageTypeId>,
}

hashed!(struct Holding as "holding" { always { item, damage_type } });

/// No count is 0.
#[derive(Clone, Default)]
pub(crate) struct Satchel(pub(crate) BTreeMap<Holding, u64>);

hashed!(struct Satchel(_));

impl Satchel {
    pub(crate) fn at_start(level: &Level) -> Self {
        let mut satchel = Self::default();
        level.runes.iter().for_each(|&(item, of)| satchel.put(Holding { item, damage_type: Some(of) }));
        satchel
    }

    pub(crate) fn put(&mut self, holding: Holding) {
        *self.0.entry(holding).or_default() += 1;
    }

    pub(crate) fn take(&mut self, holding: Holding) {
        self.0.entry(holding).and_modify(|count| *count -= 1);
        self.0.retain(|_, count| *count > 0);
    }
}

#[doc(hidden)]
impl World {
    /// What the player holds, with how many of each.
    pub fn satchel(&self) -> impl Iterator<Item = (Holding, u64)> {
        self.state.satchel.0.iter().map(|(&holding, &count)| (holding, count))
    }

    pub(crate) fn check_holding(&self, holding: Holding) -> Result<&Item, Refusal> {
        let held = self.state.satchel.0.contains_key(&holding).then(|| &self.level.catalog().items[holding.item]);
        held.ok_or(Refusal::NoSuchItem)
    }
}

impl Turn<'_> {
    pub(crate) fn drop_loot(&mut self, loot: Loot, at: Position) {
        let dice = &mut self.state.loot;
        if dice.happens(loot.chance) {
            let mut any = || DamageTypeId::from_index(dice.below(self.catalog.damage_types.len() as u64) as usize);
            let damage_type = self.catalog.items[loot.item].rune.map(|_| loot.damage_type.unwrap_or_else(&mut any));
            let holding = Holding { item: loot.item, damage_type };
            self.state.satchel.put(holding);
            self.emit(|_| Event::Dropped { at, holding });
        }
    }

    pub(crate) fn forge(&mut self, holding: Holding) {
        self.state.satchel.take(holding);
        if let Some(forging) = self.catalog.items[holding.item].forges {
            self.state.powers[forging.power.index()].charges += u64::from(forging.charges);
        }
    }
}
