//! What the player's hand adds to the board: the grid, ranges, auras, flags, the tower being placed, a power's aim and the route of a wave.

use egui::{Color32, Rect, Vec2, pos2, vec2};
use ninefold_content::{Factor, Ground, Mechanism, Placement, TierId, Tile, TowerAura};
use ninefold_sim::{Position, Structure};
use ninefold_ui::theme;

use super::batch::{Brush, faded};
use super::effects::Pose;
use super::scene::{Aim, Ghost, Rally, Scene};
use super::shapes::{AURA, FOOTING, FRIEND};
use super::structures;
use crate::coordinates::centre;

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
        brush.frame(centre(tile), faded(mark, 0.25), mark);
    }
}

pub(super) fn paint_under(scene: &Scene<'_>, brush: &mut Brush<'_>) {
    let (overlay, map) = (&scene.overlay, &scene.world.level().map);
    if let Some(tower) = overlay.placing {
        let wanted =
            if brush.skin.catalog.towers[tower].placement == Placement::Field { Ground::Free } else { Ground::Road };
        let open = |&tile: &Tile| map.ground(tile) == Some(wanted) && scene.view.shows(centre(tile), 1.0);
        for tile in map.tiles().filter(open).filter(|&tile| scene.world.structure(tile).is_none()) {
            brush.rect(Rect::from_center_size(centre(tile), Vec2::splat(0.93)), faded(Color32::WHITE, 0.075));
        }
    }
    for &path in &overlay.routes {
        let tiles: Vec<_> = map.paths[path].tiles().map(centre).collect();
        let walked = overlay.time * 1.5 % 2.0;
        for step in tiles.windows(2).skip(walked as usize).step_by(2).filter(|step| scene.view.shows(step[0], 1.0)) {
            let (tip, back) = (step[0].lerp(step[1], walked.fract()), (step[0] - step[1]) * 0.16);
            brush.line(&[tip + back + back.rot90(), tip, tip + back - back.rot90()], 0.07, faded(theme::TEXT, 0.45));
        }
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
            brush.range(centre(tile), attack.range, brush.legible(attack.damage_type));
        }
    }
    overlay.auras.iter().for_each(|&(tile, aura)| paint_aura(tile, aura, overlay.time, brush));
}

/// A double rim that carries the sign of what it gives, so that it is not taken for a range.
fn paint_aura(tile: Tile, aura: TowerAura, time: f32, brush: &mut Brush<'_>) {
    let (at, radius) = (centre(tile), aura.radius.tiles() as f32);
    let color = if aura.boost.is_empty() { theme::ACCENT } else { AURA };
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
    for &tile in &overlay.framed {
        brush.frame(centre(tile), Color32::TRANSPARENT, faded(theme::TEXT, 0.85));
    }
    for structure in overlay.auras.iter().flat_map(|&(tile, aura)| boosted(tile, aura, scene)) {
        brush.frame(centre(structure.at), faded(AURA, 0.12), AURA);
        brush.boost(centre(structure.at) + vec2(0.0, 0.05 * (overlay.time * 5.0).sin() - 0.55), 0.36);
    }
    for &Rally { from, at, allowed } in &overlay.rallies {
        let (color, opacity) = if allowed { (FRIEND, 1.0) } else { (theme::BAD, 0.6) };
        let start = centre(from) + (at + FOOTING - centre(from)).normalized() * 0.5;
        brush.edged(&[start, at + FOOTING], 0.03, color, opacity * 0.7);
        brush.flag(at + FOOTING, color, opacity);
    }
    if let (Some(tower), Some(Ghost { at, allowed })) = (overlay.placing, overlay.ghost) {
        let color = if allowed { theme::GOOD } else { theme::BAD };
        brush.frame(centre(at), faded(color, 0.3), color);
        let tint = faded(Color32::WHITE, if allowed { 0.9 } else { 0.4 });
        structures::paint_tower(tower, TierId::FIRST, centre(at), Pose::default(), tint, brush);
    }
    for &(tile, damage_type) in &overlay.sockets {
        let color = theme::legible(brush.skin.color(damage_type));
        brush.frame(centre(tile), faded(color, 0.14 + 0.08 * (overlay.time * 5.0).sin()), color);
    }
    if let Some(aim) = &overlay.aim {
        paint_aim(aim, brush);
    }
    for &tile in &overlay.beacons {
        let bob = (overlay.time * 5.0).sin() * 0.08;
        let tip = centre(tile) + vec2(0.0, bob - 0.55);
        brush.frame(centre(tile), faded(theme::ACCENT, 0.2), theme::ACCENT);
        brush.line(&[pos2(tip.x - 0.22, tip.y - 0.26), tip, pos2(tip.x + 0.22, tip.y - 0.26)], 0.11, theme::ACCENT);
    }
}
