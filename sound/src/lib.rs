//! Ninefold's effects and music, synthesised when the game starts.
//!
//! `synth` turns recipes of tones into clips. `effects` plays clips for a frame's [`Cues`], and `music` plays them
//! from a score. `mixer` joins the two into samples, and `device` alone knows where those go.

#![doc(hidden)]

mod cues;
mod device;
mod effects;
mod mixer;
mod music;
mod speaker;
mod synth;
#[cfg(test)]
mod tests;

pub use cues::{Cue, Cues};
pub use mixer::Volumes;
pub use music::Mood;
pub use speaker::Speaker;
