//! The horde sorted by lane tile, so that finding who is in a circle never scans everyone.

use std::ops::{Range, RangeInclusive};

use ninefold_content::{Distance, Id, LaneId};

use super::buckets::Buckets;
use super::places::BLOCK;
use super::{Horde, Slot};
use crate::map::road::{Position, Roads, Stretch, TILE};
use crate::world::Turn;

/// A counting sort, made only if someone asks, and as a rule once a tick.
#[derive(Default)]
pub(crate) struct Index {
    fresh: bool,
    /// How many were alive when it was made.
    living: usize,
    /// How many the searches since then have looked at and not found.
    passed_over: usize,
    /// Each lane's first bucket. A bucket holds one tile's length of `left`.
    first_bucket: Vec<u32>,
    /// One more than the last lane's last bucket. Gaps go there, which spares the loops a branch.
    gaps: u32,
    /// Each entry is a slot, or with [`WHOLE_BLOCK`] set, a block in formation. They are in the order of birth.
    entries: Buckets,
}

const WHOLE_BLOCK: u32 = 1 << 31;

/// Neighbours in the arrays who are on one tile.
pub(crate) struct Run {
    slots: Range<usize>,
    /// None has less left than the first of these, or more than the second.
    pub(crate) ends: [i32; 2],
}

impl Index {
    pub(crate) fn invalidate(&mut self) {
        self.fresh = false;
    }

    /// Returns how many it had to sort.
    #[inline]
    pub(crate) fn refresh(&mut self, horde: &Horde, roads: &Roads) -> usize {
        // Once many of those in it have died, sorting again is less work than stepping over them in each query.
        let is_cluttered =
            horde.living * 2 < self.living || (horde.living < self.living && self.passed_over > 8 * self.living);
        if self.fresh && !is_cluttered {
            return 0;
        }
        self.sort(horde, roads);
        horde.living
    }

    fn sort(&mut self, horde: &Horde, roads: &Roads) {
        (self.fresh, self.living, self.passed_over) = (true, horde.living, 0);
        if self.first_bucket.is_empty() {
            for lane in roads.lanes() {
                self.first_bucket.push(self.gaps);
                self.gaps += (roads.length(lane) / TILE) as u32 + 1;
            }
        }
        let (first_bucket, gaps, Buckets { keys, items, .. }) = (&self.first_bucket[..], self.gaps, &mut self.entries);
        let bucket = |first: u32, left: i32| if left < 0 { gaps } else { first + left as u32 / TILE as u32 };
        let first = |lane: LaneId| first_bucket[lane.index()];
        for block in 0..horde.places.blocks() {
            let extent = horde.places.extent(block).filter(|(_, [least, most])| least / TILE == most / TILE);
            if let Some((lane, [least, _])) = extent {
                keys.push(bucket(first(lane), least));
                items.push(block as u32 | WHOLE_BLOCK);
                continue;
            }
            let spots = horde.places.spots(block);
            items.extend((block * BLOCK) as u32..(block * BLOCK + spots.len()) as u32);
            if first_bucket.len() == 1 {
                // With no table to look into, this is only vector instructions.
                keys.extend(spots.map(|spot| bucket(0, spot.left)));
            } else {
                keys.extend(spots.map(|spot| bucket(first(spot.lane), spot.left)));
            }
        }
        self.entries.sort(gaps as usize + 1);
    }

    /// The lane tiles that a stretch touches, counted from the keep.
    pub(crate) fn tiles(stretch: Stretch) -> RangeInclusive<i32> {
        stretch.near / TILE..=stretch.far / TILE
    }

    #[inline]
    fn entries(&self, stretch: Stretch, tiles: RangeInclusive<i32>) -> &[u32] {
        let bucket = |tile: i32| self.first_bucket[stretch.lane.index()] as usize + tile as usize;
        self.entries.get(bucket(*tiles.start()), bucket(*tiles.end()))
    }

    /// Whether the tiles that a stretch touches had no one on them.
    #[inline]
    pub(crate) fn is_deserted(&self, stretch: Stretch) -> bool {
        self.entries(stretch, Self::tiles(stretch)).is_empty()
    }

    /// Those on these tiles who may be in the stretch.
    #[inline]
    pub(crate) fn on<'a>(
        &'a self,
        horde: &'a Horde,
        stretch: Stretch,
        tiles: RangeInclusive<i32>,
    ) -> impl Iterator<Item = Run> {
        let run = move |&entry: &u32| match (entry & !WHOLE_BLOCK) as usize {
            slot if entry & WHOLE_BLOCK == 0 => Run { slots: slot..slot + 1, ends: [horde.places.left(slot); 2] },
            block => {
                // A hit since the sorting may have broken its step.
                let ends = horde.places.extent(block).map_or([stretch.near, stretch.far], |(_, ends)| ends);
                Run { slots: block * BLOCK..(block + 1) * BLOCK, ends }
            }
        };
        self.entries(stretch, tiles)
            .iter()
            .map(run)
            .filter(move |run| run.ends[0] <= stretch.far && run.ends[1] >= stretch.near)
    }

    /// Lists the living in these stretches, and returns how many it looked at. Flyers count only with `air`.
    pub(crate) fn gather(&mut self, horde: &Horde, stretches: &[Stretch], air: bool, found: &mut Vec<Slot>) -> usize {
        let (before, mut looked) = (found.len(), 0);
        for &stretch in stretches {
            let is_within = |slot: u32| (stretch.near..=stretch.far).contains(&horde.places.left(slot as usize));
            let entries = self.entries(stretch, Self::tiles(stretch));
            looked += entries.len();
            for &entry in entries {
                if entry & WHOLE_BLOCK != 0 {
                    let first = (entry & !WHOLE_BLOCK) * BLOCK as u32;
                    found.extend((first..first + BLOCK as u32).filter(|&slot| is_within(slot)).map(Slot));
                    looked += BLOCK - 1;
                } else if is_within(entry) {
                    found.push(Slot(entry));
                }
            }
        }
        self.passed_over = self.passed_over.saturating_add(looked - (found.len() - before));
        if !air {
            found.extract_if(before.., |slot| horde.breed(*slot).flying).for_each(drop);
        }
        looked
    }
}

impl Run {
    /// Its living who are in the stretch, each with its `left`.
    #[inline]
    pub(crate) fn within(self, horde: &Horde, stretch: Stretch) -> impl Iterator<Item = (Slot, i32)> {
        let members = self.slots.map(|slot| (Slot(slot as u32), horde.places.left(slot)));
        members.filter(move |(_, left)| (stretch.near..=stretch.far).contains(left))
    }
}

impl Turn<'_> {
    /// Lists the living within `radius` of a point, and returns how many it looked at.
    pub(crate) fn enemies_near(
        &mut self,
        centre: Position,
        radius: Distance,
        air: bool,
        found: &mut Vec<Slot>,
    ) -> usize {
        self.roads.within(centre, radius, &mut self.scratch.stretches);
        let sorted = self.scratch.index.refresh(&self.state.horde, self.roads);
        let looked = sorted + self.scratch.index.gather(&self.state.horde, &self.scratch.stretches, air, found);
        self.look_at(self.roads.legs() + looked);
        looked
    }

    pub(crate) fn position(&self, slot: Slot) -> Position {
        self.roads.position(self.state.horde.spot(slot))
    }
}
