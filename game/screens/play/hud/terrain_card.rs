//! The card of a tile's terrain, and the note that pointing at a tile gives.

use egui::{RichText, Sense, Ui, Vec2};
use ninefold_content::{Ground, Terrain, Tile};
use ninefold_sim::World;

use ninefold_ui::{describe, theme};

use super::numbers::row_ui;
use super::view::HudView;
use super::widgets::warning_ui;
use crate::gameplay::hand;

pub(super) fn terrain_ui(ui: &mut Ui, at: Tile, view: HudView<'_>) {
    let Some((id, terrain)) = view.world.cell(at).and_then(|cell| cell.terrain).zip(view.world.terrain(at)) else {
        return;
    };
    ui.horizontal(|ui| {
        let (rect, _) = ui.allocate_exact_size(Vec2::splat(42.0), Sense::hover());
        view.skin.paint_terrain(ui.painter(), rect, id);
        ui.add(egui::Label::new(theme::bold(&terrain.name, 15.5)).truncate());
    });
    ui.label(RichText::new(&terrain.description).size(13.0));
    if is_off_the_plots(terrain, at, view.world) {
        warning_ui(ui, "On this map towers stand only on plots, and this tile is not one.");
    }
    ui.spacing_mut().item_spacing.y = 1.0;
    for (label, value) in describe::terrain_facts(terrain, view.skin.catalog) {
        row_ui(ui, label, &value, None);
    }
}

/// Whether it would take a tower, now or once cleared, but for the map's plots.
fn is_off_the_plots(terrain: &Terrain, at: Tile, world: &World) -> bool {
    let is_bare = world.level().map.plain_cell(at).ground == Ground::Bare;
    (terrain.build || terrain.clear.is_some()) && is_bare && world.ground(at) != Some(Ground::Road)
}

/// "Mud: walkers go at 60% speed; no towers". Nothing, for plain ground.
pub(super) fn tile_note(at: Tile, world: &World) -> Option<String> {
    let (map, catalog) = (&world.level().map, world.level().catalog());
    let is_checkpoint = |points: &[Tile]| points.iter().rev().skip(1).rev().skip(1).any(|&point| point == at);
    if map.open && map.paths.iter().any(|(_, path)| !path.air && is_checkpoint(&path.points)) {
        return Some("Checkpoint: enemies pass it on their way to the keep".to_owned());
    }
    let terrain = hand::terrain(at, world)?;
    let mut effects = describe::terrain_effects(terrain, catalog);
    effects.extend(is_off_the_plots(terrain, at, world).then(|| "not a plot".to_owned()));
    Some(if effects.is_empty() { terrain.name.clone() } else { format!("{}: {}", terrain.name, effects.join("; ")) })
}
