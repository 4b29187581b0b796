//! A level's stars, as the menus and the result of a game show them.

use std::f32::consts::TAU;

use egui::{Mesh, Painter, Pos2, Shape, Stroke, Vec2};
use ninefold_ui::theme;

use crate::profile::Stars;

/// A row of three, centred on a point, of which the first `lit` shine.
pub(super) fn paint_stars(painter: &Painter, at: Pos2, size: f32, lit: u8) {
    for star in 0..Stars::MOST {
        paint_star(painter, at + Vec2::X * size * (f32::from(star) - 1.0), size * 1.06, 0.0, star < lit);
    }
}

/// Cut gold, or the empty socket for it. `tilt` is in radians.
pub(super) fn paint_star(painter: &Painter, at: Pos2, size: f32, tilt: f32, is_lit: bool) {
    let corner = |index: u8| {
        let reach = if index.is_multiple_of(2) { 0.5 } else { 0.27 };
        at + Vec2::angled(tilt + TAU * (f32::from(index) / 10.0 - 0.25)) * reach * size
    };
    let mut facets = Mesh::default();
    for index in 0..10 {
        let [from, to] = [corner(index), corner(index + 1)];
        // A facet slopes down to its outer edge, and the light comes from the upper left.
        let light = (to - from).rot90().normalized().dot(Vec2::new(-0.6, -0.8));
        let color = match light {
            _ if !is_lit => theme::BACKDROP.lerp_to_gamma(theme::RAISED, 0.45 - 0.3 * light),
            // A small one is too few pixels for facets.
            _ if size < 30.0 => theme::ACCENT,
            0.6.. => theme::ACCENT.lerp_to_gamma(theme::TEXT, 0.65),
            ..-0.6 => theme::ACCENT.lerp_to_gamma(theme::TRIM, 0.7),
            _ => theme::ACCENT,
        };
        let first = facets.vertices.len() as u32;
        [at, from, to].into_iter().for_each(|point| facets.colored_vertex(point, color));
        facets.add_triangle(first, first + 1, first + 2);
    }
    painter.add(facets);
    let edge = Stroke::new((size / 24.0).max(1.0), if is_lit { theme::INK } else { theme::TRIM });
    painter.add(Shape::closed_line((0..10).map(corner).collect(), edge));
}
