//! Waves from a spreadsheet or from Mindustry, and what to tell the designer about them.

use std::collections::BTreeSet;

use ninefold_content::{Document, Problem, Report, Severity, limits};
use ninefold_exchange::{Attempt, Names, Options, Pasted};
use ninefold_ui::sentence;

use super::OpenLevel;
use super::clipboard::{CLIPBOARD, ClipboardItems};
use super::messages::problem_text;
use super::selection::{Part, Selection};

/// As many as fit over the board.
const MOST_ERRORS: usize = 5;
const MOST_WARNINGS: usize = 10;

/// Waves in another tool's format.
pub(crate) enum Foreign {
    /// They replace the level's.
    File { name: String, bytes: Vec<u8> },
    /// They are added to it.
    Clipboard(String),
}

pub(crate) struct Reading {
    pub(crate) names: Names,
    /// Or the first errors, one to a line.
    pub(crate) waves: Result<ReadWaves, String>,
}

pub(crate) struct ReadWaves {
    /// Such as "3 waves".
    pub(crate) amount: String,
    /// One to a line.
    pub(crate) warnings: Option<String>,
    change: Change,
}

enum Change {
    Replace(Document),
    Add(ClipboardItems),
}

impl ReadWaves {
    fn new<T>(attempt: &Attempt<T>, waves: usize, groups: usize, warnings: &Report, change: Change) -> Self {
        let (count, noun) = if waves == 0 && groups > 0 { (groups, "group") } else { (waves, "wave") };
        Self {
            amount: format!("{} {noun}{}", limits::grouped(count), if count == 1 { "" } else { "s" }),
            warnings: (!warnings.problems().is_empty()).then(|| warnings_in_lines(attempt, warnings)),
            change,
        }
    }
}

impl Reading {
    fn of<T>(attempt: Attempt<T>, read: impl FnOnce(&Attempt<T>, &T) -> ReadWaves) -> Self {
        let waves = attempt.result.as_ref().map(|it| read(&attempt, it)).map_err(|it| errors_in_lines(&attempt, it));
        Self { waves, names: attempt.names }
    }
}

/// The first errors, with their places.
fn errors_in_lines<T>(attempt: &Attempt<T>, report: &Report) -> String {
    let errors = report.problems().iter().filter(|problem| problem.severity() == Severity::Error);
    let line = |problem: &Problem| {
        let in_text = || Some(format!("line {}, character {}", problem.line()?, problem.column()?));
        let place = attempt.cell_of(problem).or_else(in_text).map(|place| format!(", {place}"));
        format!("In {}{}: {}", problem.file(), place.unwrap_or_default(), problem_text(problem))
    };
    first_lines(errors.map(line), MOST_ERRORS, report.errors())
}

/// Advice that several share is given once.
fn warnings_in_lines<T>(attempt: &Attempt<T>, report: &Report) -> String {
    let mut given = BTreeSet::new();
    let line = |problem: &Problem| {
        let words = if given.insert(problem.suggestion().map(str::to_owned)) {
            problem_text(problem)
        } else {
            sentence(problem.message())
        };
        let place = attempt.cell_of(problem).or_else(|| Some(format!("line {}", problem.line()?)));
        place.map(|place| format!("{}: ", sentence(place))).unwrap_or_default() + &words
    };
    first_lines(report.problems().iter().map(line), MOST_WARNINGS, report.problems().len() + report.omitted())
}

fn first_lines(lines: impl Iterator<Item = String>, most: usize, count: usize) -> String {
    let more = (count > most).then(|| format!("And {} more.", limits::grouped(count - most)));
    lines.take(most).chain(more).collect::<Vec<_>>().join("\n")
}

impl OpenLevel {
    /// Changes nothing. Gives nothing for a clipboard that holds neither rows nor a Mindustry list.
    pub(crate) fn read_foreign(&self, foreign: &Foreign, options: &Options) -> Option<Reading> {
        let (level, library) = (&self.document, &self.library);
        Some(match foreign {
            Foreign::File { name, bytes } => {
                Reading::of(ninefold_exchange::import(name, bytes, level, library, options), |attempt, it| {
                    ReadWaves::new(attempt, it.waves, it.groups, &it.warnings, Change::Replace(it.document.clone()))
                })
            }
            Foreign::Clipboard(text) => {
                Reading::of(ninefold_exchange::paste(CLIPBOARD, text, level, library, options)?, |attempt, it| {
                    let Pasted { document, waves, groups, warnings, .. } = it.clone();
                    let counts = (waves.len(), groups.len());
                    let items = ClipboardItems { document, waves, groups, recurring: Vec::new() };
                    ReadWaves::new(attempt, counts.0, counts.1, &warnings, Change::Add(items))
                })
            }
        })
    }

    /// Takes what has just been read, as one step, and says what was done.
    pub(crate) fn take_waves(&mut self, ReadWaves { amount, change, .. }: ReadWaves) -> Result<String, String> {
        match change {
            Change::Add(items) => self.place(items).map(|()| format!("Pasted {amount}.")),
            Change::Replace(imported) => {
                self.edit(None, |document| *document = imported);
                self.choose(Selection { wave: 0, part: Part::Wave }, None);
                self.query.clear();
                Ok(format!("Imported {amount}."))
            }
        }
    }
}
