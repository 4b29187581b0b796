//! What the player's hand adds to the board: the grid, ranges, the tower being placed, a power's aim and the route of a wave.

use egui::{Color32, Pos2, Rect, Vec2, pos2, vec2};
use ninefold_content::{Attack, DamageTypeId, Distance, Ground, PathId, Placement, TierId, Tile, TowerId};
use ninefold_sim::Serial;
use ninefold_ui::theme;

use super::batch::{Brush, faded};
use super::effects::Pose;
use super::{Scene, centre, structures};

#[derive(Clone, Default)]
pub(crate) struct Overlay {
    /// The tower being placed; the grid shows where it can go.
    pub(crate) placing: Option<TowerId>,
    pub(crate) ghost: Option<Ghost>,
    pub(crate) ranges: Vec<(Tile, Attack)>,
    pub(crate) aim: Option<Aim>,
    /// The towers that could take the rune in hand, with its type.
    pub(crate) sockets: Vec<(Tile, DamageTypeId)>,
    /// Tiles to frame.
    pub(crate) framed: Vec<Tile>,
    /// Tiles that prompts point at.
    pub(crate) beacons: Vec<Tile>,
    pub(crate) enemy: Option<Serial>,
    /// Paths to trace with arrows.
    pub(crate) routes: Vec<PathId>,
    /// Seconds, running while the game is paused too.
    pub(crate) time: f32,
}

#[derive(Clone, Copy)]
pub(crate) struct Ghost {
    pub(crate) at: Tile,
    pub(crate) allowed: bool,
}

/// A power in hand.
#[derive(Clone)]
pub(crate) struct Aim {
    at: Pos2,
    radius: Distance,
    /// With none, it protects.
    damage_type: Option<DamageTypeId>,
    allowed: bool,
    /// The structures that it would protect or hurt.
    touched: Vec<Tile>,
}

impl Overlay {
    pub(crate) fn aim_at(
        &mut self,
        at: Pos2,
        radius: Distance,
        damage_type: Option<DamageTypeId>,
        allowed: bool,
        touched: Vec<Tile>,
    ) {
        self.aim = Some(Aim { at, radius, damage_type, allowed, touched });
    }
}

/// A sight with four notches, so that it is not taken for a tower's range or an enemy's warning.
fn paint_aim(aim: &Aim, brush: &mut Brush<'_>) {
    let color = aim.damage_type.map_or(theme::GOOD, |damage_type| theme::legible(brush.skin.color(damage_type)));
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
        let color = theme::legible(brush.skin.color(attack.damage_type));
        brush.circle(centre(tile), attack.range.tiles() as f32, faded(color, 0.12), 0.04, faded(color, 0.85));
    }
}

pub(super) fn paint_over(scene: &Scene<'_>, brush: &mut Brush<'_>) {
    let overlay = &scene.overlay;
    for &tile in &overlay.framed {
        brush.frame(centre(tile), Color32::TRANSPARENT, faded(theme::TEXT, 0.85));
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
