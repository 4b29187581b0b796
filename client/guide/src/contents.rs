//! What the guide knows, worked out once.

use std::collections::BTreeMap;
use std::sync::Arc;

use ninefold_content::{Catalog, EnemyId, Evolves, Group, Id, Level, Spec, Standing, TowerId, WaveNumber};
use ninefold_sim::Breed;

use crate::appearances::{self, Appearance};
use crate::matchup::Medians;

pub(super) struct Contents {
    pub(super) catalog: Arc<Catalog>,
    /// One of each kind, in the catalog's order, without a rank or a wave's multipliers.
    pub(super) breeds: Vec<Breed>,
    pub(super) medians: Medians,
    /// The level of the game that the guide lies over.
    pub(super) played: Option<Arc<Level>>,
    appearances: BTreeMap<EnemyId, Vec<Appearance>>,
}

impl Contents {
    pub(super) fn new(levels: &[Arc<Level>]) -> Self {
        let catalog = levels.first().map(|level| Arc::clone(level.shared_catalog())).unwrap_or_default();
        let breeds: Vec<_> = catalog.enemies.ids().map(|kind| plain_breed(kind, &catalog)).collect();
        let (medians, appearances) = (Medians::of(&breeds), appearances::find(levels, &catalog));
        Self { catalog, breeds, medians, played: None, appearances }
    }

    /// Whether the reader could build it.
    pub(super) fn allows(&self, tower: TowerId) -> bool {
        self.played.as_ref().is_none_or(|level| level.towers.contains(&tower))
    }

    pub(super) fn allowed_towers(&self) -> impl Iterator<Item = TowerId> {
        self.catalog.towers.ids().filter(|&tower| self.allows(tower))
    }

    pub(super) fn breed(&self, kind: EnemyId) -> Option<&Breed> {
        self.breeds.get(kind.index())
    }

    pub(super) fn appearances(&self, kind: EnemyId) -> &[Appearance] {
        self.appearances.get(&kind).map_or(&[], Vec::as_slice)
    }
}

pub(super) fn plain_breed(base: EnemyId, catalog: &Catalog) -> Breed {
    let group = Group { evolves: Evolves::Naturally, ..Group::plain(Spec::plain(base), catalog) };
    Breed::of(&group, Standing::default(), WaveNumber::FIRST, catalog).between_phases()
}
