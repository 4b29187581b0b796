//! Every table: its entries at the left, the form of one at the right, and between them a board that shows it in a fight.

use egui::{
    Align, Button, CentralPanel, Context, Label, Layout, Rect, ScrollArea, SidePanel, TopBottomPanel, Ui, WidgetInfo,
    WidgetType,
};
use ninefold_content::{FileShape, Named, Pointer, Shape, ShapeField, Step};
use ninefold_ui::{Skin, icon, theme};
use serde_json::json;

use super::import::Wish;
use super::{form_ui, side_ui};
use crate::action::Action;
use crate::level::OpenLevel;
use crate::level::renaming::art_folder;
use crate::level::tables::{Spot, drop_empty_content, id_refusal, typed_id};
use crate::level::work::Holder;
use crate::panels::playback::playback_ui;
use crate::preview::showcase::Showcase;
use crate::touch::Fit;
use crate::widgets::form::{Form, key_words, named_rows_ui};
use crate::widgets::{ask_menu_ui, named};

pub(crate) struct Tables {
    table: &'static str,
    /// The id of the entry that is shown.
    entry: String,
    /// Where that was in the last frame, if it is the designer's. It is still the one after its id has changed.
    spot: Option<Spot>,
    pub(crate) showcase: Showcase,
    pub(crate) board: Rect,
}

impl Default for Tables {
    fn default() -> Self {
        Self { table: "towers", entry: String::new(), spot: None, showcase: Showcase::default(), board: Rect::ZERO }
    }
}

fn tables() -> impl Iterator<Item = &'static ShapeField> {
    FileShape::Content.shape().fields().iter().filter(|field| matches!(field.shape, Shape::List(_) | Shape::Object(_)))
}

impl Tables {
    /// With no id, the entry that was shown stays, if it is of this table.
    pub(crate) fn show(&mut self, table: &str, id: Option<String>) {
        let table = tables().find(|field| field.key == table).map_or(self.table, |field| &field.key);
        if id.is_some() || table != self.table {
            (self.table, self.entry, self.spot) = (table, id.unwrap_or_default(), None);
        }
    }

    /// Shows the entry in which a value lies. Returns whether it lies in one.
    pub(crate) fn show_place(&mut self, holder: &Holder, pointer: &Pointer, open_level: &OpenLevel) -> bool {
        let steps = pointer.steps().iter().skip(usize::from(*holder == Holder::Level));
        let Some(field) = steps.take(1).find_map(|step| tables().find(|it| *step == Step::Key(it.key.as_str().into())))
        else {
            return false;
        };
        let mut own = open_level.own_entries(&field.key).into_iter();
        self.show(
            &field.key,
            own.find(|(_, it)| it.holder == *holder && it.pointer.contains(pointer)).map(|(id, _)| id),
        );
        true
    }

    pub(crate) fn advance(&mut self, seconds: f32, open_level: &OpenLevel) {
        self.showcase.advance(seconds, self.table, &self.entry, open_level);
    }

    /// Returns the pictures that are asked for.
    pub(crate) fn ui(
        &mut self,
        ctx: &Context,
        open_level: &mut OpenLevel,
        skin: Skin<'_>,
        actions: &mut Vec<Action>,
    ) -> Option<Wish> {
        let shape = &tables().find(|field| field.key == self.table)?.shape;
        self.follow_entry(open_level, skin);
        let mut wish = None;
        // The form goes first, so that what was typed in it lands before a click elsewhere shows another.
        side_ui(ctx, |ui| match shape {
            Shape::List(entry) => wish = self.entry_ui(ui, entry, open_level, skin),
            _ => self.numbers_ui(ui, shape, open_level, skin),
        });
        self.follow_entry(open_level, skin);
        let list = SidePanel::left("entries").frame(theme::panel()).resizable(false).exact_width(232.0);
        list.show(ctx, |ui| self.list_ui(ui, shape, open_level, skin));
        let playback =
            TopBottomPanel::bottom("showcase").frame(theme::panel().inner_margin(egui::Margin::symmetric(10, 4)));
        playback.show(ctx, |ui| playback_ui(ui, &mut self.showcase.preview, None, &[], actions));
        self.board = CentralPanel::default().frame(egui::Frame::NONE).show(ctx, |ui| ui.max_rect()).inner;
        wish
    }

    /// Keeps to an entry that is renamed, and takes another for one that is gone.
    fn follow_entry(&mut self, open_level: &OpenLevel, skin: Skin<'_>) {
        let own = open_level.own_entries(self.table);
        let is_renamed = self.spot.is_some() && own.iter().all(|(id, _)| *id != self.entry);
        if let Some((id, _)) = own.iter().find(|(_, spot)| is_renamed && Some(spot) == self.spot.as_ref()) {
            self.entry.clone_from(id);
        } else if !open_level.has_entry(self.table, &self.entry) {
            let first = skin.catalog.entries(self.table).first().map(|(id, _)| (*id).to_owned());
            self.entry = own.first().map(|(id, _)| id.clone()).or(first).unwrap_or_default();
        }
        self.spot = open_level.own_entry(self.table, &self.entry);
    }

    fn list_ui(&mut self, ui: &mut Ui, shape: &Shape, open_level: &mut OpenLevel, skin: Skin<'_>) {
        let table = self.table;
        ui.horizontal_wrapped(|ui| {
            let height = ui.dense_target(21.0);
            let spacing = ui.spacing_mut();
            (spacing.item_spacing, spacing.button_padding.x, spacing.interact_size.y) =
                (egui::Vec2::splat(3.0), 6.0, height);
            for field in tables() {
                let chip = ui.add(
                    theme::switch(egui::RichText::new(key_words(&field.key)).size(12.5), field.key == table)
                        .wrap_mode(egui::TextWrapMode::Extend),
                );
                chip.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, format!("Table {}", field.key)));
                if chip.clicked() {
                    self.show(&field.key, None);
                }
            }
        });
        ui.separator();
        if !matches!(shape, Shape::List(_)) || table != self.table {
            return;
        }
        let refusal = |id: &str| id_refusal(&typed_id(id), open_level.has_entry(table, &typed_id(id)));
        let (new, copy) = ui
            .horizontal(|ui| {
                let hint = if table == "roster" { "The enemy's id" } else { "The new entry's id" };
                let new = ask_menu_ui(ui, ["+ New", "Add an entry", hint], "", refusal);
                let duplicate = format!("{} Duplicate", icon::COPY);
                let words = [&*duplicate, "Duplicate this entry", "The copy's id"];
                (new, ui.add_enabled_ui(!self.entry.is_empty(), |ui| ask_menu_ui(ui, words, "", refusal)).inner)
            })
            .inner;
        let fresh = new.map(|id| open_level.fresh_entry(table, &typed_id(&id)));
        if let Some(entry) = fresh.or_else(|| open_level.copy_of_entry(table, &self.entry, &typed_id(&copy?))) {
            open_level.add_entry(table, &entry);
            self.show(table, entry["id"].as_str().map(str::to_owned));
        }

        let own: Vec<_> = open_level.own_entries(table).into_iter().map(|(id, _)| id).collect();
        let others = skin
            .catalog
            .entries(table)
            .into_iter()
            .map(|(id, _)| id.to_owned())
            .filter(|id| !own.contains(id))
            .collect();
        let named = Named::of_table(table).unwrap_or(if table == "roster" { Named::Enemy } else { Named::Bot });
        ScrollArea::vertical().id_salt(table).auto_shrink(false).show(ui, |ui| {
            for (title, ids) in [("Yours", own), ("Inherited", others)].into_iter().filter(|(_, ids)| !ids.is_empty()) {
                ui.add_space(4.0);
                ui.label(theme::caption(title));
                let picked =
                    ui.push_id(title, |ui| named_rows_ui(ui, named, &ids, &self.entry, open_level, skin)).inner;
                picked.into_iter().for_each(|id| self.show(table, Some(id)));
            }
        });
    }

    fn entry_ui(&self, ui: &mut Ui, shape: &'static Shape, open_level: &mut OpenLevel, skin: Skin<'_>) -> Option<Wish> {
        let (table, id) = (self.table, &self.entry);
        if !open_level.has_entry(table, id) {
            ui.label(theme::faint("This table is empty. Add an entry at the left."));
            return None;
        }
        let (mut wish, mut is_removed) = (None, false);
        ui.horizontal(|ui| {
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                let is_inherited = open_level.inherited_entry(table, id).is_some();
                let (icon, verb) =
                    if is_inherited { (icon::ARROW_COUNTER_CLOCKWISE, "Reset") } else { (icon::TRASH, "Delete") };
                is_removed =
                    named(ui.add_enabled(self.spot.is_some(), Button::new(icon)), &format!("{verb} {id}")).clicked();
                if art_folder(table).is_some()
                    && named(ui.button(format!("{} Import art", icon::IMAGE)), &format!("Import a picture for {id}"))
                        .clicked()
                {
                    wish = Some(Wish::for_entry(table, id, open_level));
                }
                let name = skin
                    .catalog
                    .entries(table)
                    .into_iter()
                    .find(|(other, _)| other == id)
                    .map_or(&**id, |(_, name)| name);
                ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                    ui.add(Label::new(theme::bold(name, 16.0)).truncate())
                });
            })
        });
        ui.add(
            Label::new(theme::faint(match self.spot.as_ref().map(|it| &it.holder) {
                None => "Inherited. A change makes it yours.".to_owned(),
                Some(Holder::Level) => "Kept in this level.".to_owned(),
                Some(Holder::File(file)) => format!("Kept in {file}."),
            }))
            .truncate(),
        );
        let mut form = Form::of_entry(open_level, table, id);
        // By its place, so that it keeps its widgets when it is renamed or first changed.
        ui.push_id((table, form.object.clone()), |ui| form_ui(ui, &mut form, shape, skin));
        self.spot.iter().filter(|_| is_removed).for_each(|spot| open_level.remove_entry(spot));
        wish
    }

    /// The rules, or the numbers of generation. Only those that are changed are written.
    fn numbers_ui(&self, ui: &mut Ui, shape: &'static Shape, open_level: &mut OpenLevel, skin: Skin<'_>) {
        ui.label(theme::bold(key_words(self.table), 16.0));
        ui.label(theme::faint("Only what you change is kept. Removing a key brings back the inherited value."));
        let spot = open_level.home_of(self.table);
        let beneath =
            open_level.library.beneath().filter(|_| open_level.project().is_some()).unwrap_or(&open_level.library);
        let (inherited, object) = (beneath.numbers(self.table), spot.pointer.clone());
        let own = open_level.document_of(&spot.holder).and_then(|document| document.get(&object)).unwrap_or_default();
        let mut shown = if inherited.is_object() { inherited.clone() } else { json!({}) };
        own.as_object().into_iter().flatten().for_each(|(key, value)| shown[key] = value.clone());
        let tidy = |document: &mut ninefold_content::Document| {
            let same = inherited.as_object().into_iter().flatten().map(|(key, value)| (object.key(key.clone()), value));
            for (key, value) in same {
                if document.get(&key).as_ref() == Some(value) {
                    document.remove(&key);
                }
            }
            if document.get(&object) == Some(json!({})) {
                document.remove(&object);
            }
            drop_empty_content(document);
        };
        let mut form = Form::at(open_level, spot).with_fallback(Some(shown)).tidied_by(&tidy);
        ui.push_id(self.table, |ui| form_ui(ui, &mut form, shape, skin));
    }
}
