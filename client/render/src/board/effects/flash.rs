//! What each instant attack looks like: tracer, bolt, cone, ring and blade.

use std::f32::consts::{FRAC_PI_2, PI, TAU};

use egui::{Color32, Pos2, Vec2, vec2};
use ninefold_content::{Attack, Mechanism};
use ninefold_ui::theme;

use crate::board::batch::{Brush, faded};
use crate::board::noise;
use crate::board::shapes::{CHEST, SMOKE, deep, hot, through};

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
            Mechanism::Shot { .. } => 0.13,
            Mechanism::Shell { .. } => 0.35,
            Mechanism::Bolts | Mechanism::Trap | Mechanism::Thorns => 0.26,
            Mechanism::Execute { .. } => 0.35,
            Mechanism::Cone { .. } | Mechanism::Pulse => 0.55,
        }
    }

    /// `age` runs from 0 to 1.
    pub(super) fn paint(&self, age: f32, seed: u64, brush: &mut Brush<'_>) {
        let Self { attack, from, to } = *self;
        let (color, range, rest) = (brush.skin.color(attack.damage_type), attack.range.tiles() as f32, 1.0 - age);
        let mouth = brush.muzzle(from, to);
        match attack.mechanism {
            Mechanism::Beam { .. } | Mechanism::Soldiers => {}
            Mechanism::Shot { flight: None, .. } => {
                brush.streak(&[mouth.lerp(to, age * 0.8), to], 0.05, color, 0.5 + rest);
                brush.bang(mouth, 0.42 * rest, noise(seed, 0), color);
                brush.turned(brush.art.star, to, 0.45 * rest.sqrt(), noise(seed, 1), hot(color));
            }
            Mechanism::Shot { .. } => brush.turned(brush.art.star, mouth, 0.45 * rest, noise(seed, 0), hot(color)),
            Mechanism::Shell { .. } => {
                let drift = (to - mouth).normalized() * 0.25 * age - vec2(0.0, 0.2 * age);
                brush.sprite(brush.art.puff, mouth + drift, 0.5 * (age * PI).sin(), SMOKE);
                brush.bang(mouth, 0.65 * (1.0 - through(age, 0.0..0.45)), noise(seed, 0), color);
            }
            Mechanism::Bolts => paint_bolt(mouth, to, color, age, seed, brush),
            Mechanism::Cone { degrees, .. } => {
                let (aim, spread) = ((to - from).angle(), (degrees as f32).to_radians());
                let tongue = |i| {
                    let flown = age * 1.6 - noise(seed, i + 50) * 0.6;
                    let end = from + Vec2::angled(aim + (noise(seed, i) - 0.5) * spread * 0.9) * (range - 0.2);
                    let size = (0.32 + 0.45 * flown) * through(1.0 - flown, 0.0..0.25);
                    (0.0..1.0)
                        .contains(&flown)
                        .then(|| (mouth.lerp(end, flown), size, (end - mouth).angle() - FRAC_PI_2))
                };
                let tongues = || (0..(6 + degrees / 16).into()).filter_map(tongue);
                tongues().for_each(|(at, size, angle)| brush.turned(brush.art.flame, at, size, angle, color));
                // The hearts come after all the tongues, so that together they make one flame.
                tongues().for_each(|(at, size, _)| brush.haze(at, Vec2::splat(size * 0.7), hot(color), 1.0));
            }
            Mechanism::Pulse => {
                let (radius, color) = (range * (1.0 - rest * rest * 0.85), theme::legible(color));
                brush.wave(from, radius, 0.07, color, rest * 1.2);
                for i in 0..8 {
                    let at = from + Vec2::angled((i as f32 + noise(seed, 0)) * TAU / 8.0) * radius;
                    brush.glyph(at, 0.3 * (rest * 2.5).min(1.0), attack.damage_type);
                }
            }
            Mechanism::Execute { .. } => {
                let fallen = (age * 2.8).min(1.0).powi(2);
                let blade = to - vec2(0.0, 1.2 * (1.0 - fallen) + 0.15);
                brush.line(&[to - vec2(0.0, 1.3), blade], 0.5, faded(deep(color), 0.3 * rest));
                brush.sprite(brush.art.blade, blade, 0.7, faded(Color32::WHITE, rest * 3.0));
                let size = vec2(1.6, 0.5) * fallen;
                brush.quad(brush.art.star, to + vec2(0.0, 0.2), size, 0.0, faded(hot(color), rest * 1.5));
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
    brush.streak(&fork, 0.03, color, rest * 1.5);
    brush.streak(&bolt, 0.075, color, rest * 2.0);
    brush.turned(brush.art.star, to, 0.55 * rest, noise(seed, 3), hot(color));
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
