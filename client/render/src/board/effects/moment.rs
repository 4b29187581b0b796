//! The player's own doings and gains. They take real time, so they show while paused and at any speed.

use std::f32::consts::{PI, TAU};

use egui::{Color32, Vec2, vec2};
use ninefold_content::{DamageTypeId, PowerId};
use ninefold_sim::Holding;
use ninefold_ui::theme;

use super::look::Effect;
use crate::board::batch::{Brush, faded};
use crate::board::noise;
use crate::board::shapes::{SMOKE, STEEL, hot, through};

#[derive(Clone, Copy)]
pub(super) enum Moment {
    Dust,
    /// Of an obstacle that has been cleared.
    Debris,
    Sparkle,
    Recovery,
    Veteran,
    Rune(DamageTypeId),
    RuneTaken,
    Loot(Holding),
    /// With its radius.
    Protection(PowerId, f32),
    Smiting(PowerId, f32, DamageTypeId),
}

impl Moment {
    /// In seconds.
    pub(super) fn life(self) -> f32 {
        match self {
            Self::Dust => 0.5,
            Self::Debris | Self::Sparkle | Self::Recovery | Self::RuneTaken => 0.8,
            Self::Rune(_) | Self::Protection(..) | Self::Smiting(..) => 1.1,
            Self::Veteran | Self::Loot(_) => 2.0,
        }
    }

    pub(super) fn paint(self, effect: &Effect, brush: &mut Brush<'_>) {
        let (at, age, rest, art) = (effect.at, effect.age, 1.0 - effect.age, brush.art);
        match self {
            Self::Dust => effect.scatter(10, 0.85).for_each(|at| brush.sprite(art.puff, at, 0.5 * rest, SMOKE)),
            Self::Debris => {
                effect.scatter(6, 0.5).for_each(|at| brush.sprite(art.puff, at, 0.7 * rest.sqrt(), SMOKE));
                let (hop, size) = (vec2(0.0, -0.5 * (age * PI).sin()), 0.22 * (rest * 4.0).min(1.0));
                for (chip, at) in effect.scatter(9, 1.0).enumerate() {
                    brush.turned(art.rune, at + hop, size, chip as f32 + age * 7.0, crate::palette::WOOD);
                }
            }
            Self::Sparkle | Self::Recovery => {
                let (sprite, color) =
                    if matches!(self, Self::Sparkle) { (art.star, theme::ACCENT) } else { (art.plus, theme::GOOD) };
                brush.glow(at, 2.4, color, rest);
                effect
                    .scatter(8, 0.7)
                    .for_each(|at| brush.sprite(sprite, at - vec2(0.0, age * 0.6), 0.4 * rest, hot(color)));
            }
            Self::Veteran => paint_veteran(effect, brush),
            Self::Rune(damage_type) => {
                let (sunk, after) = (through(age, 0.0..0.4).powi(2), through(age, 0.4..1.0));
                let color = brush.legible(damage_type);
                brush.turned(art.sigil, at, 2.2 - 0.6 * sunk, age * 2.0, faded(color, 1.0 - after));
                brush.glow(at, 3.0, color, sunk - after);
                brush.wave(at, 0.5 + after, 0.08, color, sunk - after);
                brush.rune(at - vec2(0.0, 1.0 - sunk), 0.9 - 0.3 * sunk, damage_type, 1.0 - after * 3.0);
            }
            Self::RuneTaken => {
                brush.turned(art.sigil, at, 1.6 + 0.6 * age, -age * 2.0, faded(STEEL, rest));
                brush.sprite(art.rune, at - vec2(0.0, 1.1 * age.sqrt()), 0.6 + 0.3 * age, faded(STEEL, rest * 2.5));
            }
            Self::Loot(Holding { item, damage_type }) => {
                // It hops out, hangs for a look, and floats off.
                let height = 0.9 * (through(age, 0.0..0.22) * PI * 0.62).sin() + 1.2 * through(age, 0.55..1.0).powi(2);
                let (at, opacity) = (at - vec2(0.0, height), rest * 5.0);
                let color = damage_type.map_or(theme::ACCENT, |damage_type| brush.legible(damage_type));
                let size = 0.75 * through(age, -0.05..0.1);
                brush.glow(at, 2.4, color, opacity);
                for ray in [0.0, PI / 4.0] {
                    brush.turned(art.star, at, size * 2.1, age * 2.5 + ray, faded(hot(color), opacity.min(0.6)));
                }
                let tint = if damage_type.is_some() { color } else { Color32::WHITE };
                brush.sprite(brush.skin.sprites.item(item), at, size, faded(tint, opacity));
                if let Some(damage_type) = damage_type {
                    brush.sprite(
                        brush.skin.sprites.glyph(damage_type),
                        at,
                        size * 0.52,
                        faded(theme::BACKDROP, opacity),
                    );
                }
            }
            Self::Protection(power, radius) => {
                brush.wave(at, radius * (1.0 - rest.powi(5)), 0.09, STEEL, rest * 1.5);
                effect.scatter(10, radius).for_each(|at| brush.sprite(art.star, at, 0.4 * rest, hot(STEEL)));
                let icon = brush.skin.sprites.power(power);
                brush.sprite(
                    icon,
                    at - vec2(0.0, age * 0.6),
                    0.7 + 0.6 * age.sqrt(),
                    faded(Color32::WHITE, rest * 2.0),
                );
            }
            Self::Smiting(power, radius, damage_type) => {
                // The damage is already done, so it lands at once. What an item charges is a ball, and the rest comets.
                let (color, fallen) = (brush.legible(damage_type), through(age, 0.0..0.14));
                if fallen < 1.0 {
                    let sprite = if brush.skin.catalog.powers[power].recharge.is_some() { art.strike } else { art.orb };
                    let above = at + vec2(2.4, -2.4) * (1.0 - fallen);
                    brush.wave(at, radius, 0.06, color, 1.0);
                    brush.streak(&[above, above + vec2(1.2, -1.2)], 0.3, color, 0.7);
                    brush.glow(above, 2.6, color, 1.0);
                    brush.sprite(sprite, above, 1.3, color);
                } else {
                    Effect { age: through(age, 0.14..1.0), ..*effect }.paint_blast(damage_type, radius, brush);
                }
            }
        }
    }
}

/// A ring gathers, a pillar of light rises, and embers drift off.
fn paint_veteran(effect: &Effect, brush: &mut Brush<'_>) {
    let (at, age, gold) = (effect.at, effect.age, theme::ACCENT);
    let (gathered, gone) = (through(age, 0.0..0.28), through(age, 0.5..0.85));
    let radius = 0.55 + (1.0 - gathered * gathered);
    brush.oval(at + vec2(0.0, 0.2), radius, 0.04 + 0.04 * gathered, faded(gold, gathered * 2.0 * (1.0 - gone)));
    for spark in (0..8).filter(|_| gathered < 1.0) {
        let heading = Vec2::angled(spark as f32 * TAU / 8.0 + gathered * 2.0);
        brush.sprite(brush.art.star, at + heading * radius, 0.4 * gathered.sqrt(), hot(gold));
    }
    let risen = through(age, 0.26..0.4);
    effect.paint_pillar(2.6 * risen, gold, 0.6 * risen * (1.0 - gone), brush);
    let shown = risen * (1.0 - through(age, 0.85..1.0));
    brush.sprite(brush.skin.sprites.chevron, at - vec2(0.0, 0.5 + age), 0.6, faded(Color32::WHITE, shown));
    for ember in 0..14 {
        let [start, aside, height] = [0, 20, 40].map(|salt| noise(effect.seed, ember + salt));
        let flown = through(age, 0.32 + 0.25 * start..0.75 + 0.25 * start);
        let drift =
            vec2((aside - 0.5) * (0.6 + 1.4 * flown) + 0.1 * (flown * 7.0).sin(), -flown * (0.8 + 1.8 * height));
        brush.sprite(brush.art.star, at + drift, 0.24 * (flown * PI).sin().abs(), gold);
    }
}
