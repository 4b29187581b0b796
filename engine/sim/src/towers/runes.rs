//! Runes: items that change the damage type of the tower that they are set into.

use ninefold_content::{DamageTypeId, Factor, Tile};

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
}

hashed!(struct Rune as "rune" { always { damage_type, share } });

impl World {
    pub(crate) fn check_rune(&self, holding: Holding, at: Tile) -> Result<Rune, Refusal> {
        let (share, damage_type) =
            self.check_holding(holding)?.rune.zip(holding.damage_type).ok_or(Refusal::NotARune)?;
        let structure = self.structure(at).ok_or(Refusal::NothingThere)?;
        match structure.attack() {
            _ if structure.rune.is_some() => Err(Refusal::HasRune),
            None => Err(Refusal::Unarmed),
            Some(attack) if attack.damage_type == damage_type => Err(Refusal::SameType),
            Some(_) => Ok(Rune { damage_type, share }),
        }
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
}
