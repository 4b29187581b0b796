//! The horde sorted by path tile, so that finding who is in a circle never scans everyone.

use std::ops::{Range, RangeInclusive};

use ninefold_content::{Distance, Id, PathId};

use super::places::FILE;
use super::{Horde, Slot};
use crate::road::{Position, Roads, Stretch, TILE};
use crate::world::Turn;

/// A counting sort, made only if someone asks, and as a rule once a tick.
#[derive(Clone, Default)]
pub(crate) struct Index {
    fresh: bool,
    /// How many were alive when it was made.
    living: usize,
    /// Each path's first bucket. A bucket holds one tile's length of `left`.
    first_bucket: Vec<u32>,
    /// Bucket `b` is `entries[bounds[b]..bounds[b + 1]]`, in the order of birth.
    bounds: Vec<u32>,
    entries: Vec<Entry>,
    /// While sorting: each file's bucket if it is one entry, and the buckets of the other files' members.
    whole: Vec<Option<u32>>,
    single: Vec<u32>,
}

/// One slot, or with its top bit set, a whole file in lockstep.
#[derive(Clone, Copy, Default)]
struct Entry(u32);

const WHOLE_FILE: u32 = 1 << 31;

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

    #[inline]
    pub(crate) fn refresh(&mut self, horde: &Horde, roads: &Roads) {
        // Once most of those in it have died, sorting again is less work than stepping over them in each query.
        if !self.fresh || horde.living * 2 < self.living {
            self.sort(horde, roads);
        }
    }

    fn sort(&mut self, horde: &Horde, roads: &Roads) {
        (self.fresh, self.living) = (true, horde.living);
        if self.first_bucket.is_empty() {
            let mut buckets = 0;
            for path in roads.paths() {
                self.first_bucket.push(buckets);
                buckets += (roads.length(path) / TILE) as u32 + 1;
            }
            // Gaps go into a bucket of their own, the last, which spares the loops a branch.
            self.bounds.resize(buckets as usize + 3, 0);
        }
        let (first_bucket, bounds) = (&self.first_bucket[..], &mut self.bounds[..]);
        let gaps = bounds.len() as u32 - 3;
        let bucket = |path: PathId, left: i32| {
            if left < 0 { gaps } else { first_bucket[path.index()] + left as u32 / TILE as u32 }
        };

        // Counted two places on and filled one place on, which leaves each bucket's start in its own place.
        bounds.fill(0);
        self.whole.clear();
        self.single.clear();
        for file in 0..horde.places.files() {
            let extent = horde.places.extent(file).filter(|(_, [least, most])| least / TILE == most / TILE);
            match *self.whole.push_mut(extent.map(|(path, [least, _])| bucket(path, least))) {
                Some(bucket) => bounds[bucket as usize + 2] += 1,
                // With no table to look into, this is only vector instructions.
                None if first_bucket.len() == 1 => self.single.extend(
                    horde
                        .places
                        .spots(file)
                        .map(|spot| if spot.left < 0 { gaps } else { spot.left as u32 / TILE as u32 }),
                ),
                None => self.single.extend(horde.places.spots(file).map(|spot| bucket(spot.path, spot.left))),
            }
        }
        self.single.iter().for_each(|&bucket| bounds[bucket as usize + 2] += 1);
        let mut total = 0;
        for bound in bounds.iter_mut() {
            total += *bound;
            *bound = total;
        }
        self.entries.resize(total as usize, Entry::default());
        let (entries, mut singles) = (&mut self.entries[..], self.single.chunks(FILE));
        let mut enter = |bucket: u32, entry| {
            let next = &mut bounds[bucket as usize + 1];
            entries[*next as usize] = Entry(entry);
            *next += 1;
        };
        for (file, whole) in self.whole.iter().enumerate() {
            match *whole {
                Some(bucket) => enter(bucket, file as u32 | WHOLE_FILE),
                None => singles
                    .next()
                    .unwrap_or_default()
                    .iter()
                    .zip((file * FILE) as u32..)
                    .for_each(|(&bucket, slot)| enter(bucket, slot)),
            }
        }
    }

    /// The path tiles that a stretch touches, counted from the keep.
    pub(crate) fn tiles(stretch: Stretch) -> RangeInclusive<i32> {
        stretch.near / TILE..=stretch.far / TILE
    }

    #[inline]
    fn entries(&self, stretch: Stretch, tiles: RangeInclusive<i32>) -> &[Entry] {
        let bound = |tile: i32| self.bounds[self.first_bucket[stretch.path.index()] as usize + tile as usize] as usize;
        &self.entries[bound(*tiles.start())..bound(tiles.end() + 1)]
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
        let run = move |&Entry(entry): &Entry| match (entry & !WHOLE_FILE) as usize {
            slot if entry & WHOLE_FILE == 0 => Run { slots: slot..slot + 1, ends: [horde.places.left(slot); 2] },
            file => {
                // A hit since the sorting may have broken its step.
                let ends = horde.places.extent(file).map_or([stretch.near, stretch.far], |(_, ends)| ends);
                Run { slots: file * FILE..(file + 1) * FILE, ends }
            }
        };
        self.entries(stretch, tiles)
            .iter()
            .map(run)
            .filter(move |run| run.ends[0] <= stretch.far && run.ends[1] >= stretch.near)
    }

    /// Lists the living in these stretches. Flyers count only with `air`.
    pub(crate) fn gather(&self, horde: &Horde, stretches: &[Stretch], air: bool, found: &mut Vec<Slot>) {
        let before = found.len();
        for &stretch in stretches {
            let is_within = |slot: &u32| (stretch.near..=stretch.far).contains(&horde.places.left(*slot as usize));
            for &Entry(entry) in self.entries(stretch, Self::tiles(stretch)) {
                if entry & WHOLE_FILE != 0 {
                    let first = (entry & !WHOLE_FILE) * FILE as u32;
                    found.extend((first..first + FILE as u32).filter(is_within).map(Slot));
                } else if is_within(&entry) {
                    found.push(Slot(entry));
                }
            }
        }
        if !air {
            found.extract_if(before.., |slot| horde.breed(*slot).flying).for_each(drop);
        }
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
