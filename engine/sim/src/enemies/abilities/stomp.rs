//! A blast around an enemy, which stands still until it goes off. Killing the enemy first averts it.

use super::Act;
use crate::enemies::horde::Slot;
use crate::world::Turn;

impl Turn<'_> {
    pub(super) fn stomp(&mut self, slot: Slot) {
        let Some(stomps) = self.state.horde.breed(slot).kit.abilities.stomps else { return };
        self.look_at_structures(stomps.blast.radius);
        let at = self.position(slot);
        self.look_at(self.state.fighters.all.len());
        if self.state.structures.under(at, stomps.blast.radius).any(|structure| !structure.is_down())
            || self.state.fighters.under(at, stomps.blast.radius).next().is_some()
        {
            self.add_hazards(stomps.blast, at, at, Some(self.state.horde.body(slot).serial));
            self.begin(slot, Act::Stomping, stomps.blast.delay);
        }
    }
}
