//! The ranks that enemies are promoted to, the affixes that those bring, and the loot that they leave.

use egui::{RichText, Ui};
use ninefold_ui::theme::{cards_ui, fitting};
use ninefold_ui::{Skin, describe, icon, theme};

use crate::layout::{heading_ui, line_ui, note_ui, text_ui};

pub(crate) fn ui(ui: &mut Ui, skin: Skin<'_>) {
    let catalog = skin.catalog;
    heading_ui(ui, "Ranks");
    text_ui(
        ui,
        "An enemy with a rank glows in its colour, has affixes and strikes towers. Not every level rolls ranks.",
    );
    cards_ui(ui, fitting(ui, 4, 240.0), catalog.ranks.iter(), |ui, (_, rank)| {
        let ink = theme::legible(theme::color(rank.color));
        ui.horizontal(|ui| {
            ui.label(
                RichText::new(if rank.band.is_some() { icon::USERS_THREE } else { icon::MEDAL }).size(20.0).color(ink),
            );
            line_ui(ui, theme::bold(&rank.name, 16.0).color(ink));
        });
        note_ui(ui, describe::rank(rank, catalog));
    });

    if !catalog.affixes.is_empty() {
        heading_ui(ui, "Affixes");
    }
    cards_ui(ui, fitting(ui, 4, 155.0), catalog.affixes.iter(), |ui, (id, affix)| {
        ui.horizontal(|ui| {
            match affix.glyph {
                Some(damage_type) => skin.badge_ui(ui, damage_type, 16.0),
                None => ui.label(RichText::new(icon::SPARKLE).size(16.0).color(theme::ACCENT)),
            };
            line_ui(ui, theme::bold(&affix.name, 14.0));
        });
        note_ui(ui, describe::affix(id, None, catalog));
    });

    if !catalog.items.is_empty() {
        heading_ui(ui, "Loot");
    }
    cards_ui(ui, fitting(ui, 2, 300.0), catalog.items.iter(), |ui, (id, item)| {
        ui.horizontal_top(|ui| {
            skin.picture_ui(ui, skin.sprites.item(id), 36.0);
            ui.vertical(|ui| {
                line_ui(ui, theme::bold(&item.name, 14.0));
                note_ui(ui, describe::item(item));
            });
        });
    });
}
