//! What the colours, the badges and the marks mean.

use egui::{Grid, Ui, Vec2};
use ninefold_ui::{Grade, Pointer, Skin, Toughness, icon, theme};

use super::widgets::set_tip_width;

pub(super) fn legend_ui(ui: &mut Ui, skin: Skin<'_>) {
    set_tip_width(ui, 270.0);
    let columns = if ui.available_width() < 270.0 { 2 } else { 3 };
    ui.label(theme::faint(
        Pointer::of(ui.ctx()).reword("Click open ground to build there, or click a tower or an enemy for its card."),
    ));
    ui.label(theme::caption("Damage types"));
    ui.spacing_mut().interact_size.y = 18.0;
    Grid::new("types").min_col_width(84.0).show(ui, |ui| {
        for (i, (id, damage_type)) in skin.catalog.damage_types.iter().enumerate() {
            skin.typed_ui(ui, id, &damage_type.name);
            if (i + 1) % columns == 0 {
                ui.end_row();
            }
        }
    });
    for (grade, example) in Grade::ALL.into_iter().filter_map(|it| Some((it, skin.catalog.damage_types.ids().next()?)))
    {
        ui.horizontal(|ui| {
            let (_, room) = ui.allocate_space(Vec2::splat(18.0));
            skin.paint_grade(ui.painter(), room.center(), 13.0, example, grade);
            ui.label(theme::faint(match grade {
                Grade::Immune => "Immune, with a halo: hits MISS",
                Grade::Weak => "Weak: it takes more",
                Grade::Resistant => "Resistant: it takes less",
            }));
        });
    }
    ui.label(theme::caption("Toughness"));
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.x = 2.0;
        for step in Toughness::ALL {
            skin.toughness_ui(ui, step, 22.0);
            ui.label(theme::faint(format!("{}× ", step.multiple())));
        }
    });
    ui.label(theme::faint(format!(
        "A helmet marks so many times its kind's usual health. On a wave's card, {} is an enemy's health, and {} or {} \
         compares it with the wave before.",
        icon::HEART,
        icon::CARET_UP,
        icon::CARET_DOWN
    )));
}
