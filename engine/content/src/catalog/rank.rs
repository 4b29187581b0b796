//! Ranks: who is promoted, from when, and what it brings.

use super::layers::{Layer, entries};
use super::loot::DropField;
use super::{Catalog, Loot, title};
use crate::problem::{Report, quoted};
use crate::quantity::{Factor, Rgb, WaveNumber};
use crate::read::scalar::{AffixCount, Color, Multiplier, NewId, NthWave, Odds, Scale, Span, Text, Together};
use crate::read::{Nested, Place, record};
use crate::table::{RankId, Table};

#[derive(Clone, Debug)]
pub struct Rank {
    pub name: String,
    /// Of its glow and its name.
    pub color: Rgb,
    /// The first wave in which it is rolled.
    pub from: WaveNumber,
    /// Absent, it is only given by hand.
    pub one_in: Option<u32>,
    /// The rank of whose promotions it takes a share.
    pub of: Option<RankId>,
    pub band: Option<Band>,
    /// The least and the most of a band, a leader included.
    pub members: [u32; 2],
    pub health: Factor,
    pub attack: Factor,
    /// Multiplies gold and experience.
    pub reward: Factor,
    pub drop: Option<Loot>,
    affixes: u32,
    growth: Option<Growth>,
    /// The beginnings, the ends and the titles that names are made of. All empty, it has no names.
    pub(crate) names: [Vec<String>; 3],
}

/// How a rank holds several enemies.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Band {
    /// All have the rank, and share their affixes.
    Pack,
    /// The first has the rank, and the others are its plain minions.
    Leader,
}

impl Band {
    pub(crate) const NAMES: [(&str, Self); 2] = [("pack", Self::Pack), ("leader", Self::Leader)];
}

#[derive(Clone, Copy, Debug)]
struct Growth {
    after: WaveNumber,
    every: u32,
    most: u32,
}

impl Rank {
    /// How many affixes it has in a wave.
    pub fn affixes(&self, wave: WaveNumber) -> usize {
        let grown = self.growth.map_or(0, |Growth { after, every, most }| {
            self.affixes.saturating_add(wave.number().saturating_sub(after.number()).div_ceil(every)).min(most)
        });
        self.affixes.max(grown) as usize
    }
}

record! {
    #[schemars(rename = "Rank")]
    RankRecord is "a rank", requires "id" "color";
    id: NewId,
    name: Text,
    /// Of its glow and its name.
    color: Color,
    /// The first wave in which it is rolled. By default 1.
    from: NthWave,
    /// One enemy in so many gets it; of a band, one generated group in so many. Left out, it is only given by hand.
    one_in: Odds,
    /// Another rank: `one_in` then counts the promotions to that one.
    of: Text => Rank,
    /// Makes it the rank of several enemies together.
    band: Together,
    /// The least and the most of a band, a leader included.
    members: Span,
    /// A multiplier.
    health: Scale,
    /// A multiplier.
    attack: Scale,
    /// Multiplies gold and experience.
    reward: Multiplier,
    /// How many it has.
    affixes: AffixCount,
    more_affixes: Nested<GrowthRecord>,
    /// Gives each bearer a name: a start, an end and a title.
    names: Nested<NamesRecord>,
    /// What each bearer may leave, besides its own loot.
    drop: DropField => Item,
}

record! {
    #[schemars(rename = "MoreAffixes")]
    GrowthRecord is "a growth in affixes", requires "after" "every" "most";
    /// The last wave with the plain number.
    after: NthWave,
    /// From then on, one more in every so many waves.
    every: NthWave,
    most: AffixCount,
}

record! {
    #[schemars(rename = "Names")]
    NamesRecord is "a list of names", requires "starts";
    starts: Nested<Vec<Text>>,
    ends: Nested<Vec<Text>>,
    titles: Nested<Vec<Text>>,
}

pub(super) fn compile(layers: &[Layer<'_>], catalog: &Catalog, report: &mut Report) -> Table<RankId, Rank> {
    let written: Table<RankId, _> = entries!(layers, "ranks", RankRecord, report);
    written.map(|id, (place, record)| {
        let record = record.clone();
        let of = place.lookup("of", &written, report);
        if let Some(of) = of.filter(|&of| written[of].1.of.is_some() || written[of].1.band.is_some()) {
            let message =
                format!("{} is a band or has an `of` itself, so no rank can come of it", quoted(written.name(of)));
            place.at("of").error(report, message);
        } else if of.is_some() && record.band.is_some() {
            place.at("of").error(report, "a band is rolled for a whole group, so it cannot come of another rank");
        }
        if record.band.is_some() && place.field("members").is_none() {
            place.at("members").error(report, "a band needs `members`");
        }
        if place.field("band").is_none() {
            place.warn_idle(&["members"], "without `band`", report);
        }
        if place.field("one_in").is_none() {
            place.warn_idle(&["from", "of"], "without `one_in`", report);
        }
        let rank = Rank {
            name: title(record.name, written.name(id)),
            color: record.color.map_or(Rgb::default(), |color| color.0),
            from: record.from.map_or(WaveNumber::FIRST, |from| from.0),
            one_in: record.one_in.map(|odds| odds.0),
            of,
            members: record.members.filter(|_| record.band.is_some()).map_or([1, 1], |members| members.0),
            band: record.band.map(|band| band.0),
            health: record.health.map_or(Factor::ONE, |health| health.0),
            attack: record.attack.map_or(Factor::ONE, |attack| attack.0),
            reward: record.reward.map_or(Factor::ONE, |reward| reward.0),
            drop: Loot::read(place, catalog, report).flatten(),
            affixes: record.affixes.map_or(0, |affixes| affixes.0),
            growth: place.field("more_affixes").and_then(|growth| {
                let growth: GrowthRecord = growth.record(report);
                Some(Growth { after: growth.after?.0, every: growth.every?.0.number(), most: growth.most?.0 })
            }),
            names: place.field("names").map(|names| read_names(&names, report)).unwrap_or_default(),
        };
        if rank.growth.is_some_and(|growth| growth.most <= rank.affixes) {
            place.warn_idle(&["more_affixes"], "unless its `most` is more than `affixes`", report);
        }
        rank
    })
}

fn read_names(place: &Place<'_>, report: &mut Report) -> [Vec<String>; 3] {
    place.record::<NamesRecord>(report);
    if place.is_empty_list("starts") {
        place.at("starts").error(report, "`starts` needs at least one name");
    }
    ["starts", "ends", "titles"].map(|key| {
        let parts = place.list(key, report);
        parts.iter().filter_map(|part| part.read(report)).map(|Text(part)| part).collect()
    })
}
