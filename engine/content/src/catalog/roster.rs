//! What generated waves are made of, and how they grow.

use super::boon::OfferingRecord;
use super::layers::{Layer, entries};
use super::{Catalog, Offering};
use crate::problem::Report;
use crate::quantity::{Amount, Factor, Gold, Seconds, Ticks, WaveNumber};
use crate::read::scalar::{
    Coins, ExactTime, Few, Flag, Multiplier, NewId, NthWave, Odds, Percent, Scale, Several, Share, SomePoints, Span,
    Time, Weight,
};
use crate::read::{Nested, OrOff, Place, Record, record};
use crate::table::{EnemyId, RosterId, Table};

#[derive(Clone, Copy, Debug)]
pub struct Recruit {
    pub enemy: EnemyId,
    pub weight: u32,
    pub from: WaveNumber,
    pub to: Option<WaveNumber>,
    pub(crate) crowd: Factor,
    pub(crate) count: Option<u32>,
    pub(crate) debuts: bool,
}

#[derive(Clone, Debug)]
pub(crate) struct Generation {
    pub(crate) enemies: u32,
    /// By wave, beginning with 1 at the first.
    pub(crate) density: Vec<(WaveNumber, Factor)>,
    pub(crate) groups: [u32; 2],
    pub(crate) duration: Seconds,
    pub(crate) rest: Ticks,
    pub(crate) health_growth: Factor,
    pub(crate) mean_health: Amount,
    pub(crate) bonus: Gold,
    pub(crate) gold_growth: Factor,
    pub(crate) guardian_every: u32,
    pub(crate) immunities_from: Vec<WaveNumber>,
    pub(crate) immune_one_in: u32,
    pub(crate) immune_health: Factor,
    pub(crate) grading: Option<Grading>,
    /// Like `density`, for health.
    pub(crate) strength: Vec<(WaveNumber, Factor)>,
    pub(crate) guardian_health: Factor,
    pub(crate) answers: usize,
    pub(crate) has_omens: bool,
    pub(crate) offering: Option<Offering>,
}

/// How generated groups get a weakness and a resistance.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Grading {
    pub(crate) from: WaveNumber,
    pub(crate) one_in: u32,
    /// Of the weakness, and of the resistance.
    pub(crate) percents: [u16; 2],
}

record! {
    /// An enemy that generated waves draw on. A boss comes only as a guardian; the guardians take turns.
    #[schemars(rename = "Recruit")]
    RecruitRecord is "a roster entry", requires "id" "weight";
    /// An enemy's id.
    id: NewId => Enemy,
    /// Its chance of being a group, against the others'. 0 takes it out.
    weight: Weight,
    /// Its first wave. By default 1.
    from: NthWave,
    /// Its last wave.
    to: NthWave,
    /// Its group's share of the wave's enemies, against the other groups'. By default 1.
    crowd: Scale,
    /// A fixed size for its group, in place of a share.
    count: Few,
    /// A guardian with this does not wait for its turn, and comes at its first chance.
    debut: Flag,
}

record! {
    /// How generated waves grow. Each key given replaces the game's own.
    #[schemars(rename = "Generation")]
    GenerationRecord is "the generation of waves";
    /// How many come in wave 1.
    enemies: Few,
    /// Multipliers of `enemies` at later waves, joined by straight lines and level after the last.
    density: Nested<Vec<DensityRecord>>,
    /// The least and the most groups of a wave.
    groups: Span,
    /// Seconds over which a wave arrives.
    duration: ExactTime,
    /// The pause before each wave.
    rest: Time,
    /// Each wave's health multiplier against the one before.
    health_growth: Scale,
    /// A wave whose enemies have more plain health than this on average is scaled down to it.
    mean_health: SomePoints,
    /// Gold for clearing wave 1.
    bonus: Coins,
    /// What each wave adds to the multiplier of bounties and of the bonus.
    gold_growth: Multiplier,
    /// Every so many waves has a guardian.
    guardian_every: NthWave,
    /// The first wave in which a group may have one added immunity, the first for two, and so on.
    immunities_from: Nested<Vec<NthWave>>,
    /// One group in so many gains each further immunity.
    immune_one_in: Odds,
    /// Multiplies a group's health for each.
    immune_health: Share,
    /// Gives some groups a weakness to one damage type and a resistance to another.
    grades: Nested<OrOff<GradingRecord>>,
    /// Multipliers of health at later waves, on top of `health_growth`. They are joined like those of `density`.
    strength: Nested<Vec<DensityRecord>>,
    /// Multiplies a guardian's health. By default 1.
    guardian_health: Scale,
    /// An enemy is left out unless so many of the allowed towers' damage types can hurt it, in each of its stages.
    answers: Several,
    /// `false` leaves the omens out.
    omens: Flag,
    /// Offers boons in an endless level.
    boons: Nested<OrOff<OfferingRecord>>,
}

record! {
    #[schemars(rename = "Grading")]
    GradingRecord is "the grades of generated groups", requires "one_in" "weak" "resistant";
    /// The first wave that may have them. By default 1.
    from: NthWave,
    /// One group in so many has them.
    one_in: Odds,
    /// The percentage that it takes of the first type.
    weak: Percent,
    /// The percentage that it takes of the second.
    resistant: Percent,
}

record! {
    #[schemars(rename = "Density")]
    DensityRecord is "a point of density", requires "wave" "times";
    wave: NthWave,
    times: Scale,
}

impl Recruit {
    pub(crate) fn plain(enemy: EnemyId) -> Self {
        Self { enemy, weight: 1, from: WaveNumber::FIRST, to: None, crowd: Factor::ONE, count: None, debuts: false }
    }

    pub fn comes_in(&self, wave: WaveNumber) -> bool {
        self.weight > 0 && self.from <= wave && self.to.is_none_or(|to| wave <= to)
    }
}

pub(super) fn compile(layers: &[Layer<'_>], catalog: &Catalog, report: &mut Report) -> Table<RosterId, Recruit> {
    let written = entries!(layers, "roster", RecruitRecord, report);
    written.map(|_, (place, record)| {
        let record = record.clone();
        let (from, to) = read_waves(place, record.from, record.to, report);
        let enemy = place.lookup("id", &catalog.enemies, report);
        if enemy.is_some_and(|enemy| catalog.enemies[enemy].boss) {
            place.warn_idle(&["crowd", "count"], "for a boss, which comes alone", report);
        } else {
            place.warn_idle(&["debut"], "for an enemy that is no boss", report);
            if record.count.is_some() {
                place.warn_idle(&["crowd"], "beside `count`", report);
            }
        }
        Recruit {
            enemy: enemy.unwrap_or_default(),
            weight: record.weight.map_or(0, |weight| weight.0),
            from,
            to,
            crowd: record.crowd.map_or(Factor::ONE, |crowd| crowd.0),
            count: record.count.map(|count| count.0),
            debuts: record.debut.is_some_and(|flag| flag.0),
        }
    })
}

/// An entry's first wave, and its last.
pub(super) fn read_waves(
    entry: &Place<'_>,
    from: Option<NthWave>,
    to: Option<NthWave>,
    report: &mut Report,
) -> (WaveNumber, Option<WaveNumber>) {
    let (from, to) = (from.map_or(WaveNumber::FIRST, |from| from.0), to.map(|to| to.0));
    if let Some(to) = to.filter(|&to| to < from) {
        entry.at("to").error(report, format!("`to` is wave {to}, which is before `from`, wave {from}"));
    }
    (from, to)
}

/// Nothing, if the layers do not set all the numbers between them.
pub(super) fn compile_generation(layers: &[Layer<'_>], report: &mut Report) -> Option<Generation> {
    let (mut merged, mut density, mut immunities_from) = (GenerationRecord::default(), Vec::new(), Vec::new());
    let (mut grading, mut offering, mut strength) = (None, None, Vec::new());
    for place in layers.iter().filter_map(|layer| layer.0.field("generation")) {
        let read_grading = |place: &Place<'_>| {
            let record: GradingRecord = place.record(report);
            let from = record.from.map_or(WaveNumber::FIRST, |from| from.0);
            Some(Grading { from, one_in: record.one_in?.0, percents: [record.weak?.0, record.resistant?.0] })
        };
        grading = place.switch("grades", read_grading).unwrap_or(grading);
        merged = place.record::<GenerationRecord>(report).or(&merged);
        let read_offering = |place: &Place<'_>| {
            let record: OfferingRecord = place.record(report);
            Some(Offering { every: record.every?.0.number(), choices: record.choices?.0 })
        };
        offering = place.switch("boons", read_offering).unwrap_or(offering);
        for (key, points) in [("density", &mut density), ("strength", &mut strength)] {
            if place.field(key).is_some() {
                *points = read_points(&place, key, report);
            }
        }
        if place.field("immunities_from").is_some() {
            let waves = place.list("immunities_from", report);
            immunities_from = waves.iter().filter_map(|wave| wave.read(report)).map(|NthWave(wave)| wave).collect();
        }
    }
    Some(Generation {
        enemies: merged.enemies?.0,
        density: [(WaveNumber::FIRST, Factor::ONE)].into_iter().chain(density).collect(),
        groups: merged.groups?.0,
        duration: merged.duration?.0,
        rest: merged.rest?.0.ticks(),
        health_growth: merged.health_growth?.0,
        mean_health: merged.mean_health?.0,
        bonus: merged.bonus?.0,
        gold_growth: merged.gold_growth?.0,
        guardian_every: merged.guardian_every?.0.number(),
        immunities_from,
        immune_one_in: merged.immune_one_in?.0,
        immune_health: merged.immune_health?.0,
        grading,
        strength: [(WaveNumber::FIRST, Factor::ONE)].into_iter().chain(strength).collect(),
        guardian_health: merged.guardian_health.map_or(Factor::ONE, |health| health.0),
        answers: merged.answers.map_or(0, |answers| answers.0 as usize),
        has_omens: merged.omens.is_none_or(|flag| flag.0),
        offering,
    })
}

fn read_points(generation: &Place<'_>, key: &'static str, report: &mut Report) -> Vec<(WaveNumber, Factor)> {
    let mut points: Vec<(WaveNumber, Factor)> = Vec::new();
    for place in generation.list(key, report) {
        let DensityRecord { wave: Some(NthWave(wave)), times: Some(Scale(times)) } = place.record(report) else {
            continue;
        };
        let before = points.last().map_or(WaveNumber::FIRST, |point| point.0);
        if wave > before {
            points.push((wave, times));
        } else {
            place.at("wave").error(report, format!("this must come after wave {before}"));
        }
    }
    points
}
