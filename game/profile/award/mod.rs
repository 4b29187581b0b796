//! What a game counts for.

mod daily;
mod first_release;
#[cfg(test)]
mod tests;

use ninefold_content::{Level, Library, Origin, WaveNumber};
use ninefold_generator::Daily;
use ninefold_sim::{Outcome, World};

use super::progress::challenge_key;
use super::{Profile, Stars};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Award {
    Stars {
        level: String,
        stars: Stars,
    },
    /// For a challenge that is won.
    Badge,
    /// The best that there is now, which may be this game's.
    Score {
        best: u32,
    },
    /// With the reason.
    Uncounted(&'static str),
}

/// The record key of the library's level that this is, or is the endless form of, in this release or an earlier one.
fn record_key(level: &Level, library: &Library) -> Option<String> {
    let key = match level.origin() {
        Some(origin) => origin.record_key()?,
        None => first_release::level_id(level)?.to_owned(),
    };
    library.record_key(Origin::parts(&key).1).filter(|known| *known == key && level.revisions() == 0)
}

/// A playtest may begin late or with towers, and a guest may join late.
fn is_whole(world: &World) -> bool {
    world.beginning().is_some_and(|start| {
        let level = start.level();
        start.next_wave() == Some(WaveNumber::from_index(0))
            && (start.seed(), start.structures().len()) == (level.seed(), level.prebuilt.len())
    })
}

impl Profile {
    /// Keeps the stars or the badge of a game that is won, or the waves that an endless one has cleared so far.
    pub(crate) fn record(&mut self, library: &Library, world: &World) -> Option<Award> {
        let level = world.level();
        if let Some(daily) = Daily::of(level.source()) {
            return self.record_daily(daily, world).err().map(Award::Uncounted);
        }
        if !level.endless && world.outcome() != Some(Outcome::Won) {
            return None;
        }
        if !library.keeps_stars() {
            return Some(Award::Uncounted("Nothing is recorded while a mod is loaded."));
        }
        let id = match record_key(level, library) {
            None if world.outcome().is_some() && self.scores.to_beat(world).is_some() => {
                return Some(Award::Uncounted("A game from a friend's result earns no stars."));
            }
            None => return Some(Award::Uncounted("Only a level of the game or of a pack, unedited, keeps stars.")),
            Some(_) if !is_whole(world) => {
                return Some(Award::Uncounted("Only a game that you played from its start is recorded."));
            }
            Some(id) => level.challenge().map_or(id.clone(), |it| challenge_key(&id, it.variant.id())),
        };
        let (difficulty, is_rewound) = (level.difficulty(), world.rewinds() > 0);
        self.progress.refresh();
        let award = if !level.endless {
            let stars = Stars::earned(world.lives(), level.lives, is_rewound);
            self.progress.award(&id, difficulty, stars);
            if level.challenge().is_some() { Award::Badge } else { Award::Stars { level: id, stars } }
        } else if is_rewound {
            Award::Uncounted("Waves that are cleared after a rewind set no record.")
        } else {
            self.progress.reach(&id, difficulty, world.stats().waves_cleared);
            Award::Score { best: self.progress.score(&id, difficulty) }
        };
        self.progress.save();
        Some(award)
    }
}
