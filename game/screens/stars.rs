//! A level's stars, as the menus and the result of a game show them.

use egui::{Align2, FontId, Painter, Pos2, Vec2};
use ninefold_ui::{icon, theme};

use crate::profile::Stars;

/// A row of three, centred on a point, of which the first `lit` shine.
pub(super) fn paint_stars(painter: &Painter, at: Pos2, size: f32, lit: u8) {
    for star in 0..Stars::MOST {
        let color = if star < lit { theme::ACCENT } else { theme::FAINT.gamma_multiply(0.4) };
        let at = at + Vec2::X * size * (f32::from(star) - 1.0);
        painter.text(at, Align2::CENTER_CENTER, icon::STAR, FontId::proportional(size), color);
    }
}
