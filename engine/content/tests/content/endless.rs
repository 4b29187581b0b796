//! Generated waves, without their omens.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::LazyLock;

use ninefold_content::{Factor, Group, Level, Route, Schedule, Spec, Wave, WaveNumber, limits};
use serde_json::{Value, json};

use crate::fixture::{level, library};

const SEEDS: u64 = 200;

fn endless(keys: &str) -> Level {
    let mut json: Value = serde_json::from_str(&format!("{{ {keys} }}")).unwrap();
    (json["endless"], json["waves"]) = (json!(true), json!([]));
    json["content"]["generation"]["omens"] = json!(false);
    level(json.to_string())
}

fn nth(wave: usize) -> WaveNumber {
    WaveNumber::from_index(wave - 1)
}

/// The first hundred waves of every seed, each with its number.
static WAVES: LazyLock<Vec<(usize, Wave)>> = LazyLock::new(|| {
    let level = endless("");
    let of_seed = |seed| (1..=100).map(|wave| (wave, level.wave(nth(wave), seed).unwrap().into_owned())).collect();
    (0..SEEDS).flat_map::<Vec<_>, _>(of_seed).collect()
});

fn groups() -> impl Iterator<Item = (usize, &'static Group)> {
    WAVES.iter().flat_map(|(number, wave)| wave.groups.iter().map(|group| (*number, group)))
}

fn kind(group: &Group) -> &'static str {
    library().catalog().enemies.name(group.spec.base)
}

#[test]
fn each_form_comes_in_all_of_its_waves_and_in_no_other() {
    let spans = [
        ("shambler", 1..=7),
        ("wight", 6..=13),
        ("revenant", 12..=100),
        ("screamer", 1..=9),
        ("howler", 8..=15),
        ("lurker", 14..=100),
        ("wolf", 3..=10),
        ("prowler", 9..=16),
        ("rabid_wolf", 15..=100),
        ("tesla_monster", 5..=100),
    ];
    for (id, span) in spans {
        let seen: BTreeSet<_> = groups().filter(|(_, group)| kind(group) == id).map(|(wave, _)| wave).collect();
        assert_eq!(seen, span.collect(), "{id}");
    }
}

#[test]
fn necromancers_and_masters_come_from_wave_fifteen_in_eight_and_two_of_a_thousand_groups() {
    let waves_of = |id| groups().filter(move |(_, group)| kind(group) == id).map(|(wave, _)| wave);
    assert!(["necromancer", "master"].into_iter().flat_map(waves_of).min() == Some(15));
    let all = groups().filter(|(wave, group)| *wave >= 15 && !group.boss).count() as f64;
    let [necromancers, masters] = ["necromancer", "master"].map(|id| waves_of(id).count() as f64);
    assert!((3.0..5.3).contains(&(necromancers / masters)), "{necromancers} to {masters}");
    assert!((0.0085..0.0115).contains(&((necromancers + masters) / all)), "{necromancers} and {masters} of {all}");
}

#[test]
fn every_fifth_wave_from_the_tenth_has_one_guardian_and_each_staged_one_comes_at_its_first_chance() {
    let bosses = |wave: &'static Wave| wave.groups.iter().filter(|group| group.boss);
    for (number, wave) in WAVES.iter() {
        assert_eq!(
            bosses(wave).map(|group| group.count).sum::<u32>(),
            u32::from(number % 5 == 0 && *number >= 10),
            "wave {number}"
        );
    }
    for game in WAVES.chunks(100) {
        let met: Vec<_> = game.iter().flat_map(|(_, wave)| bosses(wave)).map(kind).collect();
        assert_eq!(met[1..7], ["scarecrow", "ice_giant", "bog_queen", "gatekeeper", "elder_oak", "colossus"]);
        assert_eq!(BTreeSet::from_iter(met).len(), 9);
    }
    let first = WAVES.iter().filter(|(number, _)| *number == 10).flat_map(|(_, wave)| bosses(wave));
    assert!(first.map(kind).collect::<BTreeSet<_>>().len() >= 3);
}

#[test]
fn there_are_a_third_more_enemies_by_wave_ten_and_twice_as_many_by_wave_one_hundred() {
    let count = |number| groups().filter(|(wave, _)| *wave == number).map(|(_, it)| f64::from(it.count)).sum::<f64>();
    let [ten, hundred] = [10, 100].map(|wave| count(wave) / count(1));
    assert!((1.28..1.39).contains(&ten) && (1.95..2.05).contains(&hundred), "{ten} and {hundred}");
}

#[test]
fn health_carries_the_rest_of_the_difficulty() {
    let level = endless(
        r#""content": { "generation": { "health_growth": 1.5, "mean_health": 1e6, "strength": [{ "wave": 3, "times": 2 }] } }"#,
    );
    let health = |wave| level.groups(nth(wave), 0).next().unwrap().health;
    assert_eq!([1, 2, 3].map(health), [1.0, 2.25, 4.5].map(Factor::from_f64));
}

#[test]
fn some_groups_have_a_weakness_and_a_resistance_which_are_announced_and_change_nothing_else() {
    let (graded, plain) = (endless(r#""seed": 0"#), endless(r#""content": { "generation": { "grades": false } }"#));
    let mut count = 0;
    for wave in (1..40).map(nth) {
        for (group, without) in graded.groups(wave, 0).zip(plain.groups(wave, 0)) {
            let mut percents: Vec<_> = group.spec.grades.iter().map(|(_, percent)| percent).collect();
            percents.sort();
            if !percents.is_empty() {
                let hint = graded.wave(wave, 0).unwrap().hint.clone().unwrap();
                assert!(
                    percents == [50, 200] && wave >= nth(3) && hint.contains("weak to") && hint.contains("resists"),
                    "{hint}"
                );
                count += 1;
            }
            assert_eq!(Group { spec: Spec { grades: Default::default(), ..group.spec }, ..group }, without);
        }
    }
    assert!((25..65).contains(&count), "{count}");
}

#[test]
fn an_immunity_is_announced_and_paid_for_with_less_health() {
    let catalog = library().catalog();
    let mut immune = 0;
    for (number, wave) in WAVES.iter() {
        let plain = || wave.groups.iter().filter(|group| !group.boss);
        assert_eq!(wave.hint.is_some(), plain().any(|group| group.spec.parts().next().is_some()));
        for group in plain() {
            for id in group.spec.immunities.iter() {
                let hint = wave.hint.as_ref().unwrap().to_lowercase();
                let names = [&catalog.enemies[group.spec.base].name, &catalog.damage_types[id].name];
                assert!(names.iter().all(|name| hint.contains(&name.to_lowercase())), "{hint}");
                immune += 1;
            }
            let mut more_immune = plain().filter(|other| other.spec.immunities.len() > group.spec.immunities.len());
            assert!(more_immune.all(|other| other.health < group.health), "wave {number}");
        }
    }
    assert!(immune > 1_000);
}

#[test]
fn an_added_immunity_always_leaves_two_of_the_levels_towers_an_answer() {
    let most = |towers: &str| {
        let level = endless(&format!(r#""towers": [{towers}]"#));
        (30..130).flat_map(|wave| level.groups(nth(wave), 0)).map(|group| group.spec.immunities.len()).max()
    };
    assert_eq!([most(r#""gun", "flame""#), most(r#""gun", "flame", "beam""#)], [Some(0), Some(1)]);
}

#[test]
fn a_band_is_rolled_from_its_first_wave_out_of_members_that_the_group_has_and_keeps_to_one_path() {
    let catalog = library().catalog();
    let mut seen = BTreeMap::<_, (BTreeSet<_>, BTreeSet<_>)>::new();
    for (wave, group) in groups() {
        let Some(rank) = group.rank else { continue };
        assert!(!group.boss && group.ranked <= group.count && group.route != Route::All);
        let (waves, sizes) =
            seen.entry((catalog.ranks.name(rank), catalog.enemies[group.spec.base].solitary)).or_default();
        waves.insert(wave);
        sizes.insert(group.ranked);
    }
    let found = |rank, solitary| {
        (seen[&(rank, solitary)].0.first().copied(), Vec::from_iter(seen[&(rank, solitary)].1.clone()))
    };
    assert_eq!([found("pack", false), found("leader", false)], [(Some(2), vec![3, 4, 5]), (Some(3), vec![4, 5, 6, 7])]);
    assert_eq!([found("pack", true).1, found("leader", true).1], [[1], [1]]);
}

#[test]
fn ranks_never_change_how_many_spawn_when_or_where_and_generated_waves_always_roll_them() {
    let never = ["elite", "pack", "leader"].map(|id| format!(r#"{{ "id": "{id}", "color": [0, 0, 0] }}"#)).join(",");
    let (ranked, plain) = (endless(""), endless(&format!(r#""content": {{ "ranks": [{never}] }}"#)));
    let spawns = |level| (1..=40).flat_map(move |wave| Schedule::new(level, nth(wave), 7));
    assert!(
        spawns(&ranked).map(|it| (it.due, it.group, it.path)).eq(spawns(&plain).map(|it| (it.due, it.group, it.path)))
    );
    let ranks = |level| spawns(level).filter_map(|spawn| spawn.standing.rank).collect::<BTreeSet<_>>().len();
    assert_eq!([ranks(&ranked), ranks(&plain)], [4, 0]);
}

#[test]
fn generated_waves_follow_the_authored_ones_and_only_in_an_endless_level() {
    let with =
        |endless| level(format!(r#"{{ "endless": {endless}, "waves": [{{ "groups": [{{ "enemy": "master" }}] }}] }}"#));
    let kinds = |level: &Level, wave| level.groups(nth(wave), 0).map(|group| kind(&group)).collect::<Vec<_>>();
    assert_eq!(kinds(&with(true), 1), ["master"]);
    assert_eq!(kinds(&with(true), 2), kinds(&endless(""), 2));
    assert!(kinds(&with(false), 2).is_empty() && !with(false).has_wave(nth(2)));
}

#[test]
fn recurring_groups_go_on_and_are_clamped_to_the_limits_of_a_group_and_of_a_level() {
    let growing = r#"{ "enemy": "master", "count": 2, "grow": 1000 }"#;
    let level = endless(&format!(r#""recurring": [{growing}]"#));
    let last = |wave| level.groups(nth(wave), 0).last().unwrap().count;
    assert_eq!([1, 3, 5_000].map(last), [2, 2_002, limits::GROUP_ENEMIES]);

    let level = endless(&format!(r#""recurring": [{}]"#, [growing; 12].join(",")));
    assert_eq!(level.groups(nth(5_000), 0).map(|group| u64::from(group.count)).sum::<u64>(), limits::LEVEL_ENEMIES);
}

#[test]
fn huge_wave_numbers_saturate() {
    let level = endless(r#""recurring": [{ "enemy": "swarm", "grow": 1e6, "max": 3 }]"#);
    for index in [9_999, 1_000_000, u32::MAX as usize - 1, u32::MAX as usize, usize::MAX] {
        let wave = WaveNumber::from_index(index);
        assert!(wave.next() >= wave && wave.number() >= 10_000);
        let schedule = Schedule::new(&level, wave, 0);
        let generated = || schedule.groups().iter().filter(|group| group.generated);
        let most = Factor::whole(limits::MULTIPLIER.into());
        assert!(
            generated().all(|it| (Factor::whole(100_000)..=most).contains(&it.health) && it.bounty <= most),
            "{wave}"
        );
        assert!((4..100).contains(&schedule.count()), "{wave}");
    }
}
