//! What marks a map's gates: the letters by which the HUD names them, and the bars on one that has yet to open.

use egui::{Align2, Color32, Painter, Rect, Stroke, StrokeKind, vec2};
use ninefold_content::{Map, Tile, WaveNumber};
use ninefold_sim::World;
use ninefold_ui::{View, theme};

use super::Scene;
use super::batch::Brush;
use crate::coordinates::centre;
use crate::landmarks::{Kind, Landmark, landmarks};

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

/// Each with the wave that it waits for. With none, it waits for a trigger.
fn shut_gates(world: &World) -> Vec<(Landmark, Option<WaveNumber>)> {
    let (map, started) = (&world.level().map, world.waves_started().max(1));
    if map.paths.iter().all(|(id, path)| path.opens.index() < started && !world.is_shut(id)) {
        return Vec::new();
    }
    let shut = |gate: Landmark| {
        let mut paths = map.paths.iter().filter(|(_, path)| path.points.first() == Some(&gate.tile));
        if paths.all(|(id, _)| world.is_shut(id)) {
            Some((gate, None))
        } else {
            (gate.opens.index() >= started).then_some((gate, Some(gate.opens)))
        }
    };
    landmarks(map).into_iter().filter(|it| it.kind != Kind::Keep).filter_map(shut).collect()
}

pub(super) fn paint_bars(scene: &Scene<'_>, brush: &mut Brush<'_>) {
    for (gate, _) in shut_gates(scene.world).into_iter().filter(|(gate, _)| scene.view.shows(gate.at, 2.0)) {
        let bars = if gate.kind == Kind::Gate { brush.art.shut_gate } else { brush.art.shut_air_gate };
        brush.sprite(bars, gate.at, gate.width as f32 / 10.0, Color32::WHITE);
    }
}

/// Puts its letter by each gate, with the wave at which a shut one opens. For a designer, the ids of its paths follow.
pub fn paint_gate_signs(painter: &Painter, view: View, world: &World, with_paths: bool) {
    let (map, shut) = (&world.level().map, shut_gates(world));
    for (gate, mut words) in gates(map) {
        let opens = shut.iter().find(|(it, _)| it.tile == gate).and_then(|&(_, wave)| wave);
        words.extend(opens.map(|wave| format!(" · wave {}", wave.number())));
        let is_next = opens.is_some() && opens == world.next_wave();
        let (color, rim) = if is_next { (theme::ACCENT, theme::ACCENT) } else { (theme::TEXT, theme::FAINT) };
        for (path, _) in map.paths.iter().filter(|(_, path)| with_paths && path.points.first() == Some(&gate)).take(4) {
            words.extend("  ".chars().chain(map.paths.name(path).chars().take(16)));
        }
        let galley = painter.layout_no_wrap(words, theme::bold_font(12.5), color);
        let corner = view.to_screen(centre(gate) + vec2(-0.75, 0.55)) - vec2(10.0, 0.0);
        let sign = Align2::LEFT_CENTER.anchor_size(corner, vec2(galley.size().x + 12.0, 20.0));
        let room = painter.clip_rect();
        if !room.expand(view.tile).contains(view.to_screen(centre(gate))) {
            continue;
        }
        let sign = Rect::from_center_size(room.shrink2(sign.size() / 2.0).clamp(sign.center()), sign.size());
        painter.rect(sign, 10, theme::PANEL, Stroke::new(1.5_f32, rim), StrokeKind::Middle);
        painter.galley(sign.center() - galley.size() / 2.0, galley, color);
    }
}
