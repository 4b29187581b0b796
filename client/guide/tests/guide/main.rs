//! The guide and the report, through their widgets.

#![allow(clippy::unwrap_used, reason = "a test fails by panicking")]

mod driver;
mod pages;
mod report;

use std::path::Path;
use std::sync::LazyLock;

use ninefold_content::{Files, Library};

fn game_files() -> Files {
    Files::read(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")).unwrap()
}

fn library() -> &'static Library {
    static LIBRARY: LazyLock<Library> = LazyLock::new(|| Library::load(vec![game_files()]).unwrap());
    &LIBRARY
}
