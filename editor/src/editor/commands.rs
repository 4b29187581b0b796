//! What each action does.

use std::sync::Arc;

use egui::Context;
use ninefold_content::{Pointer, WaveNumber};
use ninefold_sim::World;
use ninefold_storage::file_name;
use ninefold_ui::{Chooser, ChooserMode};

use super::files::Pending;
use super::questions::Question;
use super::{Editor, Exit, Notice, Request, Tab};
use crate::action::Action;
use crate::generator::Generator;
use crate::outline::search_id;

impl Editor {
    pub(super) fn perform(&mut self, action: Action, ctx: &Context) {
        let wave = self.work.selection.wave;
        match action {
            Action::Leave if self.exit == Exit::Menu => self.guard(Pending::Leave),
            Action::Leave => self.request = Some(Request::Resume),
            Action::New => self.guard(Pending::New),
            Action::Open => self.guard(Pending::Open),
            Action::OpenRecent(index) => {
                self.files.recent.get(index).cloned().into_iter().for_each(|path| self.guard(Pending::OpenFile(path)));
            }
            Action::Save => self.save(None),
            Action::SaveAs => self.save_as(None),
            Action::CopyLevel => {
                ctx.copy_text(self.text());
                self.notice = Some(Notice::done("Copied the level. In the game's menu, Paste level takes it."));
            }
            Action::SaveMod => {
                let name = file_name(&self.work.text(&Pointer::root().key("name")));
                let folder = self.files.home.mods().join(name.trim_end_matches(".json"));
                let chooser = Chooser::new("Choose the mod's folder", &folder, &ChooserMode::Folder);
                self.files.question = Some(Question::WhichModFolder(chooser));
            }
            Action::ChoosePlan => {
                self.files.question =
                    Some(Question::WhichPlan(self.files.chooser("Choose a plan", &ChooserMode::Open)));
            }
            Action::CopyLink => self.copy_link(ctx),
            Action::Download => self.download(),
            Action::Import => self.import(),
            Action::Export(dialect) => self.export(dialect),
            Action::Playtest => self.playtest(Some(wave)),
            Action::PlayFromStart => self.playtest(None),
            Action::Undo => self.work.undo(),
            Action::Redo => self.work.redo(),
            Action::AddWave => self.work.add_wave(),
            Action::AddGroup => self.work.add_group(),
            Action::AddRecurring => self.work.add_recurring(),
            Action::Generate => {
                self.panels.generator = self.panels.generator.is_none().then(|| Generator::new(&self.work))
            }
            Action::Cut | Action::Copy => {
                self.work.copy().into_iter().for_each(|text| ctx.copy_text(text));
                if action == Action::Cut {
                    self.work.delete();
                }
            }
            Action::Paste => ctx.send_viewport_cmd(egui::ViewportCommand::RequestPaste),
            Action::Duplicate => self.work.duplicate(),
            Action::Delete => self.work.delete(),
            Action::SelectAll => self.work.choose_all(),
            Action::Find => ctx.memory_mut(|memory| memory.request_focus(search_id())),
            Action::MoveUp => self.work.shift(-1),
            Action::MoveDown => self.work.shift(1),
            Action::PreviousWave => self.show_wave(wave.saturating_sub(1)),
            Action::NextWave => self.show_wave(wave + 1),
            Action::TogglePreview => self.panels.preview.paused ^= true,
            Action::Help => self.shows_help ^= true,
        }
    }

    /// From a wave, with the board's towers and what is left of all the gold so far; or with none, a new game.
    fn playtest(&mut self, from: Option<usize>) {
        let Some(level) = self.work.level().cloned() else { return self.tab = Tab::Problems };
        self.panels.survey.follow(Some(&level));
        self.post_bot(false);
        let world = match from {
            Some(wave) => {
                let gold = self.panels.survey.gold_before(wave);
                self.garrison.world(&level, Arc::clone(&level), WaveNumber::from_index(wave), gold)
            }
            None => World::new(Arc::clone(&level), level.seed()),
        };
        self.request = Some(Request::Playtest(Box::new(world)));
    }
}
