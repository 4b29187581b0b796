//! What the player has built.

use std::collections::BTreeMap;

use ninefold_content::{
    Amount, Attack, Boost, Catalog, Distance, Experience, Factor, Gold, Id, Mechanism, StatusId, Targeting, TerrainId,
    Ticks, Tier, TierId, Tile, TowerId, WaveNumber,
};

use super::attack::Lock;
use super::modifiers::Auras;
use super::runes::Rune;
use crate::combat::damage::Vitals;
use crate::combat::statuses::Condition;
use crate::economy::seats::Seat;
use crate::hash::hashed;
use crate::map::road::{Position, Roads, Stretch, TILE};
use crate::world::Turn;

/// A structure's radius: an area catches it if it comes this close to its centre.
const RADIUS: i32 = TILE * 2 / 5;

/// A structure's place in the order of building. Never reused.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct StructureId(pub(crate) u32);

hashed!(struct StructureId(_));

#[derive(Clone, Debug)]
pub struct Structure {
    pub id: StructureId,
    pub owner: Seat,
    pub tower: TowerId,
    pub tier: TierId,
    pub at: Tile,
    pub targeting: Targeting,
    /// The health and shield that it has taken from enemies.
    pub dealt: Amount,
    pub kills: u64,
    pub experience: Experience,
    pub veteran: u32,
    pub rune: Option<Rune>,
    /// Where its soldiers stand, if it has any.
    pub rally: Option<Position>,
    /// The gold that it has brought in.
    pub earned: Gold,
    /// What it stands on.
    pub terrain: Option<TerrainId>,
    pub is_wall: bool,
    /// Until then it is being built, or is knocked out.
    pub works_from: Ticks,
    /// Before this it is immune to everything.
    pub immune_until: Ticks,
    pub(crate) down: bool,
    pub(crate) condition: Condition,
    /// The part of a tick that slows have put its next attack off by, beyond whole ones.
    pub(crate) lag: Factor,
    pub(crate) vitals: Vitals,
    pub(crate) spent: Gold,
    /// The world's `fought` when this was built.
    pub(crate) fought_before: Ticks,
    pub(crate) next_attack: Ticks,
    pub(crate) locks: Vec<Lock>,
    /// The part of a tick that its last reload was shorter by than its rate says.
    pub(crate) spare: Factor,
    /// Its income for each wave that is being fought.
    pub(crate) owed: Vec<(WaveNumber, Gold)>,
    /// What the auras around it give it.
    pub(crate) aura: Boost,
    /// The share that its modifiers add to its rate.
    pub(crate) haste: Factor,
    /// The road within its range.
    pub(crate) reach: Vec<Stretch>,
    pub(crate) attack: Option<Attack>,
}

hashed! {
    struct Structure as "structure" {
        always {
            id, owner, tower, tier, at, targeting, dealt, kills, experience, veteran, rune, works_from, immune_until,
            down, condition, lag, vitals, spent, fought_before, next_attack, locks,
        }
        added { rally, earned, spare, owed }
        derived { terrain, is_wall, aura, haste, reach, attack }
    }
}

impl Structure {
    /// Its attack, with its terrain, its rune and its modifiers. Its cooldown is the plain one; see [`Self::boost`].
    pub fn attack(&self) -> Option<Attack> {
        self.attack
    }

    /// What its attack would be at some tier.
    pub fn attack_at(&self, tier: TierId, catalog: &Catalog) -> Option<Attack> {
        let attack = self.boost(catalog).applied_to(catalog.towers[self.tower].tier(tier)?.attack?);
        let attack = self.terrain.map_or(attack, |terrain| catalog.terrain[terrain].typed(attack));
        Some(self.rune.map_or(attack, |rune| rune.applied_to(attack)))
    }

    pub(crate) fn update_attack(&mut self, catalog: &Catalog) {
        self.attack = self.attack_at(self.tier, catalog);
        self.haste = self.stats(catalog).haste_with(self.boost(catalog).rate);
    }

    /// Works out the road within the range of its attack, if it makes that itself.
    pub(crate) fn find_reach(&mut self, roads: &Roads) {
        self.reach.clear();
        if let Some(attack) = self.attack.filter(|it| !it.mechanism.is_passive() && it.mechanism != Mechanism::Soldiers)
        {
            roads.within(Position::of(self.at), attack.range, &mut self.reach);
        }
    }

    /// Whether it is knocked out.
    pub fn is_down(&self) -> bool {
        self.down
    }

    pub fn is_immune(&self, now: Ticks) -> bool {
        now < self.immune_until
    }

    pub fn statuses(&self) -> impl Iterator<Item = StatusId> {
        self.condition.statuses().map(|(status, _)| status)
    }

    /// The share of its rate of fire that its statuses leave it.
    pub fn pace(&self, catalog: &Catalog) -> Factor {
        self.condition.pace(catalog).min(Factor::ONE)
    }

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

#[derive(Clone, Default)]
pub(crate) struct Structures {
    /// Sorted by id.
    all: Vec<Structure>,
    pub(crate) built: u32,
    /// Whether any may be knocked out or have a status.
    pub(crate) any_impaired: bool,
    /// For each kind of which one was sold while it reloaded, when that would have been ready.
    pub(crate) reloading: BTreeMap<TowerId, Ticks>,
    pub(crate) auras: Auras,
    by_tile: BTreeMap<Tile, StructureId>,
}

hashed! {
    struct Structures as "structures" {
        always { all, built }
        added { reloading }
        derived { any_impaired, auras, by_tile }
    }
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

    /// Its id must be the highest, and its tile free.
    pub(crate) fn add(&mut self, structure: Structure) -> &mut Structure {
        self.by_tile.insert(structure.at, structure.id);
        self.all.push_mut(structure)
    }

    pub(super) fn index(&self, id: StructureId) -> Option<usize> {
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

    /// Those whose centres are within `radius` of a point, column by column. Walls are left out, so nothing reaches them.
    pub(crate) fn within(&self, centre: Position, radius: Distance) -> impl Iterator<Item = &Structure> {
        let corner = |sign: i32| {
            let [x, y] = [centre.x, centre.y].map(|along| (along.raw() + sign * radius.raw()) / TILE);
            Tile::new(x, y)
        };
        let near = self.by_tile.range(corner(-1)..=corner(1));
        let near = near.filter(move |&(&at, _)| Position::of(at).is_within(centre, radius));
        near.filter_map(|(_, &id)| self.get(id)).filter(|structure| !structure.is_wall)
    }

    /// Those that an area touches.
    pub(crate) fn under(&self, centre: Position, radius: Distance) -> impl Iterator<Item = &Structure> {
        self.within(centre, Distance::from_raw(radius.raw() + RADIUS))
    }
}

impl Turn<'_> {
    /// Counts a search of the structures within `radius` of a point, which looks through whole columns of the map.
    pub(crate) fn look_at_structures(&mut self, radius: Distance) {
        let (columns, width) = (2 * (radius.raw() / TILE) as usize + 2, self.level.map.width as usize);
        self.look_at(self.state.structures.all.len() * columns.min(width) / width);
    }

    pub(crate) fn remove_structure(&mut self, id: StructureId) {
        let Some(index) = self.state.structures.index(id) else { return };
        self.dismiss_soldiers(self.state.structures.all[index].at, 0);
        let structures = &mut self.state.structures;
        structures.auras.invalidate();
        let structure = structures.all.remove(index);
        structures.by_tile.remove(&structure.at);
        self.state.stats.retired[structure.tower.index()] += structure.dealt;
        if self.catalog.towers[structure.tower].placement.is_on_road() {
            self.find_obstacles();
        }
    }
}
