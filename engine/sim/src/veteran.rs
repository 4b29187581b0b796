//! Experience. Towers share a kill's by the damage and the statuses that they dealt, and gain veteran levels.

use ninefold_content::{Amount, Experience};
use serde::Serialize;
use smallvec::SmallVec;

use crate::damage::Source;
use crate::event::Event;
use crate::horde::Slot;
use crate::structure::StructureId;
use crate::world::Turn;

/// What each structure has done to one enemy.
#[derive(Clone, Default, Serialize)]
pub(crate) struct Ledger(pub(crate) SmallVec<[(StructureId, Amount); 6]>);

impl Ledger {
    pub(crate) fn clear(&mut self) {
        self.0.clear();
    }

    fn add(&mut self, id: StructureId, merit: Amount) {
        // An enemy leaves towers behind, so the one that hits it is most likely among the last.
        match self.0.iter_mut().rev().find(|(known, _)| *known == id) {
            Some((_, sum)) => *sum += merit,
            None => self.0.push((id, merit)),
        }
    }
}

impl Turn<'_> {
    fn teaches(&self, slot: Slot) -> bool {
        !self.catalog.rules.veteran_levels.is_empty() && self.state.horde.breed(slot).experience > Experience::ZERO
    }

    pub(crate) fn note_merit(&mut self, slot: Slot, source: Source, merit: Amount) {
        if let Source::Structure(id) = source
            && merit > Amount::ZERO
            && self.teaches(slot)
        {
            self.state.horde.particulars(slot).ledger.add(id, merit);
        }
    }

    /// Pays out for an enemy that `source` is killing, with a hit that took `lost`.
    pub(crate) fn share_experience(&mut self, slot: Slot, source: Source, lost: Amount) {
        if !self.teaches(slot) {
            return;
        }
        let experience = self.state.horde.breed(slot).experience;
        let particulars = self.state.horde.body_mut(slot).particulars.as_mut();
        let Ledger(earlier) = particulars.map(|it| std::mem::take(&mut it.ledger)).unwrap_or_default();
        let last = if let Source::Structure(id) = source { Some((id, lost)) } else { None };
        let entries = || earlier.iter().copied().chain(last);
        let total: u128 = entries().map(|(_, merit)| u128::from(merit.raw())).sum();
        for (id, merit) in entries() {
            let share = u128::from(experience.raw()) * u128::from(merit.raw()) / total.max(1);
            self.teach(id, Experience::from_raw(share as u64));
        }
        // Its memory serves another enemy.
        if let Some(particulars) = &mut self.state.horde.body_mut(slot).particulars {
            particulars.ledger = Ledger(earlier);
        }
    }

    fn teach(&mut self, id: StructureId, experience: Experience) {
        let Some(structure) = self.state.structures.get_mut(id) else { return };
        structure.experience += experience;
        let level = self.catalog.rules.veteran_levels.partition_point(|&needed| needed <= structure.experience) as u32;
        if level > structure.veteran {
            structure.veteran = level;
            structure.rearm(self.catalog);
            let at = structure.at;
            self.emit(|_| Event::Veteran { at, level });
        }
    }
}
