//! The parts of the editor's screen. Each shows or changes the open level, and asks for anything else by an `Action`.

pub(crate) mod charts;
pub(crate) mod content;
pub(crate) mod generator;
pub(crate) mod help;
pub(crate) mod inspector;
pub(crate) mod level_generator;
pub(crate) mod map;
pub(crate) mod matching;
pub(crate) mod outline;
pub(crate) mod playback;
pub(crate) mod problems;
pub(crate) mod raw_text;
pub(crate) mod timeline;
pub(crate) mod toolbar;
