//! What the world's events leave on the board for a moment. Nothing here reaches back into the world.

pub(super) mod bosses;
pub(super) mod deaths;
mod deeds;
mod events;
mod flash;
mod look;
mod moment;

use std::collections::BTreeMap;
use std::f32::consts::{PI, TAU};

use bosses::Bosses;
use deaths::Deaths;
use egui::{Pos2, Vec2};
use look::{Effect, Look};
use ninefold_content::Tile;
use ninefold_sim::{FighterId, Serial, StructureId};

use super::batch::Brush;

use super::floaters::Floaters;

/// Each sort has room of its own, so that a storm of shots crowds out nothing that matters more.
const MOST_EFFECTS: usize = 500;
const MOST_MARKS: usize = 120;
const MOST_BLASTS: usize = 60;
const MOST_MOMENTS: usize = 60;
/// Seconds.
const FLASH: f32 = 0.12;
const LUNGE: f32 = 0.3;
/// For this long after a blow, a fighter keeps facing its way.
const GUARD: f32 = 1.6;
const QUAKE: f32 = 0.4;
/// Radians a second.
const TURN_RATE: f32 = 22.0;

#[derive(Default)]
pub struct Effects {
    air: Vec<Effect>,
    marks: Vec<Effect>,
    blasts: Vec<Effect>,
    moments: Vec<Effect>,
    pub(super) floaters: Floaters,
    pub(super) bosses: Bosses,
    pub(super) deaths: Deaths,
    /// The seconds for which each enemy still flashes.
    flashes: BTreeMap<Serial, f32>,
    /// The way that each enemy lunges, and the seconds that are left of it.
    lunges: BTreeMap<Serial, (Vec2, f32)>,
    /// The seconds for which each structure shows no further slash.
    slashed: BTreeMap<Tile, f32>,
    /// Each with the angle that it is turning to.
    poses: BTreeMap<StructureId, (Pose, f32)>,
    swings: BTreeMap<FighterId, Swing>,
    /// The seconds for which each fighter still flashes.
    wounds: BTreeMap<FighterId, f32>,
    /// The seconds for which the board still shakes.
    quake: f32,
    made: u64,
    taken: Taken,
}

/// The events that have come in this frame.
#[derive(Default)]
struct Taken {
    hits: usize,
    misses: usize,
    deaths: usize,
    leaks: usize,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Pose {
    pub(super) angle: f32,
    /// From 1 as it fires to 0.
    pub(super) recoil: f32,
    /// From 1 as it is hit to 0.
    pub(super) hurt: f32,
}

/// A fighter's latest attack.
struct Swing {
    way: Vec2,
    is_ranged: bool,
    /// Seconds ago.
    age: f32,
}

/// What a fighter's body still shows of the fight.
#[derive(Clone, Copy, Default)]
pub(super) struct Stance {
    /// Towards whom it has just attacked.
    pub(super) way: Option<Vec2>,
    /// Up to 1 in a blow, and below 0 in the recoil of a shot.
    pub(super) lunge: f32,
    /// From 1 as it is hit to 0.
    pub(super) hurt: f32,
}

impl Effects {
    fn add(&mut self, look: Look, at: Pos2, life: f32) {
        let (list, most) = match look {
            Look::Mark => (&mut self.marks, MOST_MARKS),
            Look::Blast(..) | Look::Throb(..) => (&mut self.blasts, MOST_BLASTS),
            Look::Moment(_) | Look::Deed(_) => (&mut self.moments, MOST_MOMENTS),
            _ => (&mut self.air, MOST_EFFECTS),
        };
        self.made += 1;
        if list.len() < most && life > 0.0 {
            list.push(Effect { look, at, age: 0.0, life, seed: self.made });
        }
    }

    /// Moves on by the seconds that the fight has run, and those that the player has lived.
    pub fn age(&mut self, fight: f32, real: f32) {
        (self.taken, self.quake) = (Taken::default(), (self.quake - real).max(0.0));
        for (list, seconds) in
            [(&mut self.air, fight), (&mut self.marks, fight), (&mut self.blasts, fight), (&mut self.moments, real)]
        {
            list.retain_mut(|effect| {
                effect.age += seconds / effect.life;
                effect.age < 1.0
            });
        }
        self.floaters.age(fight);
        self.bosses.age(real);
        self.deaths.age(fight);
        let lasts = |left: &mut f32| {
            *left -= fight;
            *left > 0.0
        };
        self.flashes.retain(|_, left| lasts(left));
        self.wounds.retain(|_, left| lasts(left));
        self.swings.retain(|_, swing| {
            swing.age += fight;
            swing.age < GUARD
        });
        self.slashed.retain(|_, left| lasts(left));
        self.lunges.retain(|_, (_, left)| lasts(left));
        for (pose, aim) in self.poses.values_mut() {
            let turn = (*aim - pose.angle + PI).rem_euclid(TAU) - PI;
            pose.angle += turn.clamp(-TURN_RATE * fight, TURN_RATE * fight);
            pose.recoil = (pose.recoil - fight * 5.0).max(0.0);
            pose.hurt = (pose.hurt - fight * 4.0).max(0.0);
        }
    }

    /// How far the board is shaken from its place, in tiles.
    pub fn shake(&self) -> Vec2 {
        Vec2::new((self.quake * 71.0).sin(), (self.quake * 53.0).cos()) * 0.1 * (self.quake / QUAKE).powi(2)
            + self.bosses.shake()
    }

    pub(super) fn flash(&self, enemy: Serial) -> f32 {
        self.flashes.get(&enemy).map_or(0.0, |left| left / FLASH)
    }

    /// How far a blow has carried an enemy from its place: out at once, and slowly back.
    pub(super) fn lunge(&self, enemy: Serial) -> Vec2 {
        self.lunges.get(&enemy).map_or(Vec2::ZERO, |&(way, left)| way * 0.34 * ((left / LUNGE).powi(2) * PI).sin())
    }

    pub(super) fn stance(&self, fighter: FighterId) -> Stance {
        let (swing, hurt) = (self.swings.get(&fighter), self.wounds.get(&fighter).map_or(0.0, |left| left / LUNGE));
        let lunge = swing.map_or(0.0, |swing| {
            let left = (1.0 - swing.age / LUNGE).max(0.0);
            (left * left * PI).sin() * if swing.is_ranged { -0.3 } else { 1.0 }
        });
        Stance { way: swing.map(|swing| swing.way), lunge, hurt }
    }

    pub(super) fn pose(&self, structure: StructureId) -> Pose {
        self.poses.get(&structure).map(|&(pose, _)| pose).unwrap_or_default()
    }

    pub(super) fn paint_ground(&self, brush: &mut Brush<'_>) {
        self.all().filter(|effect| effect.is_flat()).for_each(|effect| effect.paint(brush));
    }

    pub(super) fn paint_air(&self, brush: &mut Brush<'_>) {
        self.all().filter(|effect| !effect.is_flat()).for_each(|effect| effect.paint(brush));
    }

    fn all(&self) -> impl Iterator<Item = &Effect> {
        [&self.marks, &self.blasts, &self.air, &self.moments].into_iter().flatten()
    }
}
