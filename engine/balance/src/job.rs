//! Work that is done a slice at a time.

use ninefold_sim::World;
use rayon::prelude::*;

/// A unit is about what one enemy costs for one tick.
#[derive(Clone, Copy, Debug)]
pub struct Fuel(usize);

impl Fuel {
    /// A few milliseconds.
    pub const SLICE: Self = Self(200_000);

    pub const fn new(units: usize) -> Self {
        Self(units)
    }

    pub(crate) fn is_spent(self) -> bool {
        self.0 == 0
    }

    pub(crate) fn burn(&mut self, units: usize) {
        self.0 = self.0.saturating_sub(units);
    }

    pub(crate) fn burn_tick(&mut self, world: &World) {
        self.burn(10 + world.enemy_count() + 2 * world.structures().len());
    }
}

pub trait Job {
    /// Burns about this much on each thread of the current pool, or less if the job ends. It always gets somewhere.
    fn work(&mut self, fuel: Fuel);

    fn is_done(&self) -> bool;

    /// From 0 to 1.
    fn progress(&self) -> f32;

    /// Works to the end, and tells of the progress now and then.
    fn finish(&mut self, mut tell: impl FnMut(f32))
    where
        Self: Sized,
    {
        while !self.is_done() {
            self.work(Fuel(Fuel::SLICE.0 * 10));
            tell(self.progress());
        }
    }
}

/// A part of a job that shares nothing with the others.
pub(crate) trait Task: Send {
    fn work(&mut self, fuel: Fuel);
}

/// Several to a thread, so that one that ends early leaves no thread idle.
const TASKS_A_THREAD: usize = 4;

/// How many tasks one slice takes on.
pub(crate) fn width() -> usize {
    rayon::current_num_threads() * TASKS_A_THREAD
}

/// Gives the first few tasks a share of the fuel each.
pub(crate) fn share<'a>(tasks: impl Iterator<Item = &'a mut dyn Task>, fuel: Fuel) {
    let mut tasks: Vec<_> = tasks.take(width()).collect();
    let each = Fuel((fuel.0 / tasks.len().div_ceil(rayon::current_num_threads()).max(1)).max(1));
    tasks.par_iter_mut().with_max_len(1).for_each(|task| task.work(each));
}
