//! The plain ground: sunny in the field, and shadier under the woods around it.

use egui::{Color32, Pos2, pos2, vec2};
use ninefold_content::{Look, Mood, Tile};
use ninefold_ui::theme::color;
use resvg::tiny_skia::{self, PathBuilder};

use super::canvas::{Canvas, brush, trace};
use super::dice::Dice;
use super::outline::{Outline, Style};
use super::site::{Block, Site};
use super::wash::{Ramp, Wash, swell};
use crate::coordinates::centre;

pub(super) fn paint(site: &Site, near: Block, canvas: &mut Canvas<'_>) {
    let (ground, patches, scheme) = (color(site.theme.ground), color(site.theme.patches), site.scheme);
    let middle = ground.lerp_to_gamma(patches, 0.5);
    // Level stretches between short rises make patches of paint, and not a blur.
    let stops = [
        (-0.35, scheme.shaded(ground, 0.42)),
        (-0.08, scheme.shaded(ground, 0.3)),
        (0.0, scheme.shaded(ground, 0.19)),
        (0.18, scheme.shaded(ground, 0.12)),
        (0.24, scheme.shaded(ground, 0.03)),
        (0.42, ground.lerp_to_gamma(patches, 0.18)),
        (0.48, middle),
        (0.62, middle.lerp_to_gamma(patches, 0.35)),
        (0.68, patches),
        (1.0, scheme.lit(patches, 0.3)),
    ];
    let stops = stops.map(|(tone, color)| (tone, color, 1.0));
    let roughness = if scheme.grass > 0.5 { 0.075 } else { 0.035 };
    Wash::of(canvas, 4, |at| tone(site, at)).paint(&Ramp::new(&stops, roughness, roughness * 0.16), canvas);
    if !canvas.is_fine() {
        return;
    }
    if scheme.mood == Mood::Ash {
        paint_cracks(site, near, canvas);
    }
    paint_crops(site, near, canvas);
    for tile in near.tiles() {
        let mut dice = Dice::at(tile, 3);
        let thickness = scheme.grass * (0.3 + 2.2 * swell(centre(tile), 2.0, 4));
        for blades in [scheme.shaded(ground, 0.2), scheme.lit(patches, 0.22), scheme.shaded(ground, 0.12)] {
            let at = centre(tile) + dice.jitter(0.5);
            if dice.roll() * 2.0 < thickness && !site.square(tile).is_crop {
                canvas.grass(at, blades);
            }
        }
    }
    if site.is_open {
        mark_corners(site, near, canvas);
    }
}

/// About 0.5 in the field, and less in the shade.
fn tone(site: &Site, at: Pos2) -> f32 {
    let (broad, fine) = (swell(pos2(at.x, at.y * 1.4), 4.3, 1), swell(pos2(at.x + at.y * 0.4, at.y * 1.6), 1.5, 2));
    let beyond = site.field.rect().distance_to_pos(at);
    let shade = (beyond / 1.3).min(1.0) * (0.16 + 0.3 * site.scheme.woods);
    // A drift rises slowly towards the light, and drops away behind its crest.
    let gone = (at.y * 0.5 + at.x * 0.16 + broad * 1.5 + fine * 0.25).rem_euclid(1.0);
    let drift = (gone / 0.85).min((1.0 - gone) / 0.15) - 0.5;
    0.52 + (broad - 0.5) * 0.56 + (fine - 0.5) * 0.28 + drift * site.scheme.drifts * 1.6 - shade
}

/// Burnt ground is cracked. Around the field, where it cannot be taken for an attack, fire shows in the cracks.
fn paint_cracks(site: &Site, near: Block, canvas: &mut Canvas<'_>) {
    let dark = site.scheme.shaded(color(site.theme.ground), 0.5);
    for tile in near.tiles() {
        let (mut dice, is_beyond) = (Dice::at(tile, 5), site.field.index(tile).is_none());
        if dice.roll() > if is_beyond { 0.4 } else { 0.2 } {
            continue;
        }
        let (at, slope) = (centre(tile) + dice.jitter(0.2), dice.between(-0.5, 0.5));
        let crack = [-0.5, -0.25, 0.0, 0.25, 0.5].map(|x| at + vec2(x, x * slope) + dice.jitter(0.09));
        let fork = [crack[2], crack[2] + vec2(0.1, 0.16), crack[2] + vec2(0.04, 0.3)];
        let fire = Color32::from_rgb(236, 112, 48);
        let glowing = [(0.34, fire, 0.1), (0.18, fire, 0.16), (0.075, dark, 1.0), (0.035, fire, 1.0)];
        let cold = [(0.03, dark, 0.55)];
        for &(width, color, opacity) in if is_beyond { &glowing[..] } else { &cold[..] } {
            canvas.line(&crack, width, &brush(color, opacity));
            canvas.line(&fork, width * 0.7, &brush(color, opacity));
        }
    }
}

/// Rows of ripe corn on ploughed earth.
fn paint_crops(site: &Site, near: Block, canvas: &mut Canvas<'_>) {
    let style = Style { squareness: 3.0, sway: 0.04, roughness: 0.01, points: 4 };
    let edge = Outline::around(near, style, |tile| site.square(tile).is_crop);
    canvas.fill(edge.path(|it| it.at), &brush(Color32::from_rgb(104, 80, 52), 1.0));
    canvas.fill(edge.path(|it| it.moved_out(-0.05)), &brush(Color32::from_rgb(146, 110, 66), 1.0));
    for tile in near.tiles().filter(|&tile| site.square(tile).is_crop) {
        let mut dice = Dice::at(tile, 6);
        for y in [-0.3, 0.03, 0.36] {
            for x in [-0.36, -0.18, 0.0, 0.18, 0.36] {
                let at = centre(tile) + vec2(x, y) + dice.jitter(0.025);
                canvas.grass(at + vec2(0.04, 0.02), Color32::from_rgb(186, 146, 66));
                canvas.grass(at - vec2(0.02, 0.04), Color32::from_rgb(232, 200, 108));
            }
        }
    }
}

/// With no road to count from, a maze is planned by these.
fn mark_corners(site: &Site, near: Block, canvas: &mut Canvas<'_>) {
    let is_level = |x, y| {
        let square = site.square(Tile::new(x, y));
        square.ground.is_some() && (square.surface.is_none() || square.looks(Look::Prop))
    };
    let paint = brush(site.scheme.shade, 0.3);
    for Tile { x, y } in near.tiles() {
        if is_level(x, y) && is_level(x + 1, y) && is_level(x, y + 1) && is_level(x + 1, y + 1) {
            let (at, mut cross) = (pos2(x as f32 + 0.5, y as f32 + 0.5), PathBuilder::new());
            for arm in [vec2(0.07, 0.0), vec2(0.0, 0.07)] {
                trace(&mut cross, [at - arm, at + arm]);
            }
            canvas.stroke(cross.finish().as_ref(), 0.025, tiny_skia::LineCap::Butt, &paint);
        }
    }
}
