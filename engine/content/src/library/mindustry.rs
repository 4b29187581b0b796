//! The table that says which of our enemies stands in for each of Mindustry's units.

use std::collections::{BTreeMap, BTreeSet};

use super::Files;
use crate::catalog::Catalog;
use crate::problem::{Report, quoted};
use crate::quantity::Factor;
use crate::read::scalar::{Format, Scale, Text};
use crate::read::{Nested, Place, record};
use crate::spec::Spec;
use crate::table::{RankId, canonical};

pub(super) const PATH: &str = "data/mindustry.json";

record! {
    /// What `ninefold import` makes of Mindustry's units. A mod's is laid over the game's.
    #[schemars(rename = "Mindustry")]
    MindustryRecord is "the table of Mindustry's units";
    format: Format,
    /// The spec for a unit that is not listed.
    fallback: Text => Spec,
    /// The rank of a group that has the effect `boss`.
    boss_rank: Text => Rank,
    units: Nested<Vec<UnitRecord>>,
}

record! {
    #[schemars(rename = "Unit")]
    UnitRecord is "a unit", requires "id" "enemy";
    /// Its `type` in Mindustry.
    id: Text,
    /// A spec.
    enemy: Text => Spec,
    /// A multiplier. By default 1.
    health: Scale,
}

/// The enemy that takes a unit's place.
#[derive(Clone, Copy, Debug)]
pub struct StandIn {
    pub spec: Spec,
    pub health: Factor,
}

#[derive(Debug, Default)]
pub struct UnitTable {
    /// By their ids, in lower case.
    pub units: BTreeMap<String, StandIn>,
    pub fallback: Spec,
    pub boss_rank: Option<RankId>,
}

impl UnitTable {
    /// Each folder's table, laid over those before it.
    pub(super) fn read(folders: &[Files], catalog: &Catalog, report: &mut Report) -> Self {
        let mut table = Self::default();
        for parsed in folders.iter().filter_map(|files| files.parse(PATH)) {
            match parsed {
                Ok(document) => table.lay(&Place::root(&document), catalog, report),
                Err(problems) => report.merge(problems),
            }
        }
        table
    }

    fn lay(&mut self, place: &Place<'_>, catalog: &Catalog, report: &mut Report) {
        if !place.is_readable_format(report) {
            return;
        }
        let record: MindustryRecord = place.record(report);
        self.fallback = spec(&place.at("fallback"), record.fallback, catalog, report).unwrap_or(self.fallback);
        self.boss_rank = place.lookup("boss_rank", &catalog.ranks, report).or(self.boss_rank);
        let mut seen = BTreeSet::new();
        for unit in place.list("units", report) {
            let UnitRecord { id, enemy, health } = unit.record(report);
            let spec = spec(&unit.at("enemy"), enemy, catalog, report);
            let Some(id) = id.map(|Text(id)| canonical(&id)) else { continue };
            if !seen.insert(id.clone()) {
                unit.at("id").error(report, format!("the unit {} is listed twice", quoted(&id)));
            }
            let health = health.map_or(Factor::ONE, |health| health.0);
            self.units.extend(spec.map(|spec| (id, StandIn { spec, health })));
        }
    }
}

fn spec(place: &Place<'_>, text: Option<Text>, catalog: &Catalog, report: &mut Report) -> Option<Spec> {
    place.spec(&text?.0, catalog, report)
}
