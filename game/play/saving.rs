//! A game and its files: saving it, going on from a save, and going back to an earlier wave.

use std::io::Write;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::PathBuf;

use ninefold_content::WaveNumber;
use ninefold_platform::Home;
use ninefold_sim::{Command, FileError, Save, World};
use ninefold_storage::LevelFile;

use super::{Game, Origin, Play, Remark};
use crate::archive::{Autosave, Shelf};
use crate::assets;

fn unsaved(fault: &FileError) -> String {
    format!("The game is not saved, since {fault}.")
}

impl Origin {
    /// The level that a stored game holds, which has no file of its own.
    pub(super) fn within(world: &World) -> Self {
        Self::File(LevelFile { document: world.level().source().clone(), path: None })
    }
}

impl Play {
    /// A stored game, paused. One that was shared is now played alone.
    pub(crate) fn resumed(mut world: World) -> Self {
        let is_alone = world.is_shared() && world.apply(Command::Disband, &mut ()).is_ok();
        let origin = Origin::within(&world);
        let mut play = Self::new(world, origin);
        (play.clock.paused, play.has_own_content) = (!play.is_waiting(), true);
        play.remark = Remark::news("You now have every player's gold and towers.", false).filter(|_| is_alone);
        play
    }

    /// Has it saved by itself from now on; into `file`, if that is where it was saved by itself before.
    pub(crate) fn saved_in(self, home: Home, file: Option<PathBuf>) -> Self {
        Self { autosave: Some(Autosave::new(home, file)), ..self }
    }

    /// Goes on with another game in the same view. It gets a file of its own, and this one keeps its.
    pub(super) fn give_way_to(&mut self, other: Self) {
        self.close();
        let autosave = self.autosave.take().map(|old| Autosave::new(old.home().clone(), None));
        *self = Self { autosave, camera: self.camera, board: self.board, settings: self.settings.clone(), ..other };
    }

    /// Like [`Self::give_way_to`], for the same level from the same place.
    pub(super) fn go_on_as(&mut self, other: Self) {
        self.give_way_to(Self {
            origin: self.origin.clone(),
            is_edited: self.is_edited,
            has_own_content: self.has_own_content,
            towers_by_wave: self.towers_by_wave.clone(),
            ..other
        });
    }

    pub(crate) fn save_by_itself(&mut self) {
        // A game in which nothing has been done is not worth a file.
        let has_begun = !self.game.journal().is_empty() || self.game.waves_started() > 0;
        if let Some(autosave) = self.autosave.as_mut().filter(|_| has_begun && !self.game.is_replay()) {
            autosave.keep(&self.game);
        }
    }

    pub(super) fn watch_autosave(&mut self) {
        if let Some(fault) = self.autosave.as_mut().and_then(Autosave::poll) {
            self.remark = Remark::news(unsaved(&fault), true);
        }
    }

    /// Saves this very tick, to a file that nothing else is ever written to.
    pub(super) fn save(&mut self) {
        let home = self.autosave.as_ref().map_or_else(assets::home, |autosave| autosave.home().clone());
        self.remark = match Shelf::Saves.add(&home, self.game.clone()) {
            Ok(_) => Remark::news("Saved. It is under Saved games on the title screen.", false),
            Err(fault) => Remark::news(unsaved(&fault), true),
        };
        self.dialog = None;
        self.save_by_itself();
    }

    /// After a panic, which may have come in the middle of a tick: saves this moment if that reads back, and otherwise the
    /// start of the wave.
    pub(crate) fn rescue(&mut self) -> Option<PathBuf> {
        let autosave = self.autosave.as_mut().filter(|_| !self.game.is_replay())?;
        autosave.finish();
        let reads_back = |world: &World| {
            let save = Save { world: world.clone(), autopilot: None };
            catch_unwind(AssertUnwindSafe(|| Save::from_bytes(&save.to_bytes()?))).is_ok_and(|read| read.is_ok())
        };
        let earlier = self.game.wave_starts().rev().filter_map(|start| self.game.rewound(start.wave));
        Shelf::Saves.add(autosave.home(), [self.game.clone()].into_iter().chain(earlier).find(reads_back)?).ok()
    }

    /// To be called before the game leaves the screen for good. Returns why it could not be saved.
    pub(crate) fn close(&mut self) -> Option<String> {
        if let Game::Shared(team) = &mut self.game {
            team.session.leave();
        }
        self.save_by_itself();
        let fault = unsaved(&self.autosave.as_mut()?.finish()?);
        let _ = writeln!(std::io::stderr(), "{fault}");
        Some(fault)
    }

    pub(super) fn can_rewind(&self) -> bool {
        self.game.is_own() && self.game.wave_starts().next().is_some()
    }

    pub(super) fn rewind(&mut self, wave: WaveNumber) {
        let Some(earlier) = self.game.rewound(wave) else { return };
        // A game that has ended keeps its file, as its replay. One that has not just takes another turn.
        let autosave = self.autosave.take_if(|_| self.game.outcome().is_none());
        self.go_on_as(Self::resumed(earlier));
        self.autosave = autosave.or(self.autosave.take());
        self.remark = Remark::news(format!("Back to just before wave {wave}."), false);
    }
}

#[cfg(test)]
mod tests {
    use ninefold_content::Document;
    use ninefold_sim::{Outcome, Replay};

    use super::*;
    use crate::archive::unfinished;

    fn play(home: &Home) -> Play {
        let wave = r#"{ "rest": 1, "groups": [{ "enemy": "normie", "speed": 50 }] }"#;
        let text = format!(r#"{{ "lives": 3, "waves": [{wave}, {wave}, {wave}] }}"#);
        let document = Document::parse("doomed.json", text.as_bytes()).unwrap();
        let (level, _) = assets::compile(&assets::library(None).unwrap(), &document).unwrap();
        Play::of_level(level, Origin::File(LevelFile { document, path: None })).saved_in(home.clone(), None)
    }

    fn run_until(play: &mut Play, is_done: impl Fn(&World) -> bool) {
        play.clock.paused = false;
        assert!((0..10_000).any(|_| {
            play.advance(0.04);
            is_done(&play.game)
        }));
    }

    #[test]
    fn a_game_saves_itself_at_each_wave_and_when_it_is_closed_but_not_if_nothing_was_done() {
        let folder = tempfile::tempdir().unwrap();
        let (home, mut play) = (Home::new(folder.path().to_owned()), play(&Home::new(folder.path().to_owned())));
        play.advance(0.2);
        assert!(play.close().is_none() && unfinished(&home).is_none());

        play.call_wave();
        run_until(&mut play, |world| world.waves_started() == 2);
        play.advance(0.0);
        play.autosave.as_mut().unwrap().finish();
        assert_eq!(unfinished(&home).unwrap().1.wave, 2);
        play.advance(0.1);
        play.close();

        let file = unfinished(&home).unwrap().0.path;
        let mut again = Play::resumed(Save::read(&file).unwrap().world).saved_in(home.clone(), Some(file.clone()));
        assert_eq!((again.game.hash(), again.clock.paused), (play.game.hash(), true));
        run_until(&mut again, |world| world.outcome().is_some());
        again.close();
        assert!(unfinished(&home).is_none() && Shelf::Games.list(&home).len() == 1);
        let mut replay = Replay::new(Save::read(&file).unwrap().world);
        (0..1_000).for_each(|_| replay.tick(&mut ()));
        assert_eq!((replay.world().outcome(), replay.is_approximate()), (Some(Outcome::Lost), false));
    }

    #[test]
    fn a_rewind_from_a_defeat_keeps_its_replay_and_one_in_play_keeps_the_file() {
        let folder = tempfile::tempdir().unwrap();
        let (home, second) = (Home::new(folder.path().to_owned()), WaveNumber::from_index(1));
        let mut play = play(&home);
        play.call_wave();
        run_until(&mut play, |world| world.waves_started() == 3);
        play.rewind(second);
        assert_eq!((play.game.lives(), play.game.next_wave(), play.clock.paused), (2, Some(second), true));
        run_until(&mut play, |world| world.outcome().is_some());
        play.rewind(second);
        assert_eq!(Shelf::Games.list(&home).len(), 1);
        play.close();
        assert_eq!((Shelf::Games.list(&home).len(), unfinished(&home).unwrap().1.lives), (2, 2));
    }
}
