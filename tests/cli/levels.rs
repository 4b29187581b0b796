//! `ninefold levels`, and the levels that it lists.

use serde_json::json;

use crate::desk::{Desk, Run, keys, lane, repository};

fn ids(run: &Run) -> Vec<String> {
    run.value().as_array().unwrap().iter().map(|level| level["id"].as_str().unwrap().to_owned()).collect()
}

#[test]
fn each_level_has_an_id_a_name_a_count_of_authored_waves_and_whether_it_is_endless() {
    let levels = Desk::new().json("levels");
    let levels = levels.as_array().unwrap();
    assert!(
        levels.len() >= 3 && levels.iter().all(|level| keys(level) == ["id", "name", "waves", "endless"]),
        "{levels:?}"
    );
    assert!(levels.contains(&json!({ "id": "cold_snap", "name": "Cold Snap", "waves": 4, "endless": false })));
    assert!(levels.contains(&json!({ "id": "long_night", "name": "The Long Night", "waves": 0, "endless": true })));
}

#[test]
fn the_text_says_where_a_level_turns_endless() {
    let level = json!({ "endless": true, "waves": [{ "groups": [{ "enemy": "tank" }] }] });
    let text = Desk::new().with("mod/waves/on.json", level).run("levels --data mod").quiet();
    for ending in ["Cold Snap, 4 waves", "The Long Night, endless", "on, 1 wave, then endless"] {
        assert!(text.lines().any(|line| line.ends_with(ending)), "{ending}: {text}");
    }
}

#[test]
fn the_text_has_one_line_for_each_level_that_begins_with_its_id() {
    let desk = Desk::new();
    let text = desk.run("levels").quiet();
    let first_words: Vec<_> = text.lines().map(|line| line.split(' ').next().unwrap()).collect();
    assert_eq!(first_words, ids(&desk.run("levels --json")));
}

#[test]
fn every_shipped_level_passes_check_and_is_in_the_editors_layout() {
    let desk = Desk::new();
    for id in ids(&desk.run("levels --json")) {
        let file = repository().join(format!("waves/{id}.json"));
        for line in ["check --json", "fmt --check --json"] {
            let run = Run::from(desk.command(line).arg(&file).output().unwrap());
            assert!(run.value()["ok"] == true && run.err.is_empty(), "{line} {id}: {run:#?}");
        }
    }
}

#[test]
fn a_mods_levels_come_after_the_built_in_ones() {
    let desk = Desk::new().with("mod/waves/aaa.json", lane(json!([{ "enemy": "tank" }])));
    let levels = desk.json("levels --data mod");
    assert_eq!(
        levels.as_array().unwrap().last(),
        Some(&json!({ "id": "aaa", "name": "aaa", "waves": 1, "endless": false }))
    );
}

#[test]
fn a_mods_broken_level_is_reported_and_the_others_are_still_listed() {
    let desk = Desk::new().with("mod/waves/broken.json", "{}");
    let run = desk.run("levels --data mod --json");
    assert!(run.status == Some(1) && run.err.contains("broken.json:1:1: error: a level needs `waves`"), "{run:#?}");
    assert_eq!(ids(&run), ids(&desk.run("levels --json")));
}
