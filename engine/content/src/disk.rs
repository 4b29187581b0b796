//! Reading a file within the size limit.

use std::io;
use std::path::Path;

pub use ninefold_platform::disk::write_atomically;

use crate::limits;
use crate::problem::{Problem, Severity};

/// Reads at most one byte more than the limit, which is enough for the decoder to refuse the file.
pub fn read(path: &Path) -> Result<Vec<u8>, Box<Problem>> {
    ninefold_platform::disk::read(path, limits::FILE_BYTES as u64 + 1)
        .map_err(|error| Box::new(unreadable(path, &error)))
}

pub(crate) fn unreadable(path: &Path, error: &io::Error) -> Problem {
    Problem::new(Severity::Error, &path.display().to_string(), format!("cannot be read: {error}"))
}
