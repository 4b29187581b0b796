//! Who spawns when, and where.

use ninefold_content::{Id, Schedule, Spawn, WaveNumber};

use crate::fixture::{assert_clean, assert_refused, group_with, level, level_with, listed};

fn spawns(text: &str) -> Vec<Spawn> {
    Schedule::new(&level(text), WaveNumber::FIRST, 0).collect()
}

fn ticks(keys: &str) -> Vec<u64> {
    spawns(&group_with(keys)).iter().map(|spawn| spawn.due.raw()).collect()
}

/// How many of a recurring group come in each of six waves, the third of which has these keys.
fn turns(recurring: &str, third: &str) -> Vec<usize> {
    let waves = listed(6, |i| format!("{{ {} }}", if i == 2 { third } else { "" }));
    let level = level(format!(r#"{{ "waves": [{waves}], "recurring": [{{ "enemy": "swarm", {recurring} }}] }}"#));
    (0..6).map(|wave| Schedule::new(&level, WaveNumber::from_index(wave), 0).count()).collect()
}

#[test]
fn only_the_sum_of_start_and_intervals_is_rounded() {
    assert_eq!(ticks(r#""count": 5, "start": 0.01, "interval": 0.01"#), [0, 1, 1, 1, 2]);
    assert_eq!(ticks(r#""count": 3, "start": 5, "interval": 0.4"#), [150, 162, 174]);
}

#[test]
fn a_tie_rounds_up() {
    assert_eq!(ticks(r#""count": 8, "interval": 0.05"#), [0, 2, 3, 5, 6, 8, 9, 11]);
}

#[test]
fn an_interval_may_be_zero_or_far_less_than_a_tick() {
    assert_eq!(ticks(r#""count": 3, "start": 1, "interval": 0"#), [30; 3]);
    let dense = ticks(r#""count": 50001, "interval": 0.000001"#);
    assert_eq!([dense[16_666], dense[16_667], dense[49_999], dense[50_000]], [0, 1, 1, 2]);
}

#[test]
fn the_latest_possible_spawn_is_exact() {
    let level = level(group_with(r#""count": 1000000, "start": 86400, "interval": 86400"#));
    assert_eq!(level.waves[0].groups[0].due(999_999).raw(), 86_400 * 30 * 1_000_000);
}

#[test]
fn groups_run_side_by_side_and_the_earlier_group_wins_a_tie() {
    let groups = r#"{ "enemy": "tank", "count": 2, "start": 1 }, { "enemy": "swarm", "count": 3 }"#;
    let spawns = spawns(&format!(r#"{{ "waves": [{{ "groups": [{groups}] }}] }}"#));
    let order: Vec<_> = spawns.iter().map(|spawn| (spawn.due.raw(), spawn.group)).collect();
    assert_eq!(order, [(0, 1), (30, 0), (30, 1), (60, 0), (60, 1)]);
}

#[test]
fn all_deals_the_count_out_over_the_paths_and_never_multiplies_it() {
    let paths = |path: &str| {
        let lanes = listed(3, |y| format!(r#"{{ "id": "p{y}", "points": [[0, {y}], [1, {y}]] }}"#));
        let text = format!(
            r#"{{ "map": {{ "width": 2, "height": 3, "paths": [{lanes}] }},
                  "waves": [{{ "groups": [{{ "enemy": "normie", "count": 5, "path": {path} }}] }}] }}"#
        );
        spawns(&text).iter().map(|spawn| spawn.path.index()).collect::<Vec<_>>()
    };
    assert_eq!(paths(r#""all""#), [0, 1, 2, 0, 1]);
    assert_eq!(paths(r#""p2""#), [2; 5]);
    assert_eq!(paths("null"), [0; 5]);
}

#[test]
fn a_recurring_group_grows_by_the_floor_of_its_turns_up_to_its_max() {
    assert_eq!(turns(r#""count": 2, "grow": 1.5"#, ""), [2, 3, 5, 6, 8, 9]);
    assert_eq!(turns(r#""count": 2, "grow": 1.5, "max": 5"#, ""), [2, 3, 5, 5, 5, 5]);
    assert_eq!(turns(r#""count": 0, "grow": 0.4"#, ""), [0, 0, 0, 1, 1, 2]);
}

#[test]
fn a_recurring_group_keeps_to_from_to_and_every() {
    assert_eq!(turns(r#""from": 2, "every": 2, "grow": 1"#, ""), [0, 1, 0, 2, 0, 3]);
    assert_eq!(turns(r#""from": 2, "to": 4"#, ""), [0, 1, 1, 1, 0, 0]);
    assert_refused(level_with(r#""recurring": [{ "enemy": "swarm", "from": 3, "to": 2 }]"#), "before `from`");
}

#[test]
fn a_wave_that_keeps_recurring_groups_out_changes_no_other_wave() {
    assert_eq!(turns(r#""grow": 1"#, r#""recurring": false"#), [1, 2, 0, 4, 5, 6]);
}

#[test]
fn a_wave_of_only_recurring_groups_is_not_empty() {
    assert_clean(r#"{ "waves": [{}], "recurring": [{ "enemy": "swarm" }] }"#);
}
