//! What damage does to a structure: statuses, being knocked out or broken, coming back, and healing between waves.

use ninefold_content::{Amount, Catalog, Factor, Placement, Ticks, WaveNumber};

use crate::condition::{Condition, PULSE};
use crate::damage::Target;
use crate::event::Event;
use crate::structure::{Structure, StructureId};
use crate::world::Turn;

impl Structure {
    fn make_whole(&mut self, catalog: &Catalog) {
        self.vitals.heal(Amount::MAX, self.stats(catalog).health);
        (self.down, self.condition, self.lag) = (false, Condition::default(), Factor::ZERO);
    }

    /// Puts its next attack off by the share of this tick that its statuses take from it.
    fn drag(&mut self, now: Ticks, catalog: &Catalog) {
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
    pub(crate) fn fell(&mut self, id: StructureId) {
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
        self.state.structures.any_ailing = true;
        self.emit(|_| Event::KnockedOut { at });
    }

    pub(crate) fn protect(&mut self, id: StructureId, lasts: Ticks) {
        if let Some(structure) = self.state.structures.get_mut(id) {
            structure.immune_until = structure.immune_until.max(self.state.now + lasts);
        }
    }

    /// Brings back those whose time has come, and sees to statuses. With none ailing it costs nothing.
    pub(crate) fn tend_structures(&mut self) {
        if !std::mem::take(&mut self.state.structures.any_ailing) {
            return;
        }
        // Backwards, since a blocker may burn down.
        for index in (0..self.state.structures.all().len()).rev() {
            let structure = &self.state.structures.all()[index];
            if structure.down || !structure.condition.is_empty() {
                self.state.structures.any_ailing = true;
                self.tend_structure(index);
            }
        }
    }

    fn tend_structure(&mut self, index: usize) {
        let (structure, now) = (&mut self.state.structures.all_mut()[index], self.state.now);
        let (id, at) = (structure.id, structure.at);
        if structure.down && structure.works(now) {
            structure.make_whole(self.catalog);
            self.protect(id, self.catalog.rules.safe_time);
            return self.emit(|_| Event::Recovered { at });
        }
        structure.drag(now, self.catalog);
        if now.raw().is_multiple_of(PULSE.raw()) {
            self.pulse(Target::Structure(id));
        }
        if let Some(structure) = self.state.structures.get_mut(id) {
            structure.condition.expire(now);
        }
    }

    /// Between waves, all but blockers are made whole and set to work.
    pub(crate) fn mend_structures(&mut self) {
        let now = self.state.now;
        for structure in self.state.structures.all_mut() {
            if self.catalog.towers[structure.tower].placement != Placement::Blocker {
                if structure.down {
                    (structure.works_from, structure.next_attack) = (now, now);
                }
                structure.make_whole(self.catalog);
            }
        }
    }
}
