//! The player's own folder: their levels and games, the files opened lately, and work that was never saved.

use std::path::{Path, PathBuf};

use ninefold_platform::disk::{self, write_atomically};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

const MOST_RECENT: usize = 10;

#[derive(Clone, Debug)]
pub struct Home(PathBuf);

#[derive(Serialize, Deserialize)]
struct Recent {
    format: u32,
    files: Vec<PathBuf>,
}

impl Home {
    pub fn new(folder: PathBuf) -> Self {
        Self(folder)
    }

    /// Where the editor offers to save, and where the menu looks for the player's levels.
    pub fn levels(&self) -> PathBuf {
        self.0.join("levels")
    }

    /// Each game that has been played, as it was last saved by itself.
    pub fn games(&self) -> PathBuf {
        self.0.join("games")
    }

    /// The saves that the player has asked for.
    pub fn saves(&self) -> PathBuf {
        self.0.join("saves")
    }

    /// Where co-op writes the two states of a game that has drifted.
    pub fn drifts(&self) -> PathBuf {
        self.0.join("drifts")
    }

    /// What the player last typed to host or to join.
    pub fn coop(&self) -> PathBuf {
        self.0.join("coop.json")
    }

    pub fn settings(&self) -> PathBuf {
        self.0.join("settings.json")
    }

    /// Stars and scores.
    pub fn progress(&self) -> PathBuf {
        self.0.join("progress.json")
    }

    /// What the latest fault of the program's own was.
    pub fn crash_report(&self) -> PathBuf {
        self.0.join("crash.txt")
    }

    /// Where the editor offers to save a mod.
    pub(crate) fn mods(&self) -> PathBuf {
        self.0.join("mods")
    }

    pub(crate) fn recovery(&self) -> PathBuf {
        self.0.join("recovery")
    }

    /// Whether an editor that is no longer running has left unsaved work.
    pub fn has_unsaved_work(&self) -> bool {
        crate::recovery::Orphan::find(self).is_some()
    }

    fn read_recent<T: DeserializeOwned>(&self) -> Option<T> {
        serde_json::from_slice(&disk::read(&self.0.join("recent.json"), u64::MAX).ok()?).ok()
    }

    /// The latest first, and only those that are still there.
    pub(crate) fn recent(&self) -> Vec<PathBuf> {
        self.read_recent::<Recent>()
            .into_iter()
            .flat_map(|recent| recent.files)
            .filter(|file| disk::is_file(file))
            .collect()
    }

    /// The list is a convenience, so a failure to keep it is not worth a message. A newer version's is left alone.
    pub(crate) fn remember(&self, file: &Path) {
        let Ok(file) = disk::absolute(file) else { return };
        if self.read_recent::<serde_json::Value>().and_then(|recent| recent["format"].as_u64()).unwrap_or(1) <= 1 {
            let others = self.recent().into_iter().filter(|other| *other != file);
            let recent =
                Recent { format: 1, files: [file.clone()].into_iter().chain(others).take(MOST_RECENT).collect() };
            if let (Ok(()), Ok(text)) = (disk::make_folder(&self.0), serde_json::to_vec_pretty(&recent)) {
                let _ = write_atomically(&self.0.join("recent.json"), &text);
            }
        }
    }
}
