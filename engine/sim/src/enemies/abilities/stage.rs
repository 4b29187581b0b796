//! Stages: what happens once, when an enemy's health first falls below a share.

use crate::bounds::Thing;
use crate::enemies::horde::{BreedKey, Slot};
use crate::world::Turn;
use crate::world::event::Event;

impl Turn<'_> {
    #[inline]
    pub(crate) fn is_due_a_stage(&self, slot: Slot) -> bool {
        self.state.horde.body(slot).vitals.health() < self.state.horde.breed(slot).next_stage_below
    }

    /// It keeps its health and its statuses. A new form drops what the old one was doing.
    #[cold]
    pub(super) fn enter_stages(&mut self, slot: Slot) {
        while self.is_due_a_stage(slot) && self.has_room_for(1, Thing::Enemy) {
            let old = self.state.horde.breed(slot).key.clone();
            let stage = self.catalog.enemies[old.kind].stages[old.stage as usize];
            let phase = if stage.becomes.is_some() { 0 } else { old.phase };
            let (key, spot) = (BreedKey { stage: old.stage + 1, phase, ..old }, self.state.horde.spot(slot));
            let breed = self.breed_of(key.clone());
            self.state.horde.set_breed(slot, breed);
            if stage.becomes.is_some() {
                // It may have landed, and must then look at the road.
                let footing = self.footing(breed, spot);
                self.state.horde.divert(slot, footing);
                self.reset_behaviour(slot);
            }
            self.note_needs(slot);
            self.emit(|turn| Event::Staged { enemy: turn.state.horde.body(slot).serial, at: turn.position(slot) });
            self.fire_stage_triggers(key.kind, key.stage);
            if let Some(call) = stage.calls {
                self.spawn_offspring(BreedKey { pays: false, ..key.offspring(call.enemy) }, call.count, spot);
            }
        }
    }
}
