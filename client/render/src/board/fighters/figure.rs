//! Where one fighter stands in this frame, and its body.

use egui::{Color32, Pos2, Vec2, vec2};
use ninefold_content::{Distance, Factor, Tile};
use ninefold_sim::FighterView;
use ninefold_ui::{FighterArt, theme};

use crate::board::batch::{Brush, faded};
use crate::board::effects::Stance;
use crate::board::puppet::{Motion, Puppet};
use crate::board::shapes::{FOOTING, STEEL, hot};
use crate::board::statuses::Sufferer;
use crate::board::{Scene, noise};
use crate::coordinates::{centre, point};

pub(in crate::board) const HERO: f32 = 1.25;
pub(in crate::board) const SOLDIER: f32 = 0.78;
/// Strides a second.
const PACE: f32 = 2.8;

pub(in crate::board) struct Fighter<'a> {
    pub(super) view: FighterView<'a>,
    /// Where the world has it.
    pub(in crate::board) spot: Pos2,
    pub(in crate::board) feet: Pos2,
    pub(super) middle: Pos2,
    pub(super) size: f32,
    /// 1 when it faces right, and -1 when left.
    pub(super) facing: f32,
    /// Radians forwards.
    lean: f32,
    motion: Motion,
    stance: Stance,
}

impl<'a> Fighter<'a> {
    pub(in crate::board) fn new(view: FighterView<'a>, scene: &Scene<'_>) -> Self {
        let (from, to) = (point(view.was_at()), point(view.at()));
        let (spot, size) = (from.lerp(to, scene.tick_share), if view.career().is_some() { HERO } else { SOLDIER });
        let stance = scene.effects.map_or_else(Stance::default, |effects| effects.stance(view.id()));

        // The first of these that is not straight up or down. With nothing to do, it looks to where enemies come from.
        let foe = view.holds().next().map(|enemy| point(enemy.position(Factor::ZERO, Distance::ZERO)));
        let gate = upstream(spot, scene);
        let ways = [Some(to - from), stance.way, foe.map(|foe| foe - spot), gate.map(|gate| gate - spot)];
        let facing = ways.into_iter().flatten().find(|way| way.x.abs() > 0.005).map_or(1.0, |way| way.x.signum());

        let clock = scene.time() + noise(view.id().number().into(), 0) * 10.0;
        let (mut motion, lift, sway) = match (from != to, Motion::walking(clock * PACE)) {
            (true, walk) => (walk, 0.06 * walk.swing.abs(), 0.06 + 0.04 * walk.stride),
            (false, _) => (Motion::resting(clock), 0.012 * (clock * 2.5).sin(), 0.0),
        };
        // Between the blows of a fight it keeps its guard up.
        motion.blow += if stance.way.is_some() { 1.5 * stance.lunge - 0.45 } else { 0.0 };
        let feet = spot + FOOTING;
        let middle = feet - vec2(0.0, size * (0.42 + lift)) + stance.way.unwrap_or_default() * stance.lunge * 0.3;
        Self { view, spot, feet, middle, size, facing, lean: sway + stance.lunge * 0.25, motion, stance }
    }

    pub(super) fn is_up(&self) -> bool {
        self.view.returns_in().is_none()
    }

    pub(super) fn health(&self) -> f32 {
        self.view.health_share().to_f64().min(1.0) as f32
    }

    /// Just over its head. It keeps still while the body lunges and bobs.
    pub(super) fn top(&self) -> Pos2 {
        self.feet - vec2(0.0, self.size * 0.92 + 0.06)
    }

    fn art(&self, brush: &Brush<'_>) -> FighterArt {
        let sprites = brush.skin.sprites;
        let soldier = || self.view.structure().map(|home| sprites.tower(home.tower, home.tier).soldier);
        self.view.career().map(|career| sprites.hero(career.hero).figure).or_else(soldier).unwrap_or_default()
    }

    pub(in crate::board) fn paint_body(&self, scene: &Scene<'_>, brush: &mut Brush<'_>) {
        let (art, size, lean) = (self.art(brush), vec2(self.facing, 1.0) * self.size, self.lean * self.facing);
        let puppet = Puppet::fighter(art, brush.art).posed(self.middle, size, lean, self.motion);
        puppet.paint(|part| part.body, Color32::WHITE, brush);
        if scene.options.flashes && self.stance.hurt > 0.0 {
            puppet.paint(|part| part.silhouette, faded(theme::BAD, self.stance.hurt * 0.7), brush);
        }
        let sufferer =
            Sufferer { feet: self.feet, middle: self.middle, size: self.size, seed: self.view.id().number().into() };
        sufferer.paint_statuses(self.view.statuses().map(|status| (status, 1)), scene.time(), brush);
        if self.view.is_immune() {
            let radius = self.size * 0.56;
            brush.circle(self.middle, radius, faded(STEEL, 0.22), 0.045, hot(STEEL));
            brush.sprite(brush.art.ward, self.middle + Vec2::angled(-0.5) * radius, 0.28, Color32::WHITE);
        }
    }

    pub(super) fn paint_bar(&self, brush: &mut Brush<'_>) {
        brush.friendly_bar(self.top(), self.size * 0.6, self.health());
    }
}

/// A fighter looks at no more corners of the routes than this.
const MOST_LEGS: usize = 256;

/// Where walkers come from: the last corner, to one side of a spot, before the part of their routes that is nearest it.
pub(in crate::board) fn upstream(spot: Pos2, scene: &Scene<'_>) -> Option<Pos2> {
    let is_open = |path| {
        scene.world.level().map.paths[path].opens.index() <= scene.world.waves_started() && !scene.world.is_shut(path)
    };
    let routes = scene.world.roads().routes().filter(|route| !route.is_air && is_open(route.path));
    let legs = routes.flat_map(|route| (2..=route.trail.corners.len()).map(move |end| &route.trail.corners[..end]));
    let distance = |corners: &[Tile]| {
        let [from, to] = [2, 1].map(|back| centre(corners[corners.len() - back]));
        egui::Rect::from_two_pos(from, to).distance_sq_to_pos(spot)
    };
    let nearest = legs.take(MOST_LEGS).min_by(|a, b| distance(a).total_cmp(&distance(b)))?;
    nearest.iter().rev().skip(1).map(|&corner| centre(corner)).find(|corner| (corner.x - spot.x).abs() > 0.5)
}
