//! What can be painted, which tiles of a shape take it, and what it does to them.

use std::collections::BTreeSet;
use std::sync::Arc;

use ninefold_content::{Catalog, Ground, Level, Placement, Prebuilt, Terrain, Tile, Trail, canonical};
use serde_json::{Value, json};

use super::sketch::{List, Placed, Sketch};
use super::ways::cheapest_way;

/// Things go by their ids, which outlive a change of the level's content.
#[derive(Clone, PartialEq, Eq)]
pub(super) enum Ink {
    /// The eraser.
    Plain,
    Terrain(Arc<str>),
    Blocked,
    Plot,
    Prop(Arc<str>),
    Tower(Arc<str>),
}

/// What painting a shape would do.
#[derive(Default)]
pub(super) struct Outcome {
    pub(super) tiles: BTreeSet<Tile>,
    /// The shape's other tiles, and the weightiest reason for leaving them out.
    pub(super) spared: BTreeSet<Tile>,
    pub(super) reason: Option<String>,
    /// The routes that would change.
    pub(super) routes: Vec<Trail>,
}

impl Ink {
    pub(super) fn terrain<'a>(&self, catalog: &'a Catalog) -> Option<&'a Terrain> {
        let Self::Terrain(id) = self else { return None };
        catalog.terrain.find(id).ok().map(|id| &catalog.terrain[id])
    }

    fn placement(&self, catalog: &Catalog) -> Option<Placement> {
        let Self::Tower(id) = self else { return None };
        catalog.towers.find(id).ok().map(|id| catalog.towers[id].placement)
    }

    /// The list that it adds to, and its entry there.
    fn entry(&self) -> Option<(List, Value)> {
        match self {
            Self::Plain | Self::Terrain(_) => None,
            Self::Blocked => Some((List::Blocked, Value::Null)),
            Self::Plot => Some((List::Plots, Value::Null)),
            Self::Prop(art) => Some((List::Props, json!({ "art": **art }))),
            Self::Tower(id) => Some((List::Prebuilt, json!({ "build": **id }))),
        }
    }

    pub(super) fn of(list: List, placed: &Placed) -> Self {
        let id = |key| canonical(placed.entry[key].as_str().unwrap_or_default()).into();
        match list {
            List::Blocked => Self::Blocked,
            List::Plots => Self::Plot,
            List::Props => Self::Prop(id("art")),
            List::Prebuilt => Self::Tower(id("build")),
            List::Prompts | List::VariantsPrebuilt => Self::Plain,
        }
    }

    /// All that is on a tile, from the top down.
    pub(super) fn all_at(sketch: &Sketch, at: Tile) -> Vec<Self> {
        let placed = |list| sketch.list(list).iter().find(|it| it.at == at).map(|it| Self::of(list, it));
        let terrain = sketch.terrain.get(&at).cloned().map(Self::Terrain);
        [List::Prebuilt, List::Props, List::Plots, List::Blocked]
            .map(placed)
            .into_iter()
            .chain([terrain])
            .flatten()
            .collect()
    }

    /// Whether a brush that starts on it takes it away. A lake is more often widened than drained.
    pub(super) fn toggles(&self) -> bool {
        self.entry().is_some()
    }

    pub(super) fn outcome(&self, shape: BTreeSet<Tile>, level: &Level) -> Outcome {
        let (map, catalog) = (&level.map, level.catalog());
        let (terrain, placement) = (self.terrain(catalog), self.placement(catalog));
        let is_blocked = *self == Self::Blocked;
        let [walk, build] = terrain.map_or([!is_blocked; 2], |it| [it.walk, it.build]);
        let closes = map.open && (!walk || placement.is_some_and(|it| !it.is_on_road()));
        let walked = || map.paths.iter().map(|(_, path)| path).filter(|path| !path.air);
        let points: BTreeSet<_> = walked().filter(|_| map.open).flat_map(|path| path.points.iter().copied()).collect();
        let is_on_road = |it: &Prebuilt| catalog.towers[it.tower].placement.is_on_road();
        let harmed = level.prebuilt.iter().filter(|it| if is_on_road(it) { map.open && !walk } else { !build });
        let harmed: BTreeSet<_> = harmed.map(|it| it.at).collect();

        let objection = |at: Tile| {
            let cell = map.cell(at)?;
            let is_road = cell.ground == Ground::Road;
            let could_be_plot = || {
                let by_terrain = cell.terrain.map(|id| &catalog.terrain[id]).map(|it| it.build || it.clear.is_some());
                !is_road && !points.contains(&at) && by_terrain.unwrap_or(cell.ground != Ground::Blocked)
            };
            match self {
                _ if closes && points.contains(&at) => Some("Walkers must be able to stand on a path's points."),
                _ if harmed.contains(&at) => Some("A tower stands there. Erase it first."),
                _ if !walk && !build && level.hero_at == Some(at) => Some("The hero starts there."),
                Self::Blocked | Self::Prop(_) if is_road => Some("The road runs there."),
                Self::Plot if !could_be_plot() => Some("No tower could stand there."),
                _ => placement.filter(|&it| !map.takes(it, at)).map(|placement| match placement {
                    Placement::Wall if !map.open => "Walls stand only on an open field.",
                    _ if placement.is_on_road() => "It must stand where walkers go.",
                    _ if map.plots.is_some() => "It must stand on a plot.",
                    _ => "Nothing can be built there.",
                }),
            }
        };
        let (spared, tiles): (BTreeSet<_>, _) = shape.into_iter().partition(|&at| objection(at).is_some());
        let reason = spared.first().and_then(|&at| objection(at)).map(str::to_owned);
        let mut outcome = Outcome { tiles, spared, reason, routes: Vec::new() };
        if closes {
            outcome.leave_a_way(level);
        }
        outcome
    }

    pub(super) fn paint(&self, sketch: &mut Sketch, tiles: &BTreeSet<Tile>, catalog: &Catalog) {
        let is_barren = self.terrain(catalog).is_some_and(|it| !it.build && it.clear.is_none());
        let displaced: &[List] = match self {
            Self::Plain => &List::PAINTED,
            Self::Terrain(_) if is_barren => &[List::Blocked, List::Plots],
            Self::Terrain(_) => &[List::Blocked],
            Self::Blocked => &[List::Plots],
            _ => &[],
        };
        displaced.iter().for_each(|&list| sketch.list_mut(list).retain(|it| !tiles.contains(&it.at)));
        match self {
            Self::Plain | Self::Blocked => sketch.terrain.retain(|at, _| !tiles.contains(at)),
            Self::Terrain(id) => sketch.terrain.extend(tiles.iter().map(|&at| (at, Arc::clone(id)))),
            _ => {}
        }
        if let Some((list, entry)) = self.entry() {
            // What is there already keeps its place in the file, and its level.
            sketch.list_mut(list).retain(|it| !tiles.contains(&it.at) || Self::of(list, it) == *self);
            let (present, entry) = (sketch.tiles(list), Arc::new(entry));
            sketch.list_mut(list).extend(tiles.difference(&present).map(|&at| Placed::new(at, &entry)));
        }
        sketch.plot_under_towers(catalog);
    }

    /// Takes its own kind of thing off some tiles, and leaves the rest.
    pub(super) fn remove(&self, sketch: &mut Sketch, tiles: &BTreeSet<Tile>, catalog: &Catalog) {
        match self.entry() {
            Some((list, _)) => sketch.list_mut(list).retain(|it| !tiles.contains(&it.at)),
            None => sketch.terrain.retain(|at, _| !tiles.contains(at)),
        }
        sketch.plot_under_towers(catalog);
    }
}

impl Outcome {
    /// Spares as few tiles as it takes for every path to keep a route, so that a river is drawn whole but for a ford.
    fn leave_a_way(&mut self, level: &Level) {
        let (map, before) = (&level.map, Prebuilt::field(&level.prebuilt, &level.map, level.catalog()));
        let (mut field, mut gaps) = (before.clone(), Vec::new());
        self.tiles.iter().for_each(|&at| field.set_open(at, false));
        let walked = || map.paths.iter().map(|(_, path)| path).filter(|path| !path.air);
        for leg in walked().flat_map(|path| path.points.windows(2)) {
            if field.trace(leg).is_err() {
                let is_obstacle = |at| before.is_open(at).then(|| !field.is_open(at));
                let way = cheapest_way([map.width as i32, map.height as i32], [leg[0], leg[1]], is_obstacle);
                for at in way.into_iter().filter(|at| self.tiles.remove(at)) {
                    field.set_open(at, true);
                    gaps.push(at);
                }
            }
        }
        self.reason = match gaps[..] {
            [] => self.reason.take(),
            [gap] => Some(format!("Walkers need a way through, so {gap} stays open.")),
            _ => Some(format!("Walkers need a way through, so {} tiles stay open.", gaps.len())),
        };
        self.spared.extend(gaps);
        let new = |path| map.route(path, &field).ok().filter(|new| map.route(path, &before).as_ref() != Ok(new));
        self.routes = walked().filter_map(new).collect();
    }
}

impl Sketch {
    pub(super) fn placement(placed: &Placed, catalog: &Catalog) -> Option<Placement> {
        Ink::of(List::Prebuilt, placed).placement(catalog)
    }

    /// Once a map has plots, its prebuilt towers need one each.
    pub(super) fn plot_under_towers(&mut self, catalog: &Catalog) {
        let plots = self.tiles(List::Plots);
        let needs_one = |it: &&Placed| {
            !plots.is_empty()
                && !plots.contains(&it.at)
                && Self::placement(it, catalog).is_some_and(|it| !it.is_on_road())
        };
        let missing = self.list(List::Prebuilt).iter().filter(needs_one);
        let missing: Vec<_> = missing.map(|it| Placed::new(it.at, &Arc::default())).collect();
        self.list_mut(List::Plots).extend(missing);
    }
}
