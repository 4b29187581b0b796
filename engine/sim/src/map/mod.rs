//! The ground: its tiles, the routes over it, and what stands or lies on them.

mod lane;
pub(crate) mod obstacles;
mod position;
pub(crate) mod road;
pub(crate) mod routing;
pub(crate) mod rubble;

use std::collections::BTreeSet;
use std::sync::Arc;

use ninefold_content::{Cell, Gold, Ground, Level, PathId, Terrain, Tile};
use road::Roads;

use crate::commands::refusal::Refusal;
use crate::world::event::Event;
use crate::world::{State, Turn, World};

impl State {
    pub(crate) fn cell(&self, level: &Level, tile: Tile) -> Option<Cell> {
        if self.cleared.contains(&tile) { Some(level.map.plain_cell(tile)) } else { level.map.cell(tile) }
    }
}

#[doc(hidden)]
impl World {
    pub fn roads(&self) -> &Arc<Roads> {
        &self.roads
    }

    /// A tile as it is now, or nothing if it is off the map.
    pub fn cell(&self, tile: Tile) -> Option<Cell> {
        self.state.cell(&self.level, tile)
    }

    pub fn ground(&self, tile: Tile) -> Option<Ground> {
        self.cell(tile).map(|cell| cell.ground)
    }

    pub fn terrain(&self, tile: Tile) -> Option<&Terrain> {
        self.level.catalog().terrain.get(self.cell(tile)?.terrain?)
    }

    /// Whether a tile is road, or on an open map, on a route.
    pub fn is_road(&self, tile: Tile) -> bool {
        if self.level.map.open { self.roads.crosses(tile) } else { self.ground(tile) == Some(Ground::Road) }
    }

    /// The tiles whose obstacles have been cleared.
    pub fn cleared(&self) -> &BTreeSet<Tile> {
        &self.state.cleared
    }

    pub fn rubble(&self) -> &[Tile] {
        self.state.rubble.tiles()
    }

    pub(crate) fn clearing_price(&self, at: Tile) -> Result<Gold, Refusal> {
        self.cell(at).ok_or(Refusal::OffMap)?;
        self.terrain(at).and_then(|terrain| terrain.clear).ok_or(Refusal::NothingToClear)
    }
}

impl Turn<'_> {
    pub(crate) fn clear(&mut self, at: Tile) {
        self.state.cleared.insert(at);
        self.emit(|_| Event::ObstacleCleared { at });
    }

    /// Whether a wave that can take a path has started, and no trigger keeps it shut.
    pub(crate) fn has_opened(&self, path: PathId) -> bool {
        self.level.map.paths[path].opens.index() < self.state.waves.started().max(1) && self.way_in(path) == path
    }
}
