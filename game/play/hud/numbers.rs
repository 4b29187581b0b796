//! A tier's exact numbers, as rows for a card.

use egui::{Align, Layout, RichText, Ui};
use ninefold_content::{Amount, Attack, Catalog, Distance, Factor, Mechanism, Placement, Tier, TierId, Tower};
use ninefold_editor::skin::{icon, short, theme};
use ninefold_sim::Structure;

type Row = (String, String);

/// A card shows these in its own way, so they get a row only when they would change.
const SHOWN_ELSEWHERE: [&str; 2] = ["Type", "Health"];

/// A tier as this structure would have it, with its rune and its veteran levels.
pub(super) fn standing_tier(structure: &Structure, tier: TierId, catalog: &Catalog) -> Option<Tier> {
    let mut stats = catalog.towers[structure.tower].tier(tier)?.clone();
    stats.attack = structure.attack_at(tier, catalog);
    Some(stats)
}

fn percent(share: f64) -> String {
    format!("{}%", short(share * 100.0))
}

fn rows(tower: &Tower, tier: &Tier, catalog: &Catalog) -> Vec<Row> {
    let mut rows = Vec::new();
    if tower.placement == Placement::Blocker {
        let resisted = catalog.damage_types.iter().filter(|&(id, _)| tier.resist.factor(id) != Factor::ONE);
        rows.extend(resisted.map(|(id, it)| (format!("{} taken", it.name), percent(tier.resist.factor(id).to_f64()))));
    }
    rows.extend(tier.attack.iter().flat_map(|attack| attack_rows(attack, catalog)));
    rows.push(("Health".into(), short(tier.health.to_f64())));
    rows
}

fn attack_rows(attack: &Attack, catalog: &Catalog) -> Vec<Row> {
    let mut rows = Vec::new();
    let mut add = |label: &str, value: String| rows.push((label.to_owned(), value));
    add("Type", catalog.damage_types[attack.damage_type].name.clone());
    add("Damage", short(attack.damage.to_f64()));
    if !attack.mechanism.is_passive() {
        add("Every", format!("{} s", short(attack.cooldown.seconds())));
        add("Range", short(attack.range.tiles()));
    }
    if attack.targets > 1 {
        add("Targets", attack.targets.to_string());
    }
    match attack.mechanism {
        Mechanism::Shot { splash, .. } | Mechanism::Shell { splash, .. } if splash > Distance::ZERO => {
            add("Splash", short(splash.tiles()))
        }
        Mechanism::Cone { degrees, .. } => add("Cone", format!("{degrees}°")),
        Mechanism::Beam { ramp, ramp_time } => {
            add("Grows", format!("×{} in {} s", short(ramp.to_f64()), short(ramp_time.seconds())))
        }
        Mechanism::Execute { below } => add("Executes below", percent(below.to_f64())),
        _ => {}
    }
    if let Some(dose) = attack.dose {
        let name = &catalog.statuses[dose.status].name;
        add(name, format!("{} s", short(dose.duration.seconds())));
        if dose.damage > Amount::ZERO {
            add(&format!("{name} damage"), format!("{}/s", short(dose.damage.to_f64())));
        }
        if dose.speed != Factor::ONE {
            add("Enemy speed", percent(dose.speed.to_f64()));
        }
    }
    rows
}

/// The numbers of `tier`, each followed by what `next` changes it to.
pub(super) fn numbers_ui(ui: &mut Ui, tower: &Tower, tier: &Tier, next: Option<&Tier>, catalog: &Catalog) {
    let (now, then) = (rows(tower, tier, catalog), rows(tower, next.unwrap_or(tier), catalog));
    let value =
        |rows: &[Row], label: &str| rows.iter().find(|row| row.0 == label).map_or("none".into(), |row| row.1.clone());
    let added = then.iter().filter(|new| now.iter().all(|old| old.0 != new.0));
    for (label, _) in now.iter().chain(added) {
        let (old, new) = (value(&now, label), value(&then, label));
        if new != old || !SHOWN_ELSEWHERE.contains(&label.as_str()) {
            row_ui(ui, label, &old, (new != old).then_some(&new));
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
