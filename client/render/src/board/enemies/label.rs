//! What is written on an enemy: health, badges, enchantments, its next phase and its name.

use std::sync::Arc;

use egui::{Color32, Pos2, Rect, vec2};
use ninefold_content::{Amount, Ticks};
use ninefold_ui::theme;

use super::badges::Badges;
use super::{Figure, Title};
use crate::board::Scene;
use crate::board::batch::Brush;
use crate::board::shapes::through;

/// More enchantments than this overlap.
const WIDEST_GLYPHS: f32 = 5.0;

pub(super) fn badge_size(brush: &Brush<'_>) -> f32 {
    (12.0 / brush.view.tile).clamp(0.3, 0.45)
}

impl Figure<'_> {
    /// Returns the top of what it drew.
    pub(super) fn paint_label(&self, badges: Option<Badges>, scene: &Scene<'_>, brush: &mut Brush<'_>) -> Pos2 {
        let (enemy, breed) = (self.enemy, self.enemy.breed());
        let (immunities, height) = (breed.immunities.len(), if self.posture.lies { 0.1 } else { 0.52 });
        let mut top = self.middle - vec2(0.0, self.size * (height + 0.07 * immunities.min(4) as f32));
        if enemy.health() < breed.health || enemy.shield() > Amount::ZERO {
            let whole = (breed.health.to_f64()).max((enemy.health() + enemy.shield()).to_f64());
            let [health, shield] = [enemy.health(), enemy.shield()].map(|amount| (amount.to_f64() / whole) as f32);
            let width = self.size.clamp(0.5, 1.2) * 0.72;
            brush.bar(top, width, health, shield);
            let (stages, entered) = breed.stages(brush.skin.catalog);
            for stage in stages.iter().skip(entered) {
                let share = (stage.below.to_f64() * breed.health.to_f64() / whole) as f32;
                let notch = Rect::from_center_size(top + vec2((share - 0.5) * width, 0.0), vec2(0.035, 0.17));
                brush.rect(notch.expand(0.02), theme::BACKDROP);
                brush.rect(notch, theme::TEXT);
            }
            top.y -= 0.2;
        }
        if let Some(badges) = badges {
            badges.paint(top - vec2(0.0, 0.03), badge_size(brush), brush);
            top.y -= badge_size(brush);
        }
        if breed.boss {
            brush.sprite(brush.skin.sprites.crown, top - vec2(0.0, 0.08), 0.45, Color32::WHITE);
            top.y -= 0.4;
        }
        if badges.is_some() || breed.boss {
            self.paint_next_phase(scene, brush);
        }
        top
    }

    /// Under its feet: a dial that runs out, and the immunities that come then.
    fn paint_next_phase(&self, scene: &Scene<'_>, brush: &mut Brush<'_>) {
        let breed = self.enemy.breed();
        let (Some(left), Some(next), Some(phases)) =
            (self.enemy.phase_left(), breed.next_phase(), &breed.kit.abilities.phases)
        else {
            return;
        };
        let share = 1.0 - through(scene.seconds(phases.every - left), 0.0..phases.every.seconds() as f32);
        let throb = if left < Ticks::SECOND { 1.1 + 0.1 * (scene.time() * 22.0).sin() } else { 1.0 };
        let size = badge_size(brush) * 0.85;
        let next = Badges::immune_to(next);
        let width = next.width(size);
        let dial = self.feet + vec2(-width / 2.0 - 0.1, 0.42);
        brush.dial(dial, 0.12, share, theme::TEXT);
        let tip = dial + vec2(0.33, 0.0);
        brush.edged(&[tip + vec2(-0.08, -0.09), tip, tip + vec2(-0.08, 0.09)], 0.04, theme::TEXT, 1.0);
        next.paint(tip + vec2(0.1 + width / 2.0, 0.0), size * throb, brush);
    }

    /// Bare glyphs, since one on a disc means an immunity.
    pub(super) fn paint_enchantments(&self, brush: &mut Brush<'_>) {
        let catalog = brush.skin.catalog;
        let glyphs = self.enemy.breed().affixes.iter().filter_map(|&affix| catalog.affixes[affix].glyph);
        let (count, size) = (glyphs.clone().count() as f32, badge_size(brush) * 1.1);
        let pitch = size * 0.8 * (WIDEST_GLYPHS / count).min(1.0);
        for (i, damage_type) in glyphs.enumerate() {
            let at = self.feet + vec2((i as f32 - (count - 1.0) / 2.0) * pitch, 0.2);
            brush.glyph(at, size, damage_type);
        }
    }

    pub(super) fn title(&self, top: Pos2, brush: &Brush<'_>) -> Option<Title> {
        let breed = self.enemy.breed();
        let color = theme::color(brush.skin.catalog.ranks[breed.standing().rank?].color);
        Some(Title { name: Arc::clone(breed.name.as_ref()?), at: top + vec2(0.0, 0.1), color: theme::legible(color) })
    }
}
