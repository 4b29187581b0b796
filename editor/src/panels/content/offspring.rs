//! What an enemy splits into when it dies, and the stages that it passes through as it is hurt.

use egui::Ui;
use ninefold_content::{Catalog, EnemyId};
use serde_json::{Value, json};

use crate::level::{as_number, as_text, rounded};
use crate::widgets::form::{Form, Number, WhenAbsent};

pub(super) fn offspring_ui(ui: &mut Ui, form: &mut Form<'_>, enemy: EnemyId, catalog: &Catalog) {
    let enemies = &catalog.enemies;
    let others: Vec<_> = enemies.ids().filter(|&other| other != enemy).map(|other| enemies.name(other)).collect();

    // Only `false` ends a split that is inherited.
    let none = form.value("extends").map(|_| false.into());
    let inherited = enemies[enemy].splits.map(|split| enemies.name(split.into));
    brood_ui(ui, form, Brood { key: "splits", enemy_key: "into", label: "Splits", inherited, none }, &others);

    let fresh = |form: &Form<'_>| {
        let last = form.value("stages").and_then(|stages| as_number(stages.as_array()?.last()?.get("below").cloned()));
        json!({ "below": rounded(last.unwrap_or(1.0) / 2.0, 6), "calls": { "enemy": others.first(), "count": 2 } })
    };
    form.entries_ui(ui, "stages", ["Stages", "a stage"], fresh, |ui, form| {
        let tip = "It happens once, when health first falls below this share: 0.5 is half";
        form.numbers_ui(ui, &[Number::decimal("below", "Below", 0.5, 0.01..=1.0, tip).always_written()]);
        form.choice_ui(ui, "becomes", "Becomes", WhenAbsent::Text("no other"), others.iter().copied());
        brood_ui(
            ui,
            form,
            Brood { key: "calls", enemy_key: "enemy", label: "Calls", inherited: None, none: None },
            &others,
        );
    });
}

/// An object that names an enemy and a `count`.
struct Brood<'a> {
    key: &'static str,
    enemy_key: &'static str,
    label: &'static str,
    /// Who comes while the key is absent.
    inherited: Option<&'a str>,
    /// What is written for nobody.
    none: Option<Value>,
}

fn brood_ui(ui: &mut Ui, form: &mut Form<'_>, brood: Brood<'_>, enemies: &[&str]) {
    let object = form.object.key(brood.key);
    let written = form.get(&object.key(brood.enemy_key)).map(|enemy| as_text(Some(enemy)));
    let choices = [None].into_iter().chain(enemies.iter().copied().map(Some));
    let present = written.as_deref().or(brood.inherited);
    match form.menu_ui(ui, brood.key, brood.label, present, choices, |id| id.unwrap_or("none")) {
        Some(Some(enemy)) if written.is_some() => form.put(&object.key(brood.enemy_key), Some(enemy.into())),
        Some(Some(enemy)) => form.set(brood.key, Some(json!({ brood.enemy_key: enemy, "count": 2 }))),
        Some(None) => form.set(brood.key, brood.none),
        None if written.is_some() => {
            let count = Number::whole("count", "Number", 2.0, 1..=1_000, "How many of them come").always_written();
            ui.push_id(brood.key, |ui| form.inner(object).numbers_ui(ui, &[count]));
        }
        None => {}
    }
}
