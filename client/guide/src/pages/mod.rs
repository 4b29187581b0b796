//! The page that each tab shows.

pub(crate) mod damage;
pub(crate) mod endless;
pub(crate) mod enemy;
pub(crate) mod hero;
pub(crate) mod rank;
pub(crate) mod terrain;
pub(crate) mod tower;
