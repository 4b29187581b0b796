//! The player's stored games: one file for each game that has been played, and the saves that they asked for.

mod autosave;
mod job;
mod last_game;

use std::path::{Path, PathBuf};
use std::time::SystemTime;

pub(crate) use autosave::{Autosave, SaveNews, SaveState};
pub(crate) use last_game::unfinished;
use ninefold_content::printable;
use ninefold_platform::{Home, clock, disk};
use ninefold_sim::{FileError, Save, World};
use ninefold_storage::{UserFile, file_name};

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
        let mut games: Vec<_> = games.filter_map(SavedGame::at).collect();
        games.sort_by(|a, b| (b.saved, &b.path).cmp(&(a.saved, &a.path)));
        games
    }

    /// A name that no file has, for a game of this level.
    fn new_file(self, home: &Home, level: &str) -> UserFile {
        let stem = Path::new(&file_name(level)).with_extension("");
        // Two windows may begin the same game in the same second.
        let (now, process) = (clock::unix_time().as_secs(), disk::process_id());
        UserFile::free(&self.path(home).join(format!("{}-{now}-{process}.{EXTENSION}", stem.display())))
    }

    /// Writes a game to a file that was not there before, and waits for that.
    pub(crate) fn add(self, home: &Home, world: World) -> Result<PathBuf, FileError> {
        let mut file = self.new_file(home, world.level().name());
        let bytes = Save { world, autopilot: None }.to_bytes()?;
        file.make_folder().and_then(|()| Ok(file.write_here_or_beside(&bytes)?)).map_err(FileError::Unwritable)?;
        if self == Self::Games {
            last_game::note_played(home, file.path());
        }
        Ok(file.path().to_owned())
    }
}

#[derive(Clone)]
pub(crate) struct SavedGame {
    pub(crate) path: PathBuf,
    pub(crate) saved: SystemTime,
}

impl SavedGame {
    pub(crate) fn at(path: PathBuf) -> Option<Self> {
        Some(Self { saved: disk::metadata(&path).ok()?.modified?, path })
    }
}

/// The game, and the version of the file that it was read from. The failure is a sentence.
pub(crate) fn open(path: &Path) -> Result<(World, UserFile), String> {
    let (name, file) = (printable(&path.file_name().unwrap_or_default().display().to_string()), UserFile::at(path));
    Save::read(path).map(|save| (save.world, file)).map_err(|fault| format!("{name} cannot be opened, since {fault}."))
}
