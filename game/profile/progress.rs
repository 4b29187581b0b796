//! The player's stars and scores.

use std::collections::BTreeMap;

use ninefold_content::{Difficulty, VariantRules};
use serde::{Deserialize, Serialize};

use super::{Format, Merge};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "u8")]
pub(crate) struct Stars(u8);

impl Stars {
    pub(crate) const MOST: u8 = 3;

    /// The lives that a win must keep for each star.
    pub(crate) fn lives_needed(lives: u32) -> [u32; Self::MOST as usize] {
        [1, lives.div_ceil(2), lives - lives / 10]
    }

    /// For a win with `left` of its lives.
    pub(super) fn earned(left: u32, lives: u32, is_rewound: bool) -> Self {
        let stars = Self::lives_needed(lives).into_iter().filter(|&needed| left >= needed).count() as u8;
        Self(stars.min(Self::MOST - u8::from(is_rewound)))
    }

    pub(crate) fn count(self) -> u8 {
        self.0
    }
}

impl TryFrom<u8> for Stars {
    type Error = &'static str;

    fn try_from(count: u8) -> Result<Self, Self::Error> {
        (count <= Self::MOST).then_some(Self(count)).ok_or("a level has at most three stars")
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Progress {
    format: Format,
    /// By record key, and a challenge by its [`challenge_key`]. A level that the game no longer has keeps its record.
    levels: BTreeMap<String, Record>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Record {
    stars: BTreeMap<Difficulty, Stars>,
    /// The most waves cleared.
    endless: BTreeMap<Difficulty, u32>,
}

fn raise<T: Copy + Default + Ord>(bests: &mut BTreeMap<Difficulty, T>, difficulty: Difficulty, reached: T) {
    if reached > bests.get(&difficulty).copied().unwrap_or_default() {
        bests.insert(difficulty, reached);
    }
}

/// A challenge has a record like a level's. The first release refuses any key that it does not know, but keeps these.
pub(super) fn challenge_key(level: &str, challenge: &str) -> String {
    format!("{level}/{challenge}")
}

impl Progress {
    /// Whether one of a level's challenges has been won.
    pub(crate) fn has_badge(&self, level: &str, challenge: &VariantRules) -> bool {
        self.is_won(&challenge_key(level, challenge.variant.id()))
    }

    pub(crate) fn stars(&self, level: &str, difficulty: Difficulty) -> Stars {
        self.levels.get(level).and_then(|record| record.stars.get(&difficulty)).copied().unwrap_or_default()
    }

    /// On any difficulty.
    pub(crate) fn best_stars(&self, level: &str) -> Stars {
        self.levels.get(level).and_then(|record| record.stars.values().max()).copied().unwrap_or_default()
    }

    pub(crate) fn score(&self, level: &str, difficulty: Difficulty) -> u32 {
        self.levels.get(level).and_then(|record| record.endless.get(&difficulty)).copied().unwrap_or_default()
    }

    /// On any difficulty.
    pub(crate) fn is_won(&self, level: &str) -> bool {
        self.levels.get(level).is_some_and(|record| record.stars.values().any(|stars| stars.0 > 0))
    }

    pub(super) fn award(&mut self, level: &str, difficulty: Difficulty, stars: Stars) {
        raise(&mut self.levels.entry(level.to_owned()).or_default().stars, difficulty, stars);
    }

    pub(super) fn reach(&mut self, level: &str, difficulty: Difficulty, waves: u32) {
        raise(&mut self.levels.entry(level.to_owned()).or_default().endless, difficulty, waves);
    }
}

/// The better of each record counts.
impl Merge for Progress {
    fn merged(&self, _: &Self, theirs: &Self) -> Self {
        let mut best = theirs.clone();
        for (level, record) in &self.levels {
            record.stars.iter().for_each(|(&difficulty, &stars)| best.award(level, difficulty, stars));
            record.endless.iter().for_each(|(&difficulty, &waves)| best.reach(level, difficulty, waves));
        }
        best
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::profile::{Profile, RETRY_SECONDS};

    #[test]
    fn stars_are_for_a_win_for_half_the_lives_and_for_nine_tenths_with_no_rewind() {
        let stars = |left, lives, is_rewound| Stars::earned(left, lives, is_rewound).0;
        assert_eq!([1, 9, 10, 17, 18, 20].map(|left| stars(left, 20, false)), [1, 1, 2, 2, 3, 3]);
        assert_eq!([7, 8, 13, 14].map(|left| stars(left, 15, false)), [1, 2, 2, 3]);
        assert_eq!([9, 10, 20].map(|left| stars(left, 20, true)), [1, 2, 2]);
        assert_eq!(stars(1_000_000_000, 1_000_000_000, false), 3);
    }

    #[test]
    fn stars_that_could_not_be_written_are_tried_again_and_merge_with_another_windows() {
        let folder = tempfile::tempdir().unwrap();
        let home = ninefold_platform::Home::new(folder.path().join("home"));
        let (mut first, mut second) = (Profile::of(&home), Profile::of(&home));
        std::fs::write(folder.path().join("home"), "in the way").unwrap();
        first.progress.award("a", Difficulty::Easy, Stars(2));
        first.progress.award("b", Difficulty::Easy, Stars(2));
        first.progress.save();
        assert!(first.take_fault().unwrap().starts_with("progress.json cannot be written"));
        first.advance(RETRY_SECONDS);
        assert_eq!(first.take_fault(), None);

        std::fs::remove_file(folder.path().join("home")).unwrap();
        second.progress.award("b", Difficulty::Easy, Stars(3));
        second.progress.reach("c", Difficulty::Hard, 7);
        second.progress.save();
        first.advance(RETRY_SECONDS);
        let both = Profile::of(&home).progress;
        assert_eq!(["a", "b"].map(|level| both.stars(level, Difficulty::Easy).0), [2, 3]);
        assert_eq!(both.score("c", Difficulty::Hard), 7);
    }

    #[test]
    fn the_progress_of_format_1_opens_whole() {
        let text = include_str!("../../tests/stored/format1-progress.json");
        let progress: Progress = serde_json::from_str(text).unwrap();
        assert_eq!(serde_json::to_value(&progress).unwrap(), text.parse::<serde_json::Value>().unwrap());
        assert_eq!(Difficulty::NAMES.map(|(_, it)| progress.stars("first_watch", it).0), [3, 0, 1]);
        assert_eq!(progress.score("first_watch", Difficulty::Normal), 17);
    }
}
