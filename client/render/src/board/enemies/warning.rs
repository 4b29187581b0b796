//! What an enemy is about to do, drawn on the ground: a rush's lane, a pounce's landing, a chant, a death's blast.

use std::f32::consts::{PI, TAU};

use egui::{Color32, Pos2, Vec2, vec2};
use ninefold_content::{Blast, Distance, Factor, Ticks};
use ninefold_sim::{Act, Doing};
use ninefold_ui::theme;

use super::Figure;
use super::posture::LEAP;
use crate::board::batch::{Brush, faded};
use crate::board::shapes::{FOOTING, MUTANT, SPECTRAL, deep, hot, through};
use crate::board::{Scene, noise};
use crate::coordinates::{centre, point};

/// A summons has no radius of its own.
const SUMMONING: f32 = 1.3;
const MOST_ARROWS: f32 = 40.0;

impl Figure<'_> {
    pub(super) fn has_omen(&self) -> bool {
        use Act::{Crouching, Mutating, Pouncing, Raising, Rearing, Rushing, Summoning};
        matches!(self.act, Rearing | Rushing | Crouching | Pouncing | Raising | Mutating | Summoning)
    }

    /// How far from it its warning may be drawn.
    pub(super) fn reach(&self, scene: &Scene<'_>) -> f32 {
        let dash = || self.enemy.doing().map_or(0.0, |doing| doing.to_go.tiles() as f32 + 1.0);
        if self.has_omen() { self.chant(scene).map_or_else(dash, |(radius, _)| radius) } else { 0.0 }
    }

    /// The radius and the colour of what it chants.
    fn chant(&self, scene: &Scene<'_>) -> Option<(f32, Color32)> {
        let kind = &scene.world.level().catalog().enemies[self.enemy.breed().kind];
        match self.act {
            Act::Raising => Some((kind.raises?.radius.tiles() as f32, SPECTRAL)),
            Act::Mutating => Some((kind.mutates?.radius.tiles() as f32, MUTANT)),
            Act::Summoning => Some((SUMMONING, theme::ACCENT)),
            _ => None,
        }
    }

    /// Its bursts that leave too little time for a warning after its death.
    pub(super) fn sudden_bursts(&self) -> impl Iterator<Item = &Blast> {
        self.enemy.breed().kit.bursts.iter().filter(|burst| burst.delay < Ticks::SECOND)
    }

    pub(super) fn paint_fuse(&self, brush: &mut Brush<'_>) {
        let spent = 1.0 - (self.enemy.health().to_f64() / self.enemy.breed().health.to_f64()) as f32;
        for burst in self.sudden_bursts() {
            let (radius, color) = (burst.radius.tiles() as f32, brush.legible(burst.damage_type));
            brush.sprite(brush.art.disc, self.spot, radius * 2.0, faded(color, 0.12 * spent));
            brush.dashed(self.spot, radius, 0.0, 0.035 + 0.03 * spent, faded(color, 0.4 + 0.6 * spent));
        }
    }

    pub(super) fn paint_omen(&self, scene: &Scene<'_>, brush: &mut Brush<'_>) {
        match (self.chant(scene), self.enemy.doing()) {
            (Some((radius, color)), _) => self.paint_sigil(radius, color, scene, brush),
            (_, Some(doing)) if matches!(self.act, Act::Rearing | Act::Rushing) => self.paint_lane(doing, brush),
            (_, Some(doing)) => self.paint_landing(doing, brush),
            _ => {}
        }
    }

    fn ahead(&self, tiles: f32) -> Pos2 {
        point(self.enemy.position(Factor::ZERO, Distance::from_tiles(tiles.into())))
    }

    /// Arrows that light up one by one, as far as it will rush.
    fn paint_lane(&self, doing: Doing, brush: &mut Brush<'_>) {
        let (length, ready) = (doing.to_go.tiles() as f32, if self.act == Act::Rearing { self.progress } else { 1.0 });
        let end = self.ahead(length);
        brush.line(&[self.spot, end], 0.62, faded(theme::INK, 0.3));
        brush.line(&[self.spot, self.spot.lerp(end, ready)], 0.62, faded(theme::CLOTH, 0.6));
        let (pitch, back) = ((length / MOST_ARROWS).max(0.6), (self.spot - end).normalized() * 0.19);
        for arrow in 0..(length / pitch) as u32 {
            let along = length - arrow as f32 * pitch;
            let (tip, opacity) = (self.ahead(along), if along <= length * ready { 1.0 } else { 0.4 });
            brush.edged(&[tip + back + back.rot90(), tip, tip + back - back.rot90()], 0.07, theme::BAD, opacity);
        }
        // A rush at a hero ends where the hero stood, so its sights stay there and show what to step out of.
        if doing.prey.is_some() {
            brush.circle(end, Doing::PREY_HIT.tiles() as f32, faded(theme::CLOTH, 0.2 + 0.3 * ready), 0.1, theme::INK);
            brush.ring(end, Doing::PREY_HIT.tiles() as f32, 0.05, theme::BAD);
        }
    }

    /// Those of a rush close on its target.
    pub(super) fn paint_sights(&self, brush: &mut Brush<'_>) {
        let Some(doing) = self.enemy.doing().filter(|_| matches!(self.act, Act::Rearing | Act::Rushing)) else {
            return;
        };
        let (end, ready) =
            (self.ahead(doing.to_go.tiles() as f32), if self.act == Act::Rearing { self.progress } else { 1.0 });
        if let Some(target) = doing.target.map(centre).or(doing.prey.map(|_| end)) {
            for corner in [vec2(1.0, 1.0), vec2(1.0, -1.0), vec2(-1.0, 1.0), vec2(-1.0, -1.0)] {
                let at = target + corner * (0.8 - 0.26 * ready);
                let arms = [at - vec2(corner.x * 0.28, 0.0), at, at - vec2(0.0, corner.y * 0.28)];
                brush.edged(&arms, 0.08, theme::BAD, 1.0);
            }
        }
    }

    fn paint_landing(&self, doing: Doing, brush: &mut Brush<'_>) {
        let (length, is_waiting) = (doing.to_go.tiles() as f32, self.act == Act::Crouching);
        let (landing, ready) = (self.ahead(length) + FOOTING, if is_waiting { self.progress } else { 1.0 });
        brush.flat(brush.art.disc, landing, 0.85 * ready, 0.0, faded(theme::CLOTH, 0.65));
        brush.flat(brush.art.ring, landing, 0.98, 0.0, theme::BACKDROP);
        brush.flat(brush.art.ring, landing, 0.9, 0.0, theme::BAD);
        for dot in (1..10).filter(|_| is_waiting) {
            let flown = dot as f32 / 10.0;
            let at = self.ahead(length * flown) + FOOTING - vec2(0.0, LEAP * (flown * PI).sin());
            let opacity = if flown <= ready { 1.0 } else { 0.35 };
            brush.sprite(brush.art.disc, at, 0.15, faded(theme::BACKDROP, opacity));
            brush.sprite(brush.art.disc, at, 0.1, faded(theme::BAD, opacity));
        }
    }

    /// A turning star as wide as the spell, whose rim fills as the chant goes on.
    fn paint_sigil(&self, radius: f32, color: Color32, scene: &Scene<'_>, brush: &mut Brush<'_>) {
        let (at, time, shown) = (self.spot, scene.time(), through(self.progress, -0.03..0.15));
        brush.circle(at, radius, faded(deep(color), 0.45 * shown), 0.05, faded(theme::INK, 0.7 * shown));
        brush.haze(at, Vec2::splat(radius * 2.6), color, 0.2 + 0.45 * self.progress);
        let corner = |i: u32| at + Vec2::angled(time * 0.5 + (i * 3) as f32 * TAU / 7.0) * radius * 0.9;
        for side in 0..7 {
            brush.line(&[corner(side), corner(side + 1)], 0.035, faded(color, (0.25 + 0.4 * self.progress) * shown));
            brush.sprite(brush.art.star, corner(side), 0.36, faded(hot(color), shown));
        }
        brush.ring(at, radius * 0.9, 0.025, faded(color, 0.5 * shown));
        brush.arc(at, radius, 0.0..self.progress, 0.17, deep(color));
        brush.arc(at, radius, 0.0..self.progress, 0.1, hot(color));
        brush.turned(brush.art.sigil, at, radius.min(2.0), -time, faded(hot(color), shown));
        for mote in 0..12 {
            let risen = (time * 0.9 + noise(self.seed(), mote)).fract();
            let from = at + Vec2::angled(mote as f32 * 2.4) * radius * noise(self.seed(), mote + 20).sqrt() * 0.9;
            brush.sprite(brush.art.star, from - vec2(0.0, risen * 0.8), 0.3 * (risen * PI).sin(), hot(color));
        }
        if self.act == Act::Raising {
            for corpse in scene.world.corpses().map(point).filter(|corpse| corpse.distance(at) <= radius).take(12) {
                brush.haze(corpse, Vec2::splat(1.3), color, self.progress);
            }
        }
    }
}
