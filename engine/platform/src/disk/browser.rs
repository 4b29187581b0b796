//! The files that `web/storage.js` keeps. There are no folders: a file's path is only its name.

use std::io::{self, Cursor, Read};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use super::{Kind, Metadata};
use crate::page::{self, ask_number};

fn ask(verb: &str, path: &Path, bytes: &[u8]) -> io::Result<Vec<u8>> {
    page::ask(verb, &path.to_string_lossy(), bytes)
}

pub fn metadata(path: &Path) -> io::Result<Metadata> {
    let answer = ask("metadata", path, &[])?;
    let &[bytes, milliseconds] = answer.as_chunks().0 else { return Err(io::ErrorKind::InvalidData.into()) };
    let [bytes, milliseconds] = [bytes, milliseconds].map(|number| f64::from_le_bytes(number) as u64);
    Ok(Metadata {
        kind: Kind::File,
        bytes,
        modified: SystemTime::UNIX_EPOCH.checked_add(Duration::from_millis(milliseconds)),
    })
}

pub fn open(path: &Path) -> io::Result<impl Read + use<>> {
    ask("read", path, &[]).map(Cursor::new)
}

pub fn list(folder: &Path) -> Vec<PathBuf> {
    let paths = ask("list", folder, &[]).unwrap_or_default();
    String::from_utf8_lossy(&paths).split_terminator('\0').map(PathBuf::from).collect()
}

pub fn make_folder(_: &Path) -> io::Result<()> {
    Ok(())
}

pub fn remove(path: &Path) -> io::Result<()> {
    ask("remove", path, &[]).map(drop)
}

pub fn rename(old: &Path, new: &Path) -> io::Result<()> {
    ask("rename", old, new.to_string_lossy().as_bytes()).map(drop)
}

pub fn absolute(path: &Path) -> io::Result<PathBuf> {
    Ok(Path::new("/").join(path))
}

/// Each tab draws its own.
pub fn process_id() -> u32 {
    ask_number("tab") as u32
}

pub fn write_if(path: &Path, bytes: &[u8], is_wanted: impl FnOnce() -> bool) -> io::Result<Option<Metadata>> {
    is_wanted().then(|| ask("write", path, bytes).and_then(|_| metadata(path))).transpose()
}

/// Whether the browser has stored what was last written here. For a saved game, it says so only some frames later.
pub fn confirmation(path: &Path) -> Option<io::Result<()>> {
    ask("confirmation", path, &[]).map(|answer| (answer != b"pending").then_some(())).transpose()
}

/// A browser needs no temporary files.
pub fn clear_leftovers(_: &Path) {}

/// Held until it is dropped or the tab is closed.
pub struct Lock(PathBuf);

impl Lock {
    pub fn take(path: &Path) -> io::Result<Self> {
        ask("lock", path, &[]).map(|_| Self(path.to_owned()))
    }
}

impl Drop for Lock {
    fn drop(&mut self) {
        let _ = ask("unlock", &self.0, &[]);
    }
}
