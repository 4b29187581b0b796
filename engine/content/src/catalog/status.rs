//! Statuses, the doses in which attacks give them, and their reactions with damage types.

use std::collections::BTreeMap;

use super::layers::{Layer, entries};
use super::{Catalog, title};
use crate::problem::{Report, quoted};
use crate::quantity::{Amount, Distance, Factor, Ticks};
use crate::read::scalar::{Few, Flag, Hold, Multiplier, NewId, Period, Points, Reach, Text};
use crate::read::{Place, record};
use crate::table::{DamageTypeId, Id, ReactionId, StatusId, Table, canonical};

#[derive(Clone, Debug)]
pub struct Status {
    pub name: String,
    pub damage_type: DamageTypeId,
    /// How many doses add up. With 1, only the strongest counts.
    pub stacks: u32,
    pub control: Option<Control>,
    /// What an attack gives unless it says otherwise.
    pub dose: Dose,
    /// Whether a reaction can be set off after it has ended.
    pub is_remembered: bool,
}

/// How a status takes an enemy's legs away from it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Control {
    /// It neither moves nor acts.
    Halt,
    /// It walks backwards.
    Reverse,
}

impl Control {
    pub(crate) const NAMES: [(&str, Self); 2] = [("halt", Self::Halt), ("reverse", Self::Reverse)];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Dose {
    pub status: StatusId,
    pub duration: Ticks,
    /// A second.
    pub damage: Amount,
    pub speed: Factor,
}

/// Extra damage when a direct hit of one type meets a status.
#[derive(Clone, Debug)]
pub struct Reaction {
    pub name: String,
    pub status: StatusId,
    pub trigger: DamageTypeId,
    pub damage_type: DamageTypeId,
    pub damage: Amount,
    /// Of the triggering hit, added to `damage`.
    pub share: Factor,
    pub splash: Distance,
    pub consumes: bool,
    /// For so long after the status has ended, it can still be set off.
    pub within: Ticks,
}

record! {
    #[schemars(rename = "Status")]
    StatusRecord is "a status", requires "id" "type" "duration";
    id: NewId,
    name: Text,
    /// Its damage type. Immunity to this type blocks the status.
    r#type: Text => DamageType,
    /// Seconds.
    duration: Period,
    /// Damage a second.
    damage: Points,
    /// Multiplies the victim's speed.
    speed: Multiplier,
    /// How many doses add up.
    stacks: Few,
    control: Hold,
}

record! {
    /// A status, and what this attack changes about it.
    #[schemars(rename = "Dose")]
    DoseRecord is "an attack's status", requires "id";
    id: Text => Status,
    duration: Period,
    damage: Points,
    speed: Multiplier,
}

record! {
    #[schemars(rename = "Reaction")]
    ReactionRecord is "a reaction", requires "id" "status" "trigger" "type";
    id: NewId,
    name: Text,
    /// The status that the enemy must have.
    status: Text => Status,
    /// The damage type of the hit that sets it off.
    trigger: Text => DamageType,
    /// The damage type that it deals.
    r#type: Text => DamageType,
    damage: Points,
    /// The share of the triggering hit that it adds to `damage`.
    share: Multiplier,
    /// The radius in which it hurts others too.
    splash: Reach,
    /// Whether it ends the status.
    consumes: Flag,
    /// Seconds after the status has ended in which it can still be set off.
    within: Period,
}

const HALTS: &str = "for a status that halts";

/// The entry that a field names, or a stand-in once the fault is reported.
pub(super) fn reference<I: Id + Default, T>(
    place: Place<'_>,
    id: Option<&Text>,
    table: &Table<I, T>,
    report: &mut Report,
) -> I {
    id.and_then(|id| place.resolve(table, &id.0, report)).unwrap_or_default()
}

pub(super) fn compile_statuses(
    layers: &[Layer<'_>],
    catalog: &Catalog,
    report: &mut Report,
) -> Table<StatusId, Status> {
    let written = entries!(layers, "statuses", StatusRecord, report);
    written.map(|status, (place, record)| {
        let record = record.clone();
        if record.control.as_ref().is_some_and(|control| control.0 == Control::Halt) {
            place.warn_idle(&["speed"], HALTS, report);
        }
        Status {
            name: title(record.name, written.name(status)),
            damage_type: reference(place.at("type"), record.r#type.as_ref(), &catalog.damage_types, report),
            is_remembered: false,
            stacks: record.stacks.map_or(1, |stacks| stacks.0),
            control: record.control.map(|control| control.0),
            dose: Dose {
                status,
                duration: record.duration.map_or(Ticks::ONE, |duration| duration.0),
                damage: record.damage.map_or(Amount::ZERO, |damage| damage.0),
                speed: record.speed.map_or(Factor::ONE, |speed| speed.0),
            },
        }
    })
}

pub(super) fn compile_reactions(
    layers: &[Layer<'_>],
    catalog: &Catalog,
    report: &mut Report,
) -> Table<ReactionId, Reaction> {
    let written = entries!(layers, "reactions", ReactionRecord, report);
    let mut firsts = BTreeMap::new();
    written.map(|reaction, (place, record)| {
        let record = record.clone();
        if let [Some(status), Some(trigger)] =
            [&record.status, &record.trigger].map(|id| Some(canonical(&id.as_ref()?.0)))
        {
            let first = *firsts.entry((status, trigger)).or_insert(reaction);
            if first != reaction {
                let why =
                    format!("here: {} comes first, with the same status and trigger", quoted(written.name(first)));
                place.warn_idle(&["trigger"], &why, report);
            }
        }
        if place.field("damage").or(place.field("share")).is_none() {
            place.warn_idle(&["splash"], "without `damage` or `share`", report);
        }
        Reaction {
            name: title(record.name, written.name(reaction)),
            status: reference(place.at("status"), record.status.as_ref(), &catalog.statuses, report),
            trigger: reference(place.at("trigger"), record.trigger.as_ref(), &catalog.damage_types, report),
            damage_type: reference(place.at("type"), record.r#type.as_ref(), &catalog.damage_types, report),
            damage: record.damage.map_or(Amount::ZERO, |damage| damage.0),
            share: record.share.map_or(Factor::ZERO, |share| share.0),
            splash: record.splash.map_or(Distance::ZERO, |splash| splash.0),
            consumes: record.consumes.is_some_and(|flag| flag.0),
            within: record.within.map_or(Ticks::ZERO, |within| within.0),
        }
    })
}

impl Dose {
    pub(super) fn read(place: &Place<'_>, catalog: &Catalog, report: &mut Report) -> Option<Self> {
        let record: DoseRecord = place.record(report);
        let usual = catalog.statuses[place.at("id").resolve(&catalog.statuses, &record.id?.0, report)?].dose;
        if catalog.statuses[usual.status].control == Some(Control::Halt) {
            place.warn_idle(&["speed"], HALTS, report);
        }
        Some(Self {
            status: usual.status,
            duration: record.duration.map_or(usual.duration, |duration| duration.0),
            damage: record.damage.map_or(usual.damage, |damage| damage.0),
            speed: record.speed.map_or(usual.speed, |speed| speed.0),
        })
    }

    pub(super) fn read_for_structures(place: &Place<'_>, catalog: &Catalog, report: &mut Report) -> Option<Self> {
        Self::read(place, catalog, report).inspect(|dose| dose.check_for_structures(place, catalog, report))
    }

    /// A structure can be hurt, slowed and halted, but it cannot hurry or walk backwards.
    pub(super) fn check_for_structures(self, place: &Place<'_>, catalog: &Catalog, report: &mut Report) {
        let halts = catalog.statuses[self.status].control == Some(Control::Halt);
        if !halts && self.damage == Amount::ZERO && self.speed >= Factor::ONE {
            place.opening().warn(report, "this status does nothing to a structure: it neither hurts, slows nor halts");
        }
    }
}
