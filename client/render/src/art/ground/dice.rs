//! Variety that follows from where a thing is.

use egui::{Vec2, vec2};
use ninefold_content::Tile;

use crate::noise::noise;

/// Numbers that are always the same for one place and purpose.
#[derive(Clone)]
pub(super) struct Dice {
    seed: u64,
    rolls: u64,
}

impl Dice {
    pub(super) fn at(tile: Tile, purpose: u64) -> Self {
        Self { seed: purpose << 48 | u64::from(tile.x as u16) << 24 | u64::from(tile.y as u16), rolls: 0 }
    }

    /// From 0 to 1.
    pub(super) fn roll(&mut self) -> f32 {
        self.rolls += 1;
        noise(self.seed, self.rolls)
    }

    pub(super) fn between(&mut self, least: f32, most: f32) -> f32 {
        least + (most - least) * self.roll()
    }

    pub(super) fn jitter(&mut self, reach: f32) -> Vec2 {
        vec2(self.between(-reach, reach), self.between(-reach, reach))
    }

    pub(super) fn pick<'a, T>(&mut self, from: &'a [T]) -> Option<&'a T> {
        from.get((self.roll() * from.len() as f32) as usize)
    }
}
