//! The live list of what is wrong. A click selects the place.

use egui::{Label, RichText, ScrollArea, Sense, Ui};
use ninefold_content::{Problem, Report, Severity, Step};

use crate::skin::{icon, sentence, theme};
use crate::workpiece::Workpiece;

pub(crate) fn tab_title(report: &Report) -> RichText {
    match report.problems().len() + report.omitted() {
        0 => RichText::new("Problems"),
        count => {
            RichText::new(format!("Problems ({count})")).color(if report.is_ok() { theme::ACCENT } else { theme::BAD })
        }
    }
}

pub(crate) fn problems_ui(ui: &mut Ui, work: &mut Workpiece) {
    let report = work.report().clone();
    ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        if report.problems().is_empty() {
            ui.colored_label(theme::GOOD, format!("{} No problems. The level is ready to play.", icon::CHECK_CIRCLE));
        }
        for problem in report.problems() {
            ui.horizontal_wrapped(|ui| problem_ui(ui, work, problem));
        }
        if report.omitted() > 0 {
            ui.label(theme::faint(format!("and {} more", report.omitted())));
        }
    });
}

/// The problem and its suggestion, as one or two sentences.
pub(crate) fn describe(problem: &Problem) -> String {
    let advice = problem.suggestion().map(|advice| format!(". {}", sentence(advice))).unwrap_or_default();
    sentence(problem.message()) + &advice
}

fn problem_ui(ui: &mut Ui, work: &mut Workpiece, problem: &Problem) {
    let (icon, color) = match problem.severity() {
        Severity::Error => (icon::WARNING, theme::BAD),
        _ => (icon::INFO, theme::ACCENT),
    };
    let place = work.selection.around(problem.pointer());
    let title = ui.button(RichText::new(format!("{icon} {}", place.title())).color(color));
    let words = ui.add(Label::new(describe(problem)).sense(Sense::click()));
    if title.clicked() || words.clicked() {
        work.selection = place.within(work.document());
    }
    // The inspector has no field for a key that it does not know, so this is the way to be rid of one.
    if let Some(Step::Key(key)) = problem.pointer().steps().last()
        && !["waves", "groups", "enemy", "points", "paths"].contains(&&**key)
        && work.document().get(problem.pointer()).is_some()
        && ui.small_button(format!("Remove “{}”", key.chars().take(24).collect::<String>())).clicked()
    {
        work.edit(None, |document| document.remove(problem.pointer()));
    }
}
