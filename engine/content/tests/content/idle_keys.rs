//! Keys that would do nothing, or not what they seem to.

use crate::fixture::{assert_clean, assert_refused, group_with, messages, only, report, table};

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
        ("ranks", r#""id": "odd", "color": [1, 2, 3]"#, r#""from": 3"#, "`from` does nothing without `one_in`"),
        (
            "ranks",
            r#""id": "odd", "color": [1, 2, 3], "affixes": 2"#,
            r#""more_affixes": { "after": 1, "every": 1, "most": 2 }"#,
            "`more_affixes` does nothing unless",
        ),
        ("roster", r#""id": "chimera", "weight": 1"#, r#""count": 2"#, "`count` does nothing for a boss"),
        ("enemies", r#""id": "x", "extends": "normie", "flying": true"#, r#""flutters": true"#, "beside `flying`"),
        (
            "enemies",
            r#""id": "x", "extends": "normie""#,
            r#""inflicts": { "id": "confuse" }"#,
            "nothing to a structure",
        ),
        (
            "reactions",
            r#""id": "x", "status": "burn", "trigger": "frost", "type": "fire", "consumes": true"#,
            r#""splash": 2"#,
            "`splash` does nothing without `damage` or `share`",
        ),
        (
            "reactions",
            r#""id": "x", "status": "burn", "trigger": "frost", "type": "fire""#,
            r#""damage": 1 }, { "id": "y", "status": "Burn", "trigger": "frost", "type": "fire""#,
            "`x` comes first",
        ),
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

#[test]
fn a_traps_splash_and_cooldown_are_warned_of_where_they_are_written() {
    let report = report(include_str!("../../../../tests/faults/idle_keys.json"));
    let idle = ["splash", "cooldown"].map(|key| format!("`{key}` does nothing for a `trap` attack"));
    assert!(report.is_ok() && messages(&report) == idle, "{report}");
}

#[test]
fn a_towers_key_is_idle_only_if_no_tier_that_inherits_it_reads_it() {
    let tower = |keys: &str, levels: &str| {
        let shot = r#""id": "x", "attack": "shot", "type": "fire", "damage": 1, "range": 2, "cooldown": 1"#;
        table("towers", &format!(r#"{{ {shot}, {keys}, "levels": [{levels}] }}"#))
    };
    assert_clean(tower(r#""angle": 30"#, r#"{ "cost": 1 }, { "attack": "cone" }"#));
    for (keys, levels, words) in [
        (
            r#""angle": 30"#,
            r#"{ "cost": 1 }, { "attack": "cone", "angle": 9 }"#,
            "`angle` does nothing for a `shot` attack",
        ),
        (r#""cost": 5"#, r#"{ "cost": 1 }"#, "`cost` does nothing here, since the first level has its own"),
    ] {
        assert_eq!(messages(&report(tower(keys, levels))), [words]);
    }
}

#[test]
fn a_name_for_which_there_is_no_picture_is_a_warning() {
    for (name, entry, known) in [
        ("enemies", r#""id": "x", "extends": "normie", "art": "ART""#, "tank"),
        ("towers", r#""id": "x", "placement": "blocker", "levels": [{ "cost": 1 }], "art": "ART""#, "Gun"),
        ("items", r#""id": "x", "art": "ART""#, "coin"),
        (
            "themes",
            r#""id": "x", "ground": [1, 1, 1], "patches": [1, 1, 1], "road": [1, 1, 1], "details": ["ART"]"#,
            "stump",
        ),
    ] {
        let level = |art| table(name, &format!("{{ {} }}", entry.replace("ART", art)));
        assert_clean(level(known));
        let report = report(level("gu"));
        assert!(report.is_ok() && only(&report).message().contains("there is no picture `data/art/"), "{report}");
    }
}
