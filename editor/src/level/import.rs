//! Waves from a spreadsheet or from Mindustry, and what to tell the designer about them.

use std::collections::BTreeSet;

use ninefold_content::{Problem, Report, Severity, limits};
use ninefold_exchange::Options;
use ninefold_ui::sentence;

use super::OpenLevel;
use super::messages::problem_text;
use super::selection::{Part, Selection};

/// As many as fit over the board.
const MOST_ERRORS: usize = 5;
const MOST_WARNINGS: usize = 10;

/// What has come into the level.
pub(crate) struct ImportOutcome {
    /// Such as "Pasted 3 waves."
    pub(crate) summary: String,
    /// One to a line.
    pub(crate) warnings: Option<String>,
}

impl ImportOutcome {
    pub(super) fn new(verb: &str, waves: usize, groups: usize, warnings: &Report) -> Self {
        let (count, noun) = if waves == 0 && groups > 0 { (groups, "group") } else { (waves, "wave") };
        Self {
            summary: format!("{verb} {} {noun}{}.", limits::grouped(count), if count == 1 { "" } else { "s" }),
            warnings: (!warnings.problems().is_empty()).then(|| warnings_in_lines(warnings)),
        }
    }
}

/// The first errors, with their places.
pub(super) fn errors_in_lines(report: &Report) -> String {
    let errors = report.problems().iter().filter(|problem| problem.severity() == Severity::Error);
    let line = |problem: &Problem| {
        let place = problem.line().zip(problem.column()).map(|(line, at)| format!(", line {line}, column {at}"));
        format!("In {}{}: {}", problem.file(), place.unwrap_or_default(), problem_text(problem))
    };
    first_lines(errors.map(line), MOST_ERRORS, report.errors())
}

/// Advice that several share is given once.
fn warnings_in_lines(report: &Report) -> String {
    let mut given = BTreeSet::new();
    let line = |problem: &Problem| {
        let words = if given.insert(problem.suggestion().map(str::to_owned)) {
            problem_text(problem)
        } else {
            sentence(problem.message())
        };
        problem.line().map(|line| format!("Line {line}: ")).unwrap_or_default() + &words
    };
    first_lines(report.problems().iter().map(line), MOST_WARNINGS, report.problems().len() + report.omitted())
}

fn first_lines(lines: impl Iterator<Item = String>, most: usize, count: usize) -> String {
    let more = (count > most).then(|| format!("And {} more.", limits::grouped(count - most)));
    lines.take(most).chain(more).collect::<Vec<_>>().join("\n")
}

impl OpenLevel {
    /// Replaces the waves with those of a sheet or a Mindustry list, as one step. After an error nothing has changed.
    pub(crate) fn import_waves(&mut self, file: &str, bytes: &[u8]) -> Result<ImportOutcome, String> {
        let imported = ninefold_exchange::import(file, bytes, &self.document, &self.library, &Options::default())
            .map_err(|report| errors_in_lines(&report))?;
        self.edit(None, |document| *document = imported.document);
        self.choose(Selection { wave: 0, part: Part::Wave }, None);
        self.query.clear();
        Ok(ImportOutcome::new("Imported", imported.waves, imported.groups, &imported.warnings))
    }
}

#[cfg(test)]
mod tests {
    use std::path::Path;
    use std::sync::Arc;

    use ninefold_content::{Files, Library};

    use crate::level::{OpenLevel, fresh_level, selection};

    #[test]
    fn an_import_is_one_step_and_a_failed_one_is_none() {
        let files = Files::read(&Path::new(env!("CARGO_MANIFEST_DIR")).join("..")).unwrap();
        let before = fresh_level("mine.json");
        let mut open_level = OpenLevel::new(Arc::new(Library::load(vec![files]).unwrap()), before.clone());

        let refusal = open_level.import_waves("in.csv", b"wave,enemy\n1,tnak").err().unwrap();
        assert!(refusal.starts_with("In in.csv, line 2, column 3: Unknown enemy") && *open_level.document() == before);

        let outcome = open_level.import_waves("in.csv", b"wave,enemy\n1,tank\n3,flyer").unwrap();
        assert_eq!(outcome.summary, "Imported 3 waves.");
        assert!(outcome.warnings.unwrap().starts_with("Line 3: Wave 2 has no enemies"));
        assert_eq!(open_level.text(&selection::groups(0).index(0).key("enemy")), "tank");
        open_level.undo();
        assert!(*open_level.document() == before);
    }
}
