//! The crest, faintly, where a panel has room to spare.

use egui::{Painter, Rect};
use ninefold_render::Illustration;

const WIDTH: f32 = 250.0;

/// In the middle of `room`, if it fits. Returns where it is.
pub(super) fn paint_watermark(painter: &Painter, room: Rect) -> Rect {
    let crest = Illustration::Crest.at_width(painter.ctx(), WIDTH);
    let fits = room.height() >= crest.size.y + 24.0;
    crest.paint(painter, room.center(), 1.0, if fits { 0.3 } else { 0.0 })
}
