//! Fields that hold one of some words, several of them, or a list of objects.

use egui::{Align, ComboBox, Layout, RichText, Ui, Vec2};
use ninefold_ui::{icon, theme};
use serde_json::Value;

use super::Form;
use crate::level::as_text;
use crate::touch::Fit;
use crate::widgets::named;

/// More entries than anyone would edit one by one.
const MOST_ENTRIES: usize = 60;

/// What a menu shows for a key that the object lacks.
#[derive(Clone, Copy)]
pub(crate) enum WhenAbsent<'a> {
    /// The id that the key defaults to.
    Id(&'a str),
    /// Words that are no value of the key's, such as "its own".
    Text(&'a str),
}

impl Form<'_> {
    /// A menu that shows each choice as its `text`. Returns the one that is picked.
    pub(crate) fn menu_ui<'t, T: Copy + PartialEq>(
        &mut self,
        ui: &mut Ui,
        key: &'static str,
        label: &str,
        present: T,
        choices: impl IntoIterator<Item = T>,
        text: impl Fn(T) -> &'t str,
    ) -> Option<T> {
        let row = ui.horizontal(|ui| {
            self.label_ui(ui, key, label);
            let menu = ComboBox::from_id_salt(key)
                .selected_text(text(present))
                .width(ui.available_width())
                .height(320.0)
                .truncate();
            let menu = menu.show_ui(ui, |ui| {
                choices
                    .into_iter()
                    .filter(|&choice| ui.selectable_label(choice == present, text(choice)).clicked())
                    .last()
            });
            // A menu names itself with an empty text, which would hide a label beside it from a screen reader.
            menu.response.widget_info(|| egui::WidgetInfo::labeled(egui::WidgetType::ComboBox, true, label));
            self.focus_if_wanted(&self.object.key(key), &menu.response);
            menu.inner.flatten()
        });
        row.inner
    }

    /// One of some ids. The first entry stands for a missing key, and picking it removes the key.
    pub(crate) fn choice_ui<'c>(
        &mut self,
        ui: &mut Ui,
        key: &'static str,
        label: &str,
        absent: WhenAbsent<'_>,
        ids: impl IntoIterator<Item = &'c str>,
    ) {
        let (default, absent_text) = match absent {
            WhenAbsent::Id(id) => (Some(id), id),
            WhenAbsent::Text(text) => (None, text),
        };
        let written = self.text(key);
        let present = Some(&*written).filter(|&id| !id.is_empty() && Some(id) != default);
        let others = ids.into_iter().filter(|&id| Some(id) != default);
        let choices: Vec<Option<&str>> = [None].into_iter().chain(others.map(Some)).collect();
        if let Some(choice) = self.menu_ui(ui, key, label, present, choices, |id| id.unwrap_or(absent_text)) {
            self.set(key, choice.map(Value::from));
        }
    }

    /// Any number of ids, in the order in which they were switched on. Each choice is an id, a name and a tip.
    pub(crate) fn chips_ui<'c>(
        &mut self,
        ui: &mut Ui,
        key: &'static str,
        choices: impl Iterator<Item = (&'c str, &'c str, String)>,
    ) {
        let field = self.object.key(key);
        let written = self.value(key).and_then(|list| list.as_array().cloned()).unwrap_or_default();
        ui.horizontal_wrapped(|ui| {
            let height = ui.dense_target(22.0);
            let spacing = ui.spacing_mut();
            (spacing.item_spacing, spacing.button_padding.x, spacing.interact_size.y) = (Vec2::splat(3.0), 7.0, height);
            for (id, name, tip) in choices {
                let place = written.iter().position(|item| as_text(Some(item.clone())).trim().to_lowercase() == id);
                let chip = ui.add(
                    theme::switch(RichText::new(name).size(12.5), place.is_some())
                        .wrap_mode(egui::TextWrapMode::Extend),
                );
                self.focus_if_wanted(&field, &chip);
                if chip.on_hover_text(tip).clicked() {
                    self.edit(None, |document| match place {
                        Some(_) if written.len() == 1 => document.remove(&field),
                        Some(index) => document.remove(&field.index(index)),
                        None => document.insert(&field, usize::MAX, &id.into()),
                    });
                }
            }
        });
    }

    /// A card for each object of a list, with buttons to add and remove them. `noun` is "a prompt".
    pub(crate) fn entries_ui(
        &mut self,
        ui: &mut Ui,
        key: &'static str,
        [title, noun]: [&str; 2],
        fresh: impl FnOnce(&Self) -> Value,
        mut entry_ui: impl FnMut(&mut Ui, &mut Form<'_>),
    ) {
        let list = self.object.key(key);
        ui.add_space(4.0);
        let heading = ui.horizontal(|ui| {
            ui.label(theme::caption(title));
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                named(ui.button("+ Add"), &format!("Add {noun}")).clicked()
            })
            .inner
        });
        let (count, mut removed) = (self.count(&list), None);
        for index in 0..count.min(MOST_ENTRIES) {
            ui.push_id((key, index), |ui| {
                theme::card().show(ui, |ui| {
                    entry_ui(ui, &mut self.inner(list.index(index)));
                    let remove = ui.add(ui.slim_button(theme::faint(format!("{} Remove", icon::TRASH))));
                    removed = named(remove, &format!("Remove {noun}")).clicked().then_some(index).or(removed);
                });
            });
        }
        if count > MOST_ENTRIES {
            ui.label(theme::faint(format!("and {} more, which are kept as they are", count - MOST_ENTRIES)));
        }
        if heading.inner {
            let entry = fresh(self);
            self.edit(None, |document| document.insert(&list, usize::MAX, &entry));
        } else if let Some(index) = removed {
            self.edit(None, |document| document.remove(&if count == 1 { list.clone() } else { list.index(index) }));
        }
    }
}
