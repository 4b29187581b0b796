//! The lab's promises, on small levels played with the game's own content.

#![allow(clippy::unwrap_used, clippy::panic, reason = "a test stops at its first surprise")]

mod audit;
mod bots;
mod claims;
mod editing;
mod fixture;
mod headroom;
mod tuning;
