//! Who spawns when, and where. The game and `ninefold spawns` both read this one schedule.

#![deny(clippy::float_arithmetic, reason = "a schedule must be the same on every machine")]

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::level::{Group, Level, Route};
use crate::quantity::{Ticks, WaveNumber};
use crate::table::{Id, PathId};

/// One wave's spawns, by time and then by group. It takes memory by its groups, not by its enemies.
#[derive(Clone, Debug)]
pub struct Schedule {
    groups: Vec<Group>,
    paths: usize,
    /// The next spawn of each group that has one left.
    queue: BinaryHeap<Reverse<Spawn>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Spawn {
    /// From the start of the wave.
    pub due: Ticks,
    /// An index into [`Schedule::groups`].
    pub group: usize,
    /// Its place in the group, from 0.
    pub index: u32,
    pub path: PathId,
}

impl Group {
    /// When enemy `index` spawns. Only the sum is rounded, so short intervals add up exactly.
    pub fn due(&self, index: u32) -> Ticks {
        (self.start + self.interval.times(index.into())).ticks()
    }
}

impl Schedule {
    pub fn new(level: &Level, wave: WaveNumber) -> Self {
        let mut schedule =
            Self { groups: level.groups(wave).collect(), paths: level.map.paths.len(), queue: BinaryHeap::new() };
        schedule.queue = (0..schedule.groups.len()).filter_map(|group| schedule.spawn(group, 0)).map(Reverse).collect();
        schedule
    }

    pub fn groups(&self) -> &[Group] {
        &self.groups
    }

    /// When the next spawn is due, if there is one.
    pub fn next_due(&self) -> Option<Ticks> {
        self.queue.peek().map(|next| next.0.due)
    }

    fn spawn(&self, group: usize, index: u32) -> Option<Spawn> {
        let members = self.groups.get(group).filter(|members| index < members.count)?;
        let path = match members.route {
            Route::One(path) => path,
            Route::All => PathId::from_index(index as usize % self.paths),
        };
        Some(Spawn { due: members.due(index), group, index, path })
    }
}

impl Iterator for Schedule {
    type Item = Spawn;

    fn next(&mut self) -> Option<Spawn> {
        let Reverse(spawn) = self.queue.pop()?;
        self.queue.extend(self.spawn(spawn.group, spawn.index + 1).map(Reverse));
        Some(spawn)
    }
}
