//! The traps and blockers that stand on each lane.

use ninefold_content::{Distance, Id, LaneId, Placement};

use super::road::{Position, Spot, TILE};
use crate::towers::structure::StructureId;
use crate::world::Turn;

/// How far from a blocker's centre walkers stop.
pub(crate) const STANDOFF: i32 = TILE * 7 / 10;

/// For each lane, the structures on it from the gate to the keep.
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
    pub(crate) fn on(&self, lane: LaneId) -> &[Obstacle] {
        self.0.get(lane.index()).map_or(&[], Vec::as_slice)
    }

    /// The `left` at which a walker from the gate first meets anything.
    pub(crate) fn first_on(&self, lane: LaneId) -> Option<i32> {
        self.on(lane).first().map(|obstacle| obstacle.front)
    }

    /// The blocker that a walker at this spot stands in front of.
    pub(crate) fn blocker_at(&self, spot: Spot) -> Option<StructureId> {
        self.on(spot.lane).iter().find(|it| it.blocks && it.front == spot.left).map(|it| it.structure)
    }
}

impl Obstacle {
    /// A trap is behind whoever stands on it; a blocker is still ahead of whoever stands at it.
    pub(crate) fn is_ahead_of(&self, left: i32) -> bool {
        self.front < left || (self.blocks && self.front == left)
    }
}

impl Turn<'_> {
    /// Finds the structures on each lane again, after one has come or gone.
    pub(crate) fn find_obstacles(&mut self) {
        let mut obstacles = vec![Vec::new(); self.roads.lanes().len()];
        for structure in self.state.structures.iter() {
            let placement = self.catalog.towers[structure.tower].placement;
            if !placement.is_on_road() {
                continue;
            }
            self.roads.within(Position::of(structure.at), Distance::ZERO, &mut self.scratch.stretches);
            for crossing in self.scratch.stretches.iter().filter(|it| !self.roads.is_air(it.lane)) {
                let (centre, lane) = (crossing.near, self.roads.lane(crossing.lane));
                let blocks = placement == Placement::Blocker;
                let [front, rear] = if blocks {
                    [lane.beyond(centre, STANDOFF).min(lane.length()), lane.beyond(centre, -STANDOFF)]
                } else {
                    [centre.min(lane.length() - 1); 2]
                };
                obstacles[crossing.lane.index()].push(Obstacle { structure: structure.id, blocks, front, rear });
            }
        }
        for lane in &mut obstacles {
            lane.sort_by_key(|obstacle| std::cmp::Reverse(obstacle.front));
        }
        self.scratch.obstacles = Obstacles(obstacles);
        self.state.horde.clear_stops();
    }
}
