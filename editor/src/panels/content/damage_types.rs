//! The damage types as a table: name, colour, and whether armour counts against each.

use egui::{Label, RichText, ScrollArea, Ui, vec2};
use ninefold_content::{Catalog, DamageTypeId, Id};
use ninefold_ui::{Skin, theme};

use super::{ROW, form, own_entry, reset_ui, wanted_row};
use crate::level::OpenLevel;

pub(super) const TABLE: &str = "damage_types";

pub(super) fn table_ui(ui: &mut Ui, open_level: &mut OpenLevel, skin: Skin<'_>, added: Option<&str>) {
    let types = &skin.catalog.damage_types;
    let wanted = wanted_row(open_level, TABLE, added, |id| types.find(id).ok().map(Id::index));
    ScrollArea::vertical().id_salt(TABLE).auto_shrink(false).drag_to_scroll(false).show(ui, |ui| {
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
    let color = if own_entry(open_level, TABLE, name).is_some() { theme::ACCENT } else { theme::TEXT };
    ui.allocate_ui_with_layout(vec2(100.0, ROW), egui::Layout::left_to_right(egui::Align::Center), |ui| {
        ui.set_width(100.0);
        ui.add(Label::new(RichText::new(name).size(13.0).color(color)).truncate());
    });

    let mut form = form(open_level, TABLE, name);
    let title = form.bare_text_ui(ui, "name", &damage_type.name, 140.0);
    title.widget_info(|| egui::WidgetInfo::labeled(egui::WidgetType::TextEdit, true, format!("Name of {name}")));

    form.color_ui(ui, "color", damage_type.color.0, &format!("Colour of {name}"));
    form.flag_ui(ui, "physical", "Armour counts against it", false);
}

/// Of some bright colours, the one that is least like any type's.
pub(super) fn fresh_color(catalog: &Catalog) -> [u8; 3] {
    let apart =
        |a: [u8; 3], b: [u8; 3]| a.into_iter().zip(b).map(|(a, b)| u32::from(a.abs_diff(b)).pow(2)).sum::<u32>();
    let nearest = |color: &[u8; 3]| catalog.damage_types.iter().map(|(_, known)| apart(*color, known.color.0)).min();
    let levels = [40, 110, 180, 255];
    let all = levels
        .into_iter()
        .flat_map(|red| levels.into_iter().flat_map(move |green| levels.map(|blue| [red, green, blue])));
    all.filter(|color| color.contains(&255)).max_by_key(nearest).unwrap_or([255; 3])
}
