//! The damage types, the statuses and their reactions.

use egui::{RichText, Ui};
use ninefold_content::DamageTypeId;

use super::cursor::Topic;
use super::layout::{cards_ui, heading_ui, line_ui, note_ui, text_ui};
use super::links::icons_ui;
use crate::skin::{Skin, icon, lore, theme};

/// Returns the link that was followed.
pub(super) fn ui(ui: &mut Ui, skin: Skin<'_>) -> Option<Topic> {
    let (catalog, mut followed) = (skin.catalog, None);
    heading_ui(ui, "Damage types");
    text_ui(ui, "An enemy with a halo is immune to that colour: such hits MISS, and bring no status or reaction.");
    cards_ui(ui, 3, catalog.damage_types.ids(), |ui, id| followed = type_ui(ui, id, skin).or(followed));

    if !catalog.statuses.is_empty() {
        heading_ui(ui, "Statuses");
    }
    cards_ui(ui, 5, catalog.statuses.iter(), |ui, (_, status)| {
        ui.horizontal(|ui| {
            skin.badge_ui(ui, status.damage_type, 20.0);
            line_ui(ui, name(&status.name, status.damage_type, skin));
        });
        note_ui(ui, lore::dose(status.dose, catalog));
    });

    if !catalog.reactions.is_empty() {
        heading_ui(ui, "Reactions");
    }
    cards_ui(ui, 4, catalog.reactions.iter(), |ui, (_, reaction)| {
        ui.horizontal(|ui| {
            skin.badge_ui(ui, catalog.statuses[reaction.status].damage_type, 20.0);
            ui.label(theme::faint("+"));
            skin.badge_ui(ui, reaction.trigger, 20.0);
            ui.label(theme::faint(icon::CARET_RIGHT));
            line_ui(ui, name(&reaction.name, reaction.damage_type, skin));
        });
        note_ui(ui, lore::reaction(reaction, catalog));
    });
    followed
}

fn name(words: &str, damage_type: DamageTypeId, skin: Skin<'_>) -> RichText {
    theme::bold(words, 15.0).color(theme::legible(skin.color(damage_type)))
}

/// A type, and the first tier of each tower that deals it.
fn type_ui(ui: &mut Ui, id: DamageTypeId, skin: Skin<'_>) -> Option<Topic> {
    const NAME_WIDTH: f32 = 130.0;
    let damage_type = &skin.catalog.damage_types[id];
    let dealers = skin.catalog.towers.iter().filter_map(|(tower_id, tower)| {
        let deals = |&tier: &_| tower.tier(tier).and_then(|it| it.attack).is_some_and(|it| it.damage_type == id);
        lore::tiers(tower).find(deals).map(|tier| Topic::Tower(tower_id, tier))
    });
    let row = ui.horizontal_top(|ui| {
        skin.badge_ui(ui, id, 36.0);
        ui.vertical(|ui| {
            ui.set_width(NAME_WIDTH);
            ui.spacing_mut().item_spacing.y = 0.0;
            line_ui(ui, name(&damage_type.name, id, skin));
            line_ui(ui, theme::faint(lore::damage_type(damage_type)));
        });
        ui.vertical(|ui| ui.horizontal_wrapped(|ui| icons_ui(ui, dealers, skin)).inner).inner
    });
    row.inner
}
