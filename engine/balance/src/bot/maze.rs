//! A maze for an open map: lines of walls, each of which lengthens the walk, and most of all near one tile.

use std::collections::BTreeSet;

use ninefold_content::{Field, Gold, Ground, Level, Map, Prebuilt, Tile, Trail, WaveNumber};
use ninefold_sim::{Command, Refusal, World};

use super::expected;
use super::placing::distance_squared;
use super::planned::PlannedCommand;

/// `mixed` takes a longer walk at this many times its worth, since a maze also serves the towers to come.
pub(crate) const USUAL_ZEAL: f64 = 1.3;
pub(crate) const MOST_LINES: usize = 8;
/// The tiles that the searches for one maze may visit in all.
const WORK: usize = 10_000_000;
/// So many lines are tried for each that is chosen, if the work allows.
const MOST_TRIES: usize = 240;
/// What a tile of route counts far from the hub. One at the hub counts 1 more.
const ANYWHERE: f64 = 0.02;
/// A line is judged as if it had so many more walls, so that a long one that gains much comes before a short one.
const OVERHEAD: f64 = 3.0;

/// The directions that the lines of one maze may have. Between two slanting lines a walker must zigzag, and so takes twice
/// the steps for each wall.
pub(crate) const WAYS: [&[[i32; 2]]; 4] =
    [&[[0, 1], [1, 0]], &[[1, 1]], &[[1, -1]], &[[0, 1], [1, 0], [1, 1], [1, -1]]];
/// Mazes are compared for a player who owns as much as so many walls cost.
const USUAL_WEALTH: f64 = 250.0;

#[derive(Clone, Debug, Default)]
pub(crate) struct Maze {
    /// In the order in which they are built.
    pub(crate) lines: Vec<Line>,
    /// The routes through all of them. While no tower stands on these, none can make a later line seal the way.
    pub(crate) corridor: BTreeSet<Tile>,
    /// Nothing on a map with roads.
    pub(crate) hub: Option<Tile>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Line {
    pub(crate) tiles: Vec<Tile>,
    /// The share that it adds to the walk near the hub, after the lines before it.
    gain: f64,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Style {
    pub(crate) hub: Tile,
    /// A tile of route this far from the hub gets half of the hub's bonus.
    pub(crate) spread: f64,
    /// How far a line goes to each side of the route that it cuts.
    pub(crate) reach: i32,
    /// The directions that a line may have.
    pub(crate) ways: &'static [[i32; 2]],
}

/// What is done about a maze before one wave.
#[derive(Default)]
pub(crate) struct Works {
    pub(crate) walls: Vec<PlannedCommand>,
    /// To be kept for the next line, which cannot be built yet.
    pub(crate) saved: Gold,
}

impl Maze {
    /// It depends on the level alone, so that a saved game goes on with the same one.
    pub(crate) fn usual(level: &Level) -> Self {
        let (map, field) = (&level.map, Prebuilt::field(&level.prebuilt, &level.map, level.catalog()));
        let Some(&hub) = hubs(map, &field).first().filter(|_| level.wall().is_some()) else { return Self::default() };
        let plan = |ways| {
            Self::default().extended(field.clone(), map, Style { hub, spread: 3.5, reach: 12, ways }, MOST_LINES)
        };
        let promise = |maze: &Self| maze.best_start(USUAL_WEALTH, 1.0, |line| line.tiles.len() as f64).0;
        WAYS.map(plan).into_iter().max_by(|a, b| promise(a).total_cmp(&promise(b))).unwrap_or_default()
    }

    /// With up to `more` further lines. `field` need not have this one's yet.
    pub(crate) fn extended(mut self, mut field: Field, map: &Map, style: Style, more: usize) -> Self {
        self.close(&mut field);
        let legs: usize = map.paths.iter().map(|(_, path)| path.points.len()).sum();
        let tries = (WORK / MOST_LINES / (legs * (map.width * map.height) as usize)).clamp(4, MOST_TRIES);
        let mut now = routes(map, &field).unwrap_or_default();
        for _ in 0..more {
            let lines = style.lines(map, &field, &now, tries);
            let weigh = |line: Vec<Tile>| {
                line.iter().for_each(|&tile| field.set_open(tile, false));
                let then = routes(map, &field);
                line.iter().for_each(|&tile| field.set_open(tile, true));
                let then = then.filter(|then| length(then) > length(&now))?;
                let gain = style.worth(&then) / style.worth(&now) - 1.0;
                Some((gain / (line.len() as f64 + OVERHEAD), Line { tiles: line, gain }, then))
            };
            let best =
                lines.into_iter().filter_map(weigh).reduce(|best, next| if next.0 > best.0 { next } else { best });
            let Some((_, line, then)) = best else { break };
            line.tiles.iter().for_each(|&tile| field.set_open(tile, false));
            self.lines.push(line);
            now = then;
        }
        Self { corridor: now.iter().flat_map(Trail::tiles).collect(), hub: Some(style.hub), ..self }
    }

    pub(crate) fn close(&self, field: &mut Field) {
        self.lines.iter().flat_map(|line| &line.tiles).for_each(|&tile| field.set_open(tile, false));
    }

    /// How many lines make the walk times the gold that is left for towers greatest, and that product.
    fn best_start(&self, mut wealth: f64, zeal: f64, cost: impl Fn(&Line) -> f64) -> (f64, usize) {
        let (mut walk, mut best) = (1.0, (wealth, 0));
        for (count, line) in (1..).zip(&self.lines) {
            (wealth, walk) = (wealth - cost(line), walk * (1.0 + zeal * line.gain));
            best = if walk * wealth > best.0 { (walk * wealth, count) } else { best };
        }
        best
    }

    fn worth_having(&self, world: &World, zeal: f64, wave: WaveNumber, price: Gold) -> usize {
        let (catalog, own) = (world.level().catalog(), world.structures().iter().filter(|it| it.owner == world.seat()));
        let in_towers: f64 =
            own.filter(|it| !it.is_wall).map(|it| catalog.towers[it.tower].price(it.tier).to_f64()).sum();
        // The first towers must be paid for from the gold in hand.
        let income = if in_towers > 0.0 { expected::bounties(world, wave).to_f64() } else { 0.0 };
        let cost = |line: &Line| price.to_f64() * gaps(line, world).count() as f64;
        self.best_start(in_towers + world.gold().to_f64() + income, zeal, cost).1
    }

    /// The walls to build before a wave. `zeal` multiplies what a longer walk is taken to be worth.
    pub(crate) fn works(&self, world: &World, zeal: f64, wave: WaveNumber) -> Works {
        let mut works = Works::default();
        let Some(tower) = world.level().wall() else { return works };
        let (price, mut longer) = (world.level().catalog().towers[tower].levels[0].cost, 0);
        for line in &self.lines[..self.worth_having(world, zeal, wave, price)] {
            let walls: Vec<_> = gaps(line, world).map(|at| PlannedCommand::Build { tower, at, price }).collect();
            if walls.is_empty() {
                continue;
            }
            let preview = world.preview(&Vec::from_iter(works.walls.iter().chain(&walls).map(|&it| Command::from(it))));
            let then = preview.routes.iter().map(|route| route.longer).sum();
            match preview.verdicts.into_iter().find_map(Result::err) {
                Some(refusal) if Refusal::passes_with_time(refusal) => {
                    return Works { saved: price.times(walls.len() as u64), ..works };
                }
                // Others have built here in their own way.
                Some(_) => {}
                None if then <= longer => {}
                None => {
                    longer = then;
                    works.walls.extend(walls);
                }
            }
        }
        works
    }
}

impl Style {
    /// The harmonic mean of the routes' worth, so that one which is left short counts most.
    fn worth(self, routes: &[Trail]) -> f64 {
        let worth = |tile| {
            let farness = distance_squared(tile, self.hub) / (self.spread * self.spread);
            ANYWHERE + 1.0 / (1.0 + farness * farness * farness * farness)
        };
        routes.len() as f64 / routes.iter().map(|route| 1.0 / route.tiles().map(worth).sum::<f64>()).sum::<f64>()
    }

    /// Straight and slanting lines across the routes, from the hub outwards: whole, with a gap at either end, and to one
    /// side only.
    fn lines(self, map: &Map, field: &Field, routes: &[Trail], most: usize) -> Vec<Vec<Tile>> {
        let can_take = |tile: &Tile| field.is_open(*tile) && map.ground(*tile) == Some(Ground::Free);
        let mut cuts: Vec<_> = routes.iter().flat_map(Trail::tiles).filter(can_take).collect();
        cuts.sort_by(|&a, &b| distance_squared(a, self.hub).total_cmp(&distance_squared(b, self.hub)));
        let across = |(cut, [x, y]): (Tile, [i32; 2])| {
            let tile = move |step| Tile::new(cut.x + x * step, cut.y + y * step);
            let room = |way: i32| (1..=self.reach).map(|step| tile(way * step)).take_while(can_take).count() as i32;
            let [back, on] = [-1, 1].map(room);
            let ends = [[-back, on], [1 - back, on], [-back, on - 1], [-back, 0], [0, on]];
            ends.into_iter().filter(|[first, last]| *first <= 0 && *last >= 0).map(move |ends| ends.map(tile))
        };
        let mut seen = BTreeSet::new();
        let all = cuts.into_iter().flat_map(|cut| self.ways.iter().map(move |&way| (cut, way))).flat_map(across);
        let line = |[first, last]: [Tile; 2]| {
            Trail { corners: if first == last { vec![first] } else { vec![first, last] } }.tiles().collect()
        };
        all.filter(|&ends| seen.insert(ends)).take(most).map(line).collect()
    }
}

/// The tiles of an open map's routes, from the one with the most route around it and the most room for walls.
pub(crate) fn hubs(map: &Map, field: &Field) -> Vec<Tile> {
    const AROUND: i32 = 4;
    const MOST_WEIGHED: usize = 400;
    let routes = routes(map, field).filter(|_| map.open).unwrap_or_default();
    let middle = Tile::new(map.width as i32 / 2, map.height as i32 / 2);
    let worth = |hub: Tile| {
        let around = (-AROUND..=AROUND).flat_map(|x| (-AROUND..=AROUND).map(move |y| Tile::new(hub.x + x, hub.y + y)));
        let room = around.clone().filter(|&tile| map.ground(tile) == Some(Ground::Free)).count();
        let passing = |route: &Trail| (around.clone().filter(|&tile| route.crosses(tile)).count() as f64).sqrt();
        room as f64 * routes.iter().map(passing).sum::<f64>() - distance_squared(hub, middle).sqrt()
    };
    let tiles = BTreeSet::from_iter(routes.iter().flat_map(Trail::tiles));
    let mut ranked: Vec<_> = tiles.iter().step_by(tiles.len() / MOST_WEIGHED + 1).map(|&it| (worth(it), it)).collect();
    ranked.sort_by(|a, b| b.0.total_cmp(&a.0));
    ranked.into_iter().map(|(_, tile)| tile).collect()
}

fn gaps(line: &Line, world: &World) -> impl Iterator<Item = Tile> {
    line.tiles.iter().copied().filter(|&at| world.structure(at).is_none())
}

/// Those of the walkers, unless one has no way.
fn routes(map: &Map, field: &Field) -> Option<Vec<Trail>> {
    let walked = map.paths.iter().filter(|(_, path)| !path.air && map.open);
    walked.map(|(_, path)| map.route(path, field).ok()).collect()
}

fn length(routes: &[Trail]) -> u64 {
    routes.iter().map(Trail::length).sum()
}
