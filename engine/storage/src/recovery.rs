//! Copies of unsaved work, which outlive a crash.
//!
//! Each running editor locks a file beside its copy. The system lifts the lock when the editor dies, however that
//! happens, so a copy whose lock can be taken is one that was left behind.

use std::collections::BTreeMap;
use std::io;
use std::path::{Path, PathBuf};

use ninefold_platform::disk::{self, Lock};
use ninefold_platform::{Home, clock};
use serde::{Deserialize, Serialize};

use crate::stamp::FileStamp;
use crate::user_file::UserFile;

const FORMAT: u32 = 1;

#[derive(Serialize, Deserialize)]
pub struct Draft {
    format: u32,
    /// What to call it.
    pub name: String,
    /// The file that it would be saved to, and how that was when the editor last saw it.
    pub path: Option<PathBuf>,
    pub stamp: Option<FileStamp>,
    pub text: String,
    /// For a project: each file that differs from the stored one, in Base64, or nothing if it is deleted.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub files: Option<BTreeMap<String, Option<String>>>,
}

impl Draft {
    pub fn new(name: String, path: Option<PathBuf>, stamp: Option<FileStamp>, text: String) -> Self {
        // A path that is not Unicode cannot be written, and the work matters more than where it belonged.
        let path = path.and_then(|path| disk::absolute(&path).ok()).filter(|path| path.to_str().is_some());
        Self { format: FORMAT, name, path, stamp, text, files: None }
    }
}

/// A place for one editor's copy, held for as long as this lives. Dropping it leaves the copy, as a crash does.
pub struct DraftFile {
    copy: PathBuf,
    lock: Lock,
}

impl DraftFile {
    pub fn new(home: &Home) -> io::Result<Self> {
        disk::make_folder(&home.recovery())?;
        let now = clock::unix_time().as_nanos();
        Self::take(home.recovery().join(format!("{now}-{}.json", disk::process_id())))
    }

    fn take(copy: PathBuf) -> io::Result<Self> {
        Ok(Self { lock: Lock::take(&copy.with_extension("lock"))?, copy })
    }

    pub fn path(&self) -> &Path {
        &self.copy
    }

    pub fn write(&self, draft: &Draft) -> io::Result<()> {
        // The lock keeps every other editor away, so whatever is there is this one's.
        Ok(UserFile::at(&self.copy).write(&serde_json::to_vec(draft)?)?)
    }

    /// The work is saved, or given up. What cannot be removed is merely offered again.
    pub fn release(self) {
        let _ = disk::remove(&self.copy);
        drop(self.lock);
        let _ = disk::remove(&self.copy.with_extension("lock"));
    }
}

/// Work that an editor left behind.
pub struct AbandonedDraft {
    pub draft: Draft,
    pub file: DraftFile,
}

impl AbandonedDraft {
    /// The latest. One that cannot be read, such as a newer version's, is left where it is.
    pub fn find(home: &Home) -> Option<Self> {
        let mut copies = disk::list(&home.recovery());
        copies.retain(|path| path.extension().is_some_and(|extension| extension == "json"));
        copies.sort();
        copies.into_iter().rev().find_map(|copy| {
            let file = DraftFile::take(copy).ok()?;
            let draft: Draft = serde_json::from_slice(&disk::read(&file.copy, u64::MAX).ok()?).ok()?;
            (draft.format == FORMAT).then_some(Self { draft, file })
        })
    }
}

/// Whether an editor that is no longer running has left unsaved work.
pub fn has_unsaved_work(home: &Home) -> bool {
    AbandonedDraft::find(home).is_some()
}
