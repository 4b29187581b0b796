//! Laying a mod, or a level's own content, over the game's.

use std::fs;

use ninefold_content::{Amount, Factor, Files, Id, Library, Report, Rgb, Spec};

use crate::fixture::{assert_refused, document, level, level_with, library, modded, only, repository, table};

const ACID: &str = r#"{ "damage_types": [{ "id": "acid", "color": [120, 255, 60] }] }"#;

#[test]
fn a_tenth_damage_type_needs_only_an_id_and_a_colour() {
    let library = modded(&[("damage_types.json", ACID)]).unwrap();
    let catalog = library.catalog();
    let acid = catalog.damage_types.find("acid").unwrap();
    assert_eq!((acid.index(), catalog.damage_types[acid].color), (9, Rgb([120, 255, 60])));
    let spec = Spec::parse("normie.acid.fire", catalog).unwrap();
    assert!(spec.immunities.contains(acid));
    assert_eq!(spec.print(catalog), "normie.fire.acid");
}

#[test]
fn an_entry_replaces_the_one_of_its_id_whole_and_others_are_added_after() {
    let enemies =
        r#"{ "enemies": [{ "id": "golem", "health": 200, "speed": 1 }, { "id": "TANK", "health": 7, "speed": 1 }] }"#;
    let modded = modded(&[("data/enemies.json", enemies)]).unwrap();
    let (before, after) = (&library().catalog().enemies, &modded.catalog().enemies);
    let tank = before.find("tank").unwrap();
    assert_eq!((after[tank].health, after[tank].armor), (Amount::whole(7), Amount::ZERO));
    assert_eq!((after.find("golem").unwrap().index(), after.len()), (before.len(), before.len() + 1));
}

#[test]
fn a_mod_changes_only_the_rules_that_it_names() {
    let modded = modded(&[("data/rules.json", r#"{ "rules": { "refund": 1 } }"#)]).unwrap();
    assert_eq!((modded.catalog().rules.refund, modded.catalog().rules.blockers), (Factor::ONE, 3));
}

#[test]
fn a_mod_replaces_and_adds_levels_and_maps() {
    let map = r#"{ "width": 2, "height": 1, "paths": [{ "points": [[0, 0], [1, 0]] }] }"#;
    let text = level_with(r#""map": "lane""#);
    let modded = modded(&[("data/maps/lane.json", map), ("waves/cold_snap.json", &text), ("waves/a.json", &text)]);
    let modded = modded.unwrap();
    assert_eq!(modded.level_ids(), [library().level_ids(), vec!["a".to_owned()]].concat());
    assert_eq!(modded.compile(&modded.level(" Cold_Snap").unwrap().unwrap()).level.unwrap().map.width, 2);
}

#[test]
fn a_fault_in_a_mod_names_the_file_on_disk() {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("data")).unwrap();
    let file = folder.path().join("data/enemies.json");
    fs::write(&file, "{ \"enemies\": [\n{ \"id\": \"x\", \"speed\": 1 }] }").unwrap();
    let folders = vec![Files::read(&repository()).unwrap(), Files::read(folder.path()).unwrap()];
    let problem = only(&Library::load(folders).unwrap_err());
    assert_eq!((problem.file(), problem.line()), (file.to_str().unwrap(), Some(2)));
    assert_eq!(problem.message(), "an enemy needs `health`");
}

#[test]
fn a_missing_folder_is_a_problem() {
    let folder = tempfile::tempdir().unwrap();
    assert!(only(&Files::read(&folder.path().join("absent")).unwrap_err()).message().starts_with("cannot be read"));
}

#[test]
fn a_misplaced_table_is_a_warning() {
    let modded = modded(&[("damage_types.json", ACID), ("enemies.json", "{}")]).unwrap();
    assert_eq!(only(modded.warnings()).suggestion(), Some("did you mean `data/enemies.json`?"));
}

#[test]
fn a_library_without_content_is_refused() {
    assert!(!Library::load(Vec::new()).unwrap_err().is_ok());
}

#[test]
fn a_levels_content_is_for_that_level_alone() {
    let waves = r#""waves": [{ "groups": [{ "enemy": "normie.acid" }] }]"#;
    assert_eq!(level(format!(r#"{{ "content": {ACID}, {waves} }}"#)).catalog().damage_types.len(), 10);
    assert_refused(format!("{{ {waves} }}"), "unknown damage type `acid`");
}

#[test]
fn a_levels_content_lies_over_a_mods() {
    let modded = modded(&[("damage_types.json", ACID)]).unwrap();
    let text = table("enemies", r#"{ "id": "ooze", "health": 1, "speed": 1, "resist": { "acid": 0 } }"#);
    assert_eq!(modded.compile(&document(text)).report.problems(), []);
}

#[test]
fn a_mods_warning_is_not_repeated_for_a_level_with_content() {
    let towers = r#"{ "towers": [{ "id": "x", "attack": "pulse", "type": "fire", "damage": 1, "range": 1,
        "cooldown": 1, "levels": [{ "cost": 1, "angle": 5 }] }] }"#;
    let modded = modded(&[("data/towers.json", towers)]).unwrap();
    assert_eq!(only(modded.warnings()).message(), "`angle` does nothing for a `pulse` attack");
    assert_eq!(modded.compile(&document(table("enemies", ""))).report.problems(), []);
}

/// The game's content under a mod that is read from the disk.
fn from_disk<P: AsRef<str>, T: AsRef<[u8]>>(files: impl IntoIterator<Item = (P, T)>) -> Result<Library, Report> {
    let folder = tempfile::tempdir().unwrap();
    for (path, text) in files {
        let path = folder.path().join(path.as_ref());
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    Library::load(vec![Files::read(&repository()).unwrap(), Files::read(folder.path())?])
}

#[test]
fn a_file_with_a_text_editors_extension_is_told_its_name() {
    for (path, meant) in [
        ("data/Enemies.JSON.txt", "data/enemies.json"),
        ("data/enemies.txt", "data/enemies.json"),
        ("data/enemies.json.json", "data/enemies.json"),
        ("waves/mine.json.txt", "waves/mine.json"),
        ("data/maps/mine.jsonc", "data/maps/mine.json"),
        ("data/art/enemies/x.svg.txt", "data/art/enemies/x.svg"),
    ] {
        let library = from_disk([("damage_types.json", ACID), ("waves/readme.txt", ""), (path, "{}")]).unwrap();
        let problem = only(library.warnings());
        assert!(problem.suggestion().unwrap().starts_with(&format!("rename it to `{meant}`")), "{problem}");
    }
}

#[test]
fn a_png_is_read_as_a_picture_and_one_that_will_not_be_drawn_is_only_a_warning() {
    let library = from_disk([("data/art/enemies/Tank.PNG", "mine"), ("screenshot.png", "")]).unwrap();
    assert_eq!(
        (&library.art().get("enemies/tank").unwrap().bytes[..], library.warnings().problems()),
        (&b"mine"[..], &[][..])
    );
    for (path, size, advice) in [
        ("data/art/enemies/x.jpg", 1, "pictures are SVG or PNG files"),
        ("data/enemies/x.png", 1, "go under `data/art/`"),
        ("data/art/enemies/twin.png", 1, "the SVG file of the same name is drawn"),
        ("data/art/enemies/x.png", (16 << 20) + 1, "at most 16 MiB"),
    ] {
        let library = from_disk([("data/art/enemies/twin.svg", Vec::new()), (path, vec![0; size])]).unwrap();
        assert!(only(library.warnings()).suggestion().unwrap().contains(advice), "{path}");
        assert!(
            library.art().get("enemies/x").is_none() && library.art().get("enemies/twin").unwrap().bytes.is_empty()
        );
    }
}

#[test]
#[cfg(target_os = "linux")]
fn of_two_files_that_differ_in_case_the_lower_is_read_and_the_other_named() {
    let library = from_disk([("damage_types.json", ACID), ("Damage_Types.json", "broken")]).unwrap();
    assert_eq!(library.catalog().damage_types.len(), 10);
    assert!(only(library.warnings()).file().ends_with("Damage_Types.json"));
}

#[test]
fn a_mod_has_limits_as_a_whole() {
    let map = r#"{ "width": 2, "height": 1, "paths": [{ "points": [[0, 0], [1, 0]] }] }"#;
    let values = |count: usize| format!(r#"{{ "note": [{}] }}"#, "0,".repeat(count - 2));
    let bytes = |count: usize| " ".repeat(count - 2) + "{}";
    let tables = |first, second| vec![("data/items.json".to_owned(), first), ("data/ranks.json".to_owned(), second)];
    let levels = |more| (0..8).map(|_| 16 << 20).chain((more > 0).then_some(2)).map(bytes);
    let mods: [(&str, &dyn Fn(usize) -> Vec<_>); 4] = [
        ("1,000,000 values", &|more| tables(values(500_000), values(500_000 + more))),
        ("16 MiB of tables", &|more| tables(bytes(8 << 20), bytes((8 << 20) + more))),
        ("1,000 maps", &|more| (0..1_000 + more).map(|i| (format!("data/maps/{i}.json"), map.into())).collect()),
        ("128 MiB", &|more| (0..).map(|i| format!("waves/{i}.json")).zip(levels(more)).collect()),
    ];
    for (limit, files) in mods {
        assert_eq!(from_disk(files(0)).err(), None, "{limit}");
        assert!(only(&from_disk(files(1)).unwrap_err()).message().contains(&format!("the limit of {limit}")));
    }
    assert_eq!(only(&from_disk(tables(values(2), values(1_000_001))).unwrap_err()).line(), Some(1));
}
