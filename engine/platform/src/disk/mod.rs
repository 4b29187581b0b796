//! Files. A page keeps them in the browser's storage, under paths that begin with `/`.

#[cfg_attr(target_arch = "wasm32", path = "browser.rs")]
mod system;
#[cfg(not(target_arch = "wasm32"))]
mod temporary;

use std::io::{self, Read};
use std::path::Path;
use std::time::SystemTime;

pub use system::{
    Lock, absolute, clear_leftovers, confirmation, list, make_folder, metadata, open, process_id, remove, rename,
    write_if,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Metadata {
    pub kind: Kind,
    pub bytes: u64,
    pub modified: Option<SystemTime>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    File,
    Folder,
    /// Such as a pipe.
    Other,
}

pub fn exists(path: &Path) -> bool {
    metadata(path).is_ok()
}

pub fn is_file(path: &Path) -> bool {
    metadata(path).is_ok_and(|metadata| metadata.kind == Kind::File)
}

/// A file's bytes, but no more than `most`.
pub fn read(path: &Path, most: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    open(path)?.take(most).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Writes a file whole or not at all, whatever is there. The product writes through `ninefold_storage::UserFile`.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    write_if(path, bytes, || true).map(drop)
}
