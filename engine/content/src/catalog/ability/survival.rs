//! Abilities that keep enemies alive.

use std::sync::Arc;

use crate::catalog::{Catalog, DamageMask};
use crate::problem::Report;
use crate::quantity::{Amount, Distance, Factor, Ticks};
use crate::read::scalar::{Period, Points, Reach, Share, Text};
use crate::read::{Nested, Place, record};

/// Help that an enemy gives those around it, again and again.
#[derive(Clone, Copy, Debug)]
pub struct Aura {
    pub amount: Amount,
    /// Of the full health of each whom it heals, added to `amount`.
    pub share: Factor,
    pub radius: Distance,
    pub every: Ticks,
}

record! {
    #[schemars(rename = "Aura")]
    AuraRecord is "an aura", requires "amount" "radius" "every";
    amount: Points,
    radius: Reach,
    /// Seconds.
    every: Period,
}

record! {
    #[schemars(rename = "Healing")]
    HealingRecord is "an aura", requires "radius" "every";
    amount: Points,
    /// The share of each one's full health that it adds to `amount`.
    share: Share,
    radius: Reach,
    /// Seconds.
    every: Period,
}

impl Aura {
    pub(super) fn read_healing(place: &Place<'_>, _: &Catalog, report: &mut Report) -> Option<Self> {
        let record: HealingRecord = place.record(report);
        if place.has_shape_of::<HealingRecord>() && place.field("amount").or(place.field("share")).is_none() {
            place.at("amount").error(report, "an aura needs `amount` or `share`");
        }
        let (amount, share) =
            (record.amount.map_or(Amount::ZERO, |it| it.0), record.share.map_or(Factor::ZERO, |it| it.0));
        Some(Self { amount, share, radius: record.radius?.0, every: record.every?.0 })
    }

    pub(super) fn read(place: &Place<'_>, _: &Catalog, report: &mut Report) -> Option<Self> {
        let record: AuraRecord = place.record(report);
        Some(Self { amount: record.amount?.0, share: Factor::ZERO, radius: record.radius?.0, every: record.every?.0 })
    }
}

#[derive(Clone, Debug)]
pub struct Phases {
    pub every: Ticks,
    /// Never empty.
    pub immunities: Arc<[DamageMask]>,
}

record! {
    #[schemars(rename = "Phases")]
    PhasesRecord is "a cycle of phases", requires "every" "cycle";
    /// Seconds that each phase lasts.
    every: Period,
    cycle: Nested<Vec<PhaseRecord>>,
}

record! {
    #[schemars(rename = "Phase")]
    PhaseRecord is "a phase", requires "immune";
    /// Damage types.
    immune: Nested<Vec<Text>> => DamageType,
}

impl Phases {
    pub(super) fn read(place: &Place<'_>, catalog: &Catalog, report: &mut Report) -> Option<Self> {
        let record: PhasesRecord = place.record(report);
        if place.is_empty_list("cycle") {
            place.at("cycle").error(report, "a cycle needs at least one phase");
        }
        let cycle = place.list("cycle", report);
        let phase = |phase: &Place<'_>| {
            phase.record::<PhaseRecord>(report);
            phase.lookup_all("immune", &catalog.damage_types, report).into_iter().collect()
        };
        let immunities: Arc<[_]> = cycle.iter().map(phase).collect();
        (!immunities.is_empty()).then_some(Self { every: record.every?.0, immunities })
    }
}
