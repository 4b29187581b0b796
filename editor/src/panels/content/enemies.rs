//! The bestiary as a table: each enemy's numbers, and what it takes from each damage type.

use egui::{Button, Label, RichText, Sense, Ui, vec2};
use ninefold_content::{EnemyId, Id, Spec, Ticks, limits};
use ninefold_ui::{Skin, theme};

use super::{cell_ui, reset_ui, row_height, wanted_row};
use crate::level::{OpenLevel, rounded};
use crate::touch::{self, Fit};
use crate::widgets::form::{Form, Number};
use crate::widgets::named;

pub(super) const TABLE: &str = "enemies";
const COLUMNS: [(&str, &str); 5] =
    [("health", "Health"), ("speed", "Speed"), ("armor", "Armour"), ("shield", "Shield"), ("bounty", "Bounty")];

/// Of the columns. They shrink together, so that the table needs no scrolling sideways until there are many more types.
#[derive(Clone, Copy)]
struct Widths {
    name: f32,
    number: f32,
    resist: f32,
}

impl Widths {
    fn within(ui: &Ui, types: usize) -> Self {
        let (numbers, types) = (COLUMNS.len() as f32, types as f32);
        let fixed = 26.0 + row_height(ui) + 2.0 * (numbers + types + 3.0) + 8.0;
        let scale =
            ((ui.available_width() - fixed) / (100.0 + 46.0 * numbers + 34.0 * types)).clamp(ui.either(0.72, 1.1), 1.2);
        let [name, number, resist] = [100.0, 46.0, 34.0].map(|width| f32::floor(width * scale));
        Self { name, number, resist }
    }
}

/// Returns the enemy whose name was clicked.
pub(super) fn table_ui(
    ui: &mut Ui,
    open_level: &mut OpenLevel,
    skin: Skin<'_>,
    added: Option<&str>,
) -> Option<EnemyId> {
    let (widths, mut clicked) = (Widths::within(ui, skin.catalog.damage_types.len()), None);
    let enemies = &skin.catalog.enemies;
    let wanted = wanted_row(open_level, TABLE, added, |id| enemies.find(id).ok().map(Id::index));
    touch::scroll_area(ui, [true, false], TABLE).auto_shrink(false).show(ui, |ui| {
        ui.horizontal(|ui| header_ui(ui, widths, skin));
        let mut rows = touch::list(ui, "rows").auto_shrink([true, false]);
        if let Some(row) = wanted {
            rows = rows.vertical_scroll_offset(row as f32 * (row_height(ui) + ui.spacing().item_spacing.y));
        }
        rows.show_rows(ui, row_height(ui), enemies.len(), |ui, rows| {
            for id in rows.map(EnemyId::from_index) {
                // By its name alone, so that a cell keeps its focus while the table scrolls.
                let builder = egui::UiBuilder::new().id_salt(enemies.name(id));
                if ui
                    .scope_builder(builder, |ui| ui.horizontal(|ui| row_ui(ui, open_level, id, widths, skin)).inner)
                    .inner
                {
                    clicked = Some(id);
                }
            }
        });
    });
    clicked
}

fn header_ui(ui: &mut Ui, widths: Widths, skin: Skin<'_>) {
    ui.allocate_space(vec2(26.0 + row_height(ui) + widths.name + 2.0 * ui.spacing().item_spacing.x, row_height(ui)));
    for (_, title) in COLUMNS {
        ui.add_sized(
            vec2(widths.number, row_height(ui)),
            Label::new(theme::faint(title).size(widths.number / 4.0)).truncate(),
        );
    }
    for (id, damage_type) in skin.catalog.damage_types.iter() {
        let (rect, response) = ui.allocate_exact_size(vec2(widths.resist, row_height(ui)), Sense::hover());
        skin.paint_badge(ui.painter(), rect.center(), 17.0, id);
        response.on_hover_text(format!("What it takes from {}", damage_type.name.to_lowercase()));
    }
}

/// Returns whether its name was clicked.
fn row_ui(ui: &mut Ui, open_level: &mut OpenLevel, id: EnemyId, widths: Widths, skin: Skin<'_>) -> bool {
    let (enemy, name) = (&skin.catalog.enemies[id], skin.catalog.enemies.name(id));
    reset_ui(ui, open_level, TABLE, name);
    skin.enemy_ui(ui, Spec::plain(id), row_height(ui));
    let color = if open_level.own_entry(TABLE, name).is_some() { theme::ACCENT } else { theme::TEXT };
    let title = ui.allocate_ui_with_layout(
        vec2(widths.name, row_height(ui)),
        egui::Layout::left_to_right(egui::Align::Center),
        |ui| {
            ui.set_width(widths.name);
            let button = Button::new(RichText::new(name).size(13.0).color(color)).fill(egui::Color32::TRANSPARENT);
            named(ui.add(button.truncate()), &format!("Form of {name}")).clicked()
        },
    );

    let mut form = Form::of_entry(open_level, TABLE, name);
    let speed = enemy.speed.tiles() * Ticks::PER_SECOND as f64;
    let values = [enemy.health.to_f64(), speed, enemy.armor.to_f64(), enemy.shield.to_f64(), enemy.bounty.to_f64()];
    for ((key, title), value) in COLUMNS.into_iter().zip(values) {
        let range = match key {
            "health" => 0.1..=limits::POINTS.into(),
            "speed" => 0.01..=1_000.0,
            _ => 0.0..=limits::POINTS.into(),
        };
        let (field, number) = (form.object.key(key), Number::decimal(key, title, rounded(value, 3), range, title));
        cell_ui(ui, &mut form, &field, number, widths.number, || format!("{title} of {name}"));
    }
    for damage_type in skin.catalog.damage_types.ids() {
        let (type_name, factor) =
            (skin.catalog.damage_types.name(damage_type), enemy.resist.factor(damage_type).to_f64());
        let resist = form.object.key("resist");
        // The key as it is written, in whatever letter case.
        let written = form
            .get(&resist)
            .and_then(|it| it.as_object()?.keys().find(|key| key.trim().to_lowercase() == type_name).cloned());
        let field = resist.key(written.unwrap_or_else(|| type_name.to_owned()));
        let tip = "A multiplier: 0 is immune, below 1 resistant, above 1 fragile";
        ui.scope(|ui| {
            let color = if factor == 1.0 {
                theme::LINE.lerp_to_gamma(theme::FAINT, 0.5)
            } else {
                theme::legible(skin.color(damage_type))
            };
            ui.visuals_mut().override_text_color = Some(color);
            let number = Number::decimal("resist", "", factor, 0.0..=limits::MULTIPLIER.into(), tip);
            cell_ui(ui, &mut form, &field, number, widths.resist, || format!("{type_name} taken by {name}"));
        });
    }
    title.inner
}
