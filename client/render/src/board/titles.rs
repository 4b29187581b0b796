//! Names on the board. Each is a texture of its own, drawn after all else.

use std::sync::Arc;

use egui::{Color32, Mesh, Pos2, Rect, pos2};

use crate::art::Names;
use crate::gpu::Gpu;

pub(super) struct Title {
    pub(super) name: Arc<str>,
    /// The font's line, in pixels.
    pub(super) line: u32,
    /// In points.
    pub(super) rect: Rect,
    pub(super) color: Color32,
}

impl Title {
    /// In the window's corner. `line` is in points.
    pub(super) fn new(name: &Arc<str>, line: f32, color: Color32, pixels_per_point: f32) -> Self {
        let line = (line * pixels_per_point).round() as u32;
        let rect = Rect::from_min_size(Pos2::ZERO, Names::measure(name, line) / pixels_per_point);
        Self { name: Arc::clone(name), line, rect, color }
    }
}

pub(super) fn draw(titles: &[Title], names: &mut Names, gpu: &mut Gpu) {
    names.tidy();
    let scale = gpu.pixels_per_point();
    for title in titles {
        let Some(texture) = names.get(&title.name, title.line) else { continue };
        // On whole pixels it stays sharp.
        let rect = Rect::from_min_size((title.rect.min * scale).round() / scale, title.rect.size());
        let mut quad = Mesh::default();
        quad.add_rect_with_uv(rect, Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0)), title.color);
        gpu.draw(&quad, texture);
    }
}
