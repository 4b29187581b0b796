//! A level's own keys.

use ninefold_content::{Amount, Factor, Gold, Id, Route, Seconds, Severity, Targeting, Ticks, TierId, Tile};

use crate::fixture::{assert_refused, group_with, level, level_with, only, report, table, wave_with};

#[test]
fn only_waves_and_an_enemy_are_required() {
    let plain = level(level_with(""));
    assert_eq!((plain.name(), plain.gold, plain.lives, plain.seed()), ("test", Gold::whole(200), 20, 0));
    assert_eq!(plain.map, level(level_with(r#""map": "meadow""#)).map);

    let (wave, group) = (&plain.waves[0], &plain.waves[0].groups[0]);
    assert_eq!((wave.bonus, wave.rest), (Gold::ZERO, Ticks::whole(300)));
    assert_eq!((group.count, group.start, group.interval), (1, Seconds::ZERO, Seconds::whole(1)));
    assert_eq!([group.health, group.speed, group.bounty], [Factor::ONE; 3]);
    assert_eq!((group.route, group.shield, group.boss), (Route::One(Id::from_index(0)), Amount::ZERO, false));
}

#[test]
fn a_seed_keeps_all_64_bits() {
    assert_eq!(level(level_with(r#""seed": 18446744073709551615"#)).seed(), u64::MAX);
    assert_refused(level_with(r#""seed": 18446744073709551616"#), "`seed` must be a whole number from 0 to");
}

#[test]
fn a_level_needs_a_wave() {
    assert_refused(r#"{ "waves": [] }"#, "at least one wave");
}

#[test]
fn a_wave_with_no_enemies_is_a_warning() {
    for text in [r#"{ "waves": [{}] }"#.to_owned(), group_with(r#""count": 0"#)] {
        let report = report(text);
        assert_eq!(only(&report).message(), "wave 1 has no enemies, and passes at once");
        assert!(report.is_ok());
    }
}

#[test]
fn health_and_speed_cannot_be_multiplied_away() {
    assert_refused(group_with(r#""health": 0"#), "`health` must be at least");
    assert_refused(group_with(r#""speed": 0"#), "`speed` must be at least");
}

#[test]
fn a_group_is_a_boss_if_its_enemy_is_unless_it_says_otherwise() {
    let text = table("enemies", r#"{ "id": "normie", "health": 1, "speed": 1, "boss": true }"#);
    assert!(level(&text).waves[0].groups[0].boss);
    assert!(
        !level(text.replace(r#""enemy": "normie""#, r#""enemy": "normie", "boss": false"#)).waves[0].groups[0].boss
    );
}

#[test]
fn towers_limits_what_may_be_built() {
    let level = level(level_with(r#""towers": ["flame", "gun", "flame"]"#));
    assert_eq!(level.towers.iter().map(|&id| level.catalog().towers.name(id)).collect::<Vec<_>>(), ["gun", "flame"]);
    assert_refused(level_with(r#""towers": ["gnu"]"#), "unknown tower `gnu`");
}

fn prebuilt(entries: &str) -> String {
    let map = r#"{ "width": 4, "height": 2, "paths": [{ "points": [[0, 0], [3, 0]] }], "blocked": [[3, 1]] }"#;
    level_with(&format!(r#""map": {map}, "prebuilt": [{entries}]"#))
}

#[test]
fn a_prebuilt_tower_has_its_level_or_branch_and_its_target() {
    let level = level(prebuilt(
        r#"{ "build": "gun", "at": [0, 1], "level": 2 }, { "build": "gun", "at": [1, 1], "branch": "sniper", "target": "weak" }"#,
    ));
    let found: Vec<_> = level.prebuilt.iter().map(|it| (it.at, it.tier, it.targeting)).collect();
    let expected =
        [(Tile::new(0, 1), TierId::Level(1), Targeting::First), (Tile::new(1, 1), TierId::Branch(1), Targeting::Weak)];
    assert_eq!(found, expected);
}

#[test]
fn a_prebuilt_tower_must_be_one_that_could_stand_there() {
    for (entries, words) in [
        (r#"{ "build": "gun", "at": [0, 0] }"#, "neither road nor blocked"),
        (r#"{ "build": "gun", "at": [3, 1] }"#, "neither road nor blocked"),
        (r#"{ "build": "spikes", "at": [0, 1] }"#, "must stand on the road"),
        (r#"{ "build": "gun", "at": [4, 1] }"#, "outside the map"),
        (r#"{ "build": "gun", "at": [0, 1] }, { "build": "gun", "at": [0, 1] }"#, "already holds"),
        (r#"{ "build": "gun", "at": [0, 1], "level": 4 }"#, "last level is 3"),
        (r#"{ "build": "gun", "at": [0, 1], "branch": "mortar" }"#, "unknown branch `mortar`"),
        (r#"{ "build": "gun", "at": [0, 1], "target": "frist" }"#, "did you mean `first`?"),
    ] {
        assert_refused(prebuilt(entries), words);
    }
}

#[test]
fn an_unknown_tower_does_not_hide_its_faulty_tile() {
    assert_eq!(report(prebuilt(r#"{ "build": "gnu", "at": [9, 9] }"#)).errors(), 2);
}

#[test]
fn what_can_never_happen_is_a_warning() {
    for keys in [r#""prompts": [{ "wave": 2, "text": "Hi" }]"#, r#""recurring": [{ "enemy": "swarm", "from": 2 }]"#] {
        let problem = only(&report(level_with(keys)));
        assert_eq!(problem.severity(), Severity::Warning);
        assert!(problem.message().ends_with("the last wave is 1"), "{problem}");
    }
}

#[test]
fn a_wave_accepts_only_known_kinds_of_finding() {
    assert_refused(wave_with(r#""locked": true, "accept": ["spike", "lul"]"#), "did you mean `lull`?");
}
