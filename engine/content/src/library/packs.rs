//! A library with packs in it. A plain mod changes every level, and a pack only its own and those of the packs over it.

use std::sync::Arc;

use super::{Files, Library, Origin, OriginKind, Pack, level_ids};
use crate::document::Document;
use crate::limits;
use crate::problem::{Problem, Report, Severity};
use crate::table::canonical;

#[doc(hidden)]
impl Library {
    /// The pack at the top, unless that is the game itself or a plain mod.
    pub fn pack(&self) -> Option<&Pack> {
        self.packs.last()?.as_ref()
    }

    /// The content beneath the pack at the top, if that is sound by itself.
    pub fn beneath(&self) -> Option<&Arc<Self>> {
        let load = || Self::load(self.folders.split_last()?.1.to_vec()).ok().map(Arc::new);
        self.pack().and_then(|_| self.beneath.get_or_init(load).as_ref())
    }

    /// The game's own files.
    pub fn game_files(&self) -> Files {
        self.folders.first().cloned().unwrap_or_default()
    }

    /// The levels that this content is for: all, or with a pack at the top only its own.
    pub fn own_level_ids(&self) -> Vec<String> {
        level_ids(&self.folders[if self.pack().is_some() { self.folders.len() - 1 } else { 0 }..])
    }

    /// Its warnings, with the problems of those levels.
    pub fn check_own_levels(&self) -> Report {
        let mut report = self.warnings.clone();
        for parsed in self.own_level_ids().iter().filter_map(|id| self.level(id)) {
            let checked = parsed.map(|document| (self.compile(&document), document));
            let Ok((checked, document)) = checked.map_err(|problems| report.merge(problems)) else { continue };
            report.merge(checked.report);
            if checked.level.is_some_and(|level| !level.carried_art().1) {
                let message = format!(
                    "its pictures are past the limit of {} MiB that a saved game takes along",
                    limits::CARRIED_ART_BYTES >> 20
                );
                report.merge(Problem::new(Severity::Warning, document.file(), message).into());
            }
        }
        report
    }

    /// What the stars of the level with this id are kept under. With a plain mod, none are kept.
    pub fn record_key(&self, id: &str) -> Option<String> {
        let path = format!("waves/{}.json", canonical(id));
        let holder = self.folders.iter().rposition(|files| files.bytes(&path).is_some())?;
        let pack = self.packs[holder].as_ref().map(|pack| pack.id.clone());
        let origin = Origin { level: id.to_owned(), from: OriginKind::BuiltIn, pack };
        origin.record_key().filter(|_| self.keeps_stars())
    }

    /// Whether it is free of plain mods, which change every level.
    pub fn keeps_stars(&self) -> bool {
        self.packs.iter().skip(1).all(Option::is_some)
    }

    /// The place in the campaign of the level whose stars are kept under this key.
    pub fn campaign_place(&self, key: &str) -> Option<usize> {
        let id = Origin::parts(key).1;
        self.order.iter().position(|it| it == id).filter(|_| self.record_key(id).as_deref() == Some(key))
    }

    /// The same content with only the pack of this id at the top, or with none, if it lies within this.
    pub fn up_to(self: &Arc<Self>, pack: Option<&str>) -> Option<Arc<Self>> {
        if self.pack().map(|it| &*it.id) == pack { Some(Arc::clone(self)) } else { self.beneath()?.up_to(pack) }
    }

    /// The content that a level is compiled against: this, unless the level is an unedited one from beneath a pack.
    pub(super) fn owner_of(&self, level: &Document) -> &Self {
        let Some((top, lower)) = self.folders.split_last().filter(|_| self.pack().is_some()) else { return self };
        let holds = |files: &Files| {
            let mut levels = files.below("waves/", ".json");
            let (_, path, _) =
                levels.find(|(_, path, _)| files.label(path) == level.file() && top.bytes(path).is_none())?;
            files.parse(path)?.ok().filter(|known| known == level || known.endless_form() == *level)
        };
        lower.iter().find_map(holds).and_then(|_| self.beneath()).map_or(self, |beneath| beneath.owner_of(level))
    }
}
