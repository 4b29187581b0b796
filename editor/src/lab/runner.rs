//! Where the jobs run: on threads of their own, or where there are none, for a moment in each frame.

use std::sync::mpsc::{Receiver, Sender, TryRecvError, channel};
use std::sync::{Arc, Mutex};

use ninefold_balance::Fuel;
use ninefold_sim::Allowance;

use super::jobs::{JobRequest, JobStatus, Jobs};

/// What a frame spares when there are no threads: about a millisecond, or in a browser, which never has any, a few.
const FRAME_FUEL: Fuel = if ninefold_platform::IS_BROWSER { Fuel::SLICE } else { Fuel::new(40_000) };

/// The lab starts by itself, so it takes far less than a game may. An edit waits for a tick to end, and so may a frame.
const ON_THREADS: Allowance = Allowance { megabytes: 128, steps: 50_000_000 };
const IN_FRAMES: Allowance = Allowance { megabytes: 32, steps: 1_000_000 };

type LatestStatus = Arc<Mutex<Option<JobStatus>>>;

pub(super) enum Runner {
    /// Dropping it ends the threads.
    Threads(Sender<JobRequest>, LatestStatus),
    Frames(Box<Jobs>),
}

impl Runner {
    /// One core is left to the window.
    pub(super) fn threads() -> Self {
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        // A fault in the lab must not take the designer's work with it, as rayon's own handler would.
        let pool = rayon::ThreadPoolBuilder::new().num_threads((cores - 1).max(1)).panic_handler(drop).build();
        let Ok(pool) = pool else { return Self::frames() };
        let ((sender, requests), latest) = (channel(), LatestStatus::default());
        let outbox = Arc::clone(&latest);
        pool.spawn(move || serve(&requests, &outbox));
        Self::Threads(sender, latest)
    }

    pub(super) fn frames() -> Self {
        Self::Frames(Box::new(Jobs::new(IN_FRAMES)))
    }

    pub(super) fn send(&mut self, request: JobRequest) {
        match self {
            Self::Frames(jobs) => jobs.handle(request),
            Self::Threads(sender, _) => {
                if let Err(refused) = sender.send(request) {
                    *self = Self::threads();
                    self.send(refused.0);
                }
            }
        }
    }

    /// Whether its thread has met a fault. The next request starts another.
    pub(super) fn has_failed(&self) -> bool {
        matches!(self, Self::Threads(_, latest) if Arc::strong_count(latest) == 1)
    }

    /// The status since the last frame, if there is any. It never waits for a thread.
    pub(super) fn poll(&mut self) -> Option<JobStatus> {
        match self {
            Self::Threads(_, latest) => latest.try_lock().ok()?.take(),
            Self::Frames(jobs) => (!jobs.is_idle()).then(|| jobs.work(FRAME_FUEL)),
        }
    }
}

/// Works until the editor drops its sender.
fn serve(requests: &Receiver<JobRequest>, latest: &LatestStatus) {
    let mut jobs = Jobs::new(ON_THREADS);
    loop {
        match if jobs.is_idle() { requests.recv().map_err(TryRecvError::from) } else { requests.try_recv() } {
            Ok(request) => jobs.handle(request),
            Err(TryRecvError::Disconnected) => return,
            Err(TryRecvError::Empty) => {
                let status = jobs.work(Fuel::SLICE);
                // The one that it replaces is dropped after the lock is let go.
                let _unread = latest.lock().map(|mut latest| latest.replace(status));
            }
        }
    }
}
