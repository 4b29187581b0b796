//! Immunities that change in turn.

use crate::enemies::horde::{BreedKey, Slot};
use crate::world::Turn;
use crate::world::event::Event;

impl Turn<'_> {
    pub(super) fn shift_phase(&mut self, slot: Slot) {
        let (horde, now) = (&self.state.horde, self.state.now);
        let is_due =
            horde.body(slot).behaviour().and_then(|behaviour| behaviour.phase_ends).is_some_and(|end| end <= now);
        let breed = horde.breed(slot);
        let Some(phases) = breed.kit.abilities.phases.as_ref().filter(|_| is_due) else { return };
        let (ends, phase) = (now + phases.every, (breed.key.phase + 1) % phases.immunities.len() as u32);
        let key = BreedKey { phase, ..breed.key.clone() };
        let (next, horde) = (self.breed_of(key), &mut self.state.horde);
        horde.set_breed(slot, next);
        if let Some(behaviour) = horde.body_mut(slot).behaviour_mut() {
            behaviour.phase_ends = Some(ends);
        }
        self.emit(|turn| Event::Shifted {
            at: turn.position(slot),
            immunities: turn.state.horde.breed(slot).immunities,
        });
    }
}
