//! What the one reader forgives, and what it does not.

use ninefold_content::{Gold, Seconds, WaveNumber};

use crate::fixture::{assert_clean, assert_refused, group_with, level, level_with, only, report, table};

fn utf16(text: &str, unit: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(unit).collect()
}

#[test]
fn utf8_is_read_with_or_without_a_byte_order_mark_and_utf16_with_one() {
    let plain = level_with(r#""name": "Kälte ❄ 𝄞""#);
    let marked = format!("\u{feff}{plain}");
    for bytes in [utf16(&marked, u16::to_le_bytes), utf16(&marked, u16::to_be_bytes), marked.into(), plain.into()] {
        assert_eq!(level(bytes).name(), "Kälte ❄ 𝄞");
    }
}

#[test]
fn utf32_and_unmarked_utf16_are_refused_on_the_first_line_with_the_cure() {
    for plain in [level_with(r#""name": "Cold""#), level_with(r#""name": "Kälte""#).replace('\n', " ")] {
        let utf32 =
            |unit: fn(u32) -> [u8; 4]| format!("\u{feff}{plain}").chars().flat_map(|c| unit(c.into())).collect();
        let forms = [utf16(&plain, u16::to_le_bytes), utf16(&plain, u16::to_be_bytes)];
        for bytes in forms.into_iter().chain([utf32(u32::to_le_bytes), utf32(u32::to_be_bytes)]) {
            let problem = only(&report(bytes));
            assert!(problem.line() == Some(1) && problem.suggestion().unwrap().contains("UTF-8"), "{problem}");
        }
    }
}

#[test]
fn another_encoding_is_refused_at_its_first_strange_byte() {
    let problem = only(&report(b"{\n  \"name\": \"K\xe4lte\" }"));
    assert_eq!((problem.message(), problem.line(), problem.column()), ("this is not UTF-8 text", Some(2), Some(13)));
}

#[test]
fn every_kind_of_line_end_counts_as_one_line() {
    for end in ["\n", "\r\n", "\r"] {
        let problem = only(&report(["{ // one", "", "  \"waves\": 3", "}"].join(end)));
        assert_eq!((problem.line(), problem.column()), (Some(3), Some(12)), "{end:?}");
    }
}

#[test]
fn comments_and_trailing_commas_are_accepted() {
    assert_clean("// a\n{ /* b */ \"waves\": [{ \"groups\": [{ \"enemy\": \"normie\", },], },], } // c");
}

#[test]
fn a_whole_number_may_be_written_as_a_decimal_or_as_text() {
    for twelve in ["12", "12.0", "1.2e1", r#""12""#, r#"" 12.0 ""#] {
        assert_eq!(level(group_with(&format!(r#""count": {twelve}"#))).waves[0].groups[0].count, 12, "{twelve}");
    }
}

#[test]
fn what_is_not_a_whole_number_is_refused_as_a_count() {
    for (value, words) in [
        ("1.5", "`count` must be a whole number, not 1.5"),
        ("-1", "`count` must be at least 0, not -1"),
        ("1e999", "past the limit of"),
        (r#""1,5""#, "no comma"),
        (r#""NaN""#, "must be a number"),
        (r#""inf""#, "must be a number"),
        ("true", "must be a number, not true"),
        ("[1]", "must be a number, not a list"),
    ] {
        assert_refused(group_with(&format!(r#""count": {value}"#)), words);
    }
}

#[test]
fn null_means_the_default() {
    let level = level(
        r#"{ "gold": null, "map": null, "towers": null, "content": null,
             "waves": [{ "rest": null, "groups": [{ "enemy": "normie", "count": null, "interval": null }] }] }"#,
    );
    let group = level.groups(WaveNumber::FIRST, 0).next().unwrap();
    assert_eq!((level.gold, level.towers.len()), (Gold::whole(200), 11));
    assert_eq!((group.count, group.interval), (1, Seconds::whole(1)));
}

#[test]
fn null_does_not_stand_in_for_a_required_key() {
    assert_refused(r#"{ "waves": [{ "groups": [{ "enemy": null }] }] }"#, "a group needs `enemy`");
    assert_refused(r#"{ "waves": null }"#, "a level needs `waves`");
}

#[test]
fn note_and_schema_are_allowed_on_every_object() {
    let text = r#"{
        "map": { "width": 4, "height": 2, "paths": [{ "points": [[0, 0], [3, 0]] }] },
        "content": {
            "rules": { "refund": 1 },
            "damage_types": [{ "id": "acid", "color": [1, 2, 3] }],
            "statuses": [{ "id": "wet", "type": "acid", "duration": 1 }],
            "reactions": [{ "id": "fizz", "status": "wet", "trigger": "fire", "type": "acid" }],
            "themes": [{ "id": "void", "ground": [0, 0, 0], "patches": [0, 0, 0], "road": [0, 0, 0] }],
            "enemies": [{ "id": "blob", "health": 1, "speed": 1, "resist": { "fire": 2 },
                "heals": { "amount": 1, "radius": 1, "every": 1 }, "splits": { "into": "swarm", "count": 2 } }],
            "towers": [{ "id": "hose", "attack": "pulse", "type": "acid", "damage": 1, "range": 1, "cooldown": 1,
                "status": { "id": "wet" }, "levels": [{ "cost": 1 }], "branches": [{ "id": "jet" }] }]
        },
        "prebuilt": [{ "build": "hose", "at": [1, 1] }],
        "prompts": [{ "text": "Hello" }],
        "waves": [{ "groups": [{ "enemy": "blob" }] }],
        "recurring": [{ "enemy": "blob" }]
    }"#;
    assert_clean(text.replace('{', r#"{ "note": ["any", 1], "$schema": "x.json","#));
}

#[test]
fn ids_are_read_in_any_case_and_with_spaces_around_them() {
    assert_clean(
        r#"{ "map": " Fen ", "towers": ["GUN "],
             "prebuilt": [{ "build": " Gun", "at": [1, 1], "branch": "Sniper ", "target": " WEAK" }],
             "waves": [{ "groups": [{ "enemy": " Normie.FIRE", "path": " LOW " }, { "enemy": "tank", "path": "All" }] }] }"#,
    );
    let level = level(table("enemies", r#"{ "id": " Golem ", "extends": "TANK", "resist": { " Fire": 0 } }"#));
    assert_eq!(level.catalog().enemies.name(level.catalog().enemies.find("golem").unwrap()), "golem");
}

#[test]
fn a_duplicate_key_is_an_error_at_its_second_place() {
    let problem = only(&report(group_with("\"count\": 1,\n  \"count\": 2")));
    assert_eq!((problem.message(), problem.line(), problem.column()), ("duplicate key `count`", Some(2), Some(3)));
    let twice = r#"{ "id": "x", "extends": "tank", "resist": { "fire": 0, "FIRE": 1 } }"#;
    assert_refused(table("enemies", twice), "duplicate key `FIRE`");
}

#[test]
fn an_unknown_key_is_an_error_with_the_nearest_known_one() {
    let problem = only(&report(group_with(r#""intervall": 2"#)));
    assert_eq!(problem.message(), "unknown key `intervall` in a group");
    assert_eq!(problem.suggestion(), Some("did you mean `interval`?"));
}

#[test]
fn a_misspelt_required_key_is_one_problem() {
    assert_refused(r#"{ "waves": [{ "groups": [{ "enemey": "normie" }] }] }"#, "unknown key `enemey`");
}

#[test]
fn a_newer_format_is_refused_with_that_one_message() {
    assert_refused(r#"{ "format": 2, "stages": [], "gold": "lots" }"#, "from a newer Ninefold");
    assert_refused(level_with(r#""map": { "format": 2, "hexes": [] }"#), "from a newer Ninefold");
    assert_refused(level_with(r#""content": { "format": 2, "spells": [] }"#), "from a newer Ninefold");
}

#[test]
fn other_leniencies_of_the_json_parser_are_off() {
    for text in
        ["{ a: 1 }", "{ 'a': 1 }", r#"{ "a": 0x10 }"#, r#"{ "a": +1 }"#, r#"{ "a": .5 }"#, r#"{ "a": 1 "b": 2 }"#]
    {
        assert_refused(text, "not valid JSON");
    }
}

#[test]
fn a_file_must_hold_one_object() {
    assert_refused("", "the file is empty");
    assert_refused("// nothing", "the file is empty");
    assert_refused("[]", "must hold one object");
    assert_refused("{} {}", "not valid JSON");
}

#[test]
fn a_value_of_the_wrong_shape_is_one_problem() {
    assert_refused(r#"{ "waves": {} }"#, "`waves` must be a list");
    assert_refused(r#"{ "waves": [3] }"#, "a wave must be an object");
    assert_refused(r#"{ "waves": [{ "groups": ["normie"] }] }"#, "a group must be an object");
    assert_refused(level_with(r#""content": []"#), "the content must be an object");
    assert_refused(level_with(r#""map": []"#), "`map` must be");
}
