//! Water and lava, sunk between banks.

use egui::{Color32, Pos2, pos2, vec2};
use ninefold_content::{Look, Mood};
use ninefold_ui::theme::color;

use super::canvas::{Canvas, INK, brush, darker, lighter};
use super::dice::Dice;
use super::outline::{Outline, Point, Style};
use super::site::{Block, Site};
use super::wash::{Ramp, Wash, swell};
use crate::coordinates::centre;
use crate::palette;

/// How far the surface lies below the ground. The far bank shows as much of its face.
const SUNK: f32 = 0.17;
/// This far from the shore, it is at its deepest.
const DEEP: f32 = 1.0;

pub(super) fn paint(site: &Site, near: Block, canvas: &mut Canvas<'_>) {
    for (water, near) in site.colors(Look::Water, near) {
        paint_one(water, site, near, canvas);
    }
}

fn paint_one(water: Color32, site: &Site, near: Block, canvas: &mut Canvas<'_>) {
    let is_wet = |tile| site.square(tile).surface == Some((Look::Water, water));
    let points = (canvas.pixels_per_tile() as u32 / 10).clamp(3, 5);
    let shore = Outline::around(near, Style { squareness: 0.7, sway: 0.12, roughness: 0.0, points }, is_wet);
    let (scheme, glows) = (site.scheme, palette::glows(water));
    let (bank, surface) = if glows { lava(water, site) } else { plain(water, site) };
    let land = Wash::around(canvas, &shore.lines(|it| it.at), DEEP);
    land.bent(DEEP - 0.01, |at, away| if away > 0.0 { away * (0.65 + 0.9 * swell(at, 0.9, 15)) } else { away })
        .paint(&bank, canvas);
    let sunk = |it: Point| it.moved_out(-0.03) + vec2(0.0, SUNK * (-it.out.y).max(0.0));
    Wash::around(canvas, &shore.lines(sunk), DEEP)
        .bent(0.0, |at, depth| depth * if glows { veins(at) } else { 0.7 + 0.6 * swell(at, 0.7, 16) })
        .paint(&surface, canvas);
    if !canvas.is_fine() {
        return;
    }
    for tile in near.tiles().filter(|&tile| is_wet(tile)) {
        let (mut dice, is_deep) = (Dice::at(tile, 10), Block::of(tile).grown(1).tiles().all(is_wet));
        let at = centre(tile) + vec2(0.0, 0.08) + dice.jitter(if is_deep { 0.4 } else { 0.14 });
        let floating = match scheme.mood {
            _ if glows => Some((darker(water, 0.62), darker(water, 0.25))),
            Mood::Winter => Some((scheme.bank, lighter(water, 0.4))),
            Mood::Marsh | Mood::Summer => Some((Color32::from_rgb(122, 164, 92), scheme.shaded(water, 0.35))),
            _ => None,
        };
        match (dice.roll(), floating) {
            (0.62.., _) => {}
            // Crust, floes or lily pads.
            (..0.27, Some((top, edge))) => {
                let radius = dice.between(0.08, 0.14);
                for (at, radius) in [(at, radius), (at + vec2(radius + 0.1, 0.08), radius * 0.55)] {
                    canvas.blob(at + vec2(0.01, 0.03), radius + 0.015, &mut dice.clone(), &brush(edge, 1.0));
                    canvas.blob(at, radius, &mut dice, &brush(top, 1.0));
                }
            }
            _ => {
                let ripple = [-2.0, -1.0, 0.0, 1.0, 2.0_f32].map(|x| at + vec2(x * 0.08, (x.abs() % 2.0) * 0.03));
                canvas.line(&ripple, 0.026, &brush(lighter(water, 0.6), 0.5));
            }
        }
    }
    for (point, _) in shore.segments().filter(|(it, _)| !glows && it.roll < 0.3 * scheme.grass.max(0.3)) {
        let at = point.moved_out(0.13);
        if site.square(crate::coordinates::tile(at)).road != 0 {
            continue;
        }
        if point.roll < 0.07 {
            let mut dice = Dice::at(crate::coordinates::tile(at), 17);
            canvas.blob(at + vec2(0.01, 0.02), 0.1, &mut dice.clone(), &brush(scheme.shaded(scheme.rock, 0.6), 1.0));
            canvas.blob(at - vec2(0.01, 0.01), 0.075, &mut dice, &brush(lighter(scheme.rock, 0.15), 1.0));
        } else if scheme.grass > 0.0 {
            canvas.grass(at, Color32::from_rgb(72, 116, 62));
        }
    }
}

/// Lava is hottest along winding veins, and skins over between them.
fn veins(at: Pos2) -> f32 {
    let flow = swell(pos2(at.x + 0.6 * at.y, at.y - 0.6 * at.x), 1.5, 16) + 0.5 * swell(at, 0.6, 23);
    1.1 - (2.6 * (flow - 0.75).abs()).min(1.0)
}

/// The ramps of the bank and of the surface. Water foams at its edge, and darkens with depth.
fn plain(water: Color32, site: &Site) -> (Ramp, Ramp) {
    let scheme = site.scheme;
    let face = if scheme.mood == Mood::Winter { lighter(water, 0.3) } else { Color32::from_rgb(124, 94, 64) };
    let verge = scheme.shaded(color(site.theme.ground), 0.3);
    let bank = [
        (-0.16, scheme.shaded(face, 0.5), 1.0),
        (-0.03, face, 1.0),
        (-0.01, INK.lerp_to_gamma(face, 0.45), 1.0),
        (0.015, INK.lerp_to_gamma(face, 0.45), 1.0),
        (0.035, lighter(scheme.bank, 0.15), 1.0),
        (0.17, scheme.bank, 1.0),
        (0.2, verge, 0.45),
        (0.36, verge, 0.0),
    ];
    let (shallow, foam) = (water.lerp_to_gamma(Color32::from_rgb(150, 214, 200), 0.5), lighter(water, 0.82));
    let surface = [
        (-0.95, scheme.shaded(water, 0.26), 1.0),
        (-0.66, scheme.shaded(water, 0.18), 1.0),
        (-0.58, water, 1.0),
        (-0.32, water.lerp_to_gamma(shallow, 0.2), 1.0),
        (-0.26, water.lerp_to_gamma(shallow, 0.55), 1.0),
        (-0.14, shallow, 1.0),
        (-0.12, lighter(shallow, 0.3), 1.0),
        (-0.095, shallow, 1.0),
        (-0.06, shallow, 1.0),
        (-0.04, foam, 1.0),
        (-0.01, foam, 1.0),
        (0.01, foam, 0.0),
    ];
    (Ramp::new(&bank, 0.014, 0.03), Ramp::new(&surface, 0.014, 0.012))
}

/// Lava is crusted at its edge and hottest in the middle, and lights the ground around it.
fn lava(lava: Color32, site: &Site) -> (Ramp, Ramp) {
    let heat = |by| lava.lerp_to_gamma(Color32::from_rgb(255, 190, 84), by);
    let crust = site.scheme.shaded(color(site.theme.ground), 0.6);
    let bank = [
        (-0.16, darker(lava, 0.1), 1.0),
        (-0.02, darker(lava, 0.65), 1.0),
        (0.0, INK, 1.0),
        (0.03, crust, 1.0),
        (0.12, crust.lerp_to_gamma(lava, 0.2), 1.0),
        (0.15, heat(0.25), 0.42),
        (0.4, heat(0.1), 0.18),
        (0.68, lava, 0.0),
    ];
    let surface = [
        (-0.9, heat(0.72), 1.0),
        (-0.5, heat(0.55), 1.0),
        (-0.42, heat(0.38), 1.0),
        (-0.26, heat(0.3), 1.0),
        (-0.2, heat(0.1), 1.0),
        (-0.07, lava, 1.0),
        (-0.02, darker(lava, 0.3), 1.0),
        (0.01, darker(lava, 0.3), 0.0),
    ];
    (Ramp::new(&bank, 0.025, 0.05), Ramp::new(&surface, 0.045, 0.03))
}
