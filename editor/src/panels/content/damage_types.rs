//! The damage types as a table: name, colour, and whether armour counts against each.

use egui::{Label, RichText, Ui, vec2};
use ninefold_content::{DamageTypeId, Id};
use ninefold_ui::{Skin, theme};

use super::{reset_ui, row_height, wanted_row};
use crate::level::OpenLevel;
use crate::touch;
use crate::widgets::form::Form;

pub(super) const TABLE: &str = "damage_types";

pub(super) fn table_ui(ui: &mut Ui, open_level: &mut OpenLevel, skin: Skin<'_>, added: Option<&str>) {
    let types = &skin.catalog.damage_types;
    let wanted = wanted_row(open_level, TABLE, added, |id| types.find(id).ok().map(Id::index));
    touch::list(ui, TABLE).auto_shrink(false).show(ui, |ui| {
        for id in types.ids() {
            let row = ui.push_id(types.name(id), |ui| ui.horizontal(|ui| row_ui(ui, open_level, id, skin))).response;
            if wanted == Some(id.index()) {
                row.scroll_to_me(None);
            }
        }
    });
}

fn row_ui(ui: &mut Ui, open_level: &mut OpenLevel, id: DamageTypeId, skin: Skin<'_>) {
    let (damage_type, name) = (&skin.catalog.damage_types[id], skin.catalog.damage_types.name(id));
    ui.spacing_mut().item_spacing.x = 8.0;
    reset_ui(ui, open_level, TABLE, name);
    skin.badge_ui(ui, id, 18.0);
    let color = if open_level.own_entry(TABLE, name).is_some() { theme::ACCENT } else { theme::TEXT };
    ui.allocate_ui_with_layout(vec2(100.0, row_height(ui)), egui::Layout::left_to_right(egui::Align::Center), |ui| {
        ui.set_width(100.0);
        ui.add(Label::new(RichText::new(name).size(13.0).color(color)).truncate());
    });

    let mut form = Form::of_entry(open_level, TABLE, name);
    let title = form.bare_text_ui(ui, "name", &damage_type.name, 140.0);
    title.widget_info(|| egui::WidgetInfo::labeled(egui::WidgetType::TextEdit, true, format!("Name of {name}")));

    form.color_ui(ui, &form.object.key("color"), damage_type.color.0, &format!("Colour of {name}"));
    form.flag_ui(ui, "physical", "Armour counts against it", false);
}
