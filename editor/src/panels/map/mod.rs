//! The map tool: paths, blocked tiles, prebuilt towers, the hero's start, size and theme. The first change copies the map into the level.

mod canvas;
mod crop;
mod panel;
mod path_list;
mod route;

pub(crate) use crop::crop_ui;
use ninefold_content::{Document, Ground, Map, Pointer, Tile, TowerId};
pub(crate) use panel::library_map_ui;
use serde_json::{Value, json};

use crate::level::{OpenLevel, as_number};
use crate::widgets::form::Form;

#[derive(Default)]
pub(crate) struct MapTool {
    brush: Brush,
    /// The index of the path that is being worked on.
    path: usize,
    stroke: Option<Stroke>,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Brush {
    #[default]
    Paths,
    /// With its gate, once that is placed. One point is no path, so the document gets it with the second.
    NewPath(Option<Tile>),
    Blocks,
    Tower(TowerId),
    Hero,
}

/// A drag that is under way.
enum Stroke {
    /// With the path and the level as they were, and the tile that it has come to.
    Point {
        index: usize,
        points: Vec<Tile>,
        before: Document,
        last: Tile,
    },
    Blocks {
        blocking: bool,
        last: Tile,
    },
}

impl MapTool {
    pub(crate) fn take_hero_brush(&mut self) {
        self.brush = Brush::Hero;
    }
}

fn pointer() -> Pointer {
    Pointer::root().key("map")
}

pub(crate) fn prebuilt() -> Pointer {
    Pointer::root().key("prebuilt")
}

pub(crate) fn hero_start() -> Pointer {
    Pointer::root().key("hero_at")
}

/// The map's form. While the level only names a map, that is shown as the level's own would be.
fn form(open_level: &mut OpenLevel) -> Form<'_> {
    let is_own = open_level.document().get(&pointer()).is_some_and(|map| map.is_object());
    let named = open_level
        .last_good()
        .filter(|_| !is_own)
        .map(|level| map_json(&level.map, level.catalog().themes.name(level.map.theme)));
    Form::new(open_level, pointer()).with_fallback(named)
}

fn map_json(map: &Map, theme: &str) -> Value {
    let paths =
        map.paths.iter().map(|(id, path)| json!({ "id": map.paths.name(id), "points": tiles_json(&path.points) }));
    let blocked: Vec<_> = map.tiles().filter(|&tile| map.ground(tile) == Some(Ground::Blocked)).collect();
    json!({
        "width": map.width, "height": map.height, "theme": theme,
        "paths": paths.collect::<Value>(), "blocked": tiles_json(&blocked),
    })
}

fn tiles_json(tiles: &[Tile]) -> Value {
    tiles.iter().map(|tile| json!([tile.x, tile.y])).collect()
}

pub(crate) fn tile(value: &Value) -> Option<Tile> {
    let along = |axis: usize| as_number(value.get(axis).cloned()).map(|along| along.clamp(-1e4, 1e4) as i32);
    Some(Tile::new(along(0)?, along(1)?))
}

fn items(list: Option<Value>) -> Vec<Value> {
    if let Some(Value::Array(items)) = list { items } else { Vec::new() }
}

fn tiles(list: Option<Value>) -> Vec<Tile> {
    items(list).iter().filter_map(tile).collect()
}

/// Each path's id and points, as far as they can be read.
fn paths(list: Option<Value>) -> Vec<(String, Vec<Tile>)> {
    let read = |(index, path): (usize, Value)| {
        let unnamed = || if index == 0 { "main".to_owned() } else { format!("path_{}", index + 1) };
        (path["id"].as_str().map_or_else(unnamed, str::to_owned), tiles(path.get("points").cloned()))
    };
    items(list).into_iter().enumerate().map(read).collect()
}

/// Gives a path new points, unless they are too few. What it now runs over is no longer blocked.
fn reshape(form: &mut Form<'_>, path: usize, points: Vec<Tile>) {
    let field = pointer().key("paths").index(path).key("points");
    if points.len() < 2 || points == tiles(form.get(&field)) {
        return;
    }
    form.put(&field, Some(tiles_json(&points)));
    clear_road(form, &field, &points);
}

/// Whether a way runs over a tile.
fn is_on(points: &[Tile], it: Tile) -> bool {
    let is_between = |a: i32, b: i32, it: i32| (a.min(b)..=a.max(b)).contains(&it);
    points.windows(2).any(|leg| is_between(leg[0].x, leg[1].x, it.x) && is_between(leg[0].y, leg[1].y, it.y))
}

/// Unblocks the tiles of a way, within the step that changed `field`.
fn clear_road(form: &mut Form<'_>, field: &Pointer, points: &[Tile]) {
    let blocked = items(form.value("blocked"));
    let covered = blocked.iter().enumerate().rev().filter(|(_, item)| tile(item).is_some_and(|it| is_on(points, it)));
    form.edit(Some(field), |document| {
        covered.for_each(|(index, _)| document.remove(&pointer().key("blocked").index(index)))
    });
}
