//! Work that is done a slice at a time.

use ninefold_sim::World;
use rayon::prelude::*;

use crate::room::Demand;

/// A unit is about what one enemy costs for one tick.
#[derive(Clone, Copy, Debug)]
pub struct Fuel {
    given: usize,
    /// It may come to more, by the last step.
    burnt: usize,
}

impl Fuel {
    /// A few milliseconds.
    pub const SLICE: Self = Self::new(200_000);

    pub const fn new(units: usize) -> Self {
        Self { given: units, burnt: 0 }
    }

    pub fn is_spent(self) -> bool {
        self.burnt >= self.given
    }

    pub fn burn(&mut self, units: usize) {
        self.burnt = self.burnt.saturating_add(units);
    }

    pub fn burnt(self) -> usize {
        self.burnt
    }

    /// What is left, as a slice of its own.
    pub(crate) fn rest(self) -> Self {
        Self::new(self.given.saturating_sub(self.burnt))
    }

    /// Leaves the rest unburnt.
    pub(crate) fn give_up(&mut self) {
        self.given = 0;
    }

    pub fn burn_tick(&mut self, world: &World) {
        self.burn(world.effort().saturating_add(10 + world.enemy_count() + 2 * world.structures().len()));
    }
}

pub trait Job {
    /// Burns about this much on each thread of the current pool, or less if the job ends. It always gets somewhere.
    /// Returns the units that it has burnt in all.
    fn work(&mut self, fuel: Fuel) -> u64;

    fn is_done(&self) -> bool;

    /// From 0 to 1.
    fn progress(&self) -> f32;

    /// Works to the end, and tells of the progress now and then. Returns the units of fuel that it took.
    fn finish(&mut self, mut tell: impl FnMut(f32)) -> u64
    where
        Self: Sized,
    {
        let mut burnt = 0;
        while !self.is_done() {
            burnt += self.work(Fuel::new(Fuel::SLICE.given * 10));
            tell(self.progress());
        }
        burnt
    }
}

/// A part of a job that shares nothing with the others.
pub(crate) trait Task: Send {
    /// It returns as soon as its demand has risen.
    fn work(&mut self, fuel: &mut Fuel);

    fn demand(&self) -> Demand {
        Demand::None
    }
}

/// Several to a thread, so that one that ends early leaves no thread idle.
const TASKS_A_THREAD: usize = 4;

/// How many tasks one slice takes on.
pub(crate) fn width() -> usize {
    rayon::current_num_threads() * TASKS_A_THREAD
}

/// Gives the first few tasks a share of the fuel each. Of those that need the whole allowance, only one works.
pub(crate) fn share<'a>(tasks: impl Iterator<Item = &'a mut dyn Task>, fuel: Fuel) -> u64 {
    let (mut small, large): (Vec<_>, Vec<_>) = tasks.partition(|task| task.demand() == Demand::None);
    small.truncate(width());
    let large = large.into_iter().min_by_key(|task| task.demand());
    let count = small.len() + usize::from(large.is_some());
    let each = Fuel::new((fuel.given / count.div_ceil(rayon::current_num_threads()).max(1)).max(1));
    let work = |task: &mut dyn Task| {
        let mut fuel = each;
        task.work(&mut fuel);
        fuel.burnt as u64
    };
    // The allocator keeps what a thread has freed for that thread, so large games all stay on this one.
    let mut burnt_by_small = 0;
    let burnt_by_large = rayon::in_place_scope(|scope| {
        scope.spawn(|_| burnt_by_small = small.into_par_iter().with_max_len(1).map(work).sum());
        large.map_or(0, work)
    });
    burnt_by_small + burnt_by_large
}
