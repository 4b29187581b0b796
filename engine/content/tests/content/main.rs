//! The file formats, tested through the crate's exported items.

#![allow(clippy::unwrap_used, clippy::panic, reason = "a helper that fails should fail its test")]

mod editing;
mod fixture;
mod levels;
mod limits;
mod maps;
mod mods;
mod mutation;
mod plans;
mod printing;
mod problems;
mod reading;
mod reserved;
mod saving;
mod schedule;
mod shipped;
mod specs;
mod tables;
