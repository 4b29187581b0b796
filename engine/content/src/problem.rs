//! What is wrong with a file, where, and how to mend it.

use std::fmt;
use std::ops::Range;

use unicode_width::UnicodeWidthStr;

use crate::document::Pointer;
use crate::limits;
use crate::location::{Location, Position};
use crate::table::is_invisible;

/// Characters of context on each side of a fault, and of the fault itself.
pub(crate) const CONTEXT: usize = 48;

/// Whether a problem keeps a file from being played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Severity {
    /// The file cannot be used.
    Error,
    /// The file works, but probably not as meant.
    Warning,
}

impl fmt::Display for Severity {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Error => "error",
            Self::Warning => "warning",
        })
    }
}

/// One fault in a file. It displays with its place, an excerpt and the suggestion.
#[derive(Clone, Debug, PartialEq)]
pub struct Problem {
    severity: Severity,
    file: String,
    message: String,
    suggestion: Option<String>,
    /// Takes the place of a suggestion that speaks of the command line.
    window_suggestion: Option<&'static str>,
    /// The key that an unknown one is probably a typo of.
    meant_key: Option<&'static str>,
    location: Option<Location>,
    pointer: Pointer,
}

/// Text that cannot steer a terminal or break a line.
pub fn printable(text: &str) -> String {
    let tame = |c: char| match c {
        '\t' | '\n' | '\r' | '\u{2028}' | '\u{2029}' => ' ',
        '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => char::REPLACEMENT_CHARACTER,
        c if c.is_control() => char::REPLACEMENT_CHARACTER,
        c => c,
    };
    text.chars().map(tame).collect()
}

/// The start of a user's text, with what has no width made visible, since it may be the very fault.
pub(crate) fn clipped(text: &str) -> String {
    let cut = text.char_indices().nth(CONTEXT).map_or(text.len(), |(cut, _)| cut);
    let mut shown = printable(&text[..cut]);
    while let Some((at, c)) = shown.char_indices().find(|&(_, c)| is_invisible(c)) {
        shown.replace_range(at..at + c.len_utf8(), &format!("<U+{:04X}>", u32::from(c)));
    }
    if cut < text.len() { shown + "…" } else { shown }
}

/// A user's word, fit to stand in a message.
pub fn quoted(word: &str) -> String {
    format!("`{}`", clipped(word))
}

impl Problem {
    #[doc(hidden)]
    pub fn new(severity: Severity, file: &str, message: impl Into<String>) -> Self {
        let (file, message) = (file.to_owned(), printable(&message.into()));
        let (suggestion, window_suggestion, meant_key, location, pointer) = Default::default();
        Self { severity, file, message, suggestion, window_suggestion, meant_key, location, pointer }
    }

    /// Places the problem at these bytes of the file's text.
    #[doc(hidden)]
    pub fn at(self, text: &str, span: Range<usize>) -> Self {
        self.located(Location::find(text, span, Position::START))
    }

    pub(crate) fn located(self, location: Location) -> Self {
        Self { location: Some(location), ..self }
    }

    #[doc(hidden)]
    pub fn suggesting(self, suggestion: impl Into<String>) -> Self {
        Self { suggestion: Some(printable(&suggestion.into())), ..self }
    }

    /// Gives the advice for a user of the game's window or page, where the suggestion names a command or a flag.
    #[doc(hidden)]
    pub fn suggesting_in_window(self, suggestion: &'static str) -> Self {
        Self { window_suggestion: Some(suggestion), ..self }
    }

    /// The problem as the game's window or page tells it.
    #[doc(hidden)]
    pub fn for_window(&self) -> Self {
        let suggestion = self.window_suggestion.map(str::to_owned).or_else(|| self.suggestion.clone());
        Self { suggestion, ..self.clone() }
    }

    pub(crate) fn meaning_key(self, meant_key: Option<&'static str>) -> Self {
        Self { meant_key, ..self }
    }

    #[doc(hidden)]
    pub fn meant_key(&self) -> Option<&'static str> {
        self.meant_key
    }

    pub(crate) fn pointing(self, pointer: Pointer) -> Self {
        Self { pointer, ..self }
    }

    fn offset(&self) -> Option<usize> {
        self.location.as_ref().map(|location| location.position.offset)
    }

    /// Whether it keeps the file from being played.
    pub fn severity(&self) -> Severity {
        self.severity
    }

    /// The file, as it was named when it was read.
    pub fn file(&self) -> &str {
        &self.file
    }

    /// What is wrong.
    pub fn message(&self) -> &str {
        &self.message
    }

    /// How to mend it, where that is known.
    pub fn suggestion(&self) -> Option<&str> {
        self.suggestion.as_deref()
    }

    /// The line, from 1. A file that could not be opened has none.
    pub fn line(&self) -> Option<usize> {
        self.location.as_ref().map(|location| location.position.line)
    }

    /// The column in characters, from 1.
    pub fn column(&self) -> Option<usize> {
        self.location.as_ref().map(|location| location.position.column)
    }

    /// The text around the fault, clipped to fit a line.
    pub fn excerpt(&self) -> Option<&str> {
        self.location.as_ref().map(|location| location.excerpt.as_str())
    }

    /// The value at fault, for an editor to select.
    #[doc(hidden)]
    pub fn pointer(&self) -> &Pointer {
        &self.pointer
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", printable(&self.file))?;
        if let Some(Location { position: Position { line, column, .. }, .. }) = &self.location {
            write!(f, ":{line}:{column}")?;
        }
        write!(f, ": {}: {}", self.severity, self.message)?;
        if let Some(Location { excerpt, fault, .. }) = self.location.as_ref().filter(|at| !at.excerpt.is_empty()) {
            let indent = " ".repeat(excerpt[..fault.start].width());
            let carets = "^".repeat(excerpt[fault.clone()].width().max(1));
            write!(f, "\n  | {excerpt}\n  | {indent}{carets}")?;
        }
        match &self.suggestion {
            Some(suggestion) => write!(f, "\n  = help: {suggestion}"),
            None => Ok(()),
        }
    }
}

/// Every problem found: the first hundred in full, errors before warnings, and a count of the rest.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Report {
    problems: Vec<Problem>,
    errors: usize,
    warnings: usize,
    /// Of those kept in full.
    listed_warnings: usize,
}

impl Report {
    /// The problems kept in full, by file and place.
    pub fn problems(&self) -> &[Problem] {
        &self.problems
    }

    /// How many more there are than [`Self::problems`] holds.
    pub fn omitted(&self) -> usize {
        self.errors + self.warnings - self.problems.len()
    }

    /// Whether there is no error. There may be warnings.
    pub fn is_ok(&self) -> bool {
        self.errors == 0
    }

    #[doc(hidden)]
    pub fn errors(&self) -> usize {
        self.errors
    }

    /// The report as the game's window or page tells it.
    #[doc(hidden)]
    pub fn for_window(&self) -> Self {
        Self { problems: self.problems.iter().map(Problem::for_window).collect(), ..*self }
    }

    /// Errors and warnings, listed or not.
    pub(crate) fn count(&self) -> usize {
        self.errors + self.warnings
    }

    /// Counts a problem, and describes it only if it will be shown: a file can hold a million of them.
    #[doc(hidden)]
    pub fn add(&mut self, severity: Severity, file: &str, offset: Option<usize>, describe: impl FnOnce() -> Problem) {
        if let Some(index) = self.make_room(severity, file, offset) {
            self.problems.insert(index, describe());
        }
    }

    /// Counts a problem, and gives its place in the list if it gets one. This is compiled once, and not for each caller.
    fn make_room(&mut self, severity: Severity, file: &str, offset: Option<usize>) -> Option<usize> {
        match severity {
            Severity::Error => self.errors += 1,
            Severity::Warning => self.warnings += 1,
        }
        let same_file = |kept: &Problem| kept.file == file;
        let is_later = |kept: &Problem| same_file(kept) && kept.offset() > offset;
        // A file is not read in the order of its text, so a problem found late may belong among the first.
        if self.problems.len() == limits::PROBLEMS {
            let least = if self.listed_warnings > 0 { Severity::Warning } else { Severity::Error };
            let last_of_the_least = self.problems.iter().rposition(|kept| kept.severity == least);
            let gives_way = |&index: &usize| least > severity || (least == severity && is_later(&self.problems[index]));
            self.problems.remove(last_of_the_least.filter(gives_way)?);
            self.listed_warnings -= usize::from(least == Severity::Warning);
        }
        self.listed_warnings += usize::from(severity == Severity::Warning);
        let after_its_file = || self.problems.iter().rposition(same_file).map_or(self.problems.len(), |last| last + 1);
        Some(self.problems.iter().position(is_later).unwrap_or_else(after_its_file))
    }

    fn push(&mut self, problem: Problem) {
        self.add(problem.severity, &problem.file.clone(), problem.offset(), || problem);
    }

    /// Drops the warnings that `known` has given already.
    pub(crate) fn forget_warnings(&mut self, known: &Self) {
        let before = self.problems.len();
        self.problems.retain(|problem| problem.severity != Severity::Warning || !known.problems.contains(problem));
        self.warnings -= before - self.problems.len();
        self.listed_warnings -= before - self.problems.len();
    }

    #[doc(hidden)]
    pub fn merge(&mut self, other: Self) {
        let (errors, warnings) = (self.errors + other.errors, self.warnings + other.warnings);
        for problem in other.problems {
            self.push(problem);
        }
        (self.errors, self.warnings) = (errors, warnings);
    }
}

impl From<Problem> for Report {
    fn from(problem: Problem) -> Self {
        let mut report = Self::default();
        report.push(problem);
        report
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (i, problem) in self.problems.iter().enumerate() {
            write!(f, "{}{problem}", if i == 0 { "" } else { "\n" })?;
        }
        match self.omitted() {
            0 => Ok(()),
            1 => write!(f, "\nand 1 more problem"),
            more => write!(f, "\nand {} more problems", limits::grouped(more)),
        }
    }
}

impl std::error::Error for Report {}
