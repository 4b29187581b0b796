//! Why a command exits with status 1.

use std::io::Write;

use ninefold_content::{Problem, Report, Severity, Unknown};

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
}

impl Failure {
    /// A fault in the value of an argument, shown as one in a file would be.
    pub(crate) fn argument(name: &str, value: &str, message: impl ToString, advice: &str) -> Self {
        let problem = Problem::new(Severity::Error, name, message.to_string()).at(value, 0..value.len());
        Self::Input(problem.suggesting(advice).into())
    }

    pub(crate) fn unknown(name: &str, value: &str, unknown: &Unknown<'_>) -> Self {
        Self::argument(name, value, unknown, &unknown.advice())
    }

    pub(crate) fn unwritable(path: &std::path::Path, error: &dyn std::error::Error) -> Self {
        Self::Input(
            Problem::new(Severity::Error, &path.display().to_string(), format!("cannot be written: {error}")).into(),
        )
    }
}

/// Prints problems to standard error.
pub(crate) fn tell(report: &Report) {
    if !report.problems().is_empty() {
        // With no standard error there is nowhere left to say so.
        let _ = writeln!(std::io::stderr(), "{report}");
    }
}
