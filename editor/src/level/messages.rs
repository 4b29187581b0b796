//! Problems as sentences for the designer.

use ninefold_content::{Problem, Report};
use ninefold_ui::sentence;

/// The problem and its suggestion, as one or two sentences.
pub(crate) fn problem_text(problem: &Problem) -> String {
    let advice = problem.suggestion().map(|advice| format!(". {}", sentence(advice))).unwrap_or_default();
    sentence(problem.message()) + &advice
}

/// The first problems with some other file, one to a line.
pub(crate) fn report_text(report: &Report) -> String {
    let line = |problem: &Problem| {
        let line = problem.line().map(|line| format!(", line {line}")).unwrap_or_default();
        format!("In {}{line}: {}", problem.file(), problem_text(problem))
    };
    report.problems().iter().take(3).map(line).collect::<Vec<_>>().join("\n")
}
