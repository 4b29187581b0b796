//! The level's difficulties and challenges. The one that is edited is the one that the board plays.

use egui::{Button, RichText, TextEdit, Ui, vec2};
use ninefold_content::{Document, Placement, limits};
use ninefold_ui::{Skin, describe, icon, theme};
use serde_json::{Value, json};

use super::level::{all_prebuilt_ui, earnings, gold, kinds_ui, lives, towers_ui};
use super::player::{hero_ui, powers_ui, runes_ui};
use crate::level::variants::{VariantSlot, challenges, difficulties};
use crate::level::{OpenLevel, as_number, put};
use crate::touch::Fit;
use crate::widgets::form::{Form, Number};
use crate::widgets::{checkbox_ui, select_on_entry};

pub(super) fn variants_ui(ui: &mut Ui, open_level: &mut OpenLevel, skin: Skin<'_>) {
    if let Some(slot) = open_level.field_to_focus.as_ref().and_then(VariantSlot::around) {
        open_level.view(slot);
    }
    choice_ui(ui, open_level);
    let slot = open_level.viewed();
    ui.push_id(slot.pointer(), |ui| {
        summary_ui(ui, open_level);
        let mut form = Form::new(open_level, slot.pointer()).tidied_by(&drop_empty_difficulties);
        if let VariantSlot::Challenge(_) = slot {
            challenge_ui(ui, &mut form, slot);
        }
        form.text_ui(ui, "description", "About", "Shown in the menu");
        form.text_ui(ui, "note", "Note", "For you; the game ignores it");
        terms_ui(ui, &mut form, slot, skin);
        ui.add_space(8.0);
        removal_ui(ui, &mut form, slot);
    });
}

fn choice_ui(ui: &mut Ui, open_level: &mut OpenLevel) {
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = vec2(3.0, 3.0);
        for slot in open_level.variant_slots() {
            let is_faulty = open_level.error_in(&slot.pointer()).is_some();
            let name =
                RichText::new(slot.name(open_level.document())).color(if is_faulty { theme::BAD } else { theme::TEXT });
            if ui.add(theme::switch(name, slot == open_level.viewed()).wrap_mode(egui::TextWrapMode::Extend)).clicked()
            {
                open_level.view(slot);
            }
        }
        let has_room = open_level.document().count(&challenges()) < limits::CHALLENGES;
        let add = ui.add_enabled(has_room, Button::new("+ Challenge").wrap_mode(egui::TextWrapMode::Extend));
        if add.on_disabled_hover_text(format!("A level has at most {}", limits::CHALLENGES)).clicked() {
            open_level.add_challenge();
        }
    });
}

/// It keeps its height, so that no field moves as it changes.
fn summary_ui(ui: &mut Ui, open_level: &OpenLevel) {
    let changes = open_level.level().map(|level| describe::variant_changes(level.variant(), level).join(" · "));
    let words = match changes.as_deref() {
        None => "The level has errors.",
        Some("") => "It is the same as normal so far.",
        Some(changes) => changes,
    };
    ui.add(egui::Label::new(theme::faint(words).color(theme::ACCENT)).truncate());
}

fn challenge_ui(ui: &mut Ui, form: &mut Form<'_>, slot: VariantSlot) {
    form.text_ui(ui, "name", "Name", "What players see");
    let row = ui.horizontal(|ui| {
        // Only an id that is sound goes into the level, since its mentions follow it.
        let (label, typed) = (form.label_ui(ui, "id", "Id"), ui.id().with("typed id"));
        let mut text = ui.data(|data| data.get_temp(typed)).unwrap_or_else(|| form.text("id"));
        let field = ui.add(TextEdit::singleline(&mut text).margin(ui.field_margin(3.0)).desired_width(f32::INFINITY));
        select_on_entry(&field);
        form.focus_if_wanted(&form.object.key("id"), &field);
        let is_due = field.changed() || ui.data(|data| data.get_temp::<String>(typed).is_some());
        let refusal = is_due.then(|| form.open_level.rename_challenge(slot, &text).err()).flatten();
        match refusal.filter(|_| field.has_focus()) {
            Some(_) => ui.data_mut(|data| data.insert_temp(typed, text)),
            None => ui.data_mut(|data| data.remove::<String>(typed)),
        }
        field.labelled_by(label.id).on_hover_text("What groups, claims and --challenge call it");
        refusal
    });
    match row.inner {
        Some(refusal) => drop(ui.label(theme::faint(refusal).color(theme::BAD))),
        None => ui.skip_ahead_auto_ids(1),
    }
    form.numbers_ui(ui, &[Number::whole("stars", "Stars", 0.0, 0..=3, "So many stars on this level open it")]);
}

fn terms_ui(ui: &mut Ui, form: &mut Form<'_>, slot: VariantSlot, skin: Skin<'_>) {
    let inherited = |key| slot.inherited(key, form.open_level.document());
    let usual_health = if let VariantSlot::Difficulty(it) = slot { it.health().to_f64() } else { 1.0 };
    let [health, own_gold, own_lives, own_earnings] =
        [("health", usual_health), ("gold", 200.0), ("lives", 20.0), ("earnings", 1.0)]
            .map(|(key, usual)| as_number(inherited(key)).unwrap_or(usual));
    let selling = inherited("selling").is_none_or(|selling| selling != false);
    form.section_ui(ui, "Rules");
    form.numbers_ui(
        ui,
        &[
            Number::multiplier("health", "Health", 0.01, "Multiplies every group's health").by_default(health),
            earnings().by_default(own_earnings),
            gold().by_default(own_gold),
            lives().by_default(own_lives),
        ],
    );
    form.flag_ui(ui, "selling", "Structures can be sold", selling);

    form.section_ui(ui, "In place of the level's");
    let catalog = skin.catalog;
    let towers = catalog.towers.iter().filter(|(_, it)| !it.optional && it.placement != Placement::Wall);
    let towers = towers.map(|(id, _)| catalog.towers.name(id)).collect();
    let powers = catalog.powers.ids().map(|id| catalog.powers.name(id)).collect();
    let mut own_ui = |key, label, usual, widgets: &dyn Fn(&mut Ui, &mut Form<'_>)| {
        replacement_ui(ui, form, slot, (key, label), usual, widgets);
    };
    own_ui("towers", "Its own towers", towers, &|ui, form| towers_ui(ui, form, skin));
    own_ui("kinds", "Its own limit on kinds", json!(false), &kinds_ui);
    own_ui("hero", "Its own hero", json!(false), &|ui, form| hero_ui(ui, form, None, skin));
    own_ui("powers", "Its own powers", powers, &|ui, form| powers_ui(ui, form, catalog));
    own_ui("runes", "Its own runes", json!([]), &|ui, form| runes_ui(ui, form, skin));
    own_ui("prebuilt", "Its own towers at the start", json!([]), &|ui, form| all_prebuilt_ui(ui, form, catalog));
    ui.label(theme::faint("To change its waves, choose a group, and set where it comes under “Comes only in”."));
}

/// A checkbox that gives the variant a key of its own, and then the level's `widgets` for it. Where those would leave the key
/// out, it gets its `usual` value.
fn replacement_ui(
    ui: &mut Ui,
    form: &mut Form<'_>,
    slot: VariantSlot,
    (key, label): (&'static str, &str),
    usual: Value,
    widgets: &dyn Fn(&mut Ui, &mut Form<'_>),
) {
    let field = form.object.key(key);
    ui.push_id(key, |ui| {
        let mut is_own = form.value(key).is_some();
        if checkbox_ui(ui, &mut is_own, label).changed() {
            let value = is_own.then(|| slot.inherited(key, form.open_level.document()).unwrap_or(usual.clone()));
            form.edit(None, |document| put(document, &field, value));
        }
        if is_own {
            let keep = |document: &mut Document| {
                if !document.has(&field) {
                    document.set(&field, &usual);
                }
            };
            widgets(ui, &mut Form::new(form.open_level, slot.pointer()).tidied_by(&keep));
            ui.add_space(4.0);
        }
    });
}

fn removal_ui(ui: &mut Ui, form: &mut Form<'_>, slot: VariantSlot) {
    if let VariantSlot::Challenge(_) = slot {
        let remove = ui.button(format!("{} Remove this challenge", icon::TRASH));
        if remove.on_hover_text("Its claims go too, and the groups that come only in it").clicked() {
            form.open_level.remove_challenge(slot);
        }
    } else {
        let reset = Button::new(format!("{} Reset this difficulty", icon::ARROW_COUNTER_CLOCKWISE));
        let reset = ui.add_enabled(form.open_level.document().has(&slot.pointer()), reset);
        if reset.on_disabled_hover_text("It has no rules of its own").clicked() {
            form.edit(None, |document| document.remove(&slot.pointer()));
        }
    }
}

fn drop_empty_difficulties(document: &mut Document) {
    let each = ninefold_content::Difficulty::NAMES.map(|(id, _)| difficulties().key(id));
    for object in each.into_iter().chain([difficulties()]) {
        if document.get(&object) == Some(json!({})) {
            document.remove(&object);
        }
    }
}

/// The difficulties and challenges in which a group comes.
pub(super) fn only_ui(ui: &mut Ui, form: &mut Form<'_>) {
    let document = form.open_level.document();
    let choices: Vec<_> =
        form.open_level.variant_slots().iter().map(|it| (it.id(document), it.name(document))).collect();
    form.section_ui(ui, "Comes only in");
    let tip = "With none chosen, it always comes. A group that comes on normal comes in every challenge too";
    form.chips_ui(ui, "only", choices.iter().map(|(id, name)| (&**id, &**name, tip.to_owned())));
}
