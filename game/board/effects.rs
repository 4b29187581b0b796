//! What the world's events leave on the board for a moment. Nothing here reaches back into the world.

use std::collections::BTreeMap;
use std::f32::consts::{PI, TAU};

use egui::{Color32, Pos2, Vec2, vec2};
use ninefold_content::{Amount, DamageTypeId, Gold, Mechanism, ReactionId};
use ninefold_editor::skin::theme;
use ninefold_sim::{Delivery, Event, EventSink, Help, Serial, StructureId, Victim};

use super::attacks::{CHEST, Flash};
use super::batch::{Brush, faded, light};
use super::floaters::{Floaters, Word};
use super::{centre, noise, point};

const MOST_EFFECTS: usize = 500;
const MOST_MARKS: usize = 120;
/// A horde sends more events in a frame than anyone could see.
const MOST_HITS_A_FRAME: usize = 1_500;
const FLASH: f32 = 0.12;
/// Radians a second.
const TURN_RATE: f32 = 22.0;

#[derive(Default)]
pub(crate) struct Effects {
    air: Vec<Effect>,
    marks: Vec<Effect>,
    pub(super) floaters: Floaters,
    /// The seconds for which each enemy still flashes.
    flashes: BTreeMap<Serial, f32>,
    /// Each with the angle that it is turning to.
    poses: BTreeMap<StructureId, (Pose, f32)>,
    made: u64,
    hits: usize,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Pose {
    pub(super) angle: f32,
    /// From 1 as it fires to 0.
    pub(super) recoil: f32,
}

struct Effect {
    look: Look,
    at: Pos2,
    /// From 0 to 1.
    age: f32,
    life: f32,
    seed: u64,
}

enum Look {
    Attack(Flash),
    Burst(DamageTypeId, f32),
    Reaction(ReactionId),
    Aura(Help, f32),
    Death,
    Mark,
    Leak,
    /// The player's own doing, which shows while the game is paused too.
    Dust,
    Sparkle,
}

impl EventSink for Effects {
    fn emit(&mut self, event: Event) {
        if matches!(event, Event::Hit { .. } | Event::Missed { .. } | Event::Died { .. }) {
            self.hits += 1;
            if self.hits > MOST_HITS_A_FRAME {
                return;
            }
        }
        match event {
            Event::Fired { by, from, attack, target } => {
                let flash = Flash { attack, from: centre(from), to: point(target) + CHEST };
                let (pose, aim) = self.poses.entry(by).or_default();
                *aim = (flash.to - flash.from).angle();
                if !matches!(attack.mechanism, Mechanism::Beam { .. } | Mechanism::Cone { .. }) {
                    pose.recoil = 1.0;
                }
                self.add(Look::Attack(flash), flash.from, flash.life());
            }
            Event::Hit { victim, at, damage_type, delivery, dealt, lost, resist } => {
                match victim {
                    Victim::Enemy(serial) if delivery == Delivery::Direct => drop(self.flashes.insert(serial, FLASH)),
                    Victim::Enemy(_) => {}
                    Victim::Structure(id) => self.poses.entry(id).or_default().0.recoil = 0.6,
                }
                // An execution's amount has no bound, so it shows what it took.
                let shown = if dealt == Amount::MAX { lost } else { dealt };
                // Damage over time would fill the air with ones and twos; the status shows on the enemy itself.
                if shown > Amount::ZERO && delivery != Delivery::OverTime {
                    self.floaters.add(Word::Damage(damage_type, resist), shown.to_f64(), point(at));
                }
            }
            Event::Missed { at, damage_type, .. } => {
                self.floaters.add(Word::Miss(damage_type), 0.0, point(at) - vec2(0.0, 0.3))
            }
            Event::Burst { at, radius, damage_type } => {
                self.add(Look::Burst(damage_type, radius.tiles() as f32), point(at), 0.45)
            }
            Event::Reacted { at, reaction } => self.add(Look::Reaction(reaction), point(at) + CHEST, 0.45),
            Event::Helped { at, radius, help } => self.add(Look::Aura(help, radius.tiles() as f32), point(at), 0.8),
            Event::Died { at, bounty, .. } => {
                self.add(Look::Death, point(at) + CHEST, 0.45);
                self.add(Look::Mark, point(at), 14.0);
                if bounty > Gold::ZERO {
                    self.floaters.add(Word::Gold, bounty.to_f64(), point(at) + vec2(0.0, 0.75));
                }
            }
            Event::Leaked { at, lives: lives @ 1.. } => {
                self.add(Look::Leak, point(at), 0.6);
                self.floaters.add(Word::Lives, lives.into(), point(at));
            }
            Event::Built { at } | Event::Sold { at, .. } | Event::Broken { at } => {
                self.add(Look::Dust, centre(at), 0.5)
            }
            Event::Upgraded { at } => self.add(Look::Sparkle, centre(at), 0.8),
            _ => {}
        }
    }
}

impl Effects {
    fn add(&mut self, look: Look, at: Pos2, life: f32) {
        let (list, most) =
            if matches!(look, Look::Mark) { (&mut self.marks, MOST_MARKS) } else { (&mut self.air, MOST_EFFECTS) };
        self.made += 1;
        if list.len() < most && life > 0.0 {
            list.push(Effect { look, at, age: 0.0, life, seed: self.made });
        }
    }

    /// Moves on by the seconds that the fight has run, and those that the player has lived.
    pub(crate) fn age(&mut self, fight: f32, real: f32) {
        self.hits = 0;
        for list in [&mut self.air, &mut self.marks] {
            list.retain_mut(|effect| {
                effect.age +=
                    if matches!(effect.look, Look::Dust | Look::Sparkle) { real } else { fight } / effect.life;
                effect.age < 1.0
            });
        }
        self.floaters.age(fight);
        self.flashes.retain(|_, left| {
            *left -= fight;
            *left > 0.0
        });
        for (pose, aim) in self.poses.values_mut() {
            let turn = (*aim - pose.angle + PI).rem_euclid(TAU) - PI;
            pose.angle += turn.clamp(-TURN_RATE * fight, TURN_RATE * fight);
            pose.recoil = (pose.recoil - fight * 5.0).max(0.0);
        }
    }

    pub(super) fn flash(&self, enemy: Serial) -> f32 {
        self.flashes.get(&enemy).map_or(0.0, |left| left / FLASH)
    }

    pub(super) fn pose(&self, structure: StructureId) -> Pose {
        self.poses.get(&structure).map(|&(pose, _)| pose).unwrap_or_default()
    }

    pub(super) fn paint_ground(&self, brush: &mut Brush<'_>) {
        self.marks.iter().for_each(|mark| mark.paint(brush));
    }

    pub(super) fn paint_air(&self, brush: &mut Brush<'_>) {
        self.air.iter().for_each(|effect| effect.paint(brush));
    }
}

impl Effect {
    /// Points that fly outwards and slow down.
    fn scatter(&self, count: u64, reach: f32) -> impl Iterator<Item = Pos2> {
        let flown = 1.0 - (1.0 - self.age).powi(2);
        (0..count).map(move |i| {
            let heading = Vec2::angled((i as f32 + noise(self.seed, i)) * TAU / count as f32);
            self.at + heading * reach * flown * (0.6 + 0.4 * noise(self.seed, i + 99))
        })
    }

    fn paint(&self, brush: &mut Brush<'_>) {
        let (at, age, rest, kit) = (self.at, self.age, 1.0 - self.age, brush.kit);
        let smoke = Color32::from_rgb(206, 198, 184);
        match self.look {
            Look::Attack(flash) => flash.paint(age, self.seed, brush),
            Look::Burst(damage_type, radius) => {
                let color = brush.skin.color(damage_type);
                brush.circle(
                    at,
                    radius * (1.0 - rest.powi(3) * 0.7),
                    faded(color, 0.35 * rest),
                    0.06,
                    faded(color, rest),
                );
                brush.glow(at, radius * 2.4, color.lerp_to_gamma(Color32::WHITE, 0.4), rest * rest);
                self.scatter(7, radius).for_each(|at| brush.sprite(kit.disc, at, 0.24 * rest, color));
            }
            Look::Reaction(reaction) => {
                let damage_type = brush.skin.catalog.reactions[reaction].damage_type;
                let (glyph, color) =
                    (brush.skin.sprites.glyph(damage_type), theme::legible(brush.skin.color(damage_type)));
                self.scatter(5, 0.7).for_each(|at| brush.turned(glyph, at, 0.28, age * 4.0, faded(color, rest * 2.0)));
            }
            Look::Aura(help, radius) => {
                let (sprite, color) = if help == Help::Healing {
                    (kit.plus, theme::GOOD)
                } else {
                    (kit.star, Color32::from_rgb(196, 208, 226))
                };
                brush.circle(at, radius * age.sqrt(), faded(color, 0.1 * rest), 0.03, faded(color, 0.6 * rest));
                self.scatter(5, radius * 0.7)
                    .for_each(|at| brush.sprite(sprite, at - vec2(0.0, age * 0.5), 0.24, faded(color, rest * 2.0)));
            }
            Look::Death => {
                self.scatter(6, 0.45).for_each(|at| brush.sprite(kit.disc, at, 0.38 * rest, faded(smoke, 0.8)))
            }
            Look::Mark => {
                let at = at + vec2(noise(self.seed, 1) - 0.5, noise(self.seed, 2) - 0.3) * 0.35;
                brush.turned(
                    kit.splat,
                    at,
                    0.6,
                    noise(self.seed, 0) * TAU,
                    faded(Color32::from_rgb(34, 22, 24), rest.min(0.38)),
                );
            }
            Look::Leak => brush.circle(at, 0.4 + age, faded(theme::BAD, 0.35 * rest), 0.08, faded(theme::BAD, rest)),
            Look::Dust => {
                self.scatter(10, 0.85).for_each(|at| brush.sprite(kit.disc, at, 0.4 * rest, faded(smoke, 0.7)))
            }
            Look::Sparkle => {
                brush.sprite(kit.glow, at, 2.4, light(theme::ACCENT, rest));
                self.scatter(8, 0.7)
                    .for_each(|at| brush.sprite(kit.star, at - vec2(0.0, age * 0.6), 0.4 * rest, theme::TEXT));
            }
        }
    }
}
