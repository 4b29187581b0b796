//! What a map's tiles can be besides plain ground.

use super::layers::{Layer, entries};
use super::{Attack, Boost, Catalog, title};
use crate::problem::Report;
use crate::quantity::{Distance, Factor, Gold, Rgb};
use crate::read::scalar::{Coins, Color, Flag, Multiplier, NewId, Pace, Relief, Text};
use crate::read::{Place, record};
use crate::table::{DamageTypeId, Table, TerrainId, canonical};

#[derive(Clone, Debug, PartialEq)]
pub struct Terrain {
    pub name: String,
    pub description: String,
    pub look: Look,
    /// Absent, one that suits its look and the map's theme.
    pub color: Option<Rgb>,
    /// The name of a picture under `data/art/props/` that is drawn on each tile.
    pub art: Option<String>,
    /// Whether walkers can cross it on an open map.
    pub walk: bool,
    pub build: bool,
    /// The share of their speed that walkers keep on it.
    pub pace: Factor,
    /// For a structure that stands on it.
    pub boost: Boost,
    pub damage_type: Option<DamageTypeId>,
    /// The price of turning a tile of it into plain ground.
    pub clear: Option<Gold>,
}

/// How a terrain is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Look {
    /// A patch on the ground.
    Flat,
    /// Sunk between banks. A road crosses it on a bridge.
    Water,
    /// Planks over water.
    Bridge,
    /// A low plateau.
    Raised,
    /// Tall rock with a face.
    Cliff,
    /// Only its picture, standing on the ground.
    Prop,
}

impl Look {
    pub const NAMES: [(&str, Self); 6] = [
        ("flat", Self::Flat),
        ("water", Self::Water),
        ("bridge", Self::Bridge),
        ("raised", Self::Raised),
        ("cliff", Self::Cliff),
        ("prop", Self::Prop),
    ];
}

record! {
    #[schemars(rename = "Terrain")]
    TerrainRecord is "a terrain", requires "id";
    id: NewId,
    name: Text,
    description: Text,
    /// How it is drawn. By default `flat`.
    look: Relief,
    color: Color,
    /// A picture under `data/art/props/` that is drawn on each tile.
    art: Text => Prop,
    /// Whether walkers can cross it. By default they cross what looks `flat` or is a `bridge`.
    walk: Flag,
    /// Whether a tower can stand on it. By default one can on what looks `flat` or `raised`.
    build: Flag,
    /// The share of their speed that walkers keep on it.
    pace: Pace,
    /// The share that it adds to the damage of a structure on it.
    damage: Multiplier,
    /// The share that it adds to its range.
    range: Multiplier,
    /// The share that it adds to its attacks a second.
    rate: Multiplier,
    /// The damage type that it gives a structure on it, in place of that one's own type and status.
    r#type: Text => DamageType,
    /// The gold for which a player can turn a tile of it into plain ground.
    clear: Coins,
}

impl Terrain {
    /// An attack with this terrain's damage type. The boost is one of the structure's modifiers.
    pub fn typed(&self, plain: Attack) -> Attack {
        let other = self.damage_type.filter(|&damage_type| damage_type != plain.damage_type);
        other.map_or(plain, |damage_type| Attack { damage_type, dose: None, ..plain })
    }

    /// See [`Cell::stride`](crate::Cell::stride).
    pub(crate) fn stride(&self) -> Distance {
        Distance::from_raw((Distance::TILE * Factor::ratio(Factor::ONE.raw(), self.pace.raw())).raw() / 2 * 2)
    }

    fn read(id: &str, place: &Place<'_>, record: TerrainRecord, catalog: &Catalog, report: &mut Report) -> Self {
        let look = record.look.map_or(Look::Flat, |look| look.0);
        let walk = record.walk.map_or(matches!(look, Look::Flat | Look::Bridge), |flag| flag.0);
        let build = record.build.map_or(matches!(look, Look::Flat | Look::Raised), |flag| flag.0);
        if !walk {
            place.warn_idle(&["pace"], "where nobody can `walk`", report);
        }
        if !walk && !build {
            place.warn_idle(&["damage", "range", "rate", "type"], "where nothing can be built", report);
        } else if record.clear.is_some() {
            let advice = || "set `walk` and `build` to `false`".into();
            place.at("clear").error_with(report, "only an obstacle can be cleared", advice);
        }
        let bonus = |share: Option<Multiplier>| share.filter(|_| walk || build).map_or(Factor::ZERO, |share| share.0);
        Self {
            name: title(record.name, id),
            description: record.description.map(|text| text.0).unwrap_or_default(),
            look,
            color: record.color.map(|color| color.0),
            art: record.art.map(|art| canonical(&art.0)),
            walk,
            build,
            pace: record.pace.filter(|_| walk).map_or(Factor::ONE, |pace| pace.0),
            boost: Boost { damage: bonus(record.damage), range: bonus(record.range), rate: bonus(record.rate) },
            damage_type: place.lookup("type", &catalog.damage_types, report).filter(|_| walk || build),
            clear: record.clear.map(|price| price.0),
        }
    }
}

/// Of the layers `before` a blank one, only the terrain stays that names no damage type.
pub(super) fn compile<'a>(
    before: &[Layer<'a>],
    layers: &[Layer<'a>],
    catalog: &Catalog,
    report: &mut Report,
) -> Table<TerrainId, Terrain> {
    let [earlier, later]: [Table<TerrainId, _>; 2] =
        [before, layers].map(|layers| entries!(layers, "terrain", TerrainRecord, report));
    let mut written = Table::default();
    for (id, entry) in earlier.iter().filter(|(_, (_, record))| record.r#type.is_none()) {
        written.put(earlier.name(id), entry.clone());
    }
    later.iter().for_each(|(id, entry)| written.put(later.name(id), entry.clone()));
    written.map(|id, (place, record)| Terrain::read(written.name(id), place, record.clone(), catalog, report))
}
