//! Saving what can be saved after a panic.

use std::panic::{AssertUnwindSafe, catch_unwind};

use super::{App, Screen};

impl App {
    /// Returns a line for each thing that was saved, with where.
    pub(crate) fn rescue(&mut self) -> Vec<String> {
        let rescue = |screen: &mut Screen| match screen {
            Screen::Play(play) => {
                play.rescue().map(|path| format!("Your game is under Saved games, as {}", path.display()))
            }
            Screen::Editor(editor) => editor
                .save_draft_now()
                .map(|path| format!("Your level is under Recover unsaved work, as {}", path.display())),
            Screen::Lobby(_) => None,
        };
        // What has panicked once may do so again, and must not cost the others their turn.
        self.screens.iter_mut().filter_map(|screen| catch_unwind(AssertUnwindSafe(|| rescue(screen))).ok()?).collect()
    }
}
