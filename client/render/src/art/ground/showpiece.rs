//! Finding room for a map's one large picture, which its file calls its `landmark`.

use egui::{Pos2, Rect, pos2, vec2};
use ninefold_content::{Ground, Look, Map, Tile};

use super::dice::Dice;
use super::site::{Block, Showpiece, Site};
use super::standing::FOOT;
use crate::art::pictures::Pictures;
use crate::coordinates::tile;

/// In tenths of a tile.
const WIDTHS: [u32; 4] = [38, 32, 27, 23];
/// On a larger map, only so many columns and rows are searched.
const SEARCHED: i32 = 40;

/// What is likely to be solid in a picture: a broad base, and a narrower top.
fn bulk(at: Pos2, width: u32) -> [Rect; 2] {
    let width = width as f32 / 10.0;
    let part = |half: f32, top: f32, bottom: f32| {
        Rect::from_min_max(at + vec2(-half, top - 0.5) * width, at + vec2(half, bottom - 0.5) * width)
    };
    [part(0.41, 0.48, FOOT + 0.03), part(0.28, 0.08, 0.48)]
}

fn covered(rect: Rect) -> Block {
    Block { min: tile(rect.min), max: tile(rect.max) }
}

impl Site {
    /// The map's own, or else one of its theme's.
    pub(super) fn raise_showpiece(&mut self, map: &Map, pictures: &Pictures) {
        let of_mood = || self.scheme.landmarks.iter().map(|&it| it.to_owned()).collect();
        let of_theme: Vec<_> = self.theme.landmarks.clone().unwrap_or_else(of_mood);
        let first = map.paths.iter().find_map(|(_, path)| path.points.first()).map_or(0, |it| it.y);
        let mut dice = Dice::at(Tile::new(self.field.max.x + 7 * first, self.field.max.y), 80);
        let name = map.landmark.as_ref().or(dice.pick(&of_theme));
        let name = name.filter(|name| pictures.file(&format!("props/{name}")).is_some());
        self.showpiece = name.and_then(|name| Showpiece::place(name, self));
        let Some(clearing) = self.showpiece.as_ref().map(Showpiece::clearing) else { return };
        // Trees in front of it would hide it.
        let before = Block { max: Tile::new(clearing.max.x, clearing.max.y + 1), ..clearing };
        for tile in before.tiles() {
            self.change(tile, |square| square.is_taken |= square.ground.is_none());
        }
    }
}

impl Showpiece {
    /// It stands where the most of it is seen, and hides nothing that is played on.
    pub(super) fn place(name: &str, site: &Site) -> Option<Self> {
        let field = site.field.rect();
        let [columns, rows] = [site.field.max.x, site.field.max.y].map(|it| it.min(SEARCHED));
        let mut best = None;
        for half in (Block { min: Tile::new(-5, 0), max: Tile::new(2 * columns + 5, 2 * rows + 2) }).tiles() {
            let foot = pos2(half.x as f32, half.y as f32) / 2.0 - vec2(0.0, 0.15);
            if !is_spare(site, tile(foot)) {
                continue;
            }
            for width in WIDTHS {
                let at = foot - vec2(0.0, (FOOT - 0.5) * width as f32 / 10.0);
                let Some(cost) = cost(site, at, width) else { continue };
                let worth = |part: &Rect| part.area() - 3.4 * unseen(*part, field);
                let worth = bulk(at, width).iter().map(worth).sum::<f32>() - cost;
                if best.is_none_or(|(most, _, _)| worth > most) {
                    best = Some((worth, at, width));
                }
            }
        }
        best.map(|(_, at, width)| Self { name: name.to_owned(), at, width })
    }

    /// The tiles on which the theme's scenery would hide it or grow through it.
    pub(super) fn clearing(&self) -> Block {
        let [base, _] = bulk(self.at, self.width);
        covered(base.shrink(0.1))
    }

    /// The tiles that it and its shadow may touch.
    pub(super) fn reach(&self) -> Block {
        Block::of(tile(self.at)).grown(1)
    }
}

/// How much of a rectangle the play screen is likely to cut off, or to cover with its panels.
fn unseen(part: Rect, field: Rect) -> f32 {
    let seen = Rect::from_min_max(field.min - vec2(2.0, 1.3), field.max + vec2(0.6, 0.1));
    let panels = [
        Rect::from_min_max(seen.min, field.min + vec2(0.2 * field.width(), -0.2)),
        Rect::from_min_max(
            pos2(field.right() - 0.2 * field.width(), seen.top()),
            pos2(seen.right(), field.top() - 0.2),
        ),
        Rect::from_min_max(
            pos2(seen.left(), field.top() + 0.45 * field.height()),
            field.left_bottom() - vec2(0.6, 0.0),
        ),
    ];
    part.area() - overlap(part, seen) + panels.iter().map(|&panel| overlap(part, panel)).sum::<f32>()
}

fn overlap(a: Rect, b: Rect) -> f32 {
    let size = a.intersect(b).size();
    size.x.max(0.0) * size.y.max(0.0)
}

/// Whether nothing is ever built or walks on a tile.
fn is_spare(site: &Site, tile: Tile) -> bool {
    let square = site.square(tile);
    let is_idle =
        matches!(square.ground, None | Some(Ground::Blocked)) || square.ground == Some(Ground::Bare) && !site.is_open;
    is_idle && !square.is_plot && !square.is_clearable && square.deck.is_none()
}

/// How much it would hide. Nothing, if it may not stand there.
fn cost(site: &Site, at: Pos2, width: u32) -> Option<f32> {
    let ([base, top], mut cost) = (bulk(at, width), 0.0);
    for (part, is_base) in [(base, true), (top, false)] {
        let room = |end: &crate::landmarks::Landmark| {
            Rect::from_center_size(end.at, egui::Vec2::splat(end.width as f32 * 0.1))
        };
        if site.landmarks.iter().any(|end| room(end).intersects(part)) {
            return None;
        }
        for tile in covered(part).tiles() {
            let (square, share) = (site.square(tile), overlap(part, Block::of(tile).rect()));
            let (most, weight) = match () {
                () if square.road != 0 || square.is_plot || square.has_prop || square.is_clearable => (0.12, 6.0),
                () if !is_spare(site, tile) => (if is_base { 0.25 } else { 0.6 }, 1.6),
                () if is_base && square.looks(Look::Water) => (0.2, 2.0),
                () if is_base && square.looks(Look::Cliff) => (1.0, 0.3),
                () => (1.0, 0.0),
            };
            if share > most + 0.001 {
                return None;
            }
            cost += share * weight;
        }
    }
    Some(cost)
}
