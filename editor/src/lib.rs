//! Ninefold's wave editor.
//!
//! The editor knows no window. It lays out its panels, leaves a rectangle free and says which world belongs there.
//! Everything here serves the `ninefold` program and may change; there is no stable interface.

#![doc(hidden)]

mod action;
mod charts;
mod content;
mod editor;
mod form;
mod garrison;
mod generator;
mod help;
mod history;
mod inspector;
mod lab;
mod map;
mod outline;
mod preview;
mod problems;
mod raw_text;
mod recent;
mod reorder;
mod selection;
mod survey;
mod timeline;
mod toolbar;
mod transport;
mod workpiece;

pub use editor::{Editor, Exit, LiveBoard, Request};
pub use preview::BoardEvents;
