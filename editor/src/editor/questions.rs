//! The few things that the editor has to ask before it can go on.

use std::path::PathBuf;

use egui::{Context, Id, Modal};
use egui_file_dialog::{DialogState, FileDialog};

use super::Editor;
use super::files::Pending;
use crate::content::mod_files;
use crate::skin::theme;
use crate::storage::{dialog_ui, is_level_name};

pub(super) enum Question {
    SaveFirst(Pending),
    WhichToOpen(Box<FileDialog>),
    WhichPlan(Box<FileDialog>),
    WhereToSave(Box<FileDialog>, Option<Pending>),
    WhichModFolder(Box<FileDialog>),
    /// With the reason for asking.
    Overwrite(PathBuf, String, Option<Pending>),
    OverwriteMod(PathBuf, String),
}

const REPLACE: [&str; 2] = ["Cancel", "Replace"];

impl Editor {
    pub(super) fn questions_ui(&mut self, ctx: &Context) {
        let Some(mut question) = self.files.question.take() else { return };
        let (answer, picked) = match &mut question {
            Question::SaveFirst(_) => (
                question_ui(
                    ctx,
                    "Save your changes?",
                    "If you do not, they are lost.",
                    &["Save changes", "Discard", "Cancel"],
                ),
                None,
            ),
            Question::Overwrite(_, words, _) | Question::OverwriteMod(_, words) => {
                (question_ui(ctx, "Replace the file?", words, &REPLACE), None)
            }
            Question::WhichToOpen(dialog)
            | Question::WhichPlan(dialog)
            | Question::WhereToSave(dialog, _)
            | Question::WhichModFolder(dialog) => match dialog_ui(ctx, dialog) {
                DialogState::Open => (None, None),
                DialogState::Picked(path) => (None, Some(path)),
                _ => (Some("Cancel"), None),
            },
        };
        match (question, answer, picked) {
            (question, None, None) => self.files.question = Some(question),
            (Question::SaveFirst(pending), Some("Save changes"), _) => self.save(Some(pending)),
            (Question::SaveFirst(pending), Some("Discard"), _) => self.proceed(pending),
            (Question::Overwrite(path, _, then), Some("Replace"), _) => self.write(path, then),
            (Question::OverwriteMod(folder, _), Some("Replace"), _) => self.write_mod(&folder),
            (Question::WhichToOpen(_), _, Some(path)) => self.open_or_complain(&path),
            (Question::WhichPlan(_), _, Some(path)) => self.use_plan(&path),
            (Question::WhereToSave(_, then), _, Some(path)) => self.save_to(path, then),
            (Question::WhichModFolder(_), _, Some(folder)) => self.save_mod_to(folder),
            _ => {}
        }
    }

    /// The dialog has asked about overwriting only the name as it was typed.
    fn save_to(&mut self, path: PathBuf, then: Option<Pending>) {
        match path.with_added_extension("json") {
            _ if is_level_name(&path) => self.write(path, then),
            path if path.exists() => {
                let words = format!("{} already exists.", path.display());
                self.files.question = Some(Question::Overwrite(path, words, then));
            }
            path => self.write(path, then),
        }
    }

    /// Writes the level's own content as a mod, and asks first if that would replace a file.
    pub fn save_mod_to(&mut self, folder: PathBuf) {
        let files = mod_files(self.work.document()).into_iter().map(|(file, _)| file);
        match files.filter(|file| folder.join(file).exists()).collect::<Vec<_>>().join(", ") {
            taken if taken.is_empty() => self.write_mod(&folder),
            taken => {
                let words = format!("{} already has {taken}.", folder.display());
                self.files.question = Some(Question::OverwriteMod(folder, words));
            }
        }
    }
}

/// Returns the answer once there is one. Enter gives the first, which must be a safe one, and Escape gives "Cancel".
fn question_ui(ctx: &Context, title: &str, words: &str, answers: &[&'static str]) -> Option<&'static str> {
    let entered = !ctx.wants_keyboard_input() && ctx.input(|input| input.key_pressed(egui::Key::Enter));
    let modal = Modal::new(Id::new(title)).show(ctx, |ui| {
        ui.set_width(340.0);
        ui.heading(title);
        ui.label(theme::faint(words));
        ui.add_space(8.0);
        let button = |answer| if answer == answers[0] { theme::primary(answer) } else { egui::Button::new(answer) };
        ui.horizontal(|ui| answers.iter().copied().filter(|&answer| ui.add(button(answer)).clicked()).min()).inner
    });
    modal.inner.or(entered.then_some(answers[0])).or(modal.should_close().then_some("Cancel"))
}
