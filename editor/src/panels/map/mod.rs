//! The map tool: paths, terrain, plots, props, prebuilt towers and the hero's start. The first change copies the map into
//! the level.

mod area;
mod arrange;
mod canvas;
mod crop;
mod heat;
mod ink;
mod overlay;
mod painting;
mod palette;
mod panel;
mod path_list;
mod points;
mod route;
mod selecting;
mod sketch;
mod status;
mod strip;
mod ways;

use std::sync::Arc;

use area::Area;
pub(crate) use crop::crop_ui;
use heat::Heat;
use ink::Ink;
use ninefold_content::{Distance, Document, Level, Pointer, Tile};
use painting::Draft;
use palette::Page;
pub(crate) use panel::library_map_ui;
use serde_json::{Value, json};
pub(crate) use sketch::Sketch;

use crate::level::{OpenLevel, as_number, as_text};

pub(crate) struct MapTool {
    tool: Tool,
    ink: Ink,
    /// Whether the tool takes away, as Shift or a right-click makes it. It is a switch for fingers.
    takes_away: bool,
    /// The brush's width in tiles.
    size: i32,
    /// Whether painting is mirrored left to right, and top to bottom.
    symmetry: [bool; 2],
    page: Page,
    /// The index of the path that is being worked on.
    path: usize,
    selection: Option<Area>,
    /// A piece that follows the pointer until it is put down.
    stamp: Option<Arc<Sketch>>,
    drag: Option<Drag>,
    draft: Option<Draft>,
    /// Why the last thing asked for was not done, or not all of it.
    note: Option<String>,
    shows_heat: bool,
    /// That of the heat map, if the designer has chosen one.
    range: Option<Distance>,
    heat: Option<Heat>,
    reading: Option<Reading>,
}

#[derive(Clone, Copy, PartialEq)]
enum Tool {
    Paths,
    /// With its gate, once that is placed. One point is no path, so the document gets it with the second.
    NewPath(Option<Tile>),
    Paint(Shape),
    Pipette,
    Select,
    Hero,
}

#[derive(Clone, Copy, PartialEq)]
enum Shape {
    Brush,
    Line,
    Rectangle,
    Outline,
    Fill,
}

/// A drag that is under way.
enum Drag {
    /// With the level as it was, and the tile that the point has come to.
    Point {
        index: usize,
        before: Arc<Sketch>,
        last: Tile,
    },
    /// With the tiles that it has passed.
    Paint(Vec<Tile>),
    Select(Tile),
    /// The selection, from the tile by which it is held.
    Move(Tile),
}

/// What has been read from one version of the level. Reading a large map takes too long to do in every frame.
struct Reading {
    document: Document,
    level: Option<Arc<Level>>,
    sketch: Arc<Sketch>,
    named_map: Option<Value>,
}

impl Default for MapTool {
    fn default() -> Self {
        Self {
            tool: Tool::Paths,
            ink: Ink::Plain,
            takes_away: false,
            size: 1,
            symmetry: [false; 2],
            page: Page::Ground,
            path: 0,
            selection: None,
            stamp: None,
            drag: None,
            draft: None,
            note: None,
            shows_heat: false,
            range: None,
            heat: None,
            reading: None,
        }
    }
}

impl MapTool {
    /// The room that it needs under the board, for a line about the tile under the pointer.
    pub(crate) const STATUS_HEIGHT: f32 = 22.0;

    pub(crate) fn take_hero_brush(&mut self) {
        self.take(Tool::Hero);
    }

    fn take(&mut self, tool: Tool) {
        (self.tool, self.drag, self.stamp, self.note) = (tool, None, None, None);
        self.takes_away &= matches!(tool, Tool::Paths | Tool::Paint(_));
        match tool {
            Tool::Select => self.page = Page::Arrange,
            Tool::Paint(_) | Tool::Pipette => (self.page, self.selection) = (Page::of(&self.ink), None),
            _ => self.selection = None,
        }
    }

    /// Goes on with the shape in hand, if there is one.
    fn take_ink(&mut self, ink: Ink) {
        (self.ink, self.takes_away) = (ink, false);
        self.take(if matches!(self.tool, Tool::Paint(_)) { self.tool } else { Tool::Paint(Shape::Brush) });
    }

    fn read(&mut self, open_level: &OpenLevel) -> &Reading {
        let (document, level) = (open_level.document(), open_level.last_good());
        self.reading
            .take_if(|it| it.document != *document || it.level.as_ref().map(Arc::as_ptr) != level.map(Arc::as_ptr));
        self.reading.get_or_insert_with(|| {
            let (sketch, named_map) = (Arc::new(Sketch::of(open_level)), sketch::named_map(open_level));
            self.selection.take_if(|selection| !sketch.area().holds(selection.max));
            self.path = self.path.min(sketch.paths.len().saturating_sub(1));
            self.draft = None;
            Reading { document: document.clone(), level: level.cloned(), sketch, named_map }
        })
    }

    fn sketch(&mut self, open_level: &OpenLevel) -> Arc<Sketch> {
        Arc::clone(&self.read(open_level).sketch)
    }

    /// Makes a change in one undo step, unless the level would get an error. Returns whether it was accepted.
    fn change(&mut self, open_level: &mut OpenLevel, change: impl FnOnce(&mut Sketch)) -> bool {
        let changed = self.sketch(open_level).changed(change);
        let refusal = changed.and_then(|document| open_level.replace_unless_worse(None, document).err());
        self.note = refusal.map(|reason| format!("Not done. {reason}"));
        self.note.is_none()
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

fn is_set(flag: Option<Value>) -> bool {
    as_text(flag).trim().eq_ignore_ascii_case("true")
}

fn tile_json(tile: Tile) -> Value {
    json!([tile.x, tile.y])
}

fn tiles_json(tiles: &[Tile]) -> Value {
    tiles.iter().copied().map(tile_json).collect()
}

pub(crate) fn tile(value: &Value) -> Option<Tile> {
    let along = |axis: usize| {
        let along = value.get(axis)?;
        along.as_f64().or_else(|| as_number(Some(along.clone()))).map(|along| along.clamp(-1e4, 1e4) as i32)
    };
    Some(Tile::new(along(0)?, along(1)?))
}

fn items(list: Option<Value>) -> Vec<Value> {
    if let Some(Value::Array(items)) = list { items } else { Vec::new() }
}

/// Each path's id and points, as far as they can be read.
fn paths(list: Option<Value>) -> Vec<(String, Vec<Tile>)> {
    let read = |(index, path): (usize, Value)| {
        let unnamed = || if index == 0 { "main".to_owned() } else { format!("path_{}", index + 1) };
        let points = items(path.get("points").cloned()).iter().filter_map(tile).collect();
        (path["id"].as_str().map_or_else(unnamed, str::to_owned), points)
    };
    items(list).into_iter().enumerate().map(read).collect()
}
