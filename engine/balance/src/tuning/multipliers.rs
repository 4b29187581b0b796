//! The numbers that tuning changes in a wave, and the search for the one that matters.

use ninefold_content::{Document, Group, Level, Pointer, WaveNumber, limits};
use serde_json::{Value, json};

use super::ladder::Rung;
use crate::audit::wave_pointer;
use crate::headroom::{Headroom, three_digits};

/// A smaller group is a cast of characters and not a crowd.
const CROWD: u32 = 4;
/// Health alone makes up for a wave that is off by less than this factor.
const HEALTH_ALONE: f64 = 2.0;
/// What health may not do is done by sending up to so many times as many enemies in the same time, or that share of them.
const MOST_CROWDING: f64 = 4.0;
const ATTEMPTS: usize = 7;

/// What a wave's groups are multiplied by, as they were before tuning.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Multipliers {
    pub(super) health: f64,
    count: f64,
}

impl Multipliers {
    pub(super) const UNCHANGED: Self = Self { health: 1.0, count: 1.0 };

    pub(super) fn with_health(self, health: f64) -> Self {
        Self { health: three_digits(health.clamp(1e-4, 1e6)), ..self }
    }

    /// Moves a part of a great change in health into the counts, so that a wave grows in numbers too and its enemies
    /// stay recognisable.
    pub(super) fn with_counts(self) -> Self {
        if (1.0 / HEALTH_ALONE..=HEALTH_ALONE).contains(&self.health) {
            return self;
        }
        let count = self.health.sqrt().sqrt().clamp(0.5, 2.0);
        Self { count, ..self.with_health(self.health / count.sqrt()) }
    }

    /// Writes a wave into `document`. What these leave alone is as it is in the `original`. With `rungs`, the health factor
    /// applies to theirs, and what it would take past their bounds changes the size of the crowd instead.
    pub(super) fn write(
        self,
        wave: WaveNumber,
        rungs: Option<&[Rung]>,
        (original, level): (&Document, &Level),
        document: &mut Document,
    ) {
        let groups = level.waves.get(wave.index()).into_iter().flat_map(|wave| wave.groups.iter());
        let bounded = |rung: &Rung| (rung.health * self.health).min(rung.most).max(rung.least);
        let excess = rungs.into_iter().flatten().map(|rung| (rung.health * self.health / bounded(rung)).ln());
        let crowding = (excess.sum::<f64>() / rungs.map_or(0, <[_]>::len).max(1) as f64).exp();
        let crowding = crowding.clamp(1.0 / (MOST_CROWDING * self.count), MOST_CROWDING / self.count);
        for (index, group) in groups.enumerate() {
            let is_crowd = group.count >= CROWD && !group.boss && !group.is_band(level.catalog());
            let count = (f64::from(group.count) * self.count * crowding)
                .round()
                .clamp(1.0, limits::GROUP_ENEMIES.into()) as u32;
            let factor =
                rungs.and_then(|it| it.get(index)).map_or(self.health, |it| bounded(it) / group.health.to_f64());
            let interval = ((group.interval.to_f64() / crowding * 1e3).round() / 1e3).min(limits::SECONDS.into());
            // A crowd pays the same in all, so that the waves after it are met with the same gold.
            let bounty = three_digits((group.bounty.to_f64() / crowding).min(limits::MULTIPLIER.into()));
            let is_crowded = is_crowd && (crowding - 1.0).abs() > 0.01;
            let fields = [
                ("health", ((factor - 1.0).abs() > 1e-6).then(|| health(group, factor))),
                ("count", (is_crowd && count != group.count).then(|| json!(count))),
                ("interval", is_crowded.then(|| json!(interval))),
                ("bounty", is_crowded.then(|| json!(bounty))),
            ];
            for (key, value) in fields {
                let field = field(wave, index, key);
                match value.or_else(|| original.get(&field)) {
                    value if value == document.get(&field) => {}
                    Some(value) => document.set(&field, &value),
                    None => document.remove(&field),
                }
            }
        }
    }
}

/// The edits that multiply the health of a wave's own groups.
pub(crate) fn scaled_health(level: &Level, wave: WaveNumber, factor: f64) -> Vec<(Pointer, Value)> {
    let groups = level.waves.get(wave.index()).into_iter().flat_map(|wave| wave.groups.iter());
    groups.enumerate().map(|(index, group)| (field(wave, index, "health"), health(group, factor))).collect()
}

fn field(wave: WaveNumber, group: usize, key: &'static str) -> Pointer {
    wave_pointer(wave).key("groups").index(group).key(key)
}

fn health(group: &Group, factor: f64) -> Value {
    json!(three_digits((group.health.to_f64() * factor).clamp(0.001, limits::MULTIPLIER.into())))
}

/// The health factors that one wave has been tried with, each with the headroom that it gave.
#[derive(Default)]
pub(super) struct Attempts(Vec<(f64, Headroom)>);

pub(super) enum NextStep {
    Try(f64),
    Settle(f64),
}

impl Attempts {
    /// `tolerance` is the factor by which the headroom may be off.
    pub(super) fn advise(&mut self, health: f64, headroom: Headroom, wanted: Headroom, tolerance: f64) -> NextStep {
        self.0.push((health, headroom));
        let miss = |&(_, headroom): &(f64, Headroom)| (headroom.factor() / wanted.factor()).ln();
        let is_stuck = self.0.iter().filter(|it| it.1 == Headroom::LEAST || it.1 == Headroom::MOST).count() >= 3;
        let nearest = |above| {
            self.0.iter().filter(|it| (miss(it) > 0.0) == above).min_by(|a, b| miss(a).abs().total_cmp(&miss(b).abs()))
        };
        let next = match (nearest(true), nearest(false)) {
            (Some(easy), Some(hard)) => {
                easy.0 * (hard.0 / easy.0).powf((miss(easy) / (miss(easy) - miss(hard))).clamp(0.1, 0.9))
            }
            // Shields and recurring groups do not follow the multiplier, so each further step the same way is bolder.
            _ => health * (miss(&(health, headroom)) * (1.0 + 0.3 * (self.0.len() - 1) as f64)).exp(),
        };
        let is_new = self.0.iter().all(|it| it.0 != three_digits(next));
        if miss(&(health, headroom)).abs() > tolerance.ln() && self.0.len() < ATTEMPTS && !is_stuck && is_new {
            return NextStep::Try(next);
        }
        // A change that gets nowhere is taken back.
        let best = self.0.iter().min_by(|a, b| miss(a).abs().total_cmp(&miss(b).abs())).unwrap_or(&self.0[0]);
        NextStep::Settle(if miss(best).abs() < 0.8 * miss(&self.0[0]).abs() { best.0 } else { self.0[0].0 })
    }
}
