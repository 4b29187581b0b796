//! What a level gives the player besides towers: a hero, powers and runes.

use egui::{Align2, Color32, FontId, Sense, Ui, Vec2};
use ninefold_content::{Catalog, HeroId, Tile, canonical};
use ninefold_ui::{Skin, describe, icon, theme};
use serde_json::{Value, json};

use crate::level::as_text;
use crate::level::selection::Part;
use crate::panels::map::MapTool;
use crate::touch::Fit;
use crate::widgets::form::Form;
use crate::widgets::{checkbox_ui, paint_tile};

/// More runes than anyone would click away one by one.
const MOST_RUNES: usize = 36;

/// Without the `map`, it leaves out where the hero starts.
pub(super) fn hero_ui(ui: &mut Ui, form: &mut Form<'_>, map: Option<&mut MapTool>, skin: Skin<'_>) {
    let (field, heroes) = (form.object.key("hero"), &skin.catalog.heroes);
    let present = match form.flag("hero") {
        Some(flag) => flag.then_some(Value::Bool(true)),
        None => form.value("hero").map(|_| canonical(&form.text("hero")).into()),
    };
    let general = [
        (None, "No hero", "The player has only towers.", icon::PROHIBIT),
        (Some(true.into()), "The player's choice", "Each player picks any of the heroes.", icon::USERS_THREE),
    ];
    let general = general.into_iter().map(|(value, name, about, icon)| (value, name, about, Portrait::Icon(icon)));
    let fixed =
        heroes.iter().map(|(id, it)| (Some(heroes.name(id).into()), &*it.name, &*it.description, Portrait::Hero(id)));
    let mut caption = None;
    ui.horizontal_wrapped(|ui| {
        for (value, name, about, portrait) in general.chain(fixed) {
            let (rect, response) = ui.allocate_exact_size(Vec2::splat(45.0), Sense::click());
            paint_tile(ui, &response, value == present, name);
            match portrait {
                Portrait::Hero(hero) => skin.paint_hero(ui.painter(), rect.shrink(2.0), hero, Color32::WHITE),
                Portrait::Icon(icon) => {
                    ui.painter().text(
                        rect.center(),
                        Align2::CENTER_CENTER,
                        icon,
                        FontId::proportional(24.0),
                        theme::FAINT,
                    );
                }
            }
            form.focus_if_wanted(&field, &response);
            let words = format!("{name}. {about}");
            if response.on_hover_text(&words).clicked() {
                let start = form.object.key("hero_at");
                form.edit(None, |document| match &value {
                    Some(value) => document.set(&field, value),
                    None => [&field, &start].into_iter().for_each(|key| document.remove(key)),
                });
            }
            caption = (value == present).then_some(words).or(caption.take());
        }
    });
    if present.is_some() || form.value("hero_at").is_some() {
        ui.add(egui::Label::new(theme::faint(caption.unwrap_or_default())).truncate());
        ui.push_id("start", |ui| map.map(|map| start_ui(ui, form, map)));
    } else {
        ui.skip_ahead_auto_ids(2);
    }
}

enum Portrait {
    Icon(&'static str),
    Hero(HeroId),
}

fn start_ui(ui: &mut Ui, form: &mut Form<'_>, map: &mut MapTool) {
    let mut has_tile = form.value("hero_at").is_some();
    ui.horizontal(|ui| {
        if checkbox_ui(ui, &mut has_tile, "Starts on a tile").on_hover_text("Otherwise, before the keep").changed() {
            let at = before_keep(form).unwrap_or_default();
            form.set("hero_at", has_tile.then(|| json!([at.x, at.y])));
        }
        if ui.button(format!("{} Pick on the board", icon::MAP_PIN)).clicked() {
            map.take_hero_brush();
            form.open_level.choose(form.open_level.selection.with(Part::Map), None);
        }
    });
    if has_tile {
        form.tile_ui(ui, "hero_at", "Start");
    }
}

/// A tile of the first route, so that asking for a start is no error.
fn before_keep(form: &Form<'_>) -> Option<Tile> {
    let (_, path) = form.open_level.last_good()?.map.paths.iter().next()?;
    path.tiles().nth(path.length().saturating_sub(2) as usize)
}

pub(super) fn powers_ui(ui: &mut Ui, form: &mut Form<'_>, catalog: &Catalog) {
    let (field, powers) = (form.object.key("powers"), &catalog.powers);
    let given: Vec<_> = match form.value("powers") {
        Some(Value::Array(ids)) => ids.iter().filter_map(|id| powers.find(id.as_str()?).ok()).collect(),
        _ => powers.ids().collect(),
    };
    ui.horizontal_wrapped(|ui| {
        for (id, power) in powers.iter() {
            let chip = ui.add(theme::switch(&power.name, given.contains(&id)).wrap_mode(egui::TextWrapMode::Extend));
            form.focus_if_wanted(&field, &chip);
            if chip.on_hover_text(describe::power(power, catalog)).clicked() {
                let now = powers.ids().filter(|other| given.contains(other) != (*other == id));
                let names: Vec<_> = now.map(|power| powers.name(power)).collect();
                form.put(&field, (names.len() < powers.len()).then(|| names.into()));
            }
        }
    });
}

/// A type can be added more than once, so one row adds and the other removes.
pub(super) fn runes_ui(ui: &mut Ui, form: &mut Form<'_>, skin: Skin<'_>) {
    let (list, types) = (form.object.key("runes"), &skin.catalog.damage_types);
    let tile_ui = |ui: &mut Ui, damage_type, is_held, name: String| {
        let (rect, response) = ui.allocate_exact_size(Vec2::splat(ui.target(30.0)), Sense::click());
        paint_tile(ui, &response, is_held, &name);
        if let Some(damage_type) = damage_type {
            skin.paint_badge(ui.painter(), rect.center(), 20.0, damage_type);
        } else {
            ui.painter().text(
                rect.center(),
                Align2::CENTER_CENTER,
                icon::QUESTION,
                FontId::proportional(20.0),
                theme::BAD,
            );
        }
        response.on_hover_text(name)
    };
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = Vec2::splat(3.0);
        for (id, damage_type) in types.iter() {
            if tile_ui(ui, Some(id), false, format!("Add a rune of {}", damage_type.name.to_lowercase())).clicked() {
                form.edit(None, |document| document.insert(&list, usize::MAX, &types.name(id).into()));
            }
        }
    });
    let count = form.open_level.document().count(&list);
    ui.horizontal_wrapped(|ui| {
        (ui.spacing_mut().item_spacing, ui.spacing_mut().interact_size.y) = (Vec2::splat(3.0), 30.0);
        ui.label(theme::faint(if count == 0 { "None yet. Click a type to add one." } else { "Click to remove: " }));
        for index in 0..count.min(MOST_RUNES) {
            let written = as_text(form.get(&list.index(index)));
            let tile = tile_ui(ui, types.find(&written).ok(), true, format!("Remove a rune of {written}"));
            form.focus_if_wanted(&list.index(index), &tile);
            if tile.clicked() {
                form.edit(None, |document| document.remove(&if count == 1 { list.clone() } else { list.index(index) }));
            }
        }
        if count > MOST_RUNES {
            ui.label(theme::faint(format!("and {} more", count - MOST_RUNES)));
        }
    });
}
