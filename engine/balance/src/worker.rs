//! A job that a window waits for: it runs on threads of its own, or where there are none, for a moment in each frame.

use std::sync::mpsc::{Receiver, TryRecvError, channel};

use crate::job::{Fuel, Job};

/// The user is waiting and can do nothing else, so a frame spares several slices.
const FRAME_FUEL: usize = 1_000_000;

/// Dropping it ends the work.
pub struct Worker<J>(Place<J>);

enum Place<J> {
    /// With the latest progress.
    Threads(Receiver<WorkStatus<J>>, f32),
    Frames(Option<J>),
}

pub enum WorkStatus<J> {
    /// From 0 to 1.
    Working(f32),
    /// The job is handed back, once.
    Done(J),
    /// Its thread has met a fault.
    Failed,
}

impl<J: Job + Send + 'static> Worker<J> {
    /// One core is left to the window.
    pub fn start(mut job: J) -> Self {
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        // A fault here must not take the user's work with it, as rayon's own handler would.
        let pool = rayon::ThreadPoolBuilder::new().num_threads((cores - 1).max(1)).panic_handler(drop).build();
        let Ok(pool) = pool else { return Self(Place::Frames(Some(job))) };
        let (outbox, inbox) = channel();
        pool.spawn(move || {
            while !job.is_done() {
                job.work(Fuel::SLICE);
                if outbox.send(WorkStatus::Working(job.progress())).is_err() {
                    return;
                }
            }
            let _ = outbox.send(WorkStatus::Done(job));
        });
        Self(Place::Threads(inbox, 0.0))
    }

    /// To be called in each frame.
    pub fn poll(&mut self) -> WorkStatus<J> {
        match &mut self.0 {
            Place::Threads(inbox, progress) => loop {
                match inbox.try_recv() {
                    Ok(WorkStatus::Working(latest)) => *progress = latest,
                    Ok(end) => return end,
                    Err(TryRecvError::Empty) => return WorkStatus::Working(*progress),
                    Err(TryRecvError::Disconnected) => return WorkStatus::Failed,
                }
            },
            Place::Frames(slot) => {
                let Some(job) = slot else { return WorkStatus::Failed };
                let mut left = FRAME_FUEL;
                while left > 0 && !job.is_done() {
                    // A step between two stages burns nothing, but may compile a level.
                    left = left.saturating_sub((job.work(Fuel::new(left)) as usize).max(FRAME_FUEL / 8));
                }
                let progress = job.progress();
                slot.take_if(|job| job.is_done()).map_or(WorkStatus::Working(progress), WorkStatus::Done)
            }
        }
    }
}
