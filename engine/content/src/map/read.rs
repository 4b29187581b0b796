//! Reading a map's file.

use std::collections::{BTreeMap, BTreeSet};

use super::{Cell, Ground, Map, NoWay, Path, Prop, Trail, rows};
use crate::catalog::{Catalog, Look};
use crate::limits::{self, grouped};
use crate::problem::{Report, quoted};
use crate::quantity::{Tile, WaveNumber};
use crate::read::scalar::{Flag, Format, NthWave, Point, Side, Text};
use crate::read::{Nested, Place, record};
use crate::table::{Table, TerrainId, canonical};

record! {
    /// A map. Tiles are `[x, y]` from the top left.
    #[schemars(rename = "Map")]
    MapRecord is "a map", requires "width" "height" "paths";
    format: Format,
    width: Side,
    height: Side,
    /// An id from `data/themes.json`; by default the first.
    theme: Text => Theme,
    /// `true` makes it an open field: walkers take the shortest way between a path's points, around what stands there.
    open: Flag,
    paths: Nested<Vec<PathRecord>>,
    /// For each character of `terrain`, an id from `data/terrain.json`.
    legend: Nested<BTreeMap<String, Text>> => Terrain,
    /// The rows from the top, with one character for each tile. A dot is plain ground.
    terrain: Nested<Vec<Text>>,
    /// Tiles on which nothing can be built.
    blocked: Nested<Vec<Point>>,
    /// The only tiles beside the road that can be built on. By default all can.
    plots: Nested<Vec<Point>>,
    /// Pictures that stand on tiles, and change nothing.
    props: Nested<Vec<PropRecord>>,
    /// A large picture from `data/art/props/`, which stands wherever there is room. By default one of the theme's.
    landmark: Text => Prop,
}

record! {
    #[schemars(rename = "Path")]
    PathRecord is "a path", requires "points";
    /// By default `main` for the first, and then `path_2`, `path_3` …
    id: Text,
    /// `true` makes it a path for flyers only, which has no road.
    air: Flag,
    /// The first wave that can take it. By default 1.
    opens: NthWave,
    /// From the gate to the exit. On a road, each shares a row or a column with the next. On an open map, those between are checkpoints.
    points: Nested<Vec<Point>>,
}

record! {
    #[schemars(rename = "Prop")]
    PropRecord is "a prop", requires "art" "at";
    /// A picture's name under `data/art/props/`.
    art: Text => Prop,
    at: Point,
}

/// The word that a group uses for every path at once.
pub const ALL_PATHS: &str = "all";

/// What the paths so far have left of the limits on all of them.
struct Room {
    tiles: u64,
    legs: usize,
}

impl Map {
    /// Reads a map. With faults it is a stand-in, good only for checking what refers to it.
    pub(crate) fn read(place: &Place<'_>, catalog: &Catalog, report: &mut Report) -> Option<Self> {
        if !place.is_readable_format(report) || place.is_mix_up::<MapRecord>(report) {
            return None;
        }
        let record: MapRecord = place.record(report);
        let [width, height] = [record.width, record.height].map(|side| side.map_or(limits::MAP_SIDE, |side| side.0));
        let theme = record.theme.and_then(|id| place.at("theme").resolve(&catalog.themes, &id.0, report));
        let (open, theme) = (record.open.is_some_and(|flag| flag.0), theme.unwrap_or_default());
        let (paths, props, cells) = (Table::default(), Vec::new(), Vec::new());
        let landmark = record.landmark.map(|name| canonical(&name.0));
        let mut map = Self { width, height, open, paths, theme, plots: None, props, landmark, cells };

        let (plots, blocked) = (map.read_tiles(place, "plots", report), map.read_tiles(place, "blocked", report));
        map.plots =
            record.plots.map(|_| BTreeSet::from_iter(plots.iter().map(|(tile, _)| *tile)).into_iter().collect());
        map.cells = map.tiles().map(|tile| map.plain_cell(tile)).collect();
        for (tile, terrain) in rows::read(place, [width, height], catalog, report) {
            map.paint(tile, terrain, catalog);
        }
        if open {
            blocked.iter().for_each(|(tile, _)| map.block(*tile));
        }
        map.read_paths(place, catalog, report);
        for (tile, place) in blocked {
            match map.ground(tile) {
                Some(Ground::Road) => place.warn(report, "this tile is road, so blocking it does nothing"),
                _ => map.block(tile),
            }
        }
        for (tile, place) in plots {
            let is_cleared_later = map.terrain(tile).is_some_and(|id| catalog.terrain[id].clear.is_some());
            if map.ground(tile) != Some(Ground::Free) && !is_cleared_later {
                place.warn(report, "no tower can stand on this tile, so making it a plot does nothing");
            }
        }
        map.props = place.list("props", report).iter().filter_map(|prop| map.read_prop(prop, report)).collect();
        (!map.paths.is_empty()).then_some(map)
    }

    fn change(&mut self, tile: Tile, change: impl FnOnce(Cell) -> Cell) {
        if let Some(offset) = self.offset(tile) {
            self.cells[offset] = change(self.cells[offset]);
        }
    }

    fn paint(&mut self, tile: Tile, id: TerrainId, catalog: &Catalog) {
        let terrain = &catalog.terrain[id];
        self.change(tile, |plain| Cell {
            ground: match (terrain.build, terrain.walk) {
                (true, _) => plain.ground,
                (false, true) => Ground::Bare,
                (false, false) => Ground::Blocked,
            },
            terrain: Some(id),
            is_walkable: plain.is_walkable && terrain.walk,
            stride: terrain.stride(),
        });
    }

    fn block(&mut self, tile: Tile) {
        let blocked = Cell { ground: Ground::Blocked, is_walkable: false, ..self.plain_cell(tile) };
        self.change(tile, |_| blocked);
    }

    /// A road keeps the ground that it can cross, bridges water, and cuts through the rest.
    fn pave(&mut self, tile: Tile, catalog: &Catalog) {
        self.change(tile, |cell| {
            let terrain =
                cell.terrain.filter(|&id| catalog.terrain[id].walk || catalog.terrain[id].look == Look::Water);
            Cell { ground: Ground::Road, terrain, is_walkable: true, ..cell }
        });
    }

    fn read_paths(&mut self, map: &Place<'_>, catalog: &Catalog, report: &mut Report) {
        if map.is_empty_list("paths") {
            map.at("paths").error(report, "a map needs at least one path");
        }
        let mut room = Room { tiles: limits::ROAD_TILES, legs: limits::OPEN_LEGS };
        for (index, place) in map.list("paths", report).iter().enumerate() {
            if index == limits::PATHS {
                place.opening().error(report, format!("this is past the limit of {} paths", grouped(limits::PATHS)));
                break;
            }
            let errors = report.errors();
            let (id, mut path) = self.read_path(place, index, report);
            // With a fault its shape is unknown, so its length is not judged.
            if report.errors() == errors
                && let Err(message) = self.lay(&mut path, &mut room, catalog)
            {
                place.at("points").error(report, message);
            }
            self.paths.put(&id, path);
        }
    }

    fn read_path(&self, place: &Place<'_>, index: usize, report: &mut Report) -> (String, Path) {
        let record: PathRecord = place.record(report);
        let unnamed = || if index == 0 { "main".to_owned() } else { format!("path_{}", index + 1) };
        let id = record.id.map_or_else(unnamed, |id| canonical(&id.0));
        if id == ALL_PATHS || id.is_empty() {
            place.at("id").error(report, "a path's id cannot be empty or `all`, which means every path");
        } else if self.paths.find(&id).is_ok() {
            place.at("id").error(report, format!("the path {} is defined twice", quoted(&id)));
        }
        let (air, opens) = (record.air.is_some_and(|it| it.0), record.opens.map_or(WaveNumber::FIRST, |it| it.0));
        for (key, _) in
            [("air", air), ("opens", opens != WaveNumber::FIRST)].into_iter().filter(|it| it.1 && index == 0)
        {
            let message = "the first path must be for walkers and open from wave 1, since groups take it by default";
            place.at(key).error_with(report, message, || "put another path before it".into());
        }

        let opens = if index == 0 { WaveNumber::FIRST } else { opens };
        let (mut points, mut previous) = (Vec::new(), None);
        for place in place.list("points", report) {
            let point = self.read_tile(&place, report);
            match (previous, point) {
                _ if air => {}
                (_, Some(to)) if self.open && self.cell(to).is_some_and(|cell| !cell.is_walkable) => {
                    place.error(report, format!("walkers cannot stand on {to}"));
                }
                (Some::<Tile>(from), Some(to)) if !self.open && from.x != to.x && from.y != to.y => {
                    let message = format!("{to} shares no row or column with {from}, the point before it");
                    place.error_with(report, message, || {
                        format!("put a corner between them, such as {}", Tile::new(to.x, from.y))
                    });
                }
                _ => {}
            }
            points.extend(point.filter(|_| point != previous));
            previous = point;
        }
        (id, Path { trail: Trail { corners: points.clone() }, points, air, opens })
    }

    /// Finds a path's trail, and marks its road or its points on the ground.
    fn lay(&mut self, path: &mut Path, room: &mut Room, catalog: &Catalog) -> Result<(), String> {
        let too_long = || format!("the path is past the limit of {} tiles", grouped(limits::PATH_TILES));
        let legs = path.points.len().saturating_sub(1);
        if legs == 0 {
            return Err("a path needs at least two different points".into());
        } else if path.length() > limits::PATH_TILES {
            return Err(too_long());
        } else if self.open && !path.air {
            room.legs = room.legs.checked_sub(legs).ok_or_else(|| {
                format!("an open map's paths are past the limit of {} checkpoints and exits in all", limits::OPEN_LEGS)
            })?;
            path.trail = self.route(path, &self.field()).map_err(|no_way| match no_way {
                NoWay::To(point) => {
                    format!("there is no way from {} to {}", path.points[point - 1], path.points[point])
                }
                NoWay::TooLong => too_long(),
            })?;
        }
        room.tiles = room
            .tiles
            .checked_sub(path.length())
            .ok_or_else(|| format!("the paths together are past the limit of {} tiles", grouped(limits::ROAD_TILES)))?;
        match (path.air, self.open) {
            (true, _) => {}
            (_, true) => {
                path.points.iter().for_each(|&at| self.change(at, |cell| Cell { ground: Ground::Bare, ..cell }))
            }
            _ if self.effort(&path.trail) > limits::PATH_TILES => return Err(too_long()),
            _ => path.tiles().for_each(|tile| self.pave(tile, catalog)),
        }
        Ok(())
    }

    fn read_prop(&self, place: &Place<'_>, report: &mut Report) -> Option<Prop> {
        let record: PropRecord = place.record(report);
        let at = record.at.map(|at| at.0).filter(|&at| self.holds(at, &place.at("at"), report))?;
        Some(Prop { art: canonical(&record.art?.0), at })
    }

    fn read_tiles<'a>(&self, map: &Place<'a>, key: &'static str, report: &mut Report) -> Vec<(Tile, Place<'a>)> {
        map.list(key, report).into_iter().filter_map(|place| Some((self.read_tile(&place, report)?, place))).collect()
    }

    fn read_tile(&self, place: &Place<'_>, report: &mut Report) -> Option<Tile> {
        let Point(tile) = place.read(report)?;
        self.holds(tile, place, report).then_some(tile)
    }

    /// Whether the tile, which stands at `place`, is on the map. If not, that is reported.
    pub(crate) fn holds(&self, tile: Tile, place: &Place<'_>, report: &mut Report) -> bool {
        let inside = self.offset(tile).is_some();
        if !inside {
            let last = Tile::new(self.width as i32 - 1, self.height as i32 - 1);
            place.error_with(report, format!("{tile} is outside the map"), || {
                format!("tiles run from [0, 0] to {last}")
            });
        }
        inside
    }
}
