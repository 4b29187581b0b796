//! The rules, tested on small scenes through the crate's exported items.
//!
//! Amounts are written in thousandths, and distances in units of which a normie walks 1,000 a tick.

#![allow(clippy::unwrap_used, clippy::panic, reason = "a helper that fails should fail its test")]

mod barricades;
mod bestiary;
mod building;
mod deliveries;
mod determinism;
mod game;
mod mechanisms;
mod pipeline;
mod plans;
mod random;
mod reactions;
mod robustness;
mod scene;
mod shipped;
mod statuses;
mod targeting;
mod waves;
