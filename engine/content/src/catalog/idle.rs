//! Following each key of a tower through the tiers that inherit it, to find those that no tier reads.

use std::collections::BTreeMap;

use super::tower::TierRecord;
use super::weapon::Inherited;
use crate::problem::Report;
use crate::read::{Place, Record};

#[derive(Default)]
pub(super) struct TierKeys<'a> {
    written: Vec<Written<'a>>,
    /// For each key, which of `written` holds at the latest level.
    holding: Holding,
    has_tiers: bool,
}

type Holding = BTreeMap<&'static str, usize>;

struct Written<'a> {
    key: &'static str,
    place: Place<'a>,
    acts: bool,
    /// Why the first tier that had it did not read it. Absent, it was replaced before any tier had it.
    why_not: Option<String>,
}

impl<'a> TierKeys<'a> {
    pub(super) fn of_tower(place: &Place<'a>) -> Self {
        let mut keys = Self::default();
        keys.holding = keys.lay_over(place);
        keys
    }

    pub(super) fn add_level(&mut self, place: &Place<'a>, tier: &Inherited) {
        self.holding = self.add_branch(place, tier);
    }

    /// Returns what holds in it.
    pub(super) fn add_branch(&mut self, place: &Place<'a>, tier: &Inherited) -> Holding {
        let holding = self.lay_over(place);
        for (&key, &index) in &holding {
            let (written, why_not) = (&mut self.written[index], tier.ignores(key));
            written.acts |= why_not.is_none();
            written.why_not = written.why_not.take().or(why_not);
        }
        self.has_tiers = true;
        holding
    }

    pub(super) fn warn_of_idle(self, report: &mut Report) {
        for Written { key, place, why_not, .. } in self.written.into_iter().filter(|it| self.has_tiers && !it.acts) {
            let why = why_not.as_deref().unwrap_or("here, since the first level has its own");
            place.warn(report, format!("`{key}` does nothing {why}"));
        }
    }

    fn lay_over(&mut self, entry: &Place<'a>) -> Holding {
        let mut holding = self.holding.clone();
        for (key, place) in TierRecord::KEYS.iter().filter_map(|&key| Some((key, entry.field(key)?))) {
            holding.insert(key, self.written.len());
            // Resistances are merged type by type, and not replaced.
            self.written.push(Written { key, place, acts: key == "resist", why_not: None });
        }
        holding
    }
}
