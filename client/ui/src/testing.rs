//! The game's own content, for tests.

use std::path::Path;
use std::sync::LazyLock;

use ninefold_content::{Catalog, Files, Library};

pub(crate) fn library() -> &'static Library {
    static LIBRARY: LazyLock<Library> = LazyLock::new(|| {
        Library::load(vec![Files::read(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")).unwrap()]).unwrap()
    });
    &LIBRARY
}

pub(crate) fn catalog() -> &'static Catalog {
    library().catalog()
}
