//! Raising the fallen: each once, and for no second bounty.

use std::collections::VecDeque;

use ninefold_content::{Distance, Ticks};

use super::Act;
use crate::enemies::death::Death;
use crate::enemies::horde::{BreedId, BreedKey, Slot};
use crate::hash::hashed;
use crate::map::road::{Position, Spot};
use crate::world::Turn;
use crate::world::event::Event;

/// Beyond this many, the oldest are forgotten.
const MOST_CORPSES: usize = 1_000;

/// Oldest first.
#[derive(Clone, Default)]
pub(crate) struct Corpses(pub(crate) VecDeque<Corpse>);

hashed!(struct Corpses(_));

#[derive(Clone, Copy)]
pub(crate) struct Corpse {
    pub(crate) breed: BreedId,
    pub(crate) spot: Spot,
    pub(crate) at: Position,
    pub(crate) until: Ticks,
}

hashed!(struct Corpse as "corpse" { always { breed, spot, at, until } });

impl Corpse {
    fn lies_within(&self, centre: Position, radius: Distance, now: Ticks) -> bool {
        now <= self.until && self.at.is_within(centre, radius)
    }
}

impl Corpses {
    pub(crate) fn places(&self, now: Ticks) -> impl Iterator<Item = Position> {
        self.0.iter().filter(move |corpse| now <= corpse.until).map(|corpse| corpse.at)
    }
}

impl Turn<'_> {
    /// Neither a boss, nor a raiser, nor one that has been raised before leaves a corpse.
    pub(crate) fn leave_corpse(&mut self, Death { slot, spot }: Death) {
        let (horde, now) = (&self.state.horde, self.state.now);
        let breed = horde.breed(slot);
        if !horde.has_raisers() || breed.boss || breed.key.raised || self.kind(slot).raises.is_some() {
            return;
        }
        let corpses = &mut self.state.corpses.0;
        while corpses.len() >= MOST_CORPSES || corpses.front().is_some_and(|corpse| corpse.until < now) {
            corpses.pop_front();
        }
        let (at, until) = (self.roads.position(spot), now + self.catalog.rules.corpse_time);
        // One that fell in the keep's very door rises outside it.
        let spot = Spot { left: spot.left.max(1), ..spot };
        corpses.push_back(Corpse { breed: horde.body(slot).breed, spot, at, until });
    }

    pub(super) fn begin_raising(&mut self, slot: Slot) {
        let (Some(ritual), at) = (self.kind(slot).raises, self.position(slot)) else { return };
        let then = self.state.now + ritual.chant;
        if self.state.corpses.0.iter().any(|corpse| corpse.lies_within(at, ritual.radius, then)) {
            self.begin(slot, Act::Raising, ritual.chant);
        }
    }

    /// The latest to fall rise first. They belong to the raiser's wave, since their own may be cleared.
    pub(super) fn raise_corpses(&mut self, slot: Slot) {
        let (Some(ritual), at) = (self.kind(slot).raises, self.position(slot)) else { return };
        let (wave, now) = (self.state.horde.breed(slot).key.wave, self.state.now);
        for _ in 0..ritual.count {
            let corpses = &mut self.state.corpses.0;
            let found = corpses.iter().rposition(|corpse| corpse.lies_within(at, ritual.radius, now));
            let Some(corpse) = found.and_then(|index| corpses.remove(index)) else { return };
            let key =
                BreedKey { wave, raised: true, pays: false, ..self.state.horde.breed_by_id(corpse.breed).key.clone() };
            let breed = self.state.horde.breed_of(key, self.catalog);
            let risen = self.spawn(breed, corpse.spot);
            self.state.horde.extras(risen).behaviour.get_or_insert_default();
            self.begin(risen, Act::Rising, ritual.chant);
            self.emit(|_| Event::Raised { at: corpse.at });
        }
    }
}
