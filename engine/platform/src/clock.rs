//! The time of day, and how long something takes.

use std::time::{Duration, SystemTime};

use crate::IS_BROWSER;
use crate::page::ask_number;

pub fn now() -> SystemTime {
    if IS_BROWSER { SystemTime::UNIX_EPOCH + page_time("date") } else { SystemTime::now() }
}

/// Since 1970.
pub fn unix_time() -> Duration {
    now().duration_since(SystemTime::UNIX_EPOCH).unwrap_or_default()
}

fn page_time(verb: &str) -> Duration {
    Duration::try_from_secs_f64(ask_number(verb) / 1e3).unwrap_or_default()
}

#[cfg(not(target_arch = "wasm32"))]
pub use std::time::Instant;

#[cfg(target_arch = "wasm32")]
#[derive(Clone, Copy)]
pub struct Instant(Duration);

#[cfg(target_arch = "wasm32")]
impl Instant {
    pub fn now() -> Self {
        Self(page_time("clock"))
    }

    pub fn elapsed(&self) -> Duration {
        Self::now().0.saturating_sub(self.0)
    }
}
