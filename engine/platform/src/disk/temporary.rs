//! The hidden files that a write goes to first, and clearing those that a killed program has left.
//!
//! A writer locks its temporary file before the first byte. The system lifts the lock when the writer dies, so a file
//! that has bytes and no lock is a leftover.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::time::Duration;

use tempfile::NamedTempFile;

const PREFIX: &str = ".ninefold-unfinished-";
/// That of version 0.1.0. A user's own file could have such a name, so it counts only in the home folder.
const SHORT_PREFIX: &str = ".ninefold";
const RANDOM_LETTERS: usize = 6;
/// An empty file that is younger than this may be about to be locked.
const GRACE: Duration = Duration::from_secs(60);

/// The first write to a folder clears it.
pub(super) fn create(folder: &Path) -> io::Result<NamedTempFile> {
    static CLEARED: Mutex<BTreeSet<PathBuf>> = Mutex::new(BTreeSet::new());
    if CLEARED.lock().is_ok_and(|mut cleared| cleared.insert(folder.to_owned())) {
        clear(folder, &[PREFIX]);
    }
    // Opened here, since tempfile's own files are private to their owner.
    let open = |name: &Path| File::create_new(name);
    let file = tempfile::Builder::new().prefix(PREFIX).rand_bytes(RANDOM_LETTERS).make_in(folder, open)?;
    // Where the system has no locks, nothing is cleared either.
    let _ = file.as_file().try_lock();
    Ok(file)
}

/// For the game's own folders.
pub fn clear_leftovers(folder: &Path) {
    clear(folder, &[PREFIX, SHORT_PREFIX]);
}

fn clear(folder: &Path, prefixes: &[&str]) {
    for path in super::list(folder) {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let is_random = |rest: &str| rest.len() == RANDOM_LETTERS && rest.bytes().all(|it| it.is_ascii_alphanumeric());
        if prefixes.iter().filter_map(|prefix| name.strip_prefix(prefix)).any(is_random) && is_abandoned(&path) {
            // It is tried again at the next start.
            let _ = fs::remove_file(&path);
        }
    }
}

fn is_abandoned(path: &Path) -> bool {
    let Ok(file) = path.symlink_metadata() else { return false };
    let is_old = file.modified().is_ok_and(|time| time.elapsed().is_ok_and(|age| age > GRACE));
    file.is_file() && (file.len() > 0 || is_old) && File::open(path).is_ok_and(|file| file.try_lock().is_ok())
}
