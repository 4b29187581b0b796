//! What sets a group apart: its rank and affixes, its evolution and its loot.

use egui::Ui;
use ninefold_content::{Catalog, Enemy, WaveNumber};
use ninefold_ui::{describe, theme};
use serde_json::{Value, json};

use crate::form::{Form, Number};
use crate::workpiece::put;

pub(super) fn rank_ui(ui: &mut Ui, form: &mut Form<'_>, catalog: &Catalog) {
    let ranks = &catalog.ranks;
    let choices: Vec<_> = ["none"].into_iter().chain(ranks.ids().map(|rank| ranks.name(rank))).collect();
    let written = form.text("rank");
    if let Some(choice) = form.menu_ui(ui, "rank", "Rank", if written.is_empty() { "none" } else { &written }, &choices)
    {
        set_rank(form, choice, catalog);
    }
    let affixes = catalog
        .affixes
        .iter()
        .map(|(id, it)| (catalog.affixes.name(id), it.name.as_str(), describe::affix(id, &[], catalog)));
    form.chips_ui(ui, "affixes", affixes);

    let wave = WaveNumber::from_index(form.work.selection.wave);
    let due = form.work.rank(&form.object).map_or(0, |rank| ranks[rank].affixes(wave));
    let rolled = due.saturating_sub(form.work.document().count(&form.object.key("affixes")));
    ui.label(theme::faint(match rolled {
        0 => "Point at an affix to see what it does.".to_owned(),
        rolled => format!("{rolled} more will be rolled."),
    }));
}

/// A band has a size, so the count is brought within it in the same step.
fn set_rank(form: &mut Form<'_>, choice: &str, catalog: &Catalog) {
    let (object, rank) = (form.object.clone(), catalog.ranks.find(choice).ok());
    let is_solitary = form.work.spec(&object).is_some_and(|spec| catalog.enemies[spec.base].solitary);
    let band = rank.map(|rank| &catalog.ranks[rank]).filter(|rank| rank.band.is_some());
    let size = band.map(|band| if is_solitary { [1, 1] } else { band.members }).zip(form.number("count"));
    form.edit(None, |document| {
        put(document, &object.key("rank"), rank.map(|_| choice.into()));
        if let Some(([least, most], count)) = size {
            document.set(&object.key("count"), &count.clamp(least.into(), most.into()).into());
        }
    });
}

pub(super) fn evolution_ui(ui: &mut Ui, form: &mut Form<'_>, enemy: Option<&Enemy>, catalog: &Catalog) {
    const OTHER: &str = "into another enemy…";
    let (enemies, field) = (&catalog.enemies, form.object.key("evolve"));
    let natural = enemy
        .and_then(|enemy| enemy.evolves)
        .map(|form| format!("into {}, half of them in {}", enemies.name(form.into), describe::seconds(form.half_life)));
    let is_object = form.value("evolve").is_some_and(|value| value.is_object());
    let shown = match form.flag("evolve") {
        _ if is_object => OTHER,
        Some(true) => natural.as_deref().unwrap_or("yes"),
        _ => "never",
    };
    let own = form.work.spec(&form.object).map(|spec| spec.base);
    let forms = || {
        let possible =
            enemies.iter().filter(|&(id, it)| Some(id) != own && it.raises.is_none() && it.mutates.is_none());
        possible.map(|(id, _)| enemies.name(id))
    };
    let choices: Vec<_> = ["never"].into_iter().chain(natural.as_deref()).chain([OTHER]).collect();
    match form.menu_ui(ui, "evolve", "Evolves", shown, &choices).filter(|&choice| choice != shown) {
        Some("never") => form.set("evolve", None),
        Some(OTHER) => {
            let is_tougher =
                |id: &&str| enemies.find(id).is_ok_and(|id| enemy.is_some_and(|it| enemies[id].health > it.health));
            form.set("evolve", Some(json!({ "into": forms().find(is_tougher).or(forms().next()), "half_life": 30 })));
        }
        Some(_) => form.set("evolve", Some(true.into())),
        None if is_object => {
            let mut form = form.inner(field);
            if let Some(into) = form.menu_ui(ui, "into", "Into", &form.text("into"), &forms().collect::<Vec<_>>()) {
                form.set("into", Some(into.into()));
            }
            let tip = "Seconds within which half of them evolve";
            form.numbers_ui(ui, &[Number::seconds("half_life", "Half-life", 30.0, tip).kept()]);
        }
        None => {}
    }
}

pub(super) fn drop_ui(ui: &mut Ui, form: &mut Form<'_>, catalog: &Catalog) {
    const OWN: &str = "its own loot";
    const NOTHING: &str = "nothing";
    let (items, field) = (&catalog.items, form.object.key("drop"));
    let (item, stand_in) = match form.value("drop") {
        _ if form.flag("drop") == Some(false) => (NOTHING.to_owned(), None),
        None => (OWN.to_owned(), None),
        Some(Value::String(item)) => (item.clone(), Some(json!({ "item": item }))),
        Some(other) => (other["item"].as_str().unwrap_or_default().to_owned(), None),
    };
    let choices: Vec<_> = [OWN, NOTHING].into_iter().chain(items.ids().map(|id| items.name(id))).collect();
    match (form.menu_ui(ui, "drop", "Drops", &item, &choices).filter(|&choice| choice != item), items.find(&item)) {
        (Some(OWN), _) => form.set("drop", None),
        (Some(NOTHING), _) => form.set("drop", Some(false.into())),
        (Some(item), _) => form.set("drop", Some(item.into())),
        (None, Ok(item)) => {
            let mut form = form.inner(field).standing_in(stand_in);
            form.numbers_ui(
                ui,
                &[Number::decimal("chance", "Chance", 1.0, 0.0..=1.0, "From 0 to 1, for each of them")],
            );
            if items[item].rune.is_some() {
                let types = &catalog.damage_types;
                form.choice_ui(ui, "type", "Type", "rolled", types.ids().map(|id| types.name(id)));
            }
        }
        (None, Err(_)) => {}
    }
}
