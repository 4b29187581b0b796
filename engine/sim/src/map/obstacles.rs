//! The traps and blockers that stand on each path.

use ninefold_content::{Distance, Id, PathId, Placement};

use super::road::{Position, Spot, TILE};
use crate::towers::structure::StructureId;
use crate::world::Turn;

/// How far from a blocker's centre walkers stop.
pub(crate) const STANDOFF: i32 = TILE * 7 / 10;

/// For each path, the structures on it from the gate to the keep.
#[derive(Clone, Default)]
pub(crate) struct Obstacles(Vec<Vec<Obstacle>>);

#[derive(Clone, Copy)]
pub(crate) struct Obstacle {
    pub(crate) structure: StructureId,
    pub(crate) blocks: bool,
    /// The `left` at which a walker meets it coming from the gate, and coming from the keep.
    pub(crate) front: i32,
    pub(crate) rear: i32,
}

impl Obstacles {
    pub(crate) fn on(&self, path: PathId) -> &[Obstacle] {
        self.0.get(path.index()).map_or(&[], Vec::as_slice)
    }

    /// The `left` at which a walker from the gate first meets anything.
    pub(crate) fn first_on(&self, path: PathId) -> Option<i32> {
        self.on(path).first().map(|obstacle| obstacle.front)
    }

    /// The blocker that a walker at this spot stands in front of.
    pub(crate) fn blocker_at(&self, spot: Spot) -> Option<StructureId> {
        self.on(spot.path).iter().find(|it| it.blocks && it.front == spot.left).map(|it| it.structure)
    }
}

impl Obstacle {
    /// A trap is behind whoever stands on it; a blocker is still ahead of whoever stands at it.
    pub(crate) fn is_ahead_of(&self, left: i32) -> bool {
        self.front < left || (self.blocks && self.front == left)
    }
}

impl Turn<'_> {
    /// Finds the structures on each path again, after one has come or gone.
    pub(crate) fn find_obstacles(&mut self) {
        let mut obstacles = vec![Vec::new(); self.level.map.paths.len()];
        for structure in self.state.structures.iter() {
            let placement = self.catalog.towers[structure.tower].placement;
            if placement == Placement::Field {
                continue;
            }
            self.roads.within(Position::of(structure.at), Distance::ZERO, &mut self.scratch.stretches);
            for crossing in &self.scratch.stretches {
                let (centre, length) = (crossing.near, self.roads.length(crossing.path));
                let blocks = placement == Placement::Blocker;
                let [front, rear] = if blocks {
                    [(centre + STANDOFF).min(length), centre - STANDOFF]
                } else {
                    [centre.min(length - 1); 2]
                };
                obstacles[crossing.path.index()].push(Obstacle { structure: structure.id, blocks, front, rear });
            }
        }
        for path in &mut obstacles {
            path.sort_by_key(|obstacle| std::cmp::Reverse(obstacle.front));
        }
        self.scratch.obstacles = Obstacles(obstacles);
        self.state.horde.clear_stops();
    }
}
