//! The level's own settings.

use std::collections::BTreeSet;
use std::path::Path;

use egui::{Color32, Sense, Ui, Vec2};
use ninefold_content::{Catalog, FileShape, Placement, Prebuilt, Targeting, TierId, canonical, limits};
use ninefold_ui::{Skin, icon, theme};
use serde_json::{Value, json};

use super::player::{hero_ui, powers_ui, runes_ui};
use crate::level::selection::Part;
use crate::level::variants::VariantSlot;
use crate::panels::map::{MapTool, library_map_ui};
use crate::widgets::form::{Derived, Form, Number, WhenAbsent};
use crate::widgets::{checkbox_ui, paint_tile};

pub(super) fn level_ui(ui: &mut Ui, form: &mut Form<'_>, map: &mut MapTool, skin: Skin<'_>) {
    form.text_ui(ui, "name", "Name", "The file's name");
    form.text_ui(ui, "author", "Author", "");
    form.text_ui(ui, "description", "About", "Shown in the menu");
    form.text_ui(ui, "note", "Note", "For you; the game ignores it");

    form.section_ui(ui, "Start");
    library_map_ui(ui, form.open_level);
    form.numbers_ui(
        ui,
        &[
            gold(),
            lives(),
            Number::whole("seed", "Seed", 0.0, 0..=u32::MAX, "The same seed and the same moves give the same game"),
            earnings(),
        ],
    );

    form.flag_ui(ui, "promotion", "Promotion: roll elites and champions", false);
    form.flag_ui(ui, "endless", "Endless: generate waves after the last", false);

    form.section_ui(ui, "Towers that may be built");
    towers_ui(ui, form, skin);
    kinds_ui(ui, form);
    form.section_ui(ui, "Hero");
    hero_ui(ui, form, Some(map), skin);
    form.section_ui(ui, "Runes at the start");
    runes_ui(ui, form, skin);

    let prompt = |form: &Form<'_>| json!({ "wave": form.open_level.selection.wave + 1, "text": "Build a tower beside the road." });
    form.entries_ui(ui, "prompts", ["Prompts", "a prompt"], prompt, prompt_ui);
    all_prebuilt_ui(ui, form, skin.catalog);
    form.entries_ui(ui, "expect", ["Claims about the outcome", "a claim"], |_| json!({ "outcome": "won" }), claim_ui);

    form.section_ui(ui, "Powers and selling");
    powers_ui(ui, form, skin.catalog);
    form.flag_ui(ui, "selling", "Structures can be sold", true);
    ui.add_space(4.0);
    if ui.button(format!("{} Difficulties and challenges…", icon::MEDAL)).clicked() {
        form.open_level.choose(form.open_level.selection.with(Part::Variants), None);
    }
    triggers_ui(ui, form, skin);
    form.properties_ui(ui);
    export_ui(ui, form);
}

fn triggers_ui(ui: &mut Ui, form: &mut Form<'_>, skin: Skin<'_>) {
    let Some(field) = FileShape::Level.shape().field("triggers") else { return };
    let fresh = |form: &Form<'_>| json!({ "wave": form.open_level.selection.wave + 1, "say": "Here they come." });
    let derived = Derived::new(skin, &form.object);
    form.entries_ui(ui, "triggers", ["Triggers", "a trigger"], fresh, |ui, form| {
        form.derived_ui(ui, field.shape.item(), derived)
    });
}

fn export_ui(ui: &mut Ui, form: &mut Form<'_>) {
    if ninefold_platform::IS_BROWSER {
        return;
    }
    form.section_ui(ui, "For another engine");
    let mut exports = form.value("export").is_some();
    if checkbox_ui(ui, &mut exports, "Export the resolved waves on each save").changed() {
        let name = Path::new(form.open_level.document().file()).with_extension("json");
        form.set(
            "export",
            exports.then(|| format!("exports/{}", name.file_name().unwrap_or_default().display()).into()),
        );
    }
    if exports {
        form.text_ui(ui, "export", "To", "");
    }
}

pub(super) fn gold() -> Number {
    Number::points("gold", "Gold", 200.0, "What the player starts with")
}

pub(super) fn lives() -> Number {
    Number::whole("lives", "Lives", 20.0, 1..=limits::POINTS, "The game is lost when they run out")
}

pub(super) fn earnings() -> Number {
    Number::multiplier("earnings", "Earnings", 0.0, "Multiplies all gold that is earned in play; 0 is a fixed purse")
}

pub(super) fn all_prebuilt_ui(ui: &mut Ui, form: &mut Form<'_>, catalog: &Catalog) {
    let prebuilt = |form: &Form<'_>| fresh_prebuilt(form, catalog);
    form.entries_ui(ui, "prebuilt", ["Towers that stand at the start", "a prebuilt tower"], prebuilt, |ui, form| {
        prebuilt_ui(ui, form, catalog);
    });
}

fn prompt_ui(ui: &mut Ui, form: &mut Form<'_>) {
    form.text_ui(ui, "text", "Text", "Shown while its wave is next");
    form.numbers_ui(
        ui,
        &[Number::whole("wave", "Wave", 1.0, 1..=limits::WAVES as u32, "It shows while this wave is next")],
    );
    let mut points = form.value("at").is_some();
    if checkbox_ui(ui, &mut points, "Points at a tile").changed() {
        form.set("at", points.then(|| json!([0, 0])));
    }
    if points {
        form.tile_ui(ui, "at", "Tile");
    }
}

/// The first tower on the first tile that is free, so that adding one is no error.
fn fresh_prebuilt(form: &Form<'_>, catalog: &Catalog) -> Value {
    let free = form.open_level.last_good().and_then(|level| {
        let (map, field) = (&level.map, Prebuilt::field(&level.prebuilt, &level.map, level.catalog()));
        // Off the routes, it cannot close the only way.
        let routes = map.paths.iter().filter(|_| map.open).filter_map(|(_, path)| map.route(path, &field).ok());
        let mut taken: BTreeSet<_> = level.prebuilt.iter().map(|it| it.at).collect();
        routes.for_each(|route| taken.extend(route.tiles()));
        map.tiles().find(|&tile| map.takes(Placement::Field, tile) && !taken.contains(&tile))
    });
    let (tower, at) = (catalog.towers.ids().next(), free.unwrap_or_default());
    json!({ "build": tower.map(|tower| catalog.towers.name(tower)), "at": [at.x, at.y] })
}

fn prebuilt_ui(ui: &mut Ui, form: &mut Form<'_>, catalog: &Catalog) {
    let (towers, written) = (&catalog.towers, form.text("build"));
    let is_open = form.open_level.last_good().is_none_or(|level| level.map.open);
    let ids = towers.iter().filter(|(_, it)| is_open || it.placement != Placement::Wall).map(|(id, _)| towers.name(id));
    if let Some(choice) = form.menu_ui(ui, "build", "Tower", &*written, ids, |id| id) {
        let object = form.object.clone();
        form.edit(None, |document| {
            document.set(&object.key("build"), &choice.into());
            document.remove(&object.key("branch"));
        });
    }
    form.tile_ui(ui, "at", "Tile");
    let Ok(tower) = towers.find(&written).map(|id| &towers[id]) else { return };
    if tower.placement == Placement::Wall {
        return;
    }
    form.numbers_ui(
        ui,
        &[Number::whole("level", "Level", 1.0, 1..=tower.levels.len() as u32, "A branch takes its place")],
    );
    form.choice_ui(ui, "branch", "Branch", WhenAbsent::Text("none"), tower.branch_ids().iter().map(String::as_str));
    form.choice_ui(
        ui,
        "target",
        "Aims at",
        WhenAbsent::Id(Targeting::NAMES[0].0),
        Targeting::NAMES.map(|(name, _)| name),
    );
}

fn claim_ui(ui: &mut Ui, form: &mut Form<'_>) {
    form.text_ui(ui, "bot", "Bot", "Such as only:flame");
    form.text_ui(ui, "plan", "Plan", "Or a plan's file");
    if let Some(outcome) = form.menu_ui(ui, "outcome", "Outcome", &*form.text("outcome"), ["won", "lost"], |id| id) {
        form.set("outcome", Some(outcome.into()));
    }
    form.numbers_ui(
        ui,
        &[
            Number::whole("lives", "Lives left", 1.0, 1..=limits::POINTS, "The least that a win leaves"),
            Number::whole("seeds", "Seeds", 1.0, 1..=1_000, "It must hold for this many, from the level's own on"),
            Number::whole("waves", "Waves", f64::INFINITY, 1..=limits::WAVES as u32, "Judge the game after this many"),
        ],
    );
    let document = form.open_level.document().clone();
    let slots = form.open_level.variant_slots();
    let choices: Vec<_> = slots.into_iter().map(|slot| (slot, slot.id(&document), slot.name(&document))).collect();
    let key = if form.value("challenge").is_some() { "challenge" } else { "difficulty" };
    let written = Some(canonical(&form.text(key))).filter(|id| !id.is_empty());
    let written = written.unwrap_or(VariantSlot::NORMAL.id(&document));
    let find = |id: &str| choices.iter().find(|it| it.1 == id);
    let ids = choices.iter().map(|it| &*it.1);
    if let Some((slot, ..)) =
        form.menu_ui(ui, key, "Played", &*written, ids, |id| find(id).map_or(id, |it| &it.2)).and_then(find)
    {
        let claim = form.object.clone();
        form.edit(None, |document| slot.write_into(&claim, document));
    }
}

pub(super) fn towers_ui(ui: &mut Ui, form: &mut Form<'_>, skin: Skin<'_>) {
    let (field, towers) = (form.object.key("towers"), &skin.catalog.towers);
    let usual: Vec<_> =
        towers.ids().filter(|&id| !towers[id].optional && towers[id].placement != Placement::Wall).collect();
    let mut allowed: Vec<_> = match form.open_level.document().get(&field) {
        Some(Value::Array(ids)) => ids.iter().filter_map(|id| towers.find(id.as_str()?).ok()).collect(),
        _ => usual.clone(),
    };
    ui.horizontal_wrapped(|ui| {
        for (id, tower) in towers.iter().filter(|(_, it)| it.placement != Placement::Wall) {
            let on = allowed.contains(&id);
            let (rect, response) = ui.allocate_exact_size(Vec2::splat(45.0), Sense::click());
            paint_tile(ui, &response, on, &tower.name);
            let tint = Color32::WHITE.gamma_multiply(if on { 1.0 } else { 0.3 });
            skin.paint_tower(ui.painter(), rect.shrink(3.0), id, TierId::FIRST, tint);
            form.focus_if_wanted(&field, &response);
            let note = if tower.optional { ": forbidden unless a level allows it" } else { "" };
            if response.on_hover_text(format!("{}{note}", tower.name)).clicked() {
                allowed = towers.ids().filter(|other| allowed.contains(other) != (*other == id)).collect();
                let names = allowed.iter().map(|&tower| towers.name(tower));
                form.put(&field, (allowed != usual).then(|| names.collect()));
            }
        }
    });
    let has_walls = form.open_level.last_good().is_some_and(|level| level.wall().is_some());
    let walls = if has_walls { " An open field always has walls." } else { "" };
    ui.label(theme::faint(format!("Click a tower to forbid or allow it.{walls}")));
}

pub(super) fn kinds_ui(ui: &mut Ui, form: &mut Form<'_>) {
    ui.horizontal(|ui| {
        let label = form.label_ui(ui, "kinds", "Limit");
        let kinds =
            Number::whole("kinds", "Limit", f64::INFINITY, 1..=1_000, "Selling the last of a kind frees its place");
        form.number_ui(ui, &form.object.key("kinds"), &kinds, 64.0).labelled_by(label.id);
        ui.label(theme::faint("on kinds owned at once"));
    });
}
