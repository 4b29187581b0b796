//! Keys that would do nothing, or not what they seem to.

use crate::fixture::{assert_clean, assert_refused, group_with, only, report, table};

#[test]
fn a_key_that_does_nothing_beside_the_others_is_a_warning() {
    for (name, entry, idle, words) in [
        (
            "ranks",
            r#""id": "odd", "color": [1, 2, 3]"#,
            r#""members": [2, 3]"#,
            "`members` does nothing without `band`",
        ),
        ("roster", r#""id": "wolf", "weight": 1, "count": 3"#, r#""crowd": 2"#, "`crowd` does nothing beside `count`"),
        (
            "powers",
            r#""id": "dome", "radius": 1, "protects": 2"#,
            r#""hits": "all""#,
            "`hits` does nothing for a power",
        ),
        ("powers", r#""id": "dome", "radius": 1, "protects": 2"#, r#""chosen": true"#, "`chosen` does nothing for a"),
    ] {
        assert_clean(table(name, &format!("{{ {entry} }}")));
        let report = report(table(name, &format!("{{ {entry}, {idle} }}")));
        assert!(report.is_ok() && only(&report).message().contains(words), "{report}");
    }
}

#[test]
fn names_need_a_start() {
    let rank = |starts| {
        table("ranks", &format!(r#"{{ "id": "odd", "color": [1, 2, 3], "names": {{ "starts": {starts} }} }}"#))
    };
    assert_clean(rank(r#"["Grim"]"#));
    assert_refused(rank("[]"), "`starts` needs at least one name");
}

#[test]
fn a_drop_that_names_no_item_is_told_its_forms() {
    assert_clean(group_with(r#""drop": false"#));
    for drop in ["true", "[]"] {
        assert_refused(group_with(&format!(r#""drop": {drop}"#)), "`drop` must be an item's id");
    }
}
