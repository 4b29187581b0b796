//! Who gets a key: a dialog, the ring or the match.

use ninefold_ui::input::{Intent, MatchIntent, ScreenIntent};

use super::Play;
use crate::screens::request::Request;

impl Play {
    /// A ring that Enter opens takes the arrows and Enter, until it closes.
    pub(super) fn apply_key(&mut self, intent: Intent, now: f64) -> Option<Request> {
        if !self.is_board_free() {
            return passes_dialog(&intent).then(|| self.apply(intent)).flatten();
        }
        let mut request = None;
        for intent in self.ring.steer(intent, &self.game.current, now) {
            let is_enter = matches!(intent, Intent::Match(MatchIntent::Use { at: None, .. }));
            let selects = is_enter && !self.game.current.hand().is_tool();
            request = self.apply(intent).or(request);
            if selects {
                self.ring.mark_first();
            }
        }
        request
    }
}

/// Whether a key with this intent works while a dialog is open.
fn passes_dialog(intent: &Intent) -> bool {
    use ScreenIntent::{Cancel, Edit, EndPlaytest, OpenGuide, Save, Show};
    matches!(intent, Intent::Screen(Cancel | Save | Edit | EndPlaytest | OpenGuide | Show(_)))
}
