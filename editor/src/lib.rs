//! Ninefold's wave editor.
//!
//! The editor knows no window. It lays out its panels, leaves a rectangle free and says which world belongs there.
//!
//! Each module uses only those that are listed after it.
//!
//! - `editor`: the whole, with opening and saving, and what each action does.
//! - `pages`: what takes the level's place: the tables, the art, the campaign and the pack.
//! - `panels`: the toolbar, the outline, the inspector, the map tool and the tabs under the board.
//! - `lab`: the Balance tab, and the bots that play for it in the background.
//! - `preview`: the simulation of the selected wave on the live board.
//! - `widgets`: forms, rows and buttons that the panels share.
//! - `level`: the level being edited, with its selection, its undo and every edit that needs no widget.
//! - `project`: the files of the pack that the level is a part of.
//! - `action`: what buttons and shortcuts ask for.
//! - `touch`: the sizes for a tablet, and the gestures for fingers.
//!
//! Everything here serves the `ninefold` program and may change; there is no stable interface.

#![doc(hidden)]

mod action;
mod editor;
mod lab;
mod level;
mod pages;
mod panels;
mod preview;
mod project;
mod touch;
mod widgets;

pub use action::Exit;
pub use editor::{Editor, LiveBoard, Request};
pub use preview::BoardEvents;
