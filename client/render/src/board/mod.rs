//! Drawing a world. The game, the editor and the menu all show their boards through [`draw`], which only reads.

mod ambient;
mod batch;
mod bosses;
mod checkpoints;
mod deaths;
mod density;
mod effects;
mod enemies;
mod fighters;
mod floaters;
mod gates;
mod hand;
mod hazards;
mod labels;
mod layout;
#[cfg(test)]
mod map_tests;
mod missiles;
mod overlay;
mod patches;
mod puppet;
mod routes;
mod scene;
mod seats;
mod shapes;
mod statuses;
mod structures;
mod terrain;
#[cfg(test)]
mod tests;
mod titles;

pub(crate) use batch::Batch;
use batch::Brush;
pub(crate) use density::Density;
pub use effects::Effects;
use egui::{Color32, Pos2, Rect, pos2};
pub use enemies::enemy_at;
pub use fighters::fighter_at;
pub use gates::{gates, paint_gate_signs};
use ninefold_ui::Skin;
pub use scene::{Aim, BoardOptions, Ghost, Overlay, Rally, Scene};
pub use seats::paint_seat;

use crate::art::Textures;
use crate::gpu::Gpu;
use crate::noise::noise;

/// Draws the ground with one texture, and everything on it with the atlas.
pub(crate) fn draw(scene: &Scene<'_>, density: &Density, textures: &mut Textures, batch: &mut Batch, gpu: &mut Gpu) {
    let level = scene.world.level();
    if !scene.view.rect.is_positive() {
        return;
    }
    if let Some((ground, texture)) = textures.ground(scene.world, scene.view, gpu.pixels_per_point()) {
        let area = Rect::from_min_max(scene.view.to_screen(ground.area.min), scene.view.to_screen(ground.area.max));
        let shown = area.intersect(scene.view.rect.expand(2.0));
        let uv = egui::emath::RectTransform::from_to(area, Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0)))
            .transform_rect(shown);
        let mut quad = egui::Mesh::default();
        quad.add_rect_with_uv(shown, uv, Color32::WHITE);
        gpu.clear(ground.beyond);
        gpu.draw(&quad, texture);
    }

    let skin = Skin { sprites: textures.sprites(), catalog: level.catalog() };
    let mut brush = batch.begin(scene.view, skin, textures.art(), gpu.pixels_per_point());
    if let Some(life) = textures.life() {
        ambient::paint(life, scene, &mut brush);
    }
    let titles = paint(scene, density, &mut brush);
    if let Some(atlas) = textures.atlas() {
        gpu.draw(batch.mesh(), atlas);
    }
    if !scene.dimmed {
        titles::draw(&titles, textures.names(), gpu);
    }
}

/// Returns the names that are still to be written.
fn paint(scene: &Scene<'_>, density: &Density, brush: &mut Brush<'_>) -> Vec<titles::Title> {
    if let Some(effects) = scene.effects {
        effects.paint_ground(brush);
    }
    routes::paint_walks(scene, brush);
    terrain::paint(scene, brush);
    hazards::paint_corpses(scene, brush);
    patches::paint(scene, brush);
    overlay::paint_under(scene, brush);
    let towers = structures::Skyline::gather(scene, brush);
    towers.paint_ground(scene, brush);
    routes::paint_flights(scene, brush);
    checkpoints::paint_checkpoints(scene, brush);
    gates::paint_bars(scene, brush);
    let troop = fighters::Troop::gather(scene);
    let (crowd, warnings) = (enemies::Crowd::gather(scene, &troop, density), hazards::Warnings::gather(scene));
    warnings.paint_ground(brush);
    crowd.paint_ground(scene, brush);
    troop.paint_ground(scene, brush);
    if let Some(effects) = scene.effects {
        effects.deaths.paint(scene, brush);
    }
    crowd.paint_bodies(&troop, &towers, scene, brush);
    towers.paint_marks(scene, brush);
    structures::paint_knockouts(scene, brush);
    missiles::paint(scene, brush);
    warnings.paint_clouds(scene.time(), brush);
    brush.glare = if scene.options.flashes { 1.0 } else { 0.0 };
    if let Some(effects) = scene.effects {
        effects.paint_air(brush);
        effects.bosses.paint_behind(scene, brush);
    }
    // No effect hides these.
    crowd.paint_bosses(scene, brush);
    if let Some(effects) = scene.effects {
        effects.bosses.paint_in_front(scene, brush);
    }
    brush.glare = 1.0;
    troop.paint_heroes(scene, brush);
    warnings.paint_air(scene.time(), brush);
    crowd.paint_sights(brush);
    overlay::paint_over(scene, brush);
    labels::paint(&crowd, &troop, &warnings, scene, brush);
    if scene.dimmed {
        brush.veil(Color32::from_black_alpha(140));
    }
    std::mem::take(&mut brush.layout.titles)
}
