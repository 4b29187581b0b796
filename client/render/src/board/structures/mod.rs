//! Towers, traps, barricades and walls.

mod building;
mod condition;
mod walls;

pub(super) use building::paint_tower;
use egui::{Color32, vec2};
use ninefold_content::{Factor, Placement, TierId};
use ninefold_sim::Structure;
use ninefold_ui::theme;

use super::batch::{Brush, faded};
use super::effects::Pose;
use super::layout::Key;
use super::shapes::FOOTING;
use super::{Scene, terrain};
use crate::coordinates::centre;

/// The structures in view.
pub(super) struct Skyline<'a> {
    /// Back to front.
    upright: Vec<Standing<'a>>,
    traps: Vec<Standing<'a>>,
}

#[derive(Clone, Copy)]
pub(super) struct Standing<'a>(&'a Structure);

impl<'a> Skyline<'a> {
    /// It tells the brush where the weapons are, since shots start there.
    pub(super) fn gather(scene: &Scene<'a>, brush: &mut Brush<'_>) -> Self {
        let mut shown = Vec::new();
        for structure in scene.world.structures().iter() {
            let (at, art) = (centre(structure.at), brush.skin.sprites.tower(structure.tower, structure.tier));
            brush.weapons.extend(art.building.map(|_| (structure.at, at + art.head.area.center().to_vec2())));
            shown.extend(scene.view.shows(at, 2.0).then_some(Standing(structure)));
        }
        shown.sort_by_key(|Standing(it)| (it.at.y, it.at.x));
        let towers = &brush.skin.catalog.towers;
        let (traps, upright) = shown.into_iter().partition(|it| towers[it.0.tower].placement == Placement::Road);
        Self { upright, traps }
    }

    /// Those that stand up from the ground.
    pub(super) fn back_to_front(&self) -> impl Iterator<Item = Standing<'a>> {
        self.upright.iter().copied()
    }

    /// Rubble, shadows, traps and ramparts.
    pub(super) fn paint_ground(&self, scene: &Scene<'_>, brush: &mut Brush<'_>) {
        for &tile in scene.world.rubble() {
            brush.sprite(brush.art.rubble, centre(tile) - vec2(0.0, 0.2), 0.9, faded(Color32::WHITE, 0.8));
        }
        for Standing(structure) in &self.upright {
            building::paint_shadow(
                brush.skin.sprites.tower(structure.tower, structure.tier),
                centre(structure.at),
                brush,
            );
            condition::paint_rune_ring(structure, brush);
        }
        walls::paint_joins(scene, brush);
        self.traps.iter().for_each(|trap| trap.paint(scene, brush));
    }

    /// What tells of their state. It goes over all of them, since a tower hides a part of the one behind it.
    pub(super) fn paint_marks(&self, scene: &Scene<'_>, brush: &mut Brush<'_>) {
        for &Standing(structure) in self.traps.iter().chain(&self.upright) {
            terrain::paint_badge(structure, scene, brush);
            if !structure.is_wall {
                paint_marks(structure, scene, brush);
            }
        }
    }
}

impl Standing<'_> {
    /// One who holds the road before a barricade is in front of it.
    pub(super) fn depth(self) -> f32 {
        centre(self.0.at).y - FOOTING.y
    }

    pub(super) fn paint(self, scene: &Scene<'_>, brush: &mut Brush<'_>) {
        let structure = self.0;
        if structure.is_wall && !walls::has_post(structure, scene.world) {
            return;
        }
        let pose = scene.effects.map_or(Pose::default(), |effects| effects.pose(structure.id));
        let tint = condition::tint(structure, scene.world.now(), brush);
        let tint = if structure.is_down() || !scene.options.flashes {
            tint
        } else {
            tint.lerp_to_gamma(theme::BAD, pose.hurt)
        };
        let shudder = vec2(if scene.options.shake { 0.06 * pose.hurt * (pose.hurt * 16.0).sin() } else { 0.0 }, 0.0);
        paint_tower(structure.tower, structure.tier, centre(structure.at) + shudder, pose, tint, brush);
    }
}

/// These go over the enemies, since those who knock a tower out stand in front of it.
pub(super) fn paint_knockouts(scene: &Scene<'_>, brush: &mut Brush<'_>) {
    for structure in scene.world.structures().iter().filter(|it| it.is_down() && scene.view.shows(centre(it.at), 2.0)) {
        condition::paint_knockout(structure, scene, brush);
    }
}

/// The bars of those that are being built or are hurt.
pub(super) fn label(scene: &Scene<'_>, brush: &mut Brush<'_>) {
    let (catalog, now) = (brush.skin.catalog, scene.world.now());
    for structure in scene.world.structures().iter().filter(|it| !it.is_wall && !it.is_down()) {
        let (health, work) = match (structure.works(now), structure.health_share(catalog)) {
            (false, _) => (0.0, 1.0 - (structure.works_from - now).seconds() / catalog.rules.build_time.seconds()),
            (true, health) if health < Factor::ONE => (health.to_f64(), 0.0),
            _ => continue,
        };
        let at = centre(structure.at) + vec2(0.0, 0.58);
        brush.label(Key::Structure(structure.at), |brush| brush.bar(at, 0.75, health as f32, work as f32));
    }
}

fn paint_marks(structure: &Structure, scene: &Scene<'_>, brush: &mut Brush<'_>) {
    let (at, catalog, now) = (centre(structure.at), brush.skin.catalog, scene.world.now());
    condition::paint_honours(structure, brush);
    condition::paint_statuses(structure, scene.time(), brush);
    if structure.is_immune(now) {
        condition::paint_dome(structure, scene, brush);
    }
    if scene.world.is_shared() {
        brush.seat(at + vec2(-0.36, 0.34), structure.owner);
    }

    if structure.is_down() {
        return;
    }
    if catalog.towers[structure.tower].placement == Placement::Field
        && let TierId::Level(level @ 1..) = structure.tier
    {
        brush.pips(at + vec2(0.0, 0.45), level + 1, theme::TEXT);
    }
}
