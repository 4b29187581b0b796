//! The one way of writing a user's file: whole or not at all, and only over the version that the writer knows.

use std::path::{Path, PathBuf};
use std::{fmt, io};

use ninefold_content::Document;
use ninefold_platform::disk;

use crate::kind::FileKind;
use crate::stamp::FileStamp;

/// A place to write to, with the version that was last read or written there.
#[derive(Clone, Debug)]
pub struct UserFile {
    path: PathBuf,
    /// Absent while no file is known to be there.
    stamp: Option<FileStamp>,
}

#[derive(Debug)]
pub enum WriteError {
    /// Another window, tab or program has written the file since.
    Changed,
    OtherKind {
        found: FileKind,
        wanted: FileKind,
    },
    Io(io::Error),
}

impl UserFile {
    /// It replaces nothing.
    pub fn new(path: PathBuf) -> Self {
        Self::known(path, None)
    }

    /// It replaces this version only.
    pub fn known(path: PathBuf, stamp: Option<FileStamp>) -> Self {
        Self { path, stamp }
    }

    /// It replaces the version that is there now. Call it before reading the file, so that no change falls between.
    pub fn at(path: &Path) -> Self {
        Self::known(path.to_owned(), FileStamp::of(path))
    }

    /// For a path that the user has named: it replaces what is there now, unless that is of another kind.
    pub fn claim(path: &Path, wanted: FileKind) -> Result<Self, WriteError> {
        let file = Self::at(path);
        match FileKind::of(path)? {
            Some(found) if found != wanted => Err(WriteError::OtherKind { found, wanted }),
            _ => Ok(file),
        }
    }

    /// At `wanted` if that is free, and else at the first free name like it, such as `fen_2.json`.
    pub fn free(wanted: &Path) -> Self {
        let numbered = |number: u32| {
            let mut name = wanted.file_stem().unwrap_or_default().to_owned();
            name.push(format!("_{number}"));
            wanted.with_file_name(name).with_added_extension(wanted.extension().unwrap_or_default())
        };
        let mut paths = [wanted.to_owned()].into_iter().chain((2..).map(numbered));
        Self::new(paths.find(|path| !disk::exists(path)).unwrap_or_default())
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn stamp(&self) -> Option<FileStamp> {
        self.stamp
    }

    /// Whether the known version is there.
    pub fn is_current(&self) -> bool {
        self.stamp.is_some() && FileStamp::of(&self.path) == self.stamp
    }

    /// A file that has gone, or that holds these very bytes, has nothing to lose. In a page, a saved game is safe only
    /// once it has its [`disk::confirmation`].
    pub fn write(&mut self, bytes: &[u8]) -> Result<(), WriteError> {
        let is_same = || disk::read(&self.path, bytes.len() as u64 + 1).is_ok_and(|there| there == bytes);
        let loses_nothing = || FileStamp::of(&self.path).is_none_or(|stamp| Some(stamp) == self.stamp || is_same());
        self.stamp = Some(disk::write_if(&self.path, bytes, loses_nothing)?.ok_or(WriteError::Changed)?.into());
        Ok(disk::confirmation(&self.path).unwrap_or(Ok(()))?)
    }

    /// Text that could not be read back is refused.
    pub fn write_document(&mut self, document: &Document) -> Result<(), WriteError> {
        self.write(document.to_checked_text()?.as_bytes())
    }

    /// If the file has changed, both versions are kept: this one moves to a free name beside it.
    pub fn write_here_or_beside(&mut self, bytes: &[u8]) -> Result<(), WriteError> {
        match self.write(bytes) {
            Err(WriteError::Changed) => {
                *self = Self::free(&self.path);
                self.write(bytes)
            }
            written => written,
        }
    }

    /// Makes the folder that it lies in.
    pub fn make_folder(&self) -> io::Result<()> {
        self.path.parent().map_or(Ok(()), disk::make_folder)
    }
}

impl fmt::Display for WriteError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Changed => f.write_str("another program has changed it meanwhile"),
            Self::OtherKind { found, wanted } => write!(f, "it is {found}, which {wanted} must not replace"),
            Self::Io(error) => error.fmt(f),
        }
    }
}

impl std::error::Error for WriteError {}

impl From<io::Error> for WriteError {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}

impl From<WriteError> for io::Error {
    fn from(error: WriteError) -> Self {
        if let WriteError::Io(error) = error { error } else { Self::other(error) }
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    #[test]
    fn only_the_known_version_is_replaced_and_the_other_goes_beside_it() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("a.b.json");
        let mut first = UserFile::new(path.clone());
        first.write(b"1").unwrap();
        let mut second = UserFile::at(&path);
        first.write(b"22").unwrap();
        assert!(first.is_current() && !second.is_current());
        assert!(matches!(second.write(b"333"), Err(WriteError::Changed)));
        assert!(matches!(UserFile::new(path.clone()).write(b"333"), Err(WriteError::Changed)));
        second.write_here_or_beside(b"333").unwrap();
        assert_eq!(second.path(), folder.path().join("a.b_2.json"));
        assert_eq!([&*path, second.path()].map(|path| fs::read_to_string(path).unwrap()), ["22", "333"]);
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 2);
    }

    #[cfg(unix)]
    #[test]
    fn of_writers_that_start_together_only_one_replaces_a_version() {
        let folder = tempfile::tempdir().unwrap();
        let (path, start) = (folder.path().join("a"), std::sync::Barrier::new(4));
        for _ in 0..10 {
            fs::write(&path, "old").unwrap();
            let written = std::thread::scope(|scope| {
                let writers = [4, 5, 6, 7].map(|length| {
                    let (mut file, start) = (UserFile::at(&path), &start);
                    scope.spawn(move || {
                        start.wait();
                        file.write(&vec![0; length]).ok().map(|()| length)
                    })
                });
                writers.into_iter().filter_map(|writer| writer.join().unwrap()).collect::<Vec<_>>()
            });
            assert_eq!(written, [fs::read(&path).unwrap().len()]);
        }
    }

    #[test]
    fn a_write_clears_what_a_killed_writer_left_but_no_file_of_a_living_one_or_of_the_user() {
        let folder = tempfile::tempdir().unwrap();
        let paths = [".ninefold-unfinished-dead00", ".ninefold-unfinished-alive0", ".ninefoldbackup"]
            .map(|name| folder.path().join(name));
        paths.iter().for_each(|path| fs::write(path, "half").unwrap());
        let living = fs::File::open(&paths[1]).unwrap();
        living.lock().unwrap();
        UserFile::new(folder.path().join("a")).write(b"1").unwrap();
        assert_eq!(paths.map(|path| path.exists()), [false, true, true]);
    }
}
