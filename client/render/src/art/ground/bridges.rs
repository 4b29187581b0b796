//! Bridges: planks on stone arches, and a rail on each side that nobody can leave by.

use egui::{Rect, Vec2, vec2};
use ninefold_content::{Look, Tile};
use resvg::tiny_skia::PathBuilder;

use super::canvas::{Canvas, INK, brush, darker, lighter, trace};
use super::dice::Dice;
use super::site::{Block, Deck, Site, beside, towards};
use crate::coordinates::centre;

const PLANKS: u32 = 5;
const RAIL_HEIGHT: f32 = 0.2;
/// How much of the arches shows below the planks.
const ARCH_HEIGHT: f32 = 0.36;

struct Span {
    tile: Tile,
    deck: Deck,
    floor: Rect,
    /// For each side.
    rails: [bool; 4],
}

pub(super) fn paint(site: &Site, near: Block, canvas: &mut Canvas<'_>) {
    let spans: Vec<_> = near.tiles().filter_map(|tile| Span::on(tile, site)).collect();
    let (shadow, ink) = (brush(site.scheme.shade, 0.4), brush(INK, 1.0));
    let mut shadows = PathBuilder::new();
    for span in &spans {
        let cast = span.floor.translate(vec2(0.22, if span.rails[1] { ARCH_HEIGHT + 0.1 } else { 0.16 }));
        trace(&mut shadows, [cast.min, cast.right_top(), cast.max, cast.left_bottom()]);
    }
    canvas.fill(shadows.finish(), &shadow);
    spans.iter().filter(|span| span.rails[1]).for_each(|span| span.paint_arch(site, canvas));
    let with_beam = |span: &Span| span.floor.with_max_y(span.floor.bottom() + if span.rails[1] { 0.09 } else { 0.0 });
    spans.iter().for_each(|span| canvas.rect(with_beam(span).expand(0.035), &ink));
    spans.iter().for_each(|span| canvas.rect(with_beam(span), &brush(darker(span.deck.color, 0.5), 1.0)));
    spans.iter().for_each(|span| span.paint_planks(canvas));
    // Every outline goes under every rail, so that the rails of neighbours join.
    for is_outline in [true, false] {
        spans.iter().for_each(|span| span.paint_rails(is_outline, canvas));
    }
}

impl Span {
    fn on(tile: Tile, site: &Site) -> Option<Self> {
        let square = site.square(tile);
        let deck = square.deck?;
        let is_end = |side: usize| side.is_multiple_of(2) == deck.runs_across;
        let next = |side| site.square(beside(tile, side));
        let rails = [0, 1, 2, 3].map(|side| match next(side) {
            _ if square.road != 0 => !square.has_road_to(side),
            next if next.deck.is_some() => false,
            next => next.looks(Look::Water) || !(is_end(side) || next.is_walkable),
        });
        let [right, down, left, up] = [0, 1, 2, 3].map(|side| match (rails[side], next(side).deck) {
            (true, _) => 0.42,
            (_, Some(_)) => 0.5,
            // It rests on the bank.
            _ if is_end(side) || square.road != 0 => 0.68,
            _ => 0.46,
        });
        let floor = Rect::from_min_max(centre(tile) - vec2(left, up), centre(tile) + vec2(right, down));
        Some(Self { tile, deck, floor, rails })
    }

    fn paint_arch(&self, site: &Site, canvas: &mut Canvas<'_>) {
        let (stone, middle, top) = (lighter(site.scheme.rock, 0.2), centre(self.tile).x, self.floor.bottom());
        let curve = |radius: f32| {
            let point = move |step: u8| {
                let way = Vec2::angled(f32::from(step) / 8.0 * std::f32::consts::PI);
                egui::pos2(middle + way.x * radius, top + ARCH_HEIGHT - way.y * (radius - 0.11))
            };
            (0..=8).map(point).collect::<Vec<_>>()
        };
        let [left, right] =
            [self.floor.left(), self.floor.right()].map(|x| [top, top + ARCH_HEIGHT].map(|y| egui::pos2(x, y)));
        let wall = [&[left[0], right[0], right[1]][..], &curve(0.33), &[left[1], left[0]]].concat();
        canvas.polygon(&curve(0.34), &brush(INK, 0.45));
        canvas.polygon(&wall, &brush(darker(stone, 0.15), 1.0));
        canvas.line(&curve(0.38), 0.07, &brush(stone, 1.0));
        canvas.line(&wall, 0.03, &brush(INK, 1.0));
    }

    fn paint_planks(&self, canvas: &mut Canvas<'_>) {
        let along = if self.deck.runs_across { Vec2::X } else { Vec2::Y };
        let (size, mut dice) = (along * (1.0 / PLANKS as f32 - 0.03) + along.yx() * 2.0, Dice::at(self.tile, 50));
        for plank in -1..=PLANKS as i32 {
            let at = centre(self.tile) + along * ((plank as f32 + 0.5) / PLANKS as f32 - 0.5);
            let (plank, color) = (Rect::from_center_size(at, size).intersect(self.floor), self.deck.color);
            if plank.is_positive() {
                canvas.rect(plank, &brush(darker(lighter(color, 0.1), dice.between(0.0, 0.2)), 1.0));
            }
        }
    }

    fn paint_rails(&self, is_outline: bool, canvas: &mut Canvas<'_>) {
        let (extra, up) = (if is_outline { 0.06 } else { 0.0 }, vec2(0.0, -RAIL_HEIGHT));
        let paint = |color| brush(if is_outline { INK } else { color }, 1.0);
        for side in (0..4).filter(|&side| self.rails[side]) {
            let ends =
                [1.0, -1.0].map(|way| self.floor.clamp(centre(self.tile) + towards(side) + towards(side + 1) * way));
            canvas.line(&ends.map(|end| end + up), 0.06 + extra, &paint(lighter(self.deck.color, 0.22)));
            canvas.line(&ends.map(|end| end + up * 0.4), 0.035 + extra * 0.7, &paint(self.deck.color));
            for post in [ends[0], ends[0].lerp(ends[1], 0.5), ends[1]] {
                canvas.line(&[post, post + up * 1.3], 0.075 + extra, &paint(darker(self.deck.color, 0.1)));
            }
        }
    }
}
