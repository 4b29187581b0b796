//! Asking for a file whose bytes are wanted: by the system's dialog, or as an upload.

use std::path::{Path, PathBuf};

use egui::Context;
use ninefold_content::{Problem, Report, Severity, limits};
use ninefold_platform::page::{self, Inbox};
use ninefold_platform::{IS_BROWSER, disk};

use super::{Choice, Chooser, ChooserMode};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Upload {
    Pack,
    Picture,
}

pub struct FilePick {
    kind: Upload,
    title: &'static str,
    /// Where the dialog starts: that of the last file.
    folder: PathBuf,
    dialog: Option<Chooser>,
}

pub struct Picked {
    /// Without its folder.
    pub name: String,
    /// Cut off one byte past the limit of its kind.
    pub bytes: Result<Vec<u8>, Report>,
}

impl Upload {
    fn inbox(self) -> Inbox {
        match self {
            Self::Pack => Inbox::Pack,
            Self::Picture => Inbox::Picture,
        }
    }

    pub fn read(self, path: &Path) -> Picked {
        let most = match self {
            Self::Pack => limits::ZIP_BYTES,
            Self::Picture => limits::FILE_BYTES,
        };
        let name = path.file_name().unwrap_or_default().display().to_string();
        let unreadable = |error| Problem::new(Severity::Error, &name, format!("cannot be read: {error}")).into();
        Picked { bytes: disk::read(path, most as u64 + 1).map_err(unreadable), name }
    }
}

impl FilePick {
    pub fn new(kind: Upload, title: &'static str, folder: &Path) -> Self {
        Self { kind, title, folder: folder.to_owned(), dialog: None }
    }

    pub fn ask(&mut self) {
        if IS_BROWSER {
            page::ask_for_upload(self.kind.inbox());
        } else {
            self.dialog = Some(Chooser::new(self.title, &self.folder, &ChooserMode::Upload(self.kind)));
        }
    }

    pub fn is_open(&self) -> bool {
        self.dialog.is_some()
    }

    /// To be called in each frame.
    pub fn ui(&mut self, ctx: &Context) -> Option<Picked> {
        if let Some(upload) = page::take(self.kind.inbox()) {
            return Some(Picked { name: upload.name, bytes: Ok(upload.bytes) });
        }
        let choice = self.dialog.as_mut()?.ui(ctx);
        self.dialog.take_if(|_| choice != Choice::Pending);
        let Choice::Picked(path) = choice else { return None };
        self.folder = path.parent().unwrap_or(&self.folder).to_owned();
        Some(self.kind.read(&path))
    }
}
