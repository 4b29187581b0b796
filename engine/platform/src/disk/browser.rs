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
    write_atomically(new, &ask("read", old, &[])?).and_then(|()| remove(old))
}

pub fn absolute(path: &Path) -> io::Result<PathBuf> {
    Ok(Path::new("/").join(path))
}

/// Each tab draws its own.
pub fn process_id() -> u32 {
    ask_number("tab") as u32
}

pub fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    ask("write", path, bytes).map(drop)
}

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
