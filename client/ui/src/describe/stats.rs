//! The rows of numbers on a card, and those that any attack has.

use ninefold_content::{Amount, Attack, Catalog, DamageTypeId, Distance, Effects, Factor, Mechanism, StatusId};

use super::{counted, pace, percent, points, seconds, short};

/// One of a tier's or a hero's numbers, as a card shows it.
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
    Chain,
    Push,
    Pool,
    Mine,
    Soldiers,
    SoldierHealth,
    SoldierArmor,
    SoldierRange,
    RallyRange,
    Respawn,
    AuraRadius,
    AuraDamage,
    AuraRange,
    AuraRate,
    AuraBounty,
    Income,
    Health,
    Armor,
    Speed,
    Holds,
    Recovery,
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
            Self::Chain => "Chain",
            Self::Push => "Push",
            Self::Pool => "Pool",
            Self::Mine => "Mine",
            Self::Soldiers => "Soldiers",
            Self::SoldierHealth => "Soldier health",
            Self::SoldierArmor => "Soldier armour",
            Self::SoldierRange => "Soldier range",
            Self::RallyRange => "Rally range",
            Self::Respawn => "Returns in",
            Self::AuraRadius => "Aura radius",
            Self::AuraDamage => "Aura damage",
            Self::AuraRange => "Aura range",
            Self::AuraRate => "Aura rate",
            Self::AuraBounty => "Bounties",
            Self::Income => "Gold a wave",
            Self::Health => "Health",
            Self::Armor => "Armour",
            Self::Speed => "Speed",
            Self::Holds => "Holds",
            Self::Recovery => "Recovers",
        }
        .to_owned()
    }
}

pub(super) fn rows(values: impl IntoIterator<Item = (Stat, String)>, catalog: &Catalog) -> Vec<StatRow> {
    values.into_iter().map(|(stat, value)| StatRow { stat, label: stat.label(catalog), value }).collect()
}

/// `haste` is the share that is added to its attacks a second.
pub(super) fn attack_numbers(
    attack: &Attack,
    effects: &Effects,
    haste: Factor,
    catalog: &Catalog,
) -> Vec<(Stat, String)> {
    let mut values = Vec::new();
    let mut add = |stat, value| values.push((stat, value));
    add(Stat::DamageType, catalog.damage_types[attack.damage_type].name.clone());
    add(Stat::Damage, points(attack.damage));
    if !attack.mechanism.is_passive() {
        add(Stat::Cooldown, format!("{} s", short(attack.cooldown.seconds() / (1.0 + haste.to_f64()))));
    }
    if attack.range > Distance::ZERO {
        let stat = if attack.mechanism == Mechanism::Soldiers { Stat::RallyRange } else { Stat::Range };
        add(stat, short(attack.range.tiles()));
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
    if let Some(chain) = effects.chain {
        add(Stat::Chain, counted(chain.jumps as usize, "jump"));
    }
    if effects.push > Distance::ZERO {
        add(Stat::Push, short(effects.push.tiles()));
    }
    for patch in effects.patches() {
        let amount = patch.amount(attack.damage);
        match (patch.charges, patch.lasts.unwrap_or_default()) {
            (Some(charges), _) => add(Stat::Mine, format!("{charges} × {}", points(amount))),
            (None, lasts) if amount == Amount::ZERO => add(Stat::Pool, seconds(lasts)),
            (None, lasts) => {
                add(Stat::Pool, format!("{}/s, {}", short(amount.to_f64() / patch.every.seconds()), seconds(lasts)))
            }
        }
    }
    values
}
