//! What a game of a daily level counts for.

use ninefold_content::OriginKind;
use ninefold_generator::Daily;
use ninefold_scores::Score;
use ninefold_sim::{Command, World};

use super::is_whole;
use crate::profile::Profile;

impl Profile {
    /// Keeps the score of a game that has ended, if that is the day's best. The failure is why it does not count.
    pub(super) fn record_daily(&mut self, daily: Daily, world: &World) -> Result<(), &'static str> {
        let (level, Some(score)) = (world.level(), Score::of(world)) else { return Ok(()) };
        let is_plain = level.difficulty().is_normal()
            && level.revisions() == 0
            && level.origin().is_some_and(|origin| origin.from != OriginKind::Mod);
        let is_alone = !world.journal().iter().any(|it| matches!(it.command, Command::Join)) && !world.is_shared();
        if !is_plain || !is_alone || !is_whole(world) {
            return Err("Only the day's level as it comes, played alone from its start, sets a best.");
        } else if world.rewinds() > 0 {
            return Err("A game with a rewind sets no best.");
        }
        self.scores.refresh();
        self.scores.reach(&daily.to_string(), score);
        self.scores.save();
        Ok(())
    }
}
