//! Where the level of a game comes from, and what has become of it since the game began.

use std::sync::Arc;

use ninefold_content::{Level, Library};
use ninefold_sim::World;
use ninefold_storage::LevelFile;

use crate::assets;

pub(super) struct LevelSource {
    /// Absent for a playtest, whose level is the editor's.
    file: Option<LevelFile>,
    /// Whether the editor has changed the level, which is then newer than its file.
    is_edited: bool,
    /// A stored or a shared game holds the content that it is played with, and does not follow a mod.
    has_own_content: bool,
}

/// The level as it now is cannot be played.
pub(super) struct HasErrors;

impl LevelSource {
    pub(super) const PLAYTEST: Self = Self { file: None, is_edited: false, has_own_content: false };

    pub(super) fn file(file: LevelFile) -> Self {
        Self { file: Some(file), ..Self::PLAYTEST }
    }

    /// The level that a stored or a shared game holds, which has no file of its own.
    pub(super) fn within(world: &World) -> Self {
        Self { has_own_content: true, ..Self::file(LevelFile { document: world.level().source().clone(), path: None }) }
    }

    pub(super) fn is_playtest(&self) -> bool {
        self.file.is_none()
    }

    /// The level as the editor left it, or else as its file is, which another program may have changed.
    pub(super) fn latest(&self) -> Option<LevelFile> {
        let file = self.file.as_ref()?;
        let on_disk = file.path.as_deref().filter(|_| !self.is_edited).and_then(|path| LevelFile::open(path).ok());
        Some(on_disk.unwrap_or_else(|| file.clone()))
    }

    /// Takes the level as the editor has it, saved or not. Returns whether that is a change.
    pub(super) fn take_edit(&mut self, edited: &LevelFile) -> bool {
        let Some(file) = &mut self.file else { return false };
        let has_changed = std::mem::replace(file, edited.clone()).document != edited.document;
        self.is_edited |= has_changed;
        has_changed
    }

    /// The level that is being `played` under a mod that has been reloaded, if that changes it.
    pub(super) fn follow_library(
        &mut self,
        played: &Level,
        library: &Library,
        earlier: &Library,
    ) -> Result<Option<Arc<Level>>, HasErrors> {
        if self.has_own_content {
            return Ok(None);
        }
        if let Some(LevelFile { document, path: None }) = &mut self.file
            && let Some(newer) = library.successor(document, earlier)
        {
            *document = newer;
        }
        let document = self.latest().map_or_else(|| played.source().clone(), |file| file.document);
        let (level, _) = assets::compile(library, &document).map_err(|_| HasErrors)?;
        Ok(Some(Arc::new(level.played_like(played))).filter(|level| !level.is_copy_of(played)))
    }

    /// The level to start again with, if it may have changed since the one that was `played`.
    pub(super) fn reload(&mut self, played: &Level, library: &Library) -> Result<Option<Arc<Level>>, HasErrors> {
        let follows_mod = library.is_modded() && !self.has_own_content;
        let may_differ = |file: &LevelFile| follows_mod || self.is_edited || file.path.is_some();
        let Some(file) = self.latest().filter(may_differ) else { return Ok(None) };
        let (level, _) = assets::compile(library, &file.document).map_err(|_| HasErrors)?;
        (self.file, self.has_own_content) = (Some(file), false);
        Ok(Some(Arc::new(level.played_like(played))))
    }
}
