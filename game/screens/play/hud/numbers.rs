//! A tier's exact numbers, as rows for a card.

use egui::{Align, Layout, RichText, Ui};
use ninefold_content::{Catalog, Tier, TierId, Tower};
use ninefold_sim::Structure;
use ninefold_ui::describe::{Stat, StatRow};
use ninefold_ui::{describe, icon, theme};

/// A card shows these in its own way, so they get a row only when they would change.
const SHOWN_ELSEWHERE: [Stat; 2] = [Stat::DamageType, Stat::Health];

/// A tier as this structure would have it, with its rune and its veteran levels.
pub(super) fn tier_as_built(structure: &Structure, tier: TierId, catalog: &Catalog) -> Option<Tier> {
    let mut stats = catalog.towers[structure.tower].tier(tier)?.clone();
    stats.attack = structure.attack_at(tier, catalog);
    Some(stats)
}

/// The numbers of `tier`, each followed by what `next` changes it to.
pub(super) fn numbers_ui(ui: &mut Ui, tower: &Tower, tier: &Tier, next: Option<&Tier>, catalog: &Catalog) {
    let [now, then] = [tier, next.unwrap_or(tier)].map(|tier| describe::tier_numbers(tower, tier, catalog));
    let value = |rows: &[StatRow], stat| {
        rows.iter().find(|row| row.stat == stat).map_or("none".into(), |row| row.value.clone())
    };
    let added = then.iter().filter(|new| now.iter().all(|old| old.stat != new.stat));
    for row in now.iter().chain(added) {
        let (old, new) = (value(&now, row.stat), value(&then, row.stat));
        if new != old || !SHOWN_ELSEWHERE.contains(&row.stat) {
            row_ui(ui, &row.label, &old, (new != old).then_some(&new));
        }
    }
}

pub(super) fn row_ui(ui: &mut Ui, label: &str, value: &str, becomes: Option<&str>) {
    ui.scope(|ui| {
        ui.spacing_mut().interact_size.y = 17.0;
        ui.horizontal(|ui| {
            ui.label(theme::faint(label));
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                if let Some(new) = becomes {
                    ui.label(theme::bold(format!("{} {new}", icon::CARET_RIGHT), 12.5).color(theme::ACCENT));
                }
                ui.label(RichText::new(value).size(13.0));
            });
        });
    });
}
