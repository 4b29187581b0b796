//! Ninefold's wave editor, and the skin that it shares with the game.
//!
//! The editor knows no window. It lays out its panels, leaves a rectangle free and says which world belongs there.
//! Everything here serves the `ninefold` program and may change; there is no stable interface.

#![doc(hidden)]

mod action;
mod editor;
mod history;
mod inspector;
mod outline;
mod preview;
mod problems;
mod raw_text;
mod selection;
pub mod skin;
mod storage;
mod timeline;
mod toolbar;
mod workpiece;

pub use editor::{Editor, Exit, Request, Stage};
pub use preview::rehearsal;
pub use storage::{LevelFile, dialog_ui, is_level_name, level_dialog};
