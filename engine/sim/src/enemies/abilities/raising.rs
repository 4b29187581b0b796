//! Raising the fallen: each once, and for no second bounty.

use std::collections::VecDeque;

use ninefold_content::{Distance, Ticks};

use super::Act;
use crate::enemies::death::Death;
use crate::enemies::horde::{BreedId, BreedKey, Slot};
use crate::hash::hashed;
use crate::map::road::{Position, Spot, TILE};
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

/// Where the corpses lie, tile by tile, so that a crowd of raisers need not each look at every one. It holds until another falls.
#[derive(Default)]
pub(crate) struct Graveyard {
    is_surveyed: bool,
    /// Sorted by tile.
    plots: Vec<Plot>,
}

/// The box around the corpses of one tile, and the last tick at which one of them can rise.
struct Plot {
    tile: [i32; 2],
    corners: [[Distance; 2]; 2],
    until: Ticks,
}

impl Graveyard {
    pub(crate) fn forget(&mut self) {
        self.is_surveyed = false;
    }

    fn survey(&mut self, corpses: &Corpses, now: Ticks) {
        self.is_surveyed = true;
        self.plots.clear();
        for &Corpse { at, until, .. } in corpses.0.iter().filter(|corpse| now <= corpse.until) {
            let (point, tile) = ([at.x, at.y], [at.x, at.y].map(|along| along.raw() / TILE));
            match self.plots.binary_search_by_key(&tile, |plot| plot.tile) {
                Ok(index) => {
                    let Plot { corners: [least, most], until: last, .. } = &mut self.plots[index];
                    *least = [0, 1].map(|axis| least[axis].min(point[axis]));
                    *most = [0, 1].map(|axis| most[axis].max(point[axis]));
                    *last = until.max(*last);
                }
                Err(index) => self.plots.insert(index, Plot { tile, corners: [point; 2], until }),
            }
        }
    }
}

impl Turn<'_> {
    /// The index of the latest corpse within `radius` of a point that can still rise at the tick `then`.
    fn latest_corpse(&mut self, at: Position, radius: Distance, then: Ticks) -> Option<usize> {
        let (graveyard, corpses) = (&mut self.scratch.graveyard, &self.state.corpses);
        if !graveyard.is_surveyed {
            graveyard.survey(corpses, self.state.now);
        }
        let is_near = |Plot { corners: [least, most], until, .. }: &Plot| {
            let nearest = Position { x: at.x.clamp(least[0], most[0]), y: at.y.clamp(least[1], most[1]) };
            then <= *until && nearest.is_within(at, radius)
        };
        let searched = if graveyard.plots.iter().any(is_near) { corpses.0.len() } else { 0 };
        let found = corpses.0.range(..searched).rposition(|corpse| corpse.lies_within(at, radius, then));
        self.look_at(self.scratch.graveyard.plots.len() + searched - found.unwrap_or(0));
        found
    }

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
        if self.latest_corpse(at, ritual.radius, self.state.now + ritual.chant).is_some() {
            self.begin(slot, Act::Raising, ritual.chant);
        }
    }

    /// The latest to fall rise first. They belong to the raiser's wave, since their own may be cleared.
    pub(super) fn raise_corpses(&mut self, slot: Slot) {
        let (Some(ritual), at) = (self.kind(slot).raises, self.position(slot)) else { return };
        let (wave, now) = (self.state.horde.breed(slot).key.wave, self.state.now);
        for _ in 0..ritual.count {
            let found = self.latest_corpse(at, ritual.radius, now);
            let Some(corpse) = found.and_then(|index| self.state.corpses.0.remove(index)) else { return };
            let key =
                BreedKey { wave, raised: true, pays: false, ..self.state.horde.breed_by_id(corpse.breed).key.clone() };
            let breed = self.breed_of(key);
            let risen = self.spawn(breed, corpse.spot);
            self.state.horde.extras(risen).behaviour.get_or_insert_default();
            self.begin(risen, Act::Rising, ritual.chant);
            self.emit(|_| Event::Raised { at: corpse.at });
        }
    }
}
