//! The heroes as a table: the numbers of each one's body, attack and ability.

use egui::{Label, RichText, Ui, vec2};
use ninefold_content::{Hero, HeroId, Id, Ticks, limits};
use ninefold_ui::{Skin, theme};

use super::{cell_ui, reset_ui, row_height, wanted_row};
use crate::level::{OpenLevel, rounded};
use crate::touch::{self, Fit};
use crate::widgets::form::{Form, Number};

pub(super) const TABLE: &str = "heroes";
const NAME: f32 = 100.0;

struct Column {
    title: &'static str,
    tip: &'static str,
    /// The keys that lead to it from the hero's entry.
    keys: &'static [&'static str],
    least: f64,
    value: fn(&Hero) -> f64,
}

const fn column(
    title: &'static str,
    tip: &'static str,
    keys: &'static [&'static str],
    least: f64,
    value: fn(&Hero) -> f64,
) -> Column {
    Column { title, tip, keys, least, value }
}

const COLUMNS: [Column; 9] = [
    column("Health", "At its first level", &["health"], 0.1, |it| it.body.health.to_f64()),
    column("Speed", "Tiles a second", &["speed"], 0.01, |it| it.body.speed.tiles() * Ticks::PER_SECOND as f64),
    column("Armour", "Taken off each physical hit", &["armor"], 0.0, |it| it.body.armor.to_f64()),
    column("Holds", "Walkers that it stops at once", &["holds"], 0.0, |it| it.body.holds.into()),
    column("Respawn", "Seconds from its fall to its return", &["respawn"], 0.1, |it| it.body.respawn.seconds()),
    column("Damage", "Of its attack", &["attack", "damage"], 0.0, |it| it.strike.attack.damage.to_f64()),
    column("Reload", "Seconds between two attacks", &["attack", "cooldown"], 0.1, |it| {
        it.strike.attack.cooldown.seconds()
    }),
    column("Ability", "The damage of its ability", &["ability", "damage"], 0.0, |it| {
        it.ability.strike.attack.damage.to_f64()
    }),
    column("Recharge", "Seconds between two uses", &["ability", "cooldown"], 0.1, |it| {
        it.ability.strike.attack.cooldown.seconds()
    }),
];

pub(super) fn table_ui(ui: &mut Ui, open_level: &mut OpenLevel, skin: Skin<'_>, added: Option<&str>) {
    let heroes = &skin.catalog.heroes;
    let wanted = wanted_row(open_level, TABLE, added, |id| heroes.find(id).ok().map(Id::index));
    let (gap, indent) = (ui.spacing().item_spacing.x, 26.0 + row_height(ui) + NAME);
    let width = ((ui.available_width() - indent - 24.0) / COLUMNS.len() as f32 - gap)
        .floor()
        .clamp(ui.either(40.0, 60.0), 70.0);
    touch::scroll_area(ui, [true, false], TABLE).auto_shrink(false).show(ui, |ui| {
        ui.horizontal(|ui| {
            ui.allocate_space(vec2(indent + 2.0 * gap, row_height(ui)));
            for column in &COLUMNS {
                ui.add_sized(
                    vec2(width, row_height(ui)),
                    Label::new(theme::faint(column.title).size(ui.text_size(11.5))).truncate(),
                );
            }
        });
        touch::list(ui, "rows").auto_shrink([true, false]).show(ui, |ui| {
            for id in heroes.ids() {
                let row = ui.push_id(heroes.name(id), |ui| ui.horizontal(|ui| row_ui(ui, open_level, id, width, skin)));
                if wanted == Some(id.index()) {
                    row.response.scroll_to_me(None);
                }
            }
        });
    });
}

fn row_ui(ui: &mut Ui, open_level: &mut OpenLevel, id: HeroId, width: f32, skin: Skin<'_>) {
    let (hero, name) = (&skin.catalog.heroes[id], skin.catalog.heroes.name(id));
    reset_ui(ui, open_level, TABLE, name);
    skin.hero_ui(ui, id, row_height(ui)).on_hover_text(&hero.description);
    let color = if open_level.own_entry(TABLE, name).is_some() { theme::ACCENT } else { theme::TEXT };
    ui.allocate_ui_with_layout(vec2(NAME, row_height(ui)), egui::Layout::left_to_right(egui::Align::Center), |ui| {
        ui.set_width(NAME);
        ui.add(Label::new(RichText::new(name).size(13.0).color(color)).truncate());
    });

    let mut form = Form::of_entry(open_level, TABLE, name);
    for &Column { title, tip, keys, least, value } in &COLUMNS {
        let field = keys.iter().fold(form.object.clone(), |object, &key| object.key(key));
        let number = match keys {
            ["holds"] => Number::whole(keys[0], title, value(hero), 0..=1_000, tip),
            _ => Number::decimal(keys[0], title, rounded(value(hero), 3), least..=limits::POINTS.into(), tip),
        };
        cell_ui(ui, &mut form, &field, number, width, || format!("{title} of {name}"));
    }
}
