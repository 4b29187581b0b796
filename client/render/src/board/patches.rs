//! What the players' attacks leave on the ground: pools and mines.

use std::f32::consts::{PI, TAU};

use egui::{Color32, Vec2, vec2};
use ninefold_content::Ticks;
use ninefold_sim::LaidPatch;
use ninefold_ui::theme;

use super::batch::{Brush, faded};
use super::shapes::{deep, hot, through};
use super::{Scene, noise};
use crate::coordinates::point;

/// The newest are drawn in full, and those past this many as one picture each.
const DETAILED: usize = 60;
const MOST: usize = 600;
/// More charges than this are written as a number.
const MOST_PIPS: u32 = 5;

pub(super) fn paint(scene: &Scene<'_>, brush: &mut Brush<'_>) {
    let shown = |are_mines: bool| {
        let of_a_sort = scene.world.patches().iter().rev().filter(move |patch| patch.charges.is_some() == are_mines);
        of_a_sort.filter(|it| scene.view.shows(point(it.at), it.radius.tiles() as f32 + 1.0)).take(MOST).enumerate()
    };
    shown(false).for_each(|(index, pool)| paint_pool(pool, index < DETAILED, scene, brush));
    shown(true).for_each(|(index, mine)| paint_mine(mine, index < DETAILED, scene, brush));
}

/// A puddle with a wavy edge, so that it is not taken for an enemy's warning, which is a circle.
fn paint_pool(pool: &LaidPatch, is_detailed: bool, scene: &Scene<'_>, brush: &mut Brush<'_>) {
    let (at, radius, color) = (point(pool.at), pool.radius.tiles() as f32, brush.legible(pool.damage_type));
    let left = pool.until.map_or(1.0, |until| through((until - scene.world.now()).seconds() as f32, 0.0..0.5));
    let seed = pool.until.unwrap_or_default().raw() ^ u64::from(pool.at.x.raw().unsigned_abs()) << 20;
    let turn = noise(seed, 0) * TAU;
    if !is_detailed {
        return brush.sprite(brush.art.disc, at, radius * 2.0, faded(color, 0.3 * left));
    }
    let outline: [_; 28] = std::array::from_fn(|i| {
        let angle = i as f32 * TAU / 28.0;
        let wobble = 0.05 * (angle * 5.0 + turn).sin() + 0.06 * (angle * 3.0 - turn * 2.0).sin();
        at + Vec2::angled(angle) * radius * (0.8 + 0.15 * left + wobble)
    });
    brush.blob(
        &outline,
        faded(color.lerp_to_gamma(theme::INK, 0.12), 0.5 * left),
        0.045,
        faded(deep(color), 0.85 * left),
    );
    brush.sprite(brush.skin.sprites.glyph(pool.damage_type), at, radius.min(0.4), faded(deep(color), 0.8 * left));
    for bubble in 0..4 {
        let age = (scene.time() * 0.8 + noise(seed, bubble + 1)).fract();
        let at = at + Vec2::angled(turn + bubble as f32 * TAU / 4.0) * radius * (0.35 + 0.3 * noise(seed, bubble + 9));
        brush.sprite(brush.art.ring, at, 0.08 + 0.16 * age, faded(hot(color), (age * PI).sin() * left));
    }
}

/// Bright while it is armed. While it arms, it is dark, and a ring fills around it.
fn paint_mine(mine: &LaidPatch, is_detailed: bool, scene: &Scene<'_>, brush: &mut Brush<'_>) {
    let (at, color, arming) = (point(mine.at), brush.legible(mine.damage_type), mine.next - scene.world.now());
    let is_armed = arming == Ticks::ZERO;
    if is_detailed && is_armed {
        brush.glow(at, 1.2, color, 0.5 + 0.25 * (scene.time() * 4.0).sin());
    }
    brush.sprite(brush.art.mine, at, 0.58, if is_armed { color } else { Color32::from_gray(120) });
    if !is_detailed {
        return;
    }
    brush.sprite(brush.art.disc, at, 0.3, theme::BACKDROP);
    brush.sprite(brush.skin.sprites.glyph(mine.damage_type), at, 0.22, if is_armed { color } else { theme::FAINT });
    if !is_armed {
        brush.arc(at, 0.3, 0.0..1.0 - (arming.seconds() / mine.every.seconds()) as f32, 0.06, color);
    }
    match mine.charges.unwrap_or_default() {
        charges @ ..=MOST_PIPS => brush.pips(at + vec2(0.0, 0.38), charges, color),
        charges => _ = brush.text(&charges.to_string(), at + vec2(0.0, 0.4), brush.lettering(0.3), color),
    }
}
