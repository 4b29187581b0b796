//! How an endless game goes: the boons that it offers, and the omens of its waves.

use egui::{Sense, Ui, vec2};
use ninefold_content::Omen;
use ninefold_ui::theme::{cards_ui, fitting};
use ninefold_ui::{BoonPart, Skin, boon_parts_ui, describe, short, theme};

use crate::layout::{bullet_ui, halves_ui, heading_ui, is_compact, line_ui, note_ui};

const RULES: [&str; 4] = [
    "An endless game has no last wave. Its score is the waves that you clear.",
    "An omen changes a whole wave, or several in a row. The wave's card names it long before it comes.",
    "Every few waves you may take one of a few boons. It holds for the rest of the game, and so does its price.",
    "An offer waits until you choose. In co-op the players take turns, and a boon is for all of them.",
];

pub(crate) fn ui(ui: &mut Ui, skin: Skin<'_>) {
    let catalog = skin.catalog;
    heading_ui(ui, "Endless play");
    halves_ui(ui, |ui, half| RULES[2 * half..][..2].iter().for_each(|&words| bullet_ui(ui, words.to_owned())));

    let mut boons: Vec<_> = catalog.boons.iter().map(|(_, boon)| boon).filter(|boon| boon.weight > 0).collect();
    boons.sort_by_key(|boon| boon.terms.iter().any(|term| term.is_price(catalog)));
    if !boons.is_empty() {
        heading_ui(ui, "Boons");
    }
    let towers: Vec<_> = catalog.towers.ids().collect();
    cards_ui(ui, fitting(ui, 4, 240.0), boons, |ui, boon| {
        ui.horizontal(|ui| {
            let (rect, _) = ui.allocate_exact_size(vec2(56.0, 30.0), Sense::hover());
            skin.paint_boon(ui.painter(), rect, &boon.terms);
            line_ui(ui, theme::bold(&boon.name, 14.0).color(theme::ACCENT));
        });
        boon_parts_ui(ui, &BoonPart::all(&boon.terms, &towers, catalog), if is_compact(ui) { 13.0 } else { 12.5 });
    });

    let mut omens: Vec<_> =
        catalog.omens.iter().map(|(_, it)| it).filter(|it| it.weight > 0 && !it.is_calm()).collect();
    omens.sort_by_key(|omen| omen.from);
    if !omens.is_empty() {
        heading_ui(ui, "Omens");
    }
    cards_ui(ui, fitting(ui, 4, 240.0), omens, |ui, omen| {
        line_ui(ui, theme::bold(&omen.name, 14.0));
        note_ui(ui, omen_words(omen, skin));
    });
}

fn omen_words(omen: &Omen, skin: Skin<'_>) -> String {
    let catalog = skin.catalog;
    let list = |words: &str, names: Vec<&String>| {
        let names: Vec<_> = names.into_iter().map(|name| name.to_lowercase()).collect();
        (!names.is_empty()).then(|| format!("{words}: {}.", names.join(", ")))
    };
    let multipliers =
        [(omen.count, "as many"), (omen.health, "health"), (omen.speed, "speed"), (omen.bounty, "bounty")];
    let multipliers = multipliers.into_iter().filter(|(by, _)| by.to_f64() != 1.0);
    let multipliers: Vec<_> = multipliers.map(|(by, what)| format!("×{} {what}", short(by.to_f64()))).collect();
    let types = |count: u32| describe::counted(count as usize, "damage type");
    let sentences = [
        Some(omen.description.clone()).filter(|words| !words.is_empty()),
        Some(omen.to.map_or_else(|| format!("From wave {}.", omen.from), |to| format!("Waves {} to {to}.", omen.from))),
        (omen.lasts > 1).then(|| format!("Lasts {} waves.", omen.lasts)),
        (omen.immunities > 0).then(|| format!("All are immune to {}.", types(omen.immunities))),
        (omen.weaknesses > 0).then(|| format!("All take {}% from {}.", omen.weak, types(omen.weaknesses))),
        list("Enemies", omen.enemies.iter().map(|&it| &catalog.enemies[it].name).collect()),
        list("Rank", omen.rank.iter().map(|&it| &catalog.ranks[it].name).collect()),
        list("Affixes", omen.affixes.iter().map(|&it| &catalog.affixes[it].name).collect()),
        (!multipliers.is_empty()).then(|| multipliers.join(", ") + "."),
    ];
    sentences.into_iter().flatten().collect::<Vec<_>>().join(" ")
}
