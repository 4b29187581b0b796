//! The level's own settings.

use std::sync::Arc;

use egui::{Color32, Sense, Ui, Vec2};
use ninefold_content::{TierId, limits};
use serde_json::Value;

use super::form::Form;
use super::number::Number;
use super::spec::paint_tile;
use crate::skin::{Skin, theme};

pub(super) fn level_ui(ui: &mut Ui, form: &mut Form<'_>, skin: Skin<'_>) {
    form.text_ui(ui, "name", "Name", "The file's name");
    form.text_ui(ui, "author", "Author", "");
    form.text_ui(ui, "description", "About", "Shown in the menu");
    form.text_ui(ui, "note", "Note", "For you; the game ignores it");

    form.section_ui(ui, "Start");
    let library = Arc::clone(&form.work.library);
    let shown = match form.work.document().get(&form.object.key("map")) {
        Some(Value::String(id)) => id,
        Some(_) => "this level's own".to_owned(),
        None => "meadow".to_owned(),
    };
    form.choice_ui(ui, "map", "Map", &shown, &library.map_ids().collect::<Vec<_>>(), None);
    form.numbers_ui(
        ui,
        &[
            Number::points("gold", "Gold", 200.0, "What the player starts with"),
            Number::whole("lives", "Lives", 20.0, 1..=limits::POINTS, "The game is lost when they run out"),
            Number::whole("seed", "Seed", 0.0, 0..=u32::MAX, "The same seed and the same moves give the same game"),
        ],
    );

    form.section_ui(ui, "Towers that may be built");
    towers_ui(ui, form, skin);
    form.error_ui(ui, "towers");
}

fn towers_ui(ui: &mut Ui, form: &mut Form<'_>, skin: Skin<'_>) {
    let (field, towers) = (form.object.key("towers"), &skin.catalog.towers);
    let mut allowed: Vec<_> = match form.work.document().get(&field) {
        Some(Value::Array(ids)) => ids.iter().filter_map(|id| towers.find(id.as_str()?).ok()).collect(),
        _ => towers.ids().collect(),
    };
    ui.horizontal_wrapped(|ui| {
        for (id, tower) in towers.iter() {
            let on = allowed.contains(&id);
            let (rect, response) = ui.allocate_exact_size(Vec2::splat(45.0), Sense::click());
            paint_tile(ui, &response, on, &tower.name);
            let tint = Color32::WHITE.gamma_multiply(if on { 1.0 } else { 0.3 });
            skin.paint_tower(ui.painter(), rect.shrink(3.0), id, TierId::FIRST, tint);
            if response.on_hover_text(&tower.name).clicked() {
                allowed = towers.ids().filter(|other| allowed.contains(other) != (*other == id)).collect();
                let names = allowed.iter().map(|&tower| towers.name(tower));
                form.work.set(&field, (allowed.len() < towers.len()).then(|| names.collect()));
            }
        }
    });
    ui.label(theme::faint("Click a tower to forbid or allow it."));
}
