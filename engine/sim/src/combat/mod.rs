//! What hurts enemies and structures alike: the damage pipeline, statuses, blasts and the player's powers.

pub(crate) mod damage;
pub(crate) mod hazard;
pub(crate) mod powers;
pub(crate) mod statuses;
pub(crate) mod test_hit;
