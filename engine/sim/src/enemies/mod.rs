//! Enemies, from spawning to death or a leak. `horde` stores them, and `abilities` is what they do besides walking.

pub(crate) mod abilities;
pub(crate) mod death;
pub(crate) mod foes;
pub(crate) mod horde;
mod leaking;
pub(crate) mod movement;
mod spawning;
mod upkeep;
pub(crate) mod view;
