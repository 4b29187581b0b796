//! What the player has built.

use std::collections::BTreeMap;

use ninefold_content::{
    Amount, Catalog, Factor, Gold, Placement, Targeting, Ticks, Tier, TierId, Tile, TowerId, WaveNumber,
};
use serde::Serialize;

use crate::attack::Lock;
use crate::damage::Vitals;
use crate::event::Event;
use crate::road::{Position, Stretch};
use crate::world::Turn;

/// A structure's place in the order of building. Never reused.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct StructureId(u32);

#[derive(Clone, Debug, Serialize)]
pub struct Structure {
    pub id: StructureId,
    pub tower: TowerId,
    pub tier: TierId,
    pub at: Tile,
    pub targeting: Targeting,
    /// The health and shield that it has taken from enemies.
    pub dealt: Amount,
    pub kills: u64,
    pub works_from: Ticks,
    pub(crate) vitals: Vitals,
    pub(crate) spent: Gold,
    /// The world's `fought` when this was built.
    pub(crate) fought_before: Ticks,
    pub(crate) next_attack: Ticks,
    pub(crate) locks: Vec<Lock>,
    /// The road within its range.
    #[serde(skip)]
    pub(crate) reach: Vec<Stretch>,
}

impl Structure {
    pub fn stats<'a>(&self, catalog: &'a Catalog) -> &'a Tier {
        let tower = &catalog.towers[self.tower];
        tower.tier(self.tier).unwrap_or(&tower.levels[0])
    }

    pub fn health(&self) -> Amount {
        self.vitals.health()
    }

    pub fn health_share(&self, catalog: &Catalog) -> Factor {
        Factor::ratio(self.health().raw(), self.stats(catalog).health.raw())
    }

    pub fn works(&self, now: Ticks) -> bool {
        self.works_from <= now
    }
}

#[derive(Clone, Default, Serialize)]
pub(crate) struct Structures {
    /// Sorted by id.
    all: Vec<Structure>,
    built: u32,
    #[serde(skip)]
    by_tile: BTreeMap<Tile, StructureId>,
}

impl Structures {
    pub(crate) fn all(&self) -> &[Structure] {
        &self.all
    }

    pub(crate) fn all_mut(&mut self) -> &mut [Structure] {
        &mut self.all
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = &Structure> {
        self.all.iter()
    }

    fn index(&self, id: StructureId) -> Option<usize> {
        // Until something is removed, each is at its own number.
        let in_place = self.all.get(id.0 as usize).is_some_and(|structure| structure.id == id);
        if in_place { Some(id.0 as usize) } else { self.all.binary_search_by_key(&id, |structure| structure.id).ok() }
    }

    pub(crate) fn get(&self, id: StructureId) -> Option<&Structure> {
        self.index(id).map(|index| &self.all[index])
    }

    pub(crate) fn get_mut(&mut self, id: StructureId) -> Option<&mut Structure> {
        self.index(id).map(|index| &mut self.all[index])
    }

    pub(crate) fn at(&self, tile: Tile) -> Option<&Structure> {
        self.get(*self.by_tile.get(&tile)?)
    }

    pub(crate) fn at_mut(&mut self, tile: Tile) -> Option<&mut Structure> {
        self.get_mut(*self.by_tile.get(&tile)?)
    }
}

impl Turn<'_> {
    pub(crate) fn raise_prebuilt(&mut self) {
        for prebuilt in &self.level.prebuilt {
            self.raise(prebuilt.tower, prebuilt.at, Gold::ZERO).targeting = prebuilt.targeting;
            self.set_tier(prebuilt.at, prebuilt.tier, Gold::ZERO);
        }
        self.survey_road();
    }

    /// Puts up a structure at its first level. It needs [`Self::set_tier`] to learn its range.
    pub(crate) fn raise(&mut self, tower: TowerId, at: Tile, spent: Gold) -> &mut Structure {
        let in_a_fight = self.state.horde.living() > 0;
        let works_from = self.state.now + if in_a_fight { self.catalog.rules.build_time } else { Ticks::ZERO };
        let structures = &mut self.state.structures;
        let id = StructureId(structures.built);
        structures.built += 1;
        structures.by_tile.insert(at, id);
        structures.all.push_mut(Structure {
            id,
            tower,
            tier: TierId::FIRST,
            at,
            targeting: Targeting::default(),
            dealt: Amount::ZERO,
            kills: 0,
            works_from,
            vitals: Vitals::new(self.catalog.towers[tower].levels[0].health, Amount::ZERO),
            spent,
            fought_before: self.state.fought,
            next_attack: works_from,
            locks: Vec::new(),
            reach: Vec::new(),
        })
    }

    /// Changes a structure's tier. It gains the health that the new tier adds, and keeps its wounds.
    pub(crate) fn set_tier(&mut self, at: Tile, tier: TierId, spent: Gold) {
        let Some(structure) = self.state.structures.at_mut(at) else { return };
        let wounds = structure.stats(self.catalog).health - structure.health();
        structure.tier = tier;
        structure.spent += spent;
        let stats = structure.stats(self.catalog);
        structure.vitals = Vitals::new((stats.health - wounds).max(Amount::from_raw(1)), Amount::ZERO);
        structure.locks.clear();
        structure.reach.clear();
        if let Some(attack) = stats.attack.filter(|attack| !attack.mechanism.is_passive()) {
            self.roads.within(Position::of(at), attack.range, &mut structure.reach);
        }
    }

    pub(crate) fn remove_structure(&mut self, id: StructureId) -> Option<Tile> {
        let structures = &mut self.state.structures;
        let structure = structures.all.remove(structures.index(id)?);
        structures.by_tile.remove(&structure.at);
        if self.catalog.towers[structure.tower].placement != Placement::Field {
            self.survey_road();
        }
        Some(structure.at)
    }

    pub(crate) fn break_structure(&mut self, id: StructureId) {
        if let Some(at) = self.remove_structure(id) {
            self.state.rubble.add(at, WaveNumber::from_index(self.state.waves.started()));
            self.emit(|_| Event::Broken { at });
        }
    }
}
