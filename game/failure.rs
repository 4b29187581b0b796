//! Why a command fails.

use std::io::Write;

use ninefold_content::{Problem, Report, Severity};

#[derive(Debug, thiserror::Error)]
pub(crate) enum Failure {
    #[error("{0}")]
    Input(#[from] Report),
    #[error("error: cannot write the output: {0}")]
    Output(#[from] std::io::Error),
    #[error("error: cannot open a window ({0}); `ninefold sim LEVEL` plays without one")]
    NoWindow(String),
    #[error("the problems have been printed")]
    Reported,
    #[error("the program has panicked, and has said what it saved")]
    Panicked,
}

impl Failure {
    /// An error in a file, or at an address.
    pub(crate) fn at(place: impl std::fmt::Display, message: impl Into<String>) -> Self {
        Self::Input(Problem::new(Severity::Error, &place.to_string(), message).into())
    }

    /// A save or a replay that cannot be used.
    pub(crate) fn file(path: &std::path::Path, error: &ninefold_sim::FileError) -> Self {
        Self::at(path.display(), error.to_string())
    }

    pub(crate) fn unwritable(path: &std::path::Path, error: &dyn std::error::Error) -> Self {
        Self::at(path.display(), format!("cannot be written: {error}"))
    }
}

/// Prints problems to standard error.
pub(crate) fn tell(report: &Report) {
    if !report.problems().is_empty() {
        // With no standard error there is nowhere left to say so.
        let _ = writeln!(std::io::stderr(), "{report}");
    }
}
