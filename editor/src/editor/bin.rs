//! What a click gives up goes to the bin of the levels' folder: discarded work, and a level that is saved over.

use std::path::Path;

use ninefold_content::read_file;
use ninefold_storage::bin::{self, Deleted};
use ninefold_storage::plain_name;

use super::questions::Pending;
use super::{Editor, Notice};
use crate::project::ProjectFiles;

/// For which a notice offers it back.
const OFFER_SECONDS: f32 = 10.0;

impl Editor {
    /// Nothing, if there is no room. The designer has agreed to lose it, so that holds nothing up.
    pub(super) fn put_in_bin(&self, name: &str, bytes: &[u8]) -> Option<Deleted> {
        bin::keep(&self.files.home.levels().join(plain_name(name, "json")), bytes).ok()
    }

    /// It goes whole, as a zip, to the bin of the projects' folder.
    pub(super) fn put_project_in_bin(&self, files: &ProjectFiles) -> Option<Deleted> {
        let name = plain_name(&files.folder().file_name().unwrap_or_default().to_string_lossy(), "zip");
        files.archive().to_zip().and_then(|zip| ninefold_storage::keep_in_bin(&name, &zip, &self.files.home)).ok()
    }

    pub(super) fn copy_to_bin(&self, path: &Path) -> Option<Deleted> {
        let bytes = read_file(path).ok().filter(|bytes| !bytes.is_empty())?;
        self.put_in_bin(&path.file_name()?.to_string_lossy(), &bytes)
    }

    pub(super) fn offer_back(&mut self, deleted: Option<Deleted>, words: String) {
        self.notice = deleted.map(|deleted| Notice::Binned(words, deleted, OFFER_SECONDS)).or(self.notice.take());
    }

    /// Goes on without saving.
    pub(super) fn discard(&mut self, pending: Pending) {
        let discarded = match self.open_level.project() {
            Some(project) => self.put_project_in_bin(&project.files),
            None => self.put_in_bin(&self.name_to_offer(), self.text().as_bytes()),
        };
        self.notice = None;
        self.proceed(pending);
        if self.notice.is_none() {
            self.offer_back(discarded, "Your changes are in the bin.".into());
        }
    }

    /// It becomes a level of its own, and is opened.
    pub(super) fn bring_back(&mut self, deleted: &Deleted) {
        self.notice = None;
        match deleted.restore() {
            Ok(path) => self.ask_to_save_before(Pending::OpenFile(path)),
            Err(error) => self.notice = Some(Notice::Failed(format!("It cannot be brought back: {error}."))),
        }
    }
}
