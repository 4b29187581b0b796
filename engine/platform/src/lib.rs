//! Files and the clock: the operating system's, or in a browser the page's, where the standard library's fail or panic.
//!
//! Everything here serves Ninefold's other crates and may change.

#![doc(hidden)]

pub mod clock;
pub mod disk;
mod home;
pub mod page;

pub use home::Home;

/// Whether this is the build for a web page, which has no threads, no sockets and no command line.
pub const IS_BROWSER: bool = cfg!(target_arch = "wasm32");
