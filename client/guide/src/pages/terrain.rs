//! What the ground can be, and how an open field is played.

use egui::{Sense, Ui, Vec2};
use ninefold_content::{Placement, TierId};
use ninefold_ui::theme::{cards_ui, fitting};
use ninefold_ui::{Skin, describe, theme};

use crate::cursor::Topic;
use crate::layout::{bullet_ui, halves_ui, heading_ui, line_ui, note_ui, number_ui};
use crate::links::row_ui;

pub(super) const OPEN_FIELDS: [&str; 4] = [
    "An open field has no road. Walkers take the shortest way from their gate, past each checkpoint, to the keep.",
    "Walls and towers stand in their way, so a maze keeps them under fire. Nothing may cut the way off altogether.",
    "In a fight, a route can change only ahead of the enemies on it. A tower can be built on a wall at any time.",
    "Flyers ignore the maze, and go straight from point to point.",
];

/// Returns the link that was followed.
pub(crate) fn ui(ui: &mut Ui, skin: Skin<'_>) -> Option<Topic> {
    let (catalog, mut followed) = (skin.catalog, None);
    heading_ui(ui, "Open fields");
    halves_ui(ui, |ui, half| {
        OPEN_FIELDS[2 * half..][..2].iter().for_each(|&words| bullet_ui(ui, words.to_owned()));
        for (id, wall) in catalog.towers.iter().filter(|(_, tower)| half == 1 && tower.placement == Placement::Wall) {
            followed = row_ui(ui, Topic::Tower(id, TierId::FIRST), &wall.description, theme::FAINT, skin).or(followed);
        }
    });

    if !catalog.terrain.is_empty() {
        heading_ui(ui, "Terrain");
    }
    cards_ui(ui, fitting(ui, 4, 240.0), catalog.terrain.iter(), |ui, (id, terrain)| {
        ui.horizontal_top(|ui| {
            let (rect, _) = ui.allocate_exact_size(Vec2::splat(48.0), Sense::hover());
            skin.paint_terrain(ui.painter(), rect, id);
            ui.vertical(|ui| {
                line_ui(ui, theme::bold(&terrain.name, 14.0));
                note_ui(ui, &terrain.description);
            });
        });
        for (label, value) in describe::terrain_facts(terrain, catalog) {
            number_ui(ui, label, &value, theme::TEXT);
        }
    });
    followed
}
