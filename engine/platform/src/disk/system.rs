//! The operating system's files.

use std::fs::{self, File, TryLockError};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

pub use super::temporary::clear_leftovers;
use super::{Kind, Metadata, temporary};

pub fn metadata(path: &Path) -> io::Result<Metadata> {
    let file = path.metadata()?;
    let kind = match (file.is_file(), file.is_dir()) {
        (true, _) => Kind::File,
        (_, true) => Kind::Folder,
        _ => Kind::Other,
    };
    Ok(Metadata { kind, bytes: file.len(), modified: file.modified().ok() })
}

pub fn open(path: &Path) -> io::Result<impl Read + use<>> {
    File::open(path)
}

/// What a folder holds, in no order. One that cannot be read holds nothing.
pub fn list(folder: &Path) -> Vec<PathBuf> {
    fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path()).collect()
}

pub fn make_folder(folder: &Path) -> io::Result<()> {
    fs::create_dir_all(folder)
}

pub fn remove(path: &Path) -> io::Result<()> {
    fs::remove_file(path)
}

pub fn rename(old: &Path, new: &Path) -> io::Result<()> {
    fs::rename(old, new)
}

pub fn absolute(path: &Path) -> io::Result<PathBuf> {
    std::path::absolute(path)
}

/// For the names of files that two running programs must not share.
pub fn process_id() -> u32 {
    std::process::id()
}

/// Writes a temporary file beside `path` and syncs it. If `is_wanted` then agrees, renames it and describes the result.
/// A link is followed, and permissions are kept.
pub fn write_if(path: &Path, bytes: &[u8], is_wanted: impl FnOnce() -> bool) -> io::Result<Option<Metadata>> {
    let path = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    let folder = path.parent().filter(|folder| folder.is_dir());
    let folder = folder.ok_or_else(|| io::Error::new(io::ErrorKind::NotFound, "its folder does not exist"))?;
    let existing = fs::metadata(&path).ok();
    if existing.as_ref().is_some_and(|existing| !existing.is_file()) {
        return Err(io::Error::new(io::ErrorKind::InvalidInput, "it is not a plain file"));
    }
    if existing.as_ref().is_some_and(|existing| existing.permissions().readonly()) {
        return Err(io::Error::new(io::ErrorKind::PermissionDenied, "it is read-only"));
    }

    let mut temporary = temporary::create(folder)?;
    let file = temporary.as_file_mut();
    if let Some(existing) = existing {
        file.set_permissions(existing.permissions())?;
    }
    file.write_all(bytes)?;
    file.sync_all()?;
    let _turn = take_turn(folder);
    if !is_wanted() {
        return Ok(None);
    }
    temporary.persist(&path)?;
    metadata(&path).map(Some)
}

/// Keeps two windows that close together from both finding a file unchanged. Each holds the folder's lock only for a
/// rename, so whoever holds it for longer is some other program, and is not waited for.
fn take_turn(folder: &Path) -> Option<File> {
    // Windows cannot lock a folder, so there one file stands for them all.
    let turn = if cfg!(windows) {
        open_to_lock(&std::env::temp_dir().join("ninefold-saving.lock"))
    } else {
        File::open(folder)
    };
    let turn = turn.ok()?;
    for _ in 0..200 {
        let Err(TryLockError::WouldBlock) = turn.try_lock() else { break };
        std::thread::sleep(Duration::from_millis(5));
    }
    Some(turn)
}

/// Windows cannot lock a file that is open only to append.
fn open_to_lock(path: &Path) -> io::Result<File> {
    File::options().create(true).write(true).truncate(false).open(path)
}

/// A write is on the disk when it returns.
pub fn confirmation(_: &Path) -> Option<io::Result<()>> {
    Some(Ok(()))
}

/// Held until it is dropped or the program ends, however that happens.
pub struct Lock {
    _file: File,
}

impl Lock {
    /// Fails if another holds it. Where the system has no locks, anyone gets it.
    pub fn take(path: &Path) -> io::Result<Self> {
        let file = open_to_lock(path)?;
        match file.try_lock() {
            Err(TryLockError::WouldBlock) => Err(io::ErrorKind::WouldBlock.into()),
            _ => Ok(Self { _file: file }),
        }
    }
}
