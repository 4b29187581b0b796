//! One change to all the chosen groups, or to all the groups of the chosen waves.

use egui::{Button, DragValue, Id, RichText, Sense, Ui, Vec2, WidgetInfo, WidgetType, vec2};
use ninefold_ui::{Grade, Skin, short, theme};

use super::grades::{grade_switches_ui, percent_field};
use crate::level::grades::{share, usual_percent};
use crate::level::selection::Part;
use crate::level::{BulkEdit, OpenLevel};
use crate::touch::Fit;
use crate::widgets::{Precision, named, number_field, paint_tile, paint_type};

pub(super) fn bulk_ui(ui: &mut Ui, open_level: &mut OpenLevel, skin: Skin<'_>) {
    let is_narrowed = open_level.selection.part == Part::Wave && open_level.is_searching();
    ui.label(theme::caption(if is_narrowed { "The groups that the search finds" } else { "All groups at once" }));
    let remembered = Id::new("bulk factor");
    let mut factor: f64 = ui.data(|data| data.get_temp(remembered)).unwrap_or(1.25);
    ui.horizontal(|ui| {
        let label = ui.add_sized(vec2(58.0, 26.0), egui::Label::new(theme::faint("Factor")));
        let drag = DragValue::new(&mut factor).range(0.01..=100.0).speed(0.01).max_decimals(2).prefix("×");
        ui.add_sized(vec2(84.0, ui.target(26.0)), number_field(drag, Precision::Decimal)).labelled_by(label.id);
    });
    ui.data_mut(|data| data.insert_temp(remembered, factor));

    let mut bulk = None;
    for (name, scaled) in
        [("Count", BulkEdit::Count as fn(f64) -> BulkEdit), ("Health", BulkEdit::Health), ("Timing", BulkEdit::Timing)]
    {
        ui.horizontal(|ui| {
            ui.add_sized(vec2(58.0, 26.0), egui::Label::new(theme::faint(name)));
            for (sign, verb, factor_used) in [("×", "Multiply", factor), ("÷", "Divide", 1.0 / factor)] {
                let button =
                    ui.add_sized(vec2(84.0, ui.target(26.0)), Button::new(format!("{sign} {}", short(factor))));
                if named(button, &format!("{verb} {}", name.to_lowercase())).clicked() {
                    bulk = Some(scaled(factor_used));
                }
            }
        });
    }
    if let Some(bulk) = grades_ui(ui, skin).or(bulk) {
        open_level.apply(bulk);
    }
}

/// A grade is chosen, and then given to a damage type by a click on that.
fn grades_ui(ui: &mut Ui, skin: Skin<'_>) -> Option<BulkEdit> {
    let remembered = Id::new("bulk grade");
    let (mut percent, mut removes): (f64, bool) = ui.data(|data| data.get_temp(remembered)).unwrap_or_default();
    ui.label(theme::faint("Choose a grade, then click a damage type"));
    ui.horizontal_wrapped(|ui| {
        if let Some(grade) = grade_switches_ui(ui, Grade::of(share(percent as u16)).filter(|_| !removes)) {
            (percent, removes) = (usual_percent(grade).into(), false);
        }
        let field = ui.add_sized(vec2(48.0, ui.spacing().interact_size.y), percent_field(&mut percent));
        field.widget_info(|| WidgetInfo::labeled(WidgetType::DragValue, true, "Percentage taken"));
        let clear = ui.add(theme::switch(RichText::new("Clear").size(12.5), removes));
        let clear = clear.on_hover_text("Removes the grade, so that each takes what its enemy does");
        removes = clear.clicked() || (removes && !field.changed());
    });
    ui.data_mut(|data| data.insert_temp(remembered, (percent, removes)));

    let (percent, mut bulk) = ((!removes).then_some(percent as u16), None);
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = Vec2::splat(3.0);
        for (id, damage_type) in skin.catalog.damage_types.iter() {
            let (rect, response) = ui.allocate_exact_size(Vec2::splat(ui.target(30.0)), Sense::click());
            let name = match (percent, damage_type.name.to_lowercase()) {
                (None, name) => format!("Remove the grade for {name}"),
                (Some(0), name) => format!("Make immune to {name}"),
                (Some(percent), name) => format!("Make them take {percent}% from {name}"),
            };
            paint_tile(ui, &response, false, &name);
            paint_type(ui.painter(), rect.center(), 20.0, id, percent.map(share).and_then(Grade::of), skin);
            bulk = response.on_hover_text(name).clicked().then_some(BulkEdit::Grade(id, percent)).or(bulk);
        }
    });
    bulk
}
