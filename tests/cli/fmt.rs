//! `ninefold fmt`.

use serde_json::{Value, json};

use crate::desk::{Desk, repository};

const UNTIDY: &str = r#"// above
{"waves":[{"groups":[{"count":"3","enemy":"Normie.Fire","interval":0.50,}, // beside
{"note":{"by":"Zoë"},"enemy":"tank"}]}],/* between */"name":"Mine"}"#;

const TIDY: &str = r#"// above
{
  "name": "Mine",
  "waves": [
    {
      "groups": [
        { "enemy": "Normie.Fire", "count": "3", "interval": 0.50 }, // beside
        { "enemy": "tank", "note": { "by": "Zoë" } }
      ]
    }
  ] /* between */
}
"#;

#[test]
fn a_level_is_laid_out_with_its_comments_notes_and_spellings() {
    let desk = Desk::new().with("level.json", UNTIDY);
    assert_eq!(desk.run("fmt level.json").quiet(), "reformatted level.json\n");
    assert_eq!(desk.read("level.json"), TIDY);
}

#[test]
fn a_second_run_changes_nothing() {
    let desk = Desk::new().with("level.json", UNTIDY);
    assert_eq!(desk.json("fmt level.json"), json!({ "ok": true, "changed": ["level.json"] }));
    assert_eq!(desk.json("fmt level.json"), json!({ "ok": true, "changed": [] }));
    assert_eq!(desk.read("level.json"), TIDY);
}

#[test]
fn a_level_keeps_its_values_and_plays_the_same() {
    let value: Value =
        serde_json::from_slice(&std::fs::read(repository().join("waves/cold_snap.json")).unwrap()).unwrap();
    let desk = Desk::new().with("level.json", &value);
    let before = desk.json("sim level.json");
    assert_eq!(desk.json("fmt level.json")["changed"], json!(["level.json"]));
    assert_eq!(serde_json::from_str::<Value>(&desk.read("level.json")).unwrap(), value);
    assert_eq!(desk.json("sim level.json"), before);
}

#[test]
fn a_windows_file_becomes_utf8_with_plain_line_ends() {
    let text = format!("\u{feff}{}", TIDY.replace('\n', "\r\n"));
    let desk =
        Desk::new().with_bytes("level.json", &text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>());
    desk.run("fmt level.json").quiet();
    assert_eq!(desk.read("level.json"), TIDY);
}

#[test]
fn check_fails_on_an_untidy_file_and_writes_nothing() {
    let desk = Desk::new().with("untidy.json", UNTIDY).with("tidy.json", TIDY);
    let run = desk.run("fmt --check tidy.json untidy.json --json");
    assert_eq!((run.status, run.value()), (Some(1), json!({ "ok": false, "changed": ["untidy.json"] })));
    assert_eq!(desk.run("fmt --check untidy.json").out, "would reformat untidy.json\n");
    assert_eq!(desk.read("untidy.json"), UNTIDY);
}

#[test]
fn broken_json_is_left_alone_and_the_other_files_are_laid_out() {
    let desk = Desk::new().with("cut.json", "{ \"waves\": [").with("level.json", UNTIDY);
    let run = desk.run("fmt cut.json level.json");
    assert!(run.status == Some(1) && run.err.starts_with("cut.json:1:"), "{run:#?}");
    assert_eq!([desk.read("cut.json"), desk.read("level.json")], ["{ \"waves\": [", TIDY]);
}

#[test]
fn an_invalid_level_is_laid_out_with_a_warning_and_keeps_its_mistakes() {
    let desk = Desk::new().with("level.json", r#"{"glod":1,"lives":2,"lives":3}"#);
    let run = desk.run("fmt level.json");
    assert!(run.status == Some(0) && run.err.contains("warning: this is not a valid level"), "{run:#?}");
    assert_eq!(desk.read("level.json"), "{\n  \"lives\": 2,\n  \"lives\": 3,\n  \"glod\": 1\n}\n");
}

#[test]
fn a_read_only_file_is_not_replaced() {
    let desk = Desk::new().with("level.json", UNTIDY);
    let mut permissions = desk.path("level.json").metadata().unwrap().permissions();
    permissions.set_readonly(true);
    std::fs::set_permissions(desk.path("level.json"), permissions).unwrap();
    desk.run("fmt level.json").assert_refused("level.json: error: cannot be written");
    assert_eq!(desk.read("level.json"), UNTIDY);
}

#[test]
fn a_chats_fence_goes_and_the_talk_around_it_stays_as_comments() {
    let desk = Desk::new().with("level.json", format!("Try this:\n```json\n{UNTIDY}\n```\nGood luck!"));
    desk.run("fmt level.json").quiet();
    assert_eq!(desk.read("level.json"), format!("// Try this:\n{TIDY}// Good luck!\n"));
}
