//! The horde sorted by path tile, so that finding who is in a circle never scans everyone.

use std::ops::RangeInclusive;

use ninefold_content::{Distance, Id};

use super::{GONE, Horde, Slot};
use crate::road::{Position, Roads, Stretch, TILE};
use crate::world::Turn;

/// A counting sort, made only if someone asks, and as a rule once a tick.
#[derive(Clone, Default)]
pub(crate) struct Index {
    fresh: bool,
    /// Each path's first bucket. A bucket holds one tile's length of `left`.
    first_bucket: Vec<u32>,
    /// Bucket `b` is `slots[bounds[b]..bounds[b + 1]]`.
    bounds: Vec<u32>,
    slots: Vec<Slot>,
}

impl Index {
    pub(crate) fn invalidate(&mut self) {
        self.fresh = false;
    }

    pub(crate) fn refresh(&mut self, horde: &Horde, roads: &Roads) {
        // Once most of those in it have died, sorting again is less work than stepping over them in each query.
        if std::mem::replace(&mut self.fresh, true) && horde.living * 2 >= self.slots.len() {
            return;
        }
        if self.first_bucket.is_empty() {
            let mut buckets = 0;
            for path in roads.paths() {
                self.first_bucket.push(buckets);
                buckets += (roads.length(path) / TILE) as u32 + 1;
            }
            self.bounds.resize(buckets as usize + 2, 0);
        }
        let first_bucket = &self.first_bucket[..];
        let living = || horde.left.iter().zip(&horde.path).enumerate().filter(|(_, (left, _))| **left != GONE);
        let buckets = || {
            living().map(|(i, (&left, path))| (i, (first_bucket[path.index()] + left as u32 / TILE as u32) as usize))
        };

        // Counted two places on and filled one place on, which leaves each bucket's start in its own place.
        let bounds = &mut self.bounds[..];
        bounds.fill(0);
        buckets().for_each(|(_, bucket)| bounds[bucket + 2] += 1);
        let mut total = 0;
        for bound in bounds.iter_mut() {
            total += *bound;
            *bound = total;
        }
        self.slots.resize(total as usize, Slot::default());
        let slots = &mut self.slots[..];
        buckets().for_each(|(i, bucket)| {
            let next = &mut bounds[bucket + 1];
            slots[*next as usize] = Slot(i as u32);
            *next += 1;
        });
    }

    /// The path tiles that a stretch touches, counted from the keep.
    pub(crate) fn tiles(stretch: Stretch) -> RangeInclusive<i32> {
        stretch.near / TILE..=stretch.far / TILE
    }

    /// The living who are both on these tiles and in the stretch, each with its `left`.
    pub(crate) fn on<'a>(
        &'a self,
        horde: &'a Horde,
        stretch: Stretch,
        tiles: RangeInclusive<i32>,
    ) -> impl Iterator<Item = (Slot, i32)> {
        let bound = |tile: i32| self.bounds[self.first_bucket[stretch.path.index()] as usize + tile as usize] as usize;
        let slots = self.slots[bound(*tiles.start())..bound(tiles.end() + 1)].iter();
        slots
            .map(|&slot| (slot, horde.left[slot.index()]))
            .filter(move |(_, left)| (stretch.near..=stretch.far).contains(left))
    }

    /// Lists the living in these stretches. Flyers count only with `air`.
    pub(crate) fn gather(&self, horde: &Horde, stretches: &[Stretch], air: bool, found: &mut Vec<Slot>) {
        for &stretch in stretches {
            let slots = self.on(horde, stretch, Self::tiles(stretch)).map(|(slot, _)| slot);
            found.extend(slots.filter(|&slot| air || !horde.breed(slot).flying));
        }
    }
}

impl Turn<'_> {
    /// Lists the living within `radius` of a point.
    pub(crate) fn enemies_near(&mut self, centre: Position, radius: Distance, air: bool, found: &mut Vec<Slot>) {
        self.roads.within(centre, radius, &mut self.scratch.stretches);
        self.scratch.index.refresh(&self.state.horde, self.roads);
        self.scratch.index.gather(&self.state.horde, &self.scratch.stretches, air, found);
    }

    pub(crate) fn position(&self, slot: Slot) -> Position {
        self.roads.position(self.state.horde.spot(slot))
    }
}
