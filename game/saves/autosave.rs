//! Keeping one game's file up to date, away from the frame.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::PathBuf;
use std::thread::JoinHandle;

use ninefold_platform::Home;
use ninefold_sim::{FileError, Save, World};

use super::SaveFolder;

pub(crate) struct Autosave {
    home: Home,
    /// Once it has one.
    path: Option<PathBuf>,
    /// The latest world that waits for the one before it to be written.
    waiting: Option<World>,
    writing: Option<JoinHandle<Result<PathBuf, FileError>>>,
    fault: Option<FileError>,
}

impl Autosave {
    /// With the file that the game is being continued from, if that is one of its own.
    pub(crate) fn new(home: Home, path: Option<PathBuf>) -> Self {
        let path = path.filter(|path| path.parent() == Some(&SaveFolder::Games.path(&home)));
        Self { home, path, waiting: None, writing: None, fault: None }
    }

    /// With the same home, and no file yet.
    pub(crate) fn for_another_game(&self) -> Self {
        Self::new(self.home.clone(), None)
    }

    pub(crate) fn keep(&mut self, world: &World) {
        self.waiting = Some(world.clone());
        self.work(false);
    }

    /// Why the latest write failed, once.
    pub(crate) fn poll(&mut self) -> Option<FileError> {
        self.work(false);
        self.fault.take()
    }

    /// Waits until all is written.
    pub(crate) fn finish(&mut self) -> Option<FileError> {
        while self.waiting.is_some() || self.writing.is_some() {
            self.work(true);
        }
        self.fault.take()
    }

    /// After a panic, which may have come in the middle of a tick: adds this moment to the player's saves if it reads
    /// back, and otherwise the latest start of a wave that does.
    pub(crate) fn rescue(&mut self, world: &World) -> Option<PathBuf> {
        self.finish();
        let reads_back = |world: &World| {
            let save = Save { world: world.clone(), autopilot: None };
            catch_unwind(AssertUnwindSafe(|| Save::from_bytes(&save.to_bytes()?))).is_ok_and(|read| read.is_ok())
        };
        let earlier = world.wave_starts().rev().filter_map(|start| world.rewound(start.wave));
        SaveFolder::Saves.add(&self.home, [world.clone()].into_iter().chain(earlier).find(reads_back)?).ok()
    }

    fn work(&mut self, waits: bool) {
        if let Some(Ok(result)) = self.writing.take_if(|thread| waits || thread.is_finished()).map(JoinHandle::join) {
            self.note(result);
        }
        let Some(world) = self.waiting.take_if(|_| self.writing.is_none()) else { return };
        let (home, path) = (self.home.clone(), self.path.clone());
        if ninefold_platform::IS_BROWSER {
            return self.note(write(&home, path, world));
        }
        match std::thread::Builder::new().spawn(move || write(&home, path, world)) {
            Ok(thread) => self.writing = Some(thread),
            Err(error) => self.note(Err(FileError::Unwritable(error))),
        }
    }

    fn note(&mut self, result: Result<PathBuf, FileError>) {
        match result {
            Ok(path) => (self.path, self.fault) = (Some(path), None),
            Err(fault) => self.fault = Some(fault),
        }
    }
}

/// A file that has been damaged or removed with its folder meanwhile is left alone, and the game gets a new one.
fn write(home: &Home, path: Option<PathBuf>, world: World) -> Result<PathBuf, FileError> {
    let save = Save { world, autopilot: None };
    match path.filter(|path| save.write(path).is_ok()) {
        Some(path) => Ok(path),
        None => SaveFolder::Games.add(home, save.world),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::assets;
    use crate::saves::unfinished;

    #[test]
    fn a_game_has_one_file_with_its_latest_state_until_that_is_damaged() {
        let (folder, library) = (tempfile::tempdir().unwrap(), assets::library(None).unwrap());
        let (level, _) = assets::compile(&library, &library.level("cold_snap").unwrap().unwrap()).unwrap();
        let (home, mut world) = (Home::new(folder.path().to_owned()), World::new(level, 0));
        let mut autosave = Autosave::new(home.clone(), Some(home.saves().join("chosen.ninefold")));
        for _ in 0..5 {
            world.tick(&mut ());
            autosave.keep(&world);
        }
        assert!(autosave.finish().is_none());
        let (first, summary) = unfinished(&home).unwrap();
        assert_eq!(
            (SaveFolder::Games.list(&home).len(), SaveFolder::Saves.list(&home).len(), summary.tick),
            (1, 0, world.now())
        );

        std::fs::write(&first.path, "damaged").unwrap();
        autosave.keep(&world);
        assert!(autosave.finish().is_none());
        assert_eq!(std::fs::read(&first.path).unwrap(), b"damaged");
        assert_eq!(Save::read(&unfinished(&home).unwrap().0.path).unwrap().world.hash(), world.hash());
    }
}
