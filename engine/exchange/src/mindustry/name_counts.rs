//! Names that each deserve one warning, however many groups have them.

use std::collections::BTreeMap;

use crate::faults::{Complaint, Faults, Span};

/// Each name with its first place, and how often it came.
#[derive(Default)]
pub(super) struct NameCounts(BTreeMap<String, (Span, usize)>);

impl NameCounts {
    pub(super) fn add(&mut self, name: &str, at: Span) {
        self.0.entry(name.to_owned()).or_insert((at, 0)).1 += 1;
    }

    pub(super) fn is_new(&self, name: &str) -> bool {
        !self.0.contains_key(name)
    }

    pub(super) fn len(&self) -> usize {
        self.0.len()
    }

    /// `complain` is given the name, and words such as ` in 3 groups`, which are empty for one.
    pub(super) fn warn<C: Into<Complaint>>(self, faults: &mut Faults<'_>, complain: impl Fn(&str, &str) -> C) {
        let mut names: Vec<_> = self.0.into_iter().collect();
        names.sort_unstable_by_key(|(_, (at, _))| at.start);
        for (name, (at, count)) in names {
            faults
                .warn(&at, || complain(&name, &if count > 1 { format!(" in {count} groups") } else { String::new() }));
        }
    }
}
