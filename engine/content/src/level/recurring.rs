//! Groups that come back every few waves, and grow.

use std::collections::BTreeMap;

use super::{Group, GroupRecord, Setting, Wave};
use crate::limits;
use crate::problem::Report;
use crate::quantity::{Factor, WaveNumber};
use crate::read::scalar::{Count, Multiplier, NthWave};
use crate::read::{Place, record};

#[derive(Clone, Debug)]
pub(super) struct Recurring {
    pub(super) group: Group,
    from: WaveNumber,
    to: Option<WaveNumber>,
    every: usize,
    grow: Factor,
    max: Option<u32>,
}

record! {
    #[schemars(rename = "Repeat")]
    RepeatRecord is "a recurring group";
    /// Its first wave. By default 1.
    from: NthWave,
    /// Its last wave.
    to: NthWave,
    /// It comes every this many waves. By default 1.
    every: NthWave,
    /// On its `k`th turn, from 0, it has `count + floor(k × grow)` enemies.
    grow: Multiplier,
    /// The most that it grows to.
    max: Count,
}

impl Recurring {
    pub(super) fn read(place: &Place<'_>, setting: &Setting<'_>, waves: usize, report: &mut Report) -> Self {
        let (group, repeat) = place.records::<GroupRecord, RepeatRecord>(report);
        let from = repeat.from.map_or(WaveNumber::FIRST, |from| from.0);
        let to = repeat.to.map(|to| to.0);
        if let Some(to) = to.filter(|&to| to < from) {
            place.at("to").error(report, format!("`to` is wave {to}, which is before `from`, wave {from}"));
        } else if waves > 0 && !setting.endless && from.index() >= waves {
            place.at("from").warn(report, format!("the group never appears: the last wave is {waves}"));
        }
        Self {
            group: Group::compile(place, group, setting, report),
            from,
            to,
            every: repeat.every.map_or(1, |every| every.0.number() as usize),
            grow: repeat.grow.map_or(Factor::ZERO, |grow| grow.0),
            max: repeat.max.map(|max| max.0),
        }
    }

    /// Turns follow the wave numbers alone, so a wave that keeps the group out changes no other wave.
    fn count(&self, turn: usize) -> u64 {
        let grown = u64::from(self.group.count) + self.grow.times(turn as u64).floor();
        self.max.map_or(grown, |max| grown.min(max.into()))
    }

    /// The group as it comes in a wave, if that is one of its turns.
    pub(super) fn visit(&self, wave: WaveNumber) -> Option<Group> {
        let since = wave.index().checked_sub(self.from.index())?;
        let due = since.is_multiple_of(self.every) && self.to.is_none_or(|to| wave <= to);
        due.then(|| Group {
            // Only an endless level gets as far as the limit; in authored waves, passing it is an error.
            count: self.count(since / self.every).min(limits::GROUP_ENEMIES.into()) as u32,
            ..self.group.clone()
        })
    }

    /// The waves to which it brings anyone, with how many. Empty turns, and those that it is kept out of, cost nothing.
    pub(super) fn turns(&self, open_waves: &mut OpenWaves<'_>) -> impl Iterator<Item = (WaveNumber, u64)> {
        let (waves, from) = (open_waves.waves.len(), self.from.index());
        let end = self.to.map_or(waves, |to| waves.min(to.index() + 1));
        let first = match (self.group.count, self.grow.raw()) {
            _ if self.max == Some(0) => waves,
            (0, 0) => waves,
            (0, grow) => Factor::ONE.raw().div_ceil(grow) as usize,
            _ => 0,
        };
        let open = open_waves.in_step(from, self.every);
        let start = open.partition_point(|wave| wave.index() < from + first.min(waves) * self.every);
        let visited = open[start..].iter().take_while(move |wave| wave.index() < end);
        visited.map(move |&wave| (wave, self.count((wave.index() - from) / self.every)))
    }
}

/// The waves that let recurring groups in, listed once for each rhythm however many groups share it.
pub(super) struct OpenWaves<'a> {
    waves: &'a [Wave],
    by_rhythm: BTreeMap<(usize, usize), Vec<WaveNumber>>,
}

impl<'a> OpenWaves<'a> {
    pub(super) fn new(waves: &'a [Wave]) -> Self {
        Self { waves, by_rhythm: BTreeMap::new() }
    }

    /// Those that lie a multiple of `every` from the wave at `index`.
    fn in_step(&mut self, index: usize, every: usize) -> &[WaveNumber] {
        self.by_rhythm.entry((every, index % every)).or_insert_with(|| {
            let in_step = (index % every..self.waves.len()).step_by(every);
            in_step.filter(|&wave| self.waves[wave].recurring).map(WaveNumber::from_index).collect()
        })
    }
}
