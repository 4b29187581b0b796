//! Ninefold's wave editor, and the skin that it shares with the game.
//!
//! The editor knows no window. It lays out its panels, leaves a rectangle free and says which world belongs there.
//! Everything here serves the `ninefold` program and may change; there is no stable interface.

#![doc(hidden)]

mod action;
mod charts;
mod chooser;
mod content;
mod editor;
mod form;
mod garrison;
mod generator;
pub mod guide;
mod help;
mod history;
mod home;
mod inspector;
mod lab;
mod link;
mod map;
mod outline;
mod preview;
mod problems;
mod raw_text;
mod recovery;
mod reorder;
mod selection;
pub mod skin;
mod storage;
mod survey;
mod timeline;
mod toolbar;
mod transport;
mod workpiece;

pub use chooser::{Choice, Chooser, Errand, delete_ui, download_ui};
pub use editor::{Editor, Exit, Request, Stage};
pub use garrison::Playbook;
pub use home::Home;
pub use preview::{Reel, rehearsal};
pub use storage::{LevelFile, file_name, is_level_name, keep_upload};
