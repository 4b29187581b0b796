//! The players, their gold and their items.

mod boons;
mod income;
pub(crate) mod loot;
pub(crate) mod purses;
pub(crate) mod seats;
mod selling;
