//! Completing the id or the percentage that is being typed into a spec.

use std::ops::Range;

use egui::text::{CCursor, CCursorRange};
use egui::{Id, Key, Modifiers, RichText, TextEdit, Ui};
use ninefold_content::{Catalog, Spec};
use ninefold_ui::theme;

use super::mending::ends_in_colon;
use crate::touch::Fit;

const MOST: usize = 4;
const PERCENTAGES: [&str; MOST] = ["200", "50", "150", "300"];

pub(super) struct Completion<'a> {
    text: String,
    /// The first part that names nothing.
    part: Range<usize>,
    /// Never empty. Those that begin with the part come first.
    ids: Vec<&'a str>,
}

impl<'a> Completion<'a> {
    pub(super) fn of(text: &str, catalog: &'a Catalog) -> Option<Self> {
        let part = Spec::parse(text, catalog).err()?.first()?.span();
        let (typed, lower) = (text[part.clone()].to_lowercase(), text.to_lowercase());
        let mut ids: Vec<_> = if ends_in_colon(&text[..part.start]) {
            PERCENTAGES.into_iter().filter(|_| typed.is_empty() && text[..part.start].contains('.')).collect()
        } else if text[..part.start].contains('.') {
            let named = || lower.split('.').filter_map(|part| part.split([':', '：']).next());
            let types = catalog.damage_types.ids().map(|id| catalog.damage_types.name(id));
            types.filter(|id| named().all(|other| other.trim() != *id)).collect()
        } else {
            catalog.enemies.ids().map(|id| catalog.enemies.name(id)).collect()
        };
        ids.retain(|id| id.contains(&typed));
        ids.sort_by_key(|id| !id.starts_with(&typed));
        (!ids.is_empty()).then(|| Self { text: text.to_owned(), part, ids })
    }

    /// The text with the part completed. The field's cursor goes to the end of that part.
    fn take(&self, ui: &Ui, field: Id, id: &str) -> String {
        let head = [&self.text[..self.part.start], id].concat();
        if let Some(mut state) = TextEdit::load_state(ui.ctx(), field) {
            state.cursor.set_char_range(Some(CCursorRange::one(CCursor::new(head.chars().count()))));
            state.store(ui.ctx(), field);
        }
        ui.memory_mut(|memory| memory.request_focus(field));
        head + &self.text[self.part.end..]
    }

    pub(super) fn taken_by_tab(&self, ui: &Ui, field: Id) -> Option<String> {
        let is_tabbed =
            ui.memory(|memory| memory.has_focus(field)) && ui.input_mut(|it| it.consume_key(Modifiers::NONE, Key::Tab));
        is_tabbed.then(|| self.take(ui, field, self.ids[0]))
    }

    pub(super) fn ui(&self, ui: &mut Ui, field: Id) -> Option<String> {
        if !ui.is_finger() {
            ui.label(theme::faint("Tab"));
        }
        let clicked = self
            .ids
            .iter()
            .take(MOST)
            .filter(|id| ui.add(ui.slim_button(RichText::new(**id).size(12.0))).clicked())
            .last();
        clicked.map(|id| self.take(ui, field, id))
    }
}
