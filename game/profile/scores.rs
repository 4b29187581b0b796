//! The player's best score on each daily level, and the scores that friends have sent to be beaten.

use std::collections::BTreeMap;

use ninefold_content::OriginKind;
use ninefold_generator::Daily;
use ninefold_scores::{Score, contest_key};
use ninefold_sim::World;
use serde::{Deserialize, Serialize};

use super::{Format, Merge};

const MOST_TO_BEAT: usize = 100;

/// It has a file of its own, since the first release sets aside a progress file with a key that it does not know.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Scores {
    format: Format,
    /// By date.
    daily: BTreeMap<String, Score>,
    /// The latest last. They are kept, so that a game still has its score to beat when it is continued.
    to_beat: Vec<Contest>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Contest {
    /// The games that it is for.
    key: String,
    score: Score,
}

impl Scores {
    pub(crate) fn best(&self, daily: Daily) -> Option<Score> {
        self.daily.get(&daily.to_string()).copied()
    }

    pub(super) fn reach(&mut self, date: &str, score: Score) {
        self.daily.entry(date.to_owned()).and_modify(|best| *best = score.max(*best)).or_insert(score);
    }

    /// The friend's score for this game. A level that was started from the campaign or a list has none.
    pub(crate) fn to_beat(&self, world: &World) -> Option<Score> {
        if self.to_beat.is_empty() || world.level().origin()?.from == OriginKind::BuiltIn {
            return None;
        }
        let key = contest_key(world);
        self.to_beat.iter().find(|contest| contest.key == key).map(|contest| contest.score)
    }

    pub(crate) fn set_to_beat(&mut self, world: &World, score: Score) {
        self.add(Contest { key: contest_key(world), score });
    }

    fn add(&mut self, contest: Contest) {
        self.to_beat.retain(|known| known.key != contest.key);
        self.to_beat.push(contest);
        self.to_beat.drain(..self.to_beat.len().saturating_sub(MOST_TO_BEAT));
    }
}

/// The better of each day's scores counts, and the later of each score to beat.
impl Merge for Scores {
    fn merged(&self, base: &Self, theirs: &Self) -> Self {
        let mut both = theirs.clone();
        self.daily.iter().for_each(|(date, &score)| both.reach(date, score));
        self.to_beat.iter().filter(|it| !base.to_beat.contains(it)).for_each(|it| both.add(it.clone()));
        both
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn two_windows_keep_the_better_score_of_each_day_and_both_scores_to_beat() {
        let score = |lives| json!({ "waves": 8, "lives": lives, "end": { "won": { "ticks": 9_000 } } });
        let scores = |first, second, keys: &[&str]| {
            let to_beat: Vec<_> = keys.iter().map(|key| json!({ "key": key, "score": score(1) })).collect();
            let daily = json!({ "2027-01-01": score(first), "2027-01-02": score(second) });
            serde_json::from_value::<Scores>(json!({ "format": 1, "daily": daily, "to_beat": to_beat })).unwrap()
        };
        let merged = scores(9, 2, &["a", "b"]).merged(&scores(1, 1, &["a"]), &scores(3, 7, &["a", "c"]));
        assert_eq!(merged, scores(9, 7, &["a", "c", "b"]));
    }
}
