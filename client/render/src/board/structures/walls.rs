//! Walls, which join each other and the towers of an open map into ramparts.

use egui::Color32;
use ninefold_content::{Id, Placement, Tile};
use ninefold_sim::{Structure, World};

use crate::board::Scene;
use crate::board::batch::Brush;
use crate::coordinates::centre;

/// The width of a join's picture, which has room for one that slants.
const SIZE: f32 = 2.0;
/// From a tile to those that it may join, in the order of a wall's pictures. The other four ways are these, backwards.
const WAYS: [[i32; 2]; 4] = [[1, 0], [0, 1], [1, 1], [-1, 1]];

/// What stands on a tile and makes walkers go round.
fn solid(world: &World, at: Tile) -> Option<&Structure> {
    let is_solid = |placement| matches!(placement, Placement::Field | Placement::Wall);
    world.structure(at).filter(|it| is_solid(world.level().catalog().towers[it.tower].placement))
}

/// The neighbour that a tile is joined to. Two that touch at a corner are joined only if no third does that already.
fn joined(world: &World, at: Tile, [x, y]: [i32; 2]) -> Option<&Structure> {
    let is_solid = |x, y| solid(world, Tile::new(at.x + x, at.y + y)).is_some();
    solid(world, Tile::new(at.x + x, at.y + y)).filter(|_| x == 0 || y == 0 || !(is_solid(x, 0) || is_solid(0, y)))
}

/// They go under everything that they join.
pub(super) fn paint_joins(scene: &Scene<'_>, brush: &mut Brush<'_>) {
    let (world, usual) = (scene.world, scene.world.level().wall());
    if !world.level().map.open {
        return;
    }
    let shown = world.structures().iter().filter(|it| scene.view.shows(centre(it.at), 2.0));
    for structure in shown.filter(|it| solid(world, it.at).is_some()) {
        for (index, way) in WAYS.into_iter().enumerate() {
            let Some(other) = joined(world, structure.at, way) else { continue };
            let wall = [structure, other].into_iter().find(|it| it.is_wall).map(|it| it.tower).or(usual);
            if let Some(Some(joins)) = wall.and_then(|wall| brush.art.joins.get(wall.index())) {
                brush.sprite(joins[index], centre(structure.at).lerp(centre(other.at), 0.5), SIZE, Color32::WHITE);
            }
        }
    }
}

/// Whether a wall shows its own picture, as a post. It does unless a straight rampart of its kind runs through it.
pub(super) fn has_post(wall: &Structure, world: &World) -> bool {
    let joins = |[x, y]: [i32; 2]| [[x, y], [-x, -y]].map(|way| joined(world, wall.at, way));
    let is_alike = |other: Option<&Structure>| other.is_some_and(|it| !it.is_wall || it.tower == wall.tower);
    let all = WAYS.map(joins);
    all.iter().flatten().flatten().count() != 2 || !all.iter().any(|ends| ends.iter().all(|&end| is_alike(end)))
}
