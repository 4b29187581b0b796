//! An enemy's attack on an area, which shows its reach on the ground before it goes off.

use super::status::DoseRecord;
use super::{Catalog, Dose};
use crate::chance::Roll;
use crate::problem::Report;
use crate::quantity::{Distance, Ticks};
use crate::read::scalar::{Damage, Harms, Period, Reach, Several, Text, Time};
use crate::read::{Nested, Place, record};
use crate::table::DamageTypeId;

#[derive(Clone, Copy, Debug)]
pub struct Blast {
    pub damage_type: DamageTypeId,
    pub damage: Roll,
    pub radius: Distance,
    pub dose: Option<Dose>,
    pub victims: Victims,
    /// The warning.
    pub delay: Ticks,
    /// For this long it goes off again, once in `every`.
    pub lingers: Ticks,
    pub every: Ticks,
    /// So many of it, each up to `scatter` from the aim along either axis.
    pub count: u32,
    pub scatter: Distance,
}

/// Whom an area attack hurts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Victims {
    Structures,
    Enemies,
    All,
}

impl Victims {
    pub(crate) const NAMES: [(&str, Self); 3] =
        [("structures", Self::Structures), ("enemies", Self::Enemies), ("all", Self::All)];
}

record! {
    /// An attack on an area.
    #[schemars(rename = "Blast")]
    BlastRecord is "a blast", requires "type" "damage" "radius";
    r#type: Text => DamageType,
    /// A number, or `[least, most]` to roll for each victim.
    damage: Damage,
    /// Tiles.
    radius: Reach,
    status: Nested<DoseRecord>,
    /// Whom it hurts. By default structures.
    hits: Harms,
    /// Seconds for which its reach shows before it goes off. By default 1.
    delay: Time,
    /// Seconds for which it stays, and goes off again.
    lingers: Time,
    /// Seconds between the hits of one that lingers. By default 0.5.
    every: Period,
    /// How many are thrown at once.
    count: Several,
    /// How far each may wander from its aim, in tiles.
    scatter: Reach,
}

impl Blast {
    pub(super) fn read(place: &Place<'_>, catalog: &Catalog, report: &mut Report) -> Option<Self> {
        let record: BlastRecord = place.record(report);
        let blast = Self {
            dose: place.field("status").and_then(|status| Dose::read(&status, catalog, report)),
            damage_type: place.lookup("type", &catalog.damage_types, report)?,
            damage: record.damage?.0,
            radius: record.radius?.0,
            victims: record.hits.map_or(Victims::Structures, |hits| hits.0),
            delay: record.delay.map_or(Ticks::SECOND, |delay| delay.0.ticks()),
            lingers: record.lingers.map_or(Ticks::ZERO, |lingers| lingers.0.ticks()),
            every: record.every.map_or(Ticks::from_raw(Ticks::PER_SECOND / 2), |every| every.0),
            count: record.count.map_or(1, |count| count.0),
            scatter: record.scatter.map_or(Distance::ZERO, |scatter| scatter.0),
        };
        if blast.lingers == Ticks::ZERO {
            place.warn_idle(&["every"], "without `lingers`", report);
        } else if blast.lingers <= blast.every {
            place.warn_idle(&["lingers"], "unless it is longer than `every`", report);
        }
        if let Some(dose) = blast.dose.filter(|_| blast.victims == Victims::Structures) {
            dose.check_for_structures(&place.at("status"), catalog, report);
        }
        Some(blast)
    }
}
