//! A pack as the editor holds it: all its files, and which of its levels is open. It knows no widget.

mod files;
mod starter;

use std::rc::Rc;

pub(crate) use files::{ProjectFiles, id_of, level_file, map_file};
use ninefold_content::{Document, FileShape, Library, Pointer, Report, canonical};
use ninefold_storage::Shelf;
pub(crate) use starter::{first_enemy, fresh_level, fresh_pack};

#[derive(Clone)]
pub(crate) struct Project {
    pub(crate) files: ProjectFiles,
    /// The file of the level that is open. With no level, the first edit makes it.
    pub(crate) level: String,
    /// The file of the project's map that the level names. The editor shows that map as the level's own.
    pub(crate) map: Option<String>,
    pub(crate) shelf: Rc<Shelf>,
}

fn map_key() -> Pointer {
    Pointer::root().key("map")
}

impl Project {
    pub(crate) fn new(files: ProjectFiles, shelf: Shelf) -> Self {
        Self { files, level: String::new(), map: None, shelf: Rc::new(shelf) }
    }

    /// The game's content, the packs that this needs, and this.
    pub(crate) fn load(&self) -> Result<Library, Report> {
        self.shelf.library([self.files.archive().files(self.files.folder())?])
    }

    /// The files of its levels that parse: those of the campaign in its order, and then the rest.
    pub(crate) fn levels(&self, library: &Library) -> Vec<String> {
        let parsed = self.files.of_shape(FileShape::Level).filter(|file| self.files.document(file).is_some());
        let mut levels: Vec<_> = parsed.map(str::to_owned).collect();
        levels.sort_by_key(|file| library.campaign().iter().position(|id| id == id_of(file)).unwrap_or(usize::MAX));
        levels
    }

    /// The level as its file has it.
    pub(crate) fn stored_level(&self, library: &Library) -> Document {
        self.files
            .document(&self.level)
            .cloned()
            .unwrap_or_else(|| fresh_level(&self.files.label(&self.level), library))
    }

    /// The level to edit. If the one that was open is gone, that is another.
    pub(crate) fn open_level(&mut self, library: &Library) -> Document {
        if self.files.document(&self.level).is_none() {
            let free = (1..)
                .map(|number| level_file(&format!("level_{number}")))
                .find(|file| self.files.bytes(file).is_none());
            self.level = self.levels(library).into_iter().next().or(free).unwrap_or_default();
        }
        let mut level = self.stored_level(library);
        self.link_map(&mut level);
        level
    }

    /// The file of the project's map that a level names.
    pub(crate) fn map_of(&self, level: &Document) -> Option<String> {
        let file = map_file(&canonical(level.get(&map_key())?.as_str()?));
        self.files.document(&file).map(|_| file)
    }

    fn link_map(&mut self, level: &mut Document) {
        self.map = self.map_of(level);
        self.map.iter().filter_map(|file| self.files.document(file)).for_each(|map| level.set_part(&map_key(), map));
    }

    /// Takes an edited level into the files, and a map that it only names into that map's file.
    pub(crate) fn store(&mut self, level: &mut Document) {
        let mut stored = level.clone();
        let is_named = level.get(&map_key()).is_none_or(|map| !map.is_object());
        match self.map.clone().filter(|_| !is_named) {
            Some(file) => {
                level.part(&map_key(), &file).into_iter().for_each(|map| self.files.edit(&file, |old| *old = map));
                stored.set(&map_key(), &id_of(&file).into());
            }
            None => self.link_map(level),
        }
        self.files.edit(&self.level, |old| *old = stored);
    }
}
