//! When a game is saved, and what the player is told of that.

use std::io::Write;
use std::path::PathBuf;

use super::OpenGame;
use crate::gameplay::Message;
use crate::saves::{Autosave, SaveNews, SaveState};

impl OpenGame {
    /// A playtest and a replay leave no file by themselves.
    fn saves_itself(&self) -> bool {
        !self.is_playtest() && !self.current.is_replay()
    }

    pub(super) fn autosave(&mut self) {
        let world = self.current.world();
        // A game in which nothing has been done is not worth a file.
        if self.saves_itself() && (!world.journal().is_empty() || world.waves_started() > 0) {
            self.autosave.iter_mut().for_each(|autosave| autosave.keep(world));
        }
    }

    pub(super) fn keep_in_bin(&mut self) {
        if self.saves_itself() {
            self.autosave.iter_mut().for_each(|autosave| autosave.keep_in_bin(self.current.world()));
        }
    }

    pub(super) fn follow_saving(&mut self, seconds: f32) {
        let Some(news) = self.autosave.as_mut().and_then(|autosave| autosave.advance(seconds)) else { return };
        self.current.tell(match news {
            SaveNews::Saved => Message::good("Saved. It is under Saved games on the title screen."),
            SaveNews::Failed(why) => {
                Message::bad(format!("The game is not saved, since {why}. It will be tried again."))
            }
            SaveNews::Recovered => Message::good("Saving works again, and the game is saved."),
            SaveNews::Moved => {
                Message::good("This game's file was changed elsewhere. Both are kept under Saved games.")
            }
        });
    }

    /// Saves this very tick, to a file that nothing else is ever written to.
    pub(in crate::screens::play) fn save(&mut self) {
        self.autosave.iter_mut().for_each(|autosave| autosave.save(self.current.world()));
        self.current.tell(Message::good("Saving…"));
        self.autosave();
    }

    /// Starts to write whatever is not stored yet, also what has failed.
    pub(in crate::screens::play) fn begin_saving(&mut self) {
        self.autosave.iter_mut().for_each(Autosave::retry_now);
        self.autosave();
    }

    /// Call it in each frame in which the player waits for the game to be stored.
    pub(in crate::screens::play) fn await_saving(&mut self) -> SaveState<'_> {
        self.autosave.iter_mut().for_each(Autosave::hurry);
        self.autosave.as_ref().map_or(SaveState::Stored, Autosave::state)
    }

    pub(in crate::screens::play) fn has_failed_to_save(&self) -> bool {
        self.autosave.as_ref().is_some_and(|autosave| matches!(autosave.state(), SaveState::Failed(_)))
    }

    /// It is stored, or the player leaves without that. A shared game may tick on until it is closed.
    pub(in crate::screens::play) fn stop_saving(&mut self) {
        self.autosave = None;
    }

    /// Returns why it could not be saved.
    pub(in crate::screens::play) fn save_and_wait(&mut self) -> Option<&str> {
        self.autosave();
        self.autosave.as_mut()?.finish()
    }

    /// After a panic. Returns where the game was saved.
    pub(in crate::screens::play) fn rescue(&mut self) -> Option<PathBuf> {
        let saves_itself = self.saves_itself();
        self.autosave.as_mut().filter(|_| saves_itself)?.rescue(self.current.world())
    }

    /// Call it before the match leaves the screen for good. Returns why it could not be saved.
    pub(in crate::screens::play) fn close(&mut self) -> Option<String> {
        self.current.leave_team();
        let fault = format!("The game is not saved, since {}.", self.save_and_wait()?);
        let _ = writeln!(std::io::stderr(), "{fault}");
        Some(fault)
    }
}
