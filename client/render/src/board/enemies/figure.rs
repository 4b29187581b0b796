//! Where one enemy stands in this frame, and how large.

use std::f32::consts::TAU;

use egui::emath::Rot2;
use egui::{Pos2, Vec2, vec2};
use ninefold_content::{Catalog, Control, DamageMask, Distance, Enemy, EnemyId, Factor};
use ninefold_sim::{Act, Breed, EnemyView};
use ninefold_ui::Toughness;

use super::plating;
use super::posture::Posture;
use crate::board::fighters::Holder;
use crate::board::shapes::{FOOTING, through};
use crate::board::{Scene, noise};
use crate::coordinates::point;

/// The least that it is drawn to the side of its holder.
const SPARRING: f32 = 0.45;
/// A boss's size against its kind's.
const BOSS: f32 = 1.55;
/// How high a flyer is.
pub(in crate::board) const FLIGHT: f32 = 0.5;

/// The width of a body of this kind, in tiles.
pub(in crate::board) fn usual_size(enemy: &Enemy) -> f32 {
    enemy.size.to_f64() as f32 * 1.08
}

pub(super) fn size(breed: &Breed, catalog: &Catalog) -> f32 {
    let bulk = if breed.boss { BOSS } else { plating::bulk(Toughness::of_breed(breed, catalog)) };
    within_halos(usual_size(&catalog.enemies[breed.kind]) * bulk, breed.immunities)
}

/// Many halos would hide its neighbours, so the body gives way to them.
fn within_halos(size: f32, immunities: DamageMask) -> f32 {
    size / (1.0 + 0.07 * (immunities.len().clamp(2, 9) - 2) as f32)
}

/// A boss's size, and how high its middle is above its feet.
pub(in crate::board) fn boss_stance(kind: EnemyId, immunities: DamageMask, catalog: &Catalog) -> (f32, f32) {
    let enemy = &catalog.enemies[kind];
    let size = within_halos(usual_size(enemy) * BOSS, immunities);
    (size, size * 0.4 + if enemy.flying { FLIGHT } else { 0.0 })
}

pub(in crate::board) struct Figure<'a> {
    pub(super) enemy: EnemyView<'a>,
    /// Where the world has it. It is drawn a little aside.
    pub(super) spot: Pos2,
    pub(super) feet: Pos2,
    pub(in crate::board) middle: Pos2,
    pub(super) heading: Vec2,
    pub(super) size: f32,
    /// 1 when it faces right, and -1 when left.
    pub(super) facing: f32,
    pub(super) act: Act,
    /// From 0 to 1 through its act.
    pub(super) progress: f32,
    pub(super) posture: Posture,
    /// The fighter who holds it.
    pub(super) holder: Option<Holder>,
}

impl<'a> Figure<'a> {
    pub(in crate::board) fn new(enemy: EnemyView<'a>, scene: &Scene<'_>) -> Self {
        Self::held(enemy, None, scene)
    }

    /// With a holder, it faces that and fights.
    pub(super) fn held(enemy: EnemyView<'a>, holder: Option<Holder>, scene: &Scene<'_>) -> Self {
        let (breed, seed) = (enemy.breed(), enemy.serial().number());
        let kind = &scene.world.level().catalog().enemies[breed.kind];
        let share = Factor::from_f64(scene.tick_share.into());
        // Looking a little both ways rounds the corners and gives the heading.
        let [behind, spot, ahead] =
            [-0.35, 0.0, 0.35].map(|tiles| point(enemy.position(share, Distance::from_tiles(tiles))));
        let heading = (ahead - behind).normalized();
        let lane = if breed.boss { 0.0 } else { (noise(seed, 0) - 0.5) * 0.42 };
        let queue = if enemy.is_held() && holder.is_none() { noise(seed, 1) * 0.3 } else { 0.0 };
        let feet = spot.lerp(behind.lerp(ahead, 0.5), 0.6) + heading.rot90() * lane - heading * queue + FOOTING;

        let size = size(breed, scene.world.level().catalog());
        // On a road that runs up or down, it faces the way that it will turn.
        let across = if heading.x.abs() > 0.1 {
            heading.x
        } else {
            point(enemy.position(share, Distance::from_tiles(12.0))).x - spot.x
        };
        let facing = if (across < 0.0) == (enemy.step() < Distance::ZERO) { 1.0 } else { -1.0 };
        let (feet, facing) = holder.map_or((feet, facing), |holder| square_up(enemy, spot, feet, holder, scene));

        let (step, clock) = (enemy.step().tiles() as f32, scene.time() + noise(seed, 2) * 10.0);
        let (act, progress) = enemy.doing().map_or((Act::Walking, 0.0), |doing| {
            let [span, to_go] = [doing.span, doing.to_go].map(|length| length.tiles() as f32);
            let progress = match doing.act {
                Act::Pouncing | Act::Rushing => through(span - to_go + step * scene.tick_share, 0.0..span),
                _ => through(scene.seconds(doing.elapsed), 0.0..doing.lasts.seconds() as f32),
            };
            (doing.act, progress)
        });
        let posture = match holder {
            Some(_) if act == Act::Walking && !is_halted(enemy, scene) => Posture::brawling(clock),
            _ => Posture::of(act, progress, step, clock),
        };
        let mut posture = match (breed.flying, kind.flutters) {
            (true, _) => posture.aloft(FLIGHT, clock * 2.0),
            (_, true) => posture.aloft(0.26, clock * 3.0),
            _ => posture,
        };
        let lunge = match scene.effects {
            Some(effects) => effects.lunge(enemy.serial()),
            None if enemy.is_held() => heading * 0.14 * (clock * TAU).sin().max(0.0).powi(4),
            None => Vec2::ZERO,
        };
        // At a barricade it holds its weapon ready between blows.
        let ready =
            if enemy.is_held() && holder.is_none() && !is_halted(enemy, scene) { -0.7 } else { posture.motion.blow };
        posture.motion.blow = egui::lerp(ready..=1.0, (lunge.length() * 5.0).min(1.0));
        // It leans from its feet.
        let upright = Rot2::from_angle(posture.lean * facing) * vec2(0.0, -size * 0.4 * posture.stretch.y);
        let middle = feet + upright - vec2(0.0, posture.lift) + lunge;
        Self { enemy, spot, feet, middle, heading, size, facing, act, progress, posture, holder }
    }

    /// The middle of its picture and its size, whose width is negative if it faces left.
    pub(in crate::board) fn extent(&self) -> (Pos2, Vec2) {
        (self.middle, vec2(self.facing, 1.0) * self.size)
    }

    pub(super) fn seed(&self) -> u64 {
        self.enemy.serial().number()
    }

    /// Whether it keeps its label in any crowd.
    pub(super) fn is_notable(&self) -> bool {
        let breed = self.enemy.breed();
        breed.boss || (breed.name.is_some() && breed.standing().rank.is_some())
    }
}

/// Its feet and its facing before its holder. It steps to one side, since on a road that runs up or down the two would
/// cover each other.
fn square_up(enemy: EnemyView<'_>, spot: Pos2, feet: Pos2, holder: Holder, scene: &Scene<'_>) -> (Pos2, f32) {
    let side = if (spot.x - holder.at.x).abs() > 0.1 { (spot.x - holder.at.x).signum() } else { holder.facing };
    let held_for = scene.world.level().catalog().rules.hold_time - enemy.engaged_for().unwrap_or_default();
    let step = (SPARRING - (feet.x - holder.at.x) * side).max(0.0) * through(scene.seconds(held_for), 0.0..0.2);
    (feet + vec2(side * step, 0.0), -side)
}

fn is_halted(enemy: EnemyView<'_>, scene: &Scene<'_>) -> bool {
    enemy.statuses().any(|(status, _)| scene.world.level().catalog().statuses[status].control == Some(Control::Halt))
}
