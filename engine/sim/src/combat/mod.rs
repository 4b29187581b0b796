//! What hurts enemies and structures alike: the damage pipeline, statuses, blasts, effects and the player's powers.

pub(crate) mod damage;
mod effects;
pub(crate) mod hazard;
pub(crate) mod patches;
pub(crate) mod powers;
pub(crate) mod statuses;
pub(crate) mod test_hit;
