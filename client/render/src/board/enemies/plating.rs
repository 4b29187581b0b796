//! How toughness shows on a body: it grows, and carries a round shield of its helmet's metal.

use egui::emath::Rot2;
use egui::{Color32, Vec2, vec2};
use ninefold_ui::Toughness;

use crate::board::batch::Brush;
use crate::board::puppet::Puppet;

/// From the middle of a body that faces right, against its size. Low and to the rear, it covers no face.
const FLANK: Vec2 = vec2(-0.11, 0.16);
/// The shield's picture against the body's.
const BUCKLER: f32 = 0.48;

/// What its size is multiplied by.
pub(super) fn bulk(toughness: Option<Toughness>) -> f32 {
    toughness.map_or(1.0, |step| 1.06 + 0.06 * f32::from(step as u8))
}

pub(super) fn paint(toughness: Toughness, puppet: Puppet<'_>, brush: &mut Brush<'_>) {
    let swing = vec2(0.02 * puppet.motion.stride, 0.0);
    let at = puppet.middle + Rot2::from_angle(puppet.lean) * ((FLANK + swing) * puppet.size);
    brush.sprite(brush.art.bucklers[toughness as usize], at, puppet.size.x.abs() * BUCKLER, Color32::WHITE);
}
