//! A game's score, and its result as a short text that holds the moves.
//!
//! [`SharedResult::of`] takes a game that has ended. Whoever receives the text reads it with [`SharedResult::find`], and a
//! [`Verification`] plays the moves again. Nothing in a result is trusted: it may have been written by hand.
//!
//! # Glossary
//!
//! - **Code**: the letters and digits after `#result=`.
//! - **Setting**: the level and the content that a game was played with. What the receiver has already is only named.
//! - **Fault**: why a result cannot be replayed at all. A **doubt** is why a replay does not verify it.
//! - **Proof**: a result that a level holds, of a game in which that level was won.
//! - **Remark**: something that the receiver should know beside the score, such as a rewind.
//!
//! Everything here serves Ninefold's other crates and may change.

#![doc(hidden)]

mod code;
mod findings;
mod limits;
mod proof;
mod proving;
mod result;
mod score;
mod setting;
#[cfg(test)]
mod tests;
mod verification;

pub use findings::{Doubt, Fault, Remark, Unshareable};
pub use limits::TEXT_BYTES;
pub use proof::{LevelProof, Unproving, for_a_friend};
pub use proving::{Disproof, ExpertsGame, Measure, ProofCheck, ProofStatus, Proved};
pub use result::{SharedResult, level_title};
pub use score::{Score, clock};
pub use setting::{LevelKind, contest_key};
pub use verification::{Replayed, Verification};
