//! Laying tables over each other: an entry replaces the one of its id, and a new one is added at the end.

use std::collections::BTreeSet;

use super::ability::AbilityRecord;
use super::affix::AffixRecord;
use super::boon::BoonRecord;
use super::damage_type::DamageTypeRecord;
use super::enemy::EnemyRecord;
use super::hero::HeroRecord;
use super::loot::ItemRecord;
use super::omen::OmenRecord;
use super::power::PowerRecord;
use super::rank::RankRecord;
use super::roster::{GenerationRecord, RecruitRecord};
use super::rules::RulesRecord;
use super::status::{ReactionRecord, StatusRecord};
use super::terrain::TerrainRecord;
use super::theme::ThemeRecord;
use super::tower::{TierRecord, TowerRecord};
use crate::limits::{self, grouped};
use crate::problem::{Report, quoted};
use crate::read::scalar::{Flag, Format, NewId};
use crate::read::{Both, Nested, Place, record};
use crate::table::{Id, Table};

/// The files that hold the tables, in the order in which they are read. A new one goes last.
pub const TABLES: [&str; 15] = [
    "damage_types.json",
    "data/rules.json",
    "data/statuses.json",
    "data/reactions.json",
    "data/enemies.json",
    "data/affixes.json",
    "data/ranks.json",
    "data/roster.json",
    "data/powers.json",
    "data/items.json",
    "data/towers.json",
    "data/themes.json",
    "data/heroes.json",
    "data/terrain.json",
    "data/boons.json",
];

record! {
    /// Tables of content. An entry replaces the one of the same id, and the others are added.
    #[schemars(rename = "Content")]
    ContentRecord is "the content";
    format: Format,
    /// `true` leaves out all that came before, but for the rules, the numbers of generation, the themes and plain terrain.
    blank: Flag,
    damage_types: Nested<Vec<DamageTypeRecord>>,
    rules: Nested<RulesRecord>,
    statuses: Nested<Vec<StatusRecord>>,
    reactions: Nested<Vec<ReactionRecord>>,
    enemies: Nested<Vec<Both<EnemyRecord, AbilityRecord>>>,
    affixes: Nested<Vec<Both<AffixRecord, AbilityRecord>>>,
    ranks: Nested<Vec<RankRecord>>,
    roster: Nested<Vec<RecruitRecord>>,
    generation: Nested<GenerationRecord>,
    powers: Nested<Vec<PowerRecord>>,
    items: Nested<Vec<ItemRecord>>,
    towers: Nested<Vec<Both<TowerRecord, TierRecord>>>,
    heroes: Nested<Vec<HeroRecord>>,
    themes: Nested<Vec<ThemeRecord>>,
    terrain: Nested<Vec<TerrainRecord>>,
    omens: Nested<Vec<OmenRecord>>,
    boons: Nested<Vec<BoonRecord>>,
}

/// One object of tables: a file, or a level's `content`.
#[derive(Clone)]
pub(crate) struct Layer<'a>(pub(super) Place<'a>);

impl<'a> Layer<'a> {
    pub(crate) fn read(place: Place<'a>, report: &mut Report) -> Option<Self> {
        place.is_readable_format(report).then(|| {
            place.record::<ContentRecord>(report);
            Self(place)
        })
    }

    pub(crate) fn is_blank(&self) -> bool {
        self.0.read_field("blank", &mut Report::default()).is_some_and(|Flag(blank)| blank)
    }
}

/// Reads every entry of one table, replaced ones too, and keeps the last of each id. `read` returns the entry's id.
pub(super) fn gather<'a, I: Id, R>(
    layers: &[Layer<'a>],
    key: &'static str,
    report: &mut Report,
    read: impl Fn(&Place<'a>, &mut Report) -> (Option<NewId>, R),
) -> Table<I, (Place<'a>, R)> {
    let mut table = Table::default();
    for layer in layers {
        let mut seen = BTreeSet::new();
        let mut places = layer.0.list(key, report);
        if let Some(place) = places.get(limits::ENTRIES) {
            place
                .opening()
                .error(report, format!("this is past the limit of {} entries in a table", grouped(limits::ENTRIES)));
            places.truncate(limits::ENTRIES);
        }
        for place in places {
            let (Some(NewId(id)), record) = read(&place, report) else { continue };
            if seen.insert(id.clone()) {
                table.put(&id, (place, record));
            } else {
                place.at("id").error(report, format!("the {} {} is defined twice", I::NOUN, quoted(&id)));
            }
        }
    }
    table
}

/// [`gather`] for a table whose entries are one record with an `id`.
macro_rules! entries {
    ($layers:expr, $key:literal, $record:ty, $report:expr) => {
        $crate::catalog::layers::gather($layers, $key, $report, |place, report| {
            let record = place.record::<$record>(report);
            (record.id.clone(), record)
        })
    };
}
pub(super) use entries;
