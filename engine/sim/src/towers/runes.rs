//! Runes: items that change the damage type of the tower that they are set into.

use ninefold_content::{Attack, Catalog, DamageTypeId, Factor, ItemId, Tile};

use super::structure::Structure;
use crate::commands::refusal::Refusal;
use crate::economy::loot::Holding;
use crate::hash::hashed;
use crate::world::event::Event;
use crate::world::{Turn, World};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rune {
    pub damage_type: DamageTypeId,
    /// Of its damage, what the tower keeps.
    pub share: Factor,
    /// What it is in the satchel, if it can be taken out again.
    pub item: Option<ItemId>,
}

hashed!(struct Rune as "rune" { always { damage_type, share } added { item } });

impl Rune {
    /// Nothing, for an item that is no rune.
    pub fn of(holding: Holding, catalog: &Catalog) -> Option<Self> {
        let item = catalog.items.get(holding.item)?;
        Some(Self { damage_type: holding.damage_type?, share: item.rune?, item: item.movable.then_some(holding.item) })
    }

    pub fn applied_to(self, plain: Attack) -> Attack {
        Attack { damage_type: self.damage_type, damage: plain.damage * self.share, dose: None, ..plain }
    }

    /// Nothing, if it is set for good.
    pub fn holding(self) -> Option<Holding> {
        self.item.map(|item| Holding { item, damage_type: Some(self.damage_type) })
    }
}

impl World {
    pub(crate) fn check_rune(&self, holding: Holding, at: Tile) -> Result<Rune, Refusal> {
        self.check_holding(holding)?;
        let rune = Rune::of(holding, self.level.catalog()).ok_or(Refusal::NotARune)?;
        let structure = self.structure(at).ok_or(Refusal::NothingThere)?;
        match structure.attack() {
            _ if structure.rune.is_some() => Err(Refusal::HasRune),
            None => Err(Refusal::Unarmed),
            Some(attack) if attack.damage_type == rune.damage_type => Err(Refusal::SameType),
            Some(_) => Ok(rune),
        }
    }

    pub(crate) fn check_taking_rune(&self, structure: &Structure) -> Result<(), Refusal> {
        structure.rune.ok_or(Refusal::NoRune)?.holding().ok_or(Refusal::RuneFixed)?;
        if self.state.waves.is_between() { Ok(()) } else { Err(Refusal::RuneInUse) }
    }
}

impl Turn<'_> {
    pub(crate) fn set_rune(&mut self, holding: Holding, at: Tile, rune: Rune) {
        let Some(structure) = self.state.structures.at_mut(at) else { return };
        structure.rune = Some(rune);
        structure.locks.clear();
        structure.update_attack(self.catalog);
        self.state.satchel.take(holding);
        self.emit(|_| Event::RuneSet { at, damage_type: rune.damage_type });
    }

    /// Puts a structure's rune back into the satchel, if it has one that can be moved.
    pub(crate) fn take_rune(&mut self, at: Tile) {
        let Some(structure) = self.state.structures.at_mut(at) else { return };
        let Some(holding) = structure.rune.and_then(Rune::holding) else { return };
        structure.rune = None;
        structure.locks.clear();
        structure.update_attack(self.catalog);
        self.state.satchel.put(holding);
        self.emit(|_| Event::RuneTaken { at });
    }
}
