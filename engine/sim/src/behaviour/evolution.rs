//! Turning into a later form, by itself or at a master's word.

use ninefold_content::Ritual;

use super::Act;
use crate::event::Event;
use crate::horde::{Slot, Stock};
use crate::world::Turn;

impl Turn<'_> {
    /// It keeps its immunities, its standing, its statuses and its share of health.
    pub(super) fn evolve(&mut self, slot: Slot) {
        let (immune, horde) = (self.kind(slot).resist.immunities(), &mut self.state.horde);
        let old = horde.breed(slot);
        let (Some(form), full) = (old.kit.next_form, old.health) else { return };
        let immunities = old.stock.immunities.union(immune);
        let mut stock = Stock { kind: form.into, immunities, phase: 0, evolved: true, ..old.stock.clone() };
        let gained = self.catalog.enemies[form.into].affixes.iter().filter(|id| !old.affixes.contains(id));
        stock.standing.roll_wards(gained.copied(), &mut self.state.combat, self.catalog);
        let new = horde.breed_of(stock, self.catalog);
        let new_full = horde.traits(new).health;
        horde.rebreed(slot, new);
        horde.body_mut(slot).vitals.resize(full, new_full);
        horde.set_step(slot, 0);
        self.awaken(slot);
        self.reassess(slot);
        self.emit(|turn| Event::Evolved {
            enemy: turn.state.horde.body(slot).serial,
            at: turn.position(slot),
            into: form.into,
        });
    }

    /// Those around a master that have a later form, nearest first.
    fn subjects(&mut self, master: Slot, ritual: Ritual, found: &mut Vec<Slot>) {
        let at = self.position(master);
        self.enemies_near(at, ritual.radius, true, found);
        found.retain(|&slot| slot != master && self.state.horde.breed(slot).kit.next_form.is_some());
        found.sort_unstable_by_key(|&slot| (at.distance_squared(self.position(slot)), slot));
        found.truncate(ritual.count as usize);
    }

    pub(super) fn begin_mutating(&mut self, slot: Slot) {
        let Some(ritual) = self.kind(slot).mutates else { return };
        self.with_list(|turn, subjects| {
            turn.subjects(slot, ritual, subjects);
            if !subjects.is_empty() {
                turn.begin(slot, Act::Mutating, ritual.chant);
            }
        });
    }

    pub(super) fn mutate_others(&mut self, slot: Slot) {
        let Some(ritual) = self.kind(slot).mutates else { return };
        self.with_list(|turn, subjects| {
            turn.subjects(slot, ritual, subjects);
            subjects.iter().for_each(|&subject| turn.evolve(subject));
        });
    }
}
