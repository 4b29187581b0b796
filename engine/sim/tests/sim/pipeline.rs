//! The steps that every hit goes through.

use ninefold_content::Amount;
use ninefold_sim::{Delivery, Event};
use serde_json::json;

use crate::scene::Scene;

fn dealt(spec: &str, damage_type: &str, amount: u64) -> Option<u64> {
    let test_hit = Scene::new().hit(spec, damage_type, amount, None);
    (!test_hit.miss).then_some(test_hit.damage.raw())
}

fn lands(spec: &str, damage_type: &str, status: &str) -> bool {
    Scene::new().hit(spec, damage_type, 1_000, Some(status)).status.is_some()
}

#[test]
fn a_mask_or_a_resistance_of_zero_makes_a_miss() {
    assert_eq!([dealt("normie.fire", "fire", 9_000), dealt("golem", "frost", 9_000)], [None; 2]);
    assert_eq!(dealt("normie.fire", "frost", 9_000), Some(9_000));
}

#[test]
fn a_mask_beats_a_built_in_weakness() {
    assert_eq!([dealt("golem", "energy", 9_000), dealt("golem.energy", "energy", 9_000)], [Some(18_000), None]);
}

#[test]
fn each_miss_is_counted_and_announced_and_is_never_a_hit() {
    let mut game =
        Scene::new().tower("t", json!({ "cooldown": 1 })).prebuilt("t", [0, 0]).enemy("dummy.ballistic").start();
    game.run(61);
    assert_eq!((game.nth(0).miss_count(), game.stats().misses, game.nth(0).health()), (3, 3, Amount::whole(1000)));
    assert_eq!(game.when(|event| matches!(event, Event::Missed { .. })), [0, 30, 60]);
    assert!(game.wounds().is_empty());
}

#[test]
fn resistance_multiplies_and_keeps_thousandths() {
    assert_eq!([dealt("golem", "fire", 20_000), dealt("golem", "fire", 10)], [Some(10_000), Some(5)]);
}

#[test]
fn resistance_short_of_immunity_never_rounds_a_hit_away() {
    let scene = Scene::new().entry("enemies", json!({ "id": "x", "extends": "dummy", "resist": { "fire": 0.0001 } }));
    assert_eq!(scene.hit("x", "fire", 1_000, None).damage.raw(), 1);
}

#[test]
fn armour_comes_off_a_physical_hit_after_resistance() {
    assert_eq!(dealt("golem", "impact", 20_000), Some(16_000));
    assert_eq!(dealt("golem", "ballistic", 20_000), Some(6_000));
    assert_eq!(dealt("golem", "poison", 20_000), Some(20_000));
}

#[test]
fn armour_leaves_one_point_or_all_of_a_smaller_hit() {
    let left = [5_001, 4_500, 1_000, 400, 0].map(|amount| dealt("golem", "impact", amount).unwrap());
    assert_eq!(left, [1_001, 1_000, 1_000, 400, 0]);
}

#[test]
fn armour_does_not_dull_physical_damage_over_time() {
    let bleed = json!({ "id": "bleed", "type": "impact", "duration": 0.2, "damage": 25 });
    let scene = Scene::new().entry("statuses", bleed).tower("t", json!({ "status": { "id": "bleed" } }));
    assert_eq!(scene.enemy("golem").start().fire("t").run(30).dealt(Delivery::OverTime), [5_000]);
}

#[test]
fn the_shield_goes_before_health() {
    let mut game = Scene::new().tower("t", json!({})).group(json!({ "enemy": "normie", "shield": 15 })).start();
    let after = [(); 2].map(|()| game.fire("t").enemies().map(|it| (it.shield().raw(), it.health().raw())).next());
    assert_eq!(after, [Some((5_000, 30_000)), Some((0, 25_000))]);
}

#[test]
fn statistics_count_only_what_there_was_to_take() {
    let mut game =
        Scene::new().tower("t", json!({ "damage": 99 })).group(json!({ "enemy": "normie", "shield": 5 })).start();
    game.fire("t");
    let ballistic = game.level().catalog().damage_types.find("ballistic").unwrap();
    assert_eq!((game.dealt(Delivery::Direct), game.stats().damage(ballistic)), (vec![99_000], Amount::whole(35)));
    assert_eq!((game.structures()[0].dealt, game.structures()[0].kills), (Amount::whole(35), 1));
}

#[test]
fn immunity_to_the_hit_or_to_the_status_blocks_the_status() {
    assert!(lands("normie.poison", "impact", "slow"));
    assert!(!lands("normie.impact", "impact", "slow"));
    assert!(!lands("normie.frost", "impact", "slow"));
    assert!(!lands("golem", "impact", "slow"));
}

#[test]
fn a_blocked_status_leaves_the_damage() {
    let test_hit = Scene::new().hit("normie.frost", "impact", 7_000, Some("slow"));
    assert_eq!((test_hit.damage.raw(), test_hit.miss), (7_000, false));
}

#[test]
fn resistance_short_of_immunity_does_not_block_a_status() {
    assert!(lands("golem", "fire", "burn"));
}

#[test]
fn a_status_lands_even_on_a_killing_hit() {
    assert!(Scene::new().hit("normie", "fire", 100_000, Some("burn")).status.is_some());
}

#[test]
fn an_enemy_killed_twice_in_a_tick_pays_once() {
    let scene = Scene::new().tower("t", json!({ "damage": 30, "flight": 10 })).enemy("normie");
    let mut game = scene.prebuilt("t", [0, 1]).prebuilt("t", [0, 3]).start();
    game.finish();
    assert_eq!(game.when(|event| matches!(event, Event::Fired { .. })), [0, 0]);
    assert_eq!((game.stats().killed, game.coins()), (1, 1004));
}
