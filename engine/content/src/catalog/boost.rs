//! What makes a structure better than its tier: an aura, or its veteran levels.

use super::{Attack, Dose};
use crate::problem::Report;
use crate::quantity::{Distance, Factor};
use crate::read::scalar::{Multiplier, Reach};
use crate::read::{Place, record};

/// Each is the share that is added.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Boost {
    /// To its hits, and to the damage of its status.
    pub damage: Factor,
    pub range: Factor,
    /// To its attacks a second.
    pub rate: Factor,
}

/// What a structure does for all around it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TowerAura {
    pub radius: Distance,
    pub boost: Boost,
    /// The share of its bounty that an enemy that dies within the radius pays on top.
    pub bounty: Factor,
}

record! {
    /// What a structure does for all around it. Of several auras, only the strongest of each key counts.
    #[schemars(rename = "TowerAura")]
    TowerAuraRecord is "a tower's aura", requires "radius";
    /// Tiles.
    radius: Reach,
    /// The share that it adds to the damage of other structures.
    damage: Multiplier,
    /// The share that it adds to their range.
    range: Multiplier,
    /// The share that it adds to their attacks a second.
    rate: Multiplier,
    /// The share of its bounty that an enemy that dies within the radius pays on top.
    bounty: Multiplier,
}

impl Boost {
    pub fn is_empty(self) -> bool {
        self == Self::default()
    }

    /// Joins two, key by key.
    pub fn combine(self, other: Self, join: impl Fn(Factor, Factor) -> Factor) -> Self {
        Self {
            damage: join(self.damage, other.damage),
            range: join(self.range, other.range),
            rate: join(self.rate, other.rate),
        }
    }

    /// The cooldown stays, since a boosted one is no whole number of ticks.
    pub fn applied_to(self, plain: Attack) -> Attack {
        let more = Factor::ONE + self.damage;
        Attack {
            damage: plain.damage * more,
            dose: plain.dose.map(|dose| Dose { damage: dose.damage * more, ..dose }),
            range: (plain.range * (Factor::ONE + self.range)).min(Distance::FARTHEST),
            ..plain
        }
    }
}

impl TowerAura {
    pub(super) fn read(place: &Place<'_>, report: &mut Report) -> Option<Self> {
        let record: TowerAuraRecord = place.record(report);
        let shares = [record.damage, record.range, record.rate, record.bounty];
        if place.has_shape_of::<TowerAuraRecord>() && shares.iter().all(Option::is_none) {
            place.opening().warn(report, "an aura does nothing without `damage`, `range`, `rate` or `bounty`");
        }
        let [damage, range, rate, bounty] = shares.map(|share| share.map_or(Factor::ZERO, |share| share.0));
        Some(Self { radius: record.radius?.0, boost: Boost { damage, range, rate }, bounty })
    }
}
