//! A map while it is being drawn.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use ninefold_content::{TerrainId, Tile, Trail};

/// Distances are in tenths of a tile.
pub(super) const TILE: i32 = 10;
/// About a new tower's range.
const RANGE: i32 = 3 * TILE;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Soil {
    Plain,
    Water,
    Bridge,
    Cliff,
    Raised,
    Mud,
    /// One of the theme's obstacles.
    Blocked,
    /// An obstacle that can be cleared.
    Obstacle(TerrainId),
    /// It strengthens a tower.
    Special(TerrainId),
}

pub(super) struct Canvas {
    pub(super) width: i32,
    pub(super) height: i32,
    pub(super) is_open: bool,
    /// The points of each path for walkers.
    pub(super) paths: Vec<Vec<Tile>>,
    /// The tiles of each road. On an open map, those of a way that the landscape leaves free.
    pub(super) ways: Vec<Vec<Tile>>,
    pub(super) plots: Option<BTreeSet<Tile>>,
    pub(super) props: BTreeMap<Tile, String>,
    soil: BTreeMap<Tile, Soil>,
    /// From each tile to the nearest way.
    distances: BTreeMap<Tile, i32>,
}

pub(super) fn distance(a: Tile, b: Tile) -> i32 {
    (((a.x - b.x).pow(2) + (a.y - b.y).pow(2)) * TILE * TILE).isqrt()
}

/// Far, if there are none.
pub(super) fn nearest(tile: Tile, others: impl IntoIterator<Item = Tile>) -> i32 {
    others.into_iter().map(|other| distance(tile, other)).min().unwrap_or(1_000 * TILE)
}

pub(super) fn neighbours(tile: Tile) -> [Tile; 4] {
    [(1, 0), (0, 1), (-1, 0), (0, -1)].map(|(x, y)| Tile::new(tile.x + x, tile.y + y))
}

/// The tiles of a line through these points. Where two share no row or column, it goes across, down and across.
fn way(points: &[Tile]) -> Vec<Tile> {
    let mut corners = Vec::from_iter(points.first().copied());
    for leg in points.windows(2) {
        let middle = (leg[0].x + leg[1].x) / 2;
        corners.extend([Tile::new(middle, leg[0].y), Tile::new(middle, leg[1].y), leg[1]]);
    }
    corners.dedup();
    Trail { corners }.tiles().collect()
}

impl Canvas {
    pub(super) fn new([width, height]: [i32; 2], is_open: bool, paths: Vec<Vec<Tile>>) -> Self {
        let ways: Vec<_> = paths.iter().map(|points| way(points)).collect();
        let tiles = (0..width).flat_map(|x| (0..height).map(move |y| Tile::new(x, y)));
        let distances = tiles.clone().map(|tile| (tile, nearest(tile, ways.iter().flatten().copied()))).collect();
        let soil = tiles.map(|tile| (tile, Soil::Plain)).collect();
        Self { width, height, is_open, paths, ways, plots: None, props: BTreeMap::new(), soil, distances }
    }

    pub(super) fn tiles(&self) -> Vec<Tile> {
        self.soil.keys().copied().collect()
    }

    pub(super) fn tiles_where(&self, test: impl Fn(Tile) -> bool) -> Vec<Tile> {
        self.soil.keys().copied().filter(|&tile| test(tile)).collect()
    }

    /// Nothing, off the map.
    pub(super) fn soil(&self, tile: Tile) -> Option<Soil> {
        self.soil.get(&tile).copied()
    }

    pub(super) fn is(&self, tile: Tile, soil: Soil) -> bool {
        self.soil(tile) == Some(soil)
    }

    pub(super) fn count(&self, soil: Soil) -> i32 {
        self.soil.values().filter(|&&it| it == soil).count() as i32
    }

    pub(super) fn touches(&self, tile: Tile, soil: Soil) -> bool {
        neighbours(tile).into_iter().any(|it| self.is(it, soil))
    }

    pub(super) fn set(&mut self, tile: Tile, soil: Soil) {
        self.soil.entry(tile).and_modify(|it| *it = soil);
    }

    /// Paints the plain tiles that pass a test, but for those around gates, checkpoints and exits.
    pub(super) fn paint(&mut self, soil: Soil, test: impl Fn(&Self, Tile) -> bool) {
        let tiles =
            self.tiles_where(|it| self.is(it, Soil::Plain) && self.to_landmark(it) >= 2 * TILE && test(self, it));
        tiles.into_iter().for_each(|tile| self.set(tile, soil));
    }

    /// Gates, checkpoints and exits.
    pub(super) fn landmarks(&self) -> impl Iterator<Item = Tile> {
        self.paths.iter().flat_map(|points| {
            let counts = |index| self.is_open || index == 0 || index + 1 == points.len();
            points.iter().enumerate().filter(move |&(index, _)| counts(index)).map(|(_, &tile)| tile)
        })
    }

    pub(super) fn to_landmark(&self, tile: Tile) -> i32 {
        nearest(tile, self.landmarks())
    }

    pub(super) fn to_way(&self, tile: Tile) -> i32 {
        self.distances.get(&tile).copied().unwrap_or_default()
    }

    /// How far a tile is from the ground that play needs. A maze needs more than a road.
    pub(super) fn clearance(&self, tile: Tile) -> i32 {
        self.to_way(tile) - if self.is_open { TILE } else { 0 }
    }

    pub(super) fn to_edge(&self, tile: Tile) -> i32 {
        TILE * tile.x.min(tile.y).min(self.width - 1 - tile.x).min(self.height - 1 - tile.y)
    }

    pub(super) fn is_road(&self, tile: Tile) -> bool {
        !self.is_open && self.to_way(tile) == 0
    }

    /// Whether a tower could stand on it, were there no plots.
    pub(super) fn is_site(&self, tile: Tile) -> bool {
        let is_firm = matches!(self.soil(tile), Some(Soil::Plain | Soil::Raised | Soil::Special(_)));
        is_firm && !self.is_road(tile) && self.to_landmark(tile) > 0
    }

    /// How many tiles of each way a tower on this tile would reach.
    pub(super) fn coverage(&self, tile: Tile) -> impl Iterator<Item = i32> {
        self.ways.iter().map(move |way| way.iter().filter(|&&it| distance(tile, it) <= RANGE).count() as i32)
    }

    pub(super) fn worth(&self, tile: Tile) -> i32 {
        self.coverage(tile).sum()
    }

    pub(super) fn is_walkable(&self, tile: Tile) -> bool {
        matches!(self.soil(tile), Some(Soil::Plain | Soil::Bridge | Soil::Mud | Soil::Special(_)))
    }

    /// The steps to each tile that a walker on an open map can reach.
    pub(super) fn steps_from(&self, start: Tile) -> BTreeMap<Tile, i32> {
        let (mut steps, mut queue) = (BTreeMap::from([(start, 0)]), VecDeque::from([(start, 0)]));
        while let Some((tile, count)) = queue.pop_front() {
            for next in neighbours(tile) {
                if self.is_walkable(next) && !steps.contains_key(&next) {
                    steps.insert(next, count + 1);
                    queue.push_back((next, count + 1));
                }
            }
        }
        steps
    }

    /// Removes specks of a soil and fills pinholes in it, so that its shapes look meant.
    pub(super) fn smooth(&mut self, soil: Soil) {
        let alike = |canvas: &Self, tile| neighbours(tile).into_iter().filter(|&it| canvas.is(it, soil)).count();
        let is_enclosed =
            |canvas: &Self, tile| neighbours(tile).iter().all(|&it| canvas.soil(it).is_none_or(|it| it == soil));
        self.paint(soil, |canvas, tile| is_enclosed(canvas, tile) && canvas.to_way(tile) > 0);
        let is_speck = |tile| {
            let mut around = neighbours(tile).into_iter().filter(|&it| self.is(it, soil));
            alike(self, tile) <= 1 && around.all(|it| alike(self, it) <= 1)
        };
        let specks = self.tiles_where(|tile| self.is(tile, soil) && is_speck(tile));
        for tile in specks {
            let is_on_hill = soil == Soil::Cliff && self.touches(tile, Soil::Raised);
            self.set(tile, if is_on_hill { Soil::Raised } else { Soil::Plain });
        }
    }
}
