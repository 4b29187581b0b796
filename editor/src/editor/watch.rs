//! Noticing that another program has changed the file.

use egui::Ui;
use ninefold_content::Document;
use ninefold_storage::FileStamp;

use super::{Editor, Notice};

/// Seconds between two looks at the file.
const PERIOD: f32 = 0.5;

#[derive(Default)]
pub(super) struct FileWatch {
    waited: f32,
    /// The state of the file that has been dealt with last, if that is not the one that the editor holds.
    seen: Option<Option<FileStamp>>,
    pub(super) conflict: Option<Conflict>,
}

pub(super) enum Conflict {
    /// Both have changed.
    Diverged(Document),
    /// With the document, if the file at least parses.
    Broken(Option<Document>),
}

impl Editor {
    pub(super) fn watch_file(&mut self, seconds: f32) {
        self.watch.waited += seconds;
        if self.watch.waited < PERIOD {
            return;
        }
        self.watch.waited = 0.0;
        let Some(path) = self.files.path.clone() else { return self.watch_project() };
        let stamp = FileStamp::of(&path);
        if stamp == self.files.stamp {
            return self.watch = FileWatch::default();
        } else if self.watch.seen.replace(stamp) == Some(stamp) {
            return;
        }
        let is_worse = |theirs: &Document| {
            self.open_level.level().is_some() && self.open_level.library.compile(theirs).level.is_none()
        };
        self.watch.conflict = match Document::open(&path) {
            _ if stamp.is_none() => {
                self.keep_mine(None);
                None
            }
            _ if self.raw.is_some() && !self.is_edited() => return drop(self.open(&path)),
            Ok(theirs) if self.files.saved.as_ref() == Some(&theirs) => {
                self.files.stamp = stamp;
                None
            }
            Ok(theirs) if self.raw.is_none() && is_worse(&theirs) => Some(Conflict::Broken(Some(theirs))),
            Ok(theirs) if self.is_edited() && theirs != *self.open_level.document() => Some(Conflict::Diverged(theirs)),
            Ok(theirs) => {
                self.take_theirs(theirs, stamp);
                None
            }
            Err(_) => Some(Conflict::Broken(None)),
        };
    }

    /// As an edit, so that undo brings back what the editor had.
    fn take_theirs(&mut self, theirs: Document, stamp: Option<FileStamp>) {
        (self.files.saved, self.files.stamp, self.raw) = (Some(theirs.clone()), stamp, None);
        self.open_level.replace(theirs);
        self.notice = Some(Notice::done(format!("Reloaded {}, which changed on disk", self.files.name())));
    }

    /// The work is then in no file, and the next save replaces what is there.
    pub(super) fn keep_mine(&mut self, stamp: Option<FileStamp>) {
        (self.files.saved, self.files.stamp) = (None, stamp);
        self.raw.iter_mut().for_each(|raw| raw.saved.clear());
        self.autosave.refresh();
    }

    pub(super) fn conflict_ui(&mut self, ui: &mut Ui) {
        let Some(conflict) = &self.watch.conflict else { return };
        let (words, theirs) = match conflict {
            Conflict::Diverged(theirs) => ("has changed on disk, and so has your version.", Some(theirs.clone())),
            Conflict::Broken(theirs) => {
                ("has changed on disk and now has errors, so your version stays.", theirs.clone())
            }
        };
        ui.label(format!("{} {words}", self.files.name()));
        let stamp = self.watch.seen.flatten();
        if ui.button("Keep mine").clicked() {
            let theirs = self.files.path.as_deref().and_then(|path| self.copy_to_bin(path));
            self.offer_back(theirs, "Saving will replace the other version. A copy of it is in the bin.".into());
            self.keep_mine(stamp);
        } else if let Some(theirs) = theirs.filter(|_| ui.button("Load the file").clicked()) {
            self.take_theirs(theirs, stamp);
        } else {
            return;
        }
        self.watch.conflict = None;
    }
}
