//! Beginning a game at a later wave, for a designer who is working on that one.

use std::sync::Arc;

use ninefold_content::{Gold, Level, Prebuilt, WaveNumber};

use crate::commands::Command;
use crate::economy::purses::Purses;
use crate::world::World;

#[doc(hidden)]
impl World {
    /// A world in which `wave` waits to be called, and those before it never were.
    pub fn before_wave(level: Arc<Level>, wave: WaveNumber, gold: Gold) -> Self {
        let seed = level.seed();
        Self::new(level, seed).skipped_to(wave, gold)
    }

    /// Makes such a world of one that has not started.
    pub fn skipped_to(mut self, wave: WaveNumber, gold: Gold) -> Self {
        if self.level.has_wave(wave) {
            self.state.waves.skip_to(wave);
            self.pass_triggers_before(wave);
        }
        self.state.purses = Purses::new(gold);
        self
    }

    /// Buys these structures, even if that takes more gold than there is. What the level does not allow is left out.
    pub fn buy_all(&mut self, structures: &[Prebuilt]) {
        let purse = self.gold();
        self.state.purses = Purses::new(Gold::MAX);
        for &Prebuilt { tower, at, tier, targeting } in structures {
            let _ = self.apply(Command::Build { tower, at }, &mut ());
            if self.structure(at).is_none_or(|structure| structure.tower != tower) {
                continue;
            }
            // The steps that it has taken already are refused.
            for to in self.level.catalog().towers[tower].way_to(tier).skip(1) {
                let _ = self.apply(Command::Upgrade { at, to }, &mut ());
            }
            let _ = self.apply(Command::Retarget { at, targeting }, &mut ());
        }
        self.state.purses = Purses::new(purse - (Gold::MAX - self.gold()));
    }
}
