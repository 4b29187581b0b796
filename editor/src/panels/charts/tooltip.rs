//! Who comes in a wave, and what that adds up to, for the pointer on its column.

use egui::Ui;
use ninefold_content::{Level, WaveNumber};
use ninefold_sim::Forecast;
use ninefold_ui::{Skin, short, theme};

const MOST_GROUPS: usize = 8;

pub(super) fn tooltip_ui(ui: &mut Ui, level: &Level, wave: usize, forecast: &Forecast, skin: Skin<'_>) {
    let (number, catalog) = (WaveNumber::from_index(wave), skin.catalog);
    let name = level.waves.get(wave).map_or("generated", |wave| wave.name.as_deref().unwrap_or_default());
    ui.spacing_mut().item_spacing.y = 1.0;
    ui.label(theme::bold(format!("Wave {number}  {name}"), 14.0));
    let [enemies, health, gold] =
        [forecast.enemies as f64, forecast.health.to_f64(), forecast.gold.to_f64()].map(short);
    ui.label(theme::faint(format!("{enemies} enemies · {health} health · {gold} gold")));

    let mut groups = level.groups(number, level.seed()).filter(|group| group.count > 0);
    for group in groups.by_ref().take(MOST_GROUPS) {
        let rank = group.rank.map(|rank| format!(", {}", catalog.ranks.name(rank))).unwrap_or_default();
        ui.horizontal(|ui| {
            skin.enemy_ui(ui, group.spec, 26.0);
            ui.label(format!("{} × {}{rank}", short(group.count.into()), group.spec.print(catalog)));
        });
    }
    if let more @ 1.. = groups.count() {
        ui.label(theme::faint(format!("and {more} more groups")));
    }
    for ((id, damage_type), toughness) in catalog.damage_types.iter().zip(&forecast.against) {
        let counts = [(toughness.immune, ", and", "immune"), (toughness.weak, ";", "weak to it")];
        let counts = counts.into_iter().filter(|it| it.0 > 0);
        let counts: String = counts.map(|(count, before, after)| format!("{before} {count} {after}")).collect();
        if toughness.health != forecast.health || !counts.is_empty() {
            skin.typed_ui(ui, id, &format!("{}: {}{counts}", damage_type.name, short(toughness.health.to_f64())));
        }
    }
}
