//! Which game the title offers to continue. It is written down, since a clock may be wrong and a copy changes dates.

use std::path::Path;

use ninefold_platform::{Home, disk};
use ninefold_sim::Summary;
use serde::{Deserialize, Serialize};

use super::{SaveFolder, SavedGame};
use crate::profile::{Format, JsonFile, Merge};

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
struct LastGame {
    format: Format,
    /// Its name among the autosaves.
    file: Option<String>,
    /// It has been restarted.
    abandoned: bool,
}

/// The later word holds.
impl Merge for LastGame {
    fn merged(&self, _: &Self, _: &Self) -> Self {
        self.clone()
    }
}

/// The game that was played last, unless it has ended or was restarted. With no record of it, the latest by its date.
pub(crate) fn unfinished(home: &Home) -> Option<(SavedGame, Summary)> {
    let (last, games) = (JsonFile::<LastGame>::read(home.last_game()), SaveFolder::Games.list(home));
    let is_last = |game: &SavedGame| last.file.as_ref().is_none_or(|name| game.path.ends_with(name) && !last.abandoned);
    let readable = |game: SavedGame| Summary::read(&game.path).ok().map(|summary| (game, summary));
    games.into_iter().filter(is_last).find_map(readable).filter(|(_, summary)| summary.outcome.is_none())
}

pub(super) fn note_played(home: &Home, game: &Path) {
    note(home, game, false);
}

pub(super) fn note_abandoned(home: &Home, game: &Path) {
    note(home, game, true);
}

fn note(home: &Home, game: &Path, abandoned: bool) {
    let mut last = JsonFile::<LastGame>::read(home.last_game());
    last.take_fault();
    (last.file, last.abandoned) = (game.file_name().map(|name| name.display().to_string()), abandoned);
    last.save();
    // The dates mislead less than a record that is out of date. The game's next save writes it again.
    if last.take_fault().is_some() {
        let _ = disk::remove(&home.last_game());
    }
}
