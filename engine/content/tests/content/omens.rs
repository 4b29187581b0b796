//! The omens of generated waves, and the tables of omens and boons.

use std::collections::BTreeSet;

use ninefold_content::{DamageMask, Document, Factor, Level, Wave, WaveNumber};
use serde_json::{Value, json};

use crate::fixture::{level, library};

fn endless(mut keys: Value) -> Level {
    (keys["endless"], keys["waves"]) = (json!(true), json!([]));
    level(keys.to_string())
}

fn wave(level: &Level, number: usize, seed: u64) -> Wave {
    level.wave(WaveNumber::from_index(number - 1), seed).unwrap().into_owned()
}

#[test]
fn each_omen_comes_in_its_first_wave_and_none_sooner_so_no_three_waves_up_to_forty_bring_nothing_new() {
    let (level, catalog) = (endless(json!({})), library().catalog());
    let brief: Vec<_> = catalog.omens.iter().map(|(_, it)| it).filter(|it| it.lasts == 1 && !it.is_calm()).collect();
    for seed in 0..20 {
        let waves: Vec<_> = (1..=45).map(|number| wave(&level, number, seed)).collect();
        for omen in &brief {
            let first = waves.iter().position(|it| it.hint.as_ref().is_some_and(|it| it.contains(&omen.description)));
            assert_eq!(first, Some(omen.from.index()), "{}", omen.name);
        }
        let mut names = BTreeSet::new();
        let is_new: Vec<_> = waves[3..40].iter().map(|it| it.name.is_some() && names.insert(&it.name)).collect();
        assert!(is_new.windows(3).all(|three| three.contains(&true)), "seed {seed}: {is_new:?}");
    }
}

#[test]
fn a_moon_holds_for_five_waves_is_announced_and_in_time_turns_every_damage_type_away() {
    let (level, catalog) = (endless(json!({})), library().catalog());
    for seed in 0..20 {
        let mut all = DamageMask::default();
        for first in [11, 16, 21] {
            let waves = [0, 1, 2, 3, 4].map(|later| wave(&level, first + later, seed));
            let groups = || waves.iter().flat_map(|wave| wave.groups.iter()).filter(|group| !group.boss);
            let immune = groups().fold(DamageMask::default(), |all, group| all.union(group.spec.immunities));
            assert_eq!(immune.len(), 3);
            for (hint, id) in waves.iter().flat_map(|wave| immune.iter().map(|id| (wave.hint.clone().unwrap(), id))) {
                assert!(hint.contains(&format!("Until wave {}", first + 4)), "{hint}");
                assert!(hint.contains(catalog.damage_types.name(id)), "{hint}");
            }
            assert!(groups().all(|it| immune.iter().all(|id| it.spec.all_immunities(catalog).contains(id))));
            all = all.union(immune);
        }
        assert_eq!(all.len(), 9);
    }
}

#[test]
fn every_enemy_in_every_stage_keeps_two_answers_whatever_the_level_allows() {
    let lists = [json!(null), json!(["gun", "cannon", "flame", "dart"]), json!(["cannon", "frost", "tesla"])];
    for level in lists.map(|towers| endless(json!({ "towers": towers }))) {
        let catalog = level.catalog();
        for (seed, number) in (0..12).flat_map(|seed| (1..=60).map(move |number| (seed, number))) {
            for group in wave(&level, number, seed).groups.iter() {
                let stages = catalog.enemies[group.spec.base].stages.iter().filter_map(|stage| stage.becomes);
                for base in stages.chain([group.spec.base]) {
                    let mut spec = group.spec;
                    spec.base = base;
                    let attacks = level.towers.iter().filter_map(|&it| catalog.towers[it].levels[0].attack);
                    let reaching =
                        attacks.filter(|it| it.air || !catalog.enemies[base].flying).map(|it| it.damage_type);
                    let answers: BTreeSet<_> =
                        reaching.filter(|&it| !spec.all_immunities(catalog).contains(it)).collect();
                    assert!(answers.len() >= 2, "seed {seed}, wave {number}: {}", spec.print(catalog));
                }
            }
        }
    }
}

#[test]
fn an_omen_sets_the_enemies_and_multiplies_their_numbers() {
    let omen = json!({
        "id": "bats", "weight": 1, "from": 2, "enemies": ["flyer"], "affixes": ["swift"], "rank": "elite", "count": 2, "health": 3,
        "speed": 0.5, "bounty": 4, "duration": 0.1,
    });
    let generation = json!({ "density": [], "strength": [], "health_growth": 1, "gold_growth": 0, "enemies": 10 });
    let level = endless(json!({ "content": { "omens": [omen], "generation": generation } }));
    let (wave, catalog) = (wave(&level, 2, 0), level.catalog());
    assert_eq!((wave.name.as_deref(), wave.groups.iter().map(|it| it.count).sum::<u32>()), (Some("Bats"), 20));
    for group in wave.groups.iter() {
        assert_eq!([group.health, group.speed, group.bounty], [3.0, 0.5, 4.0].map(Factor::from_f64));
        let names = [catalog.enemies.name(group.spec.base), catalog.affixes.name(group.affixes[0])];
        assert_eq!(
            (names, group.rank, group.ranked),
            (["flyer", "swift"], catalog.ranks.find("elite").ok(), group.count)
        );
        assert!(group.due(group.count - 1).seconds() <= 2.1);
    }
}

#[test]
fn a_faulty_boon_or_omen_is_refused_at_its_place() {
    let many = |count: usize| (0..count).map(|id| json!({ "id": id.to_string(), "gold": 1 })).collect::<Value>();
    for (content, words) in [
        (json!({ "boons": [{ "id": "a", "towers": [{ "ids": ["gnu"], "damage": 2 }] }] }), "gnu"),
        (json!({ "boons": [{ "id": "a", "towers": [{ "rate": 0.5 }] }] }), "cannot lower `rate`"),
        (json!({ "boons": [{ "id": "a", "enemy_health": 11 }] }), "past the limit of 10"),
        (json!({ "boons": [{ "id": "a", "towers": vec![json!({ "damage": 2 }); 9] }] }), "limit of 8"),
        (json!({ "boons": many(200) }), "limit of 200 boons"),
        (json!({ "omens": [{ "id": "a", "weight": 1, "from": 9, "to": 3 }] }), "before `from`"),
        (json!({ "generation": { "boons": { "every": 5 } } }), "needs `choices`"),
    ] {
        let checked = library()
            .compile(&Document::from_json("a.json", &json!({ "endless": true, "waves": [], "content": content })));
        assert!(checked.level.is_none() && checked.report.to_string().contains(words), "{}", checked.report);
    }
}

#[test]
fn the_endless_form_of_a_level_drops_what_would_leave_no_way_to_last() {
    let level = json!({
        "earnings": 0, "selling": false, "kinds": false, "towers": ["gun"], "hero": true,
        "difficulties": { "hard": { "health": 9 } }, "challenges": [{ "id": "lone", "lives": 1 }],
        "waves": [{ "groups": [{ "enemy": "normie", "only": ["lone"] }] }],
    });
    let checked = library().compile(&Document::from_json("a.json", &level).endless_form());
    let level = checked.level.unwrap_or_else(|| panic!("{}", checked.report));
    assert!(level.selling && level.earnings == Factor::ONE && level.towers.len() > 9 && level.hero.is_some());
    assert!(checked.report.problems().is_empty() && !level.offer(0).is_empty());
}
