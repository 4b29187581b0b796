//! What is written on an enemy: health, badges, enchantments, its next phase and its name.

use egui::{Color32, Pos2, Rect, Vec2, vec2};
use ninefold_content::{Amount, Ticks};
use ninefold_ui::theme;

use super::Figure;
use super::badges::{Badges, HELMET};
use crate::board::Scene;
use crate::board::batch::Brush;
use crate::board::layout::Key;
use crate::board::shapes::{BAR, through};

/// More enchantments than this overlap.
const WIDEST_GLYPHS: f32 = 5.0;
/// The line of a name, in points.
const NAME: f32 = 17.0;

pub(super) fn badge_size(brush: &Brush<'_>) -> f32 {
    brush.readable(14.5, 0.27, 0.54)
}

impl Figure<'_> {
    /// Its body, up to the top of its halos.
    pub(super) fn bulk(&self) -> Rect {
        let body = Rect::from_center_size(self.middle, Vec2::splat(self.size * 0.95));
        body.with_min_y(body.top().min(self.top().y))
    }

    /// Just over its halos. It keeps still while the body steps and lunges.
    fn top(&self) -> Pos2 {
        let halos = 0.07 * self.enemy.breed().immunities.len().min(4) as f32;
        self.feet
            - vec2(
                0.0,
                (self.posture.lift - 0.06).max(0.0) + self.size * (halos + if self.posture.lies { 0.5 } else { 0.95 }),
            )
    }

    fn is_hurt(&self) -> bool {
        self.enemy.health() < self.enemy.breed().health || self.enemy.shield() > Amount::ZERO
    }

    fn bar_width(&self) -> f32 {
        self.size.clamp(0.6, 1.2) * 0.66
    }

    /// With a notch for each stage that is still to come.
    fn paint_bar(&self, bar: Rect, brush: &mut Brush<'_>) {
        let (enemy, breed) = (self.enemy, self.enemy.breed());
        let whole = (breed.health.to_f64()).max((enemy.health() + enemy.shield()).to_f64());
        let [health, shield] = [enemy.health(), enemy.shield()].map(|amount| (amount.to_f64() / whole) as f32);
        brush.bar_in(bar, health, shield);
        let (stages, entered) = breed.stages(brush.skin.catalog);
        for stage in stages.iter().skip(entered) {
            let share = (stage.below.to_f64() * breed.health.to_f64() / whole) as f32;
            let notch = Rect::from_center_size(bar.lerp_inside(vec2(share, 0.5)), vec2(0.035, bar.height() + 0.06));
            brush.rect(notch.expand(0.02), theme::INK);
            brush.rect(notch, theme::TEXT);
        }
    }

    pub(in crate::board) fn label_health(&self, brush: &mut Brush<'_>) {
        if self.is_hurt() {
            let bar = Rect::from_center_size(self.top(), vec2(self.bar_width(), BAR));
            brush.label(Key::Health(self.enemy.serial()), |brush| self.paint_bar(bar, brush));
        }
    }

    /// Its badges, over its bar if it is hurt. A helmet with no badges goes beside the bar.
    pub(super) fn label_badges(&self, badges: Badges, brush: &mut Brush<'_>) -> Option<Rect> {
        let (top, size, width) = (self.top(), badge_size(brush), self.bar_width());
        brush.label(Key::Badges(self.enemy.serial()), |brush| {
            let aside = match (self.is_hurt(), badges.without_helmet().is_empty()) {
                (false, _) => vec2(0.0, -size * 0.45),
                (true, true) => vec2(-(width + size * HELMET * 0.7) / 2.0, 0.0),
                (true, false) => vec2(0.0, -BAR - size * 0.6),
            };
            if self.is_hurt() {
                self.paint_bar(Rect::from_center_size(top, vec2(width, BAR)), brush);
            }
            badges.paint(top + aside, size, brush);
        })
    }

    /// A broad bar in a brass frame, between a crown and its helmet, and its badges above.
    pub(super) fn label_boss(&self, brush: &mut Brush<'_>) -> Option<Rect> {
        let (badges, size) = (Badges::of(self.enemy.breed(), brush.skin.catalog), badge_size(brush) * 1.15);
        let bar = Rect::from_center_size(self.top() - vec2(0.0, size * 0.5), vec2(size * 4.2, size * 0.46));
        brush.label(Key::Boss(self.enemy.serial()), |brush| {
            brush.rect(bar.expand(0.085), theme::INK);
            brush.rect(bar.expand(0.06), theme::ACCENT);
            self.paint_bar(bar, brush);
            let (aside, up) = (vec2(size * 0.62, 0.0), vec2(0.0, -size * 0.12));
            brush.sprite(brush.skin.sprites.crown, bar.left_center() - aside + up, size * HELMET, Color32::WHITE);
            if let Some(helmet) = badges.toughness.map(|it| it.mark(brush.skin.sprites)) {
                brush.sprite(helmet, bar.right_center() + aside + up, size * HELMET, Color32::WHITE);
            }
            badges.without_helmet().paint(bar.center() - vec2(0.0, size * 1.2), size, brush);
        })
    }

    /// Its name over the `plate` with its badges, and under its feet its enchantments and its next phase.
    pub(super) fn label_extras(&self, plate: Option<Rect>, scene: &Scene<'_>, brush: &mut Brush<'_>) {
        let (breed, serial) = (self.enemy.breed(), self.enemy.serial());
        if let (Some(name), Some(rank)) = (&breed.name, breed.standing().rank) {
            let color = theme::legible(theme::color(brush.skin.catalog.ranks[rank].color));
            let foot = plate.map_or(self.top() - vec2(0.0, BAR), |plate| plate.center_top());
            brush.name(Key::Name(serial), name, foot - vec2(0.0, 0.05), NAME, color);
        }
        if plate.is_some() {
            self.label_next_phase(scene, brush);
        }
        self.label_enchantments(brush);
    }

    /// A dial that runs out, and the immunities that come then.
    fn label_next_phase(&self, scene: &Scene<'_>, brush: &mut Brush<'_>) {
        let breed = self.enemy.breed();
        let (Some(left), Some(next), Some(phases)) =
            (self.enemy.phase_left(), breed.next_phase(), &breed.kit.abilities.phases)
        else {
            return;
        };
        let share = 1.0 - through(scene.seconds(phases.every - left), 0.0..phases.every.seconds() as f32);
        let throb = if left < Ticks::SECOND { 1.1 + 0.1 * (scene.time() * 22.0).sin() } else { 1.0 };
        let (next, size) = (Badges::immune_to(next), badge_size(brush) * 0.9);
        let width = next.width(size);
        let dial = self.feet + vec2(-width / 2.0 - 0.1, 0.42);
        brush.label(Key::Phase(self.enemy.serial()), |brush| {
            brush.dial(dial, 0.12, share, theme::TEXT);
            let tip = dial + vec2(0.33, 0.0);
            brush.edged(&[tip + vec2(-0.08, -0.09), tip, tip + vec2(-0.08, 0.09)], 0.04, theme::TEXT, 1.0);
            next.paint(tip + vec2(0.1 + width / 2.0, 0.0), size * throb, brush);
        });
    }

    /// Bare glyphs, since one on a disc means an immunity.
    fn label_enchantments(&self, brush: &mut Brush<'_>) {
        let catalog = brush.skin.catalog;
        let glyphs = self.enemy.breed().affixes.iter().filter_map(|&affix| catalog.affixes[affix].glyph);
        let (count, size) = (glyphs.clone().count() as f32, badge_size(brush));
        if count > 0.0 {
            let pitch = size * 0.9 * (WIDEST_GLYPHS / count).min(1.0);
            brush.label(Key::Enchantments(self.enemy.serial()), |brush| {
                for (i, damage_type) in glyphs.enumerate() {
                    brush.glyph(self.feet + vec2((i as f32 - (count - 1.0) / 2.0) * pitch, 0.2), size, damage_type);
                }
            });
        }
    }
}
