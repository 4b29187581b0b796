//! The `ninefold` program, run as a script would run it: in a scratch folder, with no display.

#![allow(clippy::unwrap_used, clippy::panic, reason = "a helper that fails should fail its test")]

mod bad_input;
mod bounds;
mod check;
mod coop;
mod daily;
mod desk;
mod endless;
mod exchange;
mod fmt;
mod generate;
mod hit;
mod immunity;
mod lab;
mod layout;
mod levels;
mod manual;
mod mods;
#[path = "../../engine/balance/tests/balance/monsters.rs"]
mod monsters;
mod no_display;
mod packs;
mod ranks;
mod resolved;
mod saves;
mod search;
mod sharing;
mod sim;
mod spawns;
mod tables;
mod usage;
mod variants;
mod writing;
