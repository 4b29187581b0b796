//! The line around a set of tiles, rounded and roughened so that it looks natural.

use egui::{Pos2, Vec2, vec2};
use ninefold_content::Tile;
use resvg::tiny_skia::{Path, PathBuilder};

use super::canvas::trace;
use super::dice::Dice;
use super::site::{Block, beside, towards};
use crate::coordinates::centre;

#[derive(Clone, Copy)]
pub(super) struct Style {
    /// At 1, a single tile is nearly a circle. The greater, the squarer.
    pub(super) squareness: f32,
    /// How far the line sways, and how far each point strays from it, in tiles.
    pub(super) sway: f32,
    pub(super) roughness: f32,
    /// For each side of a tile.
    pub(super) points: u32,
}

#[derive(Clone, Copy)]
pub(super) struct Point {
    pub(super) at: Pos2,
    /// The way out of the shape.
    pub(super) out: Vec2,
    /// From 0 to 1, and steady.
    pub(super) roll: f32,
}

impl Point {
    pub(super) fn moved_out(self, by: f32) -> Pos2 {
        self.at + self.out * by
    }
}

/// Closed loops, which run clockwise around what is inside. Tiles that touch at a corner are joined, since nobody can walk
/// between them.
pub(super) struct Outline(Vec<Vec<Point>>);

impl Outline {
    /// What lies outside the block counts as outside the shape.
    pub(super) fn around(block: Block, style: Style, is_inside: impl Fn(Tile) -> bool) -> Self {
        let inside: Vec<_> = block.tiles().map(is_inside).collect();
        let is_inside = |tile| block.index(tile).is_some_and(|index| inside[index]);
        let (mut loops, mut passed) = (Vec::new(), vec![[false; 4]; inside.len()]);
        for start in block.tiles().filter(|&tile| is_inside(tile)) {
            for side in (0..4).filter(|&side| !is_inside(beside(start, side))) {
                let (mut points, mut edge) = (Vec::new(), (start, side));
                while let Some(index) = block.index(edge.0).filter(|&index| !passed[index][edge.1]) {
                    let (tile, side) = edge;
                    passed[index][side] = true;
                    let ahead = beside(tile, side + 1);
                    let next = match (is_inside(beside(ahead, side)), is_inside(ahead)) {
                        (true, _) => (beside(ahead, side), (side + 3) % 4),
                        (_, true) => (ahead, side),
                        _ => (tile, (side + 1) % 4),
                    };
                    points.extend(bend(edge, next, style));
                    edge = next;
                }
                loops.extend((!points.is_empty()).then_some(points));
            }
        }
        Self(loops)
    }

    /// The shape, with each of its points moved.
    pub(super) fn path(&self, place: impl Fn(Point) -> Pos2) -> Option<Path> {
        let mut path = PathBuilder::new();
        for points in &self.0 {
            trace(&mut path, points.iter().map(|&point| place(point)));
            path.close();
        }
        path.finish()
    }

    /// The straight lines that it is made of, with each of its points moved.
    pub(super) fn lines(&self, place: impl Fn(Point) -> Pos2) -> Vec<[Pos2; 2]> {
        self.segments().map(|(from, to)| [place(from), place(to)]).collect()
    }

    /// Each point with the next.
    pub(super) fn segments(&self) -> impl Iterator<Item = (Point, Point)> {
        self.0.iter().flat_map(|points| points.iter().copied().zip(points.iter().copied().cycle().skip(1)))
    }
}

/// The points from the middle of one tile's side to the middle of the next side.
fn bend(edge: (Tile, usize), next: (Tile, usize), style: Style) -> impl Iterator<Item = Point> {
    let [from, to] = [edge, next].map(|(tile, side)| centre(tile) + towards(side) / 2.0);
    let corner = from + towards(edge.1 + 1) / 2.0;
    let weight = if edge.1 == next.1 { 1.0 } else { style.squareness };
    let mut dice = Dice::at(edge.0, 40 + edge.1 as u64);
    (0..style.points).map(move |step| {
        // A rational Bézier curve, whose weight draws it into the corner.
        let gone = step as f32 / style.points as f32;
        let [early, middle, late] = [(1.0 - gone) * (1.0 - gone), gone * (1.0 - gone), gone * gone];
        let at = corner + ((from - corner) * early + (to - corner) * late) / (early + 2.0 * weight * middle + late);
        let along = (corner - from) * weight * early + (to - from) * middle + (to - corner) * weight * late;
        let sway = vec2(
            (at.y * 2.3 + at.x * 0.9).sin() + 0.5 * (at.y * 5.3 - at.x * 1.7).sin(),
            (at.x * 2.1 - at.y * 1.1).sin() + 0.5 * (at.x * 4.9 + at.y * 1.3).sin(),
        );
        let at = at + sway * style.sway / 1.5 + dice.jitter(style.roughness);
        Point { at, out: along.normalized().rot90(), roll: dice.roll() }
    })
}
