//! The statuses of an enemy or a fighter.

use std::f32::consts::TAU;

use egui::{Color32, Pos2, Vec2, vec2};
use ninefold_content::{Amount, Control, StatusId};
use ninefold_ui::theme;

use super::batch::{Brush, faded, light};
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
            let (color, glyph) =
                (theme::legible(brush.skin.color(status.damage_type)), brush.skin.sprites.glyph(status.damage_type));
            let head = self.middle - vec2(0.0, self.size * 0.42);
            match status.control {
                Some(Control::Halt) => (0..3).for_each(|i| {
                    let orbit = Vec2::angled(time * 7.0 + i as f32 * TAU / 3.0) * vec2(0.26, 0.08);
                    brush.sprite(brush.art.star, head + orbit, 0.24, color);
                }),
                Some(Control::Reverse) => brush.turned(glyph, head, 0.34, time * 8.0, color),
                None if status.dose.damage > Amount::ZERO => (0..(doses + 1).min(4) as u64).for_each(|i| {
                    let age = (time * 1.8 + noise(seed, 10 + i)).fract();
                    let at = self.middle + vec2((noise(seed, 20 + i) - 0.5) * self.size * 0.6, 0.1 - age * 0.5);
                    brush.sprite(glyph, at, 0.3 * (1.0 - age * 0.5), faded(color, 2.0 * (1.0 - age)));
                }),
                None => {
                    brush.quad(brush.art.glow, self.feet, vec2(1.5, 0.7) * self.size, 0.0, light(color, 0.9));
                    brush.sprite(
                        glyph,
                        self.feet + vec2(self.size * 0.3, -0.06),
                        0.24,
                        color.lerp_to_gamma(Color32::WHITE, 0.5),
                    );
                }
            }
        }
    }
}
