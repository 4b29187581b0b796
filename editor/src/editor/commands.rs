//! What each action does.

use std::sync::Arc;

use egui::Context;
use ninefold_content::{Pointer, WaveNumber};
use ninefold_sim::World;
use ninefold_storage::file_name;
use ninefold_ui::input::Fingers;
use ninefold_ui::{Chooser, ChooserMode};

use super::layout::Hidden;
use super::questions::{Pending, Question};
use super::{Editor, Request, Tab};
use crate::action::{Action, Exit};
use crate::level::selection::Part;
use crate::pages::Page;
use crate::panels::generator::Generator;
use crate::panels::outline::search_id;

impl Editor {
    /// A press or Enter begins a new step of undo. What a finger has dragged by mistake is undone.
    pub(super) fn follow_steps(&mut self, ctx: &Context) {
        if Fingers::has_broken_off(ctx) {
            (0..self.open_level.history.steps_since_press()).for_each(|_| self.open_level.undo());
        } else if ctx.input(|input| input.pointer.any_pressed()) {
            self.open_level.history.note_press();
        } else if ctx.input(|input| input.key_pressed(egui::Key::Enter)) {
            self.open_level.history.end_step();
        }
    }

    pub(super) fn perform(&mut self, action: Action, ctx: &Context) {
        if self.pages.page == Page::Level
            && self.open_level.selection.part == Part::Map
            && self.panels.map.perform(action, ctx, &mut self.open_level)
        {
            return;
        }
        let wave = self.open_level.selection.wave;
        match action {
            Action::Leave if self.exit == Exit::Menu => self.ask_to_save_before(Pending::Leave),
            Action::Leave => self.request = Some(Request::Resume),
            Action::New => self.ask_to_save_before(Pending::New),
            Action::GenerateLevel => self.level_generator.open(ctx),
            Action::Open => self.ask_to_save_before(Pending::Open),
            Action::OpenRecent(index) => {
                self.files
                    .recent
                    .get(index)
                    .cloned()
                    .into_iter()
                    .for_each(|path| self.ask_to_save_before(Pending::OpenFile(path)));
            }
            Action::Save => self.save(None),
            Action::SaveAs if self.files.project.is_some() => self.ask_where_to_zip(),
            Action::SaveAs => self.save_as(None),
            Action::CopyLevel => self.copy_level(ctx),
            Action::SaveMod => {
                let name = file_name(&self.open_level.text(&Pointer::root().key("name")));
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
            Action::ExportResolved => self.ask_where_to_resolve(),
            Action::ProveByWin => self.prove_by_win(),
            Action::ProveByExpert => self.prove_by_expert(),
            Action::RemoveProof => self.remove_proof(),
            Action::WriteZip => self.ask_where_to_zip(),
            Action::PlayPack => self.play_pack(),
            Action::Playtest => self.playtest(Some(wave)),
            Action::PlayFromStart => self.playtest(None),
            Action::Undo => self.open_level.undo(),
            Action::Redo => self.open_level.redo(),
            Action::AddWave => self.open_level.add_wave(),
            Action::AddGroup => self.open_level.add_group(),
            Action::AddRecurring => self.open_level.add_recurring(),
            Action::Generate => {
                self.panels.generator = self.panels.generator.is_none().then(|| Generator::new(&self.open_level))
            }
            Action::Cut | Action::Copy => {
                self.open_level.copy().into_iter().for_each(|text| ctx.copy_text(text));
                if action == Action::Cut {
                    self.open_level.delete();
                }
            }
            Action::Paste => ctx.send_viewport_cmd(egui::ViewportCommand::RequestPaste),
            Action::Duplicate => self.open_level.duplicate(),
            Action::Delete => self.open_level.delete(),
            Action::SelectAll => self.open_level.choose_all(),
            Action::SelectSeveral => self.open_level.picks_several ^= true,
            Action::Find => ctx.memory_mut(|memory| memory.request_focus(search_id())),
            Action::FoldTabs => self.fold_tabs(),
            Action::BoardOnly => {
                self.panels.hidden = (!self.panels.is_board_only()).then_some((Hidden::AllPanels, self.tab))
            }
            Action::MoveUp => self.open_level.shift(-1),
            Action::MoveDown => self.open_level.shift(1),
            Action::PreviousWave => self.show_wave(wave.saturating_sub(1)),
            Action::NextWave => self.show_wave(wave + 1),
            Action::TogglePreview => self.preview_mut().paused ^= true,
            Action::Help => self.shows_help ^= true,
        }
    }

    /// Plays the level that the board shows. From a wave, with the board's towers and what is left of all the gold so
    /// far; or with none, a new game.
    fn playtest(&mut self, from: Option<usize>) {
        let Some(level) = self.shown_proposal().or(self.open_level.level()).cloned() else {
            return self.tab = Tab::Problems;
        };
        self.panels.totals.follow(Some(&level));
        self.put_bot_on_board(self.tab == Tab::Balance);
        let world = match from {
            Some(wave) => {
                let gold = self.panels.totals.gold_before(wave);
                let new = World::new(Arc::clone(&level), level.seed());
                self.preview_towers.world(&level, new, WaveNumber::from_index(wave), gold)
            }
            None => World::new(Arc::clone(&level), level.seed()),
        };
        self.request = Some(Request::Playtest(Box::new(world)));
    }
}
