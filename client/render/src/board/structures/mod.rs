//! Towers, traps, barricades and walls.

mod condition;
mod walls;

use egui::{Color32, Pos2, Vec2, vec2};
use ninefold_content::{Factor, Placement, TierId, TowerId};
use ninefold_sim::Structure;
use ninefold_ui::theme;

use super::batch::{Brush, faded};
use super::effects::Pose;
use super::{Scene, terrain};
use crate::coordinates::centre;

/// The width of a tower's picture; the largest platform fills a tile.
const SIZE: f32 = 1.33;

pub(super) fn paint(scene: &Scene<'_>, brush: &mut Brush<'_>) {
    for &tile in scene.world.rubble() {
        brush.sprite(brush.art.rubble, centre(tile) - vec2(0.0, 0.2), 0.9, faded(Color32::WHITE, 0.8));
    }
    let shown = || scene.world.structures().iter().filter(|structure| scene.view.shows(centre(structure.at), 1.0));
    for structure in
        shown().filter(|it| !it.is_wall && brush.skin.catalog.towers[it.tower].placement != Placement::Road)
    {
        brush.sprite(brush.art.disc, centre(structure.at) + vec2(0.04, 0.1), 1.08, Color32::from_black_alpha(60));
    }
    walls::paint_joins(scene, brush);
    for wall in shown().filter(|it| it.is_wall && walls::has_post(it, scene.world)) {
        paint_tower(wall.tower, wall.tier, centre(wall.at), Pose::default(), Color32::WHITE, brush);
    }
    shown().filter(|it| it.is_wall).for_each(|wall| terrain::paint_badge(wall, scene, brush));
    let shown = || shown().filter(|structure| !structure.is_wall);
    for structure in shown() {
        paint_one(structure, scene, brush);
    }
    // These reach over the neighbours.
    for structure in shown() {
        condition::paint_statuses(structure, scene.time(), brush);
        if structure.is_immune(scene.world.now()) {
            condition::paint_dome(structure, scene, brush);
        }
    }
}

/// These go over the enemies, since those who knock a tower out stand in front of it.
pub(super) fn paint_knockouts(scene: &Scene<'_>, brush: &mut Brush<'_>) {
    for structure in scene.world.structures().iter().filter(|it| it.is_down() && scene.view.shows(centre(it.at), 2.0)) {
        condition::paint_knockout(structure, scene, brush);
    }
}

fn paint_one(structure: &Structure, scene: &Scene<'_>, brush: &mut Brush<'_>) {
    let (at, catalog, now) = (centre(structure.at), brush.skin.catalog, scene.world.now());
    let pose = scene.effects.map_or(Pose::default(), |effects| effects.pose(structure.id));
    let tint = condition::tint(structure, now, brush);
    let tint =
        if structure.is_down() || !scene.options.flashes { tint } else { tint.lerp_to_gamma(theme::BAD, pose.hurt) };
    let shudder = vec2(if scene.options.shake { 0.06 * pose.hurt * (pose.hurt * 16.0).sin() } else { 0.0 }, 0.0);
    condition::paint_rune_ring(structure, brush);
    paint_tower(structure.tower, structure.tier, at + shudder, pose, tint, brush);
    condition::paint_honours(structure, brush);
    terrain::paint_badge(structure, scene, brush);
    if scene.world.is_shared() {
        brush.seat(at + vec2(-0.36, 0.34), structure.owner);
    }

    let health = structure.health_share(catalog);
    if structure.is_down() {
        return;
    }
    if !structure.works(now) {
        let left = (structure.works_from - now).seconds() / catalog.rules.build_time.seconds();
        brush.bar(at + vec2(0.0, 0.42), 0.7, 0.0, 1.0 - left as f32);
    } else if health < Factor::ONE {
        brush.bar(at + vec2(0.0, 0.5), 0.8, health.to_f64() as f32, 0.0);
    }
    if catalog.towers[structure.tower].placement == Placement::Field
        && let TierId::Level(level @ 1..) = structure.tier
    {
        brush.pips(at + vec2(0.0, 0.45), level + 1, theme::TEXT);
    }
}

pub(super) fn paint_tower(tower: TowerId, tier: TierId, at: Pos2, pose: Pose, tint: Color32, brush: &mut Brush<'_>) {
    let art = brush.skin.sprites.tower(tower, tier);
    let mut head = at;
    if let Some(platform) = art.platform {
        brush.sprite(platform, at, SIZE, tint);
        head.y -= 0.05;
    }
    if brush.skin.catalog.towers[tower].turns {
        brush.turned(art.head, head - Vec2::angled(pose.angle) * pose.recoil * 0.1, SIZE * art.scale, pose.angle, tint);
    } else {
        brush.sprite(art.head, head, SIZE * art.scale * (1.0 + pose.recoil * 0.12), tint);
    }
}
