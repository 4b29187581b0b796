//! Building: where a structure may stand, what it costs, and putting it up.

use std::collections::BTreeSet;

use ninefold_content::{
    Amount, Boost, Experience, Factor, Gold, Ground, Placement, Targeting, Ticks, TierId, Tile, TowerId,
};

use super::structure::{Structure, StructureId};
use crate::bounds::Thing;
use crate::combat::damage::Vitals;
use crate::combat::statuses::Condition;
use crate::commands::refusal::Refusal;
use crate::economy::seats::Seat;
use crate::map::obstacles::STANDOFF;
use crate::map::road::Position;
use crate::world::event::Event;
use crate::world::{Turn, World};

#[doc(hidden)]
impl World {
    /// The part of building that does not depend on the tile.
    pub fn check_tower(&self, tower: TowerId) -> Result<Gold, Refusal> {
        self.afford(self.seat, self.tower_price(self.seat, tower)?)
    }

    /// The kinds of structure that a player owns, in the catalog's order. Walls are none.
    pub fn kinds_of(&self, seat: Seat) -> BTreeSet<TowerId> {
        self.structures().iter().filter(|it| it.owner == seat && !it.is_wall).map(|it| it.tower).collect()
    }

    fn tower_price(&self, seat: Seat, tower: TowerId) -> Result<Gold, Refusal> {
        if !self.level.towers.contains(&tower) {
            return Err(Refusal::Forbidden);
        } else if self.is_locked(tower) {
            return Err(Refusal::Locked);
        }
        if let Some(most) = self.level.kinds.filter(|_| self.level.catalog().towers[tower].placement != Placement::Wall)
        {
            let kinds = self.kinds_of(seat);
            if kinds.len() >= most as usize && !kinds.contains(&tower) {
                return Err(if self.level.selling { Refusal::TooManyKinds(most) } else { Refusal::KindsSettled(most) });
            }
        }
        let catalog = self.level.catalog();
        let blockers = || self.structures().iter().filter(|structure| self.is_blocker(structure.tower)).count();
        if self.is_blocker(tower) && blockers() >= catalog.rules.blockers as usize {
            return Err(Refusal::TooManyBlockers(catalog.rules.blockers));
        }
        Ok(catalog.towers[tower].levels[0].cost)
    }

    pub(crate) fn check_build(&self, seat: Seat, tower: TowerId, at: Tile) -> Result<Gold, Refusal> {
        let placement = self.level.catalog().towers.get(tower).ok_or(Refusal::Forbidden)?.placement;
        let cell = self.cell(at).ok_or(Refusal::OffMap)?;
        let is_taken = self.structure(at).is_some_and(|it| !it.is_wall || placement != Placement::Field);
        match (cell.ground, placement.is_on_road()) {
            (Ground::Blocked, _) if self.clearing_price(at).is_ok() => return Err(Refusal::Obstacle),
            (Ground::Blocked, _) => return Err(Refusal::Blocked),
            (Ground::Road, false) => return Err(Refusal::OnRoad),
            (Ground::Bare, false) if self.level.map.plain_cell(at).ground == Ground::Bare => {
                return Err(Refusal::NotAPlot);
            }
            (Ground::Bare, false) => return Err(Refusal::Unbuildable),
            (_, true) if !self.is_road(at) => return Err(Refusal::OffRoad),
            _ if is_taken => return Err(Refusal::Taken),
            _ => {}
        }
        let price = self.afford(seat, self.tower_price(seat, tower)?)?;
        match placement {
            Placement::Blocker if self.rubble().contains(&at) => Err(Refusal::Rubble),
            Placement::Blocker if self.has_walker_on(at) => Err(Refusal::UnderEnemy),
            _ => Ok(price),
        }
    }

    pub(crate) fn is_blocker(&self, tower: TowerId) -> bool {
        self.level.catalog().towers[tower].placement == Placement::Blocker
    }

    fn has_walker_on(&self, tile: Tile) -> bool {
        let horde = &self.state.horde;
        let mut walkers = horde.slots().filter(|&slot| !horde.breed(slot).flying);
        walkers.any(|slot| {
            let [dx, dy] = self.roads.position(horde.spot(slot)).to(Position::of(tile));
            dx.abs() + dy.abs() < STANDOFF.into()
        })
    }
}

impl Turn<'_> {
    pub(crate) fn build(&mut self, seat: Seat, tower: TowerId, at: Tile, price: Gold) {
        self.add_structure(tower, at, price).owner = seat;
        self.set_tier(at, TierId::FIRST, Gold::ZERO);
        if self.catalog.towers[tower].placement.is_on_road() {
            self.find_obstacles();
        }
        self.emit(|_| Event::Built { at });
    }

    pub(crate) fn add_prebuilt(&mut self) {
        for prebuilt in &self.level.prebuilt {
            self.add_structure(prebuilt.tower, prebuilt.at, Gold::ZERO).targeting = prebuilt.targeting;
            self.set_tier(prebuilt.at, prebuilt.tier, Gold::ZERO);
            let reach = self.state.structures.all().last().map_or(0, |structure| structure.reach.len());
            if !self.has_room_for(reach, Thing::Contact) {
                break;
            }
        }
        self.find_obstacles();
        self.settle_auras();
        self.keep_within_allowance();
    }

    /// Puts up a structure at its first level. It needs [`Self::set_tier`] to learn its range.
    pub(super) fn add_structure(&mut self, tower: TowerId, at: Tile, spent: Gold) -> &mut Structure {
        let in_a_fight = self.state.horde.living() > 0;
        let works_from = self.state.now + if in_a_fight { self.catalog.rules.build_time } else { Ticks::ZERO };
        let terrain = self.state.cell(self.level, at).and_then(|cell| cell.terrain);
        let structures = &mut self.state.structures;
        let id = StructureId(structures.built);
        structures.built += 1;
        structures.add(Structure {
            id,
            owner: Seat::HOST,
            tower,
            tier: TierId::FIRST,
            at,
            targeting: Targeting::default(),
            dealt: Amount::ZERO,
            kills: 0,
            experience: Experience::ZERO,
            veteran: 0,
            rune: None,
            rally: None,
            earned: Gold::ZERO,
            spare: Factor::ZERO,
            owed: Vec::new(),
            terrain,
            is_wall: self.catalog.towers[tower].placement == Placement::Wall,
            aura: Boost::default(),
            haste: Factor::ZERO,
            works_from,
            immune_until: Ticks::ZERO,
            down: false,
            condition: Condition::default(),
            lag: Factor::ZERO,
            attack: None,
            vitals: Vitals::new(self.catalog.towers[tower].levels[0].health, Amount::ZERO),
            spent,
            fought_before: self.state.fought,
            next_attack: structures.reloading.get(&tower).map_or(works_from, |&ready| ready.max(works_from)),
            locks: Vec::new(),
            reach: Vec::new(),
        })
    }
}
