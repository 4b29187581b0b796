//! A level's waves walking by behind the menu, one after another.

use std::sync::Arc;

use egui::Rect;
use ninefold_balance::single_wave;
use ninefold_content::{Level, Ticks, WaveNumber};
use ninefold_render::Scene;
use ninefold_scores::ProofStatus;
use ninefold_sim::World;

/// How far a wave has come when it is first seen, and when it makes way for the next.
const FROM: Ticks = Ticks::SECOND.times(10);
const UNTIL: Ticks = Ticks::SECOND.times(34);
/// A preview is for looks, and stops for a crowd that would slow the menu.
pub(in crate::screens) const MOST_ENEMIES: usize = 2_000;
/// Of an endless level, enough waves to show its later kinds.
const ENDLESS_WAVES: usize = 20;

fn wave_count(level: &Level) -> usize {
    level.waves.len().max(if level.endless { ENDLESS_WAVES } else { 0 })
}

pub(in crate::screens) struct WavePreview {
    level: Arc<Level>,
    world: World,
    wave: usize,
    /// It is checked once, when the level is chosen.
    pub(in crate::screens) proof: ProofStatus,
    /// Ticks that are due.
    owed: f32,
}

impl WavePreview {
    /// It opens with the last wave, which has the most to show.
    pub(in crate::screens) fn new(level: Arc<Level>) -> Self {
        Self::of_wave(wave_count(&level).saturating_sub(1), ProofStatus::of(&level), level)
    }

    fn of_wave(wave: usize, proof: ProofStatus, level: Arc<Level>) -> Self {
        let mut preview =
            Self { world: single_wave::world(&level, WaveNumber::from_index(wave)), level, wave, proof, owed: 0.0 };
        preview.run(FROM.raw());
        preview
    }

    fn run(&mut self, ticks: u64) {
        for _ in 0..ticks {
            if self.world.enemy_count() < MOST_ENEMIES {
                self.world.tick(&mut ());
            }
        }
    }

    pub(in crate::screens) fn advance(&mut self, seconds: f32) {
        self.proof.poll();
        if self.world.now() > UNTIL || self.world.outcome().is_some() {
            // A wave that is over before it is seen would be replaced in every frame.
            if self.world.now() > FROM {
                let proof = std::mem::replace(&mut self.proof, ProofStatus::Absent);
                *self = Self::of_wave((self.wave + 1) % wave_count(&self.level).max(1), proof, Arc::clone(&self.level));
            }
        } else if self.world.enemy_count() < MOST_ENEMIES {
            self.owed += seconds.min(0.1) * Ticks::PER_SECOND as f32;
            self.run(self.owed as u64);
            self.owed = self.owed.fract();
        }
    }

    pub(in crate::screens) fn scene(&self, rect: Rect) -> Scene<'_> {
        Scene { tick_share: self.owed, ..Scene::plain(&self.world, rect) }
    }
}
