//! The bestiary.

use super::damage_type::{ResistChanges, ResistField};
use super::layers::{Layer, entries};
use super::{Catalog, Resistances, title};
use crate::limits;
use crate::problem::{Report, quoted};
use crate::quantity::{Amount, Distance, Factor, Gold, Ticks};
use crate::read::scalar::{Few, Flag, Money, NewId, Period, Points, Reach, Size, SomePoints, Speed, Text, Toll};
use crate::read::{Nested, Place, Record, record};
use crate::table::{DamageTypeId, EnemyId, Table, canonical};

#[derive(Clone, Debug)]
pub struct Enemy {
    pub name: String,
    pub description: String,
    /// The pictures under `data/art/enemies/` that may show it, best first.
    pub art: Vec<String>,
    /// Its width on the board, in tiles.
    pub size: Factor,
    pub health: Amount,
    /// A tick.
    pub speed: Distance,
    pub bounty: Gold,
    pub armor: Amount,
    pub shield: Amount,
    /// Absent, it takes 1, or what the rules say for a boss.
    pub lives: Option<u32>,
    pub boss: bool,
    pub flying: bool,
    /// The damage of one blow.
    pub attack: Amount,
    pub attack_type: DamageTypeId,
    pub resist: Resistances,
    pub heals: Option<Aura>,
    pub shields: Option<Aura>,
    pub splits: Option<Split>,
}

/// Help that an enemy gives those around it, again and again.
#[derive(Clone, Copy, Debug)]
pub struct Aura {
    pub amount: Amount,
    pub radius: Distance,
    pub every: Ticks,
}

#[derive(Clone, Copy, Debug)]
pub struct Split {
    pub into: EnemyId,
    pub count: u32,
}

record! {
    /// An enemy. It needs `health` and `speed`, its own or by `extends`.
    #[schemars(rename = "Enemy")]
    EnemyRecord is "an enemy", requires "id", reserves &[("evolves", "evolution"), ("drop", "loot")];
    id: NewId,
    name: Text,
    description: Text,
    /// Another enemy, from which this one takes whatever it does not set.
    extends: Text,
    /// The name of its picture under `data/art/enemies/`; by default its id.
    art: Text,
    /// Its width on the board, in tiles.
    size: Size,
    health: SomePoints,
    /// Tiles a second.
    speed: Speed,
    bounty: Money,
    /// Taken off every direct physical hit.
    armor: Points,
    shield: Points,
    /// The lives that it takes at the end of the road.
    lives: Toll,
    boss: Flag,
    flying: Flag,
    /// The damage of one blow on a barricade.
    attack: SomePoints,
    attack_type: Text,
    /// Multipliers by damage type: 0 immune, below 1 resistant, above 1 fragile.
    resist: ResistField,
    /// Heals those around it.
    heals: Nested<AuraRecord>,
    /// Tops up the shields of those around it to `amount`.
    shields: Nested<AuraRecord>,
    /// What it becomes when it dies.
    splits: Nested<SplitRecord>,
}

record! {
    #[schemars(rename = "Aura")]
    AuraRecord is "an aura", requires "amount" "radius" "every";
    amount: Points,
    radius: Reach,
    /// Seconds.
    every: Period,
}

record! {
    #[schemars(rename = "Split")]
    SplitRecord is "a split", requires "into" "count";
    into: Text,
    count: Few,
}

type Written<'a> = Table<EnemyId, (Place<'a>, EnemyRecord)>;

/// What one entry says itself, with its references resolved.
#[derive(Clone, Default)]
struct Own {
    parent: Option<EnemyId>,
    attack_type: Option<DamageTypeId>,
    resist: ResistChanges,
    heals: Option<Aura>,
    shields: Option<Aura>,
    splits: Option<Split>,
}

pub(super) fn compile(layers: &[Layer<'_>], catalog: &Catalog, report: &mut Report) -> Table<EnemyId, Enemy> {
    let written: Written<'_> = entries!(layers, "enemies", EnemyRecord, report);
    let own = written.map(|_, (place, record)| read_own(place, record, &written, catalog, report));
    let enemies = written.map(|id, _| inherit(id, &written, &own, catalog, report));
    for (id, _) in enemies.iter() {
        check_offspring(id, &enemies, &written[id].0, report);
    }
    enemies
}

fn read_own(place: &Place<'_>, record: &EnemyRecord, all: &Written<'_>, catalog: &Catalog, report: &mut Report) -> Own {
    let aura = |key, report: &mut Report| {
        let aura: AuraRecord = place.field(key)?.record(report);
        Some(Aura { amount: aura.amount?.0, radius: aura.radius?.0, every: aura.every?.0 })
    };
    let splits = place.field("splits").and_then(|place| {
        let split: SplitRecord = place.record(report);
        Some(Split { into: place.at("into").resolve(all, &split.into?.0, report)?, count: split.count?.0 })
    });
    let attack_type = record.attack_type.as_ref();
    Own {
        parent: record.extends.as_ref().and_then(|id| place.at("extends").resolve(all, &id.0, report)),
        attack_type: attack_type.and_then(|id| place.at("attack_type").resolve(&catalog.damage_types, &id.0, report)),
        resist: ResistChanges::read(place, catalog, report),
        heals: aura("heals", report),
        shields: aura("shields", report),
        splits,
    }
}

fn inherit(id: EnemyId, all: &Written<'_>, own: &Table<EnemyId, Own>, catalog: &Catalog, report: &mut Report) -> Enemy {
    let (place, first) = &all[id];
    let name = all.name(id);
    let mut line: Vec<_> =
        std::iter::successors(Some(id), |&id| own[id].parent).take(limits::GENERATIONS + 2).collect();
    if line[1..].contains(&id) {
        place.at("extends").error(report, format!("{} extends itself", quoted(name)));
        line.truncate(1);
    } else if line.len() > limits::GENERATIONS + 1 && !ends_in_a_cycle(&line) {
        place.at("extends").error(report, "this chain of `extends` is past the limit of 32 steps");
    }
    let record = line.iter().fold(first.clone(), |record, &ancestor| record.or(&all[ancestor].1));
    let root = line[line.len() - 1];
    for key in ["health", "speed"] {
        if all[root].1.extends.is_none() && line.iter().all(|&ancestor| all[ancestor].0.field(key).is_none()) {
            place.at(key).error(report, format!("an enemy needs `{key}`"));
        }
    }
    let nearest_first = || line.iter().map(|&ancestor| &own[ancestor]);

    Enemy {
        name: title(first.name.clone(), name),
        description: record.description.map(|text| text.0).unwrap_or_default(),
        art: line.iter().map(|&id| all[id].1.art.as_ref().map_or(all.name(id), |art| &art.0)).map(canonical).collect(),
        size: record.size.map_or(Factor::from_f64(0.8), |size| size.0),
        health: record.health.map_or(Amount::whole(1), |health| health.0),
        speed: record.speed.map_or(Distance::TILE, |speed| speed.0),
        bounty: record.bounty.map_or(Gold::whole(1), |bounty| bounty.0),
        armor: record.armor.map_or(Amount::ZERO, |armor| armor.0),
        shield: record.shield.map_or(Amount::ZERO, |shield| shield.0),
        lives: record.lives.map(|lives| lives.0),
        boss: record.boss.is_some_and(|flag| flag.0),
        flying: record.flying.is_some_and(|flag| flag.0),
        attack: record.attack.map_or(Amount::whole(2), |attack| attack.0),
        attack_type: nearest_first().find_map(|own| own.attack_type).unwrap_or(catalog.rules.blow_type),
        resist: nearest_first().rev().fold(Resistances::default(), |resist, own| resist.with(&own.resist, catalog)),
        heals: nearest_first().find_map(|own| own.heals),
        shields: nearest_first().find_map(|own| own.shields),
        splits: nearest_first().find_map(|own| own.splits),
    }
}

/// A cycle is reported at its members, and not at all that lead into it.
fn ends_in_a_cycle(line: &[EnemyId]) -> bool {
    line.split_last().is_some_and(|(last, before)| before.contains(last))
}

/// Refuses a chain of splits that would never end, or would flood the board.
fn check_offspring(id: EnemyId, enemies: &Table<EnemyId, Enemy>, place: &Place<'_>, report: &mut Report) {
    let chain = || std::iter::successors(enemies[id].splits, |split| enemies[split.into].splits);
    let name = quoted(enemies.name(id));
    if chain().take(limits::GENERATIONS).any(|split| split.into == id) {
        return place.at("splits").error(report, format!("{name} splits into itself"));
    }
    let line: Vec<_> = chain().take(limits::GENERATIONS + 1).map(|split| split.into).collect();
    if ends_in_a_cycle(&line) {
        return;
    }
    if line.len() > limits::GENERATIONS {
        return place.at("splits").error(report, format!("{name} splits past the limit of 32 generations"));
    }
    let (_, offspring) = chain().fold((1_u64, 0_u64), |(parents, total), split| {
        let born = parents.saturating_mul(split.count.into());
        (born, total.saturating_add(born))
    });
    if offspring > limits::OFFSPRING {
        place.at("splits").error(report, format!("{name} splits into more than the limit of 1,000 enemies"));
    }
}
