//! Opening and saving, and never dropping unsaved work without asking.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use egui::{Context, Id, Modal};
use egui_file_dialog::{DialogState, FileDialog};
use ninefold_content::{Document, Pointer, Report, limits, write_atomically};

use super::{Editor, Notice, Request, Tab};
use crate::preview::Preview;
use crate::raw_text::RawText;
use crate::skin::theme;
use crate::storage::{LevelFile, dialog_ui, file_name, is_level_name, level_dialog};
use crate::workpiece::{Workpiece, fresh_level};

pub(super) const UNTITLED: &str = "untitled.json";

pub(super) struct Files {
    folder: PathBuf,
    path: Option<PathBuf>,
    /// The document that can be dropped without loss.
    saved: Option<Document>,
    question: Option<Question>,
    /// New or Open has put another level in place of the one that the editor was opened on.
    has_moved_on: bool,
}

/// Something that would drop the document.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Pending {
    New,
    Open,
    Leave,
    Quit,
}

enum Question {
    SaveFirst(Pending),
    WhichToOpen(Box<FileDialog>),
    WhereToSave(Box<FileDialog>, Option<Pending>),
    Overwrite(PathBuf, Option<Pending>),
}

impl Files {
    pub(super) fn new(folder: PathBuf, saved: Document) -> Self {
        Self { folder, path: None, saved: Some(saved), question: None, has_moved_on: false }
    }

    pub(super) fn is_asking(&self) -> bool {
        self.question.is_some()
    }

    pub(super) fn name(&self) -> String {
        let name = self.path.as_deref().and_then(Path::file_name);
        name.map_or_else(|| "not saved to a file yet".to_owned(), |name| name.display().to_string())
    }

    fn dialog(&self) -> FileDialog {
        let beside = self.path.as_deref().and_then(|path| Some(std::path::absolute(path).ok()?.parent()?.to_owned()));
        level_dialog(&beside.filter(|folder| folder.is_dir()).unwrap_or_else(|| self.folder.clone()))
    }
}

impl Editor {
    /// Replaces what is being edited.
    pub fn load(&mut self, file: LevelFile) {
        (self.files.path, self.files.saved) = (file.path, Some(file.document.clone()));
        self.work = Workpiece::new(Arc::clone(&self.work.library), file.document);
        self.tab = if self.work.report().is_ok() { Tab::Timeline } else { Tab::Problems };
        (self.raw, self.preview, self.notice) = (None, Preview::default(), None);
    }

    /// Opens a file. One that does not exist yet starts as a new level, and one that does not parse opens as text.
    pub fn open(&mut self, path: &Path) -> Result<(), Report> {
        let name = path.display().to_string();
        let fresh = || LevelFile { document: fresh_level(&name), path: Some(path.to_owned()) };
        match LevelFile::open(path) {
            Ok(file) => self.load(file),
            Err(_) if matches!(path.try_exists(), Ok(false)) => self.load(fresh()),
            Err(report) => {
                let is_small =
                    path.metadata().is_ok_and(|file| file.is_file() && file.len() <= limits::FILE_BYTES as u64);
                let Some(text) = is_small.then(|| std::fs::read_to_string(path).ok()).flatten() else {
                    return Err(report);
                };
                self.load(fresh());
                self.raw = Some(text).filter(|text| !text.trim().is_empty()).map(|text| RawText::new(&name, &text));
            }
        }
        Ok(())
    }

    /// Opens a file in place of this level, or says on screen why it cannot.
    pub fn open_or_complain(&mut self, path: &Path) {
        match self.open(path) {
            Ok(()) => self.files.has_moved_on = true,
            Err(report) => self.notice = Some(Notice::Failed(report.to_string())),
        }
    }

    /// The file that now holds the level that the editor was opened on.
    pub fn home_of_first_level(&self) -> Option<&Path> {
        self.files.path.as_deref().filter(|_| !self.files.has_moved_on)
    }

    /// Whether there is work that is not on disk.
    pub fn is_dirty(&self) -> bool {
        match &self.raw {
            Some(raw) => raw.text != raw.saved,
            None => self.files.saved.as_ref() != Some(self.work.document()),
        }
    }

    pub(super) fn adopt_mended(&mut self, document: Document) {
        let was_dirty = self.is_dirty();
        self.load(LevelFile { document, path: self.files.path.clone() });
        self.files.saved.take_if(|_| was_dirty);
    }

    pub(super) fn guard(&mut self, pending: Pending) {
        if self.is_dirty() { self.files.question = Some(Question::SaveFirst(pending)) } else { self.proceed(pending) }
    }

    fn proceed(&mut self, pending: Pending) {
        match pending {
            Pending::New => {
                self.load(LevelFile { document: fresh_level(UNTITLED), path: None });
                self.files.has_moved_on = true;
            }
            Pending::Open => {
                let mut dialog = self.files.dialog().title("Open a level");
                dialog.pick_file();
                self.files.question = Some(Question::WhichToOpen(Box::new(dialog)));
            }
            Pending::Leave => self.request = Some(Request::Leave),
            Pending::Quit => self.request = Some(Request::Quit),
        }
    }

    pub(super) fn save(&mut self, then: Option<Pending>) {
        match self.files.path.clone() {
            Some(path) => self.write(path, then),
            None => self.save_as(then),
        }
    }

    pub(super) fn save_as(&mut self, then: Option<Pending>) {
        let name = match self.files.path {
            Some(_) => self.files.name(),
            None => file_name(&self.work.text(&Pointer::root().key("name"))),
        };
        let mut dialog = self.files.dialog().title("Save the level").default_file_name(&name);
        dialog.save_file();
        self.files.question = Some(Question::WhereToSave(Box::new(dialog), then));
    }

    fn write(&mut self, path: PathBuf, then: Option<Pending>) {
        let written = match &mut self.raw {
            Some(raw) => write_atomically(&path, raw.text.as_bytes()).map(|()| raw.saved.clone_from(&raw.text)),
            None => self.work.document().save(&path),
        };
        let name = path.display().to_string();
        if let Err(error) = written {
            self.notice =
                Some(Notice::Failed(format!("Could not save {name}: {error}. Your work is still here; try Save as.")));
            return;
        }
        self.work.history.seal();
        self.work.rename_file(&name);
        (self.files.path, self.files.saved) = (Some(path), Some(self.work.document().clone()));
        self.notice = Some(Notice::Done(format!("Saved {name}"), 4.0));
        if let Some(pending) = then {
            self.proceed(pending);
        }
    }

    pub(super) fn files_ui(&mut self, ctx: &Context) {
        match self.files.question.take() {
            None => {}
            Some(Question::SaveFirst(pending)) => self.save_first_ui(ctx, pending),
            Some(Question::WhichToOpen(mut dialog)) => match dialog_ui(ctx, &mut dialog) {
                DialogState::Open => self.files.question = Some(Question::WhichToOpen(dialog)),
                DialogState::Picked(path) => self.open_or_complain(&path),
                _ => {}
            },
            Some(Question::WhereToSave(mut dialog, then)) => match dialog_ui(ctx, &mut dialog) {
                DialogState::Open => self.files.question = Some(Question::WhereToSave(dialog, then)),
                DialogState::Picked(path) if is_level_name(&path) => self.write(path, then),
                // The dialog has asked about overwriting only the name as it was typed.
                DialogState::Picked(path) => match path.with_added_extension("json") {
                    path if path.exists() => self.files.question = Some(Question::Overwrite(path, then)),
                    path => self.write(path, then),
                },
                _ => {}
            },
            Some(Question::Overwrite(path, then)) => {
                let words = format!("{} already exists.", path.display());
                match question_ui(ctx, "Replace the file?", &words, &["Cancel", "Replace"]) {
                    Some("Replace") => self.write(path, then),
                    Some(_) => {}
                    None => self.files.question = Some(Question::Overwrite(path, then)),
                }
            }
        }
    }

    fn save_first_ui(&mut self, ctx: &Context, pending: Pending) {
        match question_ui(
            ctx,
            "Save your changes?",
            "If you do not, they are lost.",
            &["Save changes", "Discard", "Cancel"],
        ) {
            Some("Save changes") => self.save(Some(pending)),
            Some("Discard") => self.proceed(pending),
            Some(_) => {}
            None => self.files.question = Some(Question::SaveFirst(pending)),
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
