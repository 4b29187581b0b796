//! What the player's hand adds to the board: the grid, ranges, auras, flags, what is being built, a power's aim and routes.

use std::collections::BTreeSet;

use egui::{Color32, Pos2, Rect, Vec2, pos2, vec2};
use ninefold_content::{Factor, Mechanism, Placement, TierId, Tile, TowerAura, Trail};
use ninefold_sim::{Position, Structure};
use ninefold_ui::theme;

use super::batch::{Brush, faded};
use super::effects::Pose;
use super::routes::{TrailStyle, paint_trail};
use super::scene::{Aim, Ghost, Rally, Scene};
use super::shapes::{AURA, FOOTING, FRIEND};
use super::structures;
use crate::coordinates::centre;

/// A route as it would be. It is pale, since strong colours stand for damage types.
const NEW_ROUTE: Color32 = Color32::from_rgb(255, 236, 170);

/// A tile's frame, with a dark edge that shows on snow and sand.
fn paint_frame(tile: Tile, fill: f32, color: Color32, brush: &mut Brush<'_>) {
    let at = centre(tile);
    brush.frame(at + vec2(0.02, 0.035), Color32::TRANSPARENT, faded(theme::INK, 0.8));
    brush.frame(at - vec2(0.02, 0.02), Color32::TRANSPARENT, faded(theme::INK, 0.55));
    brush.frame(at, faded(color, fill), color);
}

/// The dark band under a circle's rim, which sets it off from any ground.
fn paint_rim(at: Pos2, radius: f32, brush: &mut Brush<'_>) {
    brush.ring(at, radius, 0.11, faded(theme::INK, 0.6));
}

/// A sight with four notches, so that it is not taken for a tower's range or an enemy's warning.
fn paint_aim(aim: &Aim, brush: &mut Brush<'_>) {
    let color = aim.damage_type.map_or(theme::GOOD, |damage_type| theme::legible(brush.skin.color(damage_type)));
    if let Some((from, reach)) = aim.reach {
        brush.circle(from, reach.tiles() as f32, faded(color, 0.06), 0.1, faded(theme::BACKDROP, 0.4));
        brush.dashed(from, reach.tiles() as f32, 0.0, 0.05, color);
    }
    let (color, fill) = if aim.allowed { (color, 0.2) } else { (theme::FAINT, 0.08) };
    let radius = aim.radius.tiles() as f32;
    brush.circle(aim.at, radius, faded(color, fill), 0.12, faded(theme::BACKDROP, 0.6));
    brush.circle(aim.at, radius, Color32::TRANSPARENT, 0.06, color);
    for way in [Vec2::UP, Vec2::RIGHT, Vec2::DOWN, Vec2::LEFT] {
        brush.line(&[aim.at + way * radius * 0.8, aim.at + way * (radius + 0.16)], 0.08, color);
        brush.line(&[aim.at + way * 0.06, aim.at + way * 0.22], 0.05, color);
    }
    let mark = if aim.damage_type.is_some() { theme::BAD } else { theme::GOOD };
    for &tile in &aim.touched {
        paint_frame(tile, 0.25, mark, brush);
    }
}

/// The tiles on which something can stand.
fn paint_grid(placement: Placement, scene: &Scene<'_>, brush: &mut Brush<'_>) {
    let (world, map) = (scene.world, &scene.world.level().map);
    let routes = world.roads().routes().filter(|route| !route.is_air);
    let on_routes: Option<BTreeSet<_>> =
        (map.open && placement.is_on_road()).then(|| routes.flat_map(|route| route.trail.tiles()).collect());
    let takes = |&tile: &Tile| {
        world.cell(tile).is_some_and(|cell| cell.takes(placement))
            && on_routes.as_ref().is_none_or(|tiles| tiles.contains(&tile))
            && world.structure(tile).is_none_or(|it| it.is_wall && placement == Placement::Field)
    };
    // A few tiles must stand out more than a whole field.
    let opacity = if on_routes.is_some() || map.plots.is_some() { 0.3 } else { 0.12 };
    for tile in map.tiles().filter(|&tile| scene.view.shows(centre(tile), 1.0)).filter(takes) {
        // The dark one shows as an edge, where white alone would be lost.
        brush.rect(Rect::from_center_size(centre(tile), Vec2::splat(0.95)), faded(theme::INK, opacity));
        brush.rect(Rect::from_center_size(centre(tile), Vec2::splat(0.88)), faded(Color32::WHITE, opacity * 1.5));
    }
}

/// Arrows that march along a trail.
fn paint_arrows(trail: &Trail, scene: &Scene<'_>, brush: &mut Brush<'_>) {
    const GAP: f32 = 2.0;
    let mut along = scene.overlay.time * 1.5 % GAP;
    for [from, to] in trail.legs().map(|leg| leg.map(centre)) {
        let (length, way) = (from.distance(to), (to - from).normalized());
        while along < length {
            let (tip, back) = (from + way * along, way * -0.16);
            if scene.view.shows(tip, 1.0) {
                brush.edged(&[tip + back + back.rot90(), tip, tip + back - back.rot90()], 0.07, theme::TEXT, 0.7);
            }
            along += GAP;
        }
        along -= length;
    }
}

fn paint_cross(at: Pos2, size: f32, color: Color32, brush: &mut Brush<'_>) {
    for arm in [vec2(size, size), vec2(size, -size)] {
        brush.edged(&[at - arm, at + arm], size * 0.4, color, 1.0);
    }
}

/// What is refused carries a cross, so that it differs by more than colour.
fn paint_ghost(Ghost { at, tower, allowed }: Ghost, brush: &mut Brush<'_>) {
    let color = match (allowed, tower) {
        (false, _) => theme::BAD,
        (true, Some(_)) => theme::GOOD,
        (true, None) => theme::ACCENT,
    };
    paint_frame(at, 0.35, color, brush);
    if let Some(tower) = tower {
        let tint = faded(Color32::WHITE, if allowed { 0.8 } else { 0.3 });
        structures::paint_tower(tower, TierId::FIRST, centre(at), Pose::default(), tint, brush);
    }
    if !allowed {
        paint_cross(centre(at), 0.15, color, brush);
    }
}

pub(super) fn paint_under(scene: &Scene<'_>, brush: &mut Brush<'_>) {
    let overlay = &scene.overlay;
    if let Some(tower) = overlay.placing {
        paint_grid(brush.skin.catalog.towers[tower].placement, scene, brush);
    }
    for route in scene.world.roads().routes().filter(|route| overlay.routes.contains(&route.lane)) {
        paint_arrows(route.trail, scene, brush);
    }
    for (trail, _) in overlay.new_routes.iter().filter(|&&(_, is_open)| !is_open) {
        paint_trail(trail, TrailStyle::Dotted, NEW_ROUTE, 0.0, brush);
    }
    for (trail, _) in overlay.new_routes.iter().filter(|&&(_, is_open)| is_open) {
        paint_trail(trail, TrailStyle::Bold, NEW_ROUTE, overlay.time * 1.5, brush);
    }
    for &(tile, attack) in &overlay.ranges {
        if attack.mechanism == Mechanism::Soldiers {
            brush.circle(
                centre(tile),
                attack.range.tiles() as f32,
                faded(FRIEND, 0.12),
                0.1,
                faded(theme::BACKDROP, 0.4),
            );
            brush.dashed(centre(tile), attack.range.tiles() as f32, 0.0, 0.05, FRIEND);
        } else {
            paint_rim(centre(tile), attack.range.tiles() as f32, brush);
            brush.range(centre(tile), attack.range, brush.legible(attack.damage_type));
        }
    }
    overlay.auras.iter().for_each(|&(tile, aura)| paint_aura(tile, aura, overlay.time, brush));
    for &tile in overlay.framed.iter().filter(|&&tile| has_a_tower(tile, scene)) {
        brush.circle(centre(tile) + vec2(0.0, 0.12), 0.6, faded(theme::TEXT, 0.4), 0.12, faded(theme::INK, 0.7));
        brush.ring(centre(tile) + vec2(0.0, 0.12), 0.6, 0.06, theme::TEXT);
    }
}

/// A frame would cut across a building, which is marked by a disc at its foot instead.
fn has_a_tower(tile: Tile, scene: &Scene<'_>) -> bool {
    let towers = &scene.world.level().catalog().towers;
    scene.world.structure(tile).is_some_and(|it| towers[it.tower].placement == Placement::Field)
}

/// A double rim that carries the sign of what it gives, so that it is not taken for a range.
fn paint_aura(tile: Tile, aura: TowerAura, time: f32, brush: &mut Brush<'_>) {
    let (at, radius) = (centre(tile), aura.radius.tiles() as f32);
    let color = if aura.boost.is_empty() { theme::ACCENT } else { AURA };
    paint_rim(at, radius, brush);
    brush.circle(at, radius, faded(color, 0.14), 0.04, color);
    brush.ring(at, (radius - 0.12).max(0.0), 0.02, faded(color, 0.7));
    for sign in 0..6 {
        let at = at + Vec2::angled(time * 0.2 + sign as f32 * std::f32::consts::TAU / 6.0) * radius;
        if aura.bounty > Factor::ZERO && (aura.boost.is_empty() || sign % 2 == 0) {
            brush.sprite(brush.skin.sprites.coin, at, 0.3, Color32::WHITE);
        } else {
            brush.boost(at, 0.22);
        }
    }
}

/// The structures that an aura on this tile makes better.
pub(super) fn boosted<'a>(
    tile: Tile,
    aura: TowerAura,
    scene: &Scene<'a>,
) -> impl Iterator<Item = &'a Structure> + use<'a> {
    let gains = move |it: &&Structure| it.at != tile && it.attack().is_some() && !aura.boost.is_empty();
    let is_near = move |it: &&Structure| Position::of(it.at).is_within(Position::of(tile), aura.radius);
    scene.world.structures().iter().filter(gains).filter(is_near)
}

pub(super) fn paint_over(scene: &Scene<'_>, brush: &mut Brush<'_>) {
    let overlay = &scene.overlay;
    for &tile in overlay.framed.iter().filter(|&&tile| !has_a_tower(tile, scene)) {
        paint_frame(tile, 0.0, theme::TEXT, brush);
    }
    for structure in overlay.auras.iter().flat_map(|&(tile, aura)| boosted(tile, aura, scene)) {
        paint_frame(structure.at, 0.12, AURA, brush);
        brush.boost(centre(structure.at) + vec2(0.0, 0.05 * (overlay.time * 5.0).sin() - 0.55), 0.36);
    }
    for &Rally { from, at, allowed } in &overlay.rallies {
        let (color, opacity) = if allowed { (FRIEND, 1.0) } else { (theme::BAD, 0.6) };
        let start = centre(from) + (at + FOOTING - centre(from)).normalized() * 0.5;
        brush.edged(&[start, at + FOOTING], 0.03, color, opacity * 0.7);
        brush.flag(at + FOOTING, color, opacity);
    }
    for &ghost in overlay.ghosts.iter().filter(|ghost| scene.view.shows(centre(ghost.at), 1.0)) {
        paint_ghost(ghost, brush);
    }
    if let Some(at) = overlay.cut_off.map(centre) {
        let radius = 0.62 + 0.06 * (overlay.time * 6.0).sin();
        brush.circle(at, radius, faded(theme::BAD, 0.25), 0.16, faded(theme::BACKDROP, 0.7));
        brush.ring(at, radius, 0.09, theme::BAD);
        paint_cross(at, 0.26, theme::BAD, brush);
    }
    for &(tile, damage_type) in &overlay.sockets {
        let color = theme::legible(brush.skin.color(damage_type));
        paint_frame(tile, 0.14 + 0.08 * (overlay.time * 5.0).sin(), color, brush);
    }
    if let Some(aim) = &overlay.aim {
        paint_aim(aim, brush);
    }
    for &tile in &overlay.beacons {
        let bob = (overlay.time * 5.0).sin() * 0.08;
        let tip = centre(tile) + vec2(0.0, bob - 0.55);
        paint_frame(tile, 0.3, theme::ACCENT, brush);
        brush.edged(
            &[pos2(tip.x - 0.22, tip.y - 0.26), tip, pos2(tip.x + 0.22, tip.y - 0.26)],
            0.12,
            theme::ACCENT,
            1.0,
        );
    }
}
