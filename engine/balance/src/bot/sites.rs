//! The tiles that a bot considers, and the road that a tower would cover from each.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::ops::RangeInclusive;
use std::sync::{Arc, OnceLock};

use ninefold_content::{Distance, Ground, Level, Map, PathId, Tile};
use ninefold_sim::World;

use super::placing::Terrain;

/// Free tiles are ranked by the road within this many tiles.
const NEAR: i32 = 3;
/// On a vast map, only so many of the best free tiles and of the road's are considered.
const FIELD_SITES: usize = 400;
const ROAD_SITES: usize = 120;
/// Sites times the map's straight stretches: the work of finding one range's cover.
const SURVEY_WORK: usize = 200_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct SiteId(pub(super) usize);

pub(super) struct Sites {
    /// In order.
    tiles: Vec<Tile>,
    pub(super) field: Vec<SiteId>,
    pub(super) road: Vec<SiteId>,
    /// For each range that some tower has, each site's coverage.
    covers: BTreeMap<Distance, OnceLock<Vec<Vec<Coverage>>>>,
    terrain: OnceLock<Arc<Terrain>>,
}

/// The part of one path that is within range.
pub(super) struct Coverage {
    pub(super) path: PathId,
    /// In tiles.
    pub(super) length: f64,
    stretches: Vec<RangeInclusive<usize>>,
}

impl Coverage {
    /// Its tiles, counted from the keep. There is at least one.
    pub(super) fn steps(&self) -> impl Iterator<Item = usize> {
        self.stretches.iter().cloned().flatten()
    }
}

impl Sites {
    pub(super) fn survey(level: &Level) -> Self {
        let map = &*level.map;
        let mut traffic = BTreeMap::<Tile, u32>::new();
        map.paths.iter().flat_map(|(_, path)| path.tiles()).for_each(|tile| *traffic.entry(tile).or_default() += 1);
        let mut views = BTreeMap::<Tile, u32>::new();
        for (&road, &walks) in &traffic {
            free_around(map, road, NEAR).for_each(|tile| *views.entry(tile).or_default() += walks);
        }

        let legs: usize = map.paths.iter().map(|(_, path)| path.points.len()).sum();
        let most = (SURVEY_WORK / legs.max(1)).max(16);
        let mut chosen: BTreeSet<_> =
            best(views, most.min(FIELD_SITES)).chain(best(traffic, most.min(ROAD_SITES))).collect();
        // A lonely path must not be left with no site at all.
        let middles = map.paths.iter().filter_map(|(_, path)| path.tiles().nth(path.length() as usize / 2));
        chosen.extend(middles.flat_map(|middle| free_around(map, middle, 2).take(4).chain([middle])).take(most));
        chosen.extend(level.prebuilt.iter().map(|it| it.at));

        let tiles: Vec<_> = chosen.into_iter().collect();
        let on = |ground| (0..tiles.len()).filter(|&i| map.ground(tiles[i]) == Some(ground)).map(SiteId).collect();
        let tiers = level.catalog().towers.iter().flat_map(|(_, tower)| tower.tiers());
        let ranges = tiers.filter_map(|tier| Some(tier.attack?.range)).chain([Distance::ZERO]);
        let covers = ranges.map(|range| (range, OnceLock::new())).collect();
        Self { field: on(Ground::Free), road: on(Ground::Road), tiles, covers, terrain: OnceLock::new() }
    }

    pub(super) fn terrain(&self, level: &Level) -> &Arc<Terrain> {
        self.terrain.get_or_init(|| Arc::new(Terrain::new(level, self)))
    }

    pub(super) fn len(&self) -> usize {
        self.tiles.len()
    }

    pub(super) fn tile(&self, site: SiteId) -> Tile {
        self.tiles[site.0]
    }

    pub(super) fn site(&self, tile: Tile) -> Option<SiteId> {
        self.tiles.binary_search(&tile).ok().map(SiteId)
    }

    /// The coverage of every site, at some tower's range.
    pub(super) fn cover(&self, range: Distance, world: &World) -> &[Vec<Coverage>] {
        let measure = || self.tiles.iter().map(|&tile| coverages(world, tile, range)).collect();
        self.covers.get(&range).map_or(&[], |cover| cover.get_or_init(measure))
    }
}

fn free_around(map: &Map, centre: Tile, radius: i32) -> impl Iterator<Item = Tile> {
    let offsets = (-radius..=radius).flat_map(move |x| (-radius..=radius).map(move |y| (x, y)));
    let tiles = offsets.filter(move |(x, y)| x * x + y * y <= radius * radius + 1);
    tiles
        .map(move |(x, y)| Tile::new(centre.x + x, centre.y + y))
        .filter(|&tile| map.ground(tile) == Some(Ground::Free))
}

fn best(scores: BTreeMap<Tile, u32>, count: usize) -> impl Iterator<Item = Tile> {
    let mut ranked: Vec<_> = scores.into_iter().collect();
    ranked.sort_by_key(|&(_, score)| Reverse(score));
    ranked.into_iter().take(count).map(|(tile, _)| tile)
}

fn coverages(world: &World, at: Tile, range: Distance) -> Vec<Coverage> {
    let stretches = world.road_within(at, range);
    let coverage = |stretches: &[ninefold_sim::Stretch]| {
        let ends = || stretches.iter().map(|stretch| stretch.ends().map(Distance::tiles));
        let steps = ends().map(|[near, far]| near.round() as usize..=far.round() as usize).collect();
        Coverage { path: stretches[0].path, length: ends().map(|[near, far]| far - near).sum(), stretches: steps }
    };
    stretches.chunk_by(|a, b| a.path == b.path).map(coverage).collect()
}
