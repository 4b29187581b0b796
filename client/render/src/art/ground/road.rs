//! A worn road, a tile at a time.

use egui::{Color32, Vec2};
use ninefold_ui::theme::color;
use resvg::tiny_skia::{LineCap, PathBuilder};

use super::canvas::{Canvas, Dice, brush, darker, trace};
use super::site::{Block, Site, towards};
use crate::coordinates::centre;

pub(super) fn paint(site: &Site, near: Block, canvas: &mut Canvas<'_>) {
    let road = color(site.theme.road);
    let (verge, dust) = (darker(color(site.theme.ground), 0.38), road.lerp_to_gamma(Color32::WHITE, 0.09));
    let (mut through, mut ends, mut bulges) = (PathBuilder::new(), PathBuilder::new(), Vec::new());
    for (tile, square) in near.tiles().map(|tile| (tile, site.square(tile))) {
        let (at, pieces) = (centre(tile), if square.deck.is_some() { 0 } else { square.road });
        for piece in (0..16 - pieces.leading_zeros() as usize).filter(|piece| pieces >> piece & 1 == 1) {
            let [from, to] = [piece / 4, piece % 4].map(|side| at + towards(side) / 2.0);
            if from == to {
                trace(&mut through, [from, at]);
                trace(&mut ends, [at, at.lerp(from, -0.3)]);
                continue;
            }
            through.move_to(from.x, from.y);
            through.quad_to(at.x, at.y, to.x, to.y);
            // Bulges along both sides wear the edge. The verge and the road share them, so the outline follows.
            let on_line = at.lerp(from.lerp(to, 0.5), 0.6);
            for bulge in 0..if canvas.is_fine() { 4 } else { 0 } {
                let mut dice = Dice::at(tile, 100 + 4 * piece as u64 + bulge);
                bulges.push((on_line + Vec2::angled(dice.between(0.0, 6.3)) * 0.26, dice));
            }
        }
    }
    let (through, ends) = (through.finish(), ends.finish());
    for (width, bulge, color) in [(1.0, Some(0.31), verge), (0.86, Some(0.24), road), (0.46, None, dust)] {
        let paint = brush(color, 1.0);
        canvas.stroke(through.as_ref(), width, LineCap::Butt, &paint);
        canvas.stroke(ends.as_ref(), width, LineCap::Round, &paint);
        if let Some(radius) = bulge {
            bulges.iter().for_each(|(at, dice)| canvas.blob(*at, radius, &mut dice.clone(), &paint));
        }
    }
    let specks =
        [(0.13, road), (0.04, darker(road, 0.25)), (0.12, dust), (0.035, dust.lerp_to_gamma(Color32::WHITE, 0.15))];
    for ((at, mut dice), &(radius, color)) in bulges.into_iter().zip(specks.iter().cycle()) {
        canvas.blob(at + dice.jitter(0.06), radius, &mut dice, &brush(color, 0.8));
    }
}
