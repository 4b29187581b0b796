//! What the enemies of one group have in common, worked out once when their wave starts.

use std::sync::Arc;

use ninefold_content::{Amount, Catalog, DamageMask, Distance, EnemyId, Factor, Gold, Group, Spec, WaveNumber};
use serde::Serialize;

use super::Horde;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub(crate) struct BreedId(u32);

#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Breed {
    pub kind: EnemyId,
    /// Built in and added.
    pub immunities: DamageMask,
    pub name: Option<Arc<str>>,
    pub health: Amount,
    pub shield: Amount,
    /// A tick.
    pub speed: Distance,
    pub bounty: Gold,
    pub lives: u32,
    pub boss: bool,
    pub flying: bool,
    pub(crate) wave: WaveNumber,
    /// The group's health multiplier, which auras grow by too.
    pub(crate) vigor: Factor,
    pub(crate) offspring: Option<BreedId>,
}

impl Breed {
    pub fn new(group: &Group, wave: WaveNumber, catalog: &Catalog) -> Self {
        let enemy = &catalog.enemies[group.spec.base];
        Self {
            kind: group.spec.base,
            immunities: group.spec.all_immunities(catalog),
            name: group.name.clone(),
            health: (enemy.health * group.health).max(Amount::from_raw(1)),
            shield: enemy.shield + group.shield,
            speed: (enemy.speed * group.speed).max(Distance::from_raw(1)),
            bounty: enemy.bounty * group.bounty,
            lives: group.lives.or(enemy.lives).unwrap_or(if group.boss { catalog.rules.boss_lives } else { 1 }),
            boss: group.boss,
            flying: enemy.flying,
            wave,
            vigor: group.health,
            offspring: None,
        }
    }
}

impl Horde {
    #[inline]
    pub(crate) fn traits(&self, breed: BreedId) -> &Breed {
        &self.breeds[breed.0 as usize]
    }

    /// Adds a group's breed, and those of all that it splits into.
    pub(crate) fn add_breed(&mut self, group: &Group, wave: WaveNumber, catalog: &Catalog) -> BreedId {
        // Offspring keep the spec's immunities and the multipliers, but not what made their parent special.
        let offspring = catalog.enemies[group.spec.base].splits.map(|split| {
            let spec = Spec { base: split.into, ..group.spec };
            let boss = catalog.enemies[split.into].boss;
            self.add_breed(
                &Group { spec, boss, shield: Amount::ZERO, name: None, lives: None, ..*group },
                wave,
                catalog,
            )
        });
        self.breeds.push(Breed { offspring, ..Breed::new(group, wave, catalog) });
        BreedId(self.breeds.len() as u32 - 1)
    }

    /// Forgets the breeds of past waves. The board must be empty, with no one left to spawn.
    pub(crate) fn forget_breeds(&mut self) {
        self.breeds.clear();
    }
}
