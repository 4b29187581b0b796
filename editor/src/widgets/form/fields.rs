//! The widget of each plain value in a derived form.

use egui::{Key, Response, TextEdit, Ui, WidgetInfo, WidgetType, vec2};
use ninefold_content::{Named, Pointer, Range, Shape, Step, canonical};
use ninefold_ui::theme;
use serde_json::json;

use super::derived::{Derived, Row};
use super::names::{named_menu_ui, paint_named};
use super::{Form, Number};
use crate::level::tables::{Spot, id_refusal, typed_id};
use crate::level::{as_number, as_text};
use crate::touch::Fit;
use crate::widgets::{Finder, checkbox_ui, select_on_entry};

impl Form<'_> {
    pub(super) fn scalar_ui(&mut self, ui: &mut Ui, row: &Row<'_>, shape: &'static Shape, derived: Derived<'_>) {
        let (name, text) = (derived.name(&row.at), as_text(Some(row.value.clone())));
        let widget = match shape {
            Shape::Flag => {
                let mut flag = canonical(&text) == "true";
                let checkbox = checkbox_ui(ui, &mut flag, "");
                checkbox.widget_info(|| WidgetInfo::selected(WidgetType::Checkbox, true, flag, &name));
                if checkbox.changed() {
                    self.put(&row.at, Some(flag.into()));
                }
                checkbox
            }
            &Shape::Number(range) => self.declared_number_ui(ui, &row.at, range, row.about, &name),
            &Shape::Pair(range) => {
                let is_pair = row.value.as_array().is_some_and(|it| it.len() == 2);
                let mended = (!is_pair && self.fallback.is_none()).then(|| json!([0, 0]));
                let mut pair = self.inner(row.at.clone()).with_fallback(mended);
                let [first, _] = [0, 1].map(|index| {
                    pair.declared_number_ui(
                        ui,
                        &row.at.index(index),
                        range,
                        row.about,
                        &format!("{name} {}", index + 1),
                    )
                });
                first
            }
            Shape::Color => {
                return self.color_ui(
                    ui,
                    &row.at,
                    serde_json::from_value(row.value.clone()).unwrap_or([255; 3]),
                    &name,
                );
            }
            Shape::NewId if self.is_entry(&row.at) => self.id_ui(ui, &row.at, &text, &name),
            Shape::Choice(words) => self.pick_ui(ui, &row.at, &text, &name, |ui, _| {
                let (found, taken) = Finder::ui(ui).narrow(words, |word| word);
                found.into_iter().filter(|word| ui.selectable_label(*word == text, word).clicked()).last().or(taken)
            }),
            &Shape::Name(named) if ![Named::Spec, Named::Bot].contains(&named) => {
                let (id, (rect, _)) =
                    (canonical(&text), ui.allocate_exact_size(vec2(24.0, 24.0), egui::Sense::hover()));
                paint_named(ui, rect, named, &id, self.open_level, derived.skin);
                self.pick_ui(ui, &row.at, &text, &name, |ui, form| {
                    named_menu_ui(ui, named, &form.open_level.ids(named), &id, form.open_level, derived.skin)
                })
            }
            Shape::Off => ui.label(theme::faint("off")),
            _ => self.words_ui(ui, &row.at, text, &name),
        };
        self.focus_if_wanted(&row.at, &widget);
        // What has just been added is typed into or picked next.
        if ui.data(|data| data.get_temp::<Pointer>(just_added())).is_some_and(|added| added.contains(&row.at)) {
            ui.data_mut(|data| data.remove::<Pointer>(just_added()));
            widget.scroll_to_me(None);
            if matches!(shape, Shape::Number(_) | Shape::Pair(_) | Shape::Text) {
                widget.request_focus();
            } else if matches!(shape, Shape::Name(_) | Shape::Choice(_)) {
                ui.memory_mut(|memory| memory.open_popup(widget.id.with("popup")));
            }
        }
    }

    fn declared_number_ui(
        &mut self,
        ui: &mut Ui,
        at: &Pointer,
        range: Range,
        about: &'static str,
        name: &str,
    ) -> Response {
        let number = Number::declared(range, as_number(self.get(at)).unwrap_or(range.least), about);
        let field = self.number_ui(ui, at, &number, 72.0);
        field.widget_info(|| WidgetInfo::labeled(WidgetType::DragValue, true, name));
        field
    }

    /// A long text wraps, and stays one line in the file.
    pub(super) fn words_ui(&mut self, ui: &mut Ui, at: &Pointer, mut text: String, name: &str) -> Response {
        let edit = TextEdit::multiline(&mut text)
            .id_salt("words")
            .desired_rows(1)
            .return_key(None)
            .margin(ui.field_margin(3.0));
        let field = ui.add(edit.desired_width(f32::INFINITY));
        field.widget_info(|| WidgetInfo::labeled(WidgetType::TextEdit, true, name));
        select_on_entry(&field);
        if field.changed() {
            self.put(at, Some(text.into()));
        }
        if field.has_focus() && ui.input(|input| input.key_pressed(Key::Enter)) {
            field.surrender_focus();
        }
        field
    }

    pub(super) fn pick_ui(
        &mut self,
        ui: &mut Ui,
        at: &Pointer,
        shown: &str,
        name: &str,
        choices_ui: impl FnOnce(&mut Ui, &Self) -> Option<String>,
    ) -> Response {
        let menu = egui::ComboBox::from_id_salt("pick")
            .selected_text(shown)
            .width(ui.available_width())
            .height(380.0)
            .close_behavior(egui::PopupCloseBehavior::CloseOnClickOutside)
            .truncate();
        let menu = menu.show_ui(ui, |ui| choices_ui(ui, self));
        menu.response.widget_info(|| WidgetInfo::labeled(WidgetType::ComboBox, true, name));
        if let Some(choice) = menu.inner.flatten() {
            ui.memory_mut(egui::Memory::close_popup);
            self.edit(None, |document| document.set(at, &choice.into()));
        }
        menu.response
    }

    /// Whether an id is that of something in a table, which others may name.
    fn is_entry(&self, id: &Pointer) -> bool {
        matches!(id.steps(), [.., Step::Key(list), Step::Index(_), _] if list != "needs")
    }

    /// It is written when it is entered, since its uses could not follow it through an id that another has.
    fn id_ui(&mut self, ui: &mut Ui, at: &Pointer, present: &str, name: &str) -> Response {
        let entry = at.steps()[..at.steps().len() - 1].iter().fold(Pointer::root(), Pointer::step);
        let refusal = |id: &str| {
            let siblings = entry.item().and_then(|(list, _)| self.get(&list)).unwrap_or_default();
            let table = if let [.., Step::Key(table), _] = entry.steps() { &**table } else { "" };
            let is_taken = self.open_level.catalog().entries(table).iter().any(|(other, _)| *other == id)
                || siblings
                    .as_array()
                    .into_iter()
                    .flatten()
                    .any(|other| other["id"].as_str().map(canonical).as_deref() == Some(id));
            id_refusal(id, is_taken)
        };
        let (field, entered) = entered_text_ui(ui, present, name, |text| refusal(&typed_id(text)));
        if let Some(id) = entered.map(|text| typed_id(&text)) {
            self.edit(Some(at), |_| {});
            self.open_level.rename(&Spot { holder: self.holder.clone(), pointer: entry }, &id);
        }
        field.on_hover_text("All that names it follows when you rename it")
    }
}

pub(super) fn just_added() -> egui::Id {
    egui::Id::new("the key that was just added")
}

/// A text that counts only once it is entered or left. Returns it then, unless it is unchanged or has a `refusal`.
pub(super) fn entered_text_ui(
    ui: &mut Ui,
    present: &str,
    name: &str,
    refusal: impl Fn(&str) -> Option<String>,
) -> (Response, Option<String>) {
    let id = ui.id().with("entered text");
    let mut text = ui.data(|data| data.get_temp::<String>(id)).unwrap_or_else(|| present.to_owned());
    let why = |text: &str| (canonical(text) != canonical(present)).then(|| refusal(text)).flatten();
    let color = why(&text).map(|_| theme::BAD);
    let field = ui.add(
        TextEdit::singleline(&mut text)
            .id(id)
            .text_color_opt(color)
            .margin(ui.field_margin(3.0))
            .desired_width(f32::INFINITY),
    );
    field.widget_info(|| WidgetInfo::labeled(WidgetType::TextEdit, true, name));
    select_on_entry(&field);
    if field.has_focus() {
        why(&text).into_iter().for_each(|why| field.show_tooltip_text(why));
        ui.data_mut(|data| data.insert_temp(id, text));
        return (field, None);
    }
    ui.data_mut(|data| data.remove::<String>(id));
    let is_wanted = !ui.input(|input| input.key_pressed(Key::Escape)) && canonical(&text) != canonical(present);
    (field, Some(text).filter(|text| is_wanted && why(text).is_none()))
}
