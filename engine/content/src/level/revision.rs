//! One version of a level beside the next: what an edit has left alone, and changing a level that is being played.

use std::sync::Arc;

use super::{Level, Setting, Wave};
use crate::document::Document;
use crate::map::Map;
use crate::quantity::WaveNumber;
use crate::read::Place;

impl Level {
    pub(super) fn has_same(&self, key: &'static str, document: &Document) -> bool {
        match (Place::root(&self.source).field(key), Place::root(document).field(key)) {
            (Some(ours), Some(theirs)) => ours.is_like(&theirs),
            (ours, theirs) => ours.is_none() && theirs.is_none(),
        }
    }

    /// Whether the two have the same tables and pictures of their own.
    pub(super) fn has_same_content(&self, document: &Document) -> bool {
        self.has_same("content", document) && self.has_same("pictures", document)
    }

    /// Whether its waves would be read alike in this setting.
    pub(super) fn suits(&self, setting: &Setting<'_>) -> bool {
        fn paths(map: &Map) -> impl Iterator<Item = (&str, bool)> {
            map.paths.iter().map(|(id, path)| (map.paths.name(id), path.air))
        }
        std::ptr::eq(&*self.catalog, setting.catalog)
            && self.promotion == setting.promotion
            && self.variants.iter().map(|it| &it.variant).eq(setting.variants.iter().map(|it| &it.variant))
            && setting.map.is_some_and(|map| paths(map).eq(paths(&self.map)))
    }

    /// Its wave that was read, with nothing to report, from this very place. That is item `index` of `count` in a later
    /// version, and is looked for as far from the start and as far from the end.
    pub(super) fn wave_from(&self, place: &Place<'_>, index: usize, count: usize) -> Option<Wave> {
        let nodes = self.source.root().member("waves")?.items();
        let mut guesses = [Some(index), (index + nodes.len()).checked_sub(count)].into_iter().flatten();
        let found = guesses.find(|&guess| nodes.get(guess).is_some_and(|node| place.is(node)))?;
        self.waves.get(found).filter(|wave| wave.is_quiet).cloned()
    }

    /// For each authored wave, whether it is sure to play as it did in an earlier version.
    #[doc(hidden)]
    pub fn unchanged_waves(&self, earlier: &Self) -> impl Iterator<Item = bool> {
        let is_alike = (self.seed, self.health, self.earnings) == (earlier.seed, earlier.health, earlier.earnings)
            && self.variant().variant == earlier.variant().variant
            && self.triggers == earlier.triggers
            && self.has_same("recurring", &earlier.source);
        self.waves.iter().enumerate().map(move |(index, wave)| {
            is_alike && earlier.waves.get(index).is_some_and(|old| Arc::ptr_eq(&old.groups, &wave.groups))
        })
    }

    /// Whether a game of this level could go on with the other's waves: they have the same map and the same content.
    #[doc(hidden)]
    pub fn can_take_waves_of(&self, other: &Self) -> bool {
        self.map == other.map && self.has_same("content", &other.source) && self.sources.has_tables_of(&other.sources)
    }

    /// Whether games of the two are alike before their first wave, and in whether they are offered boons.
    #[doc(hidden)]
    pub fn starts_like(&self, other: &Self) -> bool {
        self.can_take_waves_of(other)
            && self.offering().is_some() == other.offering().is_some()
            && (self.seed, self.gold, self.lives, self.health) == (other.seed, other.gold, other.lives, other.health)
            && (self.selling, self.earnings, &self.powers) == (other.selling, other.earnings, &other.powers)
            && self.variant().variant == other.variant().variant
            && (&self.towers, &self.prebuilt, &self.triggers) == (&other.towers, &other.prebuilt, &other.triggers)
            && (self.kinds, &self.runes, self.hero, self.hero_at)
                == (other.kinds, &other.runes, other.hero, other.hero_at)
    }

    /// Whether a wave plays as it does in a level that starts like this one. Its name and its hint may differ.
    #[doc(hidden)]
    pub fn has_same_wave(&self, other: &Self, wave: WaveNumber) -> bool {
        let terms = |level: &Self| level.wave(wave, self.seed).map(|wave| (wave.bonus, wave.rest));
        terms(self) == terms(other) && self.groups(wave, self.seed).eq(other.groups(wave, self.seed))
    }

    /// Whether the two are made of the same texts, in whatever variant.
    #[doc(hidden)]
    pub fn is_copy_of(&self, other: &Self) -> bool {
        self.revisions() == 0
            && self.source == other.source
            && self.can_take_waves_of(other)
            && self.catalog.art == other.catalog.art
    }

    /// How often a game of it has taken the waves of another version.
    #[doc(hidden)]
    pub fn revisions(&self) -> usize {
        self.sources.revisions()
    }

    /// This level with the other's waves from `first` on. `seed` is that of the game being played.
    #[doc(hidden)]
    pub fn revised(&self, other: &Self, first: WaveNumber, seed: u64) -> Self {
        // A wave that has started keeps the recurring groups that it came with.
        let past = (0..first.index()).map(WaveNumber::from_index).map_while(|number| {
            let wave = self.wave(number, seed)?.into_owned();
            let is_settled = !wave.recurring && number.index() < self.waves.len();
            let groups = if is_settled { wave.groups } else { self.normal_groups(number, seed).collect() };
            Some(Wave { groups, recurring: false, is_quiet: false, ..wave })
        });
        Self {
            waves: past.chain(other.waves.iter().skip(first.index()).cloned()).collect(),
            recurring: other.recurring.clone(),
            prompts: other.prompts.clone(),
            endless: other.endless,
            promotion: other.promotion,
            source: other.source.clone(),
            sources: self.sources.revised(&other.source, first),
            ..self.clone()
        }
    }
}
