//! What each wave adds up to, kept from one edit to the next for the waves that did not change.

use std::sync::Arc;

use ninefold_content::{Gold, Level, WaveNumber};
use ninefold_sim::Forecast;

/// How many of an endless level's generated waves are added up.
pub(crate) const GENERATED: usize = 20;

#[derive(Default)]
pub(crate) struct WaveTotals {
    level: Option<Arc<Level>>,
    waves: Vec<Entry>,
    spikes: Vec<Spike>,
}

#[derive(Default)]
struct Entry {
    enemies: Option<u64>,
    forecast: Option<Box<Forecast>>,
}

/// A wave with far more enemies than the one before, as a slip in `count` or `grow` gives.
#[derive(Clone, Copy)]
pub(crate) struct Spike {
    pub(crate) wave: usize,
    pub(crate) enemies: u64,
    pub(crate) before: u64,
}

impl WaveTotals {
    pub(crate) fn follow(&mut self, level: Option<&Arc<Level>>) {
        let Some(level) = level else { return *self = Self::default() };
        let earlier = self.level.replace(Arc::clone(level));
        if earlier.as_ref().is_some_and(|earlier| Arc::ptr_eq(earlier, level)) {
            return;
        }
        let mut unchanged = earlier.iter().flat_map(|earlier| level.unchanged_waves(earlier));
        self.waves.resize_with(level.waves.len() + if level.endless { GENERATED } else { 0 }, Entry::default);
        self.spikes.clear();
        let mut before = 0;
        for (wave, entry) in self.waves.iter_mut().enumerate() {
            if unchanged.next() != Some(true) {
                *entry = Entry::default();
            }
            let groups = || level.groups(WaveNumber::from_index(wave), level.seed());
            let enemies = *entry.enemies.get_or_insert_with(|| groups().map(|group| u64::from(group.count)).sum());
            if before > 0 && enemies > before * 4 && enemies >= before + 60 {
                self.spikes.push(Spike { wave, enemies, before });
            }
            before = if enemies > 0 { enemies } else { before };
        }
    }

    pub(crate) fn level(&self) -> Option<&Arc<Level>> {
        self.level.as_ref()
    }

    pub(crate) fn len(&self) -> usize {
        self.waves.len()
    }

    pub(crate) fn spikes(&self) -> &[Spike] {
        &self.spikes
    }

    pub(crate) fn forecast(&self, wave: usize) -> Option<&Forecast> {
        self.waves.get(wave)?.forecast.as_deref()
    }

    /// Works out up to `most` of the missing forecasts before wave `end`. Returns how many that was.
    pub(crate) fn compute_forecasts(&mut self, end: usize, most: usize) -> usize {
        let Some(level) = &self.level else { return 0 };
        let missing = self.waves.iter_mut().enumerate().take(end).filter(|(_, entry)| entry.forecast.is_none());
        let fill = |(wave, entry): (usize, &mut Entry)| {
            entry.forecast = Some(Box::new(Forecast::of(level, WaveNumber::from_index(wave))));
        };
        missing.take(most).map(fill).count()
    }

    /// The gold at the start, with every bounty and bonus before this wave.
    pub(crate) fn gold_before(&mut self, wave: usize) -> Gold {
        self.compute_forecasts(wave, usize::MAX);
        let start = self.level.as_ref().map_or(Gold::ZERO, |level| level.gold);
        (0..wave).filter_map(|wave| self.forecast(wave)).fold(start, |gold, forecast| gold + forecast.gold)
    }
}
