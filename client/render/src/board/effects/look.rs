//! What each passing effect looks like.

use std::f32::consts::{PI, TAU};

use egui::{Color32, Pos2, Vec2, vec2};
use ninefold_content::{DamageMask, DamageTypeId, Mechanism, ReactionId};
use ninefold_sim::Help;
use ninefold_ui::theme;

use super::deeds::Deed;
use super::flash::{Flash, paint_bolt};
use super::moment::Moment;
use crate::board::batch::{Brush, faded};
use crate::board::noise;
use crate::board::shapes::{FOOTING, MUTANT, SMOKE, SPECTRAL, STEEL, deep, hot, through};

#[derive(Clone, Copy)]
pub(super) struct Effect {
    pub(super) look: Look,
    pub(super) at: Pos2,
    /// From 0 to 1.
    pub(super) age: f32,
    pub(super) life: f32,
    pub(super) seed: u64,
}

#[derive(Clone, Copy)]
pub(super) enum Look {
    Attack(Flash),
    Burst(DamageTypeId, f32),
    /// An enemy's blast, and each time that it goes off again.
    Blast(DamageTypeId, f32),
    Throb(DamageTypeId, f32),
    /// A blow, from this direction.
    Slash(DamageTypeId, Vec2),
    Reaction(ReactionId),
    Aura(Help, f32),
    /// To this place.
    Blink(Pos2),
    Evolution,
    Raising,
    Shift(DamageMask),
    Puff,
    Wreck,
    Mark,
    Leak,
    /// A fighter's shot, and a chain's jump, each to this place.
    Shot(DamageTypeId, Pos2),
    Chain(DamageTypeId, Pos2),
    /// An enemy has been thrown back to this place.
    Push(Pos2),
    /// A pool or a mine has been left.
    Ripple,
    Coins,
    /// A soldier has fallen.
    Shield,
    Moment(Moment),
    Deed(Deed),
}

impl Effect {
    /// Points that fly outwards and slow down.
    pub(super) fn scatter(&self, count: u64, reach: f32) -> impl Iterator<Item = Pos2> {
        let flown = 1.0 - (1.0 - self.age).powi(2);
        (0..count).map(move |i| {
            let heading = Vec2::angled((i as f32 + noise(self.seed, i)) * TAU / count as f32);
            self.at + heading * reach * flown * (0.6 + 0.4 * noise(self.seed, i + 99))
        })
    }

    /// A bang, a shock wave, flying glyphs and then smoke. It is solid only for a blink, so that it hides little.
    pub(super) fn paint_blast(&self, damage_type: DamageTypeId, radius: f32, brush: &mut Brush<'_>) {
        let (at, color) = (self.at, brush.legible(damage_type));
        let quick = Self { age: through(self.age, 0.0..0.5), ..*self };
        let (rest, pieces) = (1.0 - quick.age, (4.0 + radius * 3.0).min(11.0) as u64);
        if rest > 0.0 {
            brush.wave(at, radius * (1.0 - rest.powi(4) * 0.6), 0.02 + 0.12 * rest, color, rest * 1.5);
        }
        let smoke = color.lerp_to_gamma(SMOKE, quick.age);
        for puff in quick.scatter(pieces, radius * 0.8) {
            let size = (0.3 + radius * 0.22).min(0.8) * (1.0 - self.age.powi(2));
            brush.sprite(brush.art.puff, puff - vec2(0.0, self.age * 0.4), size, faded(smoke, 1.3 * (1.0 - self.age)));
        }
        if rest > 0.0 {
            brush.bang(at, (radius * 1.7).min(2.4) * rest.powi(2), noise(self.seed, 0) * TAU, color);
            // On a small blast they would be one heap.
            quick
                .scatter((pieces - 1).min((radius * 6.0) as u64), radius * 1.15)
                .for_each(|at| brush.glyph(at, 0.3 * (rest * 3.0).min(1.0), damage_type));
        }
    }

    /// Whether it lies on the ground, under those who stand there.
    pub(super) fn is_flat(&self) -> bool {
        match self.look {
            Look::Attack(flash) => matches!(flash.attack.mechanism, Mechanism::Pulse),
            look => matches!(look, Look::Mark | Look::Throb(..) | Look::Ripple | Look::Aura(..)),
        }
    }

    /// A column of light that stands on the ground. `height` is in tiles.
    pub(super) fn paint_pillar(&self, height: f32, color: Color32, strength: f32, brush: &mut Brush<'_>) {
        let foot = self.at + vec2(0.0, 0.2);
        for (width, share) in [(0.9, 0.5), (0.55, 0.55), (0.22, 0.9)] {
            let color = if width < 0.3 { hot(color) } else { color };
            brush.shaft(foot, vec2(width * (0.5 + 0.5 * strength), height), faded(color, share * strength));
        }
        brush.haze(foot, vec2(2.2, 1.2), color, strength);
    }

    pub(super) fn paint(&self, brush: &mut Brush<'_>) {
        let (at, age, rest, art) = (self.at, self.age, 1.0 - self.age, brush.art);
        match self.look {
            Look::Attack(flash) => flash.paint(age, self.seed, brush),
            Look::Moment(moment) => moment.paint(self, brush),
            Look::Deed(deed) => deed.paint(self, brush),
            Look::Shot(damage_type, to) => {
                let (color, tip) = (brush.legible(damage_type), at.lerp(to, through(age, -0.15..0.7)));
                brush.streak(&[at.lerp(to, age * age), tip], 0.04, color, rest + 0.2);
                brush.turned(art.dart, tip, 0.5, (to - at).angle(), faded(hot(color), rest * 4.0));
            }
            Look::Chain(damage_type, to) => {
                paint_bolt(at, to, brush.legible(damage_type), age, self.seed, brush);
                brush.sprite(art.ring, to, 0.3 + 0.4 * age, faded(hot(brush.legible(damage_type)), rest));
            }
            Look::Push(to) => {
                let back = (at - to).normalized() * 0.14;
                for arrow in [0.0, 0.3, 0.6] {
                    let tip = at.lerp(to, arrow + 0.4 * age.sqrt());
                    brush.edged(&[tip + back + back.rot90(), tip, tip + back - back.rot90()], 0.06, SMOKE, rest * 1.5);
                }
                brush.sprite(art.puff, to + FOOTING, 0.45 * (age * PI).sin(), SMOKE);
            }
            Look::Ripple => brush.flat(art.ring, at, 0.4 + 0.9 * age, 0.0, faded(Color32::WHITE, 0.8 * rest)),
            Look::Coins => (0..5).for_each(|coin| {
                let flown = vec2(
                    (coin as f32 - 2.0) * 0.3 * age,
                    -0.2 - (0.6 + 0.4 * noise(self.seed, coin)) * (age * PI).sin(),
                );
                let spin = vec2((age * 14.0 + coin as f32).cos(), 1.0) * 0.3;
                brush.quad(brush.skin.sprites.coin, at + flown, spin, 0.0, faded(Color32::WHITE, rest * 4.0));
            }),
            Look::Shield => {
                self.scatter(5, 0.45).for_each(|at| brush.sprite(art.puff, at, 0.34 * rest, STEEL));
                let (tossed, ward) = (at + vec2(0.4 * age, -0.6 * (age * PI).sin()), faded(Color32::WHITE, rest * 3.0));
                brush.turned(art.ward, tossed, 0.34, age * 6.0, ward);
            }
            Look::Burst(damage_type, radius) => {
                let color = brush.skin.color(damage_type);
                brush.wave(at, radius * (1.0 - rest.powi(3) * 0.7), 0.06, color, rest * 1.3);
                let smoke = color.lerp_to_gamma(SMOKE, (age * 1.6).min(1.0));
                self.scatter(5, radius * 0.8).for_each(|at| brush.sprite(art.puff, at, 0.42 * rest, smoke));
                brush.bang(at, (radius * 1.3).min(1.4) * rest * rest, noise(self.seed, 0) * TAU, color);
            }
            Look::Blast(damage_type, radius) => self.paint_blast(damage_type, radius, brush),
            Look::Throb(damage_type, radius) => {
                brush.haze(at, Vec2::splat(radius * 2.6), brush.skin.color(damage_type), 0.7 * (1.0 - age * 2.5))
            }
            Look::Slash(damage_type, from) => {
                let (color, side) = (brush.legible(damage_type), if from.x < 0.0 { -1.0 } else { 1.0 });
                let size = vec2(side, 1.0) * (0.6 + 0.35 * through(age, 0.0..0.3));
                let at = at + from * (0.3 - 0.25 * age);

                brush.quad(
                    art.slash,
                    at,
                    size,
                    0.0,
                    faded(hot(color).lerp_to_gamma(color, (age * 4.0).min(1.0)), rest * 2.5),
                );
            }
            Look::Reaction(reaction) => {
                let damage_type = brush.skin.catalog.reactions[reaction].damage_type;
                self.scatter(5, 0.7).for_each(|at| brush.glyph(at, 0.28 * (rest * 3.0).min(1.0), damage_type));
            }
            Look::Aura(help, radius) => {
                let (sprite, color) = if help == Help::Healing { (art.plus, theme::GOOD) } else { (art.star, STEEL) };
                brush.wave(at, radius * age.sqrt(), 0.035, color, 0.8 * rest);
                self.scatter(5, radius * 0.7)
                    .for_each(|at| brush.sprite(sprite, at - vec2(0.0, age * 0.5), 0.24, faded(color, rest * 2.0)));
            }
            Look::Blink(to) => {
                brush.streak(&[at.lerp(to, age), to], 0.14 * rest, STEEL, rest);
                for (end, width) in [(at, rest), (to, 0.4 + 0.8 * age)] {
                    brush.quad(art.ring, end, vec2(0.6, 1.1) * width, 0.0, faded(hot(STEEL), rest * 2.0));
                    brush.glow(end, 1.6, STEEL, rest);
                }
                (1..4).for_each(|i| brush.turned(art.star, at.lerp(to, i as f32 / 4.0), 0.45 * rest, age, hot(STEEL)));
            }
            Look::Evolution => {
                self.paint_pillar(1.9, MUTANT, rest, brush);
                brush.flat(art.ring, at + vec2(0.0, 0.2), 0.6 + 1.4 * age.sqrt(), 0.0, faded(MUTANT, rest * 1.5));
                for arrow in 0..3 {
                    let tip = at - vec2(0.0, 0.3 + age * 0.9 + arrow as f32 * 0.2);
                    brush.edged(&[tip + vec2(-0.2, 0.16), tip, tip + vec2(0.2, 0.16)], 0.07, MUTANT, rest * 2.0);
                }
            }
            Look::Raising => {
                self.paint_pillar(1.7, SPECTRAL, rest, brush);
                brush.sprite(art.skull, at - vec2(0.0, 0.3 + age), 0.3 + 0.25 * age, faded(SPECTRAL, rest * 1.5));
            }
            Look::Shift(immunities) => {
                brush.glow(at, 2.6, Color32::WHITE, rest * rest);
                for (i, damage_type) in immunities.iter().take(9).enumerate() {
                    let (color, radius) = (brush.legible(damage_type), 0.5 + (1.0 + 0.2 * i as f32) * age.sqrt());
                    brush.ring(at, radius, 0.1 * rest + 0.05, faded(deep(color), rest));
                    brush.ring(at, radius, 0.1 * rest, faded(color, rest * 2.0));
                    let heading = Vec2::angled(i as f32 * TAU / immunities.len().min(9) as f32 + age);
                    brush.badge(at + heading * radius, 0.5 * (rest * 4.0).min(1.0), damage_type);
                }
            }
            Look::Puff => self.scatter(6, 0.45).for_each(|at| brush.sprite(art.puff, at, 0.42 * rest, SMOKE)),
            Look::Wreck => {
                brush.sprite(art.bang, at, 1.6 * rest * rest, theme::BAD);
                self.scatter(7, 0.7)
                    .for_each(|at| brush.sprite(art.puff, at, 0.7 * rest.sqrt(), Color32::from_gray(110)));
                self.scatter(9, 1.1).for_each(|at| brush.turned(art.star, at, 0.3 * rest, age * 6.0, theme::TEXT));
            }
            Look::Mark => {
                let at = at + vec2(noise(self.seed, 1) - 0.5, noise(self.seed, 2) - 0.3) * 0.35;
                let stain = faded(Color32::from_rgb(34, 22, 24), rest.min(0.22));
                brush.turned(art.splat, at, 0.6, noise(self.seed, 0) * TAU, stain);
            }
            Look::Leak => brush.wave(at, 0.4 + age, 0.09, theme::BAD, rest * 1.5),
        }
    }
}
