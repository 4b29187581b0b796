//! The campaign has the shape that it promises. How it plays is in each level's claims, which `ninefold test` proves.

#![allow(clippy::unwrap_used, reason = "a test fails by panicking")]

mod best_games;
mod claims;
mod maps;
mod teaching;
mod waves;

use std::path::Path;
use std::sync::LazyLock;

use ninefold_content::{Files, Level, Library};

static LIBRARY: LazyLock<Library> =
    LazyLock::new(|| Library::load(vec![Files::read(Path::new(env!("CARGO_MANIFEST_DIR"))).unwrap()]).unwrap());

static LEVELS: LazyLock<Vec<Level>> = LazyLock::new(|| {
    let compile = |id: &String| LIBRARY.compile(&LIBRARY.level(id).unwrap().unwrap()).level.unwrap();
    LIBRARY.campaign().iter().map(compile).collect()
});

/// The levels before these teach one thing each.
fn later_levels() -> &'static [Level] {
    &LEVELS[4..]
}
