//! The damage types, the statuses, their reactions, and the rules that no card tells.

use std::cmp::Ordering;

use egui::{Align, Label, Layout, RichText, Ui};
use ninefold_content::{DamageTypeId, Factor};
use ninefold_ui::theme::{cards_ui, fitting};
use ninefold_ui::{Grade, Skin, describe, icon, theme};

use crate::cursor::Topic;
use crate::layout::{heading_ui, is_compact, line_ui, note_ui, text_ui};
use crate::links::{icon_size, icons_ui};

/// Returns the link that was followed.
pub(crate) fn ui(ui: &mut Ui, skin: Skin<'_>) -> Option<Topic> {
    let (catalog, mut followed) = (skin.catalog, None);
    heading_ui(ui, "Damage types");
    text_ui(ui, "An enemy with a halo is immune to that colour: such hits MISS, and bring no status or reaction.");
    legend_ui(ui, skin);
    cards_ui(ui, fitting(ui, 3, 300.0), catalog.damage_types.ids(), |ui, id| {
        followed = type_ui(ui, id, skin).or(followed)
    });

    if !catalog.statuses.is_empty() {
        heading_ui(ui, "Statuses");
    }
    cards_ui(ui, fitting(ui, 5, 155.0), catalog.statuses.iter(), |ui, (_, status)| {
        ui.horizontal(|ui| {
            skin.badge_ui(ui, status.damage_type, 20.0);
            line_ui(ui, name(&status.name, status.damage_type, skin));
        });
        text_ui(ui, describe::dose(status.dose, catalog));
    });

    if !catalog.reactions.is_empty() {
        heading_ui(ui, "Reactions");
    }
    cards_ui(ui, fitting(ui, 4, 240.0), catalog.reactions.iter(), |ui, (_, reaction)| {
        ui.horizontal(|ui| {
            skin.badge_ui(ui, catalog.statuses[reaction.status].damage_type, 20.0);
            ui.label(theme::faint("+"));
            skin.badge_ui(ui, reaction.trigger, 20.0);
            ui.label(theme::faint(icon::CARET_RIGHT));
            line_ui(ui, name(&reaction.name, reaction.damage_type, skin));
        });
        text_ui(ui, describe::reaction(reaction, catalog));
    });

    heading_ui(ui, "Rules");
    cards_ui(ui, fitting(ui, 5, 200.0), describe::rules(catalog), |ui, (title, words)| {
        line_ui(ui, theme::bold(title, 14.0));
        note_ui(ui, words);
    });
    followed
}

/// What the shape of a badge over an enemy means.
fn legend_ui(ui: &mut Ui, skin: Skin<'_>) {
    let Some(example) = skin.catalog.damage_types.ids().next() else { return };
    ui.horizontal_wrapped(|ui| {
        for (grade, words) in [
            (Grade::Immune, "A disc: immune"),
            (Grade::Weak, "A triangle: takes more"),
            (Grade::Resistant, "A shield: takes less"),
        ] {
            // A badge and its words wrap as one.
            if ui.available_size_before_wrap().x < 170.0 {
                ui.end_row();
            }
            skin.grade_badge_ui(ui, example, grade, 18.0);
            ui.label(theme::faint(words));
            ui.add_space(12.0);
        }
    });
}

fn name(words: &str, damage_type: DamageTypeId, skin: Skin<'_>) -> RichText {
    theme::bold(words, 15.0).color(theme::legible(skin.color(damage_type)))
}

/// A type, the first tier of each tower that deals it, and the enemies that take more or less of it.
fn type_ui(ui: &mut Ui, id: DamageTypeId, skin: Skin<'_>) -> Option<Topic> {
    let (catalog, damage_type) = (skin.catalog, &skin.catalog.damage_types[id]);
    ui.horizontal(|ui| {
        skin.badge_ui(ui, id, 26.0);
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            ui.label(theme::faint(describe::damage_type(damage_type)));
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| line_ui(ui, name(&damage_type.name, id, skin)));
        });
    });
    let dealers = catalog.towers.iter().filter_map(|(tower_id, tower)| {
        let deals = |&tier: &_| tower.tier(tier).and_then(|it| it.attack).is_some_and(|it| it.damage_type == id);
        describe::tiers(tower).find(deals).map(|tier| Topic::Tower(tower_id, tier))
    });
    let heroes = catalog.heroes.iter().filter(|(_, hero)| hero.strike.attack.damage_type == id);
    let dealers = dealers.chain(heroes.map(|(hero, _)| Topic::Hero(hero)));
    let taking = |order| {
        let enemies = catalog.enemies.iter().filter(|(_, it)| it.resist.factor(id).cmp(&Factor::ONE) == order);
        enemies.map(|(enemy, _)| Topic::Enemy(enemy)).collect::<Vec<_>>()
    };
    let parties = [
        ("Dealt by", dealers.collect()),
        ("Feared by", taking(Ordering::Greater)),
        ("Resisted by", taking(Ordering::Less)),
    ];
    let mut followed = None;
    ui.spacing_mut().interact_size.y = icon_size(ui);
    ui.horizontal_wrapped(|ui| {
        for (label, topics) in parties.into_iter().filter(|(_, topics)| !topics.is_empty()) {
            if is_compact(ui) {
                // Each has a row of its own, since a label would often be parted from its pictures.
                ui.add_sized([72.0, icon_size(ui)], Label::new(theme::faint(label)));
                followed = icons_ui(ui, topics, skin).or(followed);
                ui.end_row();
                continue;
            }
            ui.add(Label::new(theme::faint(label)).extend());
            followed = icons_ui(ui, topics, skin).or(followed);
            ui.add_space(10.0);
        }
    });
    followed
}
