//! Water and lava, sunk between banks.

use egui::{Color32, vec2};
use ninefold_content::Look;
use ninefold_ui::theme::color;

use super::canvas::{Canvas, Dice, INK, brush, darker, lighter};
use super::outline::{Outline, Point, Style};
use super::site::{Block, Site};
use crate::coordinates::centre;
use crate::palette;

/// How far the surface lies below the ground. The far bank shows as much of its face.
const SUNK: f32 = 0.14;

pub(super) fn paint(site: &Site, near: Block, canvas: &mut Canvas<'_>) {
    for (water, near) in site.colors(Look::Water, near) {
        paint_one(water, site, near, canvas);
    }
}

fn paint_one(water: Color32, site: &Site, near: Block, canvas: &mut Canvas<'_>) {
    let is_wet = |tile| site.square(tile).surface == Some((Look::Water, water));
    let points = (canvas.pixels_per_tile() as u32 / 10).clamp(3, 8);
    let style = Style { squareness: 0.9, sway: 0.1, roughness: 0.0, points };
    let (ground, earth, glows) = (color(site.theme.ground), color(site.theme.road), palette::glows(water));
    // What glows is crusted at its edge and hottest in the middle. Water foams at its edge, and darkens with depth.
    let (bank, face, depths) = if glows {
        let heat = |by| water.lerp_to_gamma(Color32::from_rgb(255, 176, 70), by);
        (
            darker(ground, 0.5),
            darker(water, 0.72),
            [darker(water, 0.45), darker(water, 0.22), water, heat(0.14), heat(0.3)],
        )
    } else {
        let sand = lighter(ground.lerp_to_gamma(earth, 0.75), 0.14);
        let depths = [lighter(water, 0.5), lighter(water, 0.14), water, darker(water, 0.1), darker(water, 0.2)];
        (sand, darker(earth, 0.35), depths)
    };

    let shore = Outline::around(near, style, is_wet);
    let (halo, strength) = if glows { (water, 0.13) } else { (darker(ground, 0.4), 0.3) };
    canvas.fill(shore.path(|it| it.moved_out(0.2)), &brush(halo, strength));
    canvas.fill(shore.path(|it| it.moved_out(0.1 + 0.04 * (it.at.x * 3.1 + it.at.y * 3.7).sin())), &brush(bank, 1.0));
    canvas.fill(shore.path(|it| it.moved_out(0.02)), &brush(INK.lerp_to_gamma(face, 0.25), 1.0));
    canvas.fill(shore.path(|it| it.moved_out(-0.015)), &brush(face, 1.0));
    let sunk = |it: Point, inset: f32| it.moved_out(-inset) + vec2(0.0, SUNK * (-it.out.y).max(0.0));
    for (inset, color) in [0.015, 0.055, 0.16, 0.3].into_iter().zip(depths) {
        canvas.fill(shore.path(|it| sunk(it, inset)), &brush(color, 1.0));
    }
    let is_deep = |tile| Block::of(tile).grown(1).tiles().all(is_wet);
    let deep = Outline::around(near, Style { sway: 0.16, ..style }, |tile| is_wet(tile) && is_deep(tile));
    canvas.fill(deep.path(|it| it.moved_out(0.15)), &brush(depths[4], 1.0));

    let is_fine = canvas.is_fine();
    for tile in near.tiles().filter(|&tile| is_fine && is_wet(tile)) {
        let mut dice = Dice::at(tile, 10);
        let at = centre(tile) + vec2(0.0, 0.06) + dice.jitter(if is_deep(tile) { 0.4 } else { 0.16 });
        match dice.roll() {
            0.6.. => {}
            ..0.35 if glows => {
                let radius = dice.between(0.07, 0.14);
                canvas.blob(at, radius + 0.035, &mut dice.clone(), &brush(depths[1], 1.0));
                canvas.blob(at, radius, &mut dice, &brush(face, 1.0));
            }
            _ => {
                let ripple = [-2.0, -1.0, 0.0, 1.0, 2.0_f32].map(|x| at + vec2(x * 0.07, (x.abs() % 2.0) * 0.03));
                canvas.line(&ripple, 0.028, &brush(lighter(depths[3], 0.5), 0.55));
            }
        }
    }
}
