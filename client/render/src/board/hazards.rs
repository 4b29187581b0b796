//! Enemies' blasts before they go off: the warning on the ground, what is thrown at it, and the cloud that lingers.

use std::collections::BTreeSet;
use std::f32::consts::{PI, TAU};

use egui::{Color32, Pos2, Vec2, vec2};
use ninefold_content::{DamageTypeId, Ticks};
use ninefold_sim::Hazard;
use ninefold_ui::theme;

use super::batch::{Brush, faded};
use super::layout::Key;
use super::shapes::{CHEST, deep, hot, through};
use super::{Scene, noise};
use crate::coordinates::point;

/// The widest are drawn in full, and those past this many as plain rings.
const DETAILED: usize = 40;
const MOST: usize = 300;

struct Warning {
    from: Pos2,
    at: Pos2,
    radius: f32,
    damage_type: DamageTypeId,
    /// From 0 to 1, when it goes off.
    due: f32,
    /// How thick its cloud is, once it has gone off.
    cloud: Option<f32>,
    /// One of several that scatter, and not an aimed ball.
    wanders: bool,
    seed: u64,
}

/// The hazards in view, the widest first.
pub(super) struct Warnings(Vec<Warning>);

impl Warnings {
    pub(super) fn gather(scene: &Scene<'_>) -> Self {
        // Alike ones in one place would only cover each other, and with many, near is as good. The oldest stays.
        let fineness = if scene.world.hazards().len() > DETAILED { 1.5 } else { 16.0 };
        let mut places = BTreeSet::new();
        let all = scene.world.hazards().iter().map(|hazard| Warning::new(hazard, scene));
        let mut shown: Vec<_> = all
            .filter(|it| scene.view.shows(it.at, it.radius + 1.0) || scene.view.shows(it.from, 1.0))
            .filter(|it| {
                let grain =
                    [it.at.x * fineness / it.radius.max(0.5), it.at.y * fineness / it.radius.max(0.5), it.radius * 4.0];
                places.insert((grain.map(|part| part.round() as i32), it.damage_type, it.cloud.is_some()))
            })
            .collect();
        shown.sort_by(|a, b| b.radius.total_cmp(&a.radius));
        shown.truncate(MOST);
        Self(shown)
    }

    pub(super) fn paint_ground(&self, brush: &mut Brush<'_>) {
        // Many fills on top of each other would hide the road.
        let thinning = (6.0 / self.0.len() as f32).sqrt().min(1.0);
        for (index, warning) in self.0.iter().enumerate() {
            let (&Warning { at, radius, due, .. }, color) = (warning, brush.legible(warning.damage_type));
            if index >= DETAILED {
                brush.sprite(
                    brush.art.ring,
                    at,
                    radius * 2.0,
                    faded(color.lerp_to_gamma(theme::INK, 0.3), 0.4 + 0.5 * due),
                );
            } else if let Some(thickness) = warning.cloud {
                let edge = faded(deep(color), 0.7 * thickness);
                brush.circle(at, radius, faded(color, 0.24 * thickness * thinning), 0.04, edge);
            } else {
                brush.sprite(brush.art.disc, at, radius * 2.0, faded(theme::BACKDROP, 0.25 * thinning));
                brush.circle(at, radius * due, faded(color, 0.36 * thinning), 0.03, faded(color, 0.9));
            }
        }
    }

    pub(super) fn paint_clouds(&self, time: f32, brush: &mut Brush<'_>) {
        let clouds = || self.0.iter().take(DETAILED).filter_map(|warning| Some((warning, warning.cloud?)));
        let opacity = (0.38 / (clouds().count() as f32).sqrt()).max(0.1);
        clouds().for_each(|(warning, thickness)| warning.paint_cloud(thickness, opacity, time, brush));
    }

    /// Those that are drawn in full, and have yet to go off.
    fn coming(&self) -> impl Iterator<Item = &Warning> {
        self.0.iter().take(DETAILED).filter(|warning| warning.cloud.is_none())
    }

    /// Their rims and what is thrown at them, which no tower or effect may hide.
    pub(super) fn paint_air(&self, time: f32, brush: &mut Brush<'_>) {
        for warning in self.coming() {
            warning.paint_tape(time, brush);
            warning.paint_missile(time, brush);
        }
    }

    pub(super) fn label(&self, time: f32, brush: &mut Brush<'_>) {
        for warning in self.coming().filter(|warning| !warning.wanders) {
            brush.label(Key::Warning(warning.seed), |brush| warning.paint_sign(time, brush));
        }
    }
}

impl Warning {
    fn new(hazard: &Hazard, scene: &Scene<'_>) -> Self {
        let (blast, age) = (&hazard.blast, scene.seconds(scene.world.now() - hazard.made));
        let [delay, last] = [blast.delay, blast.delay + blast.lingers - blast.every].map(|time| time.seconds() as f32);
        let lingers = blast.lingers > Ticks::ZERO && age >= delay;
        Self {
            from: point(hazard.from),
            at: point(hazard.at),
            radius: blast.radius.tiles() as f32,
            damage_type: blast.damage_type,
            due: through(age, 0.0..delay),
            cloud: lingers.then(|| through(age - delay, 0.0..0.25).min(through(last - age, -0.15..0.5))),
            wanders: blast.scatter.raw() > 0,
            seed: hazard.made.raw() ^ u64::from(hazard.at.x.raw().unsigned_abs()) << 20,
        }
    }

    /// Hazard tape, where a tower's range is a thin, still line.
    fn paint_tape(&self, time: f32, brush: &mut Brush<'_>) {
        let (tape, alarm) =
            ((self.radius * 0.12).clamp(0.05, 0.09), through(self.due, 0.7..1.0) * (time * 30.0).sin().max(0.0));
        let color = brush.legible(self.damage_type).lerp_to_gamma(Color32::WHITE, alarm);
        brush.ring(self.at, self.radius, tape + 0.04, faded(theme::INK, 0.6));
        brush.dashed(self.at, self.radius, time * 0.12 / self.radius.max(0.5), tape, color);
    }

    /// On its rim, where it hides nothing: that it is a danger, and of which type.
    fn paint_sign(&self, time: f32, brush: &mut Brush<'_>) {
        let top = self.at + vec2(-0.8, -0.6) * self.radius;
        let size = 0.46 + 0.06 * (time * 14.0).sin() * self.due;
        brush.badge(top + vec2(0.13, 0.0), 0.32, self.damage_type);
        brush.sprite(brush.art.warning, top - vec2(0.16, 0.02), size, hot(brush.legible(self.damage_type)));
    }

    fn paint_missile(&self, time: f32, brush: &mut Brush<'_>) {
        if self.from == self.at {
            return;
        }
        let (color, way) = (brush.legible(self.damage_type), self.at - self.from);
        let place = |flown: f32| {
            let swing = if self.wanders {
                way.normalized().rot90() * 0.35 * (flown * 11.0 + noise(self.seed, 0) * TAU).sin()
            } else {
                vec2(0.0, -0.4 - way.length() * 0.14)
            };
            self.from + way * flown + CHEST * (1.0 - flown) + swing * (flown * PI).sin()
        };
        let (size, at) = (if self.wanders { 0.4 } else { 0.85 }, place(self.due));
        for back in 1..6 {
            let (behind, rest) = (place((self.due - 0.035 * back as f32).max(0.0)), 1.0 - back as f32 / 6.0);
            brush.sprite(brush.art.puff, behind, size * 0.45 * rest, color);
        }
        brush.bang(at, size * 0.8, (time * 14.0).floor() * 2.1, color);
    }

    fn paint_cloud(&self, thickness: f32, opacity: f32, time: f32, brush: &mut Brush<'_>) {
        let color = brush.legible(self.damage_type);
        for puff in 0..6 {
            let heading = Vec2::angled(puff as f32 * TAU / 6.0 + time * 0.35 + noise(self.seed, 0) * TAU);
            let swell = 1.0 + 0.15 * (time * 2.0 + noise(self.seed, puff) * TAU).sin();
            let at = self.at + heading * self.radius * 0.5 * thickness.sqrt();
            brush.sprite(brush.art.cloud, at, self.radius * swell, faded(color, opacity * thickness));
            if puff % 2 == 0 {
                let risen = (time * 0.6 + noise(self.seed, puff + 9)).fract();
                let (glyph, opacity) = (brush.skin.sprites.glyph(self.damage_type), (risen * PI).sin() * thickness);
                brush.sprite(glyph, at - vec2(0.0, risen * 0.5), 0.26, faded(deep(color), opacity));
            }
        }
    }
}

/// A skull for each of the fallen who could be raised.
pub(super) fn paint_corpses(scene: &Scene<'_>, brush: &mut Brush<'_>) {
    let mut places = BTreeSet::new();
    for corpse in scene.world.corpses().filter(|&corpse| scene.view.shows(point(corpse), 1.0)) {
        let seed = u64::from(corpse.x.raw().unsigned_abs()) << 32 | u64::from(corpse.y.raw().unsigned_abs());
        let at = point(corpse) + vec2(noise(seed, 0) - 0.5, noise(seed, 1) - 0.4) * 0.45;
        if places.insert([at.x, at.y].map(|along| (along * 3.5).round() as i32)) {
            brush.turned(brush.art.skull, at, 0.27, noise(seed, 2) - 0.5, Color32::from_gray(205));
        }
    }
}
