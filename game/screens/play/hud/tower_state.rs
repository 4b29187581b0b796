//! How a standing tower is faring: its health, its experience, its rune and what ails it.

use egui::Ui;
use ninefold_content::{Catalog, Factor, Ticks};
use ninefold_sim::Structure;
use ninefold_ui::{Skin, describe, short, theme};

use super::widgets::meter_ui;

/// They keep their height whatever happens, so that the rows below stay where they are.
pub(super) fn meters_ui(ui: &mut Ui, structure: &Structure, now: Ticks, catalog: &Catalog) {
    let until = |then: Ticks| short((then - now).seconds().ceil());
    let share = structure.health_share(catalog).to_f64();
    let (label, share, color) = if structure.is_down() {
        (format!("Knocked out for {} s", until(structure.works_from)), 1.0, theme::BAD)
    } else if structure.is_immune(now) {
        (format!("Immune for {} s", until(structure.immune_until)), share, theme::TEXT)
    } else if !structure.works(now) {
        ("Being built".to_owned(), share, theme::FAINT)
    } else {
        ("Health".to_owned(), share, theme::GOOD)
    };
    let [left, full] = [structure.health(), structure.stats(catalog).health].map(|it| short(it.to_f64().ceil()));
    meter_ui(ui, &label, &format!("{left} / {full}"), share, color);

    let (rules, level) = (&catalog.rules, structure.veteran as usize);
    if structure.attack().is_none() || rules.veteran_levels.is_empty() {
        return;
    }
    let label = match level {
        0 => "Experience".to_owned(),
        _ => format!("Veteran {level}, +{}", describe::percent(rules.veteran_bonus.times(level as u64))),
    };
    let has = structure.experience.to_f64().floor();
    let from = level.checked_sub(1).and_then(|last| rules.veteran_levels.get(last)).map_or(0.0, |it| it.to_f64());
    let (value, share) = match rules.veteran_levels.get(level).map(|needed| needed.to_f64()) {
        Some(needed) => (format!("{} / {}", short(has), short(needed)), (has - from) / (needed - from)),
        None => ("Highest".to_owned(), 1.0),
    };
    ui.add_space(-3.0);
    meter_ui(ui, &label, &value, share, theme::ACCENT).on_hover_text(format!(
        "Towers share the experience of a kill. Each veteran level adds {} damage.",
        describe::percent(rules.veteran_bonus)
    ));
}

pub(super) fn ailments_ui(ui: &mut Ui, structure: &Structure, skin: Skin<'_>) {
    if let Some(rune) = structure.rune {
        skin.typed_ui(ui, rune.damage_type, &format!("Rune: {} damage, no status", describe::percent(rune.share)));
    }
    if structure.statuses().next().is_none() {
        return;
    }
    ui.spacing_mut().interact_size.y = 18.0;
    ui.horizontal_wrapped(|ui| {
        for status in structure.statuses().map(|status| &skin.catalog.statuses[status]) {
            skin.typed_ui(ui, status.damage_type, &status.name);
        }
        let pace = structure.pace(skin.catalog);
        if pace < Factor::ONE {
            ui.label(theme::faint(format!("fires at {}", describe::percent(pace))));
        }
    });
}
