//! Worlds for the tests that reach inside one.

use std::sync::{Arc, LazyLock};

use ninefold_content::{Document, Files, Library};

use crate::world::World;

/// A world of this level, with the tables that the crate's other tests use.
pub(crate) fn world(level: &serde_json::Value) -> World {
    static LIBRARY: LazyLock<Library> = LazyLock::new(|| {
        let mut files = Files::default();
        files.insert("damage_types.json", include_bytes!("../../tests/sim/tables.json"));
        Library::load(vec![files]).unwrap()
    });
    let checked = LIBRARY.compile(&Document::from_json("test.json", level));
    World::new(Arc::new(checked.level.unwrap_or_else(|| panic!("{}", checked.report))), 0)
}
