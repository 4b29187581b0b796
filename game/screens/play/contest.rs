//! The score that a game is played against, and the copying of its result.

use ninefold_generator::Daily;
use ninefold_scores::Score;
use ninefold_sim::World;

use crate::profile::Scores;

#[derive(Default)]
pub(super) struct Contest {
    is_looked_up: bool,
    pub(super) is_daily: bool,
    pub(super) to_beat: Option<ToBeat>,
    /// What the player has been told of the latest copy.
    pub(super) copied: Option<Result<String, String>>,
}

#[derive(Clone, Copy)]
pub(super) enum ToBeat {
    Friends(Score),
    /// On a daily level, as it was when this game was opened.
    OwnBest(Score),
}

impl Contest {
    /// It looks once for each match.
    pub(super) fn look_up(&mut self, world: &World, scores: &Scores) {
        if !std::mem::replace(&mut self.is_looked_up, true) {
            let daily = Daily::of(world.level().source());
            let own = daily.and_then(|daily| scores.best(daily)).map(ToBeat::OwnBest);
            (self.is_daily, self.to_beat) = (daily.is_some(), scores.to_beat(world).map(ToBeat::Friends).or(own));
        }
    }

    /// Whether the player needs to see the score's clock.
    pub(super) fn is_on(&self) -> bool {
        self.is_daily || self.to_beat.is_some()
    }
}
