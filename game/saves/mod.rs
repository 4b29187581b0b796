//! The player's stored games: one file for each game that has been played, and the saves that they asked for.

mod autosave;

use std::path::{Path, PathBuf};
use std::time::SystemTime;

pub(crate) use autosave::Autosave;
use ninefold_content::printable;
use ninefold_platform::{Home, clock, disk};
use ninefold_sim::{FileError, Save, Summary, World};
use ninefold_storage::file_name;

pub(crate) const EXTENSION: &str = "ninefold";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum SaveFolder {
    Games,
    Saves,
}

impl SaveFolder {
    pub(crate) fn path(self, home: &Home) -> PathBuf {
        match self {
            Self::Games => home.games(),
            Self::Saves => home.saves(),
        }
    }

    /// The latest first.
    pub(crate) fn list(self, home: &Home) -> Vec<SavedGame> {
        let files = disk::list(&self.path(home)).into_iter();
        let games = files.filter(|path| path.extension().is_some_and(|it| it.eq_ignore_ascii_case(EXTENSION)));
        let stored = |path: PathBuf| Some(SavedGame { saved: disk::metadata(&path).ok()?.modified?, path });
        let mut games: Vec<_> = games.filter_map(stored).collect();
        games.sort_by(|a, b| (b.saved, &b.path).cmp(&(a.saved, &a.path)));
        games
    }

    /// Writes a game to a file that was not there before.
    pub(crate) fn add(self, home: &Home, world: World) -> Result<PathBuf, FileError> {
        let folder = self.path(home);
        disk::make_folder(&folder).map_err(FileError::Unwritable)?;
        let stem = Path::new(&file_name(world.level().name())).with_extension("");
        // Two windows may begin the same game in the same second.
        let (now, process) = (clock::unix_time().as_secs(), disk::process_id());
        let mut paths = (now..).map(|time| folder.join(format!("{}-{time}-{process}.{EXTENSION}", stem.display())));
        let path = paths.find(|path| !disk::exists(path)).unwrap_or_default();
        Save { world, autopilot: None }.write(&path).map(|()| path)
    }
}

#[derive(Clone)]
pub(crate) struct SavedGame {
    pub(crate) path: PathBuf,
    pub(crate) saved: SystemTime,
}

/// The latest game that was left before its end.
pub(crate) fn unfinished(home: &Home) -> Option<(SavedGame, Summary)> {
    let mut games = SaveFolder::Games.list(home).into_iter();
    games.find_map(|game| {
        Summary::read(&game.path).ok().filter(|it| it.outcome.is_none()).map(|summary| (game, summary))
    })
}

/// The failure is a sentence.
pub(crate) fn open(path: &Path) -> Result<World, String> {
    let name = printable(&path.file_name().unwrap_or_default().display().to_string());
    Save::read(path).map(|save| save.world).map_err(|fault| format!("{name} cannot be opened, since {fault}."))
}
