//! The letters by which the HUD names the gates of a map that has several.

use egui::{Align2, Painter, Rect, Stroke, StrokeKind, vec2};
use ninefold_content::{Map, Tile};
use ninefold_ui::{View, theme};

use crate::coordinates::centre;

/// Each tile at which a path begins, with its letter. A map with one gate needs none.
pub fn gates(map: &Map) -> Vec<(Tile, String)> {
    let mut gates: Vec<(Tile, String)> = Vec::new();
    for &start in map.paths.iter().filter_map(|(_, path)| path.points.first()) {
        if gates.iter().all(|(gate, _)| *gate != start) {
            gates.push((
                start,
                ('A'..='Z').nth(gates.len()).map_or_else(|| (gates.len() + 1).to_string(), String::from),
            ));
        }
    }
    gates.truncate(if gates.len() > 1 { usize::MAX } else { 0 });
    gates
}

/// Puts its letter by each gate. For a designer, the ids of its paths follow.
pub fn paint_gate_signs(painter: &Painter, view: View, map: &Map, with_paths: bool) {
    for (gate, mut words) in gates(map) {
        for (path, _) in map.paths.iter().filter(|(_, path)| with_paths && path.points.first() == Some(&gate)).take(4) {
            words.extend("  ".chars().chain(map.paths.name(path).chars().take(16)));
        }
        let galley = painter.layout_no_wrap(words, theme::bold_font(12.5), theme::TEXT);
        let corner = view.to_screen(centre(gate) + vec2(-0.75, 0.55)) - vec2(10.0, 0.0);
        let sign = Align2::LEFT_CENTER.anchor_size(corner, vec2(galley.size().x + 12.0, 20.0));
        let room = painter.clip_rect();
        if !room.expand(view.tile).contains(view.to_screen(centre(gate))) {
            continue;
        }
        let sign = Rect::from_center_size(room.shrink2(sign.size() / 2.0).clamp(sign.center()), sign.size());
        painter.rect(sign, 10, theme::PANEL, Stroke::new(1.5_f32, theme::FAINT), StrokeKind::Middle);
        painter.galley(sign.center() - galley.size() / 2.0, galley, theme::TEXT);
    }
}
