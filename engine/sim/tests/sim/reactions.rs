//! Statuses meeting damage types.

use ninefold_content::Amount;
use ninefold_sim::{Delivery, Event};
use serde_json::json;

use crate::game::Game;
use crate::scene::Scene;

/// The first enemy gets a status, and then a hit for 10.
fn meet(scene: Scene, status: &str, trigger: &str) -> Game {
    let scene = scene.tower("dose", json!({ "damage": 0, "status": { "id": status } }));
    let mut game = scene.tower("hit", json!({ "type": trigger })).start();
    game.run(60).fire("dose").fire("hit");
    game
}

fn extra(game: &Game) -> Vec<String> {
    let wounds = game.wounds().into_iter().filter(|wound| wound.delivery == Delivery::Reaction);
    wounds.map(|wound| format!("{} {} on {}", Amount::from_raw(wound.dealt), wound.damage_type, wound.enemy)).collect()
}

#[test]
fn an_explosion_shatters_a_slowed_enemy_and_ends_the_slow() {
    let mut game = meet(Scene::new().enemy("dummy"), "slow", "explosion");
    assert_eq!(extra(&game), ["6 frost on 0"]);
    assert_eq!(game.paces(5), [(1000, 5)]);
}

#[test]
fn fire_makes_poison_flare_over_those_nearby() {
    let game = meet(Scene::new().group(json!({ "enemy": "dummy", "count": 3, "interval": 0.6 })), "poison", "fire");
    assert_eq!(extra(&game), ["30 explosion on 0", "30 explosion on 1"]);
    assert!(game.statuses(0).is_empty());
}

#[test]
fn an_impact_crushes_a_stunned_enemy_through_its_armour() {
    let game = meet(Scene::new().enemy("golem"), "stun", "impact");
    assert_eq!((extra(&game), game.statuses(0)), (vec!["7.5 impact on 0".to_owned()], vec!["stun"]));
}

#[test]
fn energy_overheats_a_burning_enemy() {
    let game = meet(Scene::new().enemy("dummy"), "burn", "energy");
    assert_eq!((extra(&game), game.statuses(0)), (vec!["3 fire on 0".to_owned()], vec!["burn"]));
}

#[test]
fn another_type_or_a_miss_sets_nothing_off() {
    for (spec, trigger) in [("dummy", "impact"), ("dummy.explosion", "explosion")] {
        let game = meet(Scene::new().enemy(spec), "slow", trigger);
        assert_eq!((extra(&game).len(), game.statuses(0)), (0, vec!["slow"]));
    }
}

#[test]
fn a_killing_hit_still_flares_over_the_others() {
    let game = meet(Scene::new().group(json!({ "enemy": "dummy", "health": 0.01 })).enemy("dummy"), "poison", "fire");
    assert_eq!(extra(&game), ["30 explosion on 1"]);
}

#[test]
fn only_a_direct_hit_on_an_earlier_status_sets_a_reaction_off() {
    let echo = json!({ "id": "echo", "status": "burn", "trigger": "fire", "type": "fire", "damage": 1 });
    let scene = Scene::new().entry("reactions", echo).tower("t", json!({ "type": "fire", "status": { "id": "burn" } }));
    let mut game = scene.enemy("dummy").start();
    assert_eq!(game.fire("t").fire("t").run(60).when(|event| matches!(event, Event::Reacted { .. })), [1]);
}

#[test]
fn an_execution_does_not_make_a_reaction_unbounded() {
    let scene = Scene::new().tower("dose", json!({ "status": { "id": "poison" } })).enemy("normie").enemy("dummy");
    let mut game = scene.tower("blade", json!({ "attack": "execute", "type": "fire", "below": 1 })).start();
    assert_eq!(extra(game.fire("dose").fire("blade")), ["70 explosion on 1"]);
}
