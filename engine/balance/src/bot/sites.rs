//! The tiles that a bot considers, and the road that a tower would cover from each.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::ops::RangeInclusive;
use std::sync::{Arc, OnceLock};

use ninefold_content::{Distance, Factor, Field, Ground, LaneId, Level, Prebuilt, Tile};
use ninefold_sim::{Roads, World};

use super::maze::Maze;
use super::placing::Survey;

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
    pub(super) roads: Arc<Roads>,
    pub(super) maze: Arc<Maze>,
    /// In order, each with what its terrain multiplies a range by.
    tiles: Vec<(Tile, Factor)>,
    /// For each, if there is a maze.
    outlooks: Vec<f64>,
    pub(super) field: Vec<SiteId>,
    pub(super) road: Vec<SiteId>,
    /// For each range that some tower has, each site's coverage.
    covers: BTreeMap<Distance, OnceLock<Vec<Vec<Coverage>>>>,
    survey: OnceLock<Arc<Survey>>,
}

/// The part of one lane that is within range.
pub(super) struct Coverage {
    pub(super) lane: LaneId,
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
    /// Those of the level's roads, or of its usual maze once that is complete.
    pub(super) fn usual(world: &World) -> Self {
        let level = world.level();
        Self::of_maze(world, Prebuilt::field(&level.prebuilt, &level.map, level.catalog()), Maze::usual(level))
    }

    /// Those of a maze once it is complete on this field.
    pub(super) fn of_maze(world: &World, mut field: Field, maze: Maze) -> Self {
        let map = &world.level().map;
        maze.close(&mut field);
        let roads = map.open.then(|| world.roads().over(&field, map).ok()).flatten();
        let prebuilt = world.level().prebuilt.iter().map(|it| it.at);
        Self::beside(world, roads.as_ref().unwrap_or(world.roads()), &Arc::new(maze), prebuilt)
    }

    /// Those of the routes as they are, that leave room for the rest of a maze.
    pub(super) fn as_it_stands(world: &World, maze: &Arc<Maze>) -> Self {
        Self::beside(world, world.roads(), maze, towers(world))
    }

    /// The tiles of the towers that stand, and no others.
    pub(super) fn of_towers(world: &World) -> Self {
        Self::new(world, world.roads(), &Arc::default(), towers(world).collect())
    }

    fn beside(world: &World, roads: &Arc<Roads>, maze: &Arc<Maze>, also: impl Iterator<Item = Tile>) -> Self {
        let mut traffic = BTreeMap::<Tile, u32>::new();
        roads.routes().flat_map(|route| route.trail.tiles()).for_each(|tile| *traffic.entry(tile).or_default() += 1);
        let is_free = |tile: &Tile| is_for_towers(world, roads, maze, *tile);
        let mut views = BTreeMap::<Tile, u32>::new();
        for (&road, &walks) in &traffic {
            around(road, NEAR).for_each(|tile| *views.entry(tile).or_default() += walks);
        }
        views.retain(|tile, _| is_free(tile));

        let legs: usize = roads.routes().map(|route| route.trail.corners.len()).sum();
        let most = (SURVEY_WORK / legs.max(1)).max(16);
        let mut chosen: BTreeSet<_> =
            best(views, most.min(FIELD_SITES)).chain(best(traffic, most.min(ROAD_SITES))).collect();
        // A lonely path must not be left with no site at all.
        let middles = roads.routes().filter_map(|route| route.trail.tiles().nth(route.trail.length() as usize / 2));
        chosen.extend(middles.flat_map(|middle| around(middle, 2).filter(is_free).take(4).chain([middle])).take(most));
        // A plot may lie far from the road, for a tower with a long range.
        chosen.extend(world.level().map.plots.iter().flatten().take(most).chain(&Vec::from_iter(also)));
        Self::new(world, roads, maze, chosen)
    }

    fn new(world: &World, roads: &Arc<Roads>, maze: &Arc<Maze>, chosen: BTreeSet<Tile>) -> Self {
        let (map, catalog) = (&world.level().map, world.level().catalog());
        let farther = |tile| Factor::ONE + world.terrain(tile).map_or(Factor::ZERO, |terrain| terrain.boost.range);
        let tiles: Vec<_> = chosen.into_iter().map(|tile| (tile, farther(tile))).collect();
        let those = |are: &dyn Fn(Tile) -> bool| (0..tiles.len()).filter(|&i| are(tiles[i].0)).map(SiteId).collect();
        let stays = |tile| maze.corridor.is_empty() || maze.corridor.contains(&tile);
        let field = those(&|tile| is_for_towers(world, roads, maze, tile));
        let road = those(&|tile| if map.open { roads.crosses(tile) && stays(tile) } else { world.is_road(tile) });
        let outlook = |&(at, _): &(Tile, _)| 1.0 + around(at, 2).filter(|it| maze.corridor.contains(it)).count() as f64;
        let outlooks = tiles.iter().filter(|_| !maze.corridor.is_empty()).map(outlook).collect();
        let tiers = catalog.towers.iter().flat_map(|(_, tower)| tower.tiers());
        let ranges = tiers.filter_map(|tier| Some(tier.attack?.range)).chain([Distance::ZERO]);
        let covers = ranges.map(|range| (range, OnceLock::new())).collect();
        Self {
            roads: Arc::clone(roads),
            maze: Arc::clone(maze),
            field,
            road,
            tiles,
            outlooks,
            covers,
            survey: OnceLock::new(),
        }
    }

    pub(super) fn survey(&self, level: &Level) -> &Arc<Survey> {
        self.survey.get_or_init(|| Arc::new(Survey::new(level, self)))
    }

    /// What a site's promise is multiplied by, for the routes that will pass it once the maze is complete.
    pub(super) fn outlook(&self, site: SiteId) -> f64 {
        self.outlooks.get(site.0).copied().unwrap_or(1.0)
    }

    pub(super) fn len(&self) -> usize {
        self.tiles.len()
    }

    pub(super) fn tile(&self, site: SiteId) -> Tile {
        self.tiles[site.0].0
    }

    pub(super) fn site(&self, tile: Tile) -> Option<SiteId> {
        self.tiles.binary_search_by_key(&tile, |it| it.0).ok().map(SiteId)
    }

    /// The coverage of every site, at some tower's range.
    pub(super) fn cover(&self, range: Distance) -> &[Vec<Coverage>] {
        let measure = || self.tiles.iter().map(|&(at, farther)| coverages(&self.roads, at, range * farther)).collect();
        self.covers.get(&range).map_or(&[], |cover| cover.get_or_init(measure))
    }
}

fn towers(world: &World) -> impl Iterator<Item = Tile> {
    world.structures().iter().filter(|it| !it.is_wall).map(|it| it.at)
}

/// Beside a road, an obstacle is worth clearing for its tile. On an open map it is a wall for nothing.
fn is_for_towers(world: &World, roads: &Roads, maze: &Maze, tile: Tile) -> bool {
    let map = &world.level().map;
    if map.open {
        return world.ground(tile) == Some(Ground::Free) && !maze.corridor.contains(&tile) && !roads.crosses(tile);
    }
    let can_be_cleared = || world.terrain(tile).is_some_and(|terrain| terrain.clear.is_some());
    world.ground(tile) == Some(Ground::Free) || (can_be_cleared() && map.plain_cell(tile).ground == Ground::Free)
}

fn around(centre: Tile, radius: i32) -> impl Iterator<Item = Tile> {
    let offsets = (-radius..=radius).flat_map(move |x| (-radius..=radius).map(move |y| (x, y)));
    let tiles = offsets.filter(move |(x, y)| x * x + y * y <= radius * radius + 1);
    tiles.map(move |(x, y)| Tile::new(centre.x + x, centre.y + y))
}

fn best(scores: BTreeMap<Tile, u32>, count: usize) -> impl Iterator<Item = Tile> {
    let mut ranked: Vec<_> = scores.into_iter().collect();
    ranked.sort_by_key(|&(_, score)| Reverse(score));
    ranked.into_iter().take(count).map(|(tile, _)| tile)
}

fn coverages(roads: &Roads, at: Tile, range: Distance) -> Vec<Coverage> {
    let stretches = roads.seen_from(at, range.min(Distance::FARTHEST));
    let coverage = |stretches: &[ninefold_sim::Stretch]| {
        let ends = || stretches.iter().map(|stretch| stretch.ends().map(Distance::tiles));
        let steps = ends().map(|[near, far]| near.round() as usize..=far.round() as usize).collect();
        Coverage { lane: stretches[0].lane, length: ends().map(|[near, far]| far - near).sum(), stretches: steps }
    };
    stretches.chunk_by(|a, b| a.lane == b.lane).map(coverage).collect()
}
