//! The levels that the menu lists: the built-in ones and the player's own, broken ones included.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::SystemTime;

use ninefold_content::{Difficulty, Level, Library, Pointer, Report};
use ninefold_platform::{Home, disk};
use ninefold_storage::{FileKind, LevelFile, is_level_name};
use ninefold_ui::ago;

use crate::assets;
use crate::screens::request::{Destination, EditorStart, GameStart, Request};

pub(in crate::screens) struct Entry {
    pub(in crate::screens) title: String,
    /// Absent for one of the library's.
    pub(in crate::screens) path: Option<PathBuf>,
    /// What its wins are recorded under, if they are.
    pub(in crate::screens) key: Option<String>,
    /// When the file at that path was written.
    modified: Option<SystemTime>,
    /// Absent if it could not be parsed.
    pub(in crate::screens) file: Option<LevelFile>,
    pub(in crate::screens) level: Result<Arc<Level>, Report>,
}

impl Entry {
    pub(in crate::screens) fn built_in(library: &Library, id: &str) -> Option<Self> {
        let file = library.level(id)?.map(|document| LevelFile { document, path: None });
        Some(Self { key: library.record_key(id), ..Self::new(library, id, file, None) })
    }

    /// All that are not the campaign's.
    pub(in crate::screens) fn others(library: &Library, home: &Home) -> Vec<Self> {
        let built_in = assets::other_levels(library).filter_map(|id| Self::built_in(library, &id));
        let mut own = disk::list(&home.levels());
        // An export and its schema may lie beside their level.
        let is_export = |path: &Path| matches!(FileKind::of(path), Ok(Some(FileKind::Resolved | FileKind::Schema)));
        own.retain(|path| disk::is_file(path) && is_level_name(path) && !is_export(path));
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

    pub(in crate::screens) fn open(library: &Library, path: &Path) -> Self {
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
        let modified = path.as_ref().and_then(|path| disk::metadata(path).ok()?.modified);
        Self { title, key: None, path, modified, file: file.ok(), level }
    }

    pub(in crate::screens) fn edit(&self) -> Option<Request> {
        let start = self.file.clone().map(EditorStart::Level).or(self.path.clone().map(EditorStart::Text))?;
        Some(Destination::Editor(start).into())
    }

    pub(in crate::screens) fn play(&self, difficulty: Difficulty) -> Option<Request> {
        let level = Arc::new(self.level.as_ref().ok()?.on(difficulty));
        Some(Destination::Game(GameStart::Level(level, self.file.clone()?)).into())
    }

    pub(in crate::screens) fn play_endless(&self, library: &Library, difficulty: Difficulty) -> Option<Request> {
        let file = LevelFile { document: self.file.as_ref()?.document.endless_form(), path: None };
        let endless = Self::new(library, &self.title, Ok(file), None);
        let fault = endless.level.as_ref().err().and_then(|report| report.problems().first());
        let fault = fault.map(|problem| format!("It cannot be played without end: {}.", problem.message()));
        fault.map(Request::Complain).or_else(|| endless.play(difficulty))
    }

    pub(in crate::screens) fn host(&self, difficulty: Difficulty) -> Option<Request> {
        Some(Destination::hosting(self.level.as_ref().ok()?.on(difficulty)).into())
    }

    pub(in crate::screens) fn challenges(&self) -> Option<Request> {
        let level = self.level.clone().ok().filter(|level| !level.challenges().is_empty())?;
        let (file, id) = (self.file.clone()?, self.key.clone());
        Some(Destination::Challenges { level, file, id }.into())
    }

    /// Its file's name and age, which tell the revisions of one level apart.
    pub(in crate::screens) fn version(&self) -> Option<String> {
        let name = ninefold_content::printable(&self.path.as_ref()?.file_name()?.to_string_lossy());
        Some(self.modified.map_or(name.clone(), |time| format!("{} · {name}", ago(time))))
    }

    pub(in crate::screens) fn kind_and_length(&self) -> String {
        let kind = if self.level.as_ref().is_ok_and(|level| level.map.open) { "open field · " } else { "" };
        format!("{kind}{}", self.length())
    }

    pub(in crate::screens) fn length(&self) -> String {
        match self.level.as_ref().map(|level| (level.endless, level.waves.len())) {
            Ok((true, _)) => "endless".to_owned(),
            Ok((_, 1)) => "1 wave".to_owned(),
            Ok((_, waves)) => format!("{waves} waves"),
            Err(_) => "has errors".to_owned(),
        }
    }
}
