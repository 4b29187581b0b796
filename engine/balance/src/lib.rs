//! Ninefold's balance lab: it plays a level to say whether the level works.
//!
//! An [`Analysis`], a [`Tuning`] and a [`Proof`] are each a [`Job`], which works in slices and is cancelled by dropping it.
//! Their results depend neither on the size of the slices nor on the number of threads.
//!
//! # Glossary
//!
//! - **Fight**: one wave of a bot's game.
//! - **Run**: one bot's way through a level, wave by wave. It goes on after a defeat, so that every wave is measured.
//! - **Headroom**: the factor by which a wave's health could grow before the first leak.
//! - **Probe**: a fight played again with more or less health, in the search for its headroom.
//! - **Fuel**: the work that a slice may do, counted by what is simulated and not by the clock.
//! - **Room**: the memory that one game may take: a small share, or the lab's whole allowance.
//!
//! Everything here serves the `ninefold` program and may change; the commands and their JSON are the stable interface.

#![doc(hidden)]

mod analysis;
mod audit;
mod bot;
mod headroom;
mod job;
mod player;
mod proof;
mod results;
mod room;
mod run;
pub mod single_wave;
mod towers_by_wave;
mod tuning;
mod wave_fight;

pub use analysis::Analysis;
pub use audit::{Finding, Fix};
pub use bot::{BotGame, TeamBot};
pub use headroom::Headroom;
pub use job::{Fuel, Job};
pub use player::Player;
pub use proof::{Proof, Verdict, claim_in_words};
pub use results::{BotResult, Fate, Halt, Results, WaveResult};
pub use towers_by_wave::TowersByWave;
pub use tuning::{Counts, Curve, Proposal, TunedWave, Tuning};
pub use wave_fight::WaveFight;
