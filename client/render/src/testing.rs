//! The game's own content, for tests.

use std::path::Path;
use std::sync::LazyLock;

use ninefold_content::{Files, Library};

fn game_files() -> Files {
    Files::read(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")).unwrap()
}

pub(crate) fn library() -> &'static Library {
    static LIBRARY: LazyLock<Library> = LazyLock::new(|| Library::load(vec![game_files()]).unwrap());
    &LIBRARY
}

/// With a mod of one file.
pub(crate) fn modded(path: &str, bytes: Vec<u8>) -> Library {
    let mut files = Files::default();
    files.insert(path, bytes);
    Library::load(vec![game_files(), files]).unwrap()
}
