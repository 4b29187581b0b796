//! Affixes: changes to an enemy's numbers, and abilities that it gains.

use super::ability::{AbilityChanges, AbilityRecord};
use super::layers::{Layer, gather};
use super::{Abilities, Catalog, title};
use crate::problem::Report;
use crate::quantity::{Amount, Factor};
use crate::read::scalar::{NewId, Points, Scale, Share, Text, Weight};
use crate::read::{Nested, Place, record};
use crate::table::{AffixId, DamageTypeId, Table};

#[derive(Clone, Debug)]
pub struct Affix {
    pub name: String,
    /// Absent, its numbers speak for it.
    pub description: Option<String>,
    /// Its chance in a roll, against the others'.
    pub weight: u32,
    /// The type whose glyph its bearer wears.
    pub glyph: Option<DamageTypeId>,
    pub health: Factor,
    pub speed: Factor,
    pub attack: Amount,
    pub armor: Amount,
    pub wards: Option<Warding>,
    pub abilities: Abilities,
}

/// A resistance to one type, rolled for each bearer.
#[derive(Clone, Debug)]
pub struct Warding {
    /// Never empty.
    pub one_of: Vec<DamageTypeId>,
    pub takes: Factor,
}

record! {
    /// An affix. It may also have any ability.
    #[schemars(rename = "Affix")]
    AffixRecord is "an affix", requires "id";
    id: NewId,
    name: Text,
    /// By default its numbers, in words.
    description: Text,
    /// Its chance in a roll, against the others'. By default 1; with 0 it is only given by hand.
    weight: Weight,
    /// A damage type, whose glyph its bearer wears at its feet.
    glyph: Text => DamageType,
    /// A multiplier.
    health: Scale,
    /// A multiplier.
    speed: Scale,
    /// Added to each blow.
    attack: Points,
    /// Added to its armour.
    armor: Points,
    wards: Nested<WardingRecord>,
}

record! {
    /// A resistance to one type, rolled. It never weakens a stronger one.
    #[schemars(rename = "Warding")]
    WardingRecord is "a warding", requires "one_of" "takes";
    /// Damage types.
    one_of: Nested<Vec<Text>> => DamageType,
    /// The share of that type's damage that it takes.
    takes: Share,
}

pub(super) fn compile(layers: &[Layer<'_>], catalog: &Catalog, report: &mut Report) -> Table<AffixId, Affix> {
    let written = gather(layers, "affixes", report, |place, report| {
        let (record, _) = place.records::<AffixRecord, AbilityRecord>(report);
        (record.id.clone(), record)
    });
    written.map(|id, (place, record)| {
        let record = record.clone();
        Affix {
            name: title(record.name, written.name(id)),
            description: record.description.map(|text| text.0),
            weight: record.weight.map_or(1, |weight| weight.0),
            glyph: place.lookup("glyph", &catalog.damage_types, report),
            health: record.health.map_or(Factor::ONE, |health| health.0),
            speed: record.speed.map_or(Factor::ONE, |speed| speed.0),
            attack: record.attack.map_or(Amount::ZERO, |attack| attack.0),
            armor: record.armor.map_or(Amount::ZERO, |armor| armor.0),
            wards: place.field("wards").and_then(|wards| read_warding(&wards, catalog, report)),
            abilities: Abilities::default().with(&AbilityChanges::read(place, catalog, report)),
        }
    })
}

fn read_warding(place: &Place<'_>, catalog: &Catalog, report: &mut Report) -> Option<Warding> {
    let record: WardingRecord = place.record(report);
    if place.is_empty_list("one_of") {
        place.at("one_of").error(report, "`one_of` needs at least one damage type");
    }
    let one_of = place.lookup_all("one_of", &catalog.damage_types, report);
    (!one_of.is_empty()).then_some(Warding { one_of, takes: record.takes?.0 })
}

/// The list under an entry's `affixes`.
pub(crate) fn read_affixes(entry: &Place<'_>, catalog: &Catalog, report: &mut Report) -> Vec<AffixId> {
    let affixes = entry.lookup_all("affixes", &catalog.affixes, report);
    if affixes.len() > crate::limits::AFFIXES {
        entry.at("affixes").opening().error(report, "this is past the limit of 16 affixes");
    }
    affixes
}
