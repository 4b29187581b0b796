//! Ninefold's effects and music, synthesised when the game starts.
//!
//! `synth` turns recipes of tones into clips. `effects` plays clips for a frame's [`Cues`], and `music` plays them
//! from a score. `mixer` joins the two into samples, which go to the `device`, or to a web `page`.

#![doc(hidden)]

#[cfg(not(target_arch = "wasm32"))]
#[cfg_attr(windows, path = "wasapi.rs")]
mod device;
mod effects;
mod mixer;
mod music;
#[cfg_attr(target_arch = "wasm32", path = "page.rs")]
mod speaker;
mod synth;
#[cfg(test)]
mod tests;

pub use effects::{Cue, Cues};
pub use mixer::Volumes;
pub use music::Mood;
pub use speaker::Speaker;
