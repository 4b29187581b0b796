//! Packing structures around one tile, the hub, so that they fight the same enemies at once.

use std::collections::BTreeMap;
use std::sync::Arc;

use ninefold_content::{Catalog, Distance, Ingredient, Level, Placement, Tile};

use super::sites::Sites;

/// A hub is judged by the road within this many tiles.
const HUB_RANGE: f64 = 2.5;
/// A tile of road this far from the hub counts half as much as one beside it.
const HALF_WORTH: f64 = 2.5;
/// Road that is farther than this from a tower does not decide where it stands.
const FARTHEST: f64 = 7.0;

/// A map's road, and the tiles that a bot considers.
pub(crate) struct Terrain {
    width: i32,
    /// For each tile, row by row, how many paths pass through it.
    traffic: Vec<f64>,
    field: Vec<Tile>,
    road: Vec<Tile>,
    /// The free tiles, from the one that covers the most road.
    pub(crate) hubs: Vec<Tile>,
}

pub(crate) struct Placing {
    terrain: Arc<Terrain>,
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

impl Terrain {
    pub(super) fn new(level: &Level, sites: &Sites) -> Self {
        let (map, width) = (&level.map, level.map.width as i32);
        let mut traffic = vec![0.0; (map.width * map.height) as usize];
        let walked = map.paths.iter().flat_map(|(_, path)| path.tiles()).filter(|&tile| map.ground(tile).is_some());
        walked.for_each(|tile| traffic[(tile.y * width + tile.x) as usize] += 1.0);
        let [field, road] = [&sites.field, &sites.road].map(|ids| ids.iter().map(|&id| sites.tile(id)).collect());
        let mut terrain = Self { width, traffic, field, road, hubs: Vec::new() };
        terrain.hubs = ranked(&terrain.field, |tile| terrain.around(tile, HUB_RANGE).map(|(_, walks)| walks).sum());
        terrain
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
    pub(crate) fn new(terrain: &Arc<Terrain>, hub: Tile) -> Self {
        Self { terrain: Arc::clone(terrain), hub, rankings: BTreeMap::new() }
    }

    /// Around the tile that covers the most road.
    pub(crate) fn usual(terrain: &Arc<Terrain>) -> Self {
        Self::new(terrain, terrain.hubs.first().or(terrain.road.first()).copied().unwrap_or_default())
    }

    pub(crate) fn hub(&self) -> Tile {
        self.hub
    }

    /// Where this can stand, from the best tile on.
    pub(crate) fn ranking(&mut self, ingredient: Ingredient, catalog: &Catalog) -> Arc<[Tile]> {
        let tower = &catalog.towers[ingredient.tower()];
        let last = ingredient.tiers(catalog).last().and_then(|tier| tower.tier(tier));
        let wish = match last.map(|tier| (tier.attack, tier.aura)) {
            _ if tower.placement != Placement::Field => Wish::OnRoad,
            Some((Some(attack), _)) => Wish::RoadWithin(attack.range),
            Some((None, Some(_))) => Wish::Company,
            _ => Wish::Nothing,
        };
        let Self { terrain, hub, rankings } = self;
        let worth = |(tile, walks)| walks * walks / (1.0 + distance_squared(tile, *hub) / (HALF_WORTH * HALF_WORTH));
        let road_within = |tile, reach| terrain.around(tile, reach).map(worth).sum();
        let rank = || match wish {
            Wish::OnRoad => ranked(&terrain.road, |tile| road_within(tile, 0.0)),
            Wish::RoadWithin(range) => ranked(&terrain.field, |tile| road_within(tile, range.tiles().min(FARTHEST))),
            Wish::Company => ranked(&terrain.field, |tile| worth((tile, 1.0))),
            Wish::Nothing => ranked(&terrain.field, |tile| distance_squared(tile, *hub)),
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
