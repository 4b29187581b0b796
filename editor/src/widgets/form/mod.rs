//! Widgets bound to the keys of one object. Each writes to the document as it changes, so clicking away loses nothing.

mod choices;
mod derived;
mod fields;
mod names;
mod number;
mod properties;

pub(crate) use choices::WhenAbsent;
pub(crate) use derived::{Derived, key_words};
use egui::{Align, Layout, Response, RichText, TextEdit, Ui, vec2};
pub(crate) use names::{named_menu_ui, named_rows_ui};
use ninefold_content::{Document, Pointer, Problem, Step};
use ninefold_ui::theme;
pub(crate) use number::Number;
use serde_json::Value;

use crate::level::tables::Spot;
use crate::level::work::Holder;
use crate::level::{OpenLevel, as_number, as_text, problem_text, put};
use crate::touch::Fit;
use crate::widgets::{checkbox_ui, named, select_on_entry};

pub(crate) const LABEL: f32 = 58.0;

pub(crate) struct Form<'a> {
    pub(crate) open_level: &'a mut OpenLevel,
    holder: Holder,
    pub(crate) object: Pointer,
    /// An object that the document does not hold yet, such as a built-in map or enemy. The form shows it as if it did,
    /// and the first edit writes it in.
    fallback: Option<(Pointer, Value)>,
    /// Tidies the document as a part of each edit.
    tidy: Option<&'a dyn Fn(&mut Document)>,
}

impl<'a> Form<'a> {
    pub(crate) fn new(open_level: &'a mut OpenLevel, object: Pointer) -> Self {
        Self::at(open_level, Spot { holder: Holder::Level, pointer: object })
    }

    pub(crate) fn at(open_level: &'a mut OpenLevel, Spot { holder, pointer }: Spot) -> Self {
        Self { open_level, holder, object: pointer, fallback: None, tidy: None }
    }

    /// An entry replaces an inherited one whole, so the first change to one of those copies all of it.
    pub(crate) fn of_entry(open_level: &'a mut OpenLevel, table: &'static str, id: &str) -> Self {
        let (spot, inherited) = open_level.entry(table, id);
        Self::at(open_level, spot).with_fallback(inherited)
    }

    /// The first error at or within a value.
    pub(crate) fn error_in(&self, pointer: &Pointer) -> Option<&Problem> {
        self.open_level.error_at(&self.holder, pointer)
    }

    pub(crate) fn with_fallback(self, value: Option<Value>) -> Self {
        Self { fallback: value.map(|value| (self.object.clone(), value)).or(self.fallback), ..self }
    }

    /// The form of an object within this one.
    pub(crate) fn inner(&mut self, object: Pointer) -> Form<'_> {
        Form {
            open_level: self.open_level,
            holder: self.holder.clone(),
            object,
            fallback: self.fallback.clone(),
            tidy: self.tidy,
        }
    }

    pub(crate) fn tidied_by(self, tidy: &'a dyn Fn(&mut Document)) -> Self {
        Self { tidy: Some(tidy), ..self }
    }

    pub(crate) fn get(&self, pointer: &Pointer) -> Option<Value> {
        let Some((root, value)) = self.fallback.as_ref().filter(|(root, _)| root.contains(pointer)) else {
            return self.open_level.document_of(&self.holder)?.get(pointer);
        };
        let found = pointer.steps()[root.steps().len()..].iter().try_fold(value, |value, step| match step {
            Step::Key(key) => value.get(&**key),
            Step::Index(index) => value.get(index),
        });
        found.filter(|value| !value.is_null()).cloned()
    }

    fn count(&self, list: &Pointer) -> usize {
        match self.fallback {
            Some(_) => self.get(list).and_then(|list| Some(list.as_array()?.len())).unwrap_or(0),
            None => self.open_level.document_of(&self.holder).map_or(0, |document| document.count(list)),
        }
    }

    pub(crate) fn value(&self, key: &'static str) -> Option<Value> {
        self.get(&self.object.key(key))
    }

    pub(crate) fn text(&self, key: &'static str) -> String {
        as_text(self.value(key))
    }

    pub(crate) fn number(&self, key: &'static str) -> Option<f64> {
        as_number(self.value(key))
    }

    pub(crate) fn flag(&self, key: &'static str) -> Option<bool> {
        self.text(key).trim().to_lowercase().parse().ok()
    }

    /// Makes one undoable change, or continues the last if that was to the same `field`.
    pub(crate) fn edit(&mut self, field: Option<&Pointer>, change: impl FnOnce(&mut Document)) {
        let (fallback, tidy) = (self.fallback.take(), self.tidy);
        self.open_level.edit_in(&self.holder, field, |document| {
            match fallback.as_ref().map(|(root, value)| (root, root.item(), value)) {
                Some((_, Some((list, index)), value)) if index >= document.count(&list) => {
                    document.insert(&list, index, value)
                }
                // An earlier edit in this frame has written it in.
                Some((_, Some(_), _)) => {}
                // What the document has of it already keeps its comments.
                Some((root, _, Value::Object(keys))) if document.get(root).is_some_and(|it| it.is_object()) => {
                    let absent: Vec<_> = keys
                        .iter()
                        .map(|(key, value)| (root.key(key.clone()), value))
                        .filter(|(key, _)| !document.has(key))
                        .collect();
                    absent.into_iter().for_each(|(key, value)| document.set(&key, value));
                }
                Some((root, _, value)) => document.set(root, value),
                None => {}
            }
            change(document);
            tidy.into_iter().for_each(|tidy| tidy(document));
        });
    }

    /// Sets a field, or with nothing leaves it to its default.
    pub(crate) fn put(&mut self, field: &Pointer, value: Option<Value>) {
        self.edit(Some(field), |document| put(document, field, value));
    }

    pub(crate) fn set(&mut self, key: &'static str, value: Option<Value>) {
        self.put(&self.object.key(key), value);
    }

    /// Brings a field's widget into view and gives it the focus, if a click on a problem has asked for that.
    pub(crate) fn focus_if_wanted(&mut self, field: &Pointer, widget: &Response) {
        if self.holder == Holder::Level
            && self.open_level.field_to_focus.take_if(|wanted| field.contains(wanted)).is_some()
        {
            widget.request_focus();
            widget.scroll_to_me(Some(Align::Center));
        }
    }

    pub(crate) fn section_ui(&self, ui: &mut Ui, title: &str) {
        ui.add_space(4.0);
        ui.label(theme::caption(title));
    }

    pub(crate) fn label_ui(&self, ui: &mut Ui, key: &'static str, label: &str) -> Response {
        let error = self.error_in(&self.object.key(key));
        let color = if error.is_some() { theme::BAD } else { theme::FAINT };
        let size = vec2(LABEL, ui.spacing().interact_size.y);
        let cell = ui.allocate_ui_with_layout(size, Layout::left_to_right(Align::Center), |ui| {
            ui.set_min_width(LABEL);
            ui.label(RichText::new(label).size(13.0).color(color))
        });
        error.map(problem_text).into_iter().fold(cell.inner, Response::on_hover_text)
    }

    pub(crate) fn text_ui(&mut self, ui: &mut Ui, key: &'static str, label: &str, hint: &str) {
        ui.horizontal(|ui| {
            let label = self.label_ui(ui, key, label);
            self.bare_text_ui(ui, key, hint, f32::INFINITY).labelled_by(label.id);
        });
    }

    pub(crate) fn bare_text_ui(&mut self, ui: &mut Ui, key: &'static str, hint: &str, width: f32) -> Response {
        let mut text = self.text(key);
        let edit =
            TextEdit::singleline(&mut text).id_salt(key).hint_text(theme::hint(hint)).margin(ui.field_margin(3.0));
        let mut response = ui.add(edit.desired_width(width));
        if text.chars().count() > 30 && !response.has_focus() {
            response = response.on_hover_text(text.chars().take(600).collect::<String>());
        }
        if response.changed() {
            self.set(key, (!text.is_empty()).then(|| text.into()));
        }
        select_on_entry(&response);
        self.focus_if_wanted(&self.object.key(key), &response);
        response
    }

    /// A new colour has pictures painted again, so it is written only when the pointer lets go of it.
    pub(crate) fn color_ui(&mut self, ui: &mut Ui, field: &Pointer, present: [u8; 3], name: &str) {
        let held = ui.id().with(field);
        let mut color = ui.data(|data| data.get_temp(held)).unwrap_or(present);
        let button = named(ui.color_edit_button_srgb(&mut color), name);
        self.focus_if_wanted(field, &button);
        if button.changed() || (ui.input(|input| input.pointer.any_down()) && color != present) {
            ui.data_mut(|data| data.insert_temp(held, color));
        } else if ui.data_mut(|data| data.remove_temp::<[u8; 3]>(held)).is_some() {
            self.put(field, Some(color.into_iter().collect()));
        }
    }

    pub(crate) fn flag_ui(&mut self, ui: &mut Ui, key: &'static str, label: &str, default: bool) {
        let mut flag = self.flag(key).unwrap_or(default);
        let checkbox = checkbox_ui(ui, &mut flag, label);
        if checkbox.changed() {
            self.set(key, (flag != default).then(|| flag.into()));
        }
        self.focus_if_wanted(&self.object.key(key), &checkbox);
    }
}
