//! The few things that the editor has to ask before it can go on.

use std::path::PathBuf;

use egui::{Context, Id, Modal};
use ninefold_content::Document;
use ninefold_exchange::Dialect;
use ninefold_platform::disk;
use ninefold_storage::is_level_name;
use ninefold_ui::{Choice, Chooser, theme};

use super::Editor;

/// Something that would drop the document.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Pending {
    New,
    Open,
    OpenFile(PathBuf),
    /// With the text of the level that takes its place.
    Generated(String),
    Recover,
    Leave,
    Quit,
}

pub(super) enum Question {
    SaveFirst(Pending),
    WhichToOpen(Chooser),
    WhichPlan(Chooser),
    WhereToSave(Chooser, Option<Pending>),
    WhichModFolder(Chooser),
    WhichToImport(Chooser),
    WhereToExport(Chooser, Dialect),
    WhereToSavePlan(Chooser, Document),
    WhereToResolve(Chooser),
    WhereToZip(Chooser),
    WhereToShare(Chooser),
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
                    "If you do not, they go to the bin.",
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
            | Question::WhichToImport(dialog)
            | Question::WhereToExport(dialog, _)
            | Question::WhereToSavePlan(dialog, _)
            | Question::WhereToResolve(dialog)
            | Question::WhereToZip(dialog)
            | Question::WhereToShare(dialog)
            | Question::WhichModFolder(dialog) => match dialog.ui(ctx) {
                Choice::Pending => (None, None),
                Choice::Picked(path) => (None, Some(path)),
                Choice::Cancelled => (Some("Cancel"), None),
            },
        };
        match (question, answer, picked) {
            (question, None, None) => self.files.question = Some(question),
            (Question::SaveFirst(pending), Some("Save changes"), _) => self.save(Some(pending)),
            (Question::SaveFirst(pending), Some("Discard"), _) => self.discard(pending),
            (Question::Overwrite(path, _, then), Some("Replace"), _) => self.replace(&path, then),
            (Question::OverwriteMod(folder, _), Some("Replace"), _) => self.write_mod(&folder),
            (Question::WhichToOpen(_), _, Some(path)) => self.open_or_show_error(&path),
            (Question::WhichPlan(_), _, Some(path)) => self.use_plan(&path),
            (Question::WhereToSave(_, then), _, Some(path)) => self.save_to(path, then),
            (Question::WhichModFolder(_), _, Some(folder)) => self.save_mod_to(folder),
            (Question::WhichToImport(_), _, Some(path)) => self.import_file(&path),
            (Question::WhereToExport(_, dialect), _, Some(path)) => self.export_to(&path, dialect),
            (Question::WhereToResolve(_), _, Some(path)) => self.resolve_to(&path),
            (Question::WhereToShare(_), _, Some(path)) => self.share_to(&path),
            (Question::WhereToZip(_), _, Some(path)) => self.write_zip(&path),
            (Question::WhereToSavePlan(_, plan), _, Some(path)) => self.save_plan(&path, &plan),
            _ => {}
        }
    }

    /// The dialog has asked about overwriting only the name as it was typed.
    fn save_to(&mut self, path: PathBuf, then: Option<Pending>) {
        match path.with_added_extension("json") {
            _ if is_level_name(&path) => self.replace(&path, then),
            path if disk::exists(&path) => {
                let words = format!("{} already exists.", path.display());
                self.files.question = Some(Question::Overwrite(path, words, then));
            }
            path => self.replace(&path, then),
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
