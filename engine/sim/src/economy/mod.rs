//! The players, their gold and their items.

pub(crate) mod loot;
pub(crate) mod purses;
pub(crate) mod seats;
mod selling;
