//! Ninefold's balance lab: it plays a level to say whether the level works.
//!
//! An [`Analysis`], a [`Tuning`] and a [`Proof`] are each a [`Job`], which works in slices and is cancelled by dropping it.
//! Their results depend neither on the size of the slices nor on the number of threads.
//!
//! # Glossary
//!
//! - **Pilot**: a world with the bot that plays it.
//! - **Ally**: a bot that plays one seat of a shared world.
//! - **Bout**: one wave of a pilot's game.
//! - **Run**: one bot's way through a level, bout by bout. It goes on after a defeat, so that every wave is measured.
//! - **Headroom**: the factor by which a wave's health could grow before the first leak.
//! - **Probe**: a bout played again with more or less health, in the search for its headroom.
//! - **Foe**: enemies that are alike, on one path, as a bot sizes them up.
//! - **Fuel**: the work that a slice may do, counted by what is simulated and not by the clock.
//!
//! Everything here serves the `ninefold` program and may change; the commands and their JSON are the stable interface.

#![doc(hidden)]

mod analysis;
mod audit;
mod bot;
mod bout;
mod headroom;
mod job;
mod player;
mod proof;
mod results;
mod run;
pub mod single_wave;
mod towers_by_wave;
mod tuning;

pub use analysis::Analysis;
pub use audit::{Finding, Fix};
pub use bot::{Ally, Pilot};
pub use bout::Bout;
pub use headroom::Headroom;
pub use job::{Fuel, Job};
pub use player::Player;
pub use proof::{Proof, Verdict, claim_in_words};
pub use results::{BotResult, Fate, Results, WaveResult};
pub use towers_by_wave::TowersByWave;
pub use tuning::{Counts, Curve, Proposal, TunedWave, Tuning};
