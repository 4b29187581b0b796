//! What is drawn over the ground's picture: what a tile gives, and what can be cleared.

use egui::vec2;
use ninefold_content::{Ground, Look, Terrain, Tile};
use ninefold_sim::Structure;
use ninefold_ui::theme;

use super::Scene;
use super::batch::{Brush, faded};

use crate::coordinates::centre;
use crate::palette;

/// On tiles narrower than this many points, a mark could not be made out.
const SMALLEST_TILE: f32 = 16.0;

pub(super) fn paint(scene: &Scene<'_>, brush: &mut Brush<'_>) {
    let (world, view, map) = (scene.world, scene.view, &scene.world.level().map);
    if view.tile < SMALLEST_TILE {
        return;
    }
    let [min, max] = [view.rect.min, view.rect.max].map(|corner| view.tile_at(corner));
    for y in min.y.max(0)..=max.y.min(map.height as i32 - 1) {
        for tile in (min.x.max(0)..=max.x.min(map.width as i32 - 1)).map(|x| Tile::new(x, y)) {
            if let Some(terrain) = map.terrain(tile).and_then(|_| world.terrain(tile)) {
                paint_tile(tile, terrain, scene, brush);
            }
        }
    }
}

fn paint_tile(tile: Tile, terrain: &Terrain, scene: &Scene<'_>, brush: &mut Brush<'_>) {
    let (at, ground) = (centre(tile), scene.world.ground(tile));
    if terrain.clear.is_some() && ground != Some(Ground::Road) {
        let at = at + vec2(0.3, 0.3);
        brush.sprite(brush.art.disc, at, 0.44, theme::BACKDROP);
        brush.sprite(brush.art.disc, at, 0.38, theme::ACCENT);
        brush.sprite(brush.art.pick, at, 0.3, theme::BACKDROP);
    }
    let Some(color) = palette::charge(terrain, brush.skin.catalog) else { return };
    match scene.world.structure(tile).filter(|structure| !structure.is_wall) {
        // A plateau shows around a tower by itself.
        Some(_) if terrain.look == Look::Raised => {}
        Some(_) => brush.frame(at, faded(color, 0.3), color),
        None if terrain.look == Look::Raised && terrain.damage_type.is_none() => {}
        None => match terrain.damage_type {
            Some(damage_type) => brush.glyph(at, 0.4, damage_type),
            None => brush.boost(at - vec2(0.0, 0.01), 0.27),
        },
    }
}

/// The sign of what its tile gives a structure, which hides that tile.
pub(super) fn paint_badge(structure: &Structure, scene: &Scene<'_>, brush: &mut Brush<'_>) {
    // A tower can be built on a wall, so a wall shows it too.
    let is_useful = structure.attack().is_some() || structure.is_wall;
    let Some(terrain) = scene.world.terrain(structure.at).filter(|_| is_useful) else { return };
    let at = centre(structure.at) + vec2(0.35, -0.37);
    if let Some(damage_type) = terrain.damage_type {
        brush.badge(at, 0.38, damage_type);
    } else if !terrain.boost.is_empty() {
        brush.sprite(brush.art.disc, at, 0.36, theme::BACKDROP);
        brush.boost(at, 0.2);
    }
}
