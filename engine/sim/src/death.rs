//! What the dead leave behind. It waits for the end of the tick, so that no death recurses into another.

use rand::RngExt;

use crate::event::Event;
use crate::horde::Slot;
use crate::road::{Spot, TILE};
use crate::world::Turn;

/// Offspring land up to this far behind their parent: never ahead, where a blocker may be.
const SCATTER: i32 = TILE / 2;

#[derive(Clone, Copy)]
pub(crate) struct Fallen {
    pub(crate) slot: Slot,
    pub(crate) spot: Spot,
}

impl Turn<'_> {
    pub(crate) fn bury_fallen(&mut self) {
        let mut fallen = std::mem::take(&mut self.scratch.fallen);
        for Fallen { slot, spot } in fallen.drain(..) {
            let breed = self.state.horde.breed(slot);
            let (kind, bounty, wave, offspring) = (breed.kind, breed.bounty, breed.wave, breed.offspring);
            self.state.gold += bounty;
            self.state.stats.killed += 1;
            self.emit(|turn| Event::Died { at: turn.roads.position(spot), kind, bounty });
            if let (Some(offspring), Some(split)) = (offspring, self.catalog.enemies[kind].splits) {
                for _ in 0..split.count {
                    let left = spot.left + self.state.combat_rng.random_range(1..=SCATTER);
                    self.spawn(offspring, Spot { left: left.min(self.roads.length(spot.path)), ..spot });
                }
            }
            self.state.waves.count_gone(wave);
        }
        self.scratch.fallen = fallen;
    }
}
