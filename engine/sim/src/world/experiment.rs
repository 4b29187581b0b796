//! What the balance lab may do to a world that no player can. A world so treated is no longer the sum of its journal.

use std::sync::Arc;

use ninefold_content::{Factor, Level};

use crate::world::{Outcome, World};

#[doc(hidden)]
impl World {
    /// Multiplies the health of the waves that start from now on, just as their groups' `health` would.
    pub fn set_toughness(&mut self, toughness: Factor) {
        self.toughness = toughness;
    }

    /// Lets a game go on that has lost its last life.
    pub fn undo_defeat(&mut self) {
        if self.state.outcome == Some(Outcome::Lost) && self.state.overflow.is_none() {
            (self.state.outcome, self.state.lives) = (None, u32::MAX);
        }
    }

    /// Goes on with a level that differs only from some wave after the next.
    pub fn swap_level(&mut self, level: Arc<Level>) {
        self.level = level;
    }

    /// Forgets the moves and the leaks so far, so that a copy costs no more in a late wave than in an early one.
    pub fn forget_past(&mut self) {
        (self.journal, self.state.stats.leaks) = Default::default();
    }
}
