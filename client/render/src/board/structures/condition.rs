//! What has befallen a structure: a knock-out, immunity, statuses, a rune, an aura's boost and veteran levels.

use std::f32::consts::{PI, TAU};

use egui::{Color32, Pos2, Vec2, vec2};
use ninefold_content::{Effect, Ticks};
use ninefold_sim::{Cause, Structure};
use ninefold_ui::theme;

use crate::board::batch::{Brush, faded, light};
use crate::board::shapes::{STEEL, hot, through};
use crate::board::{Scene, noise};
use crate::coordinates::centre;

/// More chevrons than this are written as a number.
const MOST_CHEVRONS: u32 = 5;
const DOME: f32 = 0.74;

/// Half way up to its weapon.
fn middle(structure: &Structure, brush: &Brush<'_>) -> Pos2 {
    centre(structure.at).lerp(brush.weapon(centre(structure.at)), 0.5)
}

/// The colour that its picture is multiplied by.
pub(super) fn tint(structure: &Structure, now: Ticks, brush: &Brush<'_>) -> Color32 {
    match structure.statuses().next() {
        _ if structure.is_down() => Color32::from_gray(92),
        _ if !structure.works(now) => Color32::from_gray(120),
        Some(status) => {
            brush.legible(brush.skin.catalog.statuses[status].damage_type).lerp_to_gamma(Color32::WHITE, 0.3)
        }
        None => Color32::WHITE,
    }
}

/// Its picture keeps the colour of its old type, so the rune's lies around it.
pub(super) fn paint_rune_ring(structure: &Structure, brush: &mut Brush<'_>) {
    if let Some(rune) = structure.rune.filter(|_| !structure.is_down()) {
        let (at, color) = (centre(structure.at), brush.legible(rune.damage_type));
        brush.glow(at, 2.0, color, 0.9);
        brush.oval(at + vec2(0.0, 0.15), 0.6, 0.07, color);
    }
}

pub(super) fn paint_honours(structure: &Structure, brush: &mut Brush<'_>) {
    let at = centre(structure.at);
    if let Some(rune) = structure.rune {
        brush.rune(at + vec2(-0.34, 0.24), 0.42, rune.damage_type, 1.0);
    }
    if structure.attack().is_some() && structure.modifiers(brush.skin.catalog).any(|(cause, _)| cause == Cause::Aura) {
        brush.boost(at + vec2(-0.36, -0.36), 0.24);
    }
    let chevrons = if structure.veteran > MOST_CHEVRONS { 1 } else { structure.veteran };
    for chevron in 0..chevrons {
        brush.sprite(brush.skin.sprites.chevron, at + vec2(0.37, 0.32 - 0.12 * chevron as f32), 0.28, Color32::WHITE);
    }
    if structure.veteran > MOST_CHEVRONS {
        brush.text(&structure.veteran.to_string(), at + vec2(0.37, 0.08), brush.lettering(0.32), theme::ACCENT);
    }
}

pub(super) fn paint_statuses(structure: &Structure, time: f32, brush: &mut Brush<'_>) {
    let at = middle(structure, brush);
    for (i, status) in structure.statuses().take(4).enumerate() {
        let damage_type = brush.skin.catalog.statuses[status].damage_type;
        brush.glow(at, 1.6, brush.legible(damage_type), 0.45);
        for mote in 0..3 {
            let heading = Vec2::angled(time * 1.2 + mote as f32 * TAU / 3.0 + i as f32 * 0.55);
            brush.glyph(at + heading * 0.42, 0.28, damage_type);
        }
    }
}

pub(super) fn paint_knockout(structure: &Structure, scene: &Scene<'_>, brush: &mut Brush<'_>) {
    let (at, time, lasts) = (centre(structure.at), scene.time(), brush.skin.catalog.rules.knockout);
    let seed = u64::from(structure.at.x.unsigned_abs() * 257 + structure.at.y.unsigned_abs());
    for puff in 0..4 {
        let age = (time * 0.55 + puff as f32 / 4.0 + noise(seed, 0)).fract();
        let drift = vec2((noise(seed, puff + 1) - 0.3) * 0.6 * age, -0.2 - age);
        let grey = Color32::from_gray(40 + (age * 90.0) as u8);
        brush.sprite(brush.art.cloud, at + drift, 0.45 + 0.55 * age, faded(grey, 1.3 * (age * PI).sin()));
    }
    let spent = scene.seconds(lasts - (structure.works_from - scene.world.now()));
    brush.dial(at, 0.26, through(spent, 0.0..lasts.seconds() as f32), theme::ACCENT);
    brush.turned(brush.art.wrench, at, 0.38, 0.45 * (time * 7.0).sin(), Color32::WHITE);
}

/// Its bright rim runs out with the immunity, and it flickers for the last second.
pub(super) fn paint_dome(structure: &Structure, scene: &Scene<'_>, brush: &mut Brush<'_>) {
    let (at, catalog) = (middle(structure, brush), brush.skin.catalog);
    let protections = catalog.powers.iter().filter_map(|(_, power)| match power.effect {
        Effect::Protect(lasts) => Some(lasts),
        Effect::Hurt { .. } => None,
    });
    let longest = protections.fold(catalog.rules.safe_time, Ticks::max).seconds() as f32;
    let left = (structure.immune_until - scene.world.now()).seconds() as f32;
    let strength = if left < 1.0 { 0.65 + 0.35 * (scene.time() * 18.0).sin() } else { 1.0 };
    brush.circle(at, DOME, faded(STEEL, 0.22 * strength), 0.025, faded(STEEL, 0.7 * strength));
    brush.sprite(brush.art.glow, at - vec2(0.2, 0.3), 0.9, light(STEEL, 0.5 * strength));
    brush.arc(at, DOME * 0.78, 0.8..0.94, 0.06, faded(Color32::WHITE, 0.75 * strength));
    brush.arc(at, DOME, 0.0..through(left, 0.0..longest), 0.075, faded(hot(STEEL), strength));
    brush.sprite(brush.art.ward, at - vec2(0.0, DOME), 0.3, faded(Color32::WHITE, strength));
}
