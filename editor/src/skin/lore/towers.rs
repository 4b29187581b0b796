//! A tower's tiers, with their names and their exact numbers.

use ninefold_content::{Amount, Attack, Catalog, Distance, Factor, Mechanism, Placement, Tier, TierId, Tower};

use super::{percent, points, seconds, short};

/// The label of the row that names the damage type.
pub const TYPE_ROW: &str = "Type";

/// Its levels, and then its branches.
pub fn tiers(tower: &Tower) -> impl Iterator<Item = TierId> + use<> {
    let (levels, branches) = (0..tower.levels.len() as u32, 0..tower.branches.len() as u32);
    levels.map(TierId::Level).chain(branches.map(TierId::Branch))
}

/// "Gun", "Gun, level 2", "Sniper".
pub fn tier_title(tower: &Tower, tier: TierId) -> String {
    match tier {
        TierId::FIRST => tower.name.clone(),
        TierId::Level(level) => format!("{}, level {}", tower.name, level + 1),
        TierId::Branch(branch) => tower.branches.get(branch as usize).map_or(&tower.name, |it| &it.name).clone(),
    }
}

/// A label and a value for each of a tier's numbers.
pub fn tier_numbers(tower: &Tower, tier: &Tier, catalog: &Catalog) -> Vec<(String, String)> {
    let mut rows = Vec::new();
    if tower.placement == Placement::Blocker {
        let resisted = catalog.damage_types.iter().filter(|&(id, _)| tier.resist.factor(id) != Factor::ONE);
        rows.extend(resisted.map(|(id, it)| (format!("{} taken", it.name), percent(tier.resist.factor(id)))));
    }
    rows.extend(tier.attack.iter().flat_map(|attack| attack_numbers(attack, catalog)));
    rows.push(("Health".into(), points(tier.health)));
    rows
}

fn attack_numbers(attack: &Attack, catalog: &Catalog) -> Vec<(String, String)> {
    let mut rows = Vec::new();
    let mut add = |label: &str, value: String| rows.push((label.to_owned(), value));
    add(TYPE_ROW, catalog.damage_types[attack.damage_type].name.clone());
    add("Damage", points(attack.damage));
    if !attack.mechanism.is_passive() {
        add("Every", seconds(attack.cooldown));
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
            add("Grows", format!("×{} in {}", short(ramp.to_f64()), seconds(ramp_time)))
        }
        Mechanism::Execute { below } => add("Executes below", percent(below)),
        _ => {}
    }
    if let Some(dose) = attack.dose {
        let name = &catalog.statuses[dose.status].name;
        add(name, seconds(dose.duration));
        if dose.damage > Amount::ZERO {
            add(&format!("{name} damage"), format!("{}/s", points(dose.damage)));
        }
        if dose.speed != Factor::ONE {
            add("Enemy speed", percent(dose.speed));
        }
    }
    rows
}
