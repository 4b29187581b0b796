//! The paths in the player's own folder, which holds their levels, games and settings.

use std::path::PathBuf;

#[derive(Clone, Debug)]
pub struct Home(PathBuf);

impl Home {
    pub fn new(folder: PathBuf) -> Self {
        Self(folder)
    }

    /// Removes the temporary files that a killed program has left in the folders that it writes to by itself.
    pub fn clear_leftovers(&self) {
        for folder in [self.0.clone(), self.levels(), self.games(), self.saves(), self.recovery(), self.packs()] {
            crate::disk::clear_leftovers(&folder);
        }
    }

    /// Where the editor offers to save, and where the menu looks for the player's levels.
    pub fn levels(&self) -> PathBuf {
        self.0.join("levels")
    }

    /// Each game that has been played, as it was last saved by itself.
    pub fn games(&self) -> PathBuf {
        self.0.join("games")
    }

    /// Which of those games was played last.
    pub fn last_game(&self) -> PathBuf {
        self.0.join("last_game.json")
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

    /// The best score on each daily level, and the scores that friends have sent to be beaten.
    pub fn scores(&self) -> PathBuf {
        self.0.join("scores.json")
    }

    /// What the latest fault of the program's own was.
    pub fn crash_report(&self) -> PathBuf {
        self.0.join("crash.txt")
    }

    /// Where the editor offers to save a mod.
    pub fn mods(&self) -> PathBuf {
        self.0.join("mods")
    }

    /// The zips of the packs that are installed.
    pub fn packs(&self) -> PathBuf {
        self.0.join("packs")
    }

    /// Where the editor offers to make a pack.
    pub fn projects(&self) -> PathBuf {
        self.0.join("projects")
    }

    /// Where the editor keeps copies of unsaved work.
    pub fn recovery(&self) -> PathBuf {
        self.0.join("recovery")
    }

    /// The editor's list of the files opened lately.
    pub fn recent_files(&self) -> PathBuf {
        self.0.join("recent.json")
    }
}
