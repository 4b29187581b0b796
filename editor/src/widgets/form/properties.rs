//! A designer's own typed values on a level, a wave or a group.

use egui::{Align, ComboBox, Layout, Ui, WidgetInfo, WidgetType, vec2};
use ninefold_content::{Pointer, PropertyKind, Range};
use ninefold_ui::theme;
use serde_json::{Value, json};

use super::fields::entered_text_ui;
use super::{Form, Number};
use crate::level::{as_number, as_text};
use crate::touch::Fit;
use crate::widgets::{checkbox_ui, named};

/// Whole numbers beyond this are not exact in JSON as most programs read it.
const LARGEST: f64 = 9e15;

fn fresh(kind: PropertyKind) -> Value {
    match kind {
        PropertyKind::String => json!(""),
        PropertyKind::Int => json!(0),
        // It says its type, since a number that is dragged may come to rest on a whole one.
        PropertyKind::Float => json!({ "type": kind.name(), "value": 0 }),
        PropertyKind::Bool => json!(true),
        PropertyKind::Color => json!([255, 255, 255]),
        PropertyKind::Tile => json!([0, 0]),
    }
}

impl Form<'_> {
    pub(crate) fn properties_ui(&mut self, ui: &mut Ui) {
        let list = self.object.key("properties");
        let members = self.get(&list).and_then(|it| it.as_object().cloned()).unwrap_or_default();
        ui.add_space(4.0);
        ui.horizontal(|ui| {
            ui.label(theme::caption("Your properties"))
                .on_hover_text("The game does not read them. Exports keep them, for another engine.");
            if ui
                .with_layout(Layout::right_to_left(Align::Center), |ui| named(ui.button("+ Add"), "Add a property"))
                .inner
                .clicked()
            {
                let name = (1..).map(|number| format!("property_{number}")).find(|name| !members.contains_key(name));
                self.edit(None, |document| {
                    document.set(&list.key(name.unwrap_or_default()), &fresh(PropertyKind::String))
                });
            }
        });
        for (index, (name, value)) in members.iter().enumerate().take(ninefold_content::limits::PROPERTIES) {
            let at = list.key(name.clone());
            ui.push_id(("property", index), |ui| {
                ui.horizontal(|ui| {
                    (ui.spacing_mut().item_spacing.x, ui.spacing_mut().button_padding.x) = (3.0, 5.0);
                    let refusal = |new: &str| match new.trim() {
                        "" => Some("A property needs a name".to_owned()),
                        new => members.contains_key(new).then(|| format!("“{new}” exists already")),
                    };
                    let label = format!("Name of property {}", index + 1);
                    if let Some(new) =
                        ui.allocate_ui(vec2(92.0, 24.0), |ui| entered_text_ui(ui, name, &label, refusal).1).inner
                    {
                        return self.edit(None, |document| document.rename_key(&at, new.trim()));
                    }
                    let kind = self.kind_ui(ui, &at, value, name);
                    ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                        if named(ui.add(ui.slim_button(theme::faint("×"))), &format!("Remove {name}")).clicked() {
                            return self
                                .edit(None, |document| document.remove(if members.len() == 1 { &list } else { &at }));
                        }
                        ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                            self.property_ui(ui, &at, kind, &format!("Value of {name}"))
                        });
                    });
                })
            });
        }
    }

    fn kind_ui(&mut self, ui: &mut Ui, at: &Pointer, value: &Value, name: &str) -> PropertyKind {
        let written = PropertyKind::NAMES.into_iter().find(|(word, _)| value["type"] == *word).map(|(_, kind)| kind);
        let mut kind = written.unwrap_or_else(|| PropertyKind::implied_by(value));
        let before = kind;
        let menu = ComboBox::from_id_salt("kind").selected_text(kind.name()).width(66.0).show_ui(ui, |ui| {
            PropertyKind::NAMES.into_iter().for_each(|(word, other)| _ = ui.selectable_value(&mut kind, other, word));
        });
        menu.response.widget_info(|| WidgetInfo::labeled(WidgetType::ComboBox, true, format!("Type of {name}")));
        if kind != before {
            self.edit(None, |document| document.set(at, &fresh(kind)));
        }
        kind
    }

    fn property_ui(&mut self, ui: &mut Ui, property: &Pointer, kind: PropertyKind, name: &str) {
        let written = self.get(property).unwrap_or_default();
        let at = if written.is_object() { property.key("value") } else { property.clone() };
        let value = self.get(&at);
        let number_ui = |form: &mut Form<'_>, ui: &mut Ui, at: &Pointer, width| {
            let range = Range { least: -LARGEST, most: LARGEST, is_whole: kind != PropertyKind::Float };
            let field = form.number_ui(
                ui,
                at,
                &Number::declared(range, as_number(form.get(at)).unwrap_or(0.0), kind.name()),
                width,
            );
            field.widget_info(|| WidgetInfo::labeled(WidgetType::DragValue, true, name));
        };
        match kind {
            PropertyKind::String => drop(self.words_ui(ui, &at, as_text(value), name)),
            PropertyKind::Float if !written.is_object() => {
                let typed = json!({ "type": kind.name(), "value": written });
                number_ui(
                    &mut self.inner(property.clone()).with_fallback(Some(typed)),
                    ui,
                    &property.key("value"),
                    80.0,
                );
            }
            PropertyKind::Int | PropertyKind::Float => number_ui(self, ui, &at, 80.0),
            PropertyKind::Tile => (0..2).for_each(|index| number_ui(self, ui, &at.index(index), 44.0)),
            PropertyKind::Color => {
                self.color_ui(ui, &at, value.and_then(|it| serde_json::from_value(it).ok()).unwrap_or([255; 3]), name)
            }
            PropertyKind::Bool => {
                let mut flag = value == Some(true.into());
                let checkbox = checkbox_ui(ui, &mut flag, "");
                checkbox.widget_info(|| WidgetInfo::selected(WidgetType::Checkbox, true, flag, name));
                if checkbox.changed() {
                    self.put(&at, Some(flag.into()));
                }
            }
        }
    }
}
