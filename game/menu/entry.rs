//! The levels that the menu lists: the built-in ones and the player's own, broken ones included.

use std::path::Path;
use std::sync::Arc;

use ninefold_content::{Level, Library, Report};
use ninefold_editor::LevelFile;

use crate::app::Change;
use crate::assets;
use crate::play::Origin;

pub(super) struct Entry {
    pub(super) title: String,
    pub(super) is_own: bool,
    /// Absent if it could not be parsed.
    pub(super) file: Option<LevelFile>,
    pub(super) level: Result<Arc<Level>, Report>,
}

impl Entry {
    pub(super) fn all(library: &Library) -> Vec<Self> {
        let built_in = library.level_ids().into_iter().filter_map(|id| {
            let file = library.level(&id)?.map(|document| LevelFile { document, path: None });
            Some(Self::new(library, &id, file, false))
        });
        let is_level =
            |path: &Path| path.is_file() && path.extension().is_some_and(|it| it.eq_ignore_ascii_case("json"));
        let files = std::fs::read_dir(assets::levels_folder()).into_iter().flatten().flatten();
        let mut own: Vec<_> = files.map(|file| file.path()).filter(|path| is_level(path)).collect();
        own.sort();
        built_in.chain(own.iter().map(|path| Self::open(library, path))).collect()
    }

    pub(super) fn open(library: &Library, path: &Path) -> Self {
        Self::new(library, &path.file_name().unwrap_or_default().display().to_string(), LevelFile::open(path), true)
    }

    fn new(library: &Library, name: &str, file: Result<LevelFile, Report>, is_own: bool) -> Self {
        let level = file.clone().and_then(|file| assets::compile(library, &file.document)).map(|(level, _)| level);
        let title = level.as_ref().map_or(name, |level| level.name()).chars().take(80).collect();
        Self { title, is_own, file: file.ok(), level }
    }

    pub(super) fn play(&self) -> Option<Change> {
        Some(Change::Play(Arc::clone(self.level.as_ref().ok()?), Origin::File(self.file.clone()?)))
    }
}
