//! The content tab: enemies, heroes, damage types and terrain in tables. It is for comparing their main numbers.

mod damage_types;
mod enemies;
mod heroes;

mod terrain;

use egui::{Align, Button, Label, Layout, TextEdit, Ui, WidgetInfo, WidgetType, vec2};
use ninefold_content::{EnemyId, Pointer};
use ninefold_ui::{Skin, icon, theme};
use serde_json::json;

use crate::action::Action;
use crate::level::{OpenLevel, tables};
use crate::touch::Fit;
use crate::widgets::form::{Form, Number};
use crate::widgets::named;

fn row_height(ui: &Ui) -> f32 {
    ui.dense_target(24.0)
}

#[derive(Default)]
pub(crate) struct Content {
    table: Table,
    /// The id being typed for a new entry.
    new_id: String,
    /// The entry to scroll to.
    added: Option<String>,
    /// The entry whose form is asked for, by its table and its id.
    pub(crate) wanted: Option<(&'static str, Option<String>)>,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Table {
    #[default]
    Enemies,
    Heroes,
    DamageTypes,
    Terrain,
}

/// Each with its key in `content`, and its title.
const TABLES: [(Table, &str, &str); 4] = [
    (Table::Enemies, enemies::TABLE, "Bestiary"),
    (Table::Heroes, heroes::TABLE, "Heroes"),
    (Table::DamageTypes, damage_types::TABLE, "Damage types"),
    (Table::Terrain, terrain::TABLE, "Terrain"),
];

pub(crate) fn pointer() -> Pointer {
    tables::content()
}

/// Takes the designer's own entry out again.
fn reset_ui(ui: &mut Ui, open_level: &mut OpenLevel, table: &'static str, id: &str) {
    let Some(spot) = open_level.own_entry(table, id) else {
        // The cells keep their ids, and so the focus or the drag, when their first change brings the button.
        ui.skip_ahead_auto_ids(1);
        return ui.add_space(26.0 + ui.spacing().item_spacing.x);
    };
    let is_built_in = open_level.inherited_entry(table, id).is_some();
    let (icon, verb) = if is_built_in { (icon::ARROW_COUNTER_CLOCKWISE, "Reset") } else { (icon::TRASH, "Delete") };
    if named(ui.add_sized(vec2(26.0, row_height(ui)), Button::new(icon).small()), &format!("{verb} {id}")).clicked() {
        open_level.remove_entry(&spot);
    }
}

impl Content {
    pub(crate) fn all_tables_ui(&mut self, ui: &mut Ui) {
        if named(ui.button("All tables"), "Open the forms of all tables").clicked() {
            self.wanted = Some(("towers", None));
        }
    }

    pub(crate) fn ui(&mut self, ui: &mut Ui, open_level: &mut OpenLevel, skin: Skin<'_>, actions: &mut Vec<Action>) {
        if let Some(wanted) = open_level.field_to_focus.as_ref().filter(|wanted| pointer().contains(wanted)) {
            let holder = TABLES.into_iter().find(|&(_, key, _)| pointer().key(key).contains(wanted));
            self.table = holder.map(|(table, ..)| table).unwrap_or_default();
        }
        // What is added in this frame is in `skin` only from the next.
        let added = self.added.take();
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = ui.either(ui.spacing().item_spacing.x, 2.0);
            for (table, _, title) in TABLES {
                ui.selectable_value(&mut self.table, table, title);
            }
            ui.separator();
            let refusal = self.add_ui(ui, open_level, skin);
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                let unless =
                    (!open_level.document().has(&pointer())).then_some("The level has no content of its own yet");
                let unless = ninefold_platform::IS_BROWSER.then_some("Mods need the desktop version").or(unless);
                // A tablet has a browser, and so no mods.
                if open_level.project().is_none() && !ui.is_tablet() {
                    Action::SaveMod.button_ui(
                        ui,
                        Button::new("Save as a mod…"),
                        "Save as a mod folder",
                        unless,
                        actions,
                    );
                }

                ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                    ui.add(Label::new(theme::faint(refusal.unwrap_or_default()).color(theme::BAD)).truncate());
                });
            });
        });
        ui.spacing_mut().item_spacing = vec2(2.0, 2.0);
        (ui.spacing_mut().interact_size.y, ui.spacing_mut().button_padding) = (row_height(ui), vec2(2.0, 1.0));
        match self.table {
            Table::DamageTypes => damage_types::table_ui(ui, open_level, skin, added.as_deref()),
            Table::Terrain => terrain::table_ui(ui, open_level, skin, added.as_deref()),
            Table::Heroes => heroes::table_ui(ui, open_level, skin, added.as_deref()),
            Table::Enemies => {
                let clicked = enemies::table_ui(ui, open_level, skin, added.as_deref());
                self.wanted = clicked
                    .map(|id| (enemies::TABLE, Some(skin.catalog.enemies.name(id).to_owned())))
                    .or(self.wanted.take());
            }
        }
    }

    pub(crate) fn legend(&self) -> &'static str {
        match self.table {
            Table::Enemies => "Click a name for its whole form.",
            Table::Heroes => "Give the player one under Settings.",
            Table::DamageTypes => "",
            Table::Terrain => "Paint it with the map tool.",
        }
    }

    /// Returns why the id that is typed cannot be added.
    fn add_ui(&mut self, ui: &mut Ui, open_level: &mut OpenLevel, skin: Skin<'_>) -> Option<String> {
        let catalog = skin.catalog;
        let hint = theme::hint(match self.table {
            Table::Enemies => "A new enemy's id",
            Table::Heroes => "A new hero's id",
            Table::DamageTypes => "A new type's id",
            Table::Terrain => "A new terrain's id",
        });
        let field = ui.add(
            TextEdit::singleline(&mut self.new_id)
                .hint_text(ui.either(hint, theme::hint("A new id")))
                .desired_width(ui.either(130.0, 96.0))
                .margin(ui.field_margin(3.0)),
        );
        field.widget_info(|| egui::WidgetInfo::labeled(egui::WidgetType::TextEdit, true, "New id"));

        let (id, (_, table, _)) = (tables::typed_id(&self.new_id), TABLES[self.table as usize]);
        let base = open_level.spec(&open_level.selection.pointer()).map_or(EnemyId::default(), |spec| spec.base);
        let base = catalog.enemies.get(base).map(|_| catalog.enemies.name(base));
        let tip = match self.table {
            Table::DamageTypes => "Add this damage type".to_owned(),
            Table::Terrain => "Add this terrain".to_owned(),
            Table::Heroes => "Add this hero".to_owned(),
            Table::Enemies => format!("Add this enemy, as a form of {}", base.unwrap_or_default()),
        };
        let refusal = tables::id_refusal(&id, open_level.has_entry(table, &id));
        let button = ui.add_enabled(refusal.is_none(), Button::new("+ Add"));
        let button = refusal.iter().fold(button, |button, words| button.on_disabled_hover_text(words));
        let is_entered = field.lost_focus() && ui.input(|input| input.key_pressed(egui::Key::Enter));
        if (named(button, &tip).clicked() || is_entered) && refusal.is_none() {
            let entry = if self.table == Table::Enemies {
                json!({ "id": id, "extends": base })
            } else {
                open_level.fresh_entry(table, &id)
            };
            open_level.add_entry(table, &entry);
            (self.new_id, self.added) = (String::new(), Some(id));
        } else if is_entered {
            field.request_focus();
        }
        refusal.filter(|_| !self.new_id.trim().is_empty())
    }
}

/// The index of the row that a new entry or a clicked problem asks for.
fn wanted_row(
    open_level: &OpenLevel,
    table: &'static str,
    added: Option<&str>,
    row_of: impl Fn(&str) -> Option<usize>,
) -> Option<usize> {
    let list = pointer().key(table);
    let faulty = open_level
        .field_to_focus
        .as_ref()
        .and_then(|wanted| (0..open_level.document().count(&list)).find(|&i| list.index(i).contains(wanted)));
    faulty.and_then(|index| row_of(&open_level.text(&list.index(index).key("id")))).or_else(|| row_of(added?))
}

fn cell_ui(ui: &mut Ui, form: &mut Form<'_>, field: &Pointer, number: Number, width: f32, name: impl Fn() -> String) {
    ui.scope(|ui| {
        (ui.spacing_mut().interact_size.x, ui.style_mut().drag_value_text_style) = (width, egui::TextStyle::Small);
        if form.error_in(field).is_some() {
            ui.visuals_mut().override_text_color = Some(theme::BAD);
        }
        form.number_ui(ui, field, &number.always_written(), width)
            .widget_info(|| WidgetInfo::labeled(WidgetType::DragValue, true, name()));
    });
}
