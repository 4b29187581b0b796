//! The live list of what is wrong. A click selects the place.

mod remedies;

use egui::{Label, RichText, ScrollArea, Sense, Ui};
use ninefold_content::{Pointer, Problem, Severity};
use ninefold_ui::{icon, sentence, theme};
use serde_json::json;

use super::{content, map};
use crate::level::selection::{self, Part, Selection};
use crate::level::totals::{Spike, WaveTotals};
use crate::level::{OpenLevel, entry_around, place_text, problem_text};
use crate::widgets::fixes_ui;

/// As many as leave the inspector room for its fields.
const MOST_IN_BRIEF: usize = 2;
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
            ui.colored_label(
                theme::GOOD,
                format!("{} No problems in the file. Balance shows how it plays.", icon::CHECK_CIRCLE),
            );
        }
        map::crop_ui(ui, open_level);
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
    fixes_ui(ui, open_level, ("spike", wave), |open_level| {
        let accept = place.pointer().key("accept");
        open_level.fix("It is meant", |document| document.insert(&accept, usize::MAX, &json!("spike")))
    });
}

fn problem_ui(ui: &mut Ui, open_level: &mut OpenLevel, problem: &Problem) {
    let (icon, color) = match problem.severity() {
        Severity::Error => (icon::WARNING, theme::BAD),
        _ => (icon::INFO, theme::ACCENT),
    };
    let title = ui.button(RichText::new(format!("{icon} {}", place_text(open_level, problem))).color(color));
    let words = ui.add(Label::new(problem_text(problem)).sense(Sense::click()));
    if (title.clicked() || words.clicked()) && open_level.is_own(problem) {
        if !content::pointer().contains(problem.pointer()) {
            open_level.choose(open_level.selection.around(problem.pointer()), None);
        }
        open_level.field_to_focus = Some(problem.pointer().clone());
    }
    remedies_ui(ui, open_level, problem);
}

fn remedies_ui(ui: &mut Ui, open_level: &mut OpenLevel, problem: &Problem) {
    let subject = (problem.file(), problem.pointer(), problem.message());
    fixes_ui(ui, open_level, subject, |open_level| remedies::of(problem, open_level));
}

/// The errors in what the inspector shows. A faulty spec is left out, since its field explains it.
pub(crate) fn of_selection(open_level: &OpenLevel) -> Vec<Problem> {
    let selection = open_level.selection;
    let is_shown = |pointer: &Pointer| match selection.part {
        Part::Map => {
            let is_a_tile = |(entry, _): (Pointer, _)| entry.key("at") == *pointer;
            let is_on_map = entry_around(pointer).is_some_and(is_a_tile) || *pointer == map::hero_start();
            selection.around(pointer) == selection || is_on_map
        }
        Part::Group(_) | Part::Recurring(_) if *pointer == selection.pointer().key("enemy") => {
            open_level.spec(&selection.pointer()).is_some()
        }
        _ => selection.around(pointer) == selection && !content::pointer().contains(pointer),
    };
    let errors = open_level.report().problems().iter().filter(|problem| problem.severity() == Severity::Error);
    errors.filter(|problem| open_level.is_own(problem) && is_shown(problem.pointer())).cloned().collect()
}

/// The first of some errors, with their fixes.
pub(crate) fn brief_ui(ui: &mut Ui, open_level: &mut OpenLevel, errors: &[Problem]) {
    if open_level.selection.part == Part::Map && map::crop_ui(ui, open_level) {
        return;
    }
    for problem in errors.iter().take(MOST_IN_BRIEF) {
        ui.label(RichText::new(problem_text(problem)).size(12.5).color(theme::BAD));
        ui.horizontal_wrapped(|ui| remedies_ui(ui, open_level, problem));
    }
    if let Some(more @ 1..) = errors.len().checked_sub(MOST_IN_BRIEF) {
        ui.label(theme::faint(format!("and {more} more, under Problems")));
    }
}
