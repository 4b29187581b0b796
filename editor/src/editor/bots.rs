//! Keeping the lab, and a bot that is watched on the board, in step with the document.

use std::path::Path;
use std::sync::Arc;

use ninefold_balance::WaveResult;
use ninefold_content::{Bot, Document, Level};
use ninefold_platform::{IS_BROWSER, page};
use ninefold_storage::{FileKind, UserFile};
use ninefold_ui::ChooserMode;

use super::banners::Notice;
use super::questions::Question;
use super::{Editor, Request, Tab};
use crate::lab::{Lab, LabRequest};
use crate::preview::towers::TowerSource;

impl Editor {
    /// Lets the bots play for a moment in each frame, as they do where there are no threads.
    pub fn without_threads(self) -> Self {
        Self { lab: Lab::without_threads(), ..self }
    }

    /// Opens the Balance tab, with this bot on the board.
    pub fn watch_bot(&mut self, bot: Bot) {
        self.tab = Tab::Balance;
        self.lab.choose(bot);
        self.preview_towers.switch_to(TowerSource::Bot(bot));
    }

    /// Waits until the bots have played the level as it is now.
    pub fn finish_playing(&mut self) {
        self.follow_lab();
        while self.lab.is_busy() {
            std::thread::yield_now();
            self.follow_lab();
        }
    }

    pub(super) fn grant(&mut self, request: LabRequest) {
        let name = Path::new(&self.name_to_offer()).with_extension("plan.json").display().to_string();
        match request {
            LabRequest::WatchAdvice(advice) => self.request = Some(Request::WatchAdvice(advice)),
            LabRequest::SavePlan(plan) if IS_BROWSER => page::download(&name, plan.to_text().as_bytes()),
            LabRequest::SavePlan(plan) => {
                let chooser = self.files.chooser("Save the plan", &ChooserMode::Save(name));
                self.files.question = Some(Question::WhereToSavePlan(chooser, plan));
            }
        }
    }

    /// It replaces nothing but another plan.
    pub(super) fn save_plan(&mut self, path: &Path, plan: &Document) {
        let written = UserFile::claim(path, FileKind::Plan).and_then(|mut file| file.write_document(plan));
        self.notice = Some(match written {
            Ok(()) => Notice::done(format!("Saved {}", path.display())),
            Err(why) => Notice::Failed(format!("Could not save {}: {why}.", path.display())),
        });
    }

    pub(super) fn watched_bot(&self) -> Option<Bot> {
        if let TowerSource::Bot(bot) = self.preview_towers.source() { Some(bot) } else { None }
    }

    /// The tuned level, while the board shows it.
    pub(super) fn shown_proposal(&self) -> Option<&Arc<Level>> {
        self.lab.proposed().filter(|_| self.tab == Tab::Balance).map(|results| &results.level)
    }

    pub(super) fn follow_lab(&mut self) {
        let path =
            self.open_level.project().map(|project| project.files.path(&project.level)).or(self.files.path.clone());
        self.lab.follow(&self.open_level, path.as_deref(), self.watched_bot());
        self.put_bot_on_board(self.tab == Tab::Balance);
    }

    /// Puts the watched bot on the board. With `in_proposal`, it plays a tuning that is being previewed.
    pub(super) fn put_bot_on_board(&mut self, in_proposal: bool) {
        let fight = self.watched(in_proposal).and_then(|(wave, _)| wave.start.clone());
        self.preview_towers.follow(fight.as_ref());
    }

    /// The watched bot's result for the selected wave, and whether that is stale.
    fn watched(&self, in_proposal: bool) -> Option<(&WaveResult, bool)> {
        self.lab.wave(self.watched_bot()?, self.open_level.selection.wave, in_proposal)
    }

    pub(super) fn awaits_bot(&self) -> bool {
        self.watched_bot().is_some() && self.watched(self.tab == Tab::Balance).is_none_or(|(_, is_stale)| is_stale)
    }
}
