//! The live list of what is wrong. A click selects the place.

use egui::{Label, RichText, ScrollArea, Sense, Ui};
use ninefold_content::{Problem, Report, Severity, Step};
use ninefold_ui::{icon, sentence, theme};
use serde_json::json;

use crate::selection::{self, Part, Selection};
use crate::survey::{Spike, Survey};
use crate::workpiece::Workpiece;

const MOST_SPIKES: usize = 20;

/// The spikes that their waves do not accept.
fn spikes(work: &Workpiece, survey: &Survey) -> Vec<Spike> {
    let accepted = |wave| work.text(&selection::waves().index(wave).key("accept")).to_lowercase();
    let is_meant = |spike: &Spike| accepted(spike.wave).contains("spike");
    survey.spikes().iter().copied().filter(|spike| !is_meant(spike)).take(MOST_SPIKES).collect()
}

pub(crate) fn tab_title(work: &Workpiece, survey: &Survey) -> RichText {
    let report = work.report();
    match report.problems().len() + report.omitted() + spikes(work, survey).len() {
        0 => RichText::new("Problems"),
        count => {
            RichText::new(format!("Problems ({count})")).color(if report.is_ok() { theme::ACCENT } else { theme::BAD })
        }
    }
}

pub(crate) fn problems_ui(ui: &mut Ui, work: &mut Workpiece, survey: &Survey) {
    let (report, spikes) = (work.report().clone(), spikes(work, survey));
    ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        if report.problems().is_empty() && spikes.is_empty() {
            ui.colored_label(theme::GOOD, format!("{} No problems. The level is ready to play.", icon::CHECK_CIRCLE));
        }
        for problem in report.problems() {
            ui.horizontal_wrapped(|ui| problem_ui(ui, work, problem));
        }
        if report.omitted() > 0 {
            ui.label(theme::faint(format!("and {} more", report.omitted())));
        }
        for spike in spikes {
            ui.horizontal_wrapped(|ui| spike_ui(ui, work, spike));
        }
    });
}

fn spike_ui(ui: &mut Ui, work: &mut Workpiece, Spike { wave, enemies, before }: Spike) {
    let place = Selection { wave, part: Part::Wave };
    let title = ui.button(RichText::new(format!("{} {}", icon::TREND_UP, place.title())).color(theme::ACCENT));
    let words = format!("A spike: {enemies} enemies, after {before} in the wave before. Check `count` and `grow`.");
    if title.union(ui.add(Label::new(sentence(words)).sense(Sense::click()))).clicked() {
        work.choose(place, None);
    }
    if wave < work.document().count(&selection::waves()) && ui.small_button("It is meant").clicked() {
        work.edit(None, |document| document.insert(&place.pointer().key("accept"), usize::MAX, &json!("spike")));
    }
}

/// The problem and its suggestion, as one or two sentences.
pub(crate) fn problem_text(problem: &Problem) -> String {
    let advice = problem.suggestion().map(|advice| format!(". {}", sentence(advice))).unwrap_or_default();
    sentence(problem.message()) + &advice
}

/// The first problems with some other file, one to a line.
pub(crate) fn in_words(report: &Report) -> String {
    let line = |problem: &Problem| {
        let line = problem.line().map(|line| format!(", line {line}")).unwrap_or_default();
        format!("In {}{line}: {}", problem.file(), problem_text(problem))
    };
    report.problems().iter().take(3).map(line).collect::<Vec<_>>().join("\n")
}

fn problem_ui(ui: &mut Ui, work: &mut Workpiece, problem: &Problem) {
    let (icon, color) = match problem.severity() {
        Severity::Error => (icon::WARNING, theme::BAD),
        _ => (icon::INFO, theme::ACCENT),
    };
    let place = work.selection.around(problem.pointer());
    let title = ui.button(RichText::new(format!("{icon} {}", place.title())).color(color));
    let words = ui.add(Label::new(problem_text(problem)).sense(Sense::click()));
    if title.clicked() || words.clicked() {
        work.choose(place, None);
        work.spotlight = Some(problem.pointer().clone());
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
