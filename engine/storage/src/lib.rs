//! What the game and the editor store for a player: level files, uploads, and copies of unsaved work. Every
//! file of a user's is written through a [`UserFile`], and deleted into a [`bin`].
//!
//! Everything here serves Ninefold's other crates and may change.

#![doc(hidden)]

pub mod bin;
mod kind;
mod level_file;
pub mod link;
mod names;
mod packs;
mod project;
pub mod recovery;
mod stamp;
mod user_file;

pub use kind::FileKind;
pub use level_file::LevelFile;
pub use names::{file_name, is_level_name, keep_upload, plain_name};
pub use packs::{Arrival, Inspection, Installed, Shelf, installed_words};
pub use project::{is_project, keep_in_bin, new_project, project_stamps, write_project};
pub use stamp::FileStamp;
pub use user_file::{UserFile, WriteError};
