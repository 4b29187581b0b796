//! The attacks that the world itself keeps track of: shells, darts and beams.

use std::f32::consts::PI;

use egui::{Color32, vec2};
use ninefold_content::Mechanism;
use ninefold_ui::theme;

use super::Scene;
use super::batch::{Brush, faded};
use super::enemies::Figure;
use super::shapes::{CHEST, SMOKE, deep, hot};
use crate::coordinates::{centre, point};

/// Any more would only slow the frame.
const MOST: usize = 5_000;

pub(super) fn paint(scene: &Scene<'_>, brush: &mut Brush<'_>) {
    for missile in scene.world.missiles().take(MOST) {
        let color = theme::legible(brush.skin.color(missile.attack.damage_type));
        let to = point(missile.to) + CHEST;
        let from = brush.muzzle(centre(missile.from), to);
        let flown = ((missile.flown.raw() as f32 + scene.tick_share) / missile.flight.raw() as f32).min(1.0);
        if matches!(missile.attack.mechanism, Mechanism::Shell { .. }) {
            let arc = |flown: f32| from.lerp(to, flown) - vec2(0.0, (flown * PI).sin() * from.distance(to) * 0.32);
            brush.shadow(from.lerp(to, flown) - CHEST, 0.3, 0.3);
            for (back, size) in [(0.24, 0.1), (0.18, 0.15), (0.12, 0.2), (0.06, 0.26)] {
                brush.sprite(
                    brush.art.puff,
                    arc((flown - back).max(0.0)),
                    size,
                    color.lerp_to_gamma(SMOKE, back * 4.0),
                );
            }
            brush.sprite(brush.art.disc, arc(flown), 0.35, color);
            brush.sprite(brush.art.shell, arc(flown), 0.3, Color32::WHITE);
        } else {
            brush.line(&[from.lerp(to, (flown - 0.25).max(0.0)), from.lerp(to, flown)], 0.05, faded(deep(color), 0.4));
            brush.turned(brush.art.dart, from.lerp(to, flown), 0.52, (to - from).angle(), color);
        }
    }
    for beam in scene.world.beams() {
        let Some(attack) = beam.structure.attack() else { continue };
        let (color, charge) = (brush.skin.color(attack.damage_type), beam.charge.to_f64() as f32);
        let to = Figure::new(beam.target, scene).middle;
        let from = brush.muzzle(centre(beam.structure.at), to);
        let throb = 1.0 + 0.15 * (scene.time() * 40.0).sin();
        brush.streak(&[from, to], (0.07 + 0.12 * charge) * throb, color, 1.0);
        brush.turned(brush.art.star, from, 0.45 * throb, scene.time() * 3.0, hot(color));
        brush.bang(to, (0.35 + 0.3 * charge) * throb, scene.time() * 9.0, color);
    }
}
