//! What each instant attack looks like: tracer, bolt, cone, ring and blade.

use std::f32::consts::{FRAC_PI_2, TAU};

use egui::{Color32, Pos2, Vec2, vec2};
use ninefold_content::{Attack, Mechanism};
use ninefold_ui::theme;

use crate::board::batch::{Brush, faded, light};
use crate::board::noise;
use crate::board::shapes::{CHEST, hot, muzzle};

/// An attack that is over in an instant, and lingers only for the eye.
#[derive(Clone, Copy)]
pub(super) struct Flash {
    pub(super) attack: Attack,
    pub(super) from: Pos2,
    pub(super) to: Pos2,
}

impl Flash {
    /// The seconds for which it shows.
    pub(super) fn life(&self) -> f32 {
        match self.attack.mechanism {
            Mechanism::Beam { .. } | Mechanism::Soldiers => 0.0,
            Mechanism::Shot { .. } | Mechanism::Shell { .. } => 0.13,
            Mechanism::Bolts | Mechanism::Trap | Mechanism::Thorns => 0.26,
            Mechanism::Execute { .. } => 0.35,
            Mechanism::Cone { .. } | Mechanism::Pulse => 0.55,
        }
    }

    /// `age` runs from 0 to 1.
    pub(super) fn paint(&self, age: f32, seed: u64, brush: &mut Brush<'_>) {
        let Self { attack, from, to } = *self;
        let (color, range, rest) = (brush.skin.color(attack.damage_type), attack.range.tiles() as f32, 1.0 - age);
        match attack.mechanism {
            Mechanism::Beam { .. } | Mechanism::Soldiers => {}
            Mechanism::Shot { flight: None, .. } => {
                let from = muzzle(from, to);
                brush.line(&[from.lerp(to, age * 0.8), to], 0.05, faded(color, 0.4 + rest));
                brush.turned(brush.art.star, from, 0.45 * rest, noise(seed, 0), hot(color));
                brush.turned(brush.art.star, to, 0.35, noise(seed, 1), faded(hot(color), rest));
            }
            Mechanism::Shot { .. } | Mechanism::Shell { .. } => brush.glow(muzzle(from, to), 1.0, color, rest),
            Mechanism::Bolts => paint_bolt(from, to, color, age, seed, brush),
            Mechanism::Cone { degrees, .. } => {
                let (aim, spread) = ((to - from).angle(), (degrees as f32).to_radians());
                for i in 0..(8 + degrees / 12).into() {
                    let flown = age * 1.6 - noise(seed, i + 50) * 0.6;
                    if (0.0..1.0).contains(&flown) {
                        let angle = aim + (noise(seed, i) - 0.5) * spread * 0.9;
                        let at = from + Vec2::angled(angle) * (0.5 + (range - 0.7) * flown);
                        let (size, strength) = (0.35 + 0.5 * flown, ((1.0 - flown) * 1.8).min(0.8));
                        brush.turned(brush.art.flame, at, size, angle - FRAC_PI_2, faded(color, strength));
                        brush.turned(
                            brush.art.flame,
                            at,
                            size * 0.6,
                            angle - FRAC_PI_2,
                            light(hot(color), (1.0 - flown) * 0.6),
                        );
                    }
                }
            }
            Mechanism::Pulse => {
                let (radius, color) = (range * (1.0 - rest * rest * 0.85), theme::legible(color));
                brush.circle(from, radius, faded(color, 0.16 * rest), 0.07, faded(color, rest));
                for i in 0..8 {
                    let at = from + Vec2::angled((i as f32 + noise(seed, 0)) * TAU / 8.0) * radius;
                    brush.turned(
                        brush.skin.sprites.glyph(attack.damage_type),
                        at,
                        0.3,
                        age * 3.0,
                        faded(color, rest * 1.5),
                    );
                }
            }
            Mechanism::Execute { .. } => {
                let fallen = (age * 2.8).min(1.0).powi(2);
                let blade = to - vec2(0.0, 1.2 * (1.0 - fallen) + 0.15);
                brush.line(&[to - vec2(0.0, 1.3), blade], 0.5, faded(color, 0.3 * rest));
                brush.sprite(brush.art.blade, blade, 0.7, faded(Color32::WHITE, rest * 3.0));
                brush.quad(
                    brush.art.star,
                    to + vec2(0.0, 0.2),
                    vec2(1.6, 0.5) * fallen,
                    0.0,
                    faded(hot(color), rest * 1.5),
                );
            }
            Mechanism::Trap | Mechanism::Thorns => {
                brush.turned(brush.art.star, to - CHEST, 0.4 + 0.4 * age, noise(seed, 0), faded(hot(color), rest));
            }
        }
    }
}

pub(super) fn paint_bolt(from: Pos2, to: Pos2, color: Color32, age: f32, seed: u64, brush: &mut Brush<'_>) {
    let rest = 1.0 - age;
    // It takes a new shape twice, as if flickering.
    let seed = seed * 3 + (age * 2.9) as u64;
    let bolt = jagged(from, to, seed);
    let fork = jagged(
        bolt[3],
        bolt[3].lerp(to, 0.6) + (to - from).normalized().rot90() * (noise(seed, 9) - 0.5) * 1.3,
        seed + 7,
    );
    brush.line(&bolt, 0.15, faded(color, 0.4 * rest));
    brush.line(&fork, 0.03, faded(color, rest * 1.5));
    brush.line(&bolt, 0.05, faded(color.lerp_to_gamma(Color32::WHITE, 0.45), rest * 1.8));
    brush.glow(to, 1.0, color, rest * 0.8);
}

fn jagged(from: Pos2, to: Pos2, seed: u64) -> [Pos2; 7] {
    let aside = (to - from).rot90() * 0.13;
    std::array::from_fn(|i| {
        let swing = if i == 0 || i == 6 {
            0.0
        } else {
            (0.3 + noise(seed, i as u64) * 0.7) * if i % 2 == 0 { 1.0 } else { -1.0 }
        };
        from.lerp(to, i as f32 / 6.0) + aside * swing * 0.7
    })
}
