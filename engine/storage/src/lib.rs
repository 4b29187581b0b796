//! What the game and the editor store for a player: level files, uploads, and copies of unsaved work.
//!
//! Everything here serves Ninefold's other crates and may change.

#![doc(hidden)]

mod level_file;
pub mod link;
mod names;
pub mod recovery;
mod stamp;

pub use level_file::LevelFile;
pub use names::{file_name, is_level_name, keep_upload, plain_name};
pub use stamp::FileStamp;
