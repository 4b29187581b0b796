//! The list of the files opened lately, which is kept in the home folder.

use std::path::{Path, PathBuf};

use ninefold_platform::Home;
use ninefold_platform::disk;
use ninefold_storage::UserFile;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

const MOST_RECENT: usize = 10;

#[derive(Serialize, Deserialize)]
struct Recent {
    format: u32,
    files: Vec<PathBuf>,
}

/// The latest first, and only those that are still there.
pub(crate) fn list(home: &Home) -> Vec<PathBuf> {
    read::<Recent>(home).into_iter().flat_map(|recent| recent.files).filter(|file| disk::exists(file)).collect()
}

/// The list is a convenience, so a failure to keep it is not worth a message. A newer version's is left alone.
pub(crate) fn add(home: &Home, file: &Path) {
    let Ok(file) = disk::absolute(file) else { return };
    let mut stored = UserFile::at(&home.recent_files());
    if read::<serde_json::Value>(home).and_then(|recent| recent["format"].as_u64()).unwrap_or(1) <= 1 {
        let others = list(home).into_iter().filter(|other| *other != file);
        let recent = Recent { format: 1, files: [file.clone()].into_iter().chain(others).take(MOST_RECENT).collect() };
        if let (Ok(()), Ok(text)) = (stored.make_folder(), serde_json::to_vec_pretty(&recent)) {
            let _ = stored.write(&text);
        }
    }
}

fn read<T: DeserializeOwned>(home: &Home) -> Option<T> {
    serde_json::from_slice(&disk::read(&home.recent_files(), u64::MAX).ok()?).ok()
}
