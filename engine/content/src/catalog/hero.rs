//! The heroes: fighters whom a player moves.

use super::effects::EffectsRecord;
use super::layers::{Layer, entries};
use super::rules::read_levels;
use super::status::DoseRecord;
use super::{Attack, Catalog, Dose, Effects, Mechanism, title};
use crate::problem::Report;
use crate::quantity::{Amount, Distance, Experience, Factor, Ticks};
use crate::read::scalar::{
    Flag, Learning, Multiplier, NewId, Period, Points, Reach, Several, Share, SomePoints, Speed, Text,
};
use crate::read::{Both, Nested, Place, record};
use crate::table::{HeroId, Table, canonical};

#[derive(Clone, Debug)]
pub struct Hero {
    pub name: String,
    pub description: String,
    /// Its picture under `data/art/heroes/`.
    pub art: String,
    pub body: Physique,
    pub strike: Strike,
    pub ability: HeroAbility,
    /// The experience that each level after the first needs in all. Rising.
    pub levels: Vec<Experience>,
    /// The share that each of those adds to its health and to all its damage.
    pub growth: Factor,
}

/// What a hero or a soldier is made of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Physique {
    pub health: Amount,
    pub armor: Amount,
    /// A tick.
    pub speed: Distance,
    /// How many walkers it can stop at once.
    pub holds: u32,
    /// The share of its health that it regains in a second, while it is left alone.
    pub recovers: Factor,
    /// From its fall to its return.
    pub respawn: Ticks,
}

/// An attack that lands at once, with its effects.
#[derive(Clone, Copy, Debug)]
pub struct Strike {
    pub attack: Attack,
    pub effects: Effects,
}

/// It strikes all within its attack's splash of a point. Its cooldown runs only while enemies are on the road.
#[derive(Clone, Debug)]
pub struct HeroAbility {
    pub name: String,
    pub description: String,
    /// Its picture under `data/art/fx/`.
    pub art: String,
    /// Whether the hero lands on that point.
    pub leaps: bool,
    pub strike: Strike,
}

record! {
    /// A fighter whom a player moves.
    #[schemars(rename = "Hero")]
    HeroRecord is "a hero", requires "id" "health" "speed" "attack" "ability";
    id: NewId,
    name: Text,
    description: Text,
    /// The name of its picture under `data/art/heroes/`; by default its id.
    art: Text => HeroPicture,
    health: SomePoints,
    /// Taken off every direct physical hit.
    armor: Points,
    /// Tiles a second.
    speed: Speed,
    /// How many walkers it can stop at once. By default 1.
    holds: Several,
    /// The share of its health that it regains in a second, while it is left alone. By default 0.1.
    recovers: Share,
    /// Seconds from its fall to its return. By default 15.
    respawn: Period,
    attack: Nested<StrikeRecord>,
    /// What the player can make it do. Its `cooldown` runs only while enemies are on the road.
    ability: Nested<Both<StrikeRecord, HeroAbilityRecord>>,
    /// The experience that each level after the first needs in all.
    levels: Nested<Vec<Learning>>,
    /// The share that each level adds to its health and its damage. By default 0.2.
    growth: Multiplier,
}

record! {
    #[schemars(rename = "Strike")]
    StrikeRecord is "a hero's attack or ability", requires "type" "damage" "cooldown";
    r#type: Text => DamageType,
    damage: Points,
    /// Seconds between two.
    cooldown: Period,
    /// Tiles. Without it, an attack reaches those whom the hero could hold, and an ability strikes around the hero.
    range: Reach,
    /// The radius that it hits, in tiles.
    splash: Reach,
    /// Whether it reaches flyers. By default it does.
    air: Flag,
    status: Nested<DoseRecord>,
    effects: Nested<EffectsRecord>,
}

record! {
    #[schemars(rename = "HeroAbility")]
    HeroAbilityRecord is "a hero's ability";
    name: Text,
    description: Text,
    /// The name of its picture under `data/art/fx/`; by default `strike`.
    art: Text => Icon,
    /// The hero lands where it is aimed.
    leaps: Flag,
}

impl Physique {
    pub(super) const RECOVERS: Factor = Factor::from_raw(100_000);
}

impl Hero {
    /// What its health and its damage are multiplied by. Levels count from 0.
    pub fn might(&self, level: u32) -> Factor {
        Factor::ONE + self.growth.times(level.into())
    }

    /// Counted from 0.
    pub fn level_at(&self, experience: Experience) -> u32 {
        self.levels.partition_point(|&needed| needed <= experience) as u32
    }
}

impl HeroAbility {
    /// Otherwise it strikes around the hero.
    pub fn is_aimed(&self) -> bool {
        self.strike.attack.range > Distance::ZERO
    }
}

pub(super) fn compile(layers: &[Layer<'_>], catalog: &Catalog, report: &mut Report) -> Table<HeroId, Hero> {
    let written = entries!(layers, "heroes", HeroRecord, report);
    written.map(|id, (place, record)| {
        let record = record.clone();
        let attack = place.field("attack").map(|attack| attack.record(report)).unwrap_or_default();
        let (strike, ability): (StrikeRecord, HeroAbilityRecord) =
            place.field("ability").map(|ability| ability.records(report)).unwrap_or_default();
        if place.at("ability").field("range").is_none() {
            place.at("ability").warn_idle(&["leaps"], "without `range`", report);
        }
        let ability = HeroAbility {
            name: title(ability.name, "ability"),
            description: ability.description.map(|text| text.0).unwrap_or_default(),
            art: ability.art.map_or_else(|| "strike".to_owned(), |art| canonical(&art.0)),
            leaps: ability.leaps.is_some_and(|flag| flag.0),
            strike: Strike::read(&place.at("ability"), strike, catalog, report),
        };
        if place.field("levels").is_none() {
            place.warn_idle(&["growth"], "without `levels`", report);
        }
        Hero {
            name: title(record.name, written.name(id)),
            description: record.description.map(|text| text.0).unwrap_or_default(),
            art: canonical(record.art.as_ref().map_or(written.name(id), |art| &art.0)),
            body: Physique {
                health: record.health.map_or(Amount::whole(1), |health| health.0),
                armor: record.armor.map_or(Amount::ZERO, |armor| armor.0),
                speed: record.speed.map_or(Distance::TILE, |speed| speed.0),
                holds: record.holds.map_or(1, |holds| holds.0),
                recovers: record.recovers.map_or(Physique::RECOVERS, |share| share.0),
                respawn: record.respawn.map_or(Ticks::SECOND.times(15), |time| time.0),
            },
            strike: Strike::read(&place.at("attack"), attack, catalog, report),
            ability,
            levels: read_levels(place, "levels", report),
            growth: record.growth.map_or(Factor::ratio(1, 5), |growth| growth.0),
        }
    })
}

impl Strike {
    /// The radius that it hits.
    pub fn splash(&self) -> Distance {
        self.attack.mechanism.splash()
    }

    fn read(place: &Place<'_>, record: StrikeRecord, catalog: &Catalog, report: &mut Report) -> Self {
        let attack = Attack {
            mechanism: Mechanism::Shot { flight: None, splash: record.splash.map_or(Distance::ZERO, |it| it.0) },
            damage_type: place.lookup("type", &catalog.damage_types, report).unwrap_or_default(),
            damage: record.damage.map_or(Amount::ZERO, |damage| damage.0),
            range: record.range.map_or(Distance::ZERO, |range| range.0),
            cooldown: record.cooldown.map_or(Ticks::ONE, |cooldown| cooldown.0),
            targets: 1,
            air: record.air.is_none_or(|flag| flag.0),
            dose: place.field("status").and_then(|status| Dose::read(&status, catalog, report)),
        };
        let effects = place.field("effects").map(|effects| Effects::read(&effects, catalog, report));
        Self { attack, effects: effects.unwrap_or_default() }
    }
}
