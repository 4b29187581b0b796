//! Content that moves from a level into a mod, and from a mod into a level that is sent to a friend.

use std::fs;
use std::path::Path;
use std::sync::Arc;

use ninefold_content::{Document, Files, Library, Pointer};
use ninefold_sim::World;
use ninefold_storage::bin;
use serde_json::{Value, json};

use crate::TWO_WAVES;
use crate::driver::{Driver, game_files, library};

const LISTS: [(&str, &str); 11] = [
    ("damage_types", "damage_types.json"),
    ("statuses", "data/statuses.json"),
    ("reactions", "data/reactions.json"),
    ("enemies", "data/Enemies.json"),
    ("affixes", "data/affixes.json"),
    ("ranks", "data/ranks.json"),
    ("roster", "data/roster.json"),
    ("powers", "data/powers.json"),
    ("items", "data/items.json"),
    ("towers", "data/towers.json"),
    ("themes", "data/themes.json"),
];

fn write(folder: &Path, file: &str, text: &str) {
    fs::create_dir_all(folder.join(file).parent().unwrap()).unwrap();
    fs::write(folder.join(file), text).unwrap();
}

fn read(file: &Path, key: &'static str) -> Value {
    Document::open(file).unwrap().get(&Pointer::root().key(key)).unwrap()
}

fn with_content(content: &Value) -> Driver {
    Driver::new(&json!({ "content": content, "waves": [{ "groups": [{ "enemy": "normie" }] }] }).to_string())
}

fn copy_level(driver: &mut Driver) -> String {
    driver.pick("Share", "Copy the whole level");
    driver.harness.state().clipboard.clone()
}

#[test]
fn saving_into_a_mod_keeps_what_each_of_its_tables_has() {
    let built_in =
        |key, file: &str| read(&Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(file.to_lowercase()), key);
    let mut content: Value = LISTS.iter().map(|&(key, file)| (key, json!([built_in(key, file)[1]]))).collect();
    (content["rules"], content["generation"]) = (json!({ "refund": 0.1 }), json!({ "bonus": 7 }));
    let mut driver = with_content(&content);
    let folder = driver.folder.path().join("mod");
    for (key, file) in LISTS {
        let more = if key == "roster" { r#", "generation": { "enemies": 9 }"# } else { "" };
        write(&folder, file, &format!("{{ \"{key}\": [\n// Mine.\n{}]{more} }}", built_in(key, file)[0]));
    }
    write(&folder, "data/rules.json", r#"{ "rules": { "blockers": 2 } }"#);

    driver.editor().save_mod_to(folder.clone());
    for (key, file) in LISTS {
        assert_eq!(read(&folder.join(file), key), json!([built_in(key, file)[0], content[key][0]]), "{key}");
        assert!(fs::read_to_string(folder.join(file)).unwrap().contains("// Mine."), "{key}");
    }
    assert_eq!(read(&folder.join("data/rules.json"), "rules"), json!({ "blockers": 2, "refund": 0.1 }));
    assert_eq!(read(&folder.join("data/roster.json"), "generation"), json!({ "enemies": 9, "bonus": 7 }));
    assert!(Library::load(vec![game_files(), Files::read(&folder).unwrap()]).is_ok());
}

#[test]
fn changing_an_entry_of_a_mod_asks_by_name_and_leaves_the_others() {
    let enemy = |id: &str, health: u32| json!({ "id": id, "health": health, "speed": 1 });
    let mut driver = with_content(&json!({ "enemies": [enemy("imp", 1), enemy("ogre", 2)] }));
    let folder = driver.folder.path().join("mod");
    let old = json!({ "enemies": [enemy("Ogre", 50), enemy("golem", 70), enemy("imp", 1)] });
    write(&folder, "data/enemies.json", &old.to_string());
    driver.editor().save_mod_to(folder.clone());
    driver.settle();
    assert!(driver.shows("The mod has its own “ogre”. All else"));
    driver.click("Replace");
    let merged = json!([enemy("ogre", 2), enemy("golem", 70), enemy("imp", 1)]);
    assert_eq!(read(&folder.join("data/enemies.json"), "enemies"), merged);
    assert_eq!(read(bin::list(&driver.home().mods())[0].path(), "enemies"), old["enemies"]);
}

#[test]
fn a_mod_is_left_alone_if_its_table_cannot_be_read_or_the_content_has_an_error() {
    for (health, text) in [(1, r#"{ "enemies": [{ "id": "golem" "#), (1, TWO_WAVES), (-1, r#"{ "enemies": [] }"#)] {
        let mut driver = with_content(&json!({ "enemies": [{ "id": "imp", "health": health, "speed": 1 }] }));
        let folder = driver.folder.path().join("mod");
        write(&folder, "data/enemies.json", text);
        driver.editor().save_mod_to(folder.clone());
        driver.settle();
        assert!(driver.shows("Could not save the mod"), "{text}");
        assert_eq!(fs::read_to_string(folder.join("data/enemies.json")).unwrap(), text);
    }
}

#[test]
fn a_level_that_is_copied_under_a_mod_plays_the_same_without_it() {
    let level = json!({
        "map": "pit", "content": { "enemies": [{ "id": "imp", "extends": "golem" }], "rules": { "boss_lives": 3 } },
        "prebuilt": [{ "build": "gun", "at": [2, 0] }],
        "waves": [{ "groups": [{ "enemy": "golem.acid" }, { "enemy": "imp" }, { "enemy": "normie" }] }]
    });
    let mut driver = Driver::new(&level.to_string());
    let folder = driver.folder.path().join("mod");
    let enemies = json!([{ "id": "golem", "health": 70, "speed": 1 }, { "id": "normie", "health": 3, "speed": 2 }]);
    let map = json!({ "format": 1, "width": 9, "height": 3, "paths": [{ "points": [[0, 1], [8, 1]] }] });
    write(&folder, "damage_types.json", r#"{ "damage_types": [{ "id": "acid", "color": [1, 2, 3] }] }"#);
    write(&folder, "data/enemies.json", &json!({ "enemies": enemies }).to_string());
    write(&folder, "data/rules.json", r#"{ "rules": { "boss_lives": 9, "blockers": 2 } }"#);
    write(&folder, "data/maps/pit.json", &map.to_string());
    let modded = || Arc::new(Library::load(vec![game_files(), Files::read(&folder).unwrap()]).unwrap());
    driver.editor().set_library(modded());
    driver.settle();

    let copy = Document::parse("the clipboard", copy_level(&mut driver).as_bytes()).unwrap();
    let [mine, theirs] = [modded().compile(&driver.document()), library().compile(&copy)].map(|checked| {
        let level = Arc::new(checked.level.unwrap());
        let mut world = World::new(Arc::clone(&level), 0);
        world.apply(ninefold_sim::Command::CallWave, &mut ()).unwrap();
        (0..90).for_each(|_| world.tick(&mut ()));
        assert_eq!((level.catalog().rules.boss_lives, level.catalog().rules.blockers), (3, 2));
        (world.hash(), world.enemies().count())
    });
    assert_eq!((mine, mine.1), (theirs, 2));
    assert!(!driver.editor().is_dirty() && !copy.has(&Pointer::root().key("pictures")));

    write(&folder, "data/art/enemies/golem.svg", "<svg/>");
    driver.editor().set_library(modded());
    let copy: Value = serde_json::from_str(&copy_level(&mut driver)).unwrap();
    assert_eq!(copy["pictures"], json!({ "enemies/golem.svg": "PHN2Zy8+" }));
}

#[test]
fn a_level_with_errors_is_not_copied() {
    for level in [TWO_WAVES.replace("tank", "tnak"), TWO_WAVES.replace(']', "")] {
        let mut driver = Driver::new(&level);
        assert_eq!(copy_level(&mut driver), "");
        assert!(driver.shows("Nothing was copied. The level has errors"));
    }
}

#[test]
fn a_level_that_only_its_file_names_is_copied_with_that_name() {
    let copy = copy_level(&mut Driver::new(TWO_WAVES));
    let document = Document::parse("the clipboard", copy.as_bytes()).unwrap();
    assert_eq!(library().compile(&document).level.unwrap().name(), "level");
}
