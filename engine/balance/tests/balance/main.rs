//! The lab's promises, on small levels played with the game's own content.

#![allow(clippy::unwrap_used, clippy::panic, reason = "a test stops at its first surprise")]

mod audit;
mod bots;
mod bounds;
mod claims;
mod coach;
mod editing;
mod endless;
mod expert;
mod fixture;
#[path = "../../benches/growth/levels.rs"]
mod growing;
mod headroom;
mod mazes;
mod monsters;
mod recipes;
mod tactics;
mod tuning;
mod variants;
