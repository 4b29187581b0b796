//! The land around a map, composed from its theme: a lake, a ridge, and a hamlet with its corn by the keep.
//!
//! None of it depends on how wide the margin is, so a larger window only shows more of the same land.

use egui::{Pos2, Vec2, vec2};
use ninefold_content::{Look, Mood, Tile};

use super::dice::Dice;
use super::site::{Block, Piece, Site};
use super::wash::swell;
use crate::coordinates::centre;
use crate::landmarks::Kind;
use crate::palette;

/// How far a river has wandered aside, for each tile beyond the map's edge.
const WANDER: [i32; 10] = [0, 0, 1, 1, 2, 2, 2, 1, 1, 0];

impl Site {
    fn margin_tiles(&self) -> Vec<Tile> {
        self.surveyed().tiles().filter(|&tile| self.field.index(tile).is_none()).collect()
    }

    /// Rivers, seas and ridges do not end where the map does.
    pub(super) fn run_on_beyond_the_edge(&mut self) {
        let field = self.field;
        for tile in self.margin_tiles() {
            let edge = field.nearest(tile);
            let [x, y] = [tile.x - edge.x, tile.y - edge.y];
            let out = x.abs().max(y.abs()) as usize;
            // It covers where it was a tile before too, so that a narrow river stays in one piece.
            let sources = [out, out - 1].map(|out| WANDER[out % WANDER.len()]).map(|aside| match (x, y) {
                (0, _) => field.nearest(Tile::new(edge.x + aside * y.signum(), edge.y)),
                (_, 0) => field.nearest(Tile::new(edge.x, edge.y - aside * x.signum())),
                _ => edge,
            });
            let mut surfaces = sources.into_iter().filter_map(|source| self.square(source).surface);
            // A ridge gives way to woods before long.
            let is_near = out as f32 <= 2.0 + 4.0 * swell(centre(tile), 2.5, 81);
            let surface = surfaces.find(|&(look, _)| look == Look::Water || look == Look::Cliff && is_near);
            self.change(tile, |square| (square.surface, square.is_taken) = (surface, surface.is_some()));
        }
    }

    pub(super) fn compose_margin(&mut self) {
        let (field, scheme) = (self.field.rect(), self.scheme);
        let water = if scheme.mood == Mood::Ash { palette::LAVA } else { scheme.water };
        // Each takes the corner that is furthest from the gates, the keeps and the showpiece.
        let busy: Vec<_> = self.landmarks.iter().map(|it| it.at).chain(self.showpiece.iter().map(|it| it.at)).collect();
        let room = |corner: Pos2| busy.iter().map(|it| it.distance(corner)).fold(99.0, f32::min);
        let roomier = |a: Pos2, b: Pos2| if room(a) >= room(b) { a } else { b };
        let (low, ridge) = (roomier(field.left_bottom(), field.right_bottom()), roomier(field.min, field.right_top()));
        // The ridge is always above, where its face shows. Maps differ in where the lake lies, and in how near it comes.
        let first = self.landmarks.first().map_or(0, |it| it.tile.y);
        let mut dice = Dice::at(Tile::new(self.field.max.x + 7 * first, self.field.max.y), 84);
        let lake = low.lerp(field.center_bottom(), dice.between(-1.0, 0.95).max(0.0));
        let shore = dice.between(2.6, 4.6);
        let outwards = |corner: Pos2| vec2((corner.x - field.center().x).signum(), 0.0);
        let mut laid = Vec::new();
        for tile in self.margin_tiles() {
            let (at, wobble) = (centre(tile), 0.85 + 0.3 * swell(centre(tile), 2.0, 82));
            let is_within = |middle: Pos2, radii: Vec2| ((at - middle) / radii).length() < wobble;
            let far = swell(at, 5.0, 83) - 0.5;
            let far = if field.distance_to_pos(at) > 7.0 { far } else { 0.0 };
            let surface = match () {
                () if is_within(lake + outwards(lake) * shore + vec2(0.0, 0.2), vec2(4.4, 4.2)) || far > 0.3 => {
                    (Look::Water, water)
                }
                () if is_within(ridge - outwards(ridge) - vec2(0.0, 0.6), vec2(6.0, 3.9)) || far < -0.32 => {
                    (Look::Cliff, scheme.rock)
                }
                () => continue,
            };
            // It keeps clear of what the map itself has at its edge, unless it is the same.
            let fits = |near: Tile| self.square(near).surface.is_none_or(|it| it == surface);
            if !self.square(tile).is_taken && Block::of(tile).grown(1).tiles().all(fits) {
                laid.push((tile, surface));
            }
        }
        for (tile, surface) in laid {
            self.change(tile, |square| (square.surface, square.is_taken) = (Some(surface), true));
        }
        self.settle();
    }

    /// Lays out a hamlet beyond the edge at which the first keep stands.
    fn settle(&mut self) {
        let Some(keep) = self.landmarks.iter().find(|it| it.kind == Kind::Keep).map(|it| it.tile) else { return };
        if self.theme.landmarks.as_ref().is_some_and(Vec::is_empty) {
            return;
        }
        let (edge, out) = if keep.x * 2 >= self.field.max.x { (self.field.max.x, 1) } else { (0, -1) };
        let down = if keep.y * 2 > self.field.max.y { -1 } else { 1 };
        let at = |[x, y]: [i32; 2]| Tile::new(edge + x * out, keep.y + y * down);
        let homes = [[1, 2], [2, 3], [3, 1], [1, -2]].map(at).into_iter().zip(self.scheme.hamlet);
        let homes: Vec<_> =
            homes.filter(|&(tile, _)| self.square(tile).surface.is_none() && !self.is_by_showpiece(tile)).collect();
        for (tile, name) in homes {
            self.pieces.insert((tile, Piece::Prop((*name).to_owned())));
            for tile in [tile, Tile::new(tile.x, tile.y + 1)] {
                self.change(tile, |square| square.is_taken |= square.ground.is_none());
            }
        }
        if !matches!(self.scheme.mood, Mood::Summer | Mood::Autumn) {
            return;
        }
        for tile in (-1..=3).flat_map(|y| (4..=6).map(move |x| at([x, y]))) {
            let is_dry = Block::of(tile).grown(1).tiles().all(|near| self.square(near).surface.is_none());
            if is_dry && !self.is_by_showpiece(tile) {
                self.change(tile, |square| (square.is_crop, square.is_taken) = (true, true));
            }
        }
    }

    fn is_by_showpiece(&self, tile: Tile) -> bool {
        self.showpiece.as_ref().is_some_and(|it| it.reach().index(tile).or(it.clearing().index(tile)).is_some())
    }
}
