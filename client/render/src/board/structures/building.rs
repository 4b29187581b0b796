//! One tower's picture: its building, the weapon on it, and their shadow.

use egui::emath::Rot2;
use egui::{Color32, Pos2, Vec2, vec2};
use ninefold_content::{TierId, TowerId};
use ninefold_ui::TowerArt;

use crate::board::batch::Brush;
use crate::board::effects::Pose;

/// What is level is seen this much shorter from front to back.
const SLANT: f32 = 0.8;
/// Where the top of something a tile high throws its shadow, from its foot.
const SUN: Vec2 = vec2(0.66, 0.16);
/// How far below the middle of its tile a building meets the ground.
const FOOT: f32 = 0.2;
const SHADE: Color32 = Color32::from_rgba_premultiplied(4, 6, 20, 84);
/// A weapon is drawn from above. Darker copies beneath it, each so many tiles down, give it a side.
const SIDE: [(f32, u8); 2] = [(0.07, 70), (0.035, 130)];

pub(in crate::board) fn paint_tower(
    tower: TowerId,
    tier: TierId,
    at: Pos2,
    pose: Pose,
    tint: Color32,
    brush: &mut Brush<'_>,
) {
    let TowerArt { building, head, .. } = brush.skin.sprites.tower(tower, tier);
    building.into_iter().for_each(|building| brush.cutout(building, tint, |corner| at + corner));
    let mount = head.area.center().to_vec2();
    if !brush.skin.catalog.towers[tower].turns {
        return brush.cutout(head, tint, |corner| at + mount + (corner - mount) * (1.0 + pose.recoil * 0.15));
    }
    let (turn, slant) = (Rot2::from_angle(pose.angle), vec2(1.0, if building.is_some() { SLANT } else { 1.0 }));
    let sides = SIDE.into_iter().filter(|_| building.is_some());
    for (drop, light) in sides.chain([(0.0, 255)]) {
        let turned = |corner: Vec2| turn * (corner - mount - vec2(pose.recoil * 0.1, 0.0)) * slant;
        brush.cutout(head, tint * Color32::from_gray(light), |corner| at + mount + turned(corner) + vec2(0.0, drop));
    }
}

/// The building's own shape, laid on the ground away from the sun.
pub(super) fn paint_shadow(art: TowerArt, at: Pos2, brush: &mut Brush<'_>) {
    let Some(building) = art.building else { return };
    let foot = at + vec2(0.0, FOOT);
    brush.flat(brush.art.glow, foot + vec2(0.06, -0.02), 2.0, 0.0, Color32::from_black_alpha(210));
    // Its width is laid from front to back, and its height along the light.
    brush.cutout(building, SHADE, |corner| {
        foot + vec2(0.15, 0.0) + vec2(-0.25, 0.5) * corner.x + SUN * (FOOT - corner.y)
    });
}
