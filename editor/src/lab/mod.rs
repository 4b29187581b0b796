//! The balance lab: bots play the level in the background, and this tab shows how they fare.

mod audit;
mod bots;
mod claims;
mod death_map;
mod graph;
mod inquiry;
mod jobs;
mod runner;
mod search;
mod tune;

use std::path::{Path, PathBuf};
use std::sync::Arc;

use death_map::DeathScope;
use egui::{Align, Layout, RichText, Ui};
use inquiry::Topic;
use jobs::{JobRequest, JobStatus, MOST_WAVES};
use ninefold_balance::{Advice, Fate, Halt, Results, Verdict, WaveResult};
use ninefold_content::{Bot, Claimant, Document, Level};
use ninefold_ui::{icon, theme};
use runner::Runner;
use search::Searcher;
use tune::Tuner;

use crate::level::OpenLevel;
use crate::preview::towers::PreviewTowers;

#[derive(Default)]
pub(crate) struct Lab {
    /// It starts with the first level.
    runner: Option<Runner>,
    has_no_threads: bool,
    /// The level that was last handed in, and whether the document still compiles to it.
    level: Option<Arc<Level>>,
    has_errors: bool,
    /// Where its plans are looked for.
    folder: PathBuf,
    has_file: bool,
    favoured: Bot,
    status: JobStatus,
    page: Page,
    /// The bot whose line is bold, and whose kills the board shows.
    bot: Bot,
    death_scope: DeathScope,
    tuner: Tuner,
    searcher: Searcher,
    /// A bot that has been asked for, and has yet to be set to work.
    wanted: Option<Bot>,
}

/// What the lab asks of the editor.
pub(crate) enum LabRequest {
    SavePlan(Document),
    WatchAdvice(Arc<Advice>),
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Page {
    #[default]
    Headroom,
    Audit,
    Tune,
    Claims,
    Search,
}

impl Lab {
    /// A lab that works within the editor's frames.
    pub(crate) fn without_threads() -> Self {
        Self { has_no_threads: true, ..Self::default() }
    }

    /// For another document.
    pub(crate) fn reset(&mut self) {
        *self = Self { has_no_threads: self.has_no_threads, ..Self::default() };
    }

    /// Hands in the level if it has changed, and takes the latest status. `file` is where the level is saved.
    pub(crate) fn follow(&mut self, open_level: &OpenLevel, file: Option<&Path>, watched: Option<Bot>) {
        (self.has_errors, self.has_file) = (open_level.level().is_none(), file.is_some());
        if let Some(level) =
            open_level.level().filter(|level| self.level.as_ref().is_none_or(|old| !Arc::ptr_eq(old, level)))
        {
            self.level = Some(Arc::clone(level));
            self.folder = file.and_then(Path::parent).unwrap_or(Path::new("")).to_owned();
            self.send(JobRequest::Analyse(Arc::clone(level), self.folder.clone()));
            self.searcher.abandon();
        }
        match self.wanted.take_if(|_| self.level.is_some()) {
            Some(Bot::Expert(effort)) => self.inquire(Topic::Margins, effort),
            Some(bot @ Bot::Recipe(_)) => self.send(JobRequest::Add(bot)),
            _ => {}
        }
        let favoured = watched.unwrap_or(self.bot);
        if std::mem::replace(&mut self.favoured, favoured) != favoured {
            self.send(JobRequest::Favour(favoured));
        }
        if let Some(status) = self.runner.as_mut().and_then(Runner::poll) {
            self.searcher.follow(&status);
            self.status = status;
        }
        if self.tuner.follow(open_level, &self.status) {
            self.send(JobRequest::CancelTuning);
        }
        if self.status.results.as_ref().is_some_and(|results| results.of(self.bot).is_none())
            && !self.searcher.is_working()
        {
            self.bot = Bot::Mixed;
        }
    }

    fn send(&mut self, request: JobRequest) {
        let start = if self.has_no_threads { Runner::frames } else { Runner::threads };
        self.runner.get_or_insert_with(start).send(request);
    }

    /// Whether the status is of the document as it is now. Even then, some of it may be marked stale.
    fn is_current(&self) -> bool {
        let told = self.status.results.as_ref().zip(self.level.as_ref());
        !self.has_errors && told.is_some_and(|(results, level)| Arc::ptr_eq(&results.level, level))
    }

    /// Whether there is more to come without another edit.
    pub(crate) fn is_busy(&self) -> bool {
        let is_working = self.status.progress.is_some()
            || self.status.is_proving
            || self.tuner.is_working()
            || self.searcher.is_working();
        !self.has_errors && (!self.is_current() || is_working)
    }

    pub(crate) fn choose(&mut self, bot: Bot) {
        (self.bot, self.wanted) = (bot, Some(bot));
    }

    pub(crate) fn has_proposal(&self) -> bool {
        self.tuner.proposal().is_some()
    }

    /// The results of a tuning that waits to be applied, while its page is open.
    pub(crate) fn proposed(&self) -> Option<&Results> {
        self.tuner.proposal().filter(|_| self.page == Page::Tune).map(|proposal| &proposal.results)
    }

    pub(crate) fn results(&self) -> Option<&Results> {
        self.status.results.as_ref()
    }

    /// A bot's result for a wave, and whether it is stale.
    pub(crate) fn wave(&self, bot: Bot, wave: usize, is_shown: bool) -> Option<(&WaveResult, bool)> {
        let proposed = self.proposed().filter(|_| is_shown).and_then(|results| results.of(bot));
        let result = proposed.or_else(|| self.results()?.of(bot))?.waves.get(wave)?;
        Some((result, result.is_stale || !self.is_current()))
    }

    fn findings(&self) -> usize {
        self.results().map_or(0, |results| results.findings.len())
            + usize::from(self.defeat().is_some())
            + usize::from(self.halt().is_some())
    }

    /// That `mixed` loses a level which has an end. It is no finding of the audit's, but the first thing to know.
    fn defeat(&self) -> Option<Fate> {
        let fate = self.results().filter(|results| !results.level.endless)?.of(Bot::Mixed)?.fate;
        fate.filter(|fate| matches!(fate, Fate::Lost { .. }))
    }

    /// The first limit that a bot has met; on the page of tuning, the one that has ended a tuning.
    fn halt(&self) -> Option<(Bot, Halt)> {
        let tuning = self.status.tuning_halt.filter(|_| self.page == Page::Tune).map(|halt| (self.bot, halt));
        tuning.or_else(|| self.results()?.halt()).filter(|_| self.is_current())
    }

    fn broken_claims(&self) -> usize {
        // A level with no file, such as a built-in one, has no folder for plans to be in.
        let is_excused = |verdict: &Verdict| matches!(verdict, Verdict::NoPlan(_)) && !self.has_file;
        self.status.verdicts.iter().flatten().filter(|it| !matches!(it, Verdict::Holds) && !is_excused(it)).count()
    }

    pub(crate) fn tab_title(&self) -> RichText {
        title("Balance", self.findings() + self.broken_claims(), self.broken_claims() > 0)
    }

    pub(crate) fn ui(
        &mut self,
        ui: &mut Ui,
        open_level: &mut OpenLevel,
        preview_towers: &mut PreviewTowers,
    ) -> Option<LabRequest> {
        ui.horizontal(|ui| {
            let pages = [
                (Page::Headroom, RichText::new("Headroom")),
                (Page::Audit, title("Audit", self.findings(), false)),
                (Page::Tune, RichText::new("Tune")),
                (Page::Claims, title("Claims", self.broken_claims(), true)),
                (Page::Search, RichText::new("Solve")),
            ];
            for (page, title) in pages {
                let is_opened = ui.selectable_value(&mut self.page, page, title.size(13.0)).changed();
                let has_plans =
                    |level: &Arc<Level>| level.claims.iter().any(|it| matches!(it.claimant, Claimant::Plan(_)));
                if let Some(level) =
                    self.level.clone().filter(|level| is_opened && page == Page::Claims && has_plans(level))
                {
                    self.send(JobRequest::Prove(level, self.folder.clone()));
                }
            }
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| self.status_ui(ui));
        });
        if self.results().is_none() {
            let words =
                if self.has_errors { "The bots play once the errors are mended." } else { "The bots are starting." };
            ui.label(theme::faint(words));
            return None;
        }
        if let Some(((bot, halt), level)) = self.halt().zip(self.level.as_ref()) {
            let words = format!("{} The bot {} plays no further: {halt}.", icon::WARNING, bot.name(level.catalog()));
            ui.label(RichText::new(words).size(13.0).color(theme::ACCENT));
        }
        match self.page {
            Page::Headroom => self.bots_ui(ui, open_level, preview_towers),
            Page::Audit => self.audit_ui(ui, open_level),
            Page::Tune => self.tune_ui(ui, open_level),
            Page::Claims => self.claims_ui(ui, open_level),
            Page::Search => return self.search_ui(ui, preview_towers),
        }
        None
    }

    fn status_ui(&self, ui: &mut Ui) {
        let is_cut = self.results().is_some_and(|it| it.level.waves.len() > MOST_WAVES);
        let (words, color) = match self.status.progress {
            _ if self.has_errors => (format!("{} Stale", icon::WARNING), theme::BAD),
            _ if self.runner.as_ref().is_some_and(Runner::has_failed) => ("Stopped by a fault".to_owned(), theme::BAD),
            _ if self.searcher.is_working() => ("Searching…".to_owned(), theme::ACCENT),
            Some(progress) if self.is_current() => (format!("Playing… {:.0}%", progress * 100.0), theme::ACCENT),
            _ if !self.is_current() => ("Playing…".to_owned(), theme::ACCENT),
            _ if self.status.is_proving => ("Proving claims…".to_owned(), theme::ACCENT),
            _ if let Some((_, halt)) = self.halt() => (format!("Stopped in wave {}", halt.wave), theme::ACCENT),
            _ if is_cut => (format!("{} First {MOST_WAVES} waves", icon::CHECK), theme::FAINT),
            _ => (format!("{} Up to date", icon::CHECK), theme::FAINT),
        };
        ui.add(egui::Label::new(theme::faint(words).color(color)).truncate());
    }
}

fn title(name: &str, count: usize, is_bad: bool) -> RichText {
    match count {
        0 => RichText::new(name),
        count => RichText::new(format!("{name} ({count})")).color(if is_bad { theme::BAD } else { theme::ACCENT }),
    }
}
