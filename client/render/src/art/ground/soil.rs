//! The plain ground, and the dusk around the field.

use egui::{Color32, Rect, pos2, vec2};
use ninefold_content::{Look, Tile};
use ninefold_ui::theme::color;
use resvg::tiny_skia::{self, GradientStop, LinearGradient, Paint, PathBuilder, SpreadMode, Transform};

use super::canvas::{Canvas, Dice, brush, darker, lighter, skia, trace};
use super::site::{Block, Site};
use crate::coordinates::centre;

pub(super) fn paint(site: &Site, near: Block, canvas: &mut Canvas<'_>) {
    let (ground, patches) = (color(site.theme.ground), color(site.theme.patches));
    canvas.pixmap.fill(skia(ground, 1.0));
    let shade = darker(ground, 0.25);
    let layers = [
        (brush(patches, 0.4), 1.7, 4.0),
        (brush(shade, 0.25), 1.2, 4.25),
        (brush(patches, 0.45), 0.55, 2.65),
        (brush(shade, 0.35), 0.09, 1.1),
        (brush(patches, 0.8), 0.07, 1.0),
    ];
    for (layer, (paint, radius, pitch)) in layers.into_iter().take(if canvas.is_fine() { 5 } else { 2 }).enumerate() {
        // One lies somewhere in or beside each cell of a grid.
        let [min, max] = [canvas.area.min, canvas.area.max].map(|it| crate::coordinates::tile(it / pitch));
        for cell in (Block { min, max }).grown(2).tiles() {
            let mut dice = Dice::at(cell, layer as u64);
            let at = (centre(cell) + dice.jitter(0.7)) * pitch;
            canvas.blob(at, radius, &mut dice, &paint);
        }
    }
    if site.is_open && canvas.is_fine() {
        mark_corners(site, near, canvas);
    }
}

/// With no road to count from, a maze is planned by these.
fn mark_corners(site: &Site, near: Block, canvas: &mut Canvas<'_>) {
    let is_level = |x, y| {
        let square = site.square(Tile::new(x, y));
        square.ground.is_some() && (square.surface.is_none() || square.looks(Look::Prop))
    };
    let paint = brush(lighter(color(site.theme.patches), 0.35), 0.42);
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

/// Darkens what lies outside the field, which shows where one can build and hides the picture's edge.
pub(super) fn fade(site: &Site, beyond: Color32, canvas: &mut Canvas<'_>) {
    let (field, area) = (site.field.rect(), site.whole().rect());
    for (inner, outer) in [
        (field.left_center(), area.left_center()),
        (field.right_center(), area.right_center()),
        (field.center_top(), area.center_top()),
        (field.center_bottom(), area.center_bottom()),
    ] {
        let across = (outer - inner).normalized().rot90().abs() * area.size() / 2.0;
        let band = Rect::from_two_pos(inner - across, outer + across).intersect(canvas.area);
        let stops =
            [(0.0, 0.0), (0.12, 0.38), (0.9, 1.0)].map(|(at, opacity)| GradientStop::new(at, skia(beyond, opacity)));
        let [from, to] = [inner, outer].map(|at| tiny_skia::Point::from_xy(at.x, at.y));
        if let Some(shader) = LinearGradient::new(from, to, stops.into(), SpreadMode::Pad, Transform::identity())
            && let Some(band) = tiny_skia::Rect::from_ltrb(band.left(), band.top(), band.right(), band.bottom())
        {
            let paint = Paint { shader, anti_alias: false, ..Paint::default() };
            canvas.pixmap.fill_rect(band, &paint, canvas.to_pixels, None);
        }
    }
}
