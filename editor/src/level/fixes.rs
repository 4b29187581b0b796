//! Edits that are offered as fixes. Each is tried on a copy first, and one that would leave a new error is not offered.

use std::collections::HashMap;

use ninefold_content::{Document, Problem, Report, Severity, Step};

use super::OpenLevel;

#[derive(Clone)]
pub(crate) struct Fix {
    /// What its button says.
    pub(crate) words: String,
    /// The level after it.
    document: Document,
}

/// What a problem is, wherever in its lists it stands: a fix may remove an item before it.
fn essence(problem: &Problem) -> (&str, Vec<&Step>) {
    (problem.message(), problem.pointer().steps().iter().filter(|step| matches!(step, Step::Key(_))).collect())
}

fn has_new_error(before: &Report, after: &Report) -> bool {
    let errors = |report| Report::problems(report).iter().filter(|problem| problem.severity() == Severity::Error);
    let mut surplus: HashMap<_, isize> = HashMap::new();
    errors(after).for_each(|problem| *surplus.entry(essence(problem)).or_default() += 1);
    errors(before).for_each(|problem| *surplus.entry(essence(problem)).or_default() -= 1);
    // Errors that were only counted come into the list as others leave it.
    let unlisted = before.errors() - errors(before).count();
    after.errors() > before.errors() || surplus.values().map(|&more| more.max(0) as usize).sum::<usize>() > unlisted
}

impl OpenLevel {
    /// The change as a fix, unless it does nothing or leaves an error that the level does not have now.
    pub(crate) fn fix(&self, words: impl Into<String>, change: impl FnOnce(&mut Document)) -> Option<Fix> {
        let mut document = self.document.clone();
        change(&mut document);
        let is_sound =
            || !has_new_error(&self.report, &self.library.recompile(&document, self.last_good.as_deref()).report);
        (document != self.document && is_sound()).then(|| Fix { words: words.into(), document })
    }

    pub(crate) fn take_fix(&mut self, fix: Fix) {
        self.edit(None, |document| *document = fix.document);
    }
}
