//! Where a generation runs: on threads of its own, or where there are none, for a moment in each frame.

use std::sync::{Arc, Mutex};

use ninefold_balance::{Fuel, Job};
use ninefold_generator::{Error, Generated, Generation};

/// The designer is waiting and can do nothing else, so a frame spares several of the lab's slices.
const FRAME_FUEL: usize = 1_000_000;

#[derive(Clone)]
pub(super) enum Status {
    /// From 0 to 1.
    Working(f32),
    Done(Result<Generated, Error>),
    /// Its thread has met a fault.
    Failed,
}

/// Dropping it ends the work.
pub(super) enum Worker {
    Threads(Arc<Mutex<Status>>),
    Frames(Box<Generation>),
}

impl Worker {
    /// One core is left to the window.
    pub(super) fn start(mut generation: Generation) -> Self {
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        // A fault here must not take the designer's work with it, as rayon's own handler would.
        let pool = rayon::ThreadPoolBuilder::new().num_threads((cores - 1).max(1)).panic_handler(drop).build();
        let Ok(pool) = pool else { return Self::Frames(Box::new(generation)) };
        let latest = Arc::new(Mutex::new(Status::Working(0.0)));
        let outbox = Arc::clone(&latest);
        pool.spawn(move || {
            while Arc::strong_count(&outbox) > 1 && !generation.is_done() {
                generation.work(Fuel::SLICE);
                outbox.lock().into_iter().for_each(|mut latest| *latest = status(&generation));
            }
        });
        Self::Threads(latest)
    }

    /// To be called in each frame.
    pub(super) fn poll(&mut self) -> Status {
        match self {
            Self::Threads(latest) => {
                let has_ended = Arc::strong_count(latest) == 1;
                let status = latest.lock().map_or(Status::Failed, |latest| latest.clone());
                if has_ended && matches!(status, Status::Working(_)) { Status::Failed } else { status }
            }
            Self::Frames(generation) => {
                let mut left = FRAME_FUEL;
                while left > 0 && !generation.is_done() {
                    // A step between two stages burns nothing, but compiles a level.
                    left = left.saturating_sub((generation.work(Fuel::new(left)) as usize).max(FRAME_FUEL / 8));
                }
                status(generation)
            }
        }
    }
}

fn status(generation: &Generation) -> Status {
    generation.result().map_or(Status::Working(generation.progress()), Status::Done)
}
