//! What damage does to a structure: statuses, being knocked out or broken, coming back, and healing between waves.

use ninefold_content::{Amount, Catalog, Factor, Placement, Ticks, WaveNumber};

use crate::combat::damage::Target;
use crate::combat::statuses::{Condition, PULSE};
use crate::towers::structure::{Structure, StructureId};
use crate::world::Turn;
use crate::world::event::Event;

impl Structure {
    fn repair(&mut self, catalog: &Catalog) {
        self.vitals.heal(Amount::MAX, self.stats(catalog).health);
        (self.down, self.condition, self.lag) = (false, Condition::default(), Factor::ZERO);
    }

    /// Puts its next attack off by the share of this tick that its statuses take from it.
    fn delay_attack(&mut self, now: Ticks, catalog: &Catalog) {
        match self.condition.pace(catalog) {
            Factor::ZERO => self.next_attack = self.next_attack.max(now) + Ticks::ONE,
            pace if self.next_attack >= now => {
                self.lag += Factor::ONE - pace;
                self.next_attack += Ticks::from_raw(self.lag.floor());
                self.lag = self.lag - Factor::whole(self.lag.floor());
            }
            _ => {}
        }
    }
}

impl Turn<'_> {
    /// A blocker at zero is gone. Anything else is knocked out for a while.
    pub(crate) fn knock_out_or_break(&mut self, id: StructureId) {
        let Some(structure) = self.state.structures.get_mut(id) else { return };
        let at = structure.at;
        if self.catalog.towers[structure.tower].placement == Placement::Blocker {
            self.remove_structure(id);
            // One that falls to what the last enemy left behind has no wave to wait out.
            if !self.state.waves.is_between() {
                self.state.rubble.add(at, WaveNumber::from_index(self.state.waves.started()));
            }
            return self.emit(|_| Event::Broken { at });
        }
        let back = self.state.now + self.catalog.rules.knockout;
        (structure.down, structure.works_from, structure.next_attack) = (true, back, back);
        structure.condition = Condition::default();
        structure.locks.clear();
        if structure.stats(self.catalog).aura.is_some() {
            self.state.structures.auras.invalidate();
        }
        self.state.structures.any_impaired = true;
        self.emit(|_| Event::KnockedOut { at });
    }

    pub(crate) fn protect(&mut self, id: StructureId, lasts: Ticks) {
        if let Some(structure) = self.state.structures.get_mut(id) {
            structure.immune_until = structure.immune_until.max(self.state.now + lasts);
        }
    }

    /// Brings back those whose time has come, and sees to statuses. With none impaired it costs nothing.
    pub(crate) fn update_structures(&mut self) {
        if !std::mem::take(&mut self.state.structures.any_impaired) {
            return;
        }
        // Backwards, since a blocker may burn down.
        for index in (0..self.state.structures.all().len()).rev() {
            let structure = &self.state.structures.all()[index];
            if structure.down || !structure.condition.is_empty() {
                self.state.structures.any_impaired = true;
                self.update_structure(index);
            }
        }
    }

    fn update_structure(&mut self, index: usize) {
        let (structure, now) = (&mut self.state.structures.all_mut()[index], self.state.now);
        let (id, at) = (structure.id, structure.at);
        if structure.down && structure.works(now) {
            structure.repair(self.catalog);
            self.protect(id, self.catalog.rules.safe_time);
            return self.emit(|_| Event::Recovered { at });
        }
        structure.delay_attack(now, self.catalog);
        if now.raw().is_multiple_of(PULSE.raw()) {
            self.pulse(Target::Structure(id));
        }
        if let Some(structure) = self.state.structures.get_mut(id) {
            structure.condition.expire(now);
        }
    }

    /// Between waves, all but blockers are made whole and set to work.
    pub(crate) fn repair_structures(&mut self) {
        let (now, mut any_down) = (self.state.now, false);
        for structure in self.state.structures.all_mut() {
            any_down |= structure.down;
            if self.catalog.towers[structure.tower].placement != Placement::Blocker {
                if structure.down {
                    (structure.works_from, structure.next_attack) = (now, now);
                }
                structure.repair(self.catalog);
            }
        }
        if any_down {
            self.state.structures.auras.invalidate();
        }
        self.rest_fighters();
    }
}
