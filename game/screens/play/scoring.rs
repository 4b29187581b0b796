//! What a game has earned, and the stars as they come out after a win.

use ninefold_sim::{Outcome, World};
use ninefold_sound::Cue;

use super::contest::Contest;
use crate::gameplay::Match;
use crate::profile::Award;

/// Seconds from a win to its first star, and from each star to the next.
pub(super) const STAR: f32 = 0.45;

#[derive(Default)]
pub(super) struct Scoring {
    /// The waves that were cleared and the outcome, when they were last recorded.
    recorded: (u32, Option<Outcome>),
    pub(super) award: Option<Award>,
    /// The match's time when the result was first shown.
    ended: f32,
    /// False for a game that was over before it was shown.
    was_under_way: bool,
    /// The stars that have come out so far.
    pub(super) lit: u8,
    pub(super) contest: Contest,
}

impl Scoring {
    /// Has each cleared wave and the end recorded, once, and brings out the next star when it is due.
    pub(super) fn follow(&mut self, game: &mut Match, record: impl FnOnce(&World) -> Option<Award>) {
        let (now, time) = ((game.world().stats().waves_cleared, game.world().outcome()), game.news().time());
        self.was_under_way |= now.1.is_none();
        if std::mem::replace(&mut self.recorded, now) != now {
            if let Some(outcome) = now.1 {
                game.sound(if outcome == Outcome::Won { Cue::Victory } else { Cue::Defeat });
                self.ended = time;
            }
            self.award = record(game.world());
        }
        if game.is_boss_falling() {
            self.ended = time;
        }
        if let Some(Award::Stars { stars, .. }) = self.award
            && self.lit < stars.count().min(((time - self.ended) / STAR) as u8)
        {
            self.lit += 1;
            game.sound(Cue::Star);
        }
    }

    /// In seconds. An end that nobody watched is long past.
    pub(super) fn since_the_end(&self, game: &Match) -> f32 {
        if self.was_under_way { game.news().time() - self.ended } else { f32::INFINITY }
    }

    /// The record key of the level that this game has won stars in.
    pub(super) fn won_level(&self) -> Option<&str> {
        if let Some(Award::Stars { level, .. }) = &self.award { Some(level) } else { None }
    }
}
