//! The live list of what is wrong. A click selects the place.

use egui::{Label, RichText, ScrollArea, Sense, Ui};
use ninefold_content::{Problem, Severity, Step};
use ninefold_ui::{icon, sentence, theme};
use serde_json::json;

use crate::level::selection::{self, Part, Selection};
use crate::level::totals::{Spike, WaveTotals};
use crate::level::{OpenLevel, problem_text};

const MOST_SPIKES: usize = 20;

/// The spikes that their waves do not accept.
fn spikes(open_level: &OpenLevel, totals: &WaveTotals) -> Vec<Spike> {
    let accepted = |wave| open_level.text(&selection::waves().index(wave).key("accept")).to_lowercase();
    let is_meant = |spike: &Spike| accepted(spike.wave).contains("spike");
    totals.spikes().iter().copied().filter(|spike| !is_meant(spike)).take(MOST_SPIKES).collect()
}

pub(crate) fn tab_title(open_level: &OpenLevel, totals: &WaveTotals) -> RichText {
    let report = open_level.report();
    match report.problems().len() + report.omitted() + spikes(open_level, totals).len() {
        0 => RichText::new("Problems"),
        count => {
            RichText::new(format!("Problems ({count})")).color(if report.is_ok() { theme::ACCENT } else { theme::BAD })
        }
    }
}

pub(crate) fn problems_ui(ui: &mut Ui, open_level: &mut OpenLevel, totals: &WaveTotals) {
    let (report, spikes) = (open_level.report().clone(), spikes(open_level, totals));
    ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        if report.problems().is_empty() && spikes.is_empty() {
            ui.colored_label(theme::GOOD, format!("{} No problems. The level is ready to play.", icon::CHECK_CIRCLE));
        }
        for problem in report.problems() {
            ui.horizontal_wrapped(|ui| problem_ui(ui, open_level, problem));
        }
        if report.omitted() > 0 {
            ui.label(theme::faint(format!("and {} more", report.omitted())));
        }
        for spike in spikes {
            ui.horizontal_wrapped(|ui| spike_ui(ui, open_level, spike));
        }
    });
}

fn spike_ui(ui: &mut Ui, open_level: &mut OpenLevel, Spike { wave, enemies, before }: Spike) {
    let place = Selection { wave, part: Part::Wave };
    let title = ui.button(RichText::new(format!("{} {}", icon::TREND_UP, place.title())).color(theme::ACCENT));
    let words = format!("A spike: {enemies} enemies, after {before} in the wave before. Check `count` and `grow`.");
    if title.union(ui.add(Label::new(sentence(words)).sense(Sense::click()))).clicked() {
        open_level.choose(place, None);
    }
    if wave < open_level.document().count(&selection::waves()) && ui.small_button("It is meant").clicked() {
        open_level.edit(None, |document| document.insert(&place.pointer().key("accept"), usize::MAX, &json!("spike")));
    }
}

fn problem_ui(ui: &mut Ui, open_level: &mut OpenLevel, problem: &Problem) {
    let (icon, color) = match problem.severity() {
        Severity::Error => (icon::WARNING, theme::BAD),
        _ => (icon::INFO, theme::ACCENT),
    };
    let place = open_level.selection.around(problem.pointer());
    let title = ui.button(RichText::new(format!("{icon} {}", place.title())).color(color));
    let words = ui.add(Label::new(problem_text(problem)).sense(Sense::click()));
    if title.clicked() || words.clicked() {
        open_level.choose(place, None);
        open_level.field_to_focus = Some(problem.pointer().clone());
    }
    // The inspector has no field for a key that it does not know, so this is the way to be rid of one.
    if let Some(Step::Key(key)) = problem.pointer().steps().last()
        && !["waves", "groups", "enemy", "points", "paths"].contains(&&**key)
        && open_level.document().get(problem.pointer()).is_some()
        && ui.small_button(format!("Remove “{}”", key.chars().take(24).collect::<String>())).clicked()
    {
        open_level.edit(None, |document| document.remove(problem.pointer()));
    }
}
