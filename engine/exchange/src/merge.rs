//! Putting a draft into a level, and leading the compiler's problems back to the text that the draft was read from.

use std::collections::BTreeSet;

use ninefold_content::{Document, Library, Report, Severity, limits};
use serde_json::json;

use crate::draft::Draft;
use crate::faults::{Complaint, Faults};
use crate::waves;

/// What becomes of the level's problems outside its waves.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Elsewhere {
    Reported,
    Ignored,
}

/// The level with the draft's waves, and the warnings.
pub(crate) fn merge(
    mut draft: Draft,
    level: &Document,
    library: &Library,
    elsewhere: Elsewhere,
    mut faults: Faults<'_>,
) -> Result<(Document, Report), Report> {
    // That the level needs a wave is no news when its rows were refused.
    if draft.waves.is_empty() && !faults.report.is_ok() {
        return Err(faults.into_report());
    }
    let document = with_waves(level, &mut draft);
    relocate(&library.compile(&document).report, &draft, elsewhere, &mut faults);
    drop(draft);
    if faults.report.is_ok()
        && let Err(unreadable) = Document::parse(level.file(), document.to_text().as_bytes())
    {
        for problem in unreadable.problems() {
            faults.add(Severity::Error, None, || format!("the level could not be read back: {}", problem.message()));
        }
    }
    if faults.report.is_ok() { Ok((document, faults.into_report())) } else { Err(faults.into_report()) }
}

fn with_waves(level: &Document, draft: &mut Draft) -> Document {
    let (mut document, list) = (level.clone(), waves());
    document.set(&list, &json!([]));
    for (index, wave) in draft.waves.iter_mut().enumerate() {
        let (mut own, place) = (wave.own.take_json(), list.index(index));
        own.insert("groups".to_owned(), json!([]));
        document.insert(&list, index, &own.into());
        // One at a time, since a whole wave as JSON can take more memory than all the rest.
        let groups = place.key("groups");
        wave.groups.iter_mut().for_each(|group| document.insert(&groups, usize::MAX, &group.take_json().into()));

        // A wave that comes back as it left keeps its comments.
        let is_as_long = level.has(&place) && level.count(&groups) == wave.groups.len();
        if is_as_long && level.get(&place) == document.get(&place) {
            document.remove(&place);
            document.graft(&list, index, level, &[place]);
        }
    }
    document
}

fn relocate(compiled: &Report, draft: &Draft, elsewhere: Elsewhere, faults: &mut Faults<'_>) {
    // Where a row or a cell was refused, the compiler would warn of the hole that it left.
    let is_whole = faults.report.is_ok();
    let mut seen = BTreeSet::new();
    for problem in compiled.problems().iter().filter(|problem| is_whole || problem.severity() == Severity::Error) {
        if waves().contains(problem.pointer()) {
            let at = draft.locate(&problem.pointer().steps()[1..]);
            // A Mindustry group has the same problem in each of its waves.
            if seen.insert((at.map(|at| at.start), problem.message())) {
                faults.add(problem.severity(), at, || Complaint::from(problem));
            }
        } else if elsewhere == Elsewhere::Reported {
            faults.report.merge(problem.clone().into());
        }
    }

    // Errors crowd out warnings, so if any error was left out, those that are listed have already failed the import.
    let listed_errors = compiled.problems().iter().filter(|problem| problem.severity() == Severity::Error).count();
    let errors = compiled.errors() - listed_errors;
    let warnings = if is_whole { compiled.omitted() - errors } else { 0 };
    for (severity, omitted) in [(Severity::Error, errors), (Severity::Warning, warnings)] {
        let is_full = faults.report.problems().len() == limits::PROBLEMS;
        for _ in 0..if is_full { omitted } else { omitted.min(1) } {
            faults.add(severity, None, || format!("the level has {} more of this kind", limits::grouped(omitted)));
        }
    }
}
