//! Terrain that lies flat on the ground or the road, such as mud.

use egui::{Color32, vec2};
use ninefold_content::Look;

use super::canvas::{Canvas, brush, darker, lighter};
use super::dice::Dice;
use super::outline::{Outline, Style};
use super::site::{Block, Site};
use super::wash::{Ramp, Wash};
use crate::coordinates::centre;

pub(super) fn paint(site: &Site, near: Block, canvas: &mut Canvas<'_>) {
    let style = Style { squareness: 1.0, sway: 0.11, roughness: 0.012, points: if canvas.is_fine() { 6 } else { 3 } };
    for (color, near) in site.colors(Look::Flat, near) {
        let is_patch = |tile, is_charged| {
            let square = site.square(tile);
            square.surface == Some((Look::Flat, color)) && square.is_charged == is_charged
        };
        // A damage type's colour is too strong to cover the ground, so it only stains it.
        let stain = Outline::around(near, style, |tile| is_patch(tile, true));
        for outset in [0.14, 0.03] {
            canvas.fill(stain.path(|it| it.moved_out(outset)), &brush(color, 0.17));
        }

        let patch = Outline::around(near, style, |tile| is_patch(tile, false));
        let edge = patch.lines(|it| it.at);
        if !edge.is_empty() {
            let (deep, rim) = (darker(color, 0.1), darker(color, 0.3));
            let stops = [
                (-0.45, deep, 1.0),
                (-0.2, color, 1.0),
                (-0.06, color, 1.0),
                (-0.02, rim, 1.0),
                (0.02, lighter(color, 0.15), 0.9),
                (0.06, color, 0.45),
                (0.2, color, 0.0),
            ];
            Wash::around(canvas, &edge, 0.5).paint(&Ramp::new(&stops, 0.05, 0.07), canvas);
        }
        let is_fine = canvas.is_fine();
        for tile in near.tiles().filter(|&tile| is_fine && is_patch(tile, false)) {
            let mut dice = Dice::at(tile, 30);
            let aside = vec2(dice.between(-0.2, 0.2), 0.17);
            for at in [centre(tile) - aside, centre(tile) + aside] {
                let (at, radius) = (at + dice.jitter(0.07), dice.between(0.08, 0.16));
                if site.square(tile).is_slow {
                    // A long puddle, which mirrors the sky.
                    let wet = darker(color, 0.2).lerp_to_gamma(Color32::from_rgb(140, 172, 190), 0.42);
                    for (grown, color) in [(0.035, darker(color, 0.25)), (0.0, wet)] {
                        for part in [vec2(-0.7, 0.15), vec2(0.0, 0.0), vec2(0.8, -0.1)] {
                            let at = at + part * radius;
                            canvas.blob(at, radius * 0.62 + grown, &mut dice.clone(), &brush(color, 1.0));
                        }
                    }
                    let glint = [at - vec2(0.5, 0.0) * radius, at + vec2(0.4, 0.0) * radius];
                    canvas.line(&glint, 0.022, &brush(lighter(wet, 0.35), 0.8));
                } else {
                    canvas.blob(at, radius, &mut dice, &brush(lighter(color, 0.08), 1.0));
                }
            }
        }
    }
}
