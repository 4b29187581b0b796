//! A tower's tiers, with their names and their exact numbers.

use ninefold_content::{
    Amount, Attack, Catalog, DamageTypeId, Distance, Factor, Mechanism, Placement, StatusId, Tier, TierId, Tower,
};

use super::{pace, percent, points, seconds, short};

/// One of a tier's numbers, as a card shows it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StatRow {
    pub stat: Stat,
    pub label: String,
    pub value: String,
}

/// Which number a row holds. Two rows can have the same label, since a mod names its own statuses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stat {
    DamageTaken(DamageTypeId),
    DamageType,
    Damage,
    Cooldown,
    Range,
    Targets,
    Splash,
    Cone,
    BeamGrowth,
    ExecutesBelow,
    StatusDuration(StatusId),
    StatusDamage(StatusId),
    EnemySpeed,
    Health,
}

impl Stat {
    fn label(self, catalog: &Catalog) -> String {
        match self {
            Self::DamageTaken(id) => return format!("{} taken", catalog.damage_types[id].name),
            Self::StatusDamage(id) => return format!("{} damage", catalog.statuses[id].name),
            Self::StatusDuration(id) => catalog.statuses[id].name.as_str(),
            Self::DamageType => "Type",
            Self::Damage => "Damage",
            Self::Cooldown => "Every",
            Self::Range => "Range",
            Self::Targets => "Targets",
            Self::Splash => "Splash",
            Self::Cone => "Cone",
            Self::BeamGrowth => "Grows",
            Self::ExecutesBelow => "Executes below",
            Self::EnemySpeed => "Enemy speed",
            Self::Health => "Health",
        }
        .to_owned()
    }
}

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

/// A row for each of a tier's numbers.
pub fn tier_numbers(tower: &Tower, tier: &Tier, catalog: &Catalog) -> Vec<StatRow> {
    let mut values = Vec::new();
    if tower.placement == Placement::Blocker {
        let resisted = catalog.damage_types.ids().filter(|&id| tier.resist.factor(id) != Factor::ONE);
        values.extend(resisted.map(|id| (Stat::DamageTaken(id), percent(tier.resist.factor(id)))));
    }
    values.extend(tier.attack.iter().flat_map(|attack| attack_numbers(attack, catalog)));
    values.push((Stat::Health, points(tier.health)));
    values.into_iter().map(|(stat, value)| StatRow { stat, label: stat.label(catalog), value }).collect()
}

fn attack_numbers(attack: &Attack, catalog: &Catalog) -> Vec<(Stat, String)> {
    let mut values = Vec::new();
    let mut add = |stat, value| values.push((stat, value));
    add(Stat::DamageType, catalog.damage_types[attack.damage_type].name.clone());
    add(Stat::Damage, points(attack.damage));
    if !attack.mechanism.is_passive() {
        add(Stat::Cooldown, seconds(attack.cooldown));
        add(Stat::Range, short(attack.range.tiles()));
    }
    if attack.targets > 1 {
        add(Stat::Targets, attack.targets.to_string());
    }
    match attack.mechanism {
        Mechanism::Shot { splash, .. } | Mechanism::Shell { splash, .. } if splash > Distance::ZERO => {
            add(Stat::Splash, short(splash.tiles()))
        }
        Mechanism::Cone { degrees, .. } => add(Stat::Cone, format!("{degrees}°")),
        Mechanism::Beam { ramp, ramp_time } => {
            add(Stat::BeamGrowth, format!("×{} in {}", short(ramp.to_f64()), seconds(ramp_time)))
        }
        Mechanism::Execute { below } => add(Stat::ExecutesBelow, percent(below)),
        _ => {}
    }
    if let Some(dose) = attack.dose {
        add(Stat::StatusDuration(dose.status), seconds(dose.duration));
        if dose.damage > Amount::ZERO {
            add(Stat::StatusDamage(dose.status), format!("{}/s", points(dose.damage)));
        }
        if dose.speed != Factor::ONE {
            add(Stat::EnemySpeed, pace(dose, catalog));
        }
    }
    values
}
