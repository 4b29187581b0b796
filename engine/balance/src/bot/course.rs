//! How `expert` steers `mixed` through an endless game, whose waves are too many and too unlike for one list of purchases.

use std::collections::BTreeMap;

use ninefold_content::{BoonId, TowerId, WaveNumber};

use super::power_use::Aiming;

#[derive(Clone, Debug, Default)]
pub(crate) struct Course {
    /// By how many have been taken before. One that is not on offer then is passed over.
    pub(crate) boons: BTreeMap<usize, BoonId>,
    /// Each holds from its wave until the next.
    pub(crate) leanings: BTreeMap<WaveNumber, Leaning>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Leaning {
    /// What the planner's value of a purchase is multiplied by, for the towers where that is not 1.
    pub(crate) favours: BTreeMap<TowerId, f64>,
    pub(crate) aiming: Option<Aiming>,
}

impl Course {
    pub(crate) fn leaning(&self, wave: WaveNumber) -> Option<&Leaning> {
        self.leanings.range(..=wave).next_back().map(|(_, leaning)| leaning)
    }
}
