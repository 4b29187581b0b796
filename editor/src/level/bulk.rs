//! One change to many groups.

use ninefold_content::{DamageTypeId, Pointer, limits};
use serde_json::Value;

use super::grades::regraded;
use super::selection::{self, Part};
use super::{OpenLevel, put, rounded};

#[derive(Clone, Copy, Debug)]
pub(crate) enum BulkEdit {
    Count(f64),
    Health(f64),
    /// Starts and intervals alike, so that the groups keep their order.
    Timing(f64),
    /// The percentage that they take from a type. Without one, each takes what its enemy does.
    Grade(DamageTypeId, Option<u16>),
}

impl OpenLevel {
    /// The chosen groups, or those of the chosen waves that the search has found.
    pub(crate) fn bulk_targets(&self) -> Vec<Pointer> {
        let chosen = self.chosen().into_iter();
        if self.selection.part != Part::Wave {
            return chosen.map(|index| self.selection.sibling(index).pointer()).collect();
        }
        let groups = |list: Pointer| (0..self.document.count(&list)).map(move |group| list.index(group));
        chosen.map(selection::groups).flat_map(groups).filter(|group| self.is_found(group)).collect()
    }

    pub(crate) fn apply(&mut self, bulk: BulkEdit) {
        let changes: Vec<_> = self.bulk_targets().iter().flat_map(|group| self.changes(group, bulk)).collect();
        self.edit(None, |document| changes.into_iter().for_each(|(field, value)| put(document, &field, value)));
    }

    /// A value that is no number is left for the designer to mend.
    fn changes(&self, group: &Pointer, bulk: BulkEdit) -> Vec<(Pointer, Option<Value>)> {
        let scale = |key: &'static str, default: f64, change: &dyn Fn(f64) -> f64| {
            let field = group.key(key);
            let old = if self.document.has(&field) { self.number(&field)? } else { default };
            let new = change(old);
            (new != old).then(|| (field, (new != default).then(|| new.into())))
        };
        let changes = match bulk {
            BulkEdit::Count(factor) => {
                let count = |old: f64| (old * factor).round().max(old.min(1.0)).min(limits::GROUP_ENEMIES.into());
                // A pack or a leader's following stays a size that it can have.
                let band = self.rank(group).map(|rank| &self.catalog.ranks[rank]).filter(|rank| rank.band.is_some());
                let least = self.usual_count(group);
                let most = band.map(|band| if least < band.members[0].into() { least } else { band.members[1].into() });
                let bounded =
                    |old: f64| most.map_or(count(old), |most| count(old).clamp(least.min(old), most.max(old)));
                [scale("count", least, &bounded), None]
            }
            BulkEdit::Health(factor) => {
                [scale("health", 1.0, &|old| rounded(old * factor, 4).clamp(0.0001, limits::MULTIPLIER.into())), None]
            }
            BulkEdit::Timing(factor) => {
                let time = |old: f64| rounded(old * factor, 6).min(limits::SECONDS.into());
                [scale("start", 0.0, &time), scale("interval", 1.0, &time)]
            }
            BulkEdit::Grade(damage_type, percent) => {
                let other = self.spec(group).filter(|spec| spec.percent(damage_type) != percent);
                let spec = other.and_then(|spec| regraded(spec, damage_type, percent, &self.catalog));
                let spec = spec.filter(|&spec| Some(spec) != other);
                [spec.map(|spec| (group.key("enemy"), Some(spec.print(&self.catalog).into()))), None]
            }
        };
        changes.into_iter().flatten().collect()
    }
}
