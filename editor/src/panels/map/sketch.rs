//! All that a level puts on its map, as far as it can be read, and writing back only what has changed.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use ninefold_content::{Document, Pointer, Tile, Trail, canonical, limits, terrain_rows};
use serde_json::{Value, json};

use super::area::Area;
use super::path_list::remove_path;
use super::{hero_start, is_set, items, paths, pointer, prebuilt, tile, tile_json, tiles_json};
use crate::level::variants::VariantSlot;
use crate::level::{OpenLevel, as_number, put};

/// Starts the id that stands in for a symbol which the legend lacks, so that its tiles outlive an edit.
const UNKNOWN: char = '?';

/// Unlike a compiled map, it can be had from a level with errors, and it knows where each thing is written.
#[derive(Clone, PartialEq)]
pub(crate) struct Sketch {
    pub(super) size: [i32; 2],
    pub(super) open: bool,
    pub(super) paths: Vec<PathSketch>,
    /// Each tile's id.
    pub(super) terrain: BTreeMap<Tile, Arc<str>>,
    pub(super) hero: Option<Tile>,
    lists: [Vec<Placed>; 6],
    /// With a copy of the map, if the level only names one.
    document: Document,
}

#[derive(Clone, PartialEq)]
pub(super) struct PathSketch {
    /// Its index in the document, unless it is new.
    source: Option<usize>,
    pub(super) id: String,
    pub(super) air: bool,
    pub(super) points: Vec<Tile>,
}

/// A list of things that each lie on one tile.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum List {
    Blocked,
    Plots,
    Props,
    Prebuilt,
    Prompts,
    /// The prebuilt towers of all the difficulties and challenges. They move with the ground, and are never added to here.
    VariantsPrebuilt,
}

#[derive(Clone, PartialEq)]
pub(super) struct Placed {
    /// Its index among its list's places in the document, unless it is new.
    source: Option<usize>,
    pub(super) at: Tile,
    /// Its object, in a list of objects.
    pub(super) entry: Arc<Value>,
}

impl PathSketch {
    pub(super) fn new(id: String, points: Vec<Tile>) -> Self {
        Self { source: None, id, air: false, points }
    }
}

impl Placed {
    pub(super) fn new(at: Tile, entry: &Arc<Value>) -> Self {
        Self { source: None, at, entry: Arc::clone(entry) }
    }
}

impl List {
    pub(super) const ALL: [Self; 6] =
        [Self::Blocked, Self::Plots, Self::Props, Self::Prebuilt, Self::Prompts, Self::VariantsPrebuilt];
    pub(super) const TOWERS: [Self; 2] = [Self::Prebuilt, Self::VariantsPrebuilt];
    /// Those that are copied and erased with the ground.
    pub(super) const PAINTED: [Self; 4] = [Self::Blocked, Self::Plots, Self::Props, Self::Prebuilt];

    /// Where it is written, if that is one place.
    fn pointer(self) -> Option<Pointer> {
        Some(match self {
            Self::Blocked => pointer().key("blocked"),
            Self::Plots => pointer().key("plots"),
            Self::Props => pointer().key("props"),
            Self::Prebuilt => prebuilt(),
            Self::Prompts => Pointer::root().key("prompts"),
            Self::VariantsPrebuilt => return None,
        })
    }

    /// Where each of its items is written.
    fn places(self, document: &Document) -> Vec<Pointer> {
        let of_variants = || VariantSlot::all(document).map(|slot| slot.pointer().key("prebuilt")).collect();
        let lists = self.pointer().map_or_else(of_variants, |list| vec![list]);
        lists.iter().flat_map(|list| (0..document.count(list)).map(|index| list.index(index))).collect()
    }

    fn has_objects(self) -> bool {
        !matches!(self, Self::Blocked | Self::Plots)
    }

    fn read(self, document: &Document) -> Vec<Placed> {
        let read = |(index, item): (usize, Value)| {
            let at = tile(if self.has_objects() { &item["at"] } else { &item })?;
            Some(Placed { source: Some(index), at, entry: Arc::new(item) })
        };
        self.places(document)
            .iter()
            .map(|place| document.get(place).unwrap_or_default())
            .enumerate()
            .filter_map(read)
            .collect()
    }

    fn write(self, document: &mut Document, before: &[Placed], after: &[Placed]) {
        let places = self.places(document);
        let kept: BTreeMap<_, _> = after.iter().filter_map(|it| Some((it.source?, it.at))).collect();
        for (index, old) in before.iter().rev().filter_map(|it| Some((it.source?, it.at))) {
            let field = || if self.has_objects() { places[index].key("at") } else { places[index].clone() };
            match kept.get(&index) {
                Some(&at) if at == old => {}
                Some(&at) => document.set(&field(), &tile_json(at)),
                // A prompt keeps its words.
                None if self == Self::Prompts => document.remove(&field()),
                None => document.remove(&places[index]),
            }
        }
        let Some(list) = self.pointer() else { return };
        for new in after.iter().filter(|it| it.source.is_none()) {
            let mut item = tile_json(new.at);
            if let Some(mut object) = new.entry.as_object().cloned() {
                object.insert("at".to_owned(), item);
                item = object.into();
            }
            document.insert(&list, usize::MAX, &item);
        }
        if !before.is_empty() && document.count(&list) == 0 {
            document.remove(&list);
        }
    }
}

/// The map that a level only names, as the level's own would be written.
pub(super) fn named_map(open_level: &OpenLevel) -> Option<Value> {
    let is_own = open_level.document().get(&pointer()).is_some_and(|map| map.is_object());
    open_level.last_good().filter(|_| !is_own).map(|level| level.map.to_json(level.catalog()))
}

/// The symbols of a row that stand for a terrain, each with its column.
pub(super) fn symbols(row: &str) -> impl Iterator<Item = (i32, char)> {
    let is_visible = |symbol: &char| symbol.is_ascii() || symbol.is_whitespace() || !is_blank(*symbol);
    (0..).zip(row.chars().filter(is_visible)).filter(|&(_, it)| !matches!(it, '.' | '．') && !it.is_whitespace())
}

fn is_blank(symbol: char) -> bool {
    canonical(symbol.encode_utf8(&mut [0; 4])).is_empty()
}

impl Sketch {
    pub(crate) fn of(open_level: &OpenLevel) -> Self {
        let mut document = open_level.document().clone();
        named_map(open_level).iter().for_each(|map| document.set(&pointer(), map));
        Self::read(document)
    }

    pub(super) fn read(document: Document) -> Self {
        let get = |key| document.get(&pointer().key(key));
        let side = |key| as_number(get(key)).map_or(1, |side| side.clamp(1.0, limits::MAP_SIDE.into()) as i32);
        let path = |(index, (id, points))| {
            let air = is_set(document.get(&pointer().key("paths").index(index).key("air")));
            PathSketch { source: Some(index), id, air, points }
        };
        let (legend, mut ids) = (get("legend").unwrap_or_default(), BTreeMap::<char, Arc<str>>::new());
        let (mut terrain, most) = (Vec::new(), limits::MAP_SIDE as i32);
        for (y, row) in (0..most).zip(items(get("terrain"))) {
            for (x, symbol) in symbols(row.as_str().unwrap_or_default()).take_while(|&(x, _)| x < most) {
                let id = ids.entry(symbol).or_insert_with(|| {
                    let known = legend[symbol.to_string()].as_str().map(canonical);
                    known.unwrap_or_else(|| format!("{UNKNOWN}{}", u32::from(symbol))).into()
                });
                terrain.push((Tile::new(x, y), Arc::clone(id)));
            }
        }
        Self {
            size: [side("width"), side("height")],
            open: is_set(get("open")),
            paths: paths(get("paths")).into_iter().enumerate().map(path).collect(),
            terrain: terrain.into_iter().collect(),
            hero: document.get(&hero_start()).as_ref().and_then(tile),
            lists: List::ALL.map(|list| list.read(&document)),
            document,
        }
    }

    pub(super) fn area(&self) -> Area {
        Area::between(Tile::new(0, 0), Tile::new(self.size[0] - 1, self.size[1] - 1))
    }

    pub(super) fn list(&self, list: List) -> &[Placed] {
        &self.lists[list as usize]
    }

    pub(super) fn list_mut(&mut self, list: List) -> &mut Vec<Placed> {
        &mut self.lists[list as usize]
    }

    pub(super) fn tiles(&self, list: List) -> BTreeSet<Tile> {
        self.list(list).iter().map(|it| it.at).collect()
    }

    /// The tiles that walkers' paths keep for themselves: the road, or on an open map their points.
    pub(super) fn road(&self) -> BTreeSet<Tile> {
        let walked = self.paths.iter().filter(|path| !path.air);
        if self.open {
            return walked.flat_map(|path| path.points.iter().copied()).collect();
        }
        let trails: Vec<_> = walked.map(|path| Trail { corners: path.points.clone() }).collect();
        trails.iter().flat_map(Trail::tiles).take(limits::ROAD_TILES as usize + limits::PATHS).collect()
    }

    /// Whether a path's points must each share a row or a column with the next.
    pub(super) fn is_paved(&self, path: &PathSketch) -> bool {
        !self.open && !path.air
    }

    pub(super) fn document(&self) -> &Document {
        &self.document
    }

    /// The level after a change, unless that changes nothing.
    pub(crate) fn changed(&self, change: impl FnOnce(&mut Self)) -> Option<Document> {
        let mut new = self.clone();
        change(&mut new);
        if new == *self {
            return None;
        }
        let mut document = self.document.clone();
        for (axis, key) in ["width", "height"].into_iter().enumerate() {
            if new.size[axis] != self.size[axis] {
                document.set(&pointer().key(key), &new.size[axis].into());
            }
        }
        if new.open != self.open {
            put(&mut document, &pointer().key("open"), new.open.then_some(true.into()));
        }
        if new.hero != self.hero {
            put(&mut document, &hero_start(), new.hero.map(tile_json));
        }
        if new.size != self.size || new.terrain != self.terrain {
            new.write_terrain(&mut document);
        }
        new.write_paths(&mut document, &self.paths);
        for list in List::ALL.into_iter().filter(|&list| new.list(list) != self.list(list)) {
            list.write(&mut document, self.list(list), new.list(list));
        }
        Some(document)
    }

    fn write_paths(&self, document: &mut Document, before: &[PathSketch]) {
        let list = pointer().key("paths");
        for (index, old) in before.iter().enumerate().rev() {
            let Some(new) = self.paths.iter().find(|new| new.source == old.source) else {
                remove_path(document, index);
                continue;
            };
            if new.air != old.air {
                put(document, &list.index(index).key("air"), new.air.then_some(true.into()));
            }
            if new.points != old.points {
                let field = list.index(index).key("points");
                set_items(document, &field, new.points.iter().map(|&point| tile_json(point)).collect());
            }
        }
        for new in self.paths.iter().filter(|path| path.source.is_none()) {
            document.insert(&list, usize::MAX, &json!({ "id": new.id, "points": tiles_json(&new.points) }));
        }
    }

    fn write_terrain(&self, document: &mut Document) {
        let (legend, rows) = (pointer().key("legend"), pointer().key("terrain"));
        if self.terrain.is_empty() {
            return [legend, rows].iter().for_each(|key| document.remove(key));
        }
        let mut known = document.get(&legend).and_then(|it| it.as_object().cloned()).unwrap_or_default();
        known.retain(|key, _| symbols(key).count() == 1);
        let (mut size, mut painted) = (self.size, Vec::new());
        for (&at, id) in &self.terrain {
            if let Some(symbol) = id.strip_prefix(UNKNOWN).and_then(|code| char::from_u32(code.parse().ok()?)) {
                known.insert(symbol.to_string(), json!(**id));
            }
            // What hangs over the edge stays until the designer crops it.
            size = [size[0].max(at.x + 1), size[1].max(at.y + 1)];
            painted.push((at, &**id));
        }
        let known = Value::Object(known);
        let [used, lines] = terrain_rows(size.map(|side| side as u32), &painted.into_iter().collect(), &known);
        for (symbol, id) in used.as_object().into_iter().flatten().filter(|(symbol, _)| known.get(symbol).is_none()) {
            document.set(&legend.key(symbol.clone()), id);
        }
        set_items(document, &rows, items(Some(lines)));
    }
}

/// Sets a list item by item, so that the comments between them stay.
fn set_items(document: &mut Document, list: &Pointer, new: Vec<Value>) {
    let Some(Value::Array(old)) = document.get(list) else { return document.set(list, &new.into()) };
    (new.len()..old.len()).rev().for_each(|index| document.remove(&list.index(index)));
    for (index, item) in new.iter().enumerate() {
        match old.get(index) {
            Some(old) if old == item => {}
            Some(_) => document.set(&list.index(index), item),
            None => document.insert(list, index, item),
        }
    }
}
