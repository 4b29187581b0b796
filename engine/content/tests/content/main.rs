//! The file formats, tested through the crate's exported items.

#![allow(clippy::unwrap_used, clippy::panic, reason = "a helper that fails should fail its test")]

mod campaign;
mod claims;
mod editing;
mod endless;
mod fences;
mod fixture;
mod idle_keys;
mod levels;
mod limits;
mod maps;
mod mechanisms;
mod mods;
mod mutation;
mod offspring;
mod omens;
mod plans;
mod printing;
mod problems;
mod promotion;
mod reading;
mod revisions;
mod rounding;
mod saving;
mod schedule;
mod shapes;
mod shipped;
mod specs;
mod syntax_errors;
mod tables;
mod terrain;
mod variants;
