//! Abilities that hurt structures.

use super::check_range;
use crate::catalog::blast::BlastRecord;
use crate::catalog::{Blast, Catalog};
use crate::problem::Report;
use crate::quantity::{Amount, Distance, Factor, Ticks};
use crate::read::scalar::{Multiplier, Points, Reach, Respite, Share, Text};
use crate::read::{Nested, Place, record};
use crate::table::DamageTypeId;

#[derive(Clone, Copy, Debug)]
pub struct Addition {
    pub damage_type: DamageTypeId,
    pub damage: Amount,
    /// Of the blow, added to `damage`.
    pub share: Factor,
}

record! {
    #[schemars(rename = "Addition")]
    AdditionRecord is "an addition to a blow", requires "type";
    r#type: Text => DamageType,
    damage: Points,
    /// The share of the blow that it adds to `damage`.
    share: Multiplier,
}

impl Addition {
    pub(super) fn read(place: &Place<'_>, catalog: &Catalog, report: &mut Report) -> Option<Self> {
        let record: AdditionRecord = place.record(report);
        if place.has_shape_of::<AdditionRecord>() && place.field("damage").or(place.field("share")).is_none() {
            place.opening().error(report, "an addition to a blow needs `damage` or `share`");
        }
        Some(Self {
            damage_type: place.lookup("type", &catalog.damage_types, report)?,
            damage: record.damage.map_or(Amount::ZERO, |damage| damage.0),
            share: record.share.map_or(Factor::ZERO, |share| share.0),
        })
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Cast {
    pub chance: Factor,
    pub nearest: Distance,
    pub farthest: Distance,
    pub blast: Blast,
}

record! {
    #[schemars(rename = "Cast")]
    CastRecord is "a cast", requires "farthest" "blast";
    /// Each time that it could have struck a blow. By default 1.
    chance: Share,
    /// Tiles.
    nearest: Reach,
    /// Tiles.
    farthest: Reach,
    blast: Nested<BlastRecord>,
}

impl Cast {
    pub(super) fn read(place: &Place<'_>, catalog: &Catalog, report: &mut Report) -> Option<Self> {
        let record: CastRecord = place.record(report);
        let blast = Blast::read(&place.field("blast")?, catalog, report);
        let (nearest, farthest) = (record.nearest.map_or(Distance::ZERO, |nearest| nearest.0), record.farthest?.0);
        check_range(place, nearest, farthest, report);
        Some(Self { chance: record.chance.map_or(Factor::ONE, |chance| chance.0), nearest, farthest, blast: blast? })
    }
}

/// A blast with a cooldown.
#[derive(Clone, Copy, Debug)]
pub struct Repeater {
    pub every: Ticks,
    pub blast: Blast,
}

record! {
    #[schemars(rename = "Repeater")]
    RepeaterRecord is "a repeated blast", requires "every" "blast";
    /// The least seconds between two.
    every: Respite,
    blast: Nested<BlastRecord>,
}

impl Repeater {
    pub(super) fn read(place: &Place<'_>, catalog: &Catalog, report: &mut Report) -> Option<Self> {
        let record: RepeaterRecord = place.record(report);
        Some(Self { blast: Blast::read(&place.field("blast")?, catalog, report)?, every: record.every?.0 })
    }
}
