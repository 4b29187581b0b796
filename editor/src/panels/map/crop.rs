//! Cropping: making all that a level puts on its map fit a smaller one.

use egui::{RichText, Ui};
use ninefold_content::{Document, Pointer, Tile, limits};
use ninefold_ui::{icon, theme};
use serde_json::json;

use super::path_list::remove_path;
use super::{hero_start, is_on, paths, pointer, prebuilt, route, tile, tiles, tiles_json};
use crate::level::{OpenLevel, put};
use crate::widgets::fixes_ui;

/// The map's last column and row.
#[derive(Clone, Copy)]
struct Corner(Tile);

impl Corner {
    fn of(open_level: &OpenLevel) -> Option<Self> {
        let side =
            |key| open_level.number(&pointer().key(key)).filter(|it| (1.0..=limits::MAP_SIDE.into()).contains(it));
        Some(Self(Tile::new(side("width")? as i32 - 1, side("height")? as i32 - 1)))
    }

    fn nearest(self, tile: Tile) -> Tile {
        Tile::new(tile.x.clamp(0, self.0.x), tile.y.clamp(0, self.0.y))
    }

    fn holds(self, tile: Tile) -> bool {
        self.nearest(tile) == tile
    }
}

/// Offers to crop, if something lies outside the level's own map. Returns whether it does.
pub(crate) fn crop_ui(ui: &mut Ui, open_level: &mut OpenLevel) -> bool {
    let Some(corner) = Corner::of(open_level) else { return false };
    let problems = open_level.report().problems().iter().filter(|problem| open_level.is_own(problem));
    let is_pair = |at: &&Pointer| open_level.document().count(at) == 2;
    let mut faulty =
        problems.map(|it| it.pointer()).filter(is_pair).filter_map(|at| tile(&open_level.document().get(at)?));
    if faulty.all(|tile| corner.holds(tile)) {
        return false;
    }
    let size = format!("{} × {}", corner.0.x + 1, corner.0.y + 1);
    ui.horizontal_wrapped(|ui| {
        ui.label(RichText::new(format!("Not everything fits on a map of {size}.")).size(12.5).color(theme::BAD));
        fixes_ui(ui, open_level, "crop", |open_level| {
            open_level.fix(format!("{} Crop to {size}", icon::CROP), |document| crop(document, corner))
        });
    });
    true
}

/// A road that leaves the map runs along its edge. What lies outside goes, and so does what the road now displaces.
fn crop(document: &mut Document, corner: Corner) {
    let list = pointer().key("paths");
    let before = paths(document.get(&list));
    for (index, (_, points)) in before.iter().enumerate().rev() {
        if points.iter().all(|&point| corner.holds(point)) {
            continue;
        }
        let field = list.index(index).key("points");
        match route::squared(points.iter().map(|&point| corner.nearest(point))) {
            way if way.len() >= 2 => document.set(&field, &tiles_json(&way)),
            _ if document.count(&list) > 1 => remove_path(document, index),
            // A map needs a path.
            _ => document.set(&field, &tiles_json(&route::squared([Tile::new(0, 0), corner.0]))),
        }
    }
    let after = paths(document.get(&list));
    let is_road = |paths: &[(String, Vec<Tile>)], at| paths.iter().any(|(_, points)| is_on(points, at));
    let is_lost = |at| !corner.holds(at) || is_road(&before, at) != is_road(&after, at);
    let entries = |list: Pointer| (0..document.count(&list)).rev().map(move |index| list.index(index));
    let tile_at = |place: &Pointer| tile(&document.get(place)?);

    let blocked = entries(pointer().key("blocked")).filter(|entry| tile_at(entry).is_some_and(is_lost));
    let towers = entries(prebuilt()).filter(|entry| tile_at(&entry.key("at")).is_some_and(is_lost));
    let pointed = entries(Pointer::root().key("prompts")).map(|prompt| prompt.key("at"));
    let pointed = pointed.filter(|at| tile_at(at).is_some_and(|at| !corner.holds(at)));
    let lost: Vec<_> = blocked.chain(towers).chain(pointed).collect();
    lost.iter().for_each(|value| document.remove(value));

    // The hero's start moves in as a road does. If that tile is blocked, the hero starts before the keep.
    if let Some(at) = document.get(&hero_start()).as_ref().and_then(tile).filter(|&at| !corner.holds(at)) {
        let (at, blocked) = (corner.nearest(at), tiles(document.get(&pointer().key("blocked"))));
        put(document, &hero_start(), (!blocked.contains(&at)).then(|| json!([at.x, at.y])));
    }
}
