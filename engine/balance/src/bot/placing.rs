//! Packing structures around one tile, the hub, so that they fight the same enemies at once.

use std::collections::BTreeMap;
use std::sync::Arc;

use ninefold_content::{Boost, Catalog, Distance, Factor, Ingredient, Level, Tile};
use ninefold_sim::World;

use super::maze::Maze;
use super::sites::Sites;
use super::worth;

/// A hub is judged by the road within this many tiles.
const HUB_RANGE: f64 = 2.5;
/// A tile of road this far from the hub counts half as much as one beside it.
const HALF_WORTH: f64 = 2.5;
/// Road that is farther than this from a tower does not decide where it stands.
const FARTHEST: f64 = 7.0;
/// The share of its worth that a tile keeps if an obstacle must first be cleared from it.
const OVERGROWN: f64 = 0.8;

/// A map's road, or the routes through a maze, and the tiles that a bot considers.
pub(crate) struct Survey {
    width: i32,
    /// For each tile, row by row, how many paths pass through it.
    traffic: Vec<f64>,
    field: Vec<Tile>,
    road: Vec<Tile>,
    /// For each with a terrain, what that multiplies a range by, and all else that a tower does.
    bonuses: BTreeMap<Tile, [f64; 2]>,
    pub(crate) maze: Arc<Maze>,
    /// The free tiles, from the one that covers the most road.
    pub(crate) hubs: Vec<Tile>,
}

#[derive(Clone)]
pub(crate) struct Placing {
    survey: Arc<Survey>,
    hub: Tile,
    rankings: BTreeMap<Wish, Arc<[Tile]>>,
}

/// What a structure wants of its tile.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Wish {
    OnRoad,
    RoadWithin(Distance),
    /// An aura wants others around it.
    Company,
    /// An income wants only to be out of the way.
    Nothing,
}

impl Survey {
    pub(super) fn new(level: &Level, sites: &Sites) -> Self {
        let (map, width) = (&level.map, level.map.width as i32);
        let mut traffic = vec![0.0; (map.width * map.height) as usize];
        let walked =
            sites.roads.routes().flat_map(|route| route.trail.tiles()).filter(|&tile| map.ground(tile).is_some());
        walked.for_each(|tile| traffic[(tile.y * width + tile.x) as usize] += 1.0);
        let [field, road]: [Vec<_>; 2] =
            [&sites.field, &sites.road].map(|ids| ids.iter().map(|&id| sites.tile(id)).collect());
        let bonus = |&tile: &Tile| {
            let terrain = &level.catalog().terrain[map.terrain(tile)?];
            let lift = worth::lift(Boost { range: Factor::ZERO, ..terrain.boost });
            Some((tile, [1.0 + terrain.boost.range.to_f64(), terrain.clear.map_or(lift, |_| OVERGROWN)]))
        };
        let (bonuses, maze) = (field.iter().filter_map(bonus).collect(), Arc::clone(&sites.maze));
        let mut survey = Self { width, traffic, field, road, bonuses, maze, hubs: Vec::new() };
        survey.hubs = ranked(&survey.field, |tile| survey.around(tile, HUB_RANGE).map(|(_, walks)| walks).sum());
        survey
    }

    /// Of a maze that is yet to be built in this world.
    pub(crate) fn of_maze(world: &World, maze: Maze) -> Arc<Self> {
        Arc::new(Self::new(world.level(), &Sites::of_maze(world, world.field(), maze)))
    }

    /// The road within a range, each tile with its traffic.
    fn around(&self, centre: Tile, range: f64) -> impl Iterator<Item = (Tile, f64)> {
        let reach = range as i32;
        let rows = (centre.y - reach).max(0)..=centre.y + reach;
        let tiles = rows.flat_map(move |y| {
            ((centre.x - reach).max(0)..=(centre.x + reach).min(self.width - 1)).map(move |x| Tile::new(x, y))
        });
        let near = tiles.filter(move |&tile| distance_squared(tile, centre) <= range * range);
        near.filter_map(|tile| Some((tile, *self.traffic.get((tile.y * self.width + tile.x) as usize)?)))
            .filter(|&(_, walks)| walks > 0.0)
    }
}

impl Placing {
    pub(crate) fn new(survey: &Arc<Survey>, hub: Tile) -> Self {
        Self { survey: Arc::clone(survey), hub, rankings: BTreeMap::new() }
    }

    /// Around the middle of the maze, or else the tile that covers the most road.
    pub(crate) fn usual(survey: &Arc<Survey>) -> Self {
        let hub = survey.maze.hub.as_ref().or(survey.hubs.first()).or(survey.road.first());
        Self::new(survey, hub.copied().unwrap_or_default())
    }

    pub(crate) fn maze(&self) -> &Arc<Maze> {
        &self.survey.maze
    }

    /// Where this can stand, from the best tile on.
    pub(crate) fn ranking(&mut self, ingredient: Ingredient, catalog: &Catalog) -> Arc<[Tile]> {
        let tower = &catalog.towers[ingredient.tower()];
        let last = ingredient.tiers(catalog).last().and_then(|tier| tower.tier(tier));
        let wish = match last.map(|tier| (tier.attack, tier.aura)) {
            _ if tower.placement.is_on_road() => Wish::OnRoad,
            Some((Some(attack), _)) => Wish::RoadWithin(attack.range),
            Some((None, Some(_))) => Wish::Company,
            _ => Wish::Nothing,
        };
        let Self { survey, hub, rankings } = self;
        let worth = |(tile, walks)| walks * walks / (1.0 + distance_squared(tile, *hub) / (HALF_WORTH * HALF_WORTH));
        let road_within = |tile, reach: f64| {
            let [farther, lift] = survey.bonuses.get(&tile).unwrap_or(&[1.0; 2]);
            lift * survey.around(tile, (reach * farther).min(FARTHEST)).map(worth).sum::<f64>()
        };
        let rank = || match wish {
            Wish::OnRoad => ranked(&survey.road, |tile| road_within(tile, 0.0)),
            Wish::RoadWithin(range) => ranked(&survey.field, |tile| road_within(tile, range.tiles())),
            Wish::Company => ranked(&survey.field, |tile| worth((tile, 1.0))),
            Wish::Nothing => ranked(&survey.field, |tile| distance_squared(tile, *hub)),
        };
        Arc::clone(rankings.entry(wish).or_insert_with(|| rank().into()))
    }
}

/// Without those that are worth nothing.
fn ranked(tiles: &[Tile], worth: impl Fn(Tile) -> f64) -> Vec<Tile> {
    let mut ranked: Vec<_> = tiles.iter().map(|&tile| (worth(tile), tile)).filter(|it| it.0 > 0.0).collect();
    ranked.sort_by(|a, b| b.0.total_cmp(&a.0));
    ranked.into_iter().map(|(_, tile)| tile).collect()
}

pub(crate) fn distance_squared(a: Tile, b: Tile) -> f64 {
    let [x, y] = [a.x - b.x, a.y - b.y].map(f64::from);
    x * x + y * y
}
