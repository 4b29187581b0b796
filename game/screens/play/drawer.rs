//! What a compact layout keeps folded away, and opens over the board when it is asked for.

use ninefold_ui::input::{Hand, MatchIntent};

use crate::gameplay::Match;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Drawer {
    #[default]
    Closed,
    /// The cards of the coming waves. While it is open, one tap calls a wave.
    Waves,
    /// The card of what is in hand, or with nothing in hand the legend.
    Details,
}

impl Drawer {
    /// Its button opens and closes it.
    pub(super) fn toggled(self, other: Self) -> Self {
        if self == other { Self::Closed } else { other }
    }

    /// It closes when something is picked, or a tool is put down. Loot is forged and sold on its card, so that opens.
    pub(super) fn follow(&mut self, before: Hand, game: &Match) {
        match game.hand() {
            hand if hand == before => {}
            Hand::Holding(_) => *self = Self::Details,
            Hand::Empty if !before.is_tool() => {}
            _ => *self = Self::Closed,
        }
    }

    /// A tap on the board closes it. Returns whether that was all that the tap meant.
    pub(super) fn takes(&mut self, intent: &MatchIntent, game: &Match) -> bool {
        let is_tap = matches!(intent, MatchIntent::Tap(_) | MatchIntent::Use { .. });
        is_tap && std::mem::take(self) != Self::Closed && !game.wants_place()
    }
}
