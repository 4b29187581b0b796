//! The content tab: enemies, heroes, damage types and terrain in tables. What is changed is kept in the level's own `content`.

mod damage_types;
mod enemies;
mod heroes;
mod looks;
mod offspring;
mod terrain;

use egui::{Align, Button, Label, Layout, TextEdit, Ui, WidgetInfo, WidgetType, vec2};
use ninefold_content::{EnemyId, Pointer};
use ninefold_ui::{Skin, icon, theme};
use serde_json::{Value, json};

use crate::action::Action;
use crate::level::OpenLevel;
use crate::widgets::form::{Form, Number};
use crate::widgets::named;

const ROW: f32 = 24.0;

#[derive(Default)]
pub(crate) struct Content {
    table: Table,
    /// The id being typed for a new entry.
    new_id: String,
    /// The entry to scroll to.
    added: Option<String>,
    /// The enemy whose name and looks are open.
    opened: Option<String>,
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
    Pointer::root().key("content")
}

/// The index of the level's own entry for an id.
fn own_entry(open_level: &OpenLevel, table: &'static str, id: &str) -> Option<usize> {
    let list = pointer().key(table);
    (0..open_level.document().count(&list))
        .find(|&index| open_level.text(&list.index(index).key("id")).trim().to_lowercase() == id)
}

/// An entry replaces the game's whole, so the first change to one of those copies all of it into the level.
fn form<'a>(open_level: &'a mut OpenLevel, table: &'static str, id: &str) -> Form<'a> {
    let (list, own) = (pointer().key(table), own_entry(open_level, table, id));
    let fallback = own.is_none().then(|| open_level.library.entry(table, id)).flatten();
    let index = own.unwrap_or(open_level.document().count(&list));
    Form::new(open_level, list.index(index)).with_fallback(fallback)
}

/// Takes the level's own entry out again, with what is then left empty.
fn reset_ui(ui: &mut Ui, open_level: &mut OpenLevel, table: &'static str, id: &str) {
    let Some(index) = own_entry(open_level, table, id) else {
        // The cells keep their ids, and so the focus or the drag, when their first change brings the button.
        ui.skip_ahead_auto_ids(1);
        return ui.add_space(26.0 + ui.spacing().item_spacing.x);
    };
    let is_built_in = open_level.library.entry(table, id).is_some();
    let (icon, verb) = if is_built_in { (icon::ARROW_COUNTER_CLOCKWISE, "Reset") } else { (icon::TRASH, "Delete") };
    if named(ui.add_sized(vec2(26.0, ROW), Button::new(icon).small()), &format!("{verb} {id}")).clicked() {
        let list = pointer().key(table);
        open_level.edit(None, |document| {
            document.remove(&if document.count(&list) == 1 { list.clone() } else { list.index(index) });
            if document.get(&pointer()) == Some(json!({})) {
                document.remove(&pointer());
            }
        });
    }
}

impl Content {
    pub(crate) fn ui(&mut self, ui: &mut Ui, open_level: &mut OpenLevel, skin: Skin<'_>, actions: &mut Vec<Action>) {
        if let Some(wanted) = open_level.field_to_focus.as_ref().filter(|wanted| pointer().contains(wanted)) {
            let holder = TABLES.into_iter().find(|&(_, key, _)| pointer().key(key).contains(wanted));
            self.table = holder.map(|(table, ..)| table).unwrap_or_default();
        }
        // What is added in this frame is in `skin` only from the next.
        let added = self.added.take();
        ui.horizontal(|ui| {
            for (table, _, title) in TABLES {
                ui.selectable_value(&mut self.table, table, title);
            }
            ui.separator();
            let refusal = self.add_ui(ui, open_level, skin);
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                let unless =
                    (!open_level.document().has(&pointer())).then_some("The level has no content of its own yet");
                let unless = ninefold_platform::IS_BROWSER.then_some("Mods need the desktop version").or(unless);
                Action::SaveMod.button_ui(ui, Button::new("Save as a mod…"), "Save as a mod folder", unless, actions);
                ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                    ui.add(Label::new(theme::faint(refusal.unwrap_or_default()).color(theme::BAD)).truncate());
                });
            });
        });
        ui.spacing_mut().item_spacing = vec2(2.0, 2.0);
        (ui.spacing_mut().interact_size.y, ui.spacing_mut().button_padding) = (ROW, vec2(2.0, 1.0));
        match self.table {
            Table::DamageTypes => damage_types::table_ui(ui, open_level, skin, added.as_deref()),
            Table::Terrain => terrain::table_ui(ui, open_level, skin, added.as_deref()),
            Table::Heroes => heroes::table_ui(ui, open_level, skin, added.as_deref()),
            Table::Enemies => {
                let clicked = enemies::table_ui(ui, open_level, skin, added.as_deref());
                self.opened =
                    clicked.map(|id| skin.catalog.enemies.name(id).to_owned()).or(added).or(self.opened.take());
                let corner = egui::pos2(ui.max_rect().right(), ui.ctx().available_rect().top() + 10.0);
                self.opened.take_if(|id| !looks::looks_ui(ui.ctx(), corner, open_level, id, skin));
            }
        }
    }

    pub(crate) fn legend(&self) -> &'static str {
        match self.table {
            Table::Enemies => "Click a name for its looks and stages.",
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
        let field =
            ui.add(TextEdit::singleline(&mut self.new_id).hint_text(hint).desired_width(130.0).margin(vec2(6.0, 3.0)));
        field.widget_info(|| egui::WidgetInfo::labeled(egui::WidgetType::TextEdit, true, "New id"));

        let id = self.new_id.trim().to_lowercase().replace(' ', "_");
        let base = open_level.spec(&open_level.selection.pointer()).map_or(EnemyId::default(), |spec| spec.base);
        let base = catalog.enemies.get(base).map(|_| catalog.enemies.name(base));
        let (table, is_taken, entry, tip): (_, _, Value, _) = match self.table {
            Table::DamageTypes => {
                let entry = json!({ "id": id, "color": damage_types::fresh_color(catalog) });
                (damage_types::TABLE, catalog.damage_types.find(&id).is_ok(), entry, "Add this damage type".to_owned())
            }
            Table::Terrain => {
                let entry = json!({ "id": id, "color": [150, 130, 90] });
                (terrain::TABLE, catalog.terrain.find(&id).is_ok(), entry, "Add this terrain".to_owned())
            }
            Table::Heroes => (
                heroes::TABLE,
                catalog.heroes.find(&id).is_ok(),
                heroes::fresh(&id, catalog),
                "Add this hero".to_owned(),
            ),
            Table::Enemies => {
                let tip = format!("Add this enemy, as a form of {}", base.unwrap_or_default());
                (enemies::TABLE, catalog.enemies.find(&id).is_ok(), json!({ "id": id, "extends": base }), tip)
            }
        };
        let refusal = match id.chars().count() {
            0 => Some("Type an id first".to_owned()),
            _ if is_taken => Some(format!("“{id}” exists already")),
            65.. => Some("An id has at most 64 letters".to_owned()),
            _ if id.chars().all(|c| c.is_alphanumeric() || "_-".contains(c)) => None,
            _ => Some("Use letters, digits, _ or -".to_owned()),
        };
        let button = ui.add_enabled(refusal.is_none(), Button::new("+ Add"));
        let button = refusal.iter().fold(button, |button, words| button.on_disabled_hover_text(words));
        let is_entered = field.lost_focus() && ui.input(|input| input.key_pressed(egui::Key::Enter));
        if (named(button, &tip).clicked() || is_entered) && refusal.is_none() {
            open_level.edit(None, |document| document.insert(&pointer().key(table), usize::MAX, &entry));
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
        if form.open_level.error_in(field).is_some() {
            ui.visuals_mut().override_text_color = Some(theme::BAD);
        }
        form.number_ui(ui, field, &number.always_written(), width)
            .widget_info(|| WidgetInfo::labeled(WidgetType::DragValue, true, name()));
    });
}
