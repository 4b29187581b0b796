//! Boons: what an endless game lets its player choose every few waves. Each is a list of terms, good and bad.

use super::effects::EffectsRecord;
use super::layers::{Layer, entries};
use super::status::DoseRecord;
use super::{Catalog, Dose, Effects, title};
use crate::problem::Report;
use crate::quantity::{Distance, Factor, Gold, WaveNumber};
use crate::read::scalar::{Coins, Flag, Gain, NewId, NthWave, Reach, Several, Share, Text, Times, Weight};
use crate::read::{Nested, Place, record};
use crate::table::{BoonId, DamageTypeId, Id, Table, TowerId};

#[derive(Clone, Debug)]
pub struct Boon {
    pub name: String,
    pub weight: u32,
    /// It is not offered until this wave is cleared.
    pub from: WaveNumber,
    /// How often one game can take it.
    pub times: u32,
    pub terms: Vec<Term>,
}

/// One thing that a boon does. A factor is a multiplier.
#[derive(Clone, Debug, PartialEq)]
pub enum Term {
    Towers(Vec<TowerId>, Perk),
    Gold(Gold),
    Lives(i32),
    Rune(DamageTypeId),
    /// More places, in a level that limits kinds.
    Kinds(u32),
    /// In place of the rules' own.
    Refund(Factor),
    Veterans(Factor),
    Reactions(Factor),
    Recharge(Factor),
    Hero(Factor),
    Bounty(Factor),
    EnemyHealth(Factor),
    EnemySpeed(Factor),
}

/// What a boon does to every tier of a tower.
#[derive(Clone, Debug, PartialEq)]
pub enum Perk {
    Unlock,
    Damage(Factor),
    Range(Factor),
    Rate(Factor),
    Cost(Factor),
    Duration(Factor),
    Splash(Distance),
    Targets(u32),
    Air,
    Status(Dose),
    Effects(Box<Effects>),
}

/// How often an endless game offers boons, and how many at once.
#[derive(Clone, Copy, Debug)]
pub struct Offering {
    pub every: u32,
    pub choices: u32,
}

record! {
    /// What an endless game may offer. A key that makes things worse is its price.
    #[schemars(rename = "Boon")]
    BoonRecord is "a boon", requires "id";
    id: NewId,
    name: Text,
    /// Its chance of being offered, against the others'. By default 10, and 0 takes it out.
    weight: Weight,
    /// It is not offered until this wave is cleared.
    from: NthWave,
    /// How often one game can take it. By default 1.
    times: Several,
    /// What it does to some of the towers.
    towers: Nested<Vec<PerkRecord>>,
    /// Paid at once.
    gold: Coins,
    /// Given at once, or taken if it is negative.
    lives: Gain,
    /// The damage types of the runes that it gives.
    runes: Nested<Vec<Text>> => DamageType,
    /// Added to the level's `kinds`.
    kinds: Several,
    /// The share of what was spent that selling returns from then on.
    refund: Share,
    /// Multiplies what each veteran level adds.
    veterans: Times,
    /// Multiplies the damage of reactions.
    reactions: Times,
    /// Multiplies the time that powers take to recharge.
    recharge: Times,
    /// Multiplies the damage of heroes' attacks and abilities.
    hero: Times,
    /// Multiplies the bounties of the waves that have not started.
    bounty: Times,
    /// Multiplies their health.
    enemy_health: Times,
    /// Multiplies their speed.
    enemy_speed: Times,
}

record! {
    /// What a boon does to some towers. With neither `ids` nor `types`, that is all of them.
    #[schemars(rename = "Perk")]
    PerkRecord is "a boon's change to towers";
    /// Towers' ids.
    ids: Nested<Vec<Text>> => Tower,
    /// The towers whose first level deals one of these damage types.
    types: Nested<Vec<Text>> => DamageType,
    /// It changes all the towers but those.
    others: Flag,
    /// Lets the player build those that are `optional`.
    unlock: Flag,
    /// Multiplies the damage of their hits and of their status.
    damage: Times,
    /// Multiplies their range.
    range: Times,
    /// Multiplies their attacks a second. At least 1.
    rate: Times,
    /// Multiplies the price of each level and branch.
    cost: Times,
    /// Multiplies the duration of their status.
    duration: Times,
    /// Tiles added to the splash of their shots or shells.
    splash: Reach,
    /// Added to the enemies that one attack picks.
    targets: Several,
    /// Lets them reach flyers.
    air: Flag,
    /// For the tiers that give none.
    status: Nested<DoseRecord>,
    /// Each is for the tiers that lack it.
    effects: Nested<EffectsRecord>,
}

record! {
    #[schemars(rename = "Offering")]
    OfferingRecord is "the offering of boons", requires "every" "choices";
    /// An offer comes whenever so many more waves are cleared.
    every: NthWave,
    /// The boons of one offer.
    choices: Several,
}

impl Term {
    /// Whether it makes things worse for the player.
    pub fn is_price(&self, catalog: &Catalog) -> bool {
        match *self {
            Self::Towers(_, Perk::Damage(by) | Perk::Range(by) | Perk::Duration(by))
            | Self::Veterans(by)
            | Self::Reactions(by)
            | Self::Hero(by)
            | Self::Bounty(by) => by < Factor::ONE,
            Self::Towers(_, Perk::Cost(by)) | Self::Recharge(by) | Self::EnemyHealth(by) | Self::EnemySpeed(by) => {
                by > Factor::ONE
            }
            Self::Lives(lives) => lives < 0,
            Self::Refund(share) => share < catalog.rules.refund,
            Self::Towers(..) | Self::Gold(_) | Self::Rune(_) | Self::Kinds(_) => false,
        }
    }
}

impl Boon {
    /// The lives that it gives, less those that it takes.
    pub fn lives(&self) -> i32 {
        self.terms.iter().map(|term| if let &Term::Lives(lives) = term { lives } else { 0 }).sum()
    }

    fn read(id: &str, place: &Place<'_>, record: BoonRecord, catalog: &Catalog, report: &mut Report) -> Self {
        let mut terms = Vec::new();
        for place in place.list("towers", report) {
            terms.extend(read_perks(&place, catalog, report));
        }
        let others = [
            record.gold.map(|gold| gold.0).filter(|&gold| gold > Gold::ZERO).map(Term::Gold),
            record.lives.map(|lives| lives.0).filter(|&lives| lives != 0).map(Term::Lives),
            record.kinds.map(|kinds| Term::Kinds(kinds.0)),
            record.refund.map(|share| Term::Refund(share.0)),
            change(record.veterans).map(Term::Veterans),
            change(record.reactions).map(Term::Reactions),
            change(record.recharge).map(Term::Recharge),
            change(record.hero).map(Term::Hero),
            change(record.bounty).map(Term::Bounty),
            change(record.enemy_health).map(Term::EnemyHealth),
            change(record.enemy_speed).map(Term::EnemySpeed),
        ];
        terms.extend(others.into_iter().flatten());
        terms.extend(place.lookup_all("runes", &catalog.damage_types, report).into_iter().map(Term::Rune));
        let weight = record.weight.map_or(10, |weight| weight.0);
        let is_idle = place.field("towers").is_none() && terms.iter().all(|term| term.is_price(catalog));
        if is_idle && weight > 0 && place.has_shape_of::<BoonRecord>() {
            place.opening().warn(report, "this boon gives nothing, and is never offered");
        }
        Self {
            name: title(record.name, id),
            weight,
            from: record.from.map_or(WaveNumber::FIRST, |from| from.0),
            times: record.times.map_or(1, |times| times.0),
            terms,
        }
    }
}

fn change(multiplier: Option<Times>) -> Option<Factor> {
    multiplier.map(|by| by.0).filter(|&by| by != Factor::ONE)
}

fn read_perks(place: &Place<'_>, catalog: &Catalog, report: &mut Report) -> Vec<Term> {
    let record: PerkRecord = place.record(report);
    let is_set = |flag: Option<Flag>| flag.is_some_and(|flag| flag.0);
    let (ids, types) =
        (place.lookup_all("ids", &catalog.towers, report), place.lookup_all("types", &catalog.damage_types, report));
    let names_none = place.field("ids").is_none() && place.field("types").is_none();
    if names_none {
        place.warn_idle(&["others"], "without `ids` or `types`", report);
    }
    let is_named = |tower: TowerId| {
        ids.contains(&tower) || catalog.towers[tower].levels[0].attack.is_some_and(|it| types.contains(&it.damage_type))
    };
    let others = is_set(record.others);
    let towers: Vec<_> = catalog.towers.ids().filter(|&tower| names_none || is_named(tower) != others).collect();
    if record.rate.as_ref().is_some_and(|rate| rate.0 < Factor::ONE) {
        place.at("rate").error_with(report, "a boon cannot lower `rate`", || "lower `damage` instead".into());
    }
    let effects = place.field("effects").map(|effects| Effects::read(&effects, catalog, report));
    let perks = [
        is_set(record.unlock).then_some(Perk::Unlock),
        change(record.damage).map(Perk::Damage),
        change(record.range).map(Perk::Range),
        change(record.rate).map(Perk::Rate),
        change(record.cost).map(Perk::Cost),
        change(record.duration).map(Perk::Duration),
        record.splash.map(|splash| splash.0).filter(|&splash| splash > Distance::ZERO).map(Perk::Splash),
        record.targets.map(|targets| Perk::Targets(targets.0)),
        is_set(record.air).then_some(Perk::Air),
        place.field("status").and_then(|status| Dose::read(&status, catalog, report)).map(Perk::Status),
        effects.filter(|effects| !effects.is_empty()).map(|effects| Perk::Effects(Box::new(effects))),
    ];
    if perks.iter().all(Option::is_none) && place.has_shape_of::<PerkRecord>() && report.is_ok() {
        place.opening().warn(report, "this changes nothing in its towers");
    }
    perks.into_iter().flatten().map(|perk| Term::Towers(towers.clone(), perk)).collect()
}

/// A boon's terms each list their towers, so the two tables multiply.
const MOST_BOONS: usize = 200;
const MOST_PERKS: usize = 8;

pub(super) fn compile(layers: &[Layer<'_>], catalog: &Catalog, report: &mut Report) -> Table<BoonId, Boon> {
    let written = entries!(layers, "boons", BoonRecord, report);
    written.map(|id: BoonId, (place, record)| {
        let perks = place.list("towers", &mut Report::default());
        let passed = match perks.get(MOST_PERKS) {
            Some(perk) => Some((perk, format!("{MOST_PERKS} changes to towers in a boon"))),
            None => (id.index() >= MOST_BOONS).then(|| (place, format!("{MOST_BOONS} boons"))),
        };
        let Some((place, limit)) = passed else {
            return Boon::read(written.name(id), place, record.clone(), catalog, report);
        };
        place.opening().error(report, format!("this is past the limit of {limit}"));
        Boon { name: String::new(), weight: 0, from: WaveNumber::FIRST, times: 0, terms: Vec::new() }
    })
}
