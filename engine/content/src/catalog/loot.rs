//! Items, and the chance that an enemy leaves one.

use super::layers::{Layer, entries};
use super::{Catalog, title};
use crate::problem::{Report, quoted};
use crate::quantity::{Factor, Gold};
use crate::read::scalar::{Coins, Few, Flag, NewId, Scale, Share, Text};
use crate::read::{Nested, OrOff, Place, record};
use crate::table::{DamageTypeId, ItemId, PowerId, Table, canonical};

#[derive(Clone, Debug)]
pub struct Item {
    pub name: String,
    pub description: String,
    /// Its picture under `data/art/fx/`.
    pub art: String,
    pub sells: Option<Gold>,
    pub forges: Option<Forging>,
    /// The share of its damage that a tower keeps with this set into it. Each such item has a damage type.
    pub rune: Option<Factor>,
    /// Whether that rune can be taken out again.
    pub movable: bool,
}

/// Turning an item into charges of a power.
#[derive(Clone, Copy, Debug)]
pub struct Forging {
    pub power: PowerId,
    pub charges: u32,
    pub cost: Gold,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Loot {
    pub item: ItemId,
    pub chance: Factor,
    /// Of a rune; absent, it is rolled.
    pub damage_type: Option<DamageTypeId>,
}

record! {
    #[schemars(rename = "Item")]
    ItemRecord is "an item", requires "id";
    id: NewId,
    name: Text,
    description: Text,
    /// The name of its picture under `data/art/fx/`; by default its id.
    art: Text => Icon,
    /// The gold that it sells for.
    sells: Coins,
    forges: Nested<ForgingRecord>,
    /// Makes it a rune of one damage type: a tower with it deals that type, at this share of its damage.
    rune: Scale,
    /// The rune can be taken out between waves, and comes back when its tower is sold.
    movable: Flag,
}

record! {
    /// What the item can be turned into.
    #[schemars(rename = "Forging")]
    ForgingRecord is "a forging", requires "power" "charges" "cost";
    /// A power without `recharge`.
    power: Text => Power,
    charges: Few,
    cost: Coins,
}

record! {
    #[schemars(rename = "Drop")]
    DropRecord is "a drop", requires "item";
    item: Text => Item,
    /// By default 1.
    chance: Share,
    /// A rune's damage type. Left out, it is rolled.
    r#type: Text => DamageType,
}

#[derive(schemars::JsonSchema)]
#[schemars(untagged, rename = "DropOrItem")]
#[expect(dead_code, reason = "it only describes the field's two forms to the schema")]
pub(crate) enum DropForms {
    Item(Text),
    Object(DropRecord),
}

pub(crate) type DropField = Nested<OrOff<DropForms>>;

pub(super) fn compile(layers: &[Layer<'_>], catalog: &Catalog, report: &mut Report) -> Table<ItemId, Item> {
    let written = entries!(layers, "items", ItemRecord, report);
    written.map(|id, (place, record)| {
        let record = record.clone();
        if place.field("rune").is_none() {
            place.warn_idle(&["movable"], "without `rune`", report);
        }
        Item {
            name: title(record.name, written.name(id)),
            description: record.description.map(|text| text.0).unwrap_or_default(),
            art: canonical(record.art.as_ref().map_or(written.name(id), |art| &art.0)),
            sells: record.sells.map(|gold| gold.0),
            forges: place.field("forges").and_then(|forges| read_forging(&forges, catalog, report)),
            rune: record.rune.map(|share| share.0),
            movable: record.movable.is_some_and(|flag| flag.0),
        }
    })
}

fn read_forging(place: &Place<'_>, catalog: &Catalog, report: &mut Report) -> Option<Forging> {
    let record: ForgingRecord = place.record(report);
    let power = place.lookup("power", &catalog.powers, report)?;
    if catalog.powers[power].recharge.is_some() {
        let message = format!("{} recharges by itself, so it takes no charges", quoted(catalog.powers.name(power)));
        place.at("power").error(report, message);
    }
    Some(Forging { power, charges: record.charges?.0, cost: record.cost?.0 })
}

impl Loot {
    /// Reads an entry's `drop`: an item's id, an object, or `false` for none.
    pub(crate) fn read(entry: &Place<'_>, catalog: &Catalog, report: &mut Report) -> Option<Option<Self>> {
        entry.switch("drop", |place| {
            if !place.is_object() {
                let Some(Text(id)) = place.read(&mut Report::default()) else {
                    place.error(report, r#"`drop` must be an item's id, `{ "item": …, "chance": … }` or `false`"#);
                    return None;
                };
                let item = place.resolve(&catalog.items, &id, report)?;
                return Some(Self { item, chance: Factor::ONE, damage_type: None });
            }
            let record: DropRecord = place.record(report);
            let damage_type = place.lookup("type", &catalog.damage_types, report);
            let item = place.lookup("item", &catalog.items, report)?;
            if damage_type.is_some() && catalog.items[item].rune.is_none() {
                place.at("type").error(report, "only a rune has a damage type");
            }
            Some(Self { item, chance: record.chance.map_or(Factor::ONE, |chance| chance.0), damage_type })
        })
    }
}
