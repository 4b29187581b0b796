//! The ground: the geometry of the paths, and what stands or lies on them.

pub(crate) mod obstacles;
pub(crate) mod road;
pub(crate) mod rubble;

use ninefold_content::{Distance, Tile};
use road::{Position, Stretch};

use crate::world::World;

#[doc(hidden)]
impl World {
    /// The road that a range takes in from a tile, path by path.
    pub fn road_within(&self, at: Tile, range: Distance) -> Vec<Stretch> {
        let mut stretches = Vec::new();
        self.roads.within(Position::of(at), range, &mut stretches);
        stretches
    }

    pub fn rubble(&self) -> &[Tile] {
        self.state.rubble.tiles()
    }
}
