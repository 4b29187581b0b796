//! The page of findings, each with its fix.

use egui::{Button, Label, RichText, ScrollArea, Sense, Ui};
use ninefold_balance::Finding;
use ninefold_content::FindingKind;
use ninefold_ui::{icon, sentence, theme};

use super::Lab;
use crate::level::OpenLevel;
use crate::level::selection::{self, Part, Selection};
use crate::widgets::fixes_ui;

const MOST_SHOWN: usize = 40;

pub(super) fn icon(kind: FindingKind) -> &'static str {
    match kind {
        FindingKind::Unanswerable => icon::PROHIBIT,
        FindingKind::Unaffordable => icon::COINS,
        FindingKind::DominantTower => icon::CROWN_SIMPLE,
        FindingKind::Spike => icon::WARNING,
        FindingKind::Lull => icon::MOON,
        FindingKind::Unannounced => icon::MEGAPHONE_SIMPLE,
        FindingKind::Trivial => icon::FEATHER,
        FindingKind::OneRecipe => icon::LIST_NUMBERS,
        FindingKind::OneAnswer => icon::KEY,
        FindingKind::UnusedTower => icon::CASTLE_TURRET,
    }
}

impl Lab {
    pub(super) fn audit_ui(&self, ui: &mut Ui, open_level: &mut OpenLevel) {
        let Some(results) = self.results() else { return };
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            if self.findings() == 0 && self.is_current() && self.status.progress.is_none() {
                ui.colored_label(theme::GOOD, format!("{} The audit has found nothing.", icon::CHECK_CIRCLE));
            }
            if let Some(fate) = self.defeat() {
                ui.colored_label(
                    theme::BAD,
                    format!("{} The competent bot, mixed, {fate}. Tune can ease the waves.", icon::SKULL),
                );
            }
            for finding in results.findings.iter().take(MOST_SHOWN) {
                // A stale finding's wave may have moved, so it cannot be acted on.
                ui.add_enabled_ui(self.is_current() && !finding.is_stale, |ui| {
                    theme::card().inner_margin(6).show(ui, |ui| finding_ui(ui, open_level, finding));
                });
            }
            if let Some(more @ 1..) = results.findings.len().checked_sub(MOST_SHOWN) {
                ui.label(theme::faint(format!("and {more} more")));
            }
        });
    }
}

fn finding_ui(ui: &mut Ui, open_level: &mut OpenLevel, finding: &Finding) {
    ui.set_width(ui.available_width());
    let (wave, authored) = (finding.wave.index(), open_level.document().count(&selection::waves()));
    let (place, kind) = (Selection { wave, part: Part::Wave }, finding.kind.to_string());
    let is_of_wave = !finding.kind.is_of_level() && wave < authored;
    let scope =
        if finding.kind.is_of_level() { "The whole level".to_owned() } else { format!("Wave {}", finding.wave) };
    let title = format!("{} {scope}: {}", icon(finding.kind), kind.replace('_', " "));
    ui.horizontal_wrapped(|ui| {
        let title = ui.add(Button::new(RichText::new(title).color(theme::ACCENT)).frame(false));
        if is_of_wave && title.on_hover_text("Select this wave").clicked() {
            open_level.choose(place, None);
        }
        let subject = (wave, &finding.message, finding.fix.as_ref().map(|fix| &fix.words));
        let is_fixed = fixes_ui(ui, open_level, subject, |open_level| {
            let fix = finding.fix.as_ref()?;
            open_level.fix(format!("{} {}", icon::WRENCH, sentence(&fix.words)), |document| fix.apply(document))
        });
        if is_fixed {
            open_level.choose(place, None);
        }
        // Any wave can accept a finding about the whole level.
        let host = if finding.kind.is_of_level() { wave.min(authored.saturating_sub(1)) } else { wave };
        fixes_ui(ui, open_level, (host, &kind), |open_level| {
            let accept = selection::waves().index(host).key("accept");
            open_level.fix("It is meant", |document| document.insert(&accept, usize::MAX, &kind.as_str().into()))
        });
    });
    if ui.add(Label::new(RichText::new(sentence(&finding.message) + ".").size(13.0)).sense(Sense::click())).clicked()
        && is_of_wave
    {
        open_level.choose(place, None);
    }
}
