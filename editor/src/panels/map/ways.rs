//! Keeping a way for walkers: through obstacles, and when roads become an open field or the reverse.

use std::cmp::Reverse;
use std::collections::{BTreeSet, BinaryHeap};

use ninefold_content::{Catalog, Level, Look, Placement, Prebuilt, Terrain, Tile, Trail, limits};

use super::area::{Area, neighbours};
use super::sketch::{List, Placed, Sketch};

/// The shortest of the ways between two tiles that cross the fewest obstacles. `is_obstacle` gives nothing for a tile
/// that cannot be crossed at all.
pub(super) fn cheapest_way(
    size: [i32; 2],
    [from, to]: [Tile; 2],
    is_obstacle: impl Fn(Tile) -> Option<bool>,
) -> Vec<Tile> {
    let area = Area::between(Tile::new(0, 0), Tile::new(size[0] - 1, size[1] - 1));
    let (mut came_from, mut waiting) = (vec![None; area.count()], BinaryHeap::from([Reverse(((0, 0), from))]));
    while let Some(Reverse(((obstacles, steps), at))) = waiting.pop().filter(|Reverse((_, at))| *at != to) {
        for next in neighbours(at).into_iter().filter(|&next| next != from) {
            // A tile costs the same from every side, so the first way to it is the cheapest.
            if let Some(index) = area.index(next).filter(|&index| came_from[index].is_none())
                && let Some(is_obstacle) = is_obstacle(next)
            {
                came_from[index] = Some(at);
                waiting.push(Reverse(((obstacles + u32::from(is_obstacle), steps + 1), next)));
            }
        }
    }
    std::iter::successors(Some(to), |&at| came_from[area.index(at)?]).collect()
}

impl Sketch {
    pub(super) fn terrain_at<'a>(&self, at: Tile, catalog: &'a Catalog) -> Option<&'a Terrain> {
        catalog.terrain.find(self.terrain.get(&at)?).ok().map(|id| &catalog.terrain[id])
    }

    fn is_solid(placed: &Placed, catalog: &Catalog) -> bool {
        Self::placement(placed, catalog).is_some_and(|it| !it.is_on_road())
    }

    /// Bridges the water on some tiles, and takes away whatever else would stop a walker there.
    fn make_walkable(&mut self, tiles: &BTreeSet<Tile>, catalog: &Catalog) {
        let bridge = catalog.terrain.iter().find(|(_, it)| it.look == Look::Bridge && it.walk);
        for &at in tiles {
            match (self.terrain_at(at, catalog).filter(|it| !it.walk).map(|it| it.look), bridge) {
                (Some(Look::Water), Some((id, _))) => drop(self.terrain.insert(at, catalog.terrain.name(id).into())),
                (Some(_), _) => drop(self.terrain.remove(&at)),
                (None, _) => {}
            }
        }
        self.list_mut(List::Blocked).retain(|it| !tiles.contains(&it.at));
        for list in List::TOWERS {
            self.list_mut(list).retain(|it| !tiles.contains(&it.at) || !Self::is_solid(it, catalog));
        }
    }

    /// On an open map, removes as little as it takes for every path to have a route.
    pub(crate) fn clear_ways(&mut self, catalog: &Catalog) {
        if !self.open {
            return;
        }
        self.make_walkable(&self.road(), catalog);
        let mut obstacles = self.tiles(List::Blocked);
        let towers = List::TOWERS.into_iter().flat_map(|list| self.list(list));
        obstacles.extend(towers.filter(|it| Self::is_solid(it, catalog)).map(|it| it.at));
        obstacles.extend(self.terrain.keys().filter(|&&at| self.terrain_at(at, catalog).is_some_and(|it| !it.walk)));
        let legs = self.paths.iter().filter(|path| !path.air).flat_map(|path| path.points.windows(2));
        let mut cleared = BTreeSet::new();
        for leg in legs.take(limits::OPEN_LEGS) {
            let way = cheapest_way(self.size, [leg[0], leg[1]], |at| Some(obstacles.contains(&at)));
            cleared.extend(way.into_iter().filter(|at| obstacles.remove(at)));
        }
        self.make_walkable(&cleared, catalog);
    }

    /// Each road becomes its gate and its exit, and leaves its bridges and cuttings behind. Plots go, since nobody could
    /// build a maze on them.
    pub(super) fn make_open(&mut self, catalog: &Catalog) {
        self.make_walkable(&self.road(), catalog);
        self.list_mut(List::Plots).clear();
        self.open = true;
        for path in self.paths.iter_mut().filter(|path| !path.air) {
            if let [gate, .., exit] = path.points[..] {
                // A road that ends where it began needs a checkpoint to be any walk at all.
                let farthest = path.points.iter().copied().max_by_key(|&it| Trail::span(gate, it));
                path.points =
                    [Some(gate), farthest.filter(|_| gate == exit), Some(exit)].into_iter().flatten().collect();
            }
        }
        self.clear_ways(catalog);
    }

    /// Each route becomes a road just where it runs. Walls go, and so do traps that are not on it.
    pub(super) fn pave(&mut self, level: &Level) {
        let (map, catalog) = (&level.map, level.catalog());
        let field = Prebuilt::field(&level.prebuilt, map, catalog);
        for (sketch, (_, path)) in self.paths.iter_mut().zip(map.paths.iter()).filter(|(it, _)| !it.air) {
            sketch.points = map.route(path, &field).unwrap_or_else(|_| path.trail.clone()).corners;
        }
        self.open = false;
        self.clear_road();
        self.drop_misplaced_towers(catalog);
    }

    /// What a road runs over is no longer blocked, and no plot.
    pub(super) fn clear_road(&mut self) {
        let road = self.road();
        self.list_mut(List::Plots).retain(|it| !road.contains(&it.at));
        if !self.open {
            self.list_mut(List::Blocked).retain(|it| !road.contains(&it.at));
        }
    }

    pub(super) fn drop_misplaced_towers(&mut self, catalog: &Catalog) {
        let (road, open) = (self.road(), self.open);
        for list in List::TOWERS {
            self.list_mut(list).retain(|it| match Self::placement(it, catalog) {
                Some(Placement::Wall) if !open => false,
                Some(placement) if placement.is_on_road() => open || road.contains(&it.at),
                _ => !road.contains(&it.at),
            });
        }
    }
}
