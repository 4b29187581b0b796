//! Where a breed comes from. Splitting, evolving and rising again each change a key, and its breed is made when first needed.

use std::collections::BTreeMap;
use std::sync::Arc;

use ninefold_content::{Catalog, DamageMask, EnemyId, Factor, Group, Standing, WaveNumber};

use super::{Breed, Horde};
use crate::hash::{StateHasher, hashed};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct BreedId(pub(crate) u32);

hashed!(struct BreedId(_));

/// One group of one wave, with all that descends from it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct GroupId(pub(crate) u32);

hashed!(struct GroupId(_));

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct BreedKey {
    pub(crate) group_id: GroupId,
    /// The wave that is not cleared while it lives.
    pub(crate) wave: WaveNumber,
    pub(crate) kind: EnemyId,
    /// Beyond those of its kind.
    pub(crate) immunities: DamageMask,
    pub(crate) standing: Standing,
    pub(crate) phase: u32,
    /// How many of its kind's stages it has entered.
    pub(crate) stage: u32,
    /// Born of a split or a summons.
    pub(crate) offspring: bool,
    pub(crate) evolved: bool,
    pub(crate) raised: bool,
    /// Whether it is worth gold, experience and loot.
    pub(crate) pays: bool,
}

hashed! {
    struct BreedKey as "breed_key" {
        always { group_id, wave, kind, immunities, standing, phase, offspring, evolved, raised, pays }
        added { stage }
    }
}

impl BreedKey {
    pub(crate) fn new(group_id: GroupId, group: &Group, standing: Standing, wave: WaveNumber) -> Self {
        let (kind, immunities) = (group.spec.base, group.spec.immunities);
        Self {
            group_id,
            wave,
            kind,
            immunities,
            standing,
            phase: 0,
            stage: 0,
            offspring: false,
            evolved: false,
            raised: false,
            pays: true,
        }
    }

    /// The enemy that its stages have made of it.
    pub(super) fn form(&self, catalog: &Catalog) -> EnemyId {
        let passed = catalog.enemies[self.kind].stages.iter().take(self.stage as usize);
        passed.rev().find_map(|stage| stage.becomes).unwrap_or(self.kind)
    }

    /// Whether the group's name, `boss`, `lives` and `drop` hold for it.
    pub(super) fn is_as_written(&self) -> bool {
        !self.offspring && !self.standing.minion
    }

    /// Offspring keep what the spec says and the multipliers, but not what made their parent special.
    pub(crate) fn offspring(&self, kind: EnemyId) -> Self {
        Self { kind, standing: Standing::default(), phase: 0, stage: 0, offspring: true, evolved: false, ..*self }
    }
}

#[derive(Clone, Default)]
pub(super) struct BreedTable {
    pub(super) breeds: Vec<Breed>,
    /// Whether any breed raises the fallen. Until one does, none are kept.
    any_raiser: bool,
    /// Each group, and its wave's health multiplier.
    groups: Vec<(Arc<Group>, Factor)>,
    known: BTreeMap<BreedKey, BreedId>,
}

hashed! {
    struct BreedTable as "breed_table" {
        always { breeds, any_raiser, groups by hash_multipliers }
        derived { known }
    }
}

/// The groups follow from the level.
fn hash_multipliers(groups: &[(Arc<Group>, Factor)], hasher: &mut StateHasher) {
    hasher.list(groups.iter().map(|&(_, wave_health)| wave_health));
}

impl Horde {
    #[inline]
    pub(crate) fn breed_by_id(&self, breed: BreedId) -> &Breed {
        &self.breed_table.breeds[breed.0 as usize]
    }

    /// Takes a group in, and returns the breed of its plain members.
    pub(crate) fn register_group(
        &mut self,
        group: &Group,
        wave: WaveNumber,
        wave_health: Factor,
        catalog: &Catalog,
    ) -> BreedId {
        let group_id = self.add_group(group.clone(), wave_health);
        self.breed_of(BreedKey::new(group_id, group, Standing::default(), wave), catalog)
    }

    pub(crate) fn add_group(&mut self, group: Group, wave_health: Factor) -> GroupId {
        self.breed_table.groups.push((Arc::new(group), wave_health));
        GroupId(self.breed_table.groups.len() as u32 - 1)
    }

    pub(crate) fn groups(&self) -> &[(Arc<Group>, Factor)] {
        &self.breed_table.groups
    }

    pub(crate) fn breeds(&self) -> &[Breed] {
        &self.breed_table.breeds
    }

    pub(crate) fn breed_of(&mut self, key: BreedKey, catalog: &Catalog) -> BreedId {
        let BreedTable { breeds, groups, known, any_raiser } = &mut self.breed_table;
        *known.entry(key).or_insert_with_key(|key| {
            *any_raiser |= catalog.enemies[key.form(catalog)].raises.is_some();
            breeds.push(Breed::new(key.clone(), &groups[key.group_id.0 as usize].0, catalog));
            BreedId(breeds.len() as u32 - 1)
        })
    }

    /// The health multiplier of the wave that a group came with.
    pub(crate) fn wave_health(&self, group_id: GroupId) -> Factor {
        self.breed_table.groups[group_id.0 as usize].1
    }

    pub(crate) fn has_raisers(&self) -> bool {
        self.breed_table.any_raiser
    }

    /// Forgets the breeds of past waves. The board must be empty, with no one left to spawn.
    pub(crate) fn forget_breeds(&mut self) {
        self.breed_table = BreedTable::default();
    }
}
