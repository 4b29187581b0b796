//! The headroom that is wanted, and what tuning made of it.

use ninefold_content::Document;

use crate::headroom::Headroom;
use crate::results::Results;

/// A tuned wave is on its curve if it is off by at most this share.
const ON_CURVE: f64 = 0.15;

/// For each authored wave. Those past its end are left alone.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Curve(pub Vec<Headroom>);

/// Whether tuning may change how many enemies come.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Counts {
    #[default]
    Free,
    Kept,
}

#[derive(Clone)]
pub struct Proposal {
    pub document: Document,
    /// `mixed` on the level that the document makes.
    pub results: Results,
    pub waves: Vec<TunedWave>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TunedWave {
    pub before: Headroom,
    pub wanted: Headroom,
    pub after: Headroom,
    pub is_locked: bool,
    /// What its groups' health was multiplied by.
    pub health: f64,
    /// Its own enemies, before and after.
    pub enemies: [u64; 2],
}

impl Curve {
    /// A straight line from the first wave to the last.
    pub fn line(first: Headroom, last: Headroom, waves: usize) -> Self {
        let step = (last.factor() - first.factor()) / waves.saturating_sub(1).max(1) as f64;
        Self((0..waves).map(|wave| Headroom::new(first.factor() + step * wave as f64)).collect())
    }
}

impl TunedWave {
    pub fn is_on_curve(&self) -> bool {
        (self.after.factor() / self.wanted.factor() - 1.0).abs() <= ON_CURVE
    }
}
