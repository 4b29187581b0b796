//! A file that a command writes. It is claimed before the work begins, so a wrong name costs no time and no file.

use std::path::Path;

use ninefold_content::{Document, Problem, Report, Severity};
use ninefold_sim::Save;
use ninefold_storage::{FileKind, UserFile, WriteError};

use crate::failure::Failure;

pub(super) struct Target(UserFile);

impl Target {
    pub(super) fn claim(path: &Path, kind: FileKind) -> Result<Self, Failure> {
        UserFile::claim(path, kind).map(Self).map_err(|error| match error {
            WriteError::OtherKind { .. } => {
                let problem = Problem::new(Severity::Error, &path.display().to_string(), error.to_string());
                Report::from(problem.suggesting("name another file, or delete this one first")).into()
            }
            error => Failure::unwritable(path, &error),
        })
    }

    /// A game that is damaged, or from a newer version, is not replaced either.
    pub(super) fn for_game(path: &Path) -> Result<Self, Failure> {
        let file = UserFile::at(path);
        Save::check_place(path).map(|()| Self(file)).map_err(|error| Failure::file(path, &error))
    }

    /// If the file has changed while the command ran, both versions are kept, and the command fails.
    pub(super) fn write(mut self, bytes: &[u8]) -> Result<(), Failure> {
        let wanted = self.0.path().to_owned();
        self.0.write_here_or_beside(bytes).map_err(|error| Failure::unwritable(&wanted, &error))?;
        if self.0.path() == wanted {
            return Ok(());
        }
        let beside = self.0.path().display();
        Err(Failure::at(wanted.display(), format!("{}, so the result is in {beside}", WriteError::Changed)))
    }

    pub(super) fn write_document(self, document: &Document) -> Result<(), Failure> {
        let text = document.to_checked_text().map_err(|error| Failure::unwritable(self.0.path(), &error))?;
        self.write(text.as_bytes())
    }

    pub(super) fn write_game(self, save: &Save) -> Result<(), Failure> {
        let bytes = save.to_bytes().map_err(|error| Failure::file(self.0.path(), &error))?;
        self.write(&bytes)
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    #[test]
    fn a_file_that_changes_while_a_command_runs_is_kept_and_so_is_the_result() {
        let folder = tempfile::tempdir().unwrap();
        let [path, beside] = ["a.csv", "a_2.csv"].map(|name| folder.path().join(name));
        fs::write(&path, "old").unwrap();
        let target = Target::claim(&path, FileKind::Sheet).unwrap();
        fs::write(&path, "newer").unwrap();
        assert!(target.write(b"result").unwrap_err().to_string().contains("a_2.csv"));
        assert_eq!([path, beside].map(|path| fs::read_to_string(path).unwrap()), ["newer", "result"]);
    }
}
