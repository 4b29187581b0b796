//! Keeping a copy of unsaved work, and offering back what a crash has left.

use std::path::PathBuf;

use egui::Ui;
use ninefold_content::{Document, Pointer};
use ninefold_storage::recovery::{AbandonedDraft, Draft, DraftFile};
use ninefold_storage::{LevelFile, file_name};
use ninefold_ui::theme;

use super::files::UNTITLED;
use super::project::with_changes;
use super::questions::Pending;
use super::{Editor, Notice};

use crate::panels::raw_text::RawText;
use crate::project::{ProjectFiles, fresh_level};

/// The most seconds of work that a crash can cost.
const DELAY: f32 = 1.0;
/// Seconds from the start.
const SEARCH_SECONDS: f32 = 10.0;

#[derive(Default)]
pub(super) struct Autosave {
    file: Option<DraftFile>,
    /// What the copy holds: the document, the revision of the text if the file is shown as that, and a project's files.
    copied: Option<(Document, Option<u64>, Option<ProjectFiles>)>,
    /// Seconds for which the copy has been behind.
    behind: f32,
    has_failed: bool,
    /// Seconds for which the editor has run.
    age: f32,
    pub(super) offer: Option<AbandonedDraft>,
}

impl Autosave {
    pub(super) fn offering(offer: Option<AbandonedDraft>) -> Self {
        Self { offer, ..Self::default() }
    }

    /// Has the copy written again, since what it says of the file is out of date.
    pub(super) fn refresh(&mut self) {
        self.copied = None;
    }

    pub(super) fn release(&mut self) {
        self.file.take().into_iter().for_each(DraftFile::release);
        (self.copied, self.behind, self.has_failed) = (None, 0.0, false);
    }
}

impl Editor {
    /// Brings the copy of unsaved work up to date at once, and returns its file if there is one.
    pub fn save_draft_now(&mut self) -> Option<PathBuf> {
        self.save_draft(f32::INFINITY);
        self.autosave.file.as_ref().filter(|_| !self.autosave.has_failed).map(|file| file.path().to_owned())
    }

    /// With infinite `seconds`, the copy is brought up to date at once.
    pub(super) fn save_draft(&mut self, seconds: f32) {
        if !self.is_dirty() {
            return self.autosave.release();
        }
        let present = Some((
            self.open_level.document().clone(),
            self.raw.as_ref().map(|raw| raw.revision),
            self.open_level.project().map(|it| it.files.clone()),
        ));
        self.autosave.behind = if self.autosave.copied == present { 0.0 } else { self.autosave.behind + seconds };
        if self.autosave.behind < DELAY {
            return;
        }
        let name = Some(self.open_level.text(&Pointer::root().key("name"))).filter(|name| !name.is_empty());
        let name =
            name.unwrap_or_else(|| self.files.path.as_ref().map_or("an untitled level".into(), |_| self.files.name()));
        let mut draft = match self.open_level.project() {
            Some(project) => {
                Draft::new(self.files.name(), Some(project.files.folder().to_owned()), None, String::new())
            }
            None => Draft::new(name, self.files.path.clone(), self.files.stamp, self.text()),
        };
        draft.files = self.unsaved_files();
        let file = self.autosave.file.take().map_or_else(|| DraftFile::new(&self.files.home), Ok);
        let written = file.and_then(|file| self.autosave.file.insert(file).write(&draft));
        // A copy that has failed stays behind, and so is tried again.
        (self.autosave.copied, self.autosave.behind) = (present.filter(|_| written.is_ok()), 0.0);
        match (std::mem::replace(&mut self.autosave.has_failed, written.is_err()), written) {
            (false, Err(error)) => {
                let folder = self.files.home.recovery();
                // A page saves to the same storage that has just refused.
                let remedy = if ninefold_platform::IS_BROWSER {
                    "Download the level from Share to keep it"
                } else {
                    "Save often"
                };
                let words = format!("Autosave cannot write to {}: {error}. {remedy}.", folder.display());
                self.notice = Some(Notice::Failed(words));
            }
            (true, Ok(())) => self.notice = Some(Notice::done("Autosave works again.")),
            _ => {}
        }
    }

    /// An editor that was killed a moment ago may still hold its lock, so its work is looked for a few more times.
    pub(super) fn look_for_abandoned_drafts(&mut self, seconds: f32) {
        let Autosave { age, offer, file, .. } = &mut self.autosave;
        let before = std::mem::replace(age, *age + seconds);
        if offer.is_none() && file.is_none() && before < SEARCH_SECONDS && before.floor() != age.floor() {
            *offer = AbandonedDraft::find(&self.files.home);
        }
    }

    pub(super) fn recovery_offer_ui(&mut self, ui: &mut Ui) {
        let Some(abandoned) = &self.autosave.offer else { return };
        let name: String = abandoned.draft.name.chars().take(40).collect();
        ui.label(format!("The editor stopped with unsaved work on {name}."));
        if ui.add(theme::primary("Recover it")).clicked() {
            self.ask_to_save_before(Pending::Recover);
        } else if ui.button("Throw it away").clicked() {
            self.throw_away();
        }
    }

    fn throw_away(&mut self) {
        let Some(AbandonedDraft { draft, file }) = self.autosave.offer.take() else { return };
        let thrown = match draft.path.zip(draft.files) {
            Some((path, files)) => self.put_project_in_bin(&with_changes(&path, files)),
            None => self.put_in_bin(&file_name(draft.name.trim_end_matches(".json")), draft.text.as_bytes()),
        };
        self.offer_back(thrown, "That work is in the bin.".into());
        file.release();
        self.autosave.offer = AbandonedDraft::find(&self.files.home);
    }

    /// The work comes back unsaved, and its copy stays until it is saved.
    pub fn recover(&mut self) {
        let Some(AbandonedDraft { draft: Draft { path, stamp, text, files, .. }, file }) = self.autosave.offer.take()
        else {
            return;
        };
        if let Some((path, files)) = path.as_deref().zip(files) {
            self.recover_project(path, files);
        } else {
            let name = path.as_ref().map_or(UNTITLED.into(), |path| path.display().to_string());
            let parsed = Document::parse(&name, text.as_bytes()).ok();
            let raw = parsed.is_none().then(|| RawText::unsaved(&name, &text));
            self.load_version(
                LevelFile { document: parsed.unwrap_or_else(|| fresh_level(&name, &self.content)), path },
                stamp,
            );
            (self.raw, self.files.saved) = (raw, None);
        }
        self.files.has_other_level = true;
        self.autosave.release();
        self.autosave.file = Some(file);
        self.notice = Some(Notice::done("Your work is back. Save it to keep it."));
        self.autosave.offer = AbandonedDraft::find(&self.files.home);
    }
}
