//! The pipeline's arithmetic: what a hit comes to against a target, without changing anything.

use ninefold_content::{Amount, Catalog, DamageMask, DamageTypeId, Factor, Resistances, StatusId, Ticks};

use super::{Delivery, Hit, LETHAL};
use crate::enemies::horde::Breed;
use crate::towers::structure::Structure;

/// The least that armour leaves of a hit.
const SCRATCH: Amount = Amount::whole(1);
/// The least that resistance leaves of a hit. Were blows rounded away, a blocker would hold its wave for ever.
const TRACE: Amount = Amount::from_raw(1);

#[derive(Clone, Copy)]
pub(crate) struct Defence<'a> {
    catalog: &'a Catalog,
    /// Holds the zeros of `resist` too.
    immunities: DamageMask,
    resist: &'a Resistances,
    armor: Amount,
}

impl<'a> Defence<'a> {
    #[inline]
    pub(crate) fn of_enemy(breed: &'a Breed, catalog: &'a Catalog) -> Self {
        Self { catalog, immunities: breed.immunities, resist: &breed.resist, armor: breed.armor }
    }

    /// A ward, and the safety after a knock-out, are a full mask.
    pub(crate) fn of_structure(structure: &Structure, now: Ticks, catalog: &'a Catalog) -> Self {
        let resist = &structure.stats(catalog).resist;
        let immunities = if structure.is_immune(now) { DamageMask::ALL } else { resist.immunities() };
        Self { catalog, immunities, resist, armor: Amount::ZERO }
    }

    pub(super) fn of_fighter(armor: Amount, is_warded: bool, catalog: &'a Catalog) -> Self {
        static NONE: Resistances = Resistances::NONE;
        Self { catalog, immunities: if is_warded { DamageMask::ALL } else { DamageMask::NONE }, resist: &NONE, armor }
    }

    #[inline]
    pub(crate) fn is_immune(&self, damage_type: DamageTypeId) -> bool {
        self.immunities.contains(damage_type)
    }

    pub(super) fn resistance(&self, damage_type: DamageTypeId) -> Factor {
        self.resist.factor(damage_type)
    }

    /// Immunity, resistance and armour, in that order. Nothing means a miss.
    pub(crate) fn reduce(&self, hit: &Hit) -> Option<Amount> {
        if self.is_immune(hit.damage_type) {
            return None;
        }
        if hit.amount == LETHAL {
            return Some(LETHAL);
        }
        let amount = (hit.amount * self.resistance(hit.damage_type)).max(hit.amount.min(TRACE));
        let meets_armor = hit.delivery == Delivery::Direct && self.catalog.damage_types[hit.damage_type].physical;
        Some(if meets_armor { (amount - self.armor).max(amount.min(SCRATCH)) } else { amount })
    }

    /// The one decision on whether a status lands. Resistance short of immunity does not block it.
    #[inline]
    pub(crate) fn effect_blocked(&self, hit_type: DamageTypeId, status: StatusId) -> bool {
        self.is_immune(hit_type) || self.is_immune(self.catalog.statuses[status].damage_type)
    }
}
