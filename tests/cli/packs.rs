//! Packs: making, installing and loading them, and zips as people and attackers make them.

use std::io::{Cursor, Write};

use ninefold_sim::Save;
use serde_json::{Value, json};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::desk::{Desk, column, lane, repository};

pub(crate) fn example() -> String {
    repository().join("packs/saltmarsh").display().to_string()
}

fn zip<N: AsRef<str>, B: AsRef<[u8]>>(files: impl IntoIterator<Item = (N, B)>) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(name.as_ref(), SimpleFileOptions::DEFAULT.compression_method(zip::CompressionMethod::Deflated))
            .unwrap();
        zip.write_all(bytes.as_ref()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// A pack with a level of its id, whose normies have this health.
fn files(id: &str, version: &str, health: u32, needs: Value) -> [(String, String); 3] {
    [
        ("pack.json".into(), json!({ "id": id, "name": id, "version": version, "needs": needs })),
        (
            "data/enemies.json".into(),
            json!({ "enemies": [{ "id": "normie", "health": health, "speed": 1 }, { "id": id, "extends": "normie" }] }),
        ),
        (format!("waves/{id}.json"), lane(json!([{ "enemy": "normie" }]))),
    ]
    .map(|(name, value)| (name, value.to_string()))
}

fn first_health(desk: &Desk, level_and_data: &str) -> f64 {
    desk.run(&format!("export {level_and_data} --resolved -o out.json")).quiet();
    serde_json::from_str::<Value>(&desk.read("out.json")).unwrap()["waves"][0]["spawns"][0]["health"].as_f64().unwrap()
}

#[test]
fn a_folder_is_packed_the_same_each_time_and_installed_and_updated() {
    let written = |desk: Desk, version| {
        files("mine", version, 7, json!([]))
            .into_iter()
            .fold(desk, |desk, (name, text)| desk.with(&format!("mine/{name}"), text))
    };
    let desk = written(Desk::new(), "1.9").with("mine/notes.txt", "private").with("mine/README.md", "Hello");
    assert_eq!(desk.json("pack mine -o a.zip")["files"], 4);
    desk.run("pack mine -o b.zip").quiet();
    assert!(std::fs::read(desk.path("a.zip")).unwrap() == std::fs::read(desk.path("b.zip")).unwrap());
    assert_eq!(
        desk.json("install a.zip"),
        json!({ "id": "mine", "name": "mine", "version": "1.9", "levels": ["mine"], "replaced": null })
    );
    let desk = written(desk, "1.10");
    desk.run("pack mine -o a.zip").quiet();
    assert!(desk.run("install a.zip").quiet().starts_with("Updated mine from 1.9 to 1.10."));
    assert!(desk.path("home/packs/mine.zip").is_file() && desk.path("home/packs/deleted/1-mine.zip").is_file());
}

#[test]
fn a_pack_with_an_error_or_no_manifest_is_neither_packed_nor_installed() {
    let mut broken = files("mine", "1", 7, json!([]));
    broken[2].1 = broken[2].1.replace("normie", "normy");
    let desk =
        Desk::new().with_bytes("a.zip", &zip(broken)).with("mod/data/enemies.json", "{}").with("text.zip", "hello");
    desk.run("install a.zip").assert_refused("a.zip/waves/mine.json:1:");
    desk.run("install text.zip").assert_refused("this is not a zip");
    desk.run("pack mod -o b.zip").assert_refused("a pack needs `pack.json`");
    assert!(!desk.path("home/packs").exists() && !desk.path("b.zip").exists());
}

#[test]
fn a_folder_that_is_zipped_by_hand_on_windows_or_a_mac_works() {
    let renamed =
        |rename: fn(&str) -> String| files("mine", "1", 7, json!([])).map(|(name, text)| (rename(&name), text));
    let litter = ["__MACOSX/My pack/._pack.json", "My pack/.DS_Store", "My pack/data/._enemies.json"]
        .map(|it| (it.to_owned(), "\0\u{5}".to_owned()));
    let windows = renamed(|name| format!("My pack\\{}", name.to_uppercase().replace('/', "\\")))
        .map(|(name, text)| (name, format!("\u{feff}{text}\r\n")));
    for zip in [
        zip(windows),
        zip(renamed(|name| format!("My pack/{name}")).into_iter().chain(litter)),
        zip(renamed(|name| format!("./{name}"))),
    ] {
        let desk = Desk::new().with_bytes("a.zip", &zip);
        assert_eq!(
            (first_health(&desk, "mine --data a.zip"), &desk.json("install a.zip")["levels"]),
            (7.0, &json!(["mine"]))
        );
    }
}

#[test]
fn a_zip_that_is_too_large_or_names_a_path_outside_itself_is_refused_by_name() {
    let refuse = |zip: Vec<u8>, words: &str| {
        let desk = Desk::new().with_bytes("a.zip", &zip);
        for line in ["install a.zip", "levels --data a.zip"] {
            desk.run(line).assert_refused(words);
        }
        assert!(!desk.path("home/packs").exists());
    };
    for name in ["../evil.json", "data/../../evil.json", "/etc/evil.json", "C:/evil.json"] {
        refuse(zip([(name, "{}")]), &format!("`{name}` names a path outside the zip"));
    }
    refuse(zip([("..\\evil.json", "{}")]), "`../evil.json` names a path outside the zip");
    refuse(zip((0..5_001).map(|number| (number.to_string(), ""))), "the limit of 5,000 files");
    refuse(
        zip((100..201).map(|number| (format!("waves/{number}.json"), "{}"))),
        "`waves/200.json` takes the zip past the limit of 100 levels",
    );
    let spaces = " ".repeat(9 << 20);
    refuse(
        zip(["waves/a.json", "waves/b.json"].map(|name| (name, spaces.as_str()))),
        "`waves/b.json` takes the zip past the limit of 16 MiB of JSON",
    );
    let mut bomb = zip([("data/art/a.png", vec![0; (64 << 20) + 1])]);
    refuse(bomb.clone(), "`data/art/a.png` takes the zip past the limit of 64 MiB unpacked");
    // The same, with a size that lies.
    let record = bomb.windows(4).rposition(|it| it == b"PK\x01\x02").unwrap();
    for size in [22, record + 24] {
        bomb[size..size + 4].copy_from_slice(&9_u32.to_le_bytes());
    }
    refuse(bomb, "`data/art/a.png`");
}

#[test]
fn a_packs_content_is_for_its_own_levels_and_a_plain_mods_for_all() {
    let [manifest, enemies, level] = files("mine", "1", 7, json!([]));
    let desk = Desk::new()
        .with_bytes("pack.zip", &zip([manifest, enemies.clone(), level.clone()]))
        .with_bytes("mod.zip", &zip([enemies, level]));
    let plain = first_health(&desk, "first_watch");
    assert_eq!(["mine", "first_watch"].map(|it| first_health(&desk, &format!("{it} --data pack.zip"))), [7.0, plain]);
    assert!(first_health(&desk, "first_watch --data mod.zip") < plain / 2.0);
    assert_eq!(desk.json("install mod.zip")["id"], "mod");
}

#[test]
fn a_needed_pack_lies_beneath_whether_it_is_named_or_installed() {
    let mut upper = files("upper", "1", 9, json!([{ "id": "base", "version": "2" }]));
    upper[2].1 = upper[2].1.replace("normie", "base");
    let desk = [
        ("upper", zip(upper)),
        ("old", zip(files("base", "1", 7, json!([])))),
        ("base", zip(files("base", "2.0", 7, json!([])))),
    ]
    .into_iter()
    .fold(Desk::new(), |desk, (name, zip)| desk.with_bytes(&format!("{name}.zip"), &zip));
    for line in ["install upper.zip", "levels --data old.zip --data upper.zip"] {
        desk.run(line).assert_refused("this needs the pack `base`, version 2 or later");
    }
    assert_eq!(
        ["upper", "base"].map(|it| first_health(&desk, &format!("{it} --data base.zip --data upper.zip"))),
        [9.0, 7.0]
    );
    assert_eq!(
        desk.json("--data base.zip --data upper.zip levels"),
        desk.json("--data base.zip levels --data upper.zip")
    );
    desk.run("install base.zip").quiet();
    assert_eq!(first_health(&desk, "upper --data upper.zip"), 9.0);
}

#[test]
fn a_saved_game_holds_the_packs_art_and_replays_without_the_pack() {
    let desk = Desk::new();
    desk.run(&format!("sim kings_reef --data {} --bot mixed --waves 1 --record a.ninefold", example())).quiet();
    assert_eq!(desk.json("replay a.ninefold --headless")["verified"], true);
    let world = Save::read(&desk.path("a.ninefold")).unwrap().world;
    let picture = world.level().catalog().art.get("enemies/bare_king").unwrap();
    assert!(**picture.bytes == *std::fs::read(example() + "/data/art/enemies/bare_king.png").unwrap());
}

#[test]
fn the_example_is_sound_and_proved_and_no_one_tower_wins_a_level_of_it() {
    let (desk, levels) = (Desk::new(), ["sea_wall", "salt_pans", "kings_reef"]);
    desk.run(&format!("pack {} -o a.zip", example())).quiet();
    assert_eq!(
        column(&desk.json(&format!("test {} --data a.zip", levels.join(" ")))["claims"], "ok"),
        json!([true, true, true])
    );
    for level in levels {
        let outcome = |bot: &str| desk.json(&format!("sim {level} --data a.zip --bot {bot}"))["outcome"].clone();
        assert_eq!(
            ["mixed", "only:gun", "only:cannon", "only:spout", "only:harpoon"].map(outcome),
            ["won", "lost", "lost", "lost", "lost"],
            "{level}"
        );
    }
}
