//! A map: its size, its paths and what each tile can hold.

mod field;
mod read;
mod rows;
mod trail;
mod write;

pub use field::{Field, NoWay};
pub use read::ALL_PATHS;
pub(crate) use read::{MapRecord, PathRecord};
pub use rows::terrain_rows;
pub use trail::Trail;

use crate::catalog::Placement;
use crate::quantity::{Distance, Tile, WaveNumber};
use crate::table::{PathId, Table, TerrainId, ThemeId};

#[derive(Clone, Debug, PartialEq)]
pub struct Map {
    pub width: u32,
    pub height: u32,
    /// Whether walkers find their own way between a path's points, around what stands there.
    pub open: bool,
    /// Never empty. The first is for walkers, and open from the first wave.
    pub paths: Table<PathId, Path>,
    pub theme: ThemeId,
    /// The only tiles beside the road that can be built on, in order. Absent, all can.
    pub plots: Option<Vec<Tile>>,
    pub props: Vec<Prop>,
    /// The name of its one large picture, under `data/art/props/`. Absent, its theme gives it one.
    pub landmark: Option<String>,
    /// Row by row.
    cells: Vec<Cell>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Path {
    /// At least two, each different from the next. On a road, each shares a row or a column with the next.
    pub points: Vec<Tile>,
    /// Whether only flyers take it.
    pub air: bool,
    /// The first wave that can take it.
    pub opens: WaveNumber,
    /// The way that it takes while nothing is built.
    pub trail: Trail,
}

/// A picture that stands on a tile, and changes nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Prop {
    /// Its name under `data/art/props/`.
    pub art: String,
    pub at: Tile,
}

/// All that the rules know of one tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cell {
    pub ground: Ground,
    pub terrain: Option<TerrainId>,
    /// Whether walkers can cross it. Unless the map is open, that is the road alone.
    pub is_walkable: bool,
    /// How far a walker would get on plain ground in the time that it takes to cross. It is an even number of units.
    pub stride: Distance,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ground {
    /// A tower can stand on it.
    Free,
    /// A map that is open has none.
    Road,
    Blocked,
    /// A hero can stand on it, and a tower cannot.
    Bare,
}

impl Cell {
    /// Whether such a structure can stand on it. On an open map, one for the road must also be on a route.
    pub fn takes(self, placement: Placement) -> bool {
        if placement.is_on_road() { self.is_walkable } else { self.ground == Ground::Free }
    }
}

impl Map {
    /// Nothing, if the tile is off the map.
    pub fn cell(&self, tile: Tile) -> Option<Cell> {
        self.offset(tile).map(|offset| self.cells[offset])
    }

    /// What a tile is without its terrain, as it is once it has been cleared.
    pub fn plain_cell(&self, tile: Tile) -> Cell {
        let is_plot = self.plots.as_ref().is_none_or(|plots| plots.binary_search(&tile).is_ok());
        let ground = if is_plot { Ground::Free } else { Ground::Bare };
        Cell { ground, terrain: None, is_walkable: self.open, stride: Distance::TILE }
    }

    /// What is on a tile, or nothing if the tile is off the map.
    pub fn ground(&self, tile: Tile) -> Option<Ground> {
        self.cell(tile).map(|cell| cell.ground)
    }

    pub fn terrain(&self, tile: Tile) -> Option<TerrainId> {
        self.cell(tile)?.terrain
    }

    /// Whether such a structure can stand on a tile before anything has been cleared.
    pub fn takes(&self, placement: Placement, tile: Tile) -> bool {
        (self.open || placement != Placement::Wall) && self.cell(tile).is_some_and(|cell| cell.takes(placement))
    }

    /// Every tile, row by row.
    pub fn tiles(&self) -> impl Iterator<Item = Tile> + use<> {
        let width = self.width as i32;
        (0..self.height as i32).flat_map(move |y| (0..width).map(move |x| Tile::new(x, y)))
    }

    /// The paths that a flyer or a walker can take in a wave. There is at least one.
    pub fn paths_for(&self, flying: bool, wave: WaveNumber) -> Vec<PathId> {
        self.paths.iter().filter(|(_, path)| (flying || !path.air) && path.opens <= wave).map(|(id, _)| id).collect()
    }

    fn offset(&self, tile: Tile) -> Option<usize> {
        let (x, y) = (u32::try_from(tile.x).ok()?, u32::try_from(tile.y).ok()?);
        (x < self.width && y < self.height).then(|| (y * self.width + x) as usize)
    }
}

impl Path {
    /// Those of its trail.
    pub fn tiles(&self) -> impl Iterator<Item = Tile> {
        self.trail.tiles()
    }

    /// That of its trail.
    pub fn length(&self) -> u64 {
        self.trail.length()
    }

    /// The way that flyers take: straight from each point to the next.
    pub fn flight(&self) -> Trail {
        Trail { corners: self.points.clone() }
    }
}
