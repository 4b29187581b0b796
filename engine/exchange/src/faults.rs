//! The problems of one text, each at its place there.

use std::ops::Range;

use ninefold_content::{Problem, Report, Severity};

use crate::options::Asker;

/// Bytes of the text.
pub(crate) type Span = Range<usize>;

/// What is wrong, and perhaps how to mend it.
pub(crate) struct Complaint {
    message: String,
    advice: Option<String>,
}

impl Complaint {
    pub(crate) fn new(message: impl Into<String>, advice: impl Into<String>) -> Self {
        Self { message: message.into(), advice: Some(advice.into()) }
    }

    /// Puts the name of what is at fault before a message that reads on from it.
    pub(crate) fn about(self, name: &str) -> Self {
        Self { message: format!("`{name}` {}", self.message), ..self }
    }
}

impl From<String> for Complaint {
    fn from(message: String) -> Self {
        Self { message, advice: None }
    }
}

impl From<&Problem> for Complaint {
    fn from(problem: &Problem) -> Self {
        Self { message: problem.message().to_owned(), advice: problem.suggestion().map(str::to_owned) }
    }
}

pub(crate) struct Faults<'a> {
    file: &'a str,
    pub(crate) text: &'a str,
    pub(crate) asker: Asker,
    pub(crate) report: Report,
}

impl<'a> Faults<'a> {
    pub(crate) fn new(file: &'a str, text: &'a str, asker: Asker, report: Report) -> Self {
        Self { file, text, asker, report }
    }

    pub(crate) fn error<C: Into<Complaint>>(&mut self, at: &Span, complain: impl FnOnce() -> C) {
        self.add(Severity::Error, Some(at), complain);
    }

    pub(crate) fn warn<C: Into<Complaint>>(&mut self, at: &Span, complain: impl FnOnce() -> C) {
        self.add(Severity::Warning, Some(at), complain);
    }

    /// `complain` is called only for a problem that will be shown, since a text can hold a million.
    pub(crate) fn add<C: Into<Complaint>>(
        &mut self,
        severity: Severity,
        at: Option<&Span>,
        complain: impl FnOnce() -> C,
    ) {
        // One with no place must not push out those that have one.
        let offset = at.map_or(usize::MAX, |at| at.start);
        self.report.add(severity, self.file, Some(offset), || {
            let Complaint { message, advice } = complain().into();
            let problem = Problem::new(severity, self.file, message);
            let problem = at.into_iter().fold(problem, |problem, at| problem.at(self.text, at.clone()));
            advice.into_iter().fold(problem, Problem::suggesting)
        });
    }

    /// Where a slice of the text lies in it.
    pub(crate) fn span(&self, slice: &str) -> Span {
        let start = nom::Offset::offset(self.text, slice);
        start..start + slice.len()
    }

    pub(crate) fn into_report(self) -> Report {
        self.report
    }
}
