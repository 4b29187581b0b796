//! Playing a recording again, and checking it on the way.

pub(crate) mod recording;

use std::ops::RangeInclusive;
use std::sync::Arc;

use ninefold_content::Ticks;

use crate::bounds::Allowance;
use crate::commands::Move;
use crate::replay::recording::{Checkpoint, RULES, Recording};
use crate::world::World;
use crate::world::event::EventSink;

pub struct Replay {
    /// The game as it ended, or was left.
    last: World,
    recording: Recording,
    world: World,
    /// The world's own clock stops if it ends sooner than it did.
    now: Ticks,
    next_move: usize,
    next_wave: usize,
    difference: Option<Ticks>,
}

impl Replay {
    /// A world that was not recorded gives a replay of no length.
    pub fn new(mut last: World) -> Self {
        let recording = Recording::clone(last.recording());
        let (world, now) = (last.at(&recording.start), recording.start.state.now);
        let mut replay = Self { last, recording, world, now, next_move: 0, next_wave: 0, difference: None };
        replay.make_moves(&mut ());
        replay
    }

    pub fn world(&self) -> &World {
        &self.world
    }

    /// The game at the end of the recording.
    pub fn last(&self) -> &World {
        &self.last
    }

    pub fn now(&self) -> Ticks {
        self.now
    }

    pub fn span(&self) -> RangeInclusive<Ticks> {
        self.recording.start.state.now..=self.last.now()
    }

    pub fn is_over(&self) -> bool {
        self.now >= self.last.now()
    }

    /// The version of the rules that it was recorded under, if that is not today's.
    pub fn other_rules(&self) -> Option<u32> {
        Some(self.recording.rules).filter(|&rules| rules != RULES)
    }

    /// The first tick, of those played so far, that did not go as it was recorded.
    pub fn difference(&self) -> Option<Ticks> {
        self.difference
    }

    /// Whether it sets itself right before each wave and at its end, and may be wrong between.
    pub fn is_approximate(&self) -> bool {
        self.other_rules().is_some() || self.difference.is_some()
    }

    pub fn tick(&mut self, sink: &mut dyn EventSink) {
        if self.is_over() {
            return;
        }
        let mark = self.recording.marks.get((self.now - self.recording.start.state.now).raw() as usize).copied();
        // A game that was recorded before games had an allowance may have gone past it. A later one did so only at its end.
        let overflows = self.last.overflow().is_some() && self.now + Ticks::ONE == self.last.now();
        self.world.allow(if overflows || self.is_approximate() { Allowance::GAME } else { Allowance::UNLIMITED });
        self.world.tick(sink);
        self.now += Ticks::ONE;
        self.expect(|world| Some(world.mark()) == mark);
        self.make_moves(sink);
    }

    /// Goes to the latest moment up to `tick` that needs no playing, unless it is nearer already. Returns whether it moved.
    pub fn skip_towards(&mut self, tick: Ticks) -> bool {
        let passed = self.recording.waves.partition_point(|point| point.state.now <= tick);
        let point =
            Arc::clone(passed.checked_sub(1).map_or(&self.recording.start, |index| &self.recording.waves[index]));
        let moves = tick < self.now || self.now < point.state.now;
        if moves {
            (self.world, self.now) = (self.last.at(&point), point.state.now);
            (self.next_move, self.next_wave) = (point.moves, passed);
            self.make_moves(&mut ());
        }
        moves
    }

    /// The game as it stands, with its recording up to here, to be played on from.
    pub fn take_over(&self) -> Option<World> {
        match self.world.outcome() {
            Some(_) => None,
            None if self.is_over() => Some(self.last.clone()),
            None => {
                let mut world = self.world.clone();
                world.allow(Allowance::GAME);
                self.last.branch(world, self.next_move, self.next_wave)
            }
        }
    }

    fn expect(&mut self, holds: impl FnOnce(&World) -> bool) {
        if !self.is_approximate() && !holds(&self.world) {
            self.difference = Some(self.now);
        }
    }

    /// Makes the moves of this tick, and meets the checkpoints among them.
    fn make_moves(&mut self, sink: &mut dyn EventSink) {
        loop {
            let is_here = |point: &&Arc<Checkpoint>| (point.state.now, point.moves) == (self.now, self.next_move);
            if let Some(point) = self.recording.waves.get(self.next_wave).filter(is_here) {
                self.next_wave += 1;
                self.meet(self.last.at(point));
            } else if let Some(Move { seat, command, .. }) =
                self.last.journal.get(self.next_move).filter(|it| it.tick <= self.now)
            {
                self.next_move += 1;
                let is_done = self.world.apply_as(*seat, command.clone(), sink).is_ok();
                self.expect(|_| is_done);
            } else {
                break;
            }
        }
        if self.is_over() {
            let Self { last, .. } = self;
            let end = World::of(Arc::clone(&last.roads), Arc::clone(&last.level), last.state.clone());
            self.meet(end);
        }
    }

    fn meet(&mut self, recorded: World) {
        self.expect(|world| world.hash() == recorded.hash());
        if self.is_approximate() {
            self.world = recorded;
        }
    }
}
