//! Noticing that a file has changed.

use std::path::Path;
use std::time::SystemTime;

use ninefold_platform::disk;
use serde::{Deserialize, Serialize};

/// What tells one state of a file from another, without reading it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct FileStamp {
    bytes: u64,
    modified: Option<SystemTime>,
}

impl FileStamp {
    pub fn of(path: &Path) -> Option<Self> {
        disk::metadata(path).ok().map(Self::from)
    }
}

impl From<disk::Metadata> for FileStamp {
    fn from(file: disk::Metadata) -> Self {
        Self { bytes: file.bytes, modified: file.modified.filter(|&time| time >= SystemTime::UNIX_EPOCH) }
    }
}
