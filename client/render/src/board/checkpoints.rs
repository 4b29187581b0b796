//! The numbers of a path's checkpoints.

use std::collections::BTreeMap;

use egui::{Color32, vec2};
use ninefold_ui::theme;

use super::Scene;
use super::batch::Brush;
use crate::coordinates::centre;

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
