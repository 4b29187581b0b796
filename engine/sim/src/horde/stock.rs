//! Where a breed comes from. Splitting, evolving and rising again each change a stock, and its breed is made when first needed.

use std::collections::BTreeMap;
use std::sync::Arc;

use ninefold_content::{Catalog, DamageMask, EnemyId, Factor, Group, Standing, WaveNumber};
use serde::{Serialize, Serializer};

use super::{Breed, Horde};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub(crate) struct BreedId(pub(crate) u32);

/// One group of one wave, with all that descends from it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub(crate) struct TroopId(pub(crate) u32);

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub(crate) struct Stock {
    pub(crate) troop: TroopId,
    /// The wave that is not cleared while it lives.
    pub(crate) wave: WaveNumber,
    pub(crate) kind: EnemyId,
    /// Beyond those of its kind.
    pub(crate) immunities: DamageMask,
    pub(crate) standing: Standing,
    pub(crate) phase: u32,
    /// Born of a split or a summons.
    pub(crate) offspring: bool,
    pub(crate) evolved: bool,
    pub(crate) raised: bool,
    /// Whether it is worth gold, experience and loot.
    pub(crate) pays: bool,
}

impl Stock {
    pub(crate) fn new(troop: TroopId, group: &Group, standing: Standing, wave: WaveNumber) -> Self {
        let (kind, immunities) = (group.spec.base, group.spec.immunities);
        Self {
            troop,
            wave,
            kind,
            immunities,
            standing,
            phase: 0,
            offspring: false,
            evolved: false,
            raised: false,
            pays: true,
        }
    }

    /// Whether the group's name, `boss`, `lives` and `drop` hold for it.
    pub(super) fn is_as_written(&self) -> bool {
        !self.offspring && !self.standing.minion
    }

    /// Offspring keep the added immunities and the multipliers, but not what made their parent special.
    pub(crate) fn offspring(&self, kind: EnemyId) -> Self {
        Self { kind, standing: Standing::default(), phase: 0, offspring: true, evolved: false, ..*self }
    }
}

#[derive(Clone, Default, Serialize)]
pub(super) struct Stocks {
    pub(super) breeds: Vec<Breed>,
    /// Whether any breed raises the fallen. Until one does, none are kept.
    any_raiser: bool,
    /// Each troop's group, and its wave's health multiplier.
    #[serde(serialize_with = "multipliers")]
    troops: Vec<(Arc<Group>, Factor)>,
    #[serde(skip)]
    known: BTreeMap<Stock, BreedId>,
}

/// The groups follow from the level.
fn multipliers<S: Serializer>(troops: &[(Arc<Group>, Factor)], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(troops.iter().map(|&(_, wave_health)| wave_health))
}

impl Horde {
    #[inline]
    pub(crate) fn traits(&self, breed: BreedId) -> &Breed {
        &self.stocks.breeds[breed.0 as usize]
    }

    /// Takes a group in, and returns the breed of its plain members.
    pub(crate) fn enlist(
        &mut self,
        group: &Group,
        wave: WaveNumber,
        wave_health: Factor,
        catalog: &Catalog,
    ) -> BreedId {
        let troop = self.add_troop(group.clone(), wave_health);
        self.breed_of(Stock::new(troop, group, Standing::default(), wave), catalog)
    }

    pub(crate) fn add_troop(&mut self, group: Group, wave_health: Factor) -> TroopId {
        self.stocks.troops.push((Arc::new(group), wave_health));
        TroopId(self.stocks.troops.len() as u32 - 1)
    }

    pub(crate) fn troops(&self) -> &[(Arc<Group>, Factor)] {
        &self.stocks.troops
    }

    pub(crate) fn breeds(&self) -> &[Breed] {
        &self.stocks.breeds
    }

    pub(crate) fn breed_of(&mut self, stock: Stock, catalog: &Catalog) -> BreedId {
        let Stocks { breeds, troops, known, any_raiser } = &mut self.stocks;
        *known.entry(stock).or_insert_with_key(|stock| {
            *any_raiser |= catalog.enemies[stock.kind].raises.is_some();
            breeds.push(Breed::new(stock.clone(), &troops[stock.troop.0 as usize].0, catalog));
            BreedId(breeds.len() as u32 - 1)
        })
    }

    /// The health multiplier of the wave that a troop came with.
    pub(crate) fn wave_health(&self, troop: TroopId) -> Factor {
        self.stocks.troops[troop.0 as usize].1
    }

    pub(crate) fn has_raisers(&self) -> bool {
        self.stocks.any_raiser
    }

    /// Forgets the breeds of past waves. The board must be empty, with no one left to spawn.
    pub(crate) fn forget_breeds(&mut self) {
        self.stocks = Stocks::default();
    }
}
