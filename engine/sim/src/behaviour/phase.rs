//! Immunities that change in turn.

use crate::event::Event;
use crate::horde::{Slot, Stock};
use crate::world::Turn;

impl Turn<'_> {
    pub(super) fn shift_phase(&mut self, slot: Slot) {
        let (horde, now) = (&mut self.state.horde, self.state.now);
        let is_due = horde.body(slot).mind().and_then(|mind| mind.phase_ends).is_some_and(|end| end <= now);
        let breed = horde.breed(slot);
        let Some(phases) = breed.kit.abilities.phases.as_ref().filter(|_| is_due) else { return };
        let (ends, phase) = (now + phases.every, (breed.stock.phase + 1) % phases.immunities.len() as u32);
        let next = horde.breed_of(Stock { phase, ..breed.stock.clone() }, self.catalog);
        horde.rebreed(slot, next);
        if let Some(mind) = horde.body_mut(slot).mind_mut() {
            mind.phase_ends = Some(ends);
        }
        self.emit(|turn| Event::Shifted {
            at: turn.position(slot),
            immunities: turn.state.horde.breed(slot).immunities,
        });
    }
}
