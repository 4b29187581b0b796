//! Waves, and the limits on what they add up to.

use std::sync::Arc;

use super::properties::{self, Properties};
use super::recurring::{OpenWaves, Recurring};
use super::{Evolves, FindingKind, Group, GroupRecord, Level, Setting, VariantRules};
use crate::catalog::most_offspring;
use crate::limits::{self, grouped};
use crate::problem::{Report, quoted};
use crate::quantity::{Factor, Gold, Seconds, Ticks, WaveNumber};
use crate::read::scalar::{Coins, Finding, Flag, Text, Time};
use crate::read::{Nested, Place, record};
use crate::table::Id;

#[derive(Clone, Debug)]
pub struct Wave {
    pub name: Option<String>,
    pub hint: Option<String>,
    pub bonus: Gold,
    /// The pause before it.
    pub rest: Ticks,
    /// Its own; [`crate::Level::groups`] adds the recurring ones.
    pub groups: Arc<[Group]>,
    /// Whether tuning must leave it alone.
    pub locked: bool,
    pub accepts: Vec<FindingKind>,
    pub(super) recurring: bool,
    /// Whether reading it reported nothing, so that an unchanged copy need not be read again.
    pub(super) is_quiet: bool,
}

record! {
    #[schemars(rename = "Wave")]
    WaveRecord is "a wave";
    name: Text,
    /// Shown as soon as the wave enters the preview.
    hint: Text,
    /// Gold for clearing it.
    bonus: Coins,
    /// The pause before it. By default 10.
    rest: Time,
    /// `false` keeps the level's recurring groups out.
    recurring: Flag,
    /// Marks a wave that tuning must leave alone. It does not change play.
    locked: Flag,
    /// Kinds of audit finding that are meant. It does not change play.
    accept: Nested<Vec<Finding>>,
    properties: Nested<Properties>,
    /// They run side by side.
    groups: Nested<Vec<GroupRecord>>,
}

impl Wave {
    fn read(place: &Place<'_>, setting: &Setting<'_>, report: &mut Report) -> Self {
        let problems = report.count();
        let record: WaveRecord = place.record(report);
        properties::read(place, report);
        let findings = place.list("accept", report);
        let accepts = findings.iter().filter_map(|finding| finding.read(report).map(|Finding(kind)| kind)).collect();
        let groups = place.list("groups", report);
        Self {
            name: record.name.map(|text| text.0),
            hint: record.hint.map(|text| text.0),
            bonus: record.bonus.map_or(Gold::ZERO, |bonus| bonus.0),
            rest: record.rest.map_or(Seconds::whole(10), |rest| rest.0).ticks(),
            groups: groups.iter().map(|group| Group::compile(group, group.record(report), setting, report)).collect(),
            locked: record.locked.is_some_and(|flag| flag.0),
            accepts,
            recurring: record.recurring.is_none_or(|flag| flag.0),
            is_quiet: report.count() == problems,
        }
    }

    /// This is apart from reading, since a wave that has been read keeps its result wherever an edit moves it.
    fn check_paths_are_open(&self, number: WaveNumber, place: &Place<'_>, setting: &Setting<'_>, report: &mut Report) {
        let Some(map) = setting.map else { return };
        for (index, path) in (0..).zip(&*self.groups).filter_map(|(i, it)| Some((i, it.closed_path(map, number)?))) {
            let (name, opens) = (quoted(map.paths.name(path)), map.paths[path].opens);
            let message = format!("the path {name} does not open until wave {opens}, and this is wave {number}");
            place.list("groups", &mut Report::default())[index as usize].at("path").error(report, message);
        }
    }
}

pub(super) fn read_all(
    level: &Place<'_>,
    setting: &Setting<'_>,
    earlier: Option<&Level>,
    report: &mut Report,
) -> (Vec<Wave>, Vec<Recurring>) {
    let mut places = level.list("waves", report);
    if level.is_empty_list("waves") && !setting.endless {
        level.at("waves").error(report, "a level needs at least one wave, unless it is `endless`");
    } else if places.len() > limits::WAVES {
        places[limits::WAVES]
            .opening()
            .error(report, format!("this is past the limit of {} waves", grouped(limits::WAVES)));
        places.truncate(limits::WAVES);
    }

    let mut enemies = EnemyCount::new(setting);
    let mut waves = Vec::new();
    for (index, place) in places.iter().enumerate() {
        let errors = report.errors();
        let known = earlier.and_then(|level| level.wave_from(place, index, places.len()));
        let wave = known.unwrap_or_else(|| Wave::read(place, setting, report));
        wave.check_paths_are_open(WaveNumber::from_index(index), place, setting, report);
        let count = wave.groups.iter().map(|group| u64::from(group.count)).sum();
        // A faulty wave may only seem empty.
        let manned =
            wave.groups.iter().filter(|it| it.count > 0).fold(0, |all, it| all | variants_of(it, setting.variants));
        enemies.manned.push(if report.errors() > errors { u32::MAX } else { manned });
        enemies.add(count, place, report);
        enemies.with_offspring.push(wave.groups.iter().map(|it| u64::from(it.count) * enemies.family(it)).sum());
        waves.push(wave);
    }

    let repeats = level.list("recurring", report);
    let (mut all_recurring, mut open_waves) = (Vec::with_capacity(repeats.len()), OpenWaves::new(&waves));
    for place in repeats {
        let recurring = Recurring::read(&place, setting, waves.len(), report);
        let variants = variants_of(&recurring.group, setting.variants);
        enemies.add_turns(&recurring, variants, &mut open_waves, &place, report);
        all_recurring.push(recurring);
    }
    if enemies.total <= limits::LEVEL_ENEMIES {
        for (index, (place, &manned)) in places.iter().zip(&enemies.manned).enumerate() {
            let Some(empty) = setting.variants.get(manned.trailing_ones() as usize) else { continue };
            let when = if manned == 0 { String::new() } else { format!(" {}", empty.variant) };
            place.opening().warn(report, format!("wave {} has no enemies{when}, and passes at once", index + 1));
        }
        for (index, &all) in enemies.with_offspring.iter().enumerate().filter(|(_, all)| **all > limits::LEVEL_ENEMIES)
        {
            let message = format!(
                "with their offspring, the enemies of wave {} can come to {}; a game stops when those on the board at once \
                 pass the limit of {} MB, which holds about {}",
                index + 1,
                grouped(all),
                grouped(limits::BOARD_MEGABYTES),
                grouped(limits::LEVEL_ENEMIES)
            );
            places[index].opening().warn(report, message);
        }
    }
    (waves, all_recurring)
}

/// A bit for each of the variants in which a group comes.
fn variants_of(group: &Group, variants: &[VariantRules]) -> u32 {
    variants.iter().rev().fold(0, |bits, it| bits << 1 | u32::from(it.variant.admits(&group.only)))
}

/// Counts a level's enemies, of all its variants together, until there are too many.
struct EnemyCount {
    total: u64,
    /// For each wave, a bit for each variant in which anyone comes.
    manned: Vec<u32>,
    /// For each wave, its enemies and all that they can split into or summon.
    with_offspring: Vec<u64>,
    /// By kind.
    most_offspring: Vec<u64>,
}

impl EnemyCount {
    fn new(setting: &Setting<'_>) -> Self {
        let most_offspring = most_offspring(&setting.catalog.enemies);
        Self { total: 0, manned: Vec::new(), with_offspring: Vec::new(), most_offspring }
    }

    /// One of a group, with its offspring.
    fn family(&self, group: &Group) -> u64 {
        let form = if let Evolves::First(evolution) = group.evolves { Some(evolution.into) } else { None };
        let kinds = form.into_iter().chain([group.spec.base]);
        1 + kinds.filter_map(|kind| self.most_offspring.get(kind.index())).sum::<u64>()
    }

    fn add(&mut self, count: u64, place: &Place<'_>, report: &mut Report) {
        if self.total <= limits::LEVEL_ENEMIES && self.total + count > limits::LEVEL_ENEMIES {
            let message = format!("this takes the level past the limit of {} enemies", grouped(limits::LEVEL_ENEMIES));
            place.opening().error(report, message);
        }
        self.total += count;
    }

    fn add_turns(
        &mut self,
        recurring: &Recurring,
        variants: u32,
        open_waves: &mut OpenWaves<'_>,
        place: &Place<'_>,
        report: &mut Report,
    ) {
        for (wave, count) in recurring.turns(open_waves) {
            if self.total > limits::LEVEL_ENEMIES {
                return;
            }
            self.manned[wave.index()] |= variants;
            if count > limits::GROUP_ENEMIES.into() {
                let limit = grouped(limits::GROUP_ENEMIES);
                let message = format!("in wave {wave} the group grows past the limit of {limit} enemies in a group");
                return place.at("grow").error_with(report, message, || "set `max`, or lower `grow`".into());
            }
            self.with_offspring[wave.index()] += count * self.family(&recurring.group);
            self.add(count, place, report);
        }
    }
}

/// A wave's health multiplier: the mean of its enemies', bosses aside, and at least 1.
pub fn health_multiplier(groups: &[Group]) -> Factor {
    let plain = || groups.iter().filter(|group| !group.boss);
    let count: u128 = plain().map(|group| u128::from(group.count)).sum();
    let sum: u128 = plain().map(|group| u128::from(group.count) * u128::from(group.health.raw())).sum();
    Factor::from_raw(sum.checked_div(count).unwrap_or(0) as u64).max(Factor::ONE)
}
