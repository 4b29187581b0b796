//! Forms that are made from a file's declarations, so that a new key has its field with no code here.
//!
//! An object shows the keys that it has, and offers the others in a menu.

use egui::{
    Align, Button, Color32, Frame, Label, Layout, RichText, ScrollArea, Stroke, Ui, WidgetInfo, WidgetType, vec2,
};
use ninefold_content::{Named, Pointer, Severity, Shape, ShapeField, Step, canonical};
use ninefold_ui::{Skin, icon, sentence, theme};
use serde_json::Value;

use super::fields::just_added;
use super::{Form, named_menu_ui};
use crate::level::problem_text;
use crate::touch::Fit;
use crate::widgets::{Finder, named};

const LABEL: f32 = 104.0;
const SMALL_BUTTON: f32 = 22.0;
/// A longer list starts folded.
const MOST_UNFOLDED: usize = 6;
const MOST_ITEMS: usize = 200;

/// What all the fields of one form share.
#[derive(Clone, Copy)]
pub(crate) struct Derived<'a> {
    pub(super) skin: Skin<'a>,
    /// The steps that lead to the form's object, which its fields' names leave out.
    depth: usize,
}

/// One value of a form.
pub(super) struct Row<'a> {
    pub(super) at: Pointer,
    label: String,
    pub(super) about: &'static str,
    shape: &'static Shape,
    pub(super) value: &'a Value,
    is_removable: bool,
    /// For an item, the length of its list.
    siblings: usize,
}

/// `soldier_range` as "Soldier range".
pub(crate) fn key_words(key: &str) -> String {
    sentence(key.replace('_', " "))
}

impl<'a> Derived<'a> {
    pub(crate) fn new(skin: Skin<'a>, object: &Pointer) -> Self {
        Self { skin, depth: object.steps().len() }
    }

    /// For a screen reader, as in "Levels 2, Damage".
    pub(super) fn name(self, at: &Pointer) -> String {
        at.steps().iter().skip(self.depth).fold(String::new(), |name, step| match step {
            Step::Key(key) if name.is_empty() => key_words(key),
            Step::Key(key) => format!("{name}, {}", key_words(key)),
            Step::Index(index) => format!("{name} {}", index + 1),
        })
    }
}

fn small_button_ui(ui: &mut Ui, icon: &str, name: &str) -> bool {
    ui.spacing_mut().button_padding.x = ui.either(2.0, 11.0);
    let button = Button::new(RichText::new(icon).size(14.0).color(theme::FAINT)).fill(Color32::TRANSPARENT);
    // It takes no focus, so that Tab goes from one value to the next.
    named(ui.add_sized([ui.dense_target(SMALL_BUTTON); 2], button.sense(egui::Sense::CLICK)), name).clicked()
}

fn is_nested(shape: &Shape) -> bool {
    matches!(shape, Shape::Object(_) | Shape::List(_) | Shape::Keyed { .. } | Shape::Properties)
}

fn form_words(shape: &Shape) -> &'static str {
    match shape {
        Shape::Off => "Off",
        Shape::Flag => "Yes or no",
        Shape::Number(_) => "One number",
        Shape::Pair(_) => "From and to",
        Shape::List(_) => "A list",
        Shape::Object(_) | Shape::Keyed { .. } => "With details",
        _ => "One name",
    }
}

impl Form<'_> {
    /// The fields of this form's object, and the menu of those that it lacks.
    pub(crate) fn derived_ui(&mut self, ui: &mut Ui, shape: &'static Shape, derived: Derived<'_>) {
        let (at, value) = (self.object.clone(), self.get(&self.object).unwrap_or_default());
        ui.horizontal(|ui| self.add_key_ui(ui, "+ Key", &at, shape.fields(), &value, derived));
        self.object_ui(ui, &at, shape.fields(), &value, derived);
    }

    /// The errors and warnings of this form's object.
    pub(crate) fn problems_ui(&self, ui: &mut Ui, derived: Derived<'_>) {
        for problem in self.open_level.problems_at(&self.holder, &self.object).into_iter().take(3) {
            let color = if problem.severity() == Severity::Error { theme::BAD } else { theme::ACCENT };
            let place = Some(derived.name(problem.pointer())).filter(|name| !name.is_empty()).map(|name| name + ": ");
            ui.label(theme::faint(place.unwrap_or_default() + &problem_text(problem)).color(color));
        }
    }

    fn object_ui(
        &mut self,
        ui: &mut Ui,
        at: &Pointer,
        fields: &'static [ShapeField],
        object: &Value,
        derived: Derived<'_>,
    ) {
        let value_of = |field: &ShapeField| object.get(&field.key).filter(|value| !value.is_null());
        let mut present: Vec<_> = fields.iter().filter_map(|field| Some((field, value_of(field)?))).collect();
        // What is short comes first, so that it is not lost under a long list.
        present.sort_by_key(|(field, value)| is_nested(field.shape.form_of(value)));
        let is_missed = |field: &&ShapeField| field.is_required || self.error_in(&at.key(field.key.clone())).is_some();
        let missed: Vec<_> = fields.iter().filter(|field| value_of(field).is_none()).filter(is_missed).collect();
        for (field, value) in present {
            let (at, label) = (at.key(field.key.as_str()), key_words(&field.key));
            let row = Row {
                at,
                label,
                about: &field.about,
                shape: &field.shape,
                value,
                is_removable: !field.is_required,
                siblings: 0,
            };
            ui.push_id(&field.key, |ui| self.row_ui(ui, &row, derived));
        }
        for field in missed {
            let button = ui.slim_button(RichText::new(format!("+ {}", key_words(&field.key))).color(theme::BAD));
            if ui.add(button).on_hover_text(&field.about).clicked() {
                self.add_key(ui, at, field);
            }
        }
    }

    fn add_key_ui(
        &mut self,
        ui: &mut Ui,
        words: &str,
        at: &Pointer,
        fields: &'static [ShapeField],
        object: &Value,
        derived: Derived<'_>,
    ) {
        let absent: Vec<_> = fields.iter().filter(|field| object[&field.key].is_null()).collect();
        let menu_ui = |ui: &mut Ui| {
            add_menu_ui(ui, words, &format!("Add a key to {}", derived.name(at)), |ui| keys_ui(ui, &absent))
        };
        ui.add_enabled_ui(!absent.is_empty(), menu_ui).inner.into_iter().for_each(|field| self.add_key(ui, at, field));
    }

    fn add_key(&mut self, ui: &Ui, object: &Pointer, field: &'static ShapeField) {
        let value = self.open_level.library.samples().for_field(field, &|named| self.other_ids(named));
        self.add(ui, object.key(field.key.as_str()), &value);
    }

    fn add(&mut self, ui: &Ui, at: Pointer, value: &Value) {
        self.edit(None, |document| match at.item() {
            Some((list, index)) => document.insert(&list, index, value),
            None => document.set(&at, value),
        });
        ui.data_mut(|data| data.insert_temp(just_added(), at));
    }

    /// Those that a new key may start with. An entry is seldom meant to name itself.
    fn other_ids(&self, named: Named) -> Vec<String> {
        let (mut ids, own) = (self.open_level.ids(named), canonical(&self.text("id")));
        ids.sort_by_key(|id| *id == own && named.art_folder().is_none());
        ids
    }

    fn sample(&self, shape: &Shape) -> Value {
        self.open_level.library.samples().for_shape(shape, &|named| self.other_ids(named))
    }

    fn row_ui(&mut self, ui: &mut Ui, row: &Row<'_>, derived: Derived<'_>) {
        let shape = row.shape.form_of(row.value);
        let is_nested = is_nested(shape);
        let folded = ui.id().with("folded");
        let mut is_folded = ui.data(|data| data.get_temp(folded)).unwrap_or(row.siblings > MOST_UNFOLDED);
        let wanted = self.open_level.field_to_focus.clone().or(ui.data(|data| data.get_temp(just_added())));
        is_folded &= wanted.is_none_or(|wanted| !row.at.contains(&wanted));
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 3.0;
            is_folded ^= self.row_label_ui(ui, row, is_nested.then_some(is_folded));
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                ui.scope(|ui| self.row_buttons_ui(ui, row, derived));
                if !is_nested {
                    ui.with_layout(Layout::left_to_right(Align::Center), |ui| self.scalar_ui(ui, row, shape, derived));
                } else if !is_folded {
                    ui.with_layout(Layout::left_to_right(Align::Center), |ui| self.add_ui(ui, row, shape, derived));
                }
            });
        });
        ui.data_mut(|data| data.insert_temp(folded, is_folded));
        if !is_nested || is_folded {
            return;
        }
        let frame = Frame::NONE.inner_margin(egui::Margin { left: 12, bottom: 2, ..Default::default() });
        let inside = frame.show(ui, |ui| match shape {
            Shape::Object(fields) => self.object_ui(ui, &row.at, fields, row.value, derived),
            Shape::List(item) => self.list_ui(ui, row, item, derived),
            Shape::Keyed { values, .. } => self.keyed_ui(ui, row, values, derived),
            _ => {}
        });
        let rect = inside.response.rect;
        ui.painter().vline(rect.left() + 4.0, rect.y_range(), Stroke::new(2.0_f32, theme::RAISED));
    }

    /// Returns whether it was clicked, to fold or unfold what it holds.
    fn row_label_ui(&mut self, ui: &mut Ui, row: &Row<'_>, is_folded: Option<bool>) -> bool {
        let error = self.error_in(&row.at).map(problem_text);
        let label = match is_folded {
            Some(is_folded) => {
                let first =
                    row.value.as_object().and_then(|it| it.values().next()?.as_str()).filter(|_| row.siblings > 0);
                let (caret, first) =
                    (if is_folded { icon::CARET_RIGHT } else { icon::CARET_DOWN }, first.unwrap_or_default());
                let words = format!("{caret} {}  {}", row.label, first.chars().take(24).collect::<String>());
                ui.add(
                    Label::new(theme::bold(words, 13.0).color(if error.is_some() { theme::BAD } else { theme::TEXT }))
                        .sense(egui::Sense::click()),
                )
            }
            None => {
                let width = if row.siblings > 0 { 18.0 } else { LABEL };
                let words =
                    RichText::new(&row.label).size(13.0).color(if error.is_some() { theme::BAD } else { theme::FAINT });
                ui.allocate_ui_with_layout(vec2(width, 24.0), Layout::left_to_right(Align::Center), |ui| {
                    ui.set_width(width);
                    ui.add(Label::new(words).truncate())
                })
                .inner
            }
        };
        let tip = error.unwrap_or_else(|| row.about.to_owned());
        (if tip.is_empty() { label } else { label.on_hover_text(tip) }).clicked()
    }

    /// From right to left.
    fn row_buttons_ui(&mut self, ui: &mut Ui, row: &Row<'_>, derived: Derived<'_>) {
        let name = derived.name(&row.at);
        if !row.is_removable {
            ui.add_space(ui.dense_target(SMALL_BUTTON));
        } else if small_button_ui(ui, "×", &format!("Remove {name}")) {
            self.edit(None, |document| document.remove(&row.at));
        }
        if let Some((list, index @ 1..)) = row.at.item()
            && small_button_ui(ui, icon::ARROW_FAT_UP, &format!("Move {name} up"))
        {
            self.edit(None, |document| document.relocate(&list, &[index], index - 1));
        }
        let Shape::Either(forms) = row.shape else { return };
        let present = row.shape.form_of(row.value);
        let menu = ui.menu_button(RichText::new(icon::SWAP).size(12.0).color(theme::FAINT), |ui| {
            let picked =
                forms.iter().filter(|&form| ui.selectable_label(form == present, form_words(form)).clicked()).last();
            picked.inspect(|_| ui.close_menu())
        });
        named(menu.response, &format!("Form of {name}"));
        if let Some(form) = menu.inner.flatten().filter(|&form| form != present) {
            let value = self.converted(row.value, form);
            self.edit(None, |document| document.set(&row.at, &value));
        }
    }

    /// A value in another of its forms, with as much of it as that can hold.
    fn converted(&self, value: &Value, form: &Shape) -> Value {
        let mut fresh = self.sample(form);
        let core = match value {
            Value::Array(items) => items.first(),
            Value::Object(keys) => keys.values().next(),
            _ => Some(value),
        };
        let places: Vec<_> = match &mut fresh {
            Value::Array(items) => items.iter_mut().collect(),
            Value::Object(keys) => keys.values_mut().take(1).collect(),
            whole => vec![whole],
        };
        for (place, core) in places.into_iter().filter_map(|place| Some((place, core?))) {
            if (place.is_string() && core.is_string()) || (place.is_number() && core.is_number()) {
                *place = core.clone();
            }
        }
        fresh
    }

    fn list_ui(&mut self, ui: &mut Ui, list: &Row<'_>, shape: &'static Shape, derived: Derived<'_>) {
        let items = list.value.as_array().map_or(&[][..], Vec::as_slice);
        for (index, value) in items.iter().enumerate().take(MOST_ITEMS) {
            let (at, label) = (list.at.index(index), (index + 1).to_string());
            let row = Row { at, label, about: list.about, shape, value, is_removable: true, siblings: items.len() };
            ui.push_id(index, |ui| self.row_ui(ui, &row, derived));
        }
        if items.len() > MOST_ITEMS {
            ui.label(theme::faint(format!("and {} more, which are kept as they are", items.len() - MOST_ITEMS)));
        }
    }

    /// The button beside the name of an object or a list, which stays where it is as they grow.
    fn add_ui(&mut self, ui: &mut Ui, row: &Row<'_>, shape: &'static Shape, derived: Derived<'_>) {
        ui.spacing_mut().interact_size.y = ui.dense_target(20.0);
        match shape {
            Shape::Object(fields) => self.add_key_ui(ui, "+ Key", &row.at, fields, row.value, derived),
            Shape::List(shape)
                if named(ui.button(theme::faint("+ Item")), &format!("Add an item to {}", derived.name(&row.at)))
                    .clicked() =>
            {
                let items = row.value.as_array().map_or(&[][..], Vec::as_slice);
                // A tower's next level starts as its last. What has an id needs one of its own.
                let like_last =
                    items.last().filter(|last| last.is_object() && last.get("id").or(last.get("level")).is_none());
                let mut item = like_last.cloned().unwrap_or_else(|| self.sample(shape));
                if item["id"] == "new" && !items.is_empty() {
                    item["id"] = format!("new_{}", items.len() + 1).into();
                }
                self.add(ui, row.at.index(items.len()), &item);
            }
            Shape::Keyed { keys: Some(named), values } => {
                let added = add_menu_ui(ui, "+ Key", &format!("Add a key to {}", derived.name(&row.at)), |ui| {
                    let mut free = self.open_level.ids(*named);
                    free.retain(|id| row.value.as_object().into_iter().flatten().all(|(key, _)| canonical(key) != *id));
                    named_menu_ui(ui, *named, &free, "", self.open_level, derived.skin)
                });
                added.into_iter().for_each(|id| self.add(ui, row.at.key(id), &self.sample(values)));
            }
            _ => {}
        }
    }

    fn keyed_ui(&mut self, ui: &mut Ui, object: &Row<'_>, shape: &'static Shape, derived: Derived<'_>) {
        for (key, value) in object.value.as_object().into_iter().flatten().filter(|(key, _)| *key != "note") {
            let (at, label) = (object.at.key(key.clone()), key_words(key));
            let row = Row { at, label, about: object.about, shape, value, is_removable: true, siblings: 0 };
            ui.push_id(key, |ui| self.row_ui(ui, &row, derived));
        }
    }
}

fn add_menu_ui<T>(ui: &mut Ui, words: &str, name: &str, choices_ui: impl FnOnce(&mut Ui) -> Option<T>) -> Option<T> {
    ui.spacing_mut().interact_size.y = ui.dense_target(20.0);
    let menu = ui.menu_button(theme::faint(words), |ui| {
        let list = ScrollArea::vertical().max_height(ui.ctx().screen_rect().height() - 60.0).min_scrolled_height(520.0);
        list.show(ui, choices_ui).inner.inspect(|_| ui.close_menu())
    });
    menu.response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, name.trim_end_matches(" to ")));
    menu.inner.flatten()
}

/// In columns, so that a tower's thirty are in view at once.
fn keys_ui(ui: &mut Ui, fields: &[&'static ShapeField]) -> Option<&'static ShapeField> {
    let columns = fields.len().div_ceil(12).max(1);
    ui.set_width(128.0 * columns as f32);
    let (found, mut picked) = Finder::ui(ui).narrow(fields, |field| &field.key);
    ui.horizontal_top(|ui| {
        for column in found.chunks(fields.len().div_ceil(columns).max(1)) {
            ui.allocate_ui_with_layout(vec2(120.0, 0.0), Layout::top_down_justified(Align::Min), |ui| {
                for &field in column {
                    let button = ui.add(Button::new(key_words(&field.key)).truncate());
                    button.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, format!("Add {}", field.key)));
                    let button = if field.about.is_empty() { button } else { button.on_hover_text(&field.about) };
                    picked = button.clicked().then_some(field).or(picked);
                }
            });
        }
    });
    picked
}
