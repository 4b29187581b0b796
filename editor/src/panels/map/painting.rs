//! Painting: a shape is shown while it is drawn, and written when the hand lets go.

use std::collections::BTreeSet;

use ninefold_content::{Ground, Level, Tile};

use super::area::{Area, Mirror, brushed};
use super::canvas::Hand;
use super::ink::{Ink, Outcome};
use super::sketch::{List, Sketch};
use super::{Drag, MapTool, Shape};
use crate::level::OpenLevel;

/// The shape under the pointer, and what it would do.
pub(super) struct Draft {
    pub(super) stroke: Stroke,
    through: Vec<Tile>,
    pub(super) outcome: Outcome,
}

#[derive(PartialEq)]
pub(super) struct Stroke {
    shape: Shape,
    pub(super) ink: Ink,
    size: i32,
    symmetry: [bool; 2],
    pub(super) removes: bool,
}

impl Stroke {
    fn tiles(&self, through: &[Tile], sketch: &Sketch, level: &Level) -> BTreeSet<Tile> {
        let (Some(&from), Some(&to), area) = (through.first(), through.last(), sketch.area()) else {
            return BTreeSet::new();
        };
        let mut tiles = match self.shape {
            Shape::Brush => brushed(through, self.size),
            Shape::Line => brushed(&[from, to], self.size),
            Shape::Rectangle => Area::between(from, to).tiles().collect(),
            Shape::Outline => Area::between(from, to).outline(self.size).collect(),
            Shape::Fill => {
                let towers = sketch.tiles(List::Prebuilt);
                let ground = |ground| if ground == Ground::Bare { Ground::Free } else { ground };
                area.flood(to, |at| level.map.cell(at).map(|it| (it.terrain, ground(it.ground), towers.contains(&at))))
            }
        };
        for (mirror, _) in [Mirror::LeftRight, Mirror::TopBottom].into_iter().zip(self.symmetry).filter(|it| it.1) {
            tiles = tiles.into_iter().flat_map(|at| [at, area.mirrored(at, mirror)]).collect();
        }
        tiles.into_iter().filter(|&at| area.holds(at)).collect()
    }
}

impl Draft {
    fn suits(&self, stroke: &Stroke, through: &[Tile]) -> bool {
        // A fill is the same from any of its tiles, and too much work to repeat for each.
        let is_same_fill = stroke.shape == Shape::Fill
            && stroke.symmetry == [false; 2]
            && through.last().is_some_and(|at| self.outcome.tiles.contains(at));
        self.stroke == *stroke && (self.through == through || is_same_fill)
    }
}

impl MapTool {
    pub(super) fn use_ink(&mut self, hand: &Hand, shape: Shape, open_level: &mut OpenLevel, level: &Level) {
        if let Some(from) = hand.grabbed {
            self.drag = Some(Drag::Paint(vec![from]));
        }
        let through = if let Some(Drag::Paint(through)) = &mut self.drag {
            through.extend(&hand.passed);
            through.dedup();
            through.clone()
        } else {
            Vec::from_iter(hand.over)
        };
        let sketch = self.sketch(open_level);
        let Some(&from) = through.first() else { return self.draft = None };
        let is_toggle = shape == Shape::Brush && self.ink.toggles() && Ink::all_at(&sketch, from).contains(&self.ink);
        let removes = hand.holds_shift || self.takes_away || is_toggle;
        let stroke = Stroke { shape, ink: self.ink.clone(), size: self.size, symmetry: self.symmetry, removes };
        let draft = self.draft.take().filter(|draft| draft.suits(&stroke, &through)).unwrap_or_else(|| {
            let tiles = stroke.tiles(&through, &sketch, level);
            let outcome =
                if removes { Outcome { tiles, ..Outcome::default() } } else { stroke.ink.outcome(tiles, level) };
            Draft { stroke, through, outcome }
        });
        let is_finished = hand.is_click || (hand.is_drop && self.drag.is_some());
        if !is_finished {
            return self.draft = Some(draft);
        }
        let (Draft { stroke: Stroke { ink, .. }, outcome, .. }, catalog) = (draft, level.catalog());
        let apply = if removes { Ink::remove } else { Ink::paint };
        if self.change(open_level, |sketch| apply(&ink, sketch, &outcome.tiles, catalog)) {
            let is_first_plot = level.map.plots.is_none() && !self.sketch(open_level).list(List::Plots).is_empty();
            let plots = is_first_plot.then(|| "Now that the map has plots, towers can stand nowhere else.".to_owned());
            self.note = plots.or(outcome.reason);
        }
    }
}
