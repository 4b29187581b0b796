//! The damage vocabulary: types, sets of them, and how much of each something takes.

use std::collections::BTreeMap;

use serde::Serialize;

use super::layers::{Layer, entries};
use super::{Catalog, title};
use crate::limits;
use crate::problem::{Report, quoted};
use crate::quantity::{Factor, Rgb};
use crate::read::scalar::{Color, Flag, Multiplier, NewId, Text};
use crate::read::{Nested, Place, record};
use crate::table::{DamageTypeId, Id, Table};

#[derive(Clone, Debug)]
pub struct DamageType {
    pub name: String,
    pub color: Rgb,
    /// Whether armour counts against it.
    pub physical: bool,
}

record! {
    #[schemars(rename = "DamageType")]
    DamageTypeRecord is "a damage type", requires "id" "color";
    id: NewId,
    name: Text,
    color: Color,
    /// Whether armour counts against it.
    physical: Flag,
}

pub(super) fn compile(layers: &[Layer<'_>], report: &mut Report) -> Table<DamageTypeId, DamageType> {
    let written: Table<DamageTypeId, _> = entries!(layers, "damage_types", DamageTypeRecord, report);
    let mut table = Table::default();
    for (index, (place, record)) in written.iter() {
        let id = written.name(index);
        if table.len() == limits::DAMAGE_TYPES {
            place.at("id").error(report, format!("{} is past the limit of 64 damage types", quoted(id)));
            break;
        }
        let color = record.color.as_ref().map_or(Rgb::default(), |color| color.0);
        let physical = record.physical.as_ref().is_some_and(|flag| flag.0);
        table.put(id, DamageType { name: title(record.name.clone(), id), color, physical });
    }
    table
}

/// A set of damage types.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct DamageMask(u64);

impl DamageMask {
    pub const NONE: Self = Self(0);
    pub const ALL: Self = Self(u64::MAX);

    #[inline]
    pub fn contains(self, damage_type: DamageTypeId) -> bool {
        self.0 >> damage_type.index() & 1 == 1
    }

    pub fn with(self, damage_type: DamageTypeId) -> Self {
        Self(self.0 | 1 << damage_type.index())
    }

    pub fn without(self, damage_type: DamageTypeId) -> Self {
        Self(self.0 & !(1 << damage_type.index()))
    }

    pub fn toggled(self, damage_type: DamageTypeId) -> Self {
        Self(self.0 ^ 1 << damage_type.index())
    }

    pub fn union(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// The types, in the catalog's order.
    pub fn iter(self) -> impl Iterator<Item = DamageTypeId> {
        let mut left = self.0;
        std::iter::from_fn(move || {
            let lowest = (left != 0).then(|| left.trailing_zeros())?;
            left &= left - 1;
            Some(DamageTypeId::from_index(lowest as usize))
        })
    }
}

impl FromIterator<DamageTypeId> for DamageMask {
    fn from_iter<I: IntoIterator<Item = DamageTypeId>>(types: I) -> Self {
        types.into_iter().fold(Self::NONE, Self::with)
    }
}

/// What each type's damage is multiplied by.
#[derive(Clone, Debug, Default)]
pub struct Resistances {
    /// By type; shorter than the catalog's list if the rest are 1.
    factors: Vec<Factor>,
    immunities: DamageMask,
}

#[derive(schemars::JsonSchema)]
#[schemars(rename = "Resist", description = "Multipliers by damage type.")]
#[schemars(extend("x-keys" = crate::shape::Named::DamageType))]
#[schemars(extend("properties" = { "note": {}, "$schema": { "type": "string" } }))]
#[expect(dead_code, reason = "it only describes the field to the schema")]
pub(crate) struct ResistMap(BTreeMap<String, Option<Multiplier>>);

pub(super) type ResistField = Nested<ResistMap>;

impl Resistances {
    pub const NONE: Self = Self { factors: Vec::new(), immunities: DamageMask::NONE };

    #[inline]
    pub fn factor(&self, damage_type: DamageTypeId) -> Factor {
        self.factors.get(damage_type.index()).copied().unwrap_or(Factor::ONE)
    }

    /// The types whose factor is 0.
    pub fn immunities(&self) -> DamageMask {
        self.immunities
    }

    /// Lowers a type's factor to `most`. A stronger resistance stays as it is.
    pub fn strengthen(&mut self, damage_type: DamageTypeId, most: Factor) {
        self.set(damage_type, self.factor(damage_type).min(most));
    }

    /// These resistances, with others in the place of some.
    pub fn replaced(mut self, changes: impl IntoIterator<Item = (DamageTypeId, Factor)>) -> Self {
        changes.into_iter().for_each(|(damage_type, factor)| self.set(damage_type, factor));
        self
    }

    /// These resistances, with an entry's own laid over them.
    pub(super) fn with(self, changes: &ResistChanges) -> Self {
        self.replaced(changes.0.iter().copied())
    }

    fn set(&mut self, damage_type: DamageTypeId, factor: Factor) {
        self.factors.resize(self.factors.len().max(damage_type.index() + 1), Factor::ONE);
        self.factors[damage_type.index()] = factor;
        let others = self.immunities.without(damage_type);
        self.immunities = if factor == Factor::ZERO { others.with(damage_type) } else { others };
    }
}

/// What one entry's `resist` says.
#[derive(Clone, Default)]
pub(super) struct ResistChanges(Vec<(DamageTypeId, Factor)>);

impl ResistChanges {
    pub(super) fn read(entry: &Place<'_>, catalog: &Catalog, report: &mut Report) -> Self {
        let Some(resist) = entry.field("resist") else { return Self::default() };
        let mut changes = Vec::new();
        for (key, key_place, value) in resist.members("`resist`", report) {
            let damage_type = key_place.resolve(&catalog.damage_types, key, report);
            let factor = value.read::<Option<Multiplier>>(report);
            let (Some(damage_type), Some(factor)) = (damage_type, factor) else { continue };
            if changes.iter().any(|&(seen, _)| seen == damage_type) {
                key_place.error(report, format!("duplicate key {}", quoted(key)));
            } else {
                changes.push((damage_type, factor.map_or(Factor::ONE, |factor| factor.0)));
            }
        }
        Self(changes)
    }
}
