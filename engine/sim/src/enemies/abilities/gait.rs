//! Crawling in fits, and lying in wait to pounce.

use super::Act;
use crate::enemies::horde::Slot;
use crate::world::Turn;

impl Turn<'_> {
    pub(super) fn pause(&mut self, slot: Slot) {
        if let Some(fits) = self.state.horde.breed(slot).kit.abilities.fits {
            let lasts = self.state.combat.about(fits.pause);
            self.begin(slot, Act::Pausing, lasts);
        }
    }

    pub(super) fn crouch(&mut self, slot: Slot) {
        if let Some(pounce) = self.state.horde.breed(slot).kit.abilities.pounces.filter(|_| self.has_room(slot)) {
            self.aim(slot, pounce.distance.raw(), None);
            self.begin(slot, Act::Crouching, pounce.wait);
        }
    }
}
