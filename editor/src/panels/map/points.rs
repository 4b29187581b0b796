//! Adding, dragging and removing the points of paths.

use std::sync::Arc;

use ninefold_content::{Tile, Trail};

use super::canvas::Hand;
use super::sketch::{PathSketch, Sketch};
use super::{Drag, MapTool, Tool, pointer, route};
use crate::level::OpenLevel;

impl Sketch {
    /// A path's points after a click on a tile. A road is led on to it; any other path takes it as a checkpoint, where
    /// that is the least detour.
    pub(super) fn led_to(&self, path: &PathSketch, at: Tile) -> Vec<Tile> {
        if self.is_paved(path) {
            return route::squared(path.points.iter().copied().chain([at]));
        }
        let span = |from, to| i64::from(Trail::span(from, to).raw());
        let detours = (1..)
            .zip(path.points.windows(2))
            .map(|(i, it)| (span(it[0], at) + span(at, it[1]) - span(it[0], it[1]), i));
        let mut points = path.points.clone();
        points.insert(detours.min().map_or(points.len(), |(_, index)| index), at);
        points
    }

    /// A new path. A road from the top or the bottom heads into the map before it turns.
    pub(super) fn first_leg(&self, gate: Tile, to: Tile) -> Vec<Tile> {
        let heads_down_or_up = (gate.y == 0 || gate.y == self.size[1] - 1) && (1..self.size[0] - 1).contains(&gate.x);
        match (self.open, heads_down_or_up) {
            (true, _) => vec![gate, to],
            (false, true) => route::squared([gate, Tile::new(gate.x, to.y), to]),
            (false, false) => route::squared([gate, to]),
        }
    }

    /// Gives a path new points, unless they are too few.
    pub(super) fn reshape(&mut self, path: usize, mut points: Vec<Tile>) {
        points.dedup();
        if let Some(path) = self.paths.get_mut(path).filter(|path| points.len() >= 2 && path.points != points) {
            path.points = points;
            self.clear_road();
        }
    }
}

impl MapTool {
    pub(super) fn use_points(&mut self, hand: &Hand, open_level: &mut OpenLevel) {
        let sketch = self.sketch(open_level);
        let aimed = |at: Tile| {
            [at].into_iter().chain(hand.aimed.iter().copied()).find(|&at| self.handle(at, &sketch).is_some())
        };
        let removes = hand.is_right_click || self.takes_away;
        let clicked = hand.over.filter(|_| hand.is_click || hand.is_right_click);
        let clicked = if removes { clicked.and_then(aimed) } else { clicked };
        if let Some((path, index)) = hand.grabbed.and_then(aimed).and_then(|at| self.handle(at, &sketch)) {
            let last = sketch.paths[path].points[index];
            (self.path, self.drag) = (path, Some(Drag::Point { index, last, before: Arc::clone(&sketch) }));
        }
        if let (Some(Drag::Point { .. }), Some(to)) = (&self.drag, hand.nearest) {
            self.move_point(open_level, to);
        } else if let Some(at) = clicked {
            self.click_path(open_level, &sketch, at, removes);
        }
    }

    /// The path and the point at a tile. The path being worked on comes first.
    pub(super) fn handle(&self, at: Tile, sketch: &Sketch) -> Option<(usize, usize)> {
        let mut order = [self.path].into_iter().chain(0..sketch.paths.len());
        order.find_map(|path| Some((path, sketch.paths.get(path)?.points.iter().rposition(|&point| point == at)?)))
    }

    /// Each move starts from the level as it was, so that tiles which the path only sweeps over stay blocked.
    fn move_point(&mut self, open_level: &mut OpenLevel, to: Tile) {
        let Some(Drag::Point { index, before, last }) = &mut self.drag else { return };
        let Some(path) = before.paths.get(self.path).filter(|_| std::mem::replace(last, to) != to) else { return };
        let mut points = path.points.clone();
        if before.is_paved(path) {
            points = route::moved(&points, *index, to);
        } else if let Some(point) = points.get_mut(*index) {
            *point = to;
        }
        let before = Arc::clone(before);
        self.reshape(open_level, &before, points);
    }

    /// A road may be led over a tower, which the designer is then offered to move. On an open field a fault would leave
    /// no route to show, so it is refused.
    fn reshape(&mut self, open_level: &mut OpenLevel, before: &Sketch, mut points: Vec<Tile>) {
        points.dedup();
        if points.len() < 2 {
            return self.note = Some("A path needs a gate and an exit.".to_owned());
        }
        let changed = before.changed(|sketch| sketch.reshape(self.path, points));
        let Some(document) = changed.or_else(|| self.drag.as_ref().map(|_| before.document().clone())) else { return };
        let field = pointer().key("paths").index(self.path).key("points");
        self.note = None;
        if before.open {
            self.note = open_level.replace_unless_worse(Some(&field), document).err();
        } else {
            open_level.edit(Some(&field), |it| *it = document.renamed(it.file()));
        }
    }

    /// A click on another path's point leads a road on to it, so that roads can merge. Otherwise it takes up that path.
    fn click_path(&mut self, open_level: &mut OpenLevel, sketch: &Sketch, at: Tile, removes: bool) {
        let Some(own) = sketch.paths.get(self.path) else { return };
        match self.handle(at, sketch) {
            Some((path, index)) if removes => {
                let mut others = sketch.paths[path].points.clone();
                others.remove(index);
                self.path = path;
                let is_paved = sketch.is_paved(&sketch.paths[path]);
                self.reshape(open_level, sketch, if is_paved { route::squared(others) } else { others });
            }
            Some((path, _)) if path == self.path || !sketch.is_paved(own) => self.path = path,

            _ => self.reshape(open_level, sketch, sketch.led_to(own, at)),
        }
    }

    pub(super) fn start_path(&mut self, hand: &Hand, gate: Option<Tile>, open_level: &mut OpenLevel) {
        let Some(at) = hand.beside.filter(|_| hand.is_click) else { return };
        let Some(gate) = gate.filter(|&gate| gate != at) else { return self.tool = Tool::NewPath(Some(at)) };
        let count = self.sketch(open_level).paths.len();
        let is_added = self.change(open_level, |sketch| {
            let mut ids = (count + 1..).map(|number| format!("path_{number}"));
            let id = ids.find(|id| sketch.paths.iter().all(|path| path.id != *id)).unwrap_or_default();
            sketch.paths.push(PathSketch::new(id, sketch.first_leg(gate, at)));
            sketch.clear_road();
        });
        (self.tool, self.path) = if is_added { (Tool::Paths, count) } else { (Tool::NewPath(None), self.path) };
    }
}
