//! Enemies that do more than walk.

use ninefold_content::Amount;
use ninefold_sim::{Event, Help};
use serde_json::json;

use crate::scene::Scene;

/// With a tower that takes 100 from everyone, once.
fn wounding() -> Scene {
    Scene::new().tower("wound", json!({ "attack": "pulse", "damage": 100 }))
}

#[test]
fn a_healer_mends_others_within_its_radius_but_not_itself() {
    let mut game = wounding()
        .enemy("dummy")
        .group(json!({ "enemy": "healer", "start": 3 }))
        .group(json!({ "enemy": "dummy", "start": 4 }))
        .start();
    game.run(120).fire("wound").run(120);
    assert_eq!([0, 1, 2].map(|enemy| game.nth(enemy).health()), [900, 900, 920].map(Amount::whole));
}

#[test]
fn healing_stops_at_full_health() {
    let mut game = Scene::new().tower("t", json!({ "damage": 3 })).enemy("dummy").enemy("healer").start();
    assert_eq!(game.fire("t").run(200).nth(0).health(), Amount::whole(1000));
    assert_eq!(game.when(|event| matches!(event, Event::Helped { help: Help::Healing, .. })).len(), 1);
}

#[test]
fn healing_does_not_stack_in_a_wave_of_healers() {
    let mut game = wounding().group(json!({ "enemy": "healer", "count": 40, "interval": 0 })).start();
    game.fire("wound").run(180);
    assert_eq!(game.enemies().map(|healer| healer.health()).max(), Some(Amount::whole(930)));
}

#[test]
fn a_stunned_healer_does_not_heal() {
    let stun = json!({ "attack": "pulse", "status": { "id": "stun", "duration": 5 } });
    let mut game = Scene::new().tower("t", stun).enemy("dummy").enemy("healer").start();
    assert_eq!(game.fire("t").run(149).nth(0).health(), Amount::whole(990));
    assert_eq!(game.run(61).nth(0).health(), Amount::whole(1000));
}

#[test]
fn a_wave_of_healers_that_are_pushed_back_still_ends() {
    let scene = (1..6).fold(Scene::new(), |scene, x| scene.prebuilt("siren", [x, 1]));
    let mut game = scene.group(json!({ "enemy": "healer", "count": 8, "interval": 0.2 })).start();
    assert!(game.finish() > 700);
    assert_eq!(game.stats().waves_cleared, 1);
}

#[test]
fn a_shield_bearer_tops_up_the_shields_of_others_and_no_further() {
    let mut game = Scene::new().enemy("dummy").enemy("shield_bearer").enemy("shield_bearer").start();
    game.run(300);
    assert_eq!([0, 1, 2].map(|enemy| game.nth(enemy).shield()), [12, 40, 40].map(Amount::whole));
}

#[test]
fn a_splitter_leaves_offspring_just_behind_it_with_its_immunities_and_multipliers() {
    let group = json!({ "enemy": "splitter.fire", "health": 2, "shield": 5, "boss": true, "name": "Mother" });
    let mut game = wounding().group(group).start();
    game.run(299).fire("wound");
    let fire = game.level().catalog().damage_types.find("fire").unwrap();
    assert_eq!((game.enemy_count(), game.stats().spawned, game.stats().killed), (3, 4, 1));
    for child in game.enemies() {
        assert!(child.breed().immunities.contains(fire) && !child.breed().boss && child.breed().name.is_none());
        assert_eq!((child.health(), child.shield()), (Amount::whole(20), Amount::ZERO));
        assert!((300_001..=315_000).contains(&child.left().raw()));
    }
}

#[test]
fn a_wave_lasts_until_the_offspring_are_gone() {
    let mut game = wounding().enemy("splitter").start();
    assert_eq!(game.fire("wound").stats().waves_cleared, 0);
    game.finish();
    assert_eq!((game.stats().leaked, game.lives()), (3, 17));
}

#[test]
fn a_splitter_that_leaks_does_not_split() {
    let mut game = Scene::new().enemy("splitter").start();
    game.finish();
    assert_eq!((game.stats().spawned, game.lives()), (1, 19));
}

#[test]
fn a_flyer_passes_over_what_is_built_on_the_road() {
    let mut game = Scene::new().prebuilt("spikes", [3, 2]).prebuilt("barricade", [5, 2]).enemy("flyer").start();
    assert_eq!((game.finish(), game.wounds().len()), (600, 0));
}

#[test]
fn a_ground_weapon_neither_aims_at_a_flyer_nor_splashes_it() {
    let mut game = Scene::new().prebuilt("cannon", [0, 1]).enemy("flyer").enemy("dummy").start();
    assert_eq!(game.run(30).victims(), [1]);
    assert_eq!(Scene::new().prebuilt("gun", [0, 1]).enemy("flyer").start().run(1).victims(), [0]);
}
