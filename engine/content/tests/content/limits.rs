//! Every limit, at its boundary and one past it.

use crate::fixture::{assert_clean, assert_refused, group_with, level_with, listed, table, wave_with};

#[track_caller]
fn assert_limit(limit: usize, name: &str, level: impl Fn(usize) -> String) {
    assert_clean(level(limit));
    assert_refused(level(limit + 1), &format!("the limit of {name}"));
}

fn waves(count: usize) -> String {
    listed(count, |_| r#"{ "groups": [{ "enemy": "normie" }] }"#.into())
}

fn map(side: usize, paths: &str) -> String {
    level_with(&format!(r#""map": {{ "width": {side}, "height": 2, "paths": [{paths}] }}"#))
}

/// A path of this length that goes to and fro.
fn shuttle(tiles: usize) -> String {
    let turns = listed(tiles / 250 + 1, |i| format!("[{}, 0]", i % 2 * 250));
    let end = if (tiles / 250).is_multiple_of(2) { tiles % 250 } else { 250 - tiles % 250 };
    format!(r#"{{ "points": [{turns}, [{end}, 0]] }}"#)
}

#[test]
fn a_file_may_have_16_mib() {
    let level = level_with("");
    assert_limit(16 << 20, "16 MiB", |bytes| level.clone() + &" ".repeat(bytes - level.len()));
}

#[test]
fn a_file_may_have_a_million_values() {
    // The level around the note has six, the note's list is one, and the text at its end another.
    assert_limit(1_000_000, "1,000,000 values", |n| level_with(&format!(r#""note": [{}""]"#, "0,".repeat(n - 8))));
}

#[test]
fn values_may_nest_32_deep() {
    assert_limit(32, "32", |n| level_with(&format!(r#""note": {}{}"#, "[".repeat(n - 1), "]".repeat(n - 1))));
    assert_refused("[".repeat(1_000_000), "the limit of 32");
}

#[test]
fn a_level_may_have_10_000_waves() {
    assert_limit(10_000, "10,000 waves", |n| format!(r#"{{ "waves": [{}] }}"#, waves(n)));
}

#[test]
fn a_group_may_have_a_million_enemies() {
    assert_limit(1_000_000, "1,000,000 enemies in a group", |n| group_with(&format!(r#""count": {n}"#)));
}

#[test]
fn a_recurring_group_may_grow_to_a_million_enemies() {
    assert_limit(1_000_000, "1,000,000 enemies in a group", |n| {
        format!(r#"{{ "waves": [{}], "recurring": [{{ "enemy": "swarm", "grow": {} }}] }}"#, waves(2), n - 1)
    });
}

#[test]
fn a_level_may_have_ten_million_enemies() {
    assert_limit(10_000_000, "10,000,000 enemies", |n| {
        let full = listed(10, |_| r#"{ "enemy": "swarm", "count": 999999 }"#.into());
        format!(r#"{{ "waves": [{{ "groups": [{full}, {{ "enemy": "swarm", "count": {} }}] }}] }}"#, n - 9_999_990)
    });
}

#[test]
fn recurring_groups_count_towards_the_enemies_of_a_level() {
    assert_limit(10, "10,000,000 enemies", |n| {
        format!(r#"{{ "waves": [{}], "recurring": [{{ "enemy": "swarm", "count": 999999 }}] }}"#, waves(n))
    });
}

#[test]
fn a_map_may_be_256_tiles_a_side() {
    let path = r#"{ "points": [[0, 0], [1, 0]] }"#;
    assert_limit(256, "256", |n| map(n, path));
    assert_limit(256, "256", |n| map(2, path).replace(r#""height": 2"#, &format!(r#""height": {n}"#)));
}

#[test]
fn a_map_may_have_a_thousand_paths() {
    assert_limit(1_000, "1,000 paths", |n| map(256, &listed(n, |_| shuttle(1))));
}

#[test]
fn a_path_may_have_70_000_tiles_and_all_of_them_a_million() {
    assert_limit(70_000, "70,000 tiles", |n| map(256, &shuttle(n)));
    assert_limit(1_000_000, "1,000,000 tiles", |n| {
        map(256, &listed(20, |i| shuttle(if i == 0 { n - 950_000 } else { 50_000 })))
    });
}

#[test]
fn a_multiplier_may_be_a_million() {
    for key in ["health", "speed", "bounty"] {
        assert_limit(1_000_000, "1,000,000", |n| group_with(&format!(r#""{key}": {n}"#)));
    }
    assert_limit(1_000_000, "1,000,000", |n| {
        table("enemies", &format!(r#"{{ "id": "x", "extends": "tank", "resist": {{ "fire": {n} }} }}"#))
    });
}

#[test]
fn gold_and_lives_may_be_a_billion() {
    assert_limit(1_000_000_000, "1,000,000,000 gold", |n| level_with(&format!(r#""gold": {n}"#)));
    assert_limit(1_000_000_000, "1,000,000,000 gold", |n| wave_with(&format!(r#""bonus": {n}"#)));
    assert_limit(1_000_000_000, "1,000,000,000 lives", |n| level_with(&format!(r#""lives": {n}"#)));
    assert_limit(1_000_000_000, "1,000,000,000 lives", |n| group_with(&format!(r#""lives": {n}"#)));
}

#[test]
fn any_time_may_be_a_day() {
    assert_limit(86_400, "86,400 seconds", |n| group_with(&format!(r#""start": {n}"#)));
    assert_limit(86_400, "86,400 seconds", |n| group_with(&format!(r#""interval": {n}"#)));
    assert_limit(86_400, "86,400 seconds", |n| wave_with(&format!(r#""rest": {n}"#)));
    assert_limit(86_400, "86,400 seconds", |n| {
        table("statuses", &format!(r#"{{ "id": "x", "type": "fire", "duration": {n} }}"#))
    });
}

#[test]
fn there_may_be_64_damage_types() {
    assert_limit(64, "64 damage types", |n| {
        table("damage_types", &listed(n - 9, |i| format!(r#"{{ "id": "t{i}", "color": [0, 0, 0] }}"#)))
    });
}

#[test]
fn a_chain_of_extends_may_have_32_steps() {
    assert_limit(32, "32 steps", |n| {
        let chain = listed(n, |i| format!(r#"{{ "id": "e{}", "extends": "e{i}" }}"#, i + 1));
        table("enemies", &format!(r#"{{ "id": "e0", "health": 1, "speed": 1 }}, {chain}"#))
    });
}

#[test]
fn an_enemy_may_split_into_a_thousand_over_32_generations() {
    let splitter = |id: usize, into: &str, count: usize| {
        format!(r#"{{ "id": "e{id}", "health": 1, "speed": 1, "splits": {{ "into": "{into}", "count": {count} }} }}"#)
    };
    assert_limit(999, "1,000 enemies", |n| {
        table("enemies", &format!("{}, {}", splitter(0, "swarm", n), splitter(1, "e0", 1)))
    });
    assert_limit(32, "32 generations", |n| {
        let chain = listed(n - 1, |i| splitter(i + 1, &format!("e{i}"), 1));
        table("enemies", &format!("{}, {chain}", splitter(0, "swarm", 1)))
    });
}

#[test]
fn a_table_may_have_20_000_entries() {
    assert_limit(20_000, "20,000 entries", |n| table("items", &listed(n, |i| format!(r#"{{ "id": "i{i}" }}"#))));
}

#[test]
fn enemies_may_inherit_64_mib_of_descriptions() {
    // The game's own descriptions are a little on top of these.
    assert_limit(62, "64 MiB", |n| {
        let heirs = listed(n, |i| format!(r#"{{ "id": "e{i}", "extends": "x" }}"#));
        table(
            "enemies",
            &format!(r#"{{ "id": "x", "extends": "tank", "description": "{}" }}, {heirs}"#, "a".repeat(1 << 20)),
        )
    });
}

#[test]
fn a_faulty_spec_with_more_dots_than_there_can_be_types_is_one_problem() {
    let spec = |tail: String| group_with("").replace("normie", &format!("normie{tail}"));
    assert_refused(spec(".fire".repeat(63) + "."), "an empty part");
    assert_refused(spec(".fire".repeat(64) + "."), "65 dots, past the limit of 64 damage types");
    assert_clean(spec(".fire".repeat(1_000)));
}
