//! What sets a group apart: its rank and affixes, its evolution and its loot.

use egui::Ui;
use ninefold_content::{Catalog, Enemy, WaveNumber};
use ninefold_ui::{describe, theme};
use serde_json::{Value, json};

use crate::level::put;
use crate::widgets::form::{Form, Number, WhenAbsent};

pub(super) fn rank_ui(ui: &mut Ui, form: &mut Form<'_>, catalog: &Catalog) {
    let ranks = &catalog.ranks;
    let written = form.text("rank");
    let present = Some(&*written).filter(|id| !id.is_empty());
    let choices = [None].into_iter().chain(ranks.ids().map(|rank| Some(ranks.name(rank))));
    if let Some(choice) = form.menu_ui(ui, "rank", "Rank", present, choices, |id| id.unwrap_or("none")) {
        set_rank(form, choice, catalog);
    }
    let affixes = catalog
        .affixes
        .iter()
        .map(|(id, it)| (catalog.affixes.name(id), it.name.as_str(), describe::affix(id, None, catalog)));
    form.chips_ui(ui, "affixes", affixes);

    let wave = WaveNumber::from_index(form.open_level.selection.wave);
    let due = form.open_level.rank(&form.object).map_or(0, |rank| ranks[rank].affixes(wave));
    let rolled = due.saturating_sub(form.open_level.document().count(&form.object.key("affixes")));
    ui.label(theme::faint(match rolled {
        0 => "Point at an affix to see what it does.".to_owned(),
        rolled => format!("{rolled} more will be rolled."),
    }));
}

/// A band has a size, so the count is brought within it in the same step.
fn set_rank(form: &mut Form<'_>, choice: Option<&str>, catalog: &Catalog) {
    let (object, rank) = (form.object.clone(), choice.and_then(|id| catalog.ranks.find(id).ok()));
    let is_solitary = form.open_level.spec(&object).is_some_and(|spec| catalog.enemies[spec.base].solitary);
    let band = rank.map(|rank| &catalog.ranks[rank]).filter(|rank| rank.band.is_some());
    let size = band.map(|band| if is_solitary { [1, 1] } else { band.members }).zip(form.number("count"));
    form.edit(None, |document| {
        put(document, &object.key("rank"), choice.map(Value::from));
        if let Some(([least, most], count)) = size {
            document.set(&object.key("count"), &count.clamp(least.into(), most.into()).into());
        }
    });
}

/// An entry of the menu for a group's `evolve`.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Evolution {
    Never,
    /// As its kind does.
    Natural,
    IntoOther,
}

pub(super) fn evolution_ui(ui: &mut Ui, form: &mut Form<'_>, enemy: Option<&Enemy>, catalog: &Catalog) {
    let (enemies, field) = (&catalog.enemies, form.object.key("evolve"));
    let natural = enemy
        .and_then(|enemy| enemy.evolves)
        .map(|form| format!("into {}, half of them in {}", enemies.name(form.into), describe::seconds(form.half_life)));
    let is_object = form.value("evolve").is_some_and(|value| value.is_object());
    let present = match form.flag("evolve") {
        _ if is_object => Evolution::IntoOther,
        Some(true) => Evolution::Natural,
        _ => Evolution::Never,
    };
    let text = |choice| match choice {
        Evolution::Never => "never",
        Evolution::Natural => natural.as_deref().unwrap_or("yes"),
        Evolution::IntoOther => "into another enemy…",
    };
    let own = form.open_level.spec(&form.object).map(|spec| spec.base);
    let forms = || {
        let possible =
            enemies.iter().filter(|&(id, it)| Some(id) != own && it.raises.is_none() && it.mutates.is_none());
        possible.map(|(id, _)| enemies.name(id))
    };
    let choices = [Some(Evolution::Never), natural.is_some().then_some(Evolution::Natural), Some(Evolution::IntoOther)];
    match form
        .menu_ui(ui, "evolve", "Evolves", present, choices.into_iter().flatten(), text)
        .filter(|&it| it != present)
    {
        Some(Evolution::Never) => form.set("evolve", None),
        Some(Evolution::IntoOther) => {
            let is_tougher =
                |id: &&str| enemies.find(id).is_ok_and(|id| enemy.is_some_and(|it| enemies[id].health > it.health));
            form.set("evolve", Some(json!({ "into": forms().find(is_tougher).or(forms().next()), "half_life": 30 })));
        }
        Some(Evolution::Natural) => form.set("evolve", Some(true.into())),
        None if is_object => {
            let mut form = form.inner(field);
            if let Some(into) = form.menu_ui(ui, "into", "Into", &*form.text("into"), forms(), |id| id) {
                form.set("into", Some(into.into()));
            }
            let tip = "Seconds within which half of them evolve";
            form.numbers_ui(ui, &[Number::seconds("half_life", "Half-life", 30.0, tip).always_written()]);
        }
        None => {}
    }
}

/// An entry of the menu for a group's `drop`.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Drops<'a> {
    OwnLoot,
    Nothing,
    /// By its id.
    Item(&'a str),
}

pub(super) fn drop_ui(ui: &mut Ui, form: &mut Form<'_>, catalog: &Catalog) {
    let (items, field, written) = (&catalog.items, form.object.key("drop"), form.value("drop"));
    let (present, fallback) = match &written {
        _ if form.flag("drop") == Some(false) => (Drops::Nothing, None),
        None => (Drops::OwnLoot, None),
        Some(Value::String(item)) => (Drops::Item(item), Some(json!({ "item": item }))),
        Some(other) => (Drops::Item(other["item"].as_str().unwrap_or_default()), None),
    };
    let choices = [Drops::OwnLoot, Drops::Nothing].into_iter().chain(items.ids().map(|id| Drops::Item(items.name(id))));
    let picked = form.menu_ui(ui, "drop", "Drops", present, choices, |choice| match choice {
        Drops::OwnLoot => "its own loot",
        Drops::Nothing => "nothing",
        Drops::Item(id) => id,
    });
    match (picked.filter(|&choice| choice != present), present) {
        (Some(Drops::OwnLoot), _) => form.set("drop", None),
        (Some(Drops::Nothing), _) => form.set("drop", Some(false.into())),
        (Some(Drops::Item(id)), _) => form.set("drop", Some(id.into())),
        (None, Drops::Item(id)) => {
            let Ok(item) = items.find(id) else { return };
            let mut form = form.inner(field).with_fallback(fallback);
            form.numbers_ui(
                ui,
                &[Number::decimal("chance", "Chance", 1.0, 0.0..=1.0, "From 0 to 1, for each of them")],
            );
            if items[item].rune.is_some() {
                let types = &catalog.damage_types;
                form.choice_ui(ui, "type", "Type", WhenAbsent::Text("rolled"), types.ids().map(|id| types.name(id)));
            }
        }
        (None, Drops::OwnLoot | Drops::Nothing) => {}
    }
}
