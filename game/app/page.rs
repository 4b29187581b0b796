//! What a web page brings: a link with a level, the hiding of its tab, and a script's question.

use ninefold_platform::page::{self, Inbox};
use ninefold_sim::{Replay, Save};
use serde_json::{Value, json};

use super::{App, Screen};

impl App {
    pub(super) fn read_page(&mut self) {
        // It waits until the player is back in the menu.
        if let Some(link) = self.screens.is_empty().then(|| page::take(Inbox::Link)).flatten() {
            self.menu.follow_link(&link.name);
        }
        if page::take(Inbox::Hidden).is_some() {
            for screen in &mut self.screens {
                match screen {
                    Screen::Play(play) => play.save_by_itself(),
                    Screen::Editor(editor) => drop(editor.save_draft_now()),
                    Screen::Lobby(_) => {}
                }
            }
        }
        if let Some(game) = page::take(Inbox::Verify) {
            page::answer(&verify(&game.bytes).to_string());
        }
    }
}

/// Some of what `ninefold replay --headless --json` prints.
fn verify(file: &[u8]) -> Value {
    let mut replay = match Save::from_bytes(file) {
        Ok(save) => Replay::new(save.world),
        Err(fault) => return json!({ "error": fault.to_string() }),
    };
    while !replay.is_over() {
        replay.tick(&mut ());
    }
    json!({ "verified": !replay.is_approximate(), "ticks": replay.now().raw(), "hash": replay.world().hash().to_string() })
}
