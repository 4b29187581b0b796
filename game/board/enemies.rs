//! Enemies: halos, tinted bodies, statuses, health bars and immunity glyphs.

use std::f32::consts::TAU;

use egui::{Color32, Pos2, Rect, Vec2, vec2};
use ninefold_content::{Amount, Control, Distance, Factor};
use ninefold_editor::skin::theme;
use ninefold_sim::{EnemyView, Serial};

use super::batch::{Brush, faded, light};
use super::{Scene, noise, point};

/// Past this many in view, bars, badges, shadows and status marks are left out. Halos always stay.
const DETAILED: usize = 400;
/// Past this many, they stand so deep that drawing every few shows the same crowd.
const MOST: usize = 12_000;
const HOVER: f32 = 0.5;
/// More badges than this overlap.
const WIDEST_BADGES: f32 = 5.0;

/// One enemy as it stands in this frame.
pub(super) struct Figure<'a> {
    enemy: EnemyView<'a>,
    feet: Pos2,
    pub(super) middle: Pos2,
    size: f32,
    faces_left: bool,
    /// Radians through its gait.
    stride: f32,
}

impl<'a> Figure<'a> {
    pub(super) fn new(enemy: EnemyView<'a>, scene: &Scene<'_>) -> Self {
        let (breed, seed) = (enemy.breed(), enemy.serial().number());
        let share = Factor::from_f64(scene.tick_share.into());
        // Looking a little both ways rounds the corners and gives the heading.
        let [behind, here, ahead] =
            [-0.35, 0.0, 0.35].map(|tiles| point(enemy.position(share, Distance::from_tiles(tiles))));
        let heading = (ahead - behind).normalized();
        let lane = if breed.boss { 0.0 } else { (noise(seed, 0) - 0.5) * 0.42 };
        let queue = if enemy.is_held() { noise(seed, 1) * 0.3 } else { 0.0 };
        let on_road = here.lerp(behind.lerp(ahead, 0.5), 0.6) + heading.rot90() * lane - heading * queue;

        let size = scene.world.level().catalog().enemies[breed.kind].size.to_f64() as f32
            * if breed.boss { 1.6 } else { 1.08 };
        // Many halos would hide its neighbours, so the body gives way to them.
        let size = size / (1.0 + 0.07 * (breed.immunities.len().clamp(2, 9) - 2) as f32);
        let pace = (enemy.step().tiles().abs() * 30.0).sqrt().min(2.5) as f32;
        let stride = (scene.time() * 1.7 * pace + noise(seed, 2)) * TAU;
        let lift = if breed.flying { HOVER + 0.06 * stride.sin() } else { 0.06 * stride.sin().abs() };
        let lunge = if enemy.is_held() {
            heading * 0.14 * (scene.time() * TAU + noise(seed, 2) * TAU).sin().max(0.0).powi(4)
        } else {
            Vec2::ZERO
        };
        let feet = on_road + vec2(0.0, 0.2);
        // On a road that runs up or down, it faces the way that it will turn.
        let across = if heading.x.abs() > 0.1 {
            heading.x
        } else {
            point(enemy.position(share, Distance::from_tiles(12.0))).x - here.x
        };
        let faces_left = (across < 0.0) != (enemy.step() < Distance::ZERO);
        Self { enemy, feet, middle: feet - vec2(0.0, size * 0.4 + lift) + lunge, size, faces_left, stride }
    }

    fn paint_body(&self, flash: f32, brush: &mut Brush<'_>) {
        let breed = self.enemy.breed();
        let art = brush.skin.sprites.enemy(breed.kind);
        let flap = if breed.flying { 1.0 + 0.1 * (self.stride * 2.0).sin() } else { 1.0 };
        let size = vec2(if self.faces_left { -self.size } else { self.size }, self.size * flap);
        let sway = if breed.flying { 0.0 } else { 0.07 * self.stride.sin() };
        for layer in art.layers(breed.immunities, brush.skin.catalog) {
            brush.quad(layer.uv, self.middle, size * layer.scale, sway, layer.color);
        }
        if flash > 0.0 {
            brush.quad(art.silhouette, self.middle, size, sway, light(Color32::WHITE, flash * 0.3));
        }
    }

    /// A status shows by what it does, in its type's colour, so that a mod's shows too.
    fn paint_statuses(&self, time: f32, brush: &mut Brush<'_>) {
        let seed = self.enemy.serial().number();
        for (status, doses) in self.enemy.statuses() {
            let status = &brush.skin.catalog.statuses[status];
            let (color, glyph) =
                (theme::legible(brush.skin.color(status.damage_type)), brush.skin.sprites.glyph(status.damage_type));
            let head = self.middle - vec2(0.0, self.size * 0.42);
            match status.control {
                Some(Control::Halt) => (0..3).for_each(|i| {
                    let orbit = Vec2::angled(time * 7.0 + i as f32 * TAU / 3.0) * vec2(0.26, 0.08);
                    brush.sprite(brush.kit.star, head + orbit, 0.24, color);
                }),
                Some(Control::Reverse) => brush.turned(glyph, head, 0.34, time * 8.0, color),
                None if status.dose.damage > Amount::ZERO => (0..(doses + 1).min(4) as u64).for_each(|i| {
                    let age = (time * 1.8 + noise(seed, 10 + i)).fract();
                    let at = self.middle + vec2((noise(seed, 20 + i) - 0.5) * self.size * 0.6, 0.1 - age * 0.5);
                    brush.sprite(glyph, at, 0.3 * (1.0 - age * 0.5), faded(color, 2.0 * (1.0 - age)));
                }),
                None => {
                    brush.quad(brush.kit.glow, self.feet, vec2(1.5, 0.7) * self.size, 0.0, light(color, 0.9));
                    brush.sprite(
                        glyph,
                        self.feet + vec2(self.size * 0.3, -0.06),
                        0.24,
                        color.lerp_to_gamma(Color32::WHITE, 0.5),
                    );
                }
            }
        }
    }

    fn paint_label(&self, with_badges: bool, brush: &mut Brush<'_>) {
        let (enemy, breed) = (self.enemy, self.enemy.breed());
        let immunities = breed.immunities.len();
        let mut top = self.middle - vec2(0.0, self.size * (0.52 + 0.07 * immunities.min(4) as f32));
        if enemy.health() < breed.health || enemy.shield() > Amount::ZERO {
            let whole = (breed.health.to_f64()).max((enemy.health() + enemy.shield()).to_f64());
            let [health, shield] = [enemy.health(), enemy.shield()].map(|amount| (amount.to_f64() / whole) as f32);
            paint_bar(top, self.size.clamp(0.5, 1.2) * 0.72, health, shield, brush);
            top.y -= 0.2;
        }
        let badge = badge_size(brush);
        let pitch = badge * (WIDEST_BADGES / immunities as f32).min(1.0);
        for (i, damage_type) in breed.immunities.iter().enumerate().filter(|_| with_badges) {
            brush.badge(top + vec2((i as f32 - (immunities - 1) as f32 / 2.0) * pitch, -0.03), badge, damage_type);
        }
        if breed.boss {
            let above = if immunities > 0 { 0.36 } else { 0.08 };
            brush.sprite(brush.skin.sprites.crown, top - vec2(0.0, above), 0.45, Color32::WHITE);
        }
    }
}

fn badge_size(brush: &Brush<'_>) -> f32 {
    (12.0 / brush.view.tile).clamp(0.3, 0.45)
}

/// A health bar. The shares are of its width.
pub(super) fn paint_bar(at: Pos2, width: f32, health: f32, shield: f32, brush: &mut Brush<'_>) {
    let bar = Rect::from_center_size(at, vec2(width, 0.075));
    brush.rect(bar.expand(0.028), theme::BACKDROP);
    brush.rect(bar.with_max_x(bar.left() + width * (health + shield)), Color32::from_rgb(196, 208, 226));
    brush.rect(
        bar.with_max_x(bar.left() + width * health),
        theme::BAD.lerp_to_gamma(theme::GOOD, (health * 1.6).min(1.0)),
    );
}

/// The enemies in view, back to front.
pub(super) struct Crowd<'a>(Vec<Figure<'a>>);

impl<'a> Crowd<'a> {
    pub(super) fn gather(scene: &Scene<'a>) -> Self {
        // By id and in powers of two, so that the same ones stay from frame to frame.
        let every = scene.world.enemy_count().div_ceil(MOST).next_power_of_two() as f32;
        let kept =
            scene.world.enemies().filter(|enemy| enemy.breed().boss || noise(enemy.serial().number(), 3) * every < 1.0);
        let mut figures: Vec<_> = kept
            .map(|enemy| Figure::new(enemy, scene))
            .filter(|it| scene.view.shows(it.middle, it.size + 1.0))
            .collect();
        figures.sort_by(|a, b| a.enemy.breed().flying.cmp(&b.enemy.breed().flying).then(a.feet.y.total_cmp(&b.feet.y)));
        Self(figures)
    }

    fn detailed(&self) -> &[Figure<'a>] {
        if self.0.len() <= DETAILED { &self.0 } else { &[] }
    }

    pub(super) fn paint_bodies(&self, scene: &Scene<'_>, brush: &mut Brush<'_>) {
        for figure in self.detailed() {
            brush.shadow(figure.feet, figure.size * 0.68, 0.3);
        }
        for figure in &self.0 {
            let serial = figure.enemy.serial();
            if scene.overlay.enemy == Some(serial) {
                brush.circle(figure.middle, figure.size * 0.7, faded(theme::TEXT, 0.15), 0.04, theme::TEXT);
            }
            figure.paint_body(scene.effects.map_or(0.0, |effects| effects.flash(serial)), brush);
            if !self.detailed().is_empty() {
                figure.paint_statuses(scene.time(), brush);
            }
        }
    }

    pub(super) fn paint_labels(&self, brush: &mut Brush<'_>) {
        // Where badges would overlap, the oldest enemy keeps its own, so the same ones show from frame to frame.
        let mut oldest_first: Vec<_> = self.detailed().iter().collect();
        oldest_first.sort_by_key(|figure| (!figure.enemy.breed().boss, figure.enemy.serial()));
        let mut taken: Vec<Rect> = Vec::new();
        for figure in oldest_first {
            let badges = (figure.enemy.breed().immunities.len() as f32).min(WIDEST_BADGES);
            let row = Rect::from_center_size(figure.middle, vec2(badges * badge_size(brush) + 0.1, 0.9));
            let has_room = badges > 0.0 && !taken.iter().any(|other| other.intersects(row));
            taken.extend(has_room.then_some(row));
            figure.paint_label(has_room, brush);
        }
    }
}

/// The enemy that is drawn at a point of the board.
pub(crate) fn enemy_at(scene: &Scene<'_>, at: Pos2) -> Option<Serial> {
    let under =
        Crowd::gather(scene).0.into_iter().filter(|figure| figure.middle.distance(at) < figure.size.max(0.8) * 0.55);
    under.min_by(|a, b| a.middle.distance(at).total_cmp(&b.middle.distance(at))).map(|figure| figure.enemy.serial())
}
