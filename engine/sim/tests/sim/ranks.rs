//! What the game's ranks do to an enemy on the road. Who gets one is tested with the schedule.

use std::collections::BTreeSet;

use ninefold_content::Id;
use ninefold_sim::Event;
use serde_json::json;

use crate::scene::Scene;

#[test]
fn each_rank_multiplies_health_attack_gold_and_experience() {
    let measure = |rank| {
        let scene = Scene::shipped().rule("build_time", 0).posts(&[[0, 1]]).tower("t", json!({ "damage": 1000 }));
        // Two affixes that change none of these numbers, so that no other is rolled.
        let group = json!({ "enemy": "normie", "rank": rank, "count": 1, "affixes": ["warded", "vampiric"] });
        let mut game = scene.standing(group).start();
        let (health, bounty) =
            (game.run(31).nth(0).health().raw(), game.catalog().enemies[game.nth(0).breed().kind].bounty);
        let gold = game.fire("t").gold().raw() - 1_000_000;
        [health, game.harm()[0].2, gold * 1_000 / bounty.raw(), game.structures()[1].experience.raw() / 30]
    };
    assert_eq!(measure("elite"), [30_000, 2_000, 1_500, 1_500]);
    assert_eq!(measure("champion"), [30_000, 2_000, 2_000, 2_000]);
    assert_eq!(measure("pack"), [90_000, 3_000, 3_000, 3_000]);
    assert_eq!(measure("leader"), [120_000, 2_000, 5_000, 5_000]);
}

#[test]
fn a_leader_has_a_name_and_its_minions_are_plain_and_strike_no_tower() {
    let group = json!({ "enemy": "normie", "rank": "leader", "affixes": ["vampiric"], "interval": 0 });
    let mut game = Scene::shipped().with(json!({ "promotion": true })).posts(&[[3, 1]]).group(group).start();
    let name = game.run(200).nth(0).breed().name.clone().unwrap();
    assert!(name.contains(" the "), "{name}");
    assert_eq!(game.enemy_count(), 4);
    for minion in game.enemies().skip(1).map(|minion| minion.breed()) {
        assert!(minion.standing().rank.is_none() && minion.affixes.is_empty() && minion.name.is_none());
        assert_eq!(minion.health.raw(), 30_000);
    }
    assert_eq!(game.when(|event| matches!(event, Event::Blow { .. })), [60, 90, 120]);
}

#[test]
fn a_groups_name_boss_and_lives_are_the_leaders_alone() {
    let group = json!({ "enemy": "normie", "rank": "leader", "name": "Bob", "boss": true, "interval": 0 });
    let mut game = Scene::shipped().group(group).start();
    let found = game.run(1).enemies().map(|it| (it.breed().name.as_deref(), it.breed().boss, it.breed().lives));
    assert_eq!(found.take(2).collect::<Vec<_>>(), [(Some("Bob"), true, 10), (None, false, 1)]);
}

#[test]
fn a_band_keeps_to_one_path_even_if_its_kind_strays_and_its_group_takes_all() {
    let paths = json!([{ "points": [[0, 2], [4, 2]] }, { "points": [[2, 0], [2, 4]] }]);
    let rover = json!({ "id": "rover", "extends": "normie", "strays": { "chance": 1 } });
    for rank in ["pack", "leader"] {
        let scene = Scene::shipped().with(json!({ "map": { "width": 5, "height": 5, "paths": paths } }));
        let group = json!({ "enemy": "rover", "rank": rank, "count": 5, "path": "all", "interval": 0 });
        let mut game = scene.entry("enemies", rover.clone()).group(group).start();
        assert_eq!(game.run(1).enemies().map(|it| it.path().index()).collect::<BTreeSet<_>>().len(), 1);
        game.finish();
        assert_eq!(game.when(|event| matches!(event, Event::Strayed { .. })), [0_u64; 0]);
    }
}

#[test]
fn the_offspring_of_a_ranked_enemy_are_plain() {
    let group = json!({ "enemy": "splitter", "rank": "elite", "affixes": ["mighty"] });
    let mut game = Scene::new().tower("t", json!({ "damage": 99 })).group(group).start();
    let found =
        game.fire("t").enemies().map(|it| (it.health().raw(), it.breed().affixes.len(), it.breed().bounty.raw()));
    assert_eq!(found.collect::<Vec<_>>(), [(10_000, 0, 1_000); 3]);
}

#[test]
fn a_rabid_wolf_is_born_swift_and_cannot_be_so_twice() {
    for affixes in [json!([]), json!(["swift"])] {
        let mut game = Scene::shipped().group(json!({ "enemy": "rabid_wolf", "affixes": affixes })).start();
        let (breed, catalog) = (game.run(1).nth(0).breed().clone(), game.catalog());
        assert_eq!(breed.affixes, [catalog.affixes.find("swift").unwrap()]);
        assert_eq!(breed.speed.raw(), catalog.enemies[breed.kind].speed.raw() * 13 / 10);
    }
}
