//! The powers that the player aims.

use super::layers::{Layer, entries};
use super::{Catalog, Victims, title};
use crate::chance::Roll;
use crate::problem::Report;
use crate::quantity::{Distance, Ticks};
use crate::read::record;
use crate::read::scalar::{Damage, Flag, Harms, NewId, Period, Reach, Text};
use crate::table::{DamageTypeId, PowerId, Table, canonical};

#[derive(Clone, Debug)]
pub struct Power {
    pub name: String,
    pub description: String,
    /// Its picture under `data/art/fx/`.
    pub art: String,
    pub radius: Distance,
    /// Absent, it runs on the charges that an item gives.
    pub recharge: Option<Ticks>,
    pub effect: Effect,
}

#[derive(Clone, Copy, Debug)]
pub enum Effect {
    /// Makes structures immune to everything for a time.
    Protect(Ticks),
    /// With `chosen`, the type is only the one that it starts with.
    Hurt { damage_type: DamageTypeId, chosen: bool, damage: Roll, victims: Victims },
}

record! {
    /// A power that the player aims. It has either `protects`, or `type` and `damage`.
    #[schemars(rename = "Power")]
    PowerRecord is "a power", requires "id" "radius";
    id: NewId,
    name: Text,
    description: Text,
    /// The name of its picture under `data/art/fx/`; by default its id.
    art: Text => Icon,
    /// Tiles.
    radius: Reach,
    /// Seconds with enemies on the road until it is ready again. Left out, it runs on the charges of an item.
    recharge: Period,
    /// Seconds for which it makes structures immune.
    protects: Period,
    r#type: Text => DamageType,
    /// Lets the player change its type between waves.
    chosen: Flag,
    /// A number, or `[least, most]`. Against enemies it grows with the wave's health multiplier.
    damage: Damage,
    /// Whom it hurts. By default enemies.
    hits: Harms,
}

pub(super) fn compile(layers: &[Layer<'_>], catalog: &Catalog, report: &mut Report) -> Table<PowerId, Power> {
    let written = entries!(layers, "powers", PowerRecord, report);
    written.map(|id, (place, record)| {
        let record = record.clone();
        let given = ["protects", "type", "damage"].map(|key| place.field(key).is_some());
        if !matches!(given, [true, false, false] | [false, true, true]) && place.has_shape_of::<PowerRecord>() {
            place.opening().error(report, "a power needs either `protects`, or `type` and `damage`");
        }
        if given == [true, false, false] {
            place.warn_idle(&["chosen", "hits"], "for a power that protects", report);
        }
        let hurt = Effect::Hurt {
            damage_type: place.lookup("type", &catalog.damage_types, report).unwrap_or_default(),
            chosen: record.chosen.is_some_and(|flag| flag.0),
            damage: record.damage.map(|damage| damage.0).unwrap_or_default(),
            victims: record.hits.map_or(Victims::Enemies, |hits| hits.0),
        };
        Power {
            name: title(record.name, written.name(id)),
            description: record.description.map(|text| text.0).unwrap_or_default(),
            art: canonical(record.art.as_ref().map_or(written.name(id), |art| &art.0)),
            radius: record.radius.map_or(Distance::ZERO, |radius| radius.0),
            recharge: record.recharge.map(|recharge| recharge.0),
            effect: record.protects.map_or(hurt, |time| Effect::Protect(time.0)),
        }
    })
}
