//! Chains, pushes, pools and mines, on any attack.

use ninefold_sim::{Delivery, Event};
use serde_json::{Value, json};

use crate::game::Game;
use crate::scene::{Scene, merged};

fn with(effects: Value) -> Scene {
    Scene::new().tower("t", json!({ "effects": effects }))
}

/// Walkers a tile apart, the first of them ten tiles down the road.
fn file(scene: Scene, specs: &[&str]) -> Game {
    let mut game =
        (0..).zip(specs).fold(scene, |scene, (i, spec)| scene.group(json!({ "enemy": spec, "start": i }))).start();
    game.run(300);
    game
}

fn pushes(game: &Game) -> Vec<i32> {
    let length = |(_, event): &(u64, Event)| {
        if let Event::Pushed { from, to } = event { Some(from.x.raw() - to.x.raw()) } else { None }
    };
    game.log.iter().filter_map(length).collect()
}

#[test]
fn a_chain_jumps_to_the_nearest_that_it_has_not_touched_and_weakens() {
    let mut game = file(with(json!({ "chain": { "jumps": 2, "reach": 1.2, "keeps": 0.5 } })), &["dummy"; 4]);
    assert_eq!(game.fire("t").victims(), [0, 1, 2]);
    assert_eq!(game.dealt(Delivery::Direct), [10_000, 5_000, 2_500]);
    assert_eq!(file(with(json!({ "chain": { "jumps": 2, "reach": 0.9 } })), &["dummy"; 4]).fire("t").victims(), [0]);
}

#[test]
fn a_chain_passes_over_the_immune_if_it_can_and_ends_on_one_if_it_cannot() {
    let specs = ["dummy", "dummy.ballistic", "dummy"];
    assert_eq!(file(with(json!({ "chain": { "jumps": 1, "reach": 2.2 } })), &specs).fire("t").victims(), [0, 2]);
    let mut game = file(with(json!({ "chain": { "jumps": 5, "reach": 1.2 } })), &specs);
    assert_eq!((game.fire("t").victims(), game.stats().misses), (vec![0], 1));
}

#[test]
fn each_push_is_shorter_than_the_one_before_and_a_miss_gives_none() {
    let scene = with(json!({ "push": 2 }));
    assert_eq!(pushes(file(scene.clone(), &["dummy"]).fire("t").fire("t")), [60_000, 48_000]);
    assert_eq!(pushes(file(scene.clone(), &["shifter"]).run(70).fire("t")), [15_000]);
    assert_eq!(pushes(file(scene, &["dummy.ballistic"]).fire("t")), [0; 0]);
}

#[test]
fn a_push_stops_at_the_gate_and_behind_a_blocker() {
    let scene = with(json!({ "push": 99 }));
    assert_eq!(file(scene.clone(), &["dummy"]).fire("t").nth(0).left().tiles(), 20.0);
    let mut game = file(scene, &["dummy"]);
    game.build("barricade", [5, 2]).unwrap();
    assert_eq!(game.fire("t").nth(0).left().tiles(), 14.3);
}

#[test]
fn no_towers_can_push_an_enemy_back_for_ever() {
    let pusher = json!({ "damage": 0, "cooldown": 0.001, "effects": { "push": 512 } });
    assert!(Scene::new().tower("t", pusher).prebuilt("t", [0, 0]).enemy("dummy").start().finish() < 1_000);
}

#[test]
fn a_pool_hits_the_walkers_in_it_again_and_again_until_it_dries() {
    let pool =
        json!({ "radius": 3, "lasts": 2, "type": "fire", "damage": 1, "share": 0.5, "status": { "id": "slow" } });
    let mut game = file(with(json!({ "pool": pool })), &["dummy", "flyer", "dummy.fire"]);
    assert_eq!(game.fire("t").run(1).statuses(0), ["slow"]);
    assert_eq!(game.run(120).dealt(Delivery::OverTime), [6_000; 4]);
    assert!(game.patches().is_empty() && game.statuses(1).is_empty() && game.statuses(2).is_empty());
}

#[test]
fn a_mine_waits_for_a_walker_and_rearms_until_its_charges_are_spent() {
    let mine = json!({ "radius": 0.6, "arms": 2.1, "charges": 2, "damage": 7 });
    let mut game = file(with(json!({ "mine": mine })), &["dummy"; 7]);
    assert_eq!(game.fire("t").run(300).victims(), [0, 2, 4]);
    assert!(game.patches().is_empty());
}

#[test]
fn past_its_most_an_attackers_oldest_patch_goes() {
    let layer = json!({ "cooldown": 1, "effects": { "mine": { "radius": 1, "arms": 99, "damage": 1, "most": 2 } } });
    let mut game = Scene::new().tower("t", layer).prebuilt("t", [0, 0]).prebuilt("t", [1, 0]).enemy("dummy").start();
    assert_eq!(game.run(160).patches().iter().map(|it| it.at.tile().x).collect::<Vec<_>>(), [4, 4, 5, 5]);
}

#[test]
fn every_kind_of_attack_can_have_all_four_effects_at_once() {
    let patch = json!({ "radius": 1, "lasts": 9, "damage": 1 });
    let effects = json!({ "chain": { "jumps": 1, "reach": 9 }, "push": 1, "pool": patch, "mine": patch });
    let squad = json!({ "attack": "soldiers", "soldiers": 1, "soldier_health": 99, "respawn": 1 });
    for (keys, y) in [
        (json!({}), 1),
        (json!({ "flight": 9 }), 1),
        (json!({ "attack": "shell", "flight": 9, "splash": 0.1 }), 1),
        (json!({ "attack": "bolts" }), 1),
        (json!({ "attack": "cone", "angle": 1 }), 1),
        (json!({ "attack": "pulse" }), 1),
        (json!({ "attack": "beam", "ramp": 2, "ramp_time": 1 }), 1),
        (json!({ "attack": "execute", "below": 0.1 }), 1),
        (json!({ "attack": "trap", "placement": "road" }), 2),
        (json!({ "attack": "thorns", "placement": "blocker" }), 2),
        (squad, 1),
    ] {
        let scene = Scene::new()
            .tower("t", merged(json!({ "effects": effects, "range": 2 }), keys.clone()))
            .prebuilt("t", [5, y]);
        let game = file(scene, &["dummy"; 2]);
        let seen: [fn(&Event) -> bool; 4] = [
            |event| matches!(event, Event::Chained { .. }),
            |event| matches!(event, Event::Pushed { .. }),
            |event| matches!(event, Event::Laid { is_mine: false, .. }),
            |event| matches!(event, Event::Laid { is_mine: true, .. }),
        ];
        assert!(seen.iter().all(|wanted| !game.when(wanted).is_empty()), "{keys}");
    }
}
