//! Calling more enemies. They pay nothing, so letting the summoner live earns nothing.

use super::Act;
use crate::enemies::horde::{BreedKey, Slot};
use crate::world::Turn;

impl Turn<'_> {
    pub(super) fn begin_summoning(&mut self, slot: Slot) {
        let summoned = self.state.horde.body(slot).behaviour().map_or(0, |behaviour| behaviour.summoned);
        if let Some(summons) = self.kind(slot).summons.filter(|summons| summoned < summons.times) {
            self.begin(slot, Act::Summoning, summons.chant);
        }
    }

    pub(super) fn summon(&mut self, slot: Slot) {
        let (Some(summons), Some(behaviour)) =
            (self.kind(slot).summons, self.state.horde.body_mut(slot).behaviour_mut())
        else {
            return;
        };
        behaviour.summoned += 1;
        let key = BreedKey { pays: false, ..self.state.horde.breed(slot).key.offspring(summons.enemy) };
        self.spawn_offspring(key, summons.count, self.state.horde.spot(slot));
    }
}
