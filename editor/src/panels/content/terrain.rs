//! The terrain as a table: how each looks, who can use it, and what it gives a tower.

use egui::{ComboBox, Label, RichText, Ui, WidgetInfo, WidgetType, vec2};
use ninefold_content::{Id, Look, Terrain, TerrainId, limits};
use ninefold_ui::{Skin, terrain_color, theme};
use serde_json::Value;

use super::{cell_ui, reset_ui, row_height, wanted_row};
use crate::level::{OpenLevel, put, rounded};
use crate::touch::{self, Fit};
use crate::widgets::checkbox_ui;
use crate::widgets::form::{Form, Number};

pub(super) const TABLE: &str = "terrain";

/// Each with its width.
const COLUMNS: [(&str, f32); 12] = [
    ("", 88.0),
    ("Colour", 42.0),
    ("Look", 66.0),
    ("Picture", 84.0),
    ("Walk", 30.0),
    ("Build", 30.0),
    ("Pace", 42.0),
    ("Damage", 52.0),
    ("Range", 42.0),
    ("Rate", 42.0),
    ("Type", 72.0),
    ("Clear", 42.0),
];

/// Lays a row's cells out under their titles.
struct Cells(std::slice::Iter<'static, (&'static str, f32)>);

impl Cells {
    fn next_ui(&mut self, ui: &mut Ui, add: impl FnOnce(&mut Ui, &'static str, f32)) {
        let Some(&(title, width)) = self.0.next() else { return };
        let (_, rect) = ui.allocate_space(vec2(width, row_height(ui)));
        add(&mut ui.new_child(egui::UiBuilder::new().max_rect(rect).id_salt(title)), title, width);
    }
}

pub(super) fn table_ui(ui: &mut Ui, open_level: &mut OpenLevel, skin: Skin<'_>, added: Option<&str>) {
    let (table, art) = (&skin.catalog.terrain, open_level.art());
    let pictures: Vec<_> = art.names_in("props").collect();
    let wanted = wanted_row(open_level, TABLE, added, |id| table.find(id).ok().map(Id::index));
    touch::scroll_area(ui, [true; 2], TABLE).auto_shrink(false).show(ui, |ui| {
        ui.horizontal(|ui| {
            ui.allocate_space(vec2(26.0, row_height(ui)));
            for (title, width) in COLUMNS {
                ui.add_sized(
                    vec2(width, row_height(ui)),
                    Label::new(theme::faint(title).size(ui.text_size(11.5))).truncate(),
                );
            }
        });
        for id in table.ids() {
            let row = ui.push_id(table.name(id), |ui| ui.horizontal(|ui| row_ui(ui, open_level, id, &pictures, skin)));
            if wanted == Some(id.index()) {
                row.response.scroll_to_me(None);
            }
        }
    });
}

fn row_ui(ui: &mut Ui, open_level: &mut OpenLevel, id: TerrainId, pictures: &[&str], skin: Skin<'_>) {
    let (terrain, name, types) = (&skin.catalog.terrain[id], skin.catalog.terrain.name(id), &skin.catalog.damage_types);
    reset_ui(ui, open_level, TABLE, name);
    let color = if open_level.own_entry(TABLE, name).is_some() { theme::ACCENT } else { theme::TEXT };
    let (mut form, mut cells) = (Form::of_entry(open_level, TABLE, name), Cells(COLUMNS.iter()));
    cells.next_ui(ui, |ui, _, _| drop(ui.add(Label::new(RichText::new(name).size(13.0).color(color)).truncate())));
    let [red, green, blue, _] = terrain_color(terrain).to_array();
    cells.next_ui(ui, |ui, title, _| {
        form.color_ui(ui, &form.object.key("color"), [red, green, blue], &format!("{title} of {name}"))
    });

    let looks = Look::NAMES.map(|(name, _)| Some(name));
    let look = Look::NAMES.into_iter().find(|it| it.1 == terrain.look).map(|it| it.0);
    cells.next_ui(ui, |ui, title, _| menu_ui(ui, &mut form, "look", &format!("{title} of {name}"), look, looks));
    let pictures = [None].into_iter().chain(pictures.iter().copied().map(Some));
    cells.next_ui(ui, |ui, title, _| {
        menu_ui(ui, &mut form, "art", &format!("{title} of {name}"), terrain.art.as_deref(), pictures)
    });
    for (key, mut flag) in [("walk", terrain.walk), ("build", terrain.build)] {
        cells.next_ui(ui, |ui, title, _| {
            ui.add_space(7.0);
            let checkbox = checkbox_ui(ui, &mut flag, "");
            checkbox
                .widget_info(|| WidgetInfo::selected(WidgetType::Checkbox, true, flag, format!("{title} on {name}")));
            if checkbox.changed() {
                let object = form.object.clone();
                form.edit(None, |document| {
                    document.set(&object.key(key), &flag.into());
                    // Only an obstacle can be cleared.
                    document.remove(&object.key("clear"));
                });
            }
        });
    }

    let is_obstacle = !terrain.walk && !terrain.build;
    for (key, number, applies) in shares(terrain) {
        cells.next_ui(ui, |ui, title, width| {
            if applies || form.value(key).is_some() {
                let field = form.object.key(key);
                cell_ui(ui, &mut form, &field, number, width, || format!("{title} of {name}"));
            }
        });
    }
    cells.next_ui(ui, |ui, title, _| {
        if !is_obstacle {
            let ids = [None].into_iter().chain(types.ids().map(|id| Some(types.name(id))));
            menu_ui(
                ui,
                &mut form,
                "type",
                &format!("{title} of {name}"),
                terrain.damage_type.map(|id| types.name(id)),
                ids,
            );
        }
    });
    cells.next_ui(ui, |ui, title, width| {
        if is_obstacle || form.value("clear").is_some() {
            let price = Number::whole(
                "clear",
                title,
                f64::INFINITY,
                0..=limits::POINTS,
                "The gold for which a player can clear it",
            );
            ui.style_mut().drag_value_text_style = egui::TextStyle::Small;
            let field = form.number_ui(ui, &form.object.key("clear"), &price, width);
            field.widget_info(|| WidgetInfo::labeled(WidgetType::DragValue, true, format!("Price of clearing {name}")));
        }
    });
}

/// Each with its key, and whether it does anything for this terrain.
fn shares(terrain: &Terrain) -> [(&'static str, Number, bool); 4] {
    let bonus = |key, share: f64, tip| {
        (key, Number::decimal(key, key, rounded(share, 3), 0.0..=10.0, tip), terrain.walk || terrain.build)
    };
    let pace = Number::decimal(
        "pace",
        "pace",
        rounded(terrain.pace.to_f64(), 3),
        0.1..=1.0,
        "The share of their speed that walkers keep",
    );
    [
        ("pace", pace, terrain.walk),
        bonus("damage", terrain.boost.damage.to_f64(), "The share that it adds to a tower's damage"),
        bonus("range", terrain.boost.range.to_f64(), "The share that it adds to a tower's range"),
        bonus("rate", terrain.boost.rate.to_f64(), "The share that it adds to a tower's attacks a second"),
    ]
}

fn menu_ui<'a>(
    ui: &mut Ui,
    form: &mut Form<'_>,
    key: &'static str,
    name: &str,
    present: Option<&'a str>,
    choices: impl IntoIterator<Item = Option<&'a str>>,
) {
    let shown = RichText::new(present.unwrap_or("none")).size(12.0);
    let shown = if present.is_some() { shown } else { shown.color(theme::FAINT) };
    let menu =
        ComboBox::from_id_salt(key).selected_text(shown).width(ui.available_width()).truncate().show_ui(ui, |ui| {
            ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
            choices.into_iter().filter(|&it| ui.selectable_label(it == present, it.unwrap_or("none")).clicked()).last()
        });
    menu.response.widget_info(|| WidgetInfo::labeled(WidgetType::ComboBox, true, name));
    let field = form.object.key(key);
    form.focus_if_wanted(&field, &menu.response);
    if let Some(choice) = menu.inner.flatten() {
        form.edit(None, |document| put(document, &field, choice.map(Value::from)));
    }
}
