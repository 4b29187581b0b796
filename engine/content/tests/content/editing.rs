//! Changing a document.

use ninefold_content::{Document, Pointer};
use serde_json::json;

use crate::fixture::{document, library, only};

const LEVEL: &str = r#"{
  "gold": 100, // Tight.
  "waves": [
    {
      "groups": [
        { "enemy": "normie", "count": 2 }, // First.
        { "enemy": "tank" }
      ]
    }
  ]
}
"#;

fn groups() -> Pointer {
    Pointer::root().key("waves").index(0).key("groups")
}

fn edited(edit: impl FnOnce(&mut Document)) -> String {
    let mut level = document(LEVEL);
    edit(&mut level);
    level.to_text()
}

const FIRST: &str = "        { \"enemy\": \"normie\", \"count\": 2 }, // First.\n";

#[test]
fn setting_a_value_changes_one_line_and_keeps_its_comment() {
    assert_eq!(edited(|it| it.set(&Pointer::root().key("gold"), &json!(250.0))), LEVEL.replace("100", "250"));
    assert_eq!(edited(|it| it.set(&groups().index(0).key("count"), &json!(0.5))), LEVEL.replace(": 2 ", ": 0.5 "));
}

#[test]
fn setting_makes_missing_keys_but_not_missing_items() {
    let mut level = document(LEVEL);
    level.set(&groups().index(5).key("count"), &json!(1));
    assert_eq!(level, document(LEVEL));
    level.set(&Pointer::root().key("content").key("rules").key("refund"), &json!(1));
    assert_eq!(level.get(&Pointer::root().key("content")), Some(json!({ "rules": { "refund": 1 } })));
}

#[test]
fn an_edit_leaves_a_clone_as_it_was() {
    let before = document(LEVEL);
    let mut after = before.clone();
    after.set(&groups().index(1).key("enemy"), &json!("swarm"));
    assert_ne!(after, before);
    assert_eq!(before.to_text(), LEVEL);
}

#[test]
fn a_removed_item_takes_its_comment_along_and_a_removed_key_leaves_it() {
    assert_eq!(edited(|it| it.remove(&groups().index(0))), LEVEL.replace(FIRST, ""));
    let text = edited(|it| it.remove(&Pointer::root().key("gold")));
    assert!(text.contains("// Tight.") && !text.contains("gold"), "{text}");
}

#[test]
fn comments_follow_an_item_that_is_duplicated_or_moved() {
    assert_eq!(edited(|it| it.duplicate(&groups(), &[0])), LEVEL.replace(FIRST, &FIRST.repeat(2)));
    let swapped = edited(|it| it.relocate(&groups(), &[0], 1));
    assert!(swapped.contains("\"tank\" },\n        { \"enemy\": \"normie\", \"count\": 2 } // First.\n"), "{swapped}");
}

#[test]
fn inserting_makes_the_list_and_keeps_a_stray_value_as_its_first_item() {
    let waves = Pointer::root().key("waves");
    for (text, expected) in [("{}", json!([2])), (r#"{ "waves": 1 }"#, json!([1, 2]))] {
        let mut level = document(text);
        level.insert(&waves, 9, &json!(2));
        assert_eq!(level.get(&waves), Some(expected));
    }
}

#[test]
fn an_edit_of_what_is_not_there_changes_nothing() {
    let text = edited(|level| {
        level.remove(&groups().index(2));
        level.remove(&Pointer::root().key("map").key("width"));
        level.remove(&Pointer::root());
        level.duplicate(&groups(), &[2]);
        level.relocate(&groups(), &[0, 2], 0);
        level.insert(&Pointer::root().key("waves").index(1).key("groups"), 0, &json!({}));
    });
    assert_eq!(text, LEVEL);
}

#[test]
fn a_fault_that_an_edit_made_has_a_pointer_and_no_stale_line() {
    let (mut level, count) = (document(LEVEL), groups().index(0).key("count"));
    level.set(&count, &json!(-1));
    let problem = only(&library().compile(&level).report);
    assert_eq!((problem.pointer(), problem.line()), (&count, None));
}
