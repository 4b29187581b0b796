//! The statuses of an enemy or a fighter.

use std::f32::consts::TAU;

use egui::{Pos2, Vec2, vec2};
use ninefold_content::{Amount, Control, StatusId};

use super::batch::Brush;
use super::noise;

/// A body that statuses show on.
pub(super) struct Sufferer {
    pub(super) feet: Pos2,
    pub(super) middle: Pos2,
    pub(super) size: f32,
    pub(super) seed: u64,
}

impl Sufferer {
    /// A status shows by what it does, in its type's colour, so that a mod's shows too.
    pub(super) fn paint_statuses(
        &self,
        statuses: impl Iterator<Item = (StatusId, usize)>,
        time: f32,
        brush: &mut Brush<'_>,
    ) {
        let seed = self.seed;
        for (status, doses) in statuses {
            let status = &brush.skin.catalog.statuses[status];
            let (damage_type, color) = (status.damage_type, brush.legible(status.damage_type));
            let head = self.middle - vec2(0.0, self.size * 0.42);
            match status.control {
                Some(Control::Halt) => (0..3).for_each(|i| {
                    let orbit = Vec2::angled(time * 7.0 + i as f32 * TAU / 3.0) * vec2(0.26, 0.08);
                    brush.sprite(brush.art.star, head + orbit, 0.3, color);
                }),
                Some(Control::Reverse) => {
                    brush.glyph(head + Vec2::angled(time * 8.0) * vec2(0.14, 0.04), 0.32, damage_type)
                }
                None if status.dose.damage > Amount::ZERO => (0..(doses + 1).min(3) as u64).for_each(|i| {
                    let age = (time * 1.8 + noise(seed, 10 + i)).fract();
                    let at = self.middle + vec2((noise(seed, 20 + i) - 0.5) * self.size * 0.6, 0.15 - age * 0.45);
                    brush.glyph(at, 0.27 * (1.0 - age.powi(3)), damage_type);
                }),
                None => {
                    brush.haze(self.feet, vec2(1.4, 0.65) * self.size, brush.skin.color(damage_type), 0.9);
                    brush.glyph(self.feet + vec2(self.size * 0.3, -0.06), 0.24, damage_type);
                }
            }
        }
    }
}
