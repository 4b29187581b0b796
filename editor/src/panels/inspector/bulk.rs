//! One change to all the chosen groups, or to all the groups of the chosen waves.

use egui::{Button, DragValue, Id, Sense, Ui, Vec2, vec2};
use ninefold_ui::{Skin, short, theme};

use crate::level::selection::Part;
use crate::level::{BulkEdit, OpenLevel};
use crate::widgets::{Precision, named, number_field, paint_tile};

pub(super) fn bulk_ui(ui: &mut Ui, open_level: &mut OpenLevel, skin: Skin<'_>) {
    let is_narrowed = open_level.selection.part == Part::Wave && open_level.is_searching();
    ui.label(theme::caption(if is_narrowed { "The groups that the search finds" } else { "All groups at once" }));
    let remembered = Id::new("bulk factor");
    let mut factor: f64 = ui.data(|data| data.get_temp(remembered)).unwrap_or(1.25);
    ui.horizontal(|ui| {
        let label = ui.add_sized(vec2(58.0, 26.0), egui::Label::new(theme::faint("Factor")));
        let drag = DragValue::new(&mut factor).range(0.01..=100.0).speed(0.01).max_decimals(2).prefix("×");
        ui.add_sized(vec2(84.0, 26.0), number_field(drag, Precision::Decimal)).labelled_by(label.id);
    });
    ui.data_mut(|data| data.insert_temp(remembered, factor));

    let mut bulk = None;
    for (name, scaled) in
        [("Count", BulkEdit::Count as fn(f64) -> BulkEdit), ("Health", BulkEdit::Health), ("Timing", BulkEdit::Timing)]
    {
        ui.horizontal(|ui| {
            ui.add_sized(vec2(58.0, 26.0), egui::Label::new(theme::faint(name)));
            for (sign, verb, factor_used) in [("×", "Multiply", factor), ("÷", "Divide", 1.0 / factor)] {
                let button = ui.add_sized(vec2(84.0, 26.0), Button::new(format!("{sign} {}", short(factor))));
                if named(button, &format!("{verb} {}", name.to_lowercase())).clicked() {
                    bulk = Some(scaled(factor_used));
                }
            }
        });
    }
    ui.label(theme::faint("Add an immunity"));
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = Vec2::splat(3.0);
        for (id, damage_type) in skin.catalog.damage_types.iter() {
            let (rect, response) = ui.allocate_exact_size(Vec2::splat(30.0), Sense::click());
            let name = format!("Make immune to {}", damage_type.name.to_lowercase());
            paint_tile(ui, &response, false, &name);
            skin.paint_badge(ui.painter(), rect.center(), 20.0, id);
            bulk = response.on_hover_text(name).clicked().then_some(BulkEdit::Immunity(id)).or(bulk);
        }
    });
    if let Some(bulk) = bulk {
        open_level.apply(bulk);
    }
}
