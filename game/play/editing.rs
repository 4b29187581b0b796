//! A game and the editor: going there, taking its changes, and starting again with them.

use std::sync::Arc;

use ninefold_balance::TowersByWave;
use ninefold_content::Library;
use ninefold_editor::Exit;
use ninefold_sim::{Command, World};
use ninefold_storage::LevelFile;
use ninefold_ui::sentence;

use super::{Game, Origin, Play, Remark};
use crate::app::{Change, Opening};
use crate::assets;

impl Play {
    pub(crate) fn is_playtest(&self) -> bool {
        matches!(self.origin, Origin::Playtest)
    }

    pub(crate) fn towers_by_wave(&self) -> TowersByWave {
        self.towers_by_wave.clone()
    }

    /// Where leaving an editor that was opened from this game leads.
    pub(crate) fn exit(&self) -> Exit {
        Exit::Game { started: self.game.waves_started() }
    }

    /// The level as it is now: as the editor left it, or else as its file is, which another program may have changed.
    fn file(&self) -> Option<LevelFile> {
        let Origin::File(file) = &self.origin else { return None };
        let on_disk = file.path.as_deref().filter(|_| !self.is_edited).and_then(|path| LevelFile::open(path).ok());
        Some(on_disk.unwrap_or_else(|| file.clone()))
    }

    pub(super) fn can_edit(&self) -> bool {
        self.game.is_own() || self.is_playtest()
    }

    /// Opens the editor on the next wave, or from a playtest returns to it. The game waits, paused.
    pub(super) fn edit(&mut self) {
        if !self.can_edit() {
            return;
        }
        self.clock.paused = !self.is_waiting();
        self.dialog = None;
        let wave = self.game.waves_started();
        self.change = Some(self.file().map_or(Change::Back, |file| Change::Edit(Opening::Level(file), wave)));
    }

    /// Takes the waves still to come from the level as the editor has it, saved or not.
    pub(crate) fn revise(&mut self, library: &Library, edited: LevelFile) {
        let (Origin::File(file), Game::Own(world)) = (&mut self.origin, &mut self.game) else { return };
        if std::mem::replace(file, edited.clone()).document == edited.document {
            return;
        }
        self.is_edited = true;
        let level = assets::compile(library, &edited.document);
        self.remark = match level.map(|(level, _)| world.apply(Command::Revise(level), &mut self.effects)) {
            Ok(Ok(())) => {
                Remark::news(format!("Your changes hold from wave {} on.", self.game.waves_started() + 1), false)
            }
            Ok(Err(refusal)) => {
                Remark::news(format!("{}. Restart from the menu to play your changes.", sentence(refusal)), true)
            }
            Err(_) => Remark::news("The level has errors, so this game goes on as it was.", true),
        };
    }

    /// Goes on from this moment under a mod that has changed. The game's recording begins again here.
    pub(crate) fn follow_library(&mut self, library: &Library, earlier: &Library) {
        if !self.game.is_own() || self.has_own_content {
            return;
        }
        if let Origin::File(LevelFile { document, path: None }) = &mut self.origin
            && let Some(newer) = library.successor(document, earlier)
        {
            *document = newer;
        }
        let document = self.file().map_or_else(|| self.level().source().clone(), |file| file.document);
        let Ok((level, _)) = assets::compile(library, &document) else {
            return self.remark =
                Remark::news("With this mod the level has errors, so the game goes on as it was.", true);
        };
        let level = Arc::new(level.on(self.level().difficulty()));
        if level.is_copy_of(self.level()) {
            return;
        }
        match self.game.under(&level) {
            Ok(world) if self.game.outcome().is_none() => {
                let (autosave, clock) = (self.autosave.take(), std::mem::take(&mut self.clock));
                self.go_on_as(Self { clock, dialog: self.dialog, ..Self::new(world, self.origin.clone()) });
                self.autosave = autosave;
            }
            _ => self.remark = Remark::news("This game cannot take the change. Restart it from the menu.", true),
        }
    }

    /// A playtest may begin late, and with towers. Any other game begins as its level does, whenever it was joined.
    fn beginning(&self) -> Option<World> {
        if self.is_playtest() {
            self.game.beginning()
        } else {
            Some(World::new(Arc::clone(self.game.beginning()?.level()), self.game.seed()))
        }
    }

    pub(crate) fn restart(&mut self, library: &Library) {
        let Some(beginning) = self.beginning() else { return };
        let follows_mod = library.is_modded() && !self.has_own_content;
        let is_stale =
            follows_mod || self.is_edited || matches!(&self.origin, Origin::File(file) if file.path.is_some());
        let again = || Self { has_own_content: self.has_own_content, ..Self::new(beginning, self.origin.clone()) };
        let fresh = match self.file().filter(|_| is_stale).map(|file| (assets::compile(library, &file.document), file))
        {
            Some((Ok((level, _)), file)) => {
                Self::of_level(Arc::new(level.on(self.level().difficulty())), Origin::File(file))
            }
            Some((Err(_), _)) => {
                Self { remark: Remark::news("The level now has errors, so this is it as it was.", true), ..again() }
            }
            None => again(),
        };
        self.give_way_to(Self { is_edited: self.is_edited, ..fresh });
        self.camera = Default::default();
    }
}

#[cfg(test)]
mod tests {
    use ninefold_content::Document;

    use super::*;

    fn file(lives: u32, second: &str) -> LevelFile {
        let waves =
            format!(r#"[{{ "groups": [{{ "enemy": "normie" }}] }}, {{ "groups": [{{ "enemy": "{second}" }}] }}]"#);
        let text = format!(r#"{{ "lives": {lives}, "waves": {waves} }}"#);
        LevelFile { document: Document::parse("level.json", text.as_bytes()).unwrap(), path: None }
    }

    #[test]
    fn an_edit_changes_the_waves_to_come_and_a_restart_all_of_the_level_unless_it_is_broken() {
        let library = assets::library(None).unwrap();
        let first = file(7, "normie");
        let mut play = Play::of_level(assets::compile(&library, &first.document).unwrap().0, Origin::File(first));
        play.call_wave();
        let second = |play: &Play| play.level().waves[1].groups[0].spec.print(play.level().catalog());

        play.revise(&library, file(8, "tank"));
        assert_eq!((play.game.lives(), second(&play).as_str()), (7, "tank"));
        play.restart(&library);
        assert_eq!((play.game.lives(), second(&play).as_str()), (8, "tank"));

        play.revise(&library, file(9, "nobody"));
        play.restart(&library);
        assert_eq!((play.game.lives(), second(&play).as_str(), play.remark.is_some()), (8, "tank", true));
    }
}
