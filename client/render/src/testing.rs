//! The game's own content, for tests.

use std::path::Path;
use std::sync::{Arc, LazyLock};

use ninefold_content::{Document, Files, Level, Library};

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

/// A level with these keys in its map. Its own keys each end with a comma, and its one wave is a wolf unless they say otherwise.
pub(crate) fn level_on(library: &Library, map: &str, keys: &str) -> Arc<Level> {
    let waves = if keys.contains("waves") { "" } else { r#""waves": [{ "groups": [{ "enemy": "wolf" }] }],"# };
    let text = format!(r#"{{ {keys} {waves} "map": {{ {map} }} }}"#);
    let compiled = library.compile(&Document::parse("level.json", text.as_bytes()).unwrap());
    Arc::new(compiled.level.unwrap_or_else(|| panic!("{}", compiled.report)))
}
