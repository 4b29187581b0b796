//! All that is written over the fight: bars, badges, names, signs and numbers. No two of them overlap.
//!
//! A label is drawn where it would like to be. What it has drawn is then measured, and is moved aside or taken back.

#[cfg(test)]
mod tests;

use std::sync::Arc;

use egui::{Align2, Color32, Pos2, Rect};

use super::batch::Brush;
use super::enemies::Crowd;
use super::fighters::Troop;
use super::hazards::Warnings;
use super::layout::Key;
use super::titles::Title;
use super::{Scene, structures};

/// The first to be placed has the first choice of room, so this is the order of importance.
pub(super) fn paint(
    crowd: &Crowd<'_>,
    troop: &Troop<'_>,
    warnings: &Warnings,
    scene: &Scene<'_>,
    brush: &mut Brush<'_>,
) {
    crowd.label_bosses(scene, brush);
    troop.label_heroes(scene, brush);
    warnings.label(scene.time(), brush);
    crowd.keep_bosses_clear(brush);
    troop.keep_heroes_clear(brush);
    if let Some(effects) = scene.effects {
        effects.bosses.announce(scene, brush);
    }
    let unlabelled = crowd.label_kinds(scene, brush);
    if let Some(effects) = scene.effects {
        effects.floaters.paint_alarms(brush);
    }
    structures::label(scene, brush);
    unlabelled.iter().for_each(|figure| figure.label_health(brush));
    troop.label_soldiers(brush);
    if let Some(effects) = scene.effects.filter(|_| scene.options.numbers) {
        effects.floaters.paint_numbers(brush);
    }
}

/// In points, the square of a letter whose font is [`ninefold_ui::LEAST_TEXT`] in size.
const LEAST_LETTERS: f32 = 15.0;
/// In tiles.
const LARGEST_LETTERS: f32 = 0.75;

impl Brush<'_> {
    /// Draws a label where there is room. Returns the area that it got, in tiles.
    pub(super) fn label(&mut self, key: Key, paint: impl FnOnce(&mut Self)) -> Option<Rect> {
        if self.layout.is_resting(key) {
            return None;
        }
        let (vertices, indices) = (self.mesh.vertices.len(), self.mesh.indices.len());
        paint(self);
        let mut wanted = Rect::NOTHING;
        self.mesh.vertices[vertices..].iter().for_each(|vertex| wanted.extend_with(vertex.pos));
        let Some(shift) = self.layout.place(key, wanted, self.view) else {
            self.mesh.vertices.truncate(vertices);
            self.mesh.indices.truncate(indices);
            return None;
        };
        self.mesh.vertices[vertices..].iter_mut().for_each(|vertex| vertex.pos += shift);
        #[cfg(test)]
        self.layout.drawn.push((key, vertices..self.mesh.vertices.len()));
        Some(Rect::from_min_max(self.view.to_board(wanted.min + shift), self.view.to_board(wanted.max + shift)))
    }

    /// A label of any letters, which stands on a point. `line` is the font's, in points.
    pub(super) fn name(&mut self, key: Key, name: &Arc<str>, foot: Pos2, line: f32, color: Color32) {
        if self.layout.is_resting(key) {
            return;
        }
        let title = Title::new(name, line, color, self.layout.pixels_per_point);
        let wanted = Align2::CENTER_BOTTOM.anchor_size(self.view.to_screen(foot), title.rect.size());
        if let Some(shift) = self.layout.place(key, wanted, self.view) {
            self.layout.titles.push(Title { rect: wanted.translate(shift), ..title });
        }
    }

    /// Later labels keep off this area.
    pub(super) fn keep_clear(&mut self, area: Rect) {
        self.layout.take(Rect::from_min_max(self.view.to_screen(area.min), self.view.to_screen(area.max)));
    }

    /// A size of letters in tiles. It grows to be as legible as the least text of a panel, while that fits in a tile.
    pub(super) fn lettering(&self, tiles: f32) -> f32 {
        self.readable(LEAST_LETTERS, tiles, LARGEST_LETTERS)
    }

    /// A size in tiles that grows to so many points, so that it can be read when the board is zoomed out, but not past
    /// `most` tiles.
    pub(super) fn readable(&self, points: f32, tiles: f32, most: f32) -> f32 {
        (points / self.view.tile).min(most).max(tiles)
    }
}
