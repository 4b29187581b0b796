//! Deleted and replaced files, which can be brought back.
//!
//! A folder's bin is its subfolder `deleted`. A file there is named by a rising number, a hyphen and its own name, so
//! their order owes nothing to the clock.

use std::io;
use std::path::{Path, PathBuf};

use ninefold_platform::disk;

use crate::user_file::UserFile;

/// How many files a bin holds. The oldest make way.
pub const CAPACITY: usize = 100;
const FOLDER: &str = "deleted";

/// A file in a bin.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Deleted {
    number: u64,
    path: PathBuf,
    /// Where it goes back to.
    origin: PathBuf,
}

impl Deleted {
    /// Where it lies now.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// The name that it had.
    pub fn name(&self) -> String {
        self.origin.file_name().unwrap_or_default().display().to_string()
    }

    /// Moves it back, under a free name if its own has been taken, and returns where.
    pub fn restore(&self) -> io::Result<PathBuf> {
        let place = UserFile::free(&self.origin);
        disk::rename(&self.path, place.path()).map(|()| place.path().to_owned())
    }
}

/// What has been deleted from this folder, the latest first.
pub fn list(folder: &Path) -> Vec<Deleted> {
    let deleted = |path: PathBuf| {
        let (number, name) = path.file_name()?.to_str()?.split_once('-')?;
        Some(Deleted { number: number.parse().ok()?, origin: folder.join(name), path: path.clone() })
    };
    let mut files: Vec<_> = disk::list(&folder.join(FOLDER)).into_iter().filter_map(deleted).collect();
    files.sort_by_key(|file| std::cmp::Reverse(file.number));
    files
}

/// Moves a file to its folder's bin.
pub fn put(path: &Path) -> io::Result<Deleted> {
    add(path, |place| disk::rename(path, place))
}

/// Puts bytes in a bin, as if a file that held them had been deleted from `origin`.
pub fn keep(origin: &Path, bytes: &[u8]) -> io::Result<Deleted> {
    add(origin, |place| Ok(UserFile::new(place.to_owned()).write(bytes)?))
}

/// Removes for good what has been deleted from this folder.
pub fn empty(folder: &Path) -> io::Result<()> {
    list(folder).iter().try_for_each(|file| disk::remove(&file.path))
}

fn add(origin: &Path, fill: impl FnOnce(&Path) -> io::Result<()>) -> io::Result<Deleted> {
    let (folder, name) = origin.parent().zip(origin.file_name()).ok_or(io::ErrorKind::InvalidInput)?;
    let earlier = list(folder);
    let number = earlier.first().map_or(1, |latest| latest.number.saturating_add(1));
    let path = folder.join(FOLDER).join(format!("{number}-{}", name.display()));
    disk::make_folder(&folder.join(FOLDER))?;
    fill(&path)?;
    for oldest in earlier.iter().skip(CAPACITY - 1) {
        // It is tried again with the next one.
        let _ = disk::remove(&oldest.path);
    }
    Ok(Deleted { number, path, origin: origin.to_owned() })
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    #[test]
    fn each_deleted_version_comes_back_and_replaces_nothing() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("1-fen.json");
        for text in ["first", "second"] {
            fs::write(&path, text).unwrap();
            assert_eq!(put(&path).unwrap().name(), "1-fen.json");
            assert!(!path.exists());
        }
        let restored: Vec<_> = list(folder.path()).iter().map(|file| file.restore().unwrap()).collect();
        assert_eq!(restored, [path, folder.path().join("1-fen_2.json")]);
        assert_eq!(restored.iter().map(|it| fs::read_to_string(it).unwrap()).collect::<Vec<_>>(), ["second", "first"]);
        assert_eq!(list(folder.path()), []);
    }

    #[test]
    fn a_full_bin_drops_its_oldest() {
        let folder = tempfile::tempdir().unwrap();
        (0..=CAPACITY).for_each(|i| drop(keep(&folder.path().join(format!("{i}.json")), b"x").unwrap()));
        let names: Vec<_> = list(folder.path()).iter().map(Deleted::name).collect();
        assert_eq!((names.len(), &*names[0], &*names[CAPACITY - 1]), (CAPACITY, "100.json", "1.json"));
    }
}
