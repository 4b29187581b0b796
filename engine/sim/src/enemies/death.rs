//! What the dead leave behind. It waits for the end of the tick, so that no death recurses into another.

use crate::enemies::horde::Slot;
use crate::map::road::{Spot, TILE};
use crate::world::Turn;
use crate::world::event::Event;

#[derive(Clone, Copy)]
pub(crate) struct Death {
    pub(crate) slot: Slot,
    pub(crate) spot: Spot,
}

impl Turn<'_> {
    /// Sets off the blasts that are due, and pays for the dead, round by round until a chain has run out. Offspring come
    /// last, so that their parent's own blast spares them.
    pub(crate) fn settle_deaths(&mut self) {
        let mut settled = 0;
        loop {
            self.set_off_hazards();
            if settled == self.scratch.deaths.len() {
                break;
            }
            while let Some(&death) = self.scratch.deaths.get(settled) {
                self.settle_death(death);
                settled += 1;
            }
        }
        self.end_volley();
        let mut deaths = std::mem::take(&mut self.scratch.deaths);
        for Death { slot, spot } in deaths.drain(..) {
            let key = &self.state.horde.breed(slot).key;
            if let Some(split) = self.kind(slot).splits.filter(|_| !key.raised) {
                self.spawn_offspring(key.offspring(split.into), split.count, spot);
            }
        }
        self.scratch.deaths = deaths;
        self.settle_pushes();
    }

    fn settle_death(&mut self, death @ Death { slot, spot }: Death) {
        let breed = self.state.horde.breed(slot);
        let (kind, bounty, experience, wave) = (breed.kind, breed.bounty, breed.experience, breed.key.wave);
        let leaves_more = !breed.kit.bursts.is_empty() || !breed.kit.drops.is_empty();
        self.state.purses.earn(bounty);
        self.state.stats.killed += 1;
        self.state.waves.count_gone(wave);
        self.emit(|turn| {
            let ahead = Spot { left: spot.left.saturating_sub(TILE).max(0), ..spot };
            let [at, ahead] = [spot, ahead].map(|spot| turn.roads.position(spot));
            let breed = turn.state.horde.breed(slot);
            Event::Died { at, ahead, kind, immunities: breed.immunities, is_boss: breed.boss, bounty }
        });
        self.pay_toll(spot, bounty);
        self.teach_heroes(spot, experience);
        self.leave_corpse(death);
        if leaves_more {
            let (kit, at) = (self.kit(slot), self.roads.position(spot));
            kit.bursts.iter().for_each(|&blast| self.add_hazards(blast, at, at, None));
            kit.drops.iter().for_each(|&loot| self.drop_loot(loot, at));
        }
    }
}
