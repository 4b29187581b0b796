//! How a game stands, for the player's record and for the ear.

use ninefold_sim::{Outcome, World};
use ninefold_sound::{Cue, Cues, Mood};

use super::Play;
use crate::profile::Verdict;

/// Seconds from a win to its first star, and from each star to the next.
const STAR: f32 = 0.45;

#[derive(Default)]
pub(super) struct Standing {
    /// The waves that were cleared and the outcome, when they were last claimed.
    claimed: (u32, Option<Outcome>),
    pub(super) verdict: Option<Verdict>,
    /// The `time` of the game's end.
    ended: f32,
    /// The stars that have come out so far.
    pub(super) lit: u8,
    hazards: usize,
}

impl Play {
    /// Has each cleared wave and the end recorded, once.
    pub(crate) fn claim(&mut self, record: impl FnOnce(&World) -> Option<Verdict>) {
        let now = (self.game.stats().waves_cleared, self.game.outcome());
        if self.game.is_replay() || std::mem::replace(&mut self.standing.claimed, now) == now {
            return;
        }
        if let Some(outcome) = now.1 {
            self.effects.cues.add(if outcome == Outcome::Won { Cue::Victory } else { Cue::Defeat });
            self.standing.ended = self.time;
        }
        if !self.is_playtest() && self.still.is_none() {
            self.standing.verdict = record(&self.game);
        }
    }

    /// The id of the built-in level that this game has won stars in.
    pub(crate) fn won_level(&self) -> Option<&str> {
        if let Some(Verdict::Stars { level, .. }) = &self.standing.verdict { Some(level) } else { None }
    }

    /// Brings out the next star when it is due.
    pub(super) fn light_stars(&mut self) {
        let standing = &mut self.standing;
        if let Some(Verdict::Stars { stars, .. }) = standing.verdict
            && standing.lit < stars.count().min(((self.time - standing.ended) / STAR) as u8)
        {
            standing.lit += 1;
            self.effects.cues.add(Cue::Star);
        }
    }

    pub(crate) fn take_cues(&mut self) -> Cues {
        let hazards = self.game.hazards().len();
        if std::mem::replace(&mut self.standing.hazards, hazards) < hazards {
            self.effects.cues.add(Cue::Warning);
        }
        std::mem::take(&mut self.effects.cues)
    }

    pub(crate) fn mood(&self) -> Mood {
        if self.game.outcome().is_some() || !self.is_fighting() {
            Mood::Calm
        } else if self.game.bosses().next().is_some() {
            Mood::Boss
        } else {
            Mood::Battle
        }
    }
}
