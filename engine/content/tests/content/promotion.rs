//! Who gets which rank, affixes and name.

use std::collections::BTreeSet;

use ninefold_content::{Level, Schedule, Spawn, Standing, WaveNumber};

use crate::fixture::{group_with, level, library, listed, messages, report};

fn spawns(level: &Level, wave: usize, seed: u64) -> Vec<Spawn> {
    Schedule::new(level, WaveNumber::from_index(wave - 1), seed).collect()
}

fn standings(level: &Level, wave: usize, seed: u64) -> Vec<Standing> {
    spawns(level, wave, seed).into_iter().map(|spawn| spawn.standing).collect()
}

/// So many waves, each with these groups.
fn repeated(waves: usize, promotion: bool, groups: &str) -> Level {
    let waves = listed(waves, |_| format!(r#"{{ "groups": [{groups}] }}"#));
    level(format!(r#"{{ "promotion": {promotion}, "waves": [{waves}] }}"#))
}

fn rank(standing: &Standing) -> &'static str {
    standing.rank.map_or("", |rank| library().catalog().ranks.name(rank))
}

fn affixes(standing: &Standing) -> Vec<&'static str> {
    standing.affixes.iter().map(|&id| library().catalog().affixes.name(id)).collect()
}

#[test]
fn one_in_six_is_promoted_from_wave_three_and_one_in_three_of_those_is_a_champion_from_wave_seven() {
    let level = repeated(10, true, r#"{ "enemy": "normie", "count": 6000 }"#);
    let ranked = |waves: std::ops::RangeInclusive<usize>| {
        let all: Vec<_> = waves.flat_map(|wave| standings(&level, wave, 1)).collect();
        for standing in &all {
            let expected = ["", "elite", "champion"].iter().position(|&id| id == rank(standing));
            assert_eq!(Some(standing.affixes.iter().collect::<BTreeSet<_>>().len()), expected);
            assert_eq!(Some(standing.affixes.len()), expected);
        }
        ["elite", "champion"].map(|id| all.iter().filter(|standing| rank(standing) == id).count())
    };
    assert_eq!(ranked(1..=2), [0, 0]);
    assert!(ranked(3..=3)[0] > 0 && ranked(7..=7)[1] > 0);
    let ([elites, champions], [late_elites, late_champions]) = (ranked(3..=6), ranked(7..=10));
    assert!(elites.abs_diff(4_000) < 180 && champions == 0, "{elites} and {champions}");
    assert!((late_elites + late_champions).abs_diff(4_000) < 180, "{late_elites} and {late_champions}");
    assert!(late_champions.abs_diff((late_elites + late_champions) / 3) < 90, "{late_champions}");
}

#[test]
fn all_thirteen_affixes_are_rolled_but_never_one_that_it_is_born_with() {
    let rolled = |spec| {
        let level = repeated(1, false, &format!(r#"{{ "enemy": "{spec}", "count": 500, "rank": "elite" }}"#));
        standings(&level, 1, 0).iter().flat_map(affixes).collect::<BTreeSet<_>>()
    };
    let all = rolled("normie");
    assert_eq!(all.len(), 13);
    assert!(all.difference(&rolled("rabid_wolf")).eq(&["swift"]));
}

#[test]
fn bosses_and_harmless_enemies_are_never_promoted() {
    let groups = r#"{ "enemy": "chimera", "count": 200 }, { "enemy": "normie", "boss": true, "count": 200 },
                    { "enemy": "normie", "lives": 0, "count": 200 }"#;
    assert!(standings(&repeated(9, true, groups), 9, 0).iter().all(|standing| *standing == Standing::default()));
}

#[test]
fn without_promotion_the_spawns_differ_only_in_their_standing() {
    let groups =
        r#"{ "enemy": "normie", "count": 300, "interval": 0.3, "path": "all" }, { "enemy": "wolf", "count": 99 }"#;
    let [on, off] = [true, false].map(|promotion| spawns(&repeated(8, promotion, groups), 8, 5));
    assert_ne!(on, off);
    assert!(on.into_iter().map(|spawn| Spawn { standing: Standing::default(), ..spawn }).eq(off));
}

#[test]
fn editing_one_wave_changes_no_others_rolls_and_a_longer_group_keeps_those_it_had() {
    let with_count = |count: u32| {
        let wave =
            |i| format!(r#"{{ "groups": [{{ "enemy": "normie", "count": {} }}] }}"#, if i == 3 { count } else { 60 });
        level(format!(r#"{{ "promotion": true, "endless": true, "waves": [{}] }}"#, listed(8, wave)))
    };
    let (before, after) = (with_count(60), with_count(90));
    for wave in 1..=12 {
        let kept = spawns(&before, wave, 3);
        assert_eq!(kept, spawns(&after, wave, 3)[..kept.len()], "wave {wave}");
    }
    assert_ne!(standings(&before, 7, 3), standings(&before, 8, 3));
    assert_ne!(standings(&before, 7, 3), standings(&before, 7, 4));
}

#[test]
fn a_rank_set_by_hand_holds_in_any_wave_and_only_the_affixes_left_out_are_rolled() {
    let level = level(group_with(r#""rank": "champion", "affixes": ["swift"], "count": 50"#));
    let all = standings(&level, 1, 0);
    assert!(
        all.iter().all(|it| rank(it) == "champion" && matches!(affixes(it)[..], ["swift", other] if other != "swift"))
    );
    assert!(all.iter().any(|standing| standing.affixes != all[0].affixes));
}

#[test]
fn a_pack_shares_its_one_affix() {
    let level = level(group_with(r#""rank": "pack", "count": 5"#));
    let shared = |seed| {
        let pack = standings(&level, 1, seed);
        assert!(pack.iter().all(|it| *it == pack[0] && rank(it) == "pack" && it.affixes.len() == 1));
        pack[0].affixes[0]
    };
    assert!((0..50).map(shared).collect::<BTreeSet<_>>().len() > 5);
}

#[test]
fn a_leader_has_a_generated_name_and_minions_that_are_never_promoted() {
    let level = repeated(9, true, r#"{ "enemy": "normie", "rank": "leader", "count": 7, "affixes": ["swift"] }"#);
    let name = |seed| {
        let band = standings(&level, 9, seed);
        assert!(band[1..].iter().all(|it| *it == Standing { minion: true, ..Standing::default() }));
        band[0].name.clone().unwrap()
    };
    assert!((0..50).map(name).collect::<BTreeSet<_>>().len() > 40);
}

#[test]
fn a_leader_has_one_affix_until_wave_twenty_and_then_more_up_to_six() {
    let level = repeated(300, false, r#"{ "enemy": "normie", "rank": "leader" }"#);
    let count = |wave| standings(&level, wave, 0)[0].affixes.iter().collect::<BTreeSet<_>>().len();
    let counts: Vec<_> = (1..=300).map(count).collect();
    assert!(counts.is_sorted());
    assert_eq!([counts[0], counts[19], counts[20], counts[299]], [1, 1, 2, 6]);
}

#[test]
fn a_band_with_no_count_is_its_ranks_least_or_one_of_a_solitary_species() {
    let size = |spec, rank| {
        let level = repeated(1, false, &format!(r#"{{ "enemy": "{spec}", "rank": "{rank}" }}"#));
        spawns(&level, 1, 0).len()
    };
    assert_eq!([size("normie", "pack"), size("normie", "leader"), size("normie", "elite")], [3, 4, 1]);
    assert_eq!([size("wolf", "pack"), size("wolf", "leader")], [1, 1]);
}

#[test]
fn a_band_of_an_unusual_size_is_played_with_a_warning() {
    let crowd = report(group_with(r#""rank": "pack", "count": 9"#));
    assert!(crowd.is_ok());
    assert_eq!(messages(&crowd), ["a group of rank `pack` is usually 3 to 5, and this one is 9"]);
    let wolves = report(r#"{ "waves": [{ "groups": [{ "enemy": "wolf", "rank": "pack", "count": 3 }] }] }"#);
    assert_eq!(messages(&wolves), ["`wolf` is solitary, so a group of rank `pack` is usually 1, and this one is 3"]);
}
