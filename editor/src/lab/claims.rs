//! The page of claims: whether each holds, and pinning a bot's present result as one.

use egui::{Button, RichText, ScrollArea, Ui};
use ninefold_balance::{Fate, Verdict, claim_in_words};
use ninefold_content::{Bot, Claim, Claimant, Document, Ending, Level, Pointer, WaveNumber};
use ninefold_ui::{icon, sentence, theme};
use serde_json::json;

use super::Lab;
use crate::level::selection::{Part, Selection};
use crate::level::variants::VariantSlot;
use crate::level::{OpenLevel, put, report_text};
use crate::touch::Fit;
use crate::widgets::named;

const MOST_SHOWN: usize = 60;

fn expect() -> Pointer {
    Pointer::root().key("expect")
}

impl Lab {
    pub(super) fn claims_ui(&self, ui: &mut Ui, open_level: &mut OpenLevel) {
        let Some(results) = self.results() else { return };
        ui.horizontal(|ui| {
            let bots: Vec<_> = results.bots.iter().map(|result| result.bot).collect();
            self.pin_ui(ui, open_level, &[self.bot], format!("Pin {}", self.bot.name(results.level.catalog())));
            self.pin_ui(ui, open_level, &bots, "Pin every bot".to_owned());
            ui.add(egui::Label::new(theme::faint("Claims are proved again after each edit.")).truncate());
        });
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            if results.level.claims.is_empty() {
                ui.label(theme::faint("No claims yet. Pin a result, and you are told when an edit changes it."));
            }
            ui.add_enabled_ui(self.is_current(), |ui| {
                for (index, claim) in results.level.claims.iter().enumerate().take(MOST_SHOWN) {
                    let words = sentence(claim_in_words(claim, results.level.catalog()));
                    let verdict = self.status.verdicts.get(index).and_then(Option::as_ref);
                    ui.horizontal_wrapped(|ui| claim_ui(ui, open_level, index, claim, &words, verdict));
                }
            });
        });
    }

    /// A button that writes these bots' results into `expect`.
    pub(super) fn pin_ui(&self, ui: &mut Ui, open_level: &mut OpenLevel, bots: &[Bot], words: String) {
        let Some(results) = self.results() else { return };
        let level = &results.level;
        let last_wave =
            level.has_wave(WaveNumber::from_index(results.waves)).then(|| WaveNumber::from_index(results.waves - 1));
        let claim = |&bot: &Bot| {
            let (ending, lives) = match results.of(bot).filter(|it| !it.is_stale && self.is_current())?.fate? {
                Fate::Won { lives } | Fate::Stopped { lives } => (Ending::Won, lives),
                Fate::Lost { .. } => (Ending::Lost, 1),
                Fate::Halted(_) => return None,
            };
            Some((
                bot,
                Claim {
                    claimant: Claimant::Bot(bot),
                    ending,
                    lives,
                    last_wave,
                    seeds: 1,
                    variant: level.variant().variant.clone(),
                },
            ))
        };
        // A claim about `expert` would search afresh after every edit.
        let quick: Vec<_> = bots.iter().filter(|bot| !matches!(bot, Bot::Expert(_))).collect();
        let claims = quick.iter().copied().map(claim).collect::<Option<Vec<_>>>().filter(|it| !it.is_empty());
        let is_pinned = claims.as_ref().is_some_and(|claims| claims.iter().all(|(_, it)| level.claims.contains(it)));
        let words = if is_pinned { format!("{} Pinned", icon::CHECK) } else { format!("{} {words}", icon::PUSH_PIN) };
        let button = ui.add_enabled(claims.is_some() && !is_pinned, Button::new(words));
        let button = button.on_hover_text("Keep the present result as a claim in the level");
        let why_not = match is_pinned {
            true => "The level claims this",
            false if quick.is_empty() => "Save the expert's plan on the Solve page, and make a claim about that",
            false => "The result is not in yet",
        };
        if button.on_disabled_hover_text(why_not).clicked() {
            let slot = open_level.viewed();
            open_level.edit(None, |document| {
                claims.iter().flatten().for_each(|(bot, claim)| pin(document, level, slot, *bot, claim))
            });
        }
    }
}

/// Only a claim about the very same game is replaced. One on more seeds, or on fewer waves, says something else.
fn pin(document: &mut Document, level: &Level, slot: VariantSlot, bot: Bot, claim: &Claim) {
    let is_rival = |old: &Claim| *old == Claim { ending: old.ending, lives: old.lives, ..claim.clone() };
    let place = expect().index(level.claims.iter().position(is_rival).unwrap_or_else(|| {
        document.insert(&expect(), usize::MAX, &json!({ "bot": bot.name(level.catalog()) }));
        document.count(&expect()) - 1
    }));
    slot.write_into(&place, document);
    document.set(&place.key("outcome"), &json!(claim.ending.to_string()));
    put(document, &place.key("lives"), (claim.lives > 1).then(|| json!(claim.lives)));
    put(document, &place.key("waves"), claim.last_wave.map(|last| json!(last.number())));
}

fn claim_ui(
    ui: &mut Ui,
    open_level: &mut OpenLevel,
    index: usize,
    claim: &Claim,
    words: &str,
    verdict: Option<&Verdict>,
) {
    let remove = named(ui.add(ui.slim_button(theme::faint(icon::TRASH))), &format!("Remove claim {}", index + 1));
    if remove.on_hover_text("Remove this claim").clicked() {
        let is_last = open_level.document().count(&expect()) == 1;
        open_level.edit(None, |document| document.remove(&if is_last { expect() } else { expect().index(index) }));
    }
    match verdict {
        None => drop(ui.label(RichText::new(format!("{} {words}: playing…", icon::HOURGLASS)).color(theme::FAINT))),
        Some(Verdict::Holds) => drop(ui.colored_label(theme::GOOD, format!("{} {words}: true", icon::CHECK_CIRCLE))),
        Some(Verdict::NoPlan(_)) => drop(ui.label(theme::faint(format!(
            "{} {words}: not proved, since that file is not beside the level. The level plays without it.",
            icon::FILE_DASHED
        )))),
        Some(Verdict::Unplayable(report)) => drop(
            ui.colored_label(theme::BAD, format!("{} {words}: not proved. {}", icon::X_CIRCLE, report_text(report))),
        ),
        Some(Verdict::Broken { wave, seed, reason }) => {
            let seed = if claim.seeds > 1 { format!(" with seed {seed}") } else { String::new() };
            ui.colored_label(
                theme::BAD,
                format!("{} {words}: broken in wave {wave}{seed}, where {reason}", icon::X_CIRCLE),
            );
            if ui.add(ui.slim_button(format!("Show wave {wave}"))).clicked() {
                open_level.choose(Selection { wave: wave.index(), part: Part::Wave }, None);
            }
        }
    }
}
