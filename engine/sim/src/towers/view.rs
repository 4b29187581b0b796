//! Reading the structures, and their missiles and beams.

use ninefold_content::{Attack, Distance, Factor, Mechanism, Ticks, Tile};

use super::structure::Structure;
use crate::enemies::view::EnemyView;
use crate::map::road::Position;
use crate::world::World;

pub struct MissileView<'a> {
    pub attack: &'a Attack,
    pub from: Tile,
    pub to: Position,
    /// The ticks that it has flown, and that it flies in all.
    pub flown: Ticks,
    pub flight: Ticks,
}

pub struct BeamView<'a> {
    pub structure: &'a Structure,
    pub target: EnemyView<'a>,
    /// From 0 to 1 as it grows.
    pub charge: Factor,
}

#[doc(hidden)]
impl World {
    /// In the order in which they were built.
    pub fn structures(&self) -> &[Structure] {
        self.state.structures.all()
    }

    pub fn structure(&self, at: Tile) -> Option<&Structure> {
        self.state.structures.at(at)
    }

    /// The structures that a power or a blast would touch.
    pub fn structures_under(&self, at: Position, radius: Distance) -> impl Iterator<Item = &Structure> {
        self.state.structures.under(at, radius)
    }

    pub fn missiles(&self) -> impl Iterator<Item = MissileView<'_>> {
        let (horde, now) = (&self.state.horde, self.state.now);
        self.state.missiles.iter().map(move |missile| {
            let to_go = (missile.lands + Ticks::ONE - now).raw();
            let to = horde.find(missile.target).map(|slot| self.roads.position(horde.spot_after(slot, to_go, 1)));
            MissileView {
                attack: &missile.attack,
                from: missile.from,
                to: to.unwrap_or(missile.aim),
                flown: now - Ticks::ONE - missile.launched,
                flight: missile.lands - missile.launched,
            }
        })
    }

    pub fn beams(&self) -> impl Iterator<Item = BeamView<'_>> {
        let locks =
            self.structures().iter().flat_map(|structure| structure.locks.iter().map(move |lock| (structure, lock)));
        locks.filter_map(|(structure, lock)| {
            let Mechanism::Beam { ramp_time, .. } = structure.attack()?.mechanism else {
                return None;
            };
            Some(BeamView {
                structure,
                target: self.enemy(lock.target)?,
                charge: lock.charge(ramp_time, self.state.now),
            })
        })
    }
}
