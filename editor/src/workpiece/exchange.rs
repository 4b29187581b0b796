//! Waves from a spreadsheet or from Mindustry, and what to tell the designer about them.

use ninefold_content::{Report, Severity, limits};
use ninefold_exchange::Options;

use super::Workpiece;
use crate::problems::describe;
use crate::selection::{Part, Selection};

/// As many as fit over the board.
const MOST_LINES: usize = 8;

/// What has come into the level.
pub(crate) struct Arrival {
    /// Such as "Pasted 3 waves."
    pub(crate) summary: String,
    /// One to a line.
    pub(crate) warnings: Option<String>,
}

impl Arrival {
    pub(super) fn new(verb: &str, waves: usize, groups: usize, warnings: &Report) -> Self {
        let (count, noun) = if waves == 0 && groups > 0 { (groups, "group") } else { (waves, "wave") };
        Self {
            summary: format!("{verb} {} {noun}{}.", limits::grouped(count), if count == 1 { "" } else { "s" }),
            warnings: (!warnings.problems().is_empty()).then(|| in_lines(warnings)),
        }
    }
}

/// The first errors, or with none the first warnings, and how many more there are.
pub(super) fn in_lines(report: &Report) -> String {
    let (severity, count) = match report.errors() {
        0 => (Severity::Warning, report.problems().len() + report.omitted()),
        errors => (Severity::Error, errors),
    };
    let shown = report.problems().iter().filter(|problem| problem.severity() == severity).take(MOST_LINES);
    let lines = shown.map(|problem| {
        let place =
            problem.line().zip(problem.column()).map(|(line, column)| format!(", line {line}, column {column}"));
        format!("In {}{}: {}", problem.file(), place.unwrap_or_default(), describe(problem))
    });
    let more = (count > MOST_LINES).then(|| format!("And {} more.", limits::grouped(count - MOST_LINES)));
    lines.chain(more).collect::<Vec<_>>().join("\n")
}

impl Workpiece {
    /// Replaces the waves with those of a sheet or a Mindustry list, as one step. After an error nothing has changed.
    pub(crate) fn import_waves(&mut self, file: &str, bytes: &[u8]) -> Result<Arrival, String> {
        let imported = ninefold_exchange::import(file, bytes, &self.document, &self.library, &Options::default())
            .map_err(|report| in_lines(&report))?;
        self.edit(None, |document| *document = imported.document);
        self.choose(Selection { wave: 0, part: Part::Wave }, None);
        self.query.clear();
        Ok(Arrival::new("Imported", imported.waves, imported.groups, &imported.warnings))
    }
}
