//! What a game has added up to.

use ninefold_content::{Amount, Catalog, DamageTypeId, Id};
use serde::Serialize;

#[derive(Clone, Debug, Default, Serialize)]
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
    damage: Vec<Amount>,
}

impl Stats {
    pub(crate) fn new(catalog: &Catalog) -> Self {
        Self { damage: vec![Amount::ZERO; catalog.damage_types.len()], ..Self::default() }
    }

    /// The health and shield that enemies have lost to a type.
    pub fn damage(&self, damage_type: DamageTypeId) -> Amount {
        self.damage.get(damage_type.index()).copied().unwrap_or_default()
    }

    pub(crate) fn add_damage(&mut self, damage_type: DamageTypeId, lost: Amount) {
        self.damage[damage_type.index()] += lost;
    }
}
