//! `--data`.

use serde_json::{Value, json};

use crate::desk::{Desk, lane, repository};

fn acid() -> Desk {
    Desk::new().with("mod/damage_types.json", r#"{ "damage_types": [{ "id": "acid", "color": [120, 255, 60] }] }"#)
}

#[test]
fn a_mods_damage_type_parses_in_a_spec_only_with_the_mod() {
    let desk = acid().with("level.json", lane(json!([{ "enemy": "normie.acid.fire" }])));
    assert_eq!(desk.json("spawns level.json --data mod")[0]["enemy"], "normie.fire.acid");
    desk.run("spawns level.json").assert_refused("unknown damage type `acid`");
}

#[test]
fn a_spec_with_a_mods_damage_type_resists_that_type_alone() {
    let desk = acid();
    let damage = |(spec, kind)| desk.json(&format!("--data mod hit {spec} --type {kind} --amount 9"))["damage"].clone();
    assert_eq!([("normie.acid", "acid"), ("normie.acid", "fire"), ("normie", "acid")].map(damage), [0, 9, 9]);
}

#[test]
fn a_mods_tower_deals_the_mods_type_in_a_game() {
    let tower = json!({ "id": "vat", "attack": "pulse", "type": "acid", "damage": 50, "range": 2, "cooldown": 1, "levels": [{ "cost": 1 }] });
    let desk = acid()
        .with("mod/data/towers.json", json!({ "towers": [tower] }))
        .with("level.json", lane(json!([{ "enemy": "normie" }, { "enemy": "normie.acid" }])))
        .with("plan.json", json!({ "steps": [{ "build": "vat", "at": [5, 0] }] }));
    let result = desk.json("sim level.json --plan plan.json --data mod");
    assert_eq!(json!([result["damage"]["acid"], result["killed"], result["leaked"]]), json!([30, 1, 1]));
}

#[test]
fn a_mods_entry_replaces_the_built_in_one_however_its_id_is_typed() {
    for id in ["normie", " NORMIE ", "Ｎｏｒｍｉｅ"] {
        let enemies = json!({ "enemies": [{ "id": id, "health": 1, "speed": 1, "armor": 3 }] });
        let desk = Desk::new().with("mod/data/enemies.json", enemies);
        assert_eq!(desk.json("--data mod hit normie --type impact --amount 10")["damage"], 7, "{id}");
    }
}

#[test]
fn a_mods_level_is_found_however_its_file_is_named() {
    for name in ["Mine.JSON", "ｍｉｎｅ.json"] {
        let desk = Desk::new().with(&format!("mod/waves/{name}"), lane(json!([{ "enemy": "tank" }])));
        assert_eq!(desk.json("--data mod spawns mine")[0]["enemy"], "tank", "{name}");
    }
}

#[test]
fn a_fault_names_the_file_as_the_disk_spells_it() {
    Desk::new().with("mod/Data/Enemies.json", "").run("--data mod levels").assert_refused("Enemies.json:1:1");
}

#[test]
fn a_broken_mod_stops_every_command() {
    let desk = Desk::new().with("mod/damage_types.json", r#"{ "damage_types": [{ "id": "acid" }] }"#);
    let commands =
        ["", "levels", "fmt x.json", "hit normie --type fire --amount 1", "spawns cold_snap", "sim cold_snap", "edit"];
    for line in commands {
        desk.run(&format!("--data mod {line}"))
            .assert_refused("damage_types.json:1:20: error: a damage type needs `color`");
    }
}

#[test]
fn a_missing_mod_is_refused() {
    Desk::new().run("--data absent levels").assert_refused("absent: error: cannot be read");
}

#[test]
fn a_mod_that_does_nothing_gives_a_warning() {
    let run = Desk::new().with("mod/enemies.json", "{}").run("--data mod levels");
    assert!(run.status == Some(0) && run.err.contains("did you mean `data/enemies.json`?"), "{run:#?}");
}

#[test]
fn schemas_writes_the_published_ones_and_settings_that_name_each() {
    let desk = Desk::new();
    desk.run("schemas mod").quiet();
    let settings: Value = serde_json::from_str(&desk.read("mod/.vscode/settings.json")).unwrap();
    let entries = settings["json.schemas"].as_array().unwrap();
    assert_eq!(entries.len(), ninefold_content::schemas().len());
    for entry in entries {
        let url = entry["url"].as_str().unwrap();
        let published = repository().join("docs").join(url.strip_prefix("./.vscode/").unwrap());
        assert_eq!(desk.read(&format!("mod/{url}")), std::fs::read_to_string(published).unwrap().replace("\r\n", "\n"));
        assert_eq!(entry["fileMatch"][0] == "*.json", url.contains("level"), "{entry}");
    }
}

#[test]
fn schemas_keeps_the_settings_that_a_folder_has_and_adds_to_them_once() {
    let own = r#"{ "editor.tabSize": 3, // Mine.
        "json.schemas": [{ "url": "./.vscode/schemas/level.schema.json", "fileMatch": ["levels/*"] }] }"#;
    let desk = Desk::new().with(".vscode/settings.json", own);
    desk.run("schemas").quiet();
    let settings = desk.read(".vscode/settings.json");
    assert!(
        ["\"editor.tabSize\": 3, // Mine.", "levels/*", "plan.schema"].iter().all(|it| settings.contains(it)),
        "{settings}"
    );
    assert_eq!(settings.matches("level.schema").count(), 1);
    assert!(!desk.run("schemas").quiet().contains("settings.json"));
}

/// The schemas that VS Code applies to a file. It matches a pattern to the end of the whole path, and the last match decides.
fn schemas_for(settings: &Value, path: &str) -> Vec<String> {
    let fits = |pattern: &str| {
        let mut parts = pattern.rsplit('/').zip(path.rsplit('/'));
        parts.all(|(pattern, part)| pattern.strip_prefix('*').map_or(pattern == part, |end| part.ends_with(end)))
    };
    let applies = |entry: &&Value| {
        let mut patterns = entry["fileMatch"].as_array().unwrap().iter().map(|it| it.as_str().unwrap());
        patterns.rfind(|it| fits(it.trim_start_matches('!'))).is_some_and(|it| !it.starts_with('!'))
    };
    let entries = settings["json.schemas"].as_array().unwrap().iter().filter(applies);
    entries
        .map(|it| it["url"].as_str().unwrap().replace("./.vscode/schemas/", "").replace(".schema.json", ""))
        .collect()
}

#[test]
fn a_level_has_the_levels_schema_in_a_folder_of_any_name_even_with_the_first_releases_settings() {
    let released = std::fs::read_to_string(repository().join("tests/stored/format1-vscode-settings.json")).unwrap();
    for desk in [Desk::new(), Desk::new().with(".vscode/settings.json", released)] {
        desk.run("schemas").quiet();
        let settings = serde_json::from_str(&desk.read(".vscode/settings.json")).unwrap();
        for (path, schema) in [
            ("/me/data/mine.json", "level"),
            ("/me/plans/mine.json", "level"),
            ("/me/mod/data/enemies.json", "content"),
            ("/me/mod/data/heroes.json", "content"),
            ("/me/mod/damage_types.json", "content"),
            ("/me/mod/data/campaign.json", "campaign"),
            ("/me/mod/data/maps/pit.json", "map"),
            ("/me/data/mine.plan.json", "plan"),
        ] {
            assert_eq!(schemas_for(&settings, path), [schema], "{path}");
        }
    }
}

#[test]
fn settings_from_before_there_were_heroes_terrain_or_packs_learn_of_their_files() {
    let desk = Desk::new();
    desk.run("schemas").quiet();
    let read = |desk: &Desk| serde_json::from_str::<Value>(&desk.read(".vscode/settings.json")).unwrap();
    let mut earlier = read(&desk);
    for table in ["pack.json", "terrain.json", "heroes.json"] {
        for entry in earlier["json.schemas"].as_array_mut().unwrap() {
            entry["fileMatch"].as_array_mut().unwrap().retain(|it| !it.as_str().unwrap().ends_with(table));
        }
        let updated = Desk::new().with(".vscode/settings.json", &earlier);
        updated.run("schemas").quiet();
        assert_eq!(read(&updated), read(&desk));
    }
}

#[test]
fn schemas_leaves_broken_settings_alone() {
    let desk = Desk::new().with(".vscode/settings.json", "{ \"a\": ");
    desk.run("schemas").assert_refused("settings.json:1:");
    assert_eq!(desk.read(".vscode/settings.json"), "{ \"a\": ");
}
