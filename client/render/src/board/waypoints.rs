//! What marks a path's points: the numbers of checkpoints, and the bars on a gate that has yet to open.

use std::collections::BTreeMap;

use egui::{Color32, Rect, vec2};
use ninefold_ui::theme;

use super::Scene;
use super::batch::{Brush, faded};
use crate::coordinates::centre;
use crate::landmarks::{Kind, Landmark, landmarks};

/// A tile that is a checkpoint more often than this shows only its first numbers.
const MOST_NUMBERS: usize = 3;

/// A flagstone with a flag. Paths may reach one tile at different turns, so it can carry several numbers.
pub(super) fn paint_checkpoints(scene: &Scene<'_>, brush: &mut Brush<'_>) {
    let map = &scene.world.level().map;
    let mut checkpoints = BTreeMap::<_, Vec<_>>::new();
    for (_, path) in map.paths.iter().filter(|(_, path)| map.open && !path.air) {
        for (number, &tile) in path.points.iter().enumerate().take(path.points.len().saturating_sub(1)).skip(1) {
            checkpoints.entry(tile).or_default().push(number);
        }
    }
    for (tile, mut numbers) in checkpoints.into_iter().filter(|(tile, _)| scene.view.shows(centre(*tile), 1.0)) {
        numbers.sort_unstable();
        numbers.dedup();
        let words: Vec<_> = numbers.iter().take(MOST_NUMBERS).map(ToString::to_string).collect();
        let (at, words) = (centre(tile), words.join("+"));
        brush.sprite(brush.art.checkpoint, at - vec2(0.0, 0.16), 1.3, Color32::WHITE);
        let size = brush.lettering(0.46_f32.min(0.6 / brush.text_width(&words, 1.0).max(0.1)));
        brush.text(&words, at + vec2(0.0, 0.02), size, theme::TEXT);
    }
}

/// Each with whether it waits for a wave. If not, it waits for a trigger.
fn shut_gates(scene: &Scene<'_>) -> Vec<(Landmark, bool)> {
    let (world, map, started) = (scene.world, &scene.world.level().map, scene.world.waves_started().max(1));
    if map.paths.iter().all(|(id, path)| path.opens.index() < started && !world.is_shut(id)) {
        return Vec::new();
    }
    let shut = |gate: Landmark| {
        let mut paths = map.paths.iter().filter(|(_, path)| path.points.first() == Some(&gate.tile));
        if paths.all(|(id, _)| world.is_shut(id)) {
            Some((gate, false))
        } else {
            (gate.opens.index() >= started).then_some((gate, true))
        }
    };
    landmarks(map)
        .into_iter()
        .filter(|it| it.kind != Kind::Keep && scene.view.shows(it.at, 2.0))
        .filter_map(shut)
        .collect()
}

/// Each is barred, under a sign with the wave at which it opens.
pub(super) fn paint_shut_gates(scene: &Scene<'_>, brush: &mut Brush<'_>) {
    for (gate, has_sign) in shut_gates(scene) {
        let width = gate.width as f32 / 10.0;
        let bars = if gate.kind == Kind::Gate { brush.art.shut_gate } else { brush.art.shut_air_gate };
        brush.sprite(bars, gate.at, width, Color32::WHITE);
        if !has_sign {
            continue;
        }

        let (number, size) = (gate.opens.number().to_string(), brush.lettering(0.34));
        let [word, digits] = ["WAVE", &number].map(|text| brush.text_width(text, size));
        // The board shows little above the map's first row.
        let at = gate.at + vec2(0.0, width * if gate.tile.y > 0 { -0.36 } else { 0.46 });
        let sign = Rect::from_center_size(at, vec2(word + digits + 0.3, size + 0.04));
        let is_next = scene.world.next_wave() == Some(gate.opens);
        let color = if is_next { theme::ACCENT } else { theme::TEXT };
        brush.rect(sign.expand(0.03), faded(color, 0.9));
        brush.rect(sign, theme::BACKDROP);
        brush.text("WAVE", sign.left_center() + vec2(0.1 + word / 2.0, 0.0), size, color);
        brush.text(&number, sign.right_center() - vec2(0.1 + digits / 2.0, 0.0), size, color);
    }
}
