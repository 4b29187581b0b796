//! The Share menu, and content that changes under the editor.

use std::sync::Arc;

use ninefold_content::{Files, Library};
use ninefold_exchange::Dialect;
use ninefold_storage::LevelFile;
use serde_json::json;

use crate::TWO_WAVES;
use crate::driver::{Driver, game_files};

fn with_mod(files: &[(&str, String)]) -> Arc<Library> {
    let mut modded = Files::default();
    files.iter().for_each(|(path, text)| modded.insert(path, text.clone().into_bytes()));
    Arc::new(Library::load(vec![game_files(), modded]).unwrap())
}

fn golem(health: u32) -> (&'static str, String) {
    ("data/enemies.json", json!({ "enemies": [{ "id": "golem", "health": health, "speed": 1 }] }).to_string())
}

#[test]
fn waves_that_are_exported_and_changed_in_a_sheet_are_imported_as_one_step() {
    let mut driver = Driver::new(TWO_WAVES);
    let sheet = driver.folder.path().join("waves.csv");
    driver.editor().export_to(&sheet, Dialect::Semicolons);
    std::fs::write(&sheet, std::fs::read_to_string(&sheet).unwrap().replace(";tank;", ";speedy.fire;")).unwrap();
    driver.editor().import_file(&sheet);
    assert_eq!(driver.at("/waves/1/groups/0/enemy"), "speedy.fire");
    driver.undo();
    assert_eq!(driver.at("/waves/1/groups/0/enemy"), "tank");
}

#[test]
fn an_export_never_replaces_a_level_and_a_failed_import_changes_nothing() {
    let mut driver = Driver::new(TWO_WAVES);
    let (path, before) = (driver.path(), driver.document());
    driver.editor().export_to(&path, Dialect::Commas);
    driver.settle();
    assert!(driver.shows("its name must end in .csv"));
    assert_eq!(std::fs::read_to_string(&path).unwrap(), TWO_WAVES);
    driver.editor().import_file(&path.with_extension("csv"));
    driver.settle();
    assert!(driver.shows("Cannot be read") && driver.document() == before);
}

#[test]
fn the_menu_opens_a_dialog_for_each_way() {
    for (entry, title) in [("Replace the waves with", "Import waves"), ("Write the waves for", "Export the waves")] {
        let mut driver = Driver::new(TWO_WAVES);
        driver.click("Share");
        driver.click(entry);
        assert!(driver.shows(title), "{title}");
    }
}

#[test]
fn new_content_reaches_the_board_and_the_problems_and_leaves_the_work_and_its_undo() {
    let mut driver = Driver::new(r#"{ "waves": [{ "groups": [{ "enemy": "golem" }] }] }"#);
    driver.paste(r#"{ "enemy": "golem.fire" }"#);
    assert!(driver.editor().live_board().is_none());
    for health in [70, 900] {
        driver.editor().set_library(with_mod(&[golem(health)]));
        driver.editor().seek(0.5);
        driver.settle();
        let healths: Vec<_> = driver.board().enemies().map(|enemy| enemy.health().to_f64()).collect();
        assert_eq!(healths, [f64::from(health); 2]);
    }
    driver.editor().set_library(with_mod(&[]));
    driver.settle();
    assert!(driver.editor().is_dirty() && driver.editor().live_board().is_none());
    driver.undo();
    assert_eq!(driver.each("/waves/0/groups", "enemy"), json!(["golem"]));
}

#[test]
fn a_mods_own_level_follows_its_file_until_it_is_edited() {
    let library = |gold: u32| {
        with_mod(&[(
            "waves/pit.json",
            json!({ "gold": gold, "waves": [{ "groups": [{ "enemy": "tank" }] }] }).to_string(),
        )])
    };
    let (mut driver, first) = (Driver::new(TWO_WAVES), library(1));
    let document = first.level("pit").unwrap().unwrap();
    driver.editor().set_library(first);
    driver.editor().load(LevelFile { document, path: None });
    driver.editor().set_library(library(2));
    assert_eq!((driver.at("/gold"), driver.editor().is_dirty()), (json!(2), false));
    driver.paste(r#"{ "enemy": "normie" }"#);
    driver.editor().set_library(library(3));
    assert_eq!((driver.at("/gold"), driver.editor().is_dirty()), (json!(2), true));
}
