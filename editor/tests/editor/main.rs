//! The editor, through its widgets. What the window adds is tested with the program.

#![allow(clippy::unwrap_used, clippy::panic, reason = "a test fails by panicking")]

mod authoring;
mod board;
mod bounds;
mod bulk;
mod charts;
mod clipboard;
mod content;
mod coverage;
mod driver;
mod files;
mod fixes;
mod forms;
mod generate;
mod grades;
mod heroes;
mod inspector;
mod lab;
mod level_generator;
mod map;
mod map_arranging;
mod map_heat;
mod map_painting;
mod matching;
mod mods;
mod open_maps;
mod problems;
mod projects;
mod random_input;
mod recovery;
mod room;
mod searching;
mod sharing;
mod timeline;
mod touch;
mod tuning;
mod typing;
mod variants;
mod watching;

const TWO_WAVES: &str = r#"{ "waves": [
  { "name": "One", "groups": [{ "enemy": "normie", "count": 5 }] },
  { "name": "Two", "groups": [{ "enemy": "tank", "count": 2 }] }
] }"#;
