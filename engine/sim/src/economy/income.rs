//! Structures that earn gold for their owner. They are paid by waves and by bounties, never by time, so stalling earns nothing.

use ninefold_content::{Factor, Gold, WaveNumber};

use crate::map::road::{Position, Spot};
use crate::towers::structure::StructureId;
use crate::world::Turn;
use crate::world::event::Event;

impl Turn<'_> {
    /// What a wave will pay is settled as it starts, so nothing is gained by building or upgrading just before its end.
    pub(crate) fn promise_income(&mut self, wave: WaveNumber) {
        for structure in self.state.structures.all_mut() {
            let income = structure.stats(self.catalog).income * self.level.earnings;
            structure.owed.extend((income > Gold::ZERO).then_some((wave, income)));
        }
    }

    pub(crate) fn pay_income(&mut self, wave: WaveNumber) {
        for index in 0..self.state.structures.all().len() {
            let structure = &mut self.state.structures.all_mut()[index];
            if let Some(entry) = structure.owed.iter().position(|&(owed, _)| owed == wave) {
                let (id, (_, gold)) = (structure.id, structure.owed.remove(entry));
                self.pay(id, gold);
            }
        }
    }

    /// Of several auras over the place of a death, the best one earns; of equals, the oldest.
    #[inline]
    pub(crate) fn pay_toll(&mut self, death: Spot, bounty: Gold) {
        let auras = &self.state.structures.auras.working;
        if auras.is_empty() || bounty == Gold::ZERO {
            return;
        }
        let (at, count) = (self.roads.position(death), auras.len());
        let over =
            auras.iter().filter(|(_, centre, aura)| aura.bounty > Factor::ZERO && at.is_within(*centre, aura.radius));
        if let Some(&(id, _, aura)) = over.rev().max_by_key(|(.., aura)| aura.bounty) {
            self.pay(id, bounty * aura.bounty);
        }
        self.look_at(count);
    }

    fn pay(&mut self, id: StructureId, gold: Gold) {
        let Some(structure) = self.state.structures.get_mut(id) else { return };
        structure.earned += gold;
        self.state.stats.earned += gold;
        self.state.purses.give(structure.owner, gold);
        let at = Position::of(structure.at);
        self.emit(|_| Event::Earned { at, gold });
    }
}
