//! Turning into a later form, by itself or at a master's word.

use super::Act;
use crate::bounds::Thing;
use crate::enemies::horde::{BreedKey, Need, Slot};
use crate::world::Turn;
use crate::world::event::Event;

impl Turn<'_> {
    /// It keeps its immunities, its standing, its statuses and its share of health.
    pub(super) fn evolve(&mut self, slot: Slot) {
        if !self.has_room_for(1, Thing::Enemy) {
            return;
        }
        let (immune, old) = (self.kind(slot).resist.immunities(), self.state.horde.breed(slot));
        let (Some(form), full) = (old.kit.next_form, old.health) else { return };
        let immune = old.grades.iter().fold(immune, |immune, (graded, _)| immune.without(graded));
        let immunities = old.key.immunities.union(immune);
        let mut key = BreedKey { kind: form.into, immunities, phase: 0, stage: 0, evolved: true, ..old.key.clone() };
        let gained = self.catalog.enemies[form.into].affixes.iter().filter(|id| !old.affixes.contains(id));
        key.standing.roll_wards(gained.copied(), &mut self.state.combat, self.catalog);
        let (new, horde) = (self.breed_of(key), &mut self.state.horde);
        let new_full = horde.breed_by_id(new).health;
        horde.set_breed(slot, new);
        horde.body_mut(slot).vitals.resize(full, new_full);
        horde.set_step(slot, 0);
        let spot = horde.spot(slot);
        if let Some(ground) = Some(self.footing(new, spot)).filter(|&footing| footing != spot) {
            self.state.horde.divert(slot, ground);
        }
        self.reset_behaviour(slot);
        self.refresh_enemy(slot);
        self.note_needs(slot);
        self.emit(|turn| Event::Evolved {
            enemy: turn.state.horde.body(slot).serial,
            at: turn.position(slot),
            into: form.into,
        });
    }

    pub(super) fn begin_mutating(&mut self, slot: Slot) {
        let Some(ritual) = self.kind(slot).mutates else { return };
        self.with_list(|turn, mutation_targets| {
            turn.nearest_in_need(Need::Evolution, slot, ritual.radius, 1, mutation_targets);
            if !mutation_targets.is_empty() {
                turn.begin(slot, Act::Mutating, ritual.chant);
            }
        });
    }

    pub(super) fn mutate_others(&mut self, slot: Slot) {
        let Some(ritual) = self.kind(slot).mutates else { return };
        self.with_list(|turn, mutation_targets| {
            turn.nearest_in_need(Need::Evolution, slot, ritual.radius, ritual.count as usize, mutation_targets);
            mutation_targets.iter().for_each(|&target| turn.evolve(target));
        });
    }
}
