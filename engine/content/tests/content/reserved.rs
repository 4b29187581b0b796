//! Keys of the format that this version cannot play.

use crate::fixture::{assert_clean, assert_refused, group_with, level_with, table};

#[test]
fn a_reserved_key_is_refused_by_name() {
    let recurring = |keys: &str| level_with(&format!(r#""recurring": [{{ "enemy": "swarm", {keys} }}]"#));
    let enemy = |keys: &str| table("enemies", &format!(r#"{{ "id": "x", "extends": "tank", {keys} }}"#));
    let content = |keys: &str| level_with(&format!(r#""content": {{ {keys} }}"#));
    let refuses = |level: &dyn Fn(&str) -> String, keys: &[&str]| {
        for key in keys {
            assert_refused(level(&format!(r#""{key}": true"#)), &format!("`{key}` is not supported yet"));
        }
    };
    refuses(&level_with, &["promotion", "endless"]);
    refuses(&group_with, &["rank", "affixes", "drop", "evolve"]);
    refuses(&recurring, &["rank", "affixes", "drop", "evolve"]);
    refuses(&enemy, &["evolves", "drop"]);
    refuses(&content, &["affixes", "ranks", "roster", "campaign"]);
}

#[test]
fn a_reserved_key_that_asks_for_nothing_is_accepted() {
    assert_clean(level_with(r#""promotion": false, "endless": "false""#));
    assert_clean(group_with(r#""rank": null, "affixes": []"#));
}
