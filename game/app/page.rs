//! What a web page brings: a link with a level, the hiding of its tab, and a script's question.

use ninefold_platform::page::{self, Inbox};
use ninefold_sim::{Replay, Save};
use serde_json::{Value, json};

use crate::screens::{Shared, Stack};

pub(super) fn read(stack: &mut Stack, shared: &Shared) {
    // A link waits until the player is back in the menus.
    if let Some(link) = stack.is_in_the_menus().then(|| page::take(Inbox::Link)).flatten() {
        stack.follow_link(link.name, shared);
    }
    if page::take(Inbox::Hidden).is_some() {
        stack.save_now();
    }
    if let Some(game) = page::take(Inbox::Verify) {
        page::answer(&verify(&game.bytes).to_string());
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
