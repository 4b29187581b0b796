//! What miniquad does not tell, asked of the system itself. Each system has a `System` with these methods:
//!
//! - `stroke` completes one of miniquad's key events, and must be called once for each.
//! - `is_typed` says whether one of miniquad's characters is text. If not, the stroke brings the text.
//! - `forget_dead_key` drops an accent that waits for its letter.
//! - `points_per_scroll` scales miniquad's wheel events, so that a notch scrolls 40 points.
//! - `is_hidden` says that nothing of the window shows.
//! - `wait` sleeps until miniquad has events to read, for so long at most, and says whether it has.

#[cfg(target_os = "macos")]
mod macos;
#[cfg(target_arch = "wasm32")]
mod page;
#[cfg(windows)]
mod windows;
#[cfg(target_os = "linux")]
mod x11;

#[cfg(target_os = "macos")]
pub(super) use macos::System;
#[cfg(target_arch = "wasm32")]
pub(super) use page::System;
#[cfg(windows)]
pub(super) use windows::System;
#[cfg(target_os = "linux")]
pub(super) use x11::System;
