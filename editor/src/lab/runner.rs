//! Where the bench works: on threads of its own, or where there are none, for a moment in each frame.

use std::sync::mpsc::{Receiver, Sender, TryRecvError, channel};
use std::sync::{Arc, Mutex};

use ninefold_balance::Fuel;

use super::bench::{Bench, Bulletin, Order};

/// What a frame spares when there are no threads: about a millisecond, or in a browser, which never has any, a few.
const FRAME_FUEL: Fuel = if ninefold_platform::IS_BROWSER { Fuel::SLICE } else { Fuel::new(40_000) };

type Tray = Arc<Mutex<Option<Bulletin>>>;

pub(super) enum Runner {
    /// Dropping it ends the threads.
    Threads(Sender<Order>, Tray),
    Frames(Box<Bench>),
}

impl Runner {
    /// One core is left to the window.
    pub(super) fn threads() -> Self {
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        // A fault in the lab must not take the designer's work with it, as rayon's own handler would.
        let pool = rayon::ThreadPoolBuilder::new().num_threads((cores - 1).max(1)).panic_handler(drop).build();
        let Ok(pool) = pool else { return Self::frames() };
        let ((sender, orders), tray) = (channel(), Tray::default());
        let outbox = Arc::clone(&tray);
        pool.spawn(move || serve(&orders, &outbox));
        Self::Threads(sender, tray)
    }

    pub(super) fn frames() -> Self {
        Self::Frames(Box::default())
    }

    pub(super) fn send(&mut self, order: Order) {
        match self {
            Self::Frames(bench) => bench.take(order),
            Self::Threads(sender, _) => {
                if let Err(refused) = sender.send(order) {
                    *self = Self::threads();
                    self.send(refused.0);
                }
            }
        }
    }

    /// Whether its thread has met a fault. The next order starts another.
    pub(super) fn has_failed(&self) -> bool {
        matches!(self, Self::Threads(_, tray) if Arc::strong_count(tray) == 1)
    }

    /// The news since the last frame, if there is any. It never waits for a thread.
    pub(super) fn poll(&mut self) -> Option<Bulletin> {
        match self {
            Self::Threads(_, tray) => tray.try_lock().ok()?.take(),
            Self::Frames(bench) => (!bench.is_idle()).then(|| bench.work(FRAME_FUEL)),
        }
    }
}

/// Works until the editor hangs up.
fn serve(orders: &Receiver<Order>, tray: &Tray) {
    let mut bench = Bench::default();
    loop {
        match if bench.is_idle() { orders.recv().map_err(TryRecvError::from) } else { orders.try_recv() } {
            Ok(order) => bench.take(order),
            Err(TryRecvError::Disconnected) => return,
            Err(TryRecvError::Empty) => {
                let bulletin = bench.work(Fuel::SLICE);
                // The one that it replaces is dropped after the lock is let go.
                let _unread = tray.lock().map(|mut tray| tray.replace(bulletin));
            }
        }
    }
}
