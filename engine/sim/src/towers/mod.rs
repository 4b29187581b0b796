//! What the player builds: towers, traps and blockers, together called structures. Selling them is in `economy`.

pub(crate) mod attack;
mod building;
mod knockout;
pub(crate) mod modifiers;
pub(crate) mod runes;
pub(crate) mod structure;
mod upgrading;
pub(crate) mod veteran;
pub(crate) mod view;
