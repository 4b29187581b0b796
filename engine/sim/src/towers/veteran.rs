//! Experience. Towers share a kill's by the damage and the statuses that they dealt, and gain veteran levels.

use ninefold_content::{Amount, Experience};
use smallvec::SmallVec;

use crate::combat::damage::Source;
use crate::enemies::horde::Slot;
use crate::hash::hashed;
use crate::towers::structure::StructureId;
use crate::world::Turn;
use crate::world::event::Event;

/// What each structure has done to one enemy.
#[derive(Clone, Default)]
pub(crate) struct Contributions(pub(crate) SmallVec<[(StructureId, Amount); 6]>);

hashed!(struct Contributions(_));

impl Contributions {
    /// Few enemies need a long list, so its memory joins the `spares`, for whichever enemy next does.
    pub(crate) fn clear(&mut self, spares: &mut Vec<Self>) {
        self.0.clear();
        if self.0.spilled() {
            spares.push(std::mem::take(self));
        }
    }

    pub(crate) fn add(&mut self, id: StructureId, contribution: Amount, spares: &mut Vec<Self>) {
        // An enemy leaves towers behind, so the one that hits it is most likely among the last.
        match self.0.iter_mut().rev().find(|(known, _)| *known == id) {
            Some((_, sum)) => *sum += contribution,
            None => {
                if self.0.len() == self.0.inline_size()
                    && let Some(spare) = spares.pop()
                {
                    let short = std::mem::replace(self, spare);
                    self.0.extend(short.0);
                }
                self.0.push((id, contribution));
            }
        }
    }
}

impl Turn<'_> {
    fn gives_experience(&self, slot: Slot) -> bool {
        !self.catalog.rules.veteran_levels.is_empty() && self.state.horde.breed(slot).experience > Experience::ZERO
    }

    pub(crate) fn note_contribution(&mut self, slot: Slot, source: Source, contribution: Amount) {
        if let Source::Structure(id) = source
            && contribution > Amount::ZERO
            && self.gives_experience(slot)
        {
            self.state.horde.add_contribution(slot, id, contribution);
        }
    }

    /// Pays out for an enemy that `source` is killing, with a hit that took `lost`.
    pub(crate) fn share_experience(&mut self, slot: Slot, source: Source, lost: Amount) {
        if !self.gives_experience(slot) {
            return;
        }
        let experience = self.state.horde.breed(slot).experience;
        let extras = self.state.horde.body_mut(slot).extras.as_mut();
        let Contributions(earlier) = extras.map(|it| std::mem::take(&mut it.contributions)).unwrap_or_default();
        let last = if let Source::Structure(id) = source { Some((id, lost)) } else { None };
        let entries = || earlier.iter().copied().chain(last);
        let total: u128 = entries().map(|(_, contribution)| u128::from(contribution.raw())).sum();
        for (id, contribution) in entries() {
            let share = u128::from(experience.raw()) * u128::from(contribution.raw()) / total.max(1);
            self.gain_experience(id, Experience::from_raw(share as u64));
        }
        // Its memory serves another enemy.
        if let Some(extras) = &mut self.state.horde.body_mut(slot).extras {
            extras.contributions = Contributions(earlier);
        }
    }

    fn gain_experience(&mut self, id: StructureId, experience: Experience) {
        let Some(structure) = self.state.structures.get_mut(id) else { return };
        structure.experience += experience;
        let level = self.catalog.rules.veteran_levels.partition_point(|&needed| needed <= structure.experience) as u32;
        if level > structure.veteran {
            structure.veteran = level;
            structure.update_attack(self.catalog);
            let at = structure.at;
            self.emit(|_| Event::Veteran { at, level });
        }
    }
}
