//! The stable layout.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use serde_json::Value;

use crate::fixture::{document, seeded};

const LAID_OUT: &str = r#"// Above.
{
  "name": "Test",
  "note": "kept",
  "map": {
    "width": 2,
    "height": 1,
    "paths": [
      { "id": "main", "points": [[0, 0], [1, 0]] }
    ]
  },
  "gold": 1.50e2, // Beside.
  "waves": [
    {
      "bonus": "5",
      "groups": [
        /* Before. */
        { "enemy": "Normie.FIER", "count": -2, "mystery": [1, { "a": null }] },
        { "enemy": "tank", "note": { "why": "slow" } }
        // Last.
      ]
    }
  ],
  "unknown": true
}
// Below.
"#;

#[test]
fn printing_orders_keys_puts_one_group_to_a_line_and_keeps_all_that_was_written() {
    let messy = "// Above.\r\n{\"unknown\":true,\"gold\":1.50e2, // Beside.\r\n\"waves\":[{\"groups\":[/* Before. */\
        {\"mystery\":[1,{\"a\":null}],\n\"count\":-2,\"enemy\":\"Normie.FIER\"},{\"note\":{\"why\":\"slow\"},\
        \"enemy\":\"tank\",},\n// Last.\n],\"bonus\":\"5\"}],\"note\":\"kept\",\"name\":\"Test\",\
        \"map\":{\"paths\":[{\"points\":[[0,0],[1,0]],\"id\":\"main\"}],\"height\":1,\"width\":2}} // Below.";
    assert_eq!(document(messy).to_text(), LAID_OUT);
}

#[test]
fn printing_changes_nothing_in_a_printed_file() {
    assert_eq!(document(LAID_OUT).to_text(), LAID_OUT);
}

#[test]
fn both_of_a_duplicated_key_are_printed_in_their_order() {
    assert_eq!(document(r#"{"gold":2,"gold":1}"#).to_text(), "{\n  \"gold\": 2,\n  \"gold\": 1\n}\n");
}

/// The tokens of an object, with keys that the layout treats specially among its own.
fn tokens() -> impl Strategy<Value = Vec<String>> {
    fn enclosed(open: &str, items: Vec<Vec<String>>, close: &str) -> Vec<String> {
        [vec![open.to_owned()], items.join(&",".to_owned()), vec![close.to_owned()]].concat()
    }
    fn object(value: impl Strategy<Value = Vec<String>>) -> impl Strategy<Value = Vec<String>> {
        let keys = &["waves", "groups", "map", "paths", "content", "note", "name", "count", "enemy", "o\"dd"];
        let member = (select(keys), value);
        let member = member.prop_map(|(key, value)| [vec![Value::from(key).to_string(), ":".into()], value].concat());
        vec(member, 0..4).prop_map(|members| enclosed("{", members, "}"))
    }
    let leaf = prop_oneof![
        select(&["null", "true", "0", "-1.50", "1e999", r#""// no comment""#]).prop_map(String::from),
        "(?s:.){0,4}".prop_map(|text| Value::from(text).to_string()),
    ];
    object(leaf.prop_map(|token| vec![token]).prop_recursive(4, 24, 4, |value| {
        prop_oneof![vec(value.clone(), 0..4).prop_map(|items| enclosed("[", items, "]")), object(value)]
    }))
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn printing_is_idempotent_and_keeps_every_value_and_comment(tokens in tokens(), gaps in vec(0..12_u8, 1..40)) {
        let (mut text, mut comments) = (String::new(), Vec::new());
        for (i, (token, gap)) in tokens.iter().map(String::as_str).chain([""]).zip(gaps.iter().cycle()).enumerate() {
            let comment = match gap {
                0 => format!("// <{i}> */ \"\n"),
                1 => format!("/* <{i}> // */"),
                2 => format!("/* <{i}>\n  more */"),
                3 => format!("/* <{i}> */ // <{i}b>\n"),
                4 => "\n".to_owned(),
                _ => String::new(),
            };
            text += &(comment.clone() + token);
            comments.extend(comment.split_whitespace().filter(|word| word.starts_with('<')).map(String::from));
        }
        let (written, root) = (document(&text), ninefold_content::Pointer::root());
        let printed = written.to_text();
        prop_assert_eq!(&document(&printed).to_text(), &printed);
        prop_assert_eq!(document(&printed).get(&root), written.get(&root));
        for comment in comments {
            prop_assert_eq!(printed.matches(&comment).count(), 1, "{} in {}", comment, printed);
        }
    }
}
