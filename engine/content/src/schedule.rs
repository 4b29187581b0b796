//! Who spawns when, and where. The game and `ninefold spawns` both read this one schedule.

#![deny(clippy::float_arithmetic, reason = "a schedule must be the same on every machine")]

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::sync::Arc;

use crate::catalog::Catalog;
use crate::level::{Group, Level, Route, Standing};
use crate::quantity::{Ticks, WaveNumber};
use crate::table::PathId;

/// One wave's spawns, by time and then by group. It takes memory by its groups, not by its enemies.
#[derive(Clone, Debug)]
pub struct Schedule {
    catalog: Arc<Catalog>,
    wave: WaveNumber,
    seed: u64,
    groups: Vec<Group>,
    /// Those that are open to walkers, and to flyers.
    paths: [Vec<PathId>; 2],
    /// The next spawn of each group that has one left: its time, its group and its index.
    queue: BinaryHeap<Reverse<(Ticks, usize, u32)>>,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Spawn {
    /// From the start of the wave.
    pub due: Ticks,
    /// An index into [`Schedule::groups`].
    pub group: usize,
    /// Its place in the group, from 0.
    pub index: u32,
    pub path: PathId,
    pub standing: Standing,
}

impl Group {
    /// When enemy `index` spawns. Only the sum is rounded, so short intervals add up exactly.
    pub fn due(&self, index: u32) -> Ticks {
        (self.start + self.interval.times(index.into())).ticks()
    }

    /// Whether one of its enemies is a boss. A boss's minions are not.
    pub fn is_boss(&self, standing: &Standing, catalog: &Catalog) -> bool {
        self.boss && (!standing.minion || catalog.enemies[self.spec.base].boss)
    }
}

impl Schedule {
    pub fn new(level: &Level, wave: WaveNumber, seed: u64) -> Self {
        Self::resume(level, wave, seed, level.groups(wave, seed).map(|group| (group, 0)).collect())
    }

    /// The rest of a wave of these groups, each with the number of its enemies that have spawned.
    pub fn resume(level: &Level, wave: WaveNumber, seed: u64, groups: Vec<(Group, u32)>) -> Self {
        let unfinished = groups.iter().enumerate().filter(|(_, (group, spawned))| *spawned < group.count);
        let queue = unfinished.map(|(place, (group, next))| Reverse((group.due(*next), place, *next))).collect();
        let groups = groups.into_iter().map(|(group, _)| group).collect();
        let paths = [false, true].map(|flying| level.map.paths_for(flying, wave));
        Self { catalog: Arc::clone(level.shared_catalog()), wave, seed, groups, paths, queue }
    }

    /// For each group, how many of its enemies have spawned.
    pub fn progress(&self) -> Vec<u32> {
        let mut spawned: Vec<_> = self.groups.iter().map(|group| group.count).collect();
        self.queue.iter().for_each(|&Reverse((_, place, next))| spawned[place] = next);
        spawned
    }

    pub fn groups(&self) -> &[Group] {
        &self.groups
    }

    /// When the next spawn is due, if there is one.
    pub fn next_due(&self) -> Option<Ticks> {
        self.queue.peek().map(|&Reverse((due, ..))| due)
    }
}

impl Iterator for Schedule {
    type Item = Spawn;

    fn next(&mut self) -> Option<Spawn> {
        let Reverse((due, place, index)) = self.queue.pop()?;
        let group = &self.groups[place];
        if index + 1 < group.count {
            self.queue.push(Reverse((group.due(index + 1), place, index + 1)));
        }
        let path = match group.route {
            Route::One(path) => path,
            Route::All => {
                let paths = &self.paths[usize::from(group.is_flying(&self.catalog))];
                paths[index as usize % paths.len()]
            }
        };
        let standing = group.standing(self.seed, self.wave, place, index, &self.catalog);
        Some(Spawn { due, group: place, index, path, standing })
    }
}
