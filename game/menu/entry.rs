//! The levels that the menu lists: the built-in ones and the player's own, broken ones included.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use ninefold_content::{Level, Library, Pointer, Report};
use ninefold_editor::{LevelFile, is_level_name};
use ninefold_sim::World;

use crate::app::{Change, Opening, Screen};
use crate::assets;
use crate::play::{Origin, Play};

pub(super) struct Entry {
    pub(super) title: String,
    /// Absent for a built-in level.
    pub(super) path: Option<PathBuf>,
    /// Absent if it could not be parsed.
    pub(super) file: Option<LevelFile>,
    pub(super) level: Result<Arc<Level>, Report>,
}

impl Entry {
    pub(super) fn all(library: &Library) -> Vec<Self> {
        let built_in = library.level_ids().into_iter().filter_map(|id| {
            let file = library.level(&id)?.map(|document| LevelFile { document, path: None });
            Some(Self::new(library, &id, file, None))
        });
        let is_level = |path: &Path| path.is_file() && is_level_name(path);
        let files = std::fs::read_dir(assets::home().levels()).into_iter().flatten().flatten();
        let mut own: Vec<_> = files.map(|file| file.path()).filter(|path| is_level(path)).collect();
        own.sort();
        // A plan may be kept beside its level.
        let has =
            |entry: &Self, key| entry.file.as_ref().is_some_and(|file| file.document.has(&Pointer::root().key(key)));
        let own = own
            .iter()
            .map(|path| Self::open(library, path))
            .filter(|entry| has(entry, "waves") || !has(entry, "steps"));
        built_in.chain(own).collect()
    }

    pub(super) fn open(library: &Library, path: &Path) -> Self {
        Self::new(
            library,
            &path.file_name().unwrap_or_default().display().to_string(),
            LevelFile::open(path),
            Some(path.to_owned()),
        )
    }

    fn new(library: &Library, name: &str, file: Result<LevelFile, Report>, path: Option<PathBuf>) -> Self {
        let level = file.clone().and_then(|file| assets::compile(library, &file.document)).map(|(level, _)| level);
        let title = level.as_ref().map_or(name, |level| level.name());
        let title = ninefold_content::printable(title).chars().take(80).collect();
        Self { title, path, file: file.ok(), level }
    }

    pub(super) fn edit(&self) -> Option<Change> {
        Some(Change::Edit(self.file.clone().map(Opening::Level).or(self.path.clone().map(Opening::Text))?, 0))
    }

    pub(super) fn play(&self) -> Option<Change> {
        let play = Play::of_level(Arc::clone(self.level.as_ref().ok()?), Origin::File(self.file.clone()?));
        Some(Change::Open(Screen::Play(Box::new(play.saved_in(assets::home(), None)))))
    }

    pub(super) fn host(&self) -> Option<Change> {
        let level = self.level.as_ref().ok()?;
        Some(Change::lobby(Some(World::new(Arc::clone(level), level.seed()))))
    }
}
