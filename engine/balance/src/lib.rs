//! Ninefold's balance lab: it plays a level to say whether the level works.
//!
//! An [`Analysis`], a [`Tuning`], a [`Proof`] and a [`Search`] are each a [`Job`], which works in slices and is cancelled by dropping it.
//! Their results depend neither on the size of the slices nor on the number of threads.
//!
//! # Glossary
//!
//! - **Fight**: one wave of a bot's game.
//! - **Run**: one bot's way through a level, wave by wave. It goes on after a defeat, so that every wave is measured.
//! - **Headroom**: the factor by which a wave's health could grow before the first leak.
//! - **Probe**: a fight played again with more or less health, in the search for its headroom.
//! - **Margin**: the largest factor on all health at which a player still wins.
//! - **Strategy**: a whole game's purchases, decided beforehand. A **recipe** is a short list that makes one.
//! - **Trial**: one game that a search plays. An **attempt** is a bot's, with a score.
//! - **Fuel**: the work that a slice may do, counted by what is simulated and not by the clock.
//! - **Room**: the memory that one game may take: a small share, or the lab's whole allowance.
//!
//! Everything here serves the `ninefold` program and may change; the commands and their JSON are the stable interface.

#![doc(hidden)]

mod analysis;
mod attempt;
mod audit;
mod bot;
mod coach;
mod expert;
mod headroom;
mod job;
mod margin;
mod player;
mod proof;
mod random;
mod recipes;
mod results;
mod room;
mod run;
mod search;
pub mod single_wave;
mod towers_by_wave;
mod tuning;
mod wave_fight;
mod whole_game;
mod worker;

pub use analysis::Analysis;
pub use audit::{Finding, Fix};
pub use bot::{BotGame, TeamBot};
pub use coach::{Advice, Change, Edit, Mended, When};
pub use expert::Solution;
pub use headroom::Headroom;
pub use job::{Fuel, Job};
pub use margin::Margin;
pub use player::Player;
pub use proof::{Proof, Verdict, claim_in_words};
pub use recipes::{Part, PartWorth, RecipeResult, Recipes};
pub use results::{BotResult, Fate, Halt, Results, WaveResult};
pub use room::LAB;
pub use search::Search;
pub use towers_by_wave::TowersByWave;
pub use tuning::{Counts, Curve, Proposal, TunedWave, Tuning};
pub use wave_fight::WaveFight;
pub use whole_game::Transcript;
pub use worker::{WorkStatus, Worker};
