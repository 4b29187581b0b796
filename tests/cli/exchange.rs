//! `import` and `export`.

use ninefold_content::{Document, Pointer};
use serde_json::json;

use crate::desk::{Desk, column, lane, repository};

const SHEET: &str = "wave,enemy,count\n1,tank,2\n2,flyer,1\n";

#[test]
fn every_shipped_level_spawns_the_same_after_an_export_and_an_import() {
    for id in column(&Desk::new().json("levels"), "id").as_array().unwrap().iter().map(|id| id.as_str().unwrap()) {
        let mut emptied = Document::open(&repository().join(format!("waves/{id}.json"))).unwrap();
        emptied.set(&Pointer::root().key("waves"), &json!([]));
        let desk = Desk::new().with("copy.json", emptied.to_text());
        let sent = desk.json(&format!("export {id} -o waves.csv"));
        let taken = desk.json("import waves.csv -o copy.json");
        assert_eq!([&sent["waves"], &sent["groups"]], [&taken["waves"], &taken["groups"]], "{id}");
        assert!(
            desk.run("spawns copy.json --json").quiet() == desk.run(&format!("spawns {id} --json")).quiet(),
            "{id}"
        );
    }
}

#[test]
fn an_import_makes_a_level_where_there_is_none_or_an_empty_file() {
    for desk in [Desk::new(), Desk::new().with("new.json", "")] {
        let desk = desk.with("in.csv", SHEET);
        let result = json!({ "file": "new.json", "format": "csv", "waves": 2, "groups": 2, "warnings": 0 });
        assert_eq!(desk.json("import in.csv -o new.json"), result);
        assert_eq!(column(&desk.json("spawns new.json"), "enemy"), json!(["tank", "tank", "flyer"]));
        desk.run("fmt --check new.json").quiet();
    }
}

#[test]
fn a_failed_import_writes_nothing() {
    let level = lane(json!([{ "enemy": "wolf" }])).to_string();
    let desk = Desk::new().with("bad.csv", "wave,enemy\n1,tnak").with("in.csv", SHEET);
    let desk = desk.with("old.json", &level).with("broken.json", "{ oops").with("plan.json", r#"{"steps":[]}"#);
    desk.run("import bad.csv -o old.json --json").assert_refused("bad.csv:2:3: error: unknown enemy `tnak`");
    desk.run("import bad.csv -o new.json").assert_refused("did you mean `tank`?");
    desk.run("import absent.csv -o new.json").assert_refused("absent.csv: error: cannot be read");
    desk.run("import in.csv -o broken.json").assert_refused("broken.json:1:3: error");
    desk.run("import in.csv -o plan.json").assert_refused("`steps`");
    desk.run("import in.csv -o in.csv").assert_refused("a level is JSON");
    desk.run("import in.csv -o cold_snap").assert_refused("--onto cold_snap -o cold_snap.json");
    let kept = ["old.json", "broken.json", "plan.json", "in.csv"].map(|file| desk.read(file));
    assert_eq!(kept, [&*level, "{ oops", r#"{"steps":[]}"#, SHEET]);
    assert!(!desk.path("new.json").exists() && !desk.path("cold_snap").exists());
}

#[test]
fn a_new_level_takes_its_map_from_the_one_that_is_named() {
    let desk = Desk::new();
    desk.run("export cold_snap -o waves.tsv").quiet();
    assert!(desk.read("waves.tsv").contains("wave\tenemy\t"));
    desk.run("import waves.tsv -o mine.json").assert_refused("`--onto LEVEL` takes the map");
    desk.run("import waves.tsv --onto cold_snap -o mine.json").quiet();
    assert_eq!(desk.json("sim mine.json"), desk.json("sim cold_snap"));
}

#[test]
fn an_export_replaces_no_level_and_takes_no_broken_one() {
    let level = lane(json!([{ "enemy": "wolf" }])).to_string();
    let desk = Desk::new().with("mine.json", &level).with("plain", &level).with("bad.json", lane(json!([{}])));
    desk.run("export cold_snap -o mine.json").assert_refused("an export is CSV");
    desk.run("export plain -o ./plain").assert_refused("an export is CSV");
    desk.run("export bad.json -o out.csv").assert_refused("a group needs `enemy`");
    assert!(desk.read("mine.json") == level && desk.read("plain") == level && !desk.path("out.csv").exists());
}

#[test]
fn both_commands_know_a_mods_enemies_and_its_units() {
    let enemies = json!({ "enemies": [{ "id": "golem", "health": 9, "speed": 1 }] });
    let units = json!({ "units": [{ "id": "crab", "enemy": "golem" }] });
    let desk = Desk::new().with("mod/data/enemies.json", enemies).with("mod/data/mindustry.json", units);
    let desk = desk.with("list.txt", "[{type:crab},{type:mace,shields:2.5}]");
    let result = desk.json("import list.txt -o mine.json --data mod --waves 1 --map-enemy mace=golem.fire");
    assert_eq!(result["format"], "mindustry");
    desk.run("export mine.json -o out.csv --decimal-comma --data mod").quiet();
    let rows: Vec<_> = desk.read("out.csv").lines().skip(1).map(|row| row.trim_end_matches(';').to_owned()).collect();
    assert_eq!(rows, ["1;golem;1", "1;golem.fire;1;;;;;;;\"2,5\""]);
}

#[test]
fn a_mod_may_hold_nothing_but_its_units() {
    let desk = Desk::new().with("mod/data/mindustry.json", json!({ "fallback": "swarm" }));
    assert_eq!(desk.json("check cold_snap --data mod")["problems"], json!([]));
}

#[test]
fn warnings_go_to_standard_error_and_leave_the_status_0() {
    let run = Desk::new().with("list.txt", "[{type:crab,end:0}]").run("import list.txt -o mine.json --json");
    assert!(run.status == Some(0) && run.err.starts_with("list.txt:1:8: warning: the unknown unit `crab`"), "{run:#?}");
    assert_eq!(run.value()["warnings"], 1);
}

#[test]
fn another_games_sheet_is_matched_by_the_flags_that_its_errors_name() {
    let desk = Desk::new().with("in.csv", "wave_number,enemy_id,level,count,route\n1,goblin,2,3,1\n");
    for flag in ["--map-column TITLE=ignore", "--map-enemy goblin=SPEC", "--map-path 1=PATH"] {
        desk.run("import in.csv -o mine.json").assert_refused(flag);
    }
    desk.run("import in.csv -o mine.json --map-column level=ignore --map-enemy goblin=wolf --map-path 1=main").quiet();
    assert_eq!(column(&desk.json("spawns mine.json"), "enemy"), json!(["wolf", "wolf", "wolf"]));
}

#[test]
fn a_flag_that_cannot_be_meant_is_wrong_usage() {
    for (flag, words) in [
        ("--waves 0", "the limit of 10,000 waves"),
        ("--waves -1", "the limit of 10,000 waves"),
        ("--waves 100000000000000000000000", "past the limit of 10,000 waves"),
        ("--map-enemy dagger", "such as dagger=speedy.fire"),
    ] {
        let run = Desk::new().with("in.csv", SHEET).run(&format!("import in.csv -o mine.json {flag}"));
        assert!(run.status == Some(2) && run.err.contains(words), "{run:#?}");
    }
}
