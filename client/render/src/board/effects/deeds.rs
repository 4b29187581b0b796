//! What heroes do and what befalls them: an order, an ability, a level, a fall and a return.

use std::f32::consts::{PI, TAU};

use egui::{Color32, Pos2, Vec2, vec2};
use ninefold_content::HeroId;
use ninefold_sim::Seat;
use ninefold_ui::theme;

use super::flash::paint_bolt;
use super::look::Effect;
use crate::board::batch::{Brush, faded, light};
use crate::board::noise;
use crate::board::shapes::{CHEST, FOOTING, SMOKE, hot, through};

#[derive(Clone, Copy)]
pub(super) enum Deed {
    Order(Seat),
    /// Used from this place.
    Ability(HeroId, Pos2),
    Level,
    Fall(HeroId),
    Return(Seat),
}

impl Deed {
    /// In seconds.
    pub(super) fn life(self) -> f32 {
        match self {
            Self::Order(_) => 0.6,
            Self::Ability(..) | Self::Return(_) => 1.0,
            Self::Level | Self::Fall(_) => 1.6,
        }
    }

    pub(super) fn paint(self, effect: &Effect, brush: &mut Brush<'_>) {
        let (at, feet, age, rest) = (effect.at, effect.at + FOOTING, effect.age, 1.0 - effect.age);
        match self {
            Self::Order(seat) => {
                let color = theme::SEATS[seat.index()];
                brush.oval(feet, 0.2 + 0.4 * rest, 0.05, faded(color, rest * 2.0));
                for way in [vec2(1.0, 0.56), vec2(1.0, -0.56), vec2(-1.0, 0.56), vec2(-1.0, -0.56)] {
                    let (tip, back) = (feet + way * (0.12 + 0.45 * rest * rest), way.normalized() * 0.12);
                    brush.edged(&[tip + back + back.rot90(), tip, tip + back - back.rot90()], 0.06, color, rest * 2.0);
                }
            }
            Self::Ability(hero, from) => paint_ability(hero, from, effect, brush),
            Self::Level => {
                for ring in 0..3 {
                    let risen = through(age, 0.1 * ring as f32..0.45 + 0.1 * ring as f32);
                    brush.oval(
                        feet - vec2(0.0, 1.3 * risen),
                        0.55,
                        0.06,
                        faded(theme::ACCENT, (risen * PI).sin() * 2.0),
                    );
                }
                brush.glow(at + CHEST, 2.8, theme::ACCENT, rest);
                effect
                    .scatter(7, 0.9)
                    .for_each(|at| brush.sprite(brush.art.star, at - vec2(0.0, 0.4 + age), 0.45 * rest, theme::ACCENT));
            }
            Self::Fall(hero) => {
                let ghost = brush.skin.sprites.hero(hero).figure.silhouette;
                let risen = at + vec2(0.1 * (age * 9.0).sin(), -0.35 - 1.5 * age);
                brush.oval(feet, 0.4 + 1.2 * age.sqrt(), 0.08, faded(theme::BAD, rest * rest));
                brush.sprite(ghost, risen, 1.2, faded(Color32::WHITE, 0.7 * rest));
            }
            Self::Return(seat) => {
                effect.paint_pillar(3.0, theme::SEATS[seat.index()], rest, brush);
                brush.oval(feet, 0.5 + 0.8 * rest * rest, 0.06, faded(Color32::WHITE, rest * 2.0));
            }
        }
    }
}

/// A leap is a bolt, an aimed ability is thrown, and any other cracks the ground. Its splash shows as any burst does.
fn paint_ability(hero: HeroId, from: Pos2, effect: &Effect, brush: &mut Brush<'_>) {
    let Some(ability) = brush.skin.catalog.heroes.get(hero).map(|hero| &hero.ability) else { return };
    let (at, age, rest) = (effect.at, effect.age, 1.0 - effect.age);
    let (color, radius) = (brush.legible(ability.strike.attack.damage_type), ability.strike.splash().tiles() as f32);
    let (art, mut icon) = (brush.skin.sprites.hero(hero), at - vec2(0.0, 1.4 + 0.4 * age));
    match (ability.is_aimed(), ability.leaps) {
        (true, true) => {
            paint_bolt(from + CHEST, at + CHEST, color, through(age, 0.0..0.7), effect.seed, brush);
            for (echo, along) in [(0.9, 0.0), (0.6, 0.33), (0.75, 0.66)] {
                let opacity = echo * (1.0 - through(age, 0.0..0.4 + along * 0.5));
                brush.sprite(art.figure.silhouette, from.lerp(at, along) + CHEST * 1.8, 1.2, faded(color, opacity));
            }
            brush.shaft(at + FOOTING, vec2(0.7, 3.5), light(hot(color), rest * rest * brush.glare));
        }
        (true, false) => {
            // The damage is already done, so it flies fast.
            let arc =
                |flown: f32| from.lerp(at, flown) + CHEST - vec2(0.0, (flown * PI).sin() * from.distance(at) * 0.3);
            let flown = through(age, 0.0..0.18);
            let trail: [_; 9] = std::array::from_fn(|i| arc(flown * i as f32 / 8.0));
            brush.streak(&trail, 0.06, color, 1.0 - age * 2.0);
            brush.dashed(
                at,
                radius * (1.0 - 0.6 * through(age, 0.18..0.6)),
                age * 0.3,
                0.08,
                faded(color, rest * flown),
            );
            icon = arc(flown);
        }
        (false, _) => {
            let front = radius * through(age, -0.05..0.2);
            for crack in 0..12 {
                let [turn, length, aside] = [0, 20, 40].map(|salt| noise(effect.seed, crack + salt));
                let way = Vec2::angled((crack as f32 + turn) * TAU / 12.0) * front * (0.55 + 0.45 * length);
                let (start, bend) = (at + way * 0.3, at + way * 0.65 + way.rot90() * (aside - 0.5) * 0.2);
                brush.line(&[start, bend], 0.07, faded(theme::BACKDROP, rest * 0.9));
                brush.line(&[bend, at + way], 0.03, faded(theme::BACKDROP, rest * 0.9));
            }
            for wave in [0.0, 0.15] {
                let spread = through(age, wave..wave + 0.4);
                brush.wave(at, radius * spread.sqrt(), 0.2 * (1.0 - spread), color, (spread * PI).sin() * 1.5);
            }
            effect.scatter(12, radius * 1.1).for_each(|at| brush.sprite(brush.art.puff, at, 0.55 * rest, SMOKE));
        }
    }
    brush.sprite(art.ability, icon, 0.85, faded(Color32::WHITE, rest * 3.0));
}
