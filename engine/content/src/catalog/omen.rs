//! Omens: what sets a whole generated wave, or a run of waves, apart.

use super::layers::{Layer, entries};
use super::{Catalog, read_affixes, title};
use crate::problem::Report;
use crate::quantity::{Factor, WaveNumber};
use crate::read::scalar::{NewId, NthWave, Percent, Several, Text, Times, Weight};
use crate::read::{Nested, Place, record};
use crate::table::{AffixId, EnemyId, OmenId, RankId, Table};

#[derive(Clone, Debug)]
pub struct Omen {
    pub name: String,
    pub description: String,
    pub weight: u32,
    pub from: WaveNumber,
    pub to: Option<WaveNumber>,
    /// Waves.
    pub lasts: u32,
    /// In place of the roster.
    pub enemies: Vec<EnemyId>,
    pub affixes: Vec<AffixId>,
    pub rank: Option<RankId>,
    pub count: Factor,
    pub health: Factor,
    pub speed: Factor,
    pub bounty: Factor,
    pub duration: Factor,
    /// To how many damage types its waves are immune, and weak.
    pub immunities: u32,
    pub weaknesses: u32,
    /// The percentage of a weakness.
    pub weak: u16,
}

record! {
    /// What sets a generated wave apart. One with nothing but a weight is the chance of a plain wave.
    #[schemars(rename = "Omen")]
    OmenRecord is "an omen", requires "id" "weight";
    id: NewId,
    /// Its waves' name.
    name: Text,
    /// It begins their hint.
    description: Text,
    /// Its chance against the other omens that last as long. 0 takes it out.
    weight: Weight,
    /// Its first wave, in which it is sure to come. By default 1.
    from: NthWave,
    /// The last wave in which it may begin.
    to: NthWave,
    /// How many waves it lasts. By default 1. A wave has one omen of each length.
    lasts: Several,
    /// Enemies' ids, in place of the roster. A boss among them is left out.
    enemies: Nested<Vec<Text>> => Enemy,
    /// Ids from `data/affixes.json`, which every enemy has.
    affixes: Nested<Vec<Text>> => Affix,
    /// An id from `data/ranks.json`, which every group has.
    rank: Text => Rank,
    /// Multiplies the number of enemies.
    count: Times,
    /// Multiplies their health.
    health: Times,
    /// Multiplies their speed.
    speed: Times,
    /// Multiplies their bounty.
    bounty: Times,
    /// Multiplies the time over which they arrive.
    duration: Times,
    /// All are immune to so many of the allowed towers' damage types. The types take turns.
    immunities: Several,
    /// All are weak to so many of the others.
    weaknesses: Several,
    /// The percentage that they take of those. By default 200.
    weak: Percent,
}

impl Omen {
    /// Whether its waves are like any others.
    pub fn is_calm(&self) -> bool {
        let multipliers = [self.count, self.health, self.speed, self.bounty, self.duration];
        multipliers == [Factor::ONE; 5]
            && (self.enemies.len(), self.affixes.len(), self.rank) == (0, 0, None)
            && (self.immunities, self.weaknesses) == (0, 0)
    }
}

pub(super) fn compile(layers: &[Layer<'_>], catalog: &Catalog, report: &mut Report) -> Table<OmenId, Omen> {
    let written = entries!(layers, "omens", OmenRecord, report);
    written.map(|id, (place, record)| read(written.name(id), place, record.clone(), catalog, report))
}

fn read(id: &str, place: &Place<'_>, record: OmenRecord, catalog: &Catalog, report: &mut Report) -> Omen {
    let (from, to) = super::roster::read_waves(place, record.from, record.to, report);
    let enemies = place.lookup_all("enemies", &catalog.enemies, report);
    if record.weaknesses.is_none() {
        place.warn_idle(&["weak"], "without `weaknesses`", report);
    }
    let [count, health, speed, bounty, duration] =
        [record.count, record.health, record.speed, record.bounty, record.duration]
            .map(|multiplier| multiplier.map_or(Factor::ONE, |it| it.0));
    Omen {
        name: title(record.name, id),
        description: record.description.map(|text| text.0).unwrap_or_default(),
        weight: record.weight.map_or(0, |weight| weight.0),
        from,
        to,
        lasts: record.lasts.map_or(1, |lasts| lasts.0),
        enemies: enemies.into_iter().filter(|&enemy| !catalog.enemies[enemy].boss).collect(),
        affixes: read_affixes(place, catalog, report),
        rank: place.lookup("rank", &catalog.ranks, report),
        count,
        health,
        speed,
        bounty,
        duration,
        immunities: record.immunities.map_or(0, |types| types.0),
        weaknesses: record.weaknesses.map_or(0, |types| types.0),
        weak: record.weak.map_or(200, |percent| percent.0),
    }
}
