//! Moving parts of a map about: copying, pasting, mirroring, and changing its edges.

use std::sync::Arc;

use ninefold_content::{Catalog, Document, Tile};
use serde_json::json;

use super::area::{Area, Mirror, shifted};
use super::sketch::{List, Placed, Sketch};
use super::{pointer, route};

impl Sketch {
    /// Moves all that lies in an area, or with none, everything. A road moves only if all its points do.
    fn carry(&mut self, area: Option<Area>, to: impl Fn(Tile) -> Tile) {
        let holds = |at: Tile| area.is_none_or(|area| area.holds(at));
        let carried = |at: Tile| if holds(at) { to(at) } else { at };
        self.terrain = std::mem::take(&mut self.terrain).into_iter().map(|(at, id)| (carried(at), id)).collect();
        for list in List::ALL {
            self.list_mut(list).iter_mut().for_each(|it| it.at = carried(it.at));
        }
        self.hero = self.hero.map(carried);
        for path in &mut self.paths {
            if self.open || path.air || path.points.iter().all(|&at| holds(at)) {
                path.points.iter_mut().for_each(|at| *at = carried(*at));
            }
        }
    }

    /// Leaves plain ground on the tiles that `is_erased`.
    pub(super) fn erase(&mut self, is_erased: impl Fn(Tile) -> bool) {
        self.terrain.retain(|&at, _| !is_erased(at));
        List::PAINTED.into_iter().for_each(|list| self.list_mut(list).retain(|it| !is_erased(it.at)));
    }

    pub(super) fn mirror(&mut self, area: Area, mirror: Mirror) {
        self.carry(Some(area), |at| area.mirrored(at, mirror));
        self.clear_road();
    }

    pub(super) fn shift(&mut self, area: Area, by: [i32; 2]) {
        self.erase(|at| area.shifted(by).holds(at) && !area.holds(at));
        self.carry(Some(area), |at| shifted(at, by));
        self.clear_road();
    }

    /// An area as a small map without paths, which is what the clipboard holds.
    pub(super) fn piece(&self, area: Area) -> Self {
        let [width, height] = area.size();
        let empty = Self::read(Document::from_json("piece", &json!({ "map": { "width": width, "height": height } })));
        empty.changed(|piece| piece.add(self, [-area.min.x, -area.min.y])).map_or(empty, Self::read)
    }

    /// The piece that a text holds, if it is one.
    pub(super) fn parse_piece(text: &str) -> Option<Self> {
        let document = Document::parse("piece", text.as_bytes()).ok()?;
        let has = |key| document.has(&pointer().key(key));
        (has("width") && has("height") && !has("paths")).then(|| Self::read(document.clone()))
    }

    /// Adds as much of another map as falls on this one.
    fn add(&mut self, other: &Self, by: [i32; 2]) {
        let area = self.area();
        let landing = |at| Some(shifted(at, by)).filter(|&to| area.holds(to) && other.area().holds(at));
        self.terrain.extend(other.terrain.iter().filter_map(|(&at, id)| Some((landing(at)?, Arc::clone(id)))));
        for list in List::PAINTED {
            let copies = other.list(list).iter().filter_map(|it| Some(Placed::new(landing(it.at)?, &it.entry)));
            self.list_mut(list).extend(copies);
        }
    }

    pub(super) fn paste(&mut self, piece: &Self, by: [i32; 2], catalog: &Catalog) {
        self.erase(|at| piece.area().shifted(by).holds(at));
        self.add(piece, by);
        self.plot_under_towers(catalog);
        self.clear_road();
    }

    /// Makes an area, which may reach past the map, the whole map. A gate or an exit on an edge stays on that edge.
    pub(super) fn reframe(&mut self, frame: Area, catalog: &Catalog) {
        let old = self.area();
        let along = |at: i32, [min, max]: [i32; 2], new: [i32; 2]| match at {
            _ if at == min => new[0].min(at),
            _ if at == max => new[1].max(at),
            _ => at,
        };
        let outward = |at: Tile| {
            let x = along(at.x, [old.min.x, old.max.x], [frame.min.x, frame.max.x]);
            Tile::new(x, along(at.y, [old.min.y, old.max.y], [frame.min.y, frame.max.y]))
        };
        for path in &mut self.paths {
            let [gate, ref between @ .., exit] = path.points[..] else { continue };
            if [gate, exit].map(outward) == [gate, exit] {
                continue;
            }
            path.points = if self.open || path.air {
                [&[outward(gate)], between, &[outward(exit)]].concat()
            } else {
                route::squared([&[outward(gate)], &path.points[..], &[outward(exit)]].concat())
            };
        }
        self.carry(None, |at| shifted(at, [-frame.min.x, -frame.min.y]));
        self.size = frame.size();
        self.fit(catalog);
    }

    /// A road that leaves the map runs along its edge. What lies outside goes, and so does what the road now displaces.
    pub(super) fn fit(&mut self, catalog: &Catalog) {
        let area = self.area();
        for (index, path) in self.paths.iter_mut().enumerate() {
            if path.points.iter().any(|&at| !area.holds(at)) {
                path.points.iter_mut().for_each(|at| *at = area.nearest(*at));
                path.points.dedup();
                if index == 0 && path.points.len() < 2 {
                    // Groups fall back on the first path, so it is the one that must stay.
                    path.points = vec![area.min, area.max];
                }
                if !self.open && !path.air {
                    path.points = route::squared(path.points.iter().copied());
                }
            }
        }
        self.paths.retain(|path| path.points.len() != 1);
        self.erase(|at| !area.holds(at));
        for list in [List::Prompts, List::VariantsPrebuilt] {
            self.list_mut(list).retain(|it| area.holds(it.at));
        }
        self.clear_road();
        self.drop_misplaced_towers(catalog);
        self.clear_ways(catalog);

        // The hero's start moves in as a road does. If that tile is blocked, the hero starts before the keep.
        if let Some(at) = self.hero.filter(|&at| !area.holds(at)).map(|at| area.nearest(at)) {
            let is_impassable = self.terrain_at(at, catalog).is_some_and(|it| !it.walk && !it.build);
            self.hero = (!is_impassable && !self.tiles(List::Blocked).contains(&at)).then_some(at);
        }
    }
}
