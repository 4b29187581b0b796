//! `ninefold check`.

use std::path::Path;

use serde_json::json;

use crate::desk::{Desk, lane};

const TYPO: &str = "{ \"waves\": [{ \"groups\": [\n  { \"enemy\": \"normie.fier\" }\n] }] }";

#[test]
fn the_built_in_content_has_no_problem() {
    assert_eq!(Desk::new().json("check"), json!({ "ok": true, "problems": [], "omitted": 0 }));
}

#[test]
fn with_json_a_problem_is_in_the_value_and_nowhere_else() {
    let run = Desk::new().with("typo.json", TYPO).run("check typo.json --json");
    let problem = json!({
        "severity": "error",
        "file": "typo.json",
        "line": 2,
        "column": 22,
        "message": "unknown damage type `fier`",
        "suggestion": "did you mean `fire`?",
        "excerpt": r#"{ "enemy": "normie.fier" }"#,
    });
    assert_eq!(run.value(), json!({ "ok": false, "problems": [problem], "omitted": 0 }));
    assert_eq!((run.status, run.err.as_str()), (Some(1), ""));
}

#[test]
fn without_json_problems_go_to_standard_error_and_the_verdict_to_standard_output() {
    let run = Desk::new().with("typo.json", TYPO).run("check typo.json");
    assert!(run.err.starts_with("typo.json:2:22: error: unknown damage type `fier`\n"), "{run:#?}");
    assert_eq!((run.status, run.out.as_str()), (Some(1), "checked the content and 1 level: 1 error, 0 warnings\n"));
}

#[test]
fn a_warning_does_not_fail_the_check() {
    let verdict = Desk::new().with("empty.json", lane(json!([]))).json("check empty.json");
    assert_eq!((&verdict["ok"], &verdict["problems"][0]["severity"]), (&json!(true), &json!("warning")));
}

#[test]
fn a_bad_file_does_not_hide_the_next() {
    let desk = Desk::new().with("cut.json", "{ \"waves\": [").with("typo.json", TYPO);
    let verdict = desk.run("check absent.json cut.json cold_snap typo.json --json").value();
    let problems = verdict["problems"].as_array().unwrap();
    let places: Vec<_> = problems.iter().map(|problem| json!([problem["file"], problem["line"]])).collect();
    assert_eq!(json!(places), json!([["absent.json", null], ["cut.json", 1], ["typo.json", 2]]));
}

#[test]
fn problems_past_the_hundredth_are_counted() {
    let desk = Desk::new().with("many.json", lane(json!(vec![json!({ "enemy": "nobody" }); 130])));
    let verdict = desk.run("check many.json --json").value();
    assert_eq!((verdict["problems"].as_array().unwrap().len(), &verdict["omitted"]), (100, &json!(30)));
    assert!(desk.run("check many.json").err.ends_with("and 30 more problems\n"));
}

#[test]
fn a_mods_tables_maps_pictures_and_levels_are_all_checked() {
    for file in ["data/enemies.json", "data/maps/lane.json", "data/art/enemies/golem.svg", "waves/mine.json"] {
        let run = Desk::new().with(&format!("mod/{file}"), "junk").run("check --data mod --json");
        let problem = &run.value()["problems"][0];
        assert!(run.status == Some(1) && Path::new(problem["file"].as_str().unwrap()).ends_with(file), "{run:#?}");
        assert_eq!(problem["line"], 1);
    }
}

#[test]
fn a_mods_picture_may_be_in_any_encoding_that_a_drawing_program_saves() {
    let picture = |encoding: &str| {
        format!(
            "<?xml version=\"1.0\" encoding=\"{encoding}\"?>\r\n<!-- Créé à la main -->\r\n\
             <svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 8 8\"><circle id=\"tête\" r=\"4\"/></svg>"
        )
    };
    let check = |bytes: &[u8]| Desk::new().with_bytes("mod/data/art/enemies/tank.svg", bytes).run("check --data mod");
    for bytes in [
        picture("UTF-8").into_bytes(),
        format!("\u{feff}{}", picture("UTF-8")).into_bytes(),
        format!("\u{feff}{}", picture("UTF-16")).encode_utf16().flat_map(u16::to_le_bytes).collect(),
        picture("ISO-8859-1").chars().map(|c| c as u8).collect(),
    ] {
        check(&bytes).quiet();
    }
    let damaged = check(b"\xef\xbb\xbf<svg>\n\xe9");
    assert!(
        damaged.status == Some(1) && damaged.err.contains("tank.svg:2:1: error: this is not UTF-8"),
        "{damaged:#?}"
    );
}
