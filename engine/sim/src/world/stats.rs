//! What a game has added up to.

use std::collections::BTreeMap;

use ninefold_content::{Amount, Catalog, DamageTypeId, Factor, Gold, Id, Spec, TowerId, WaveNumber};

use crate::hash::hashed;
use crate::world::World;

#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Stats {
    pub waves_cleared: u32,
    /// The split, the summoned and the raised too.
    pub spawned: u64,
    pub killed: u64,
    pub leaked: u64,
    /// Hits that an enemy's immunity cancelled.
    pub misses: u64,
    /// The living enemies, summed over all ticks.
    pub enemy_ticks: u64,
    /// The gold that structures have brought in.
    pub earned: Gold,
    /// By damage type: what was dealt, and what immunity cancelled.
    pub(crate) damage: Vec<Amount>,
    pub(crate) wasted: Vec<Amount>,
    /// By kind of tower: what was dealt by those that no longer stand.
    pub(crate) retired: Vec<Amount>,
    pub(crate) leaks: BTreeMap<(WaveNumber, Spec), Leak>,
}

hashed! {
    struct Stats as "stats" {
        always { waves_cleared, spawned, killed, leaked, misses, enemy_ticks, damage, wasted, retired, leaks }
        added { earned }
    }
}

/// Enemies of one wave and one spec that reached the keep. Each figure is their sum.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Leak {
    pub count: u64,
    pub lives: u64,
    /// The shares of their full health that they had left.
    pub health: Factor,
    pub misses: u64,
}

hashed!(struct Leak as "leak" { always { count, lives, health, misses } });

impl Stats {
    pub(crate) fn new(catalog: &Catalog) -> Self {
        let zeros = |count| vec![Amount::ZERO; count];
        let (types, retired) = (zeros(catalog.damage_types.len()), zeros(catalog.towers.len()));
        Self { damage: types.clone(), wasted: types, retired, ..Self::default() }
    }

    /// The hits of a type that met an immunity, each counted up to the health that its target had.
    pub fn wasted(&self, damage_type: DamageTypeId) -> Amount {
        self.wasted.get(damage_type.index()).copied().unwrap_or_default()
    }

    /// By wave. A spec holds every immunity that they had at the keep.
    pub fn leaks(&self) -> impl Iterator<Item = (WaveNumber, Spec, Leak)> {
        self.leaks.iter().map(|(&(wave, spec), &leak)| (wave, spec, leak))
    }

    /// The health and shield that enemies have lost to a type.
    pub fn damage(&self, damage_type: DamageTypeId) -> Amount {
        self.damage.get(damage_type.index()).copied().unwrap_or_default()
    }

    pub(crate) fn add_damage(&mut self, damage_type: DamageTypeId, lost: Amount) {
        self.damage[damage_type.index()] += lost;
    }
}

#[doc(hidden)]
impl World {
    pub fn stats(&self) -> &Stats {
        &self.state.stats
    }

    /// What all the structures of a kind have dealt, also those that have been sold or broken.
    pub fn dealt_by(&self, tower: TowerId) -> Amount {
        let retired = self.state.stats.retired.get(tower.index()).copied().unwrap_or_default();
        self.structures().iter().filter(|it| it.tower == tower).fold(retired, |sum, it| sum + it.dealt)
    }
}
