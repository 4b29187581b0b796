//! A map: its size, its paths and what each tile can hold.

use crate::catalog::Catalog;
use crate::limits::{self, grouped};
use crate::problem::{Report, quoted};
use crate::quantity::Tile;
use crate::read::scalar::{Format, Point, Side, Text};
use crate::read::{Nested, Place, record};
use crate::table::{PathId, Table, ThemeId, canonical};

#[derive(Clone, Debug, PartialEq)]
pub struct Map {
    pub width: u32,
    pub height: u32,
    /// Never empty.
    pub paths: Table<PathId, Path>,
    pub theme: ThemeId,
    /// Row by row.
    ground: Vec<Ground>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Path {
    /// At least two; each shares a row or a column with the next, and differs from it.
    pub points: Vec<Tile>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ground {
    Free,
    Road,
    Blocked,
}

impl Map {
    /// What is on a tile, or nothing if the tile is off the map.
    pub fn ground(&self, tile: Tile) -> Option<Ground> {
        self.offset(tile).map(|offset| self.ground[offset])
    }

    /// Every tile, row by row.
    pub fn tiles(&self) -> impl Iterator<Item = Tile> + use<> {
        let width = self.width as i32;
        (0..self.height as i32).flat_map(move |y| (0..width).map(move |x| Tile::new(x, y)))
    }

    fn offset(&self, tile: Tile) -> Option<usize> {
        let (x, y) = (u32::try_from(tile.x).ok()?, u32::try_from(tile.y).ok()?);
        (x < self.width && y < self.height).then(|| (y * self.width + x) as usize)
    }
}

impl Path {
    /// Each tile in the order walked; one that is crossed twice comes twice.
    pub fn tiles(&self) -> impl Iterator<Item = Tile> {
        let legs = self.points.iter().zip(self.points.iter().skip(1)).flat_map(|(&from, &to)| {
            let (dx, dy) = ((to.x - from.x).signum(), (to.y - from.y).signum());
            (1..=steps(from, to)).map(move |i| Tile::new(from.x + dx * i as i32, from.y + dy * i as i32))
        });
        self.points.first().copied().into_iter().chain(legs)
    }

    /// In tiles, from the first centre to the last.
    pub fn length(&self) -> u64 {
        self.points.windows(2).map(|leg| u64::from(steps(leg[0], leg[1]))).sum()
    }
}

fn steps(from: Tile, to: Tile) -> u32 {
    from.x.abs_diff(to.x) + from.y.abs_diff(to.y)
}

record! {
    /// A map. Tiles are `[x, y]` from the top left.
    #[schemars(rename = "Map")]
    MapRecord is "a map", requires "width" "height" "paths";
    format: Format,
    width: Side,
    height: Side,
    /// An id from `data/themes.json`; by default the first.
    theme: Text,
    paths: Nested<Vec<PathRecord>>,
    /// Tiles on which nothing can be built.
    blocked: Nested<Vec<Point>>,
}

record! {
    #[schemars(rename = "Path")]
    PathRecord is "a path", requires "points";
    /// By default `main` for the first, and then `path_2`, `path_3` …
    id: Text,
    /// From the gate to the keep. Each shares a row or a column with the next.
    points: Nested<Vec<Point>>,
}

/// The word that a group uses for every path at once.
pub const ALL_PATHS: &str = "all";

impl Map {
    /// Reads a map. With faults it is a stand-in, good only for checking what refers to it.
    pub(crate) fn read(place: &Place<'_>, catalog: &Catalog, report: &mut Report) -> Option<Self> {
        if !place.is_readable_format(report) || place.is_mix_up::<MapRecord>(report) {
            return None;
        }
        let record: MapRecord = place.record(report);
        let [width, height] = [record.width, record.height].map(|side| side.map_or(limits::MAP_SIDE, |side| side.0));
        let theme = record.theme.and_then(|id| place.at("theme").resolve(&catalog.themes, &id.0, report));
        let ground = vec![Ground::Free; (width * height) as usize];
        let mut map = Self { width, height, paths: Table::default(), theme: theme.unwrap_or_default(), ground };

        if place.is_empty_list("paths") {
            place.at("paths").error(report, "a map needs at least one path");
        }
        let mut road_left = limits::ROAD_TILES;
        for (index, place) in place.list("paths", report).iter().enumerate() {
            if index == limits::PATHS {
                place.opening().error(report, format!("this is past the limit of {} paths", grouped(limits::PATHS)));
                break;
            }
            map.read_path(place, index, &mut road_left, report);
        }
        for place in place.list("blocked", report) {
            let Some(offset) = map.read_tile(&place, report).and_then(|tile| map.offset(tile)) else { continue };
            match map.ground[offset] {
                Ground::Road => place.warn(report, "this tile is road, so blocking it does nothing"),
                _ => map.ground[offset] = Ground::Blocked,
            }
        }
        (!map.paths.is_empty()).then_some(map)
    }

    fn read_path(&mut self, place: &Place<'_>, index: usize, road_left: &mut u64, report: &mut Report) {
        let errors = report.errors();
        let record: PathRecord = place.record(report);
        let unnamed = || if index == 0 { "main".to_owned() } else { format!("path_{}", index + 1) };
        let id = record.id.map_or_else(unnamed, |id| canonical(&id.0));
        if id == ALL_PATHS || id.is_empty() {
            place.at("id").error(report, "a path's id cannot be empty or `all`, which means every path");
        } else if self.paths.find(&id).is_ok() {
            place.at("id").error(report, format!("the path {} is defined twice", quoted(&id)));
        }

        let mut path = Path { points: Vec::new() };
        let mut previous = None;
        for place in place.list("points", report) {
            let point = self.read_tile(&place, report);
            if let (Some::<Tile>(from), Some(to)) = (previous, point)
                && from.x != to.x
                && from.y != to.y
            {
                let message = format!("{to} shares no row or column with {from}, the point before it");
                place.error_with(report, message, || {
                    format!("put a corner between them, such as {}", Tile::new(to.x, from.y))
                });
            }
            path.points.extend(point.filter(|_| point != previous));
            previous = point;
        }

        let length = path.length();
        if report.errors() > errors {
            // Its shape is unknown, so its length is not judged.
        } else if length == 0 {
            place.at("points").error(report, "a path needs at least two different points");
        } else if length > limits::PATH_TILES {
            place
                .at("points")
                .error(report, format!("the path is past the limit of {} tiles", grouped(limits::PATH_TILES)));
        } else if length > *road_left {
            let message = format!("the paths together are past the limit of {} tiles", grouped(limits::ROAD_TILES));
            place.at("points").error(report, message);
        } else {
            *road_left -= length;
            for tile in path.tiles() {
                if let Some(offset) = self.offset(tile) {
                    self.ground[offset] = Ground::Road;
                }
            }
        }
        self.paths.put(&id, path);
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
