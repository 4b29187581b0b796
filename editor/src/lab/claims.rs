//! The page of claims: whether each holds, and pinning a bot's present result as one.

use egui::{Button, RichText, ScrollArea, Ui};
use ninefold_balance::{Fate, Verdict, claim_in_words};
use ninefold_content::{Bot, Claim, Claimant, Pointer, WaveNumber};
use serde_json::json;

use super::Lab;
use crate::form::named;
use crate::problems::in_words;
use crate::selection::{Part, Selection};
use crate::skin::{icon, sentence, theme};
use crate::workpiece::{Workpiece, put};

const MOST_SHOWN: usize = 60;

fn expect() -> Pointer {
    Pointer::root().key("expect")
}

impl Lab {
    pub(super) fn claims_ui(&self, ui: &mut Ui, work: &mut Workpiece) {
        let Some(results) = self.results() else { return };
        ui.horizontal(|ui| {
            let bots: Vec<_> = results.bots.iter().map(|result| result.bot).collect();
            self.pin_ui(ui, work, &[self.bot], format!("Pin {}", self.bot.name(results.level.catalog())));
            self.pin_ui(ui, work, &bots, "Pin every bot".to_owned());
            ui.add(egui::Label::new(theme::faint("“ninefold test” proves claims too.")).truncate());
        });
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            if results.level.claims.is_empty() {
                ui.label(theme::faint("No claims yet. Pin a result, and you are told when an edit changes it."));
            }
            ui.add_enabled_ui(self.is_current(), |ui| {
                for (index, claim) in results.level.claims.iter().enumerate().take(MOST_SHOWN) {
                    let words = sentence(claim_in_words(claim, results.level.catalog()));
                    let verdict = self.news.verdicts.get(index).and_then(Option::as_ref);
                    ui.horizontal_wrapped(|ui| claim_ui(ui, work, index, claim, &words, verdict));
                }
            });
        });
    }

    /// A button that writes these bots' results into `expect`, in place of what it said of them.
    pub(super) fn pin_ui(&self, ui: &mut Ui, work: &mut Workpiece, bots: &[Bot], words: String) {
        let Some(results) = self.results() else { return };
        let fate = |&bot: &Bot| Some((bot, results.of(bot).filter(|it| !it.is_stale && self.is_current())?.fate?));
        let fates: Option<Vec<_>> = bots.iter().map(fate).collect();
        let button = ui.add_enabled(fates.is_some(), Button::new(format!("{} {words}", icon::PUSH_PIN)));
        let button = button.on_hover_text("Keep the present result as a claim in the level");
        if !button.on_disabled_hover_text("The result is not in yet").clicked() {
            return;
        }
        let level = &results.level;
        work.edit(None, |document| {
            for (bot, fate) in fates.into_iter().flatten() {
                let mut claim = match fate {
                    Fate::Won { lives } | Fate::Stopped { lives } => json!({ "outcome": "won", "lives": lives }),
                    Fate::Lost { .. } => json!({ "outcome": "lost" }),
                };
                claim["bot"] = json!(bot.name(level.catalog()));
                if level.has_wave(WaveNumber::from_index(results.waves)) {
                    claim["waves"] = json!(results.waves);
                }
                // One on several seeds says more than this game can.
                match level.claims.iter().position(|old| old.claimant == Claimant::Bot(bot) && old.seeds == 1) {
                    Some(old) => {
                        for key in ["outcome", "lives", "waves"] {
                            put(document, &expect().index(old).key(key), claim.get(key).cloned());
                        }
                    }
                    None => document.insert(&expect(), usize::MAX, &claim),
                }
            }
        });
    }
}

fn claim_ui(ui: &mut Ui, work: &mut Workpiece, index: usize, claim: &Claim, words: &str, verdict: Option<&Verdict>) {
    let remove = named(ui.add(Button::new(theme::faint(icon::TRASH)).small()), &format!("Remove claim {}", index + 1));
    if remove.on_hover_text("Remove this claim").clicked() {
        let is_last = work.document().count(&expect()) == 1;
        work.edit(None, |document| document.remove(&if is_last { expect() } else { expect().index(index) }));
    }
    match verdict {
        None => drop(ui.label(RichText::new(format!("{} {words}: playing…", icon::HOURGLASS)).color(theme::FAINT))),
        Some(Verdict::Holds) => drop(ui.colored_label(theme::GOOD, format!("{} {words}: holds", icon::CHECK_CIRCLE))),
        Some(Verdict::Unplayable(report)) => {
            drop(ui.colored_label(theme::BAD, format!("{} {words}: {}", icon::X_CIRCLE, in_words(report))))
        }
        Some(Verdict::Broken { wave, seed, reason }) => {
            let seed = if claim.seeds > 1 { format!(" with seed {seed}") } else { String::new() };
            ui.colored_label(
                theme::BAD,
                format!("{} {words}: broken in wave {wave}{seed}, where {reason}", icon::X_CIRCLE),
            );
            if ui.small_button(format!("Show wave {wave}")).clicked() {
                work.choose(Selection { wave: wave.index(), part: Part::Wave }, None);
            }
        }
    }
}
