//! Whom each kind of attack hits, when and how hard.

use ninefold_content::{Amount, TierId};
use ninefold_sim::{Command, Delivery, Event};
use serde_json::{Value, json};

use crate::game::{Game, tile};
use crate::scene::Scene;

/// Dummies on `x = 10, 9 … 1` when a tower on `at` first fires. Returns who was hit within a second.
fn hit_in_a_column(keys: Value, at: [i32; 2]) -> Vec<u64> {
    let mut game = Scene::new().tower("t", keys).group(json!({ "enemy": "dummy", "count": 10 })).start();
    game.run(299).build("t", at).unwrap();
    let mut victims = game.run(30).victims();
    victims.sort();
    victims
}

#[test]
fn a_tower_fires_once_a_cooldown_while_an_enemy_is_in_range() {
    let scene = Scene::new().tower("t", json!({ "range": 2.5, "cooldown": 1 })).prebuilt("t", [5, 0]).enemy("dummy");
    // The road is in range from x = 3.5 to x = 6.5, both included.
    assert_eq!(scene.start().run(300).when(|event| matches!(event, Event::Hit { .. })), [104, 134, 164, 194]);
}

#[test]
fn a_shell_hits_everyone_within_its_splash() {
    let shell = json!({ "attack": "shell", "flight": 30, "splash": 2 });
    assert_eq!(hit_in_a_column(shell, [10, 1]), [0, 1, 2]);
}

#[test]
fn bolts_hit_as_many_as_they_have_targets() {
    assert_eq!(hit_in_a_column(json!({ "attack": "bolts", "targets": 4 }), [10, 1]), [0, 1, 2, 3]);
}

#[test]
fn a_pulse_hits_everyone_in_range() {
    assert_eq!(hit_in_a_column(json!({ "attack": "pulse", "range": 2.5 }), [5, 1]), [3, 4, 5, 6, 7]);
}

#[test]
fn a_cone_hits_those_in_range_within_its_angle() {
    // Seen from the tower, the five in range are 0°, 18°, 63°, 108° and 127° from the first of them.
    let cone = |angle: u32| hit_in_a_column(json!({ "attack": "cone", "range": 2.5, "angle": angle }), [5, 1]).len();
    assert_eq!([1, 36, 38, 126, 128, 218, 360].map(cone), [1, 1, 2, 2, 3, 4, 5]);
}

#[test]
fn a_shot_takes_its_flight_time_and_lands_after_its_tower_is_sold() {
    let scene = Scene::new().tower("t", json!({ "flight": 1 })).prebuilt("t", [0, 0]);
    let mut game = scene.group(json!({ "enemy": "dummy", "speed": 0.001 })).start();
    game.run(1).apply(Command::Sell { at: tile([0, 0]) }).unwrap();
    assert_eq!(game.missiles().count(), 1);
    assert_eq!(game.run(90).when(|event| matches!(event, Event::Hit { .. })), [60]);
}

#[test]
fn a_shell_still_bursts_when_its_target_has_died() {
    let scene = Scene::new().tower("shell", json!({ "attack": "shell", "flight": 2, "splash": 0.5, "type": "fire" }));
    let mut game = scene.tower("kill", json!({ "damage": 30 })).enemy("normie").enemy("dummy").start();
    assert_eq!(game.fire("shell").fire("kill").run(60).victims(), [0, 1]);
}

#[test]
fn what_can_be_targeted_at_the_very_edge_of_a_range_can_be_hit() {
    for (attack, flight) in [("shot", 0.5), ("shell", 0.5), ("cone", 1.0), ("pulse", 1.0), ("bolts", 1.0)] {
        let keys = json!({ "attack": attack, "range": 2, "flight": flight, "splash": 0.001, "angle": 1 });
        let mut game = Scene::new().tower("t", keys).prebuilt("t", [5, 0]).enemy("dummy").start();
        assert_eq!(game.run(400).when(|event| matches!(event, Event::Fired { .. })), [149], "{attack}");
        assert_eq!(game.victims(), [0], "{attack}");
    }
}

fn beam() -> Scene {
    let beam = json!({ "attack": "beam", "cooldown": 1, "ramp": 4, "ramp_time": 3 });
    Scene::new().tower("beam", beam).prebuilt("beam", [0, 0])
}

#[test]
fn a_beam_grows_on_one_target_and_starts_again_on_the_next() {
    let mut game = beam().group(json!({ "enemy": "dummy", "health": 0.14 })).enemy("dummy").start();
    assert_eq!(game.run(181).dealt(Delivery::Direct), [10, 20, 30, 40, 40, 10, 20].map(|points| points * 1_000));
}

#[test]
fn a_beam_stays_on_its_target_when_another_overtakes_it() {
    let mut game = beam().enemy("dummy").group(json!({ "enemy": "dummy", "start": 0.5, "speed": 3 })).start();
    assert_eq!(game.run(91).victims(), [0; 4]);
    assert_eq!(game.beams().map(|beam| beam.target.serial().number()).collect::<Vec<_>>(), [0]);
}

#[test]
fn a_beam_leaves_an_immune_target_for_one_that_it_can_hurt() {
    let mut game = beam().enemy("dummy.ballistic").group(json!({ "enemy": "dummy", "start": 0.5 })).start();
    assert_eq!((game.run(61).victims(), game.stats().misses), (vec![1, 1], 1));
}

/// A group that is wounded by this much and then meets a blade that executes below a half.
fn executed(group: Value, wound: u32) -> Game {
    let scene = Scene::new().tower("wound", json!({ "damage": wound, "type": "poison" }));
    let mut game =
        scene.tower("blade", json!({ "attack": "execute", "type": "impact", "below": 0.5 })).group(group).start();
    game.fire("wound").fire("blade");
    game
}

#[test]
fn an_execution_kills_only_below_its_share_of_health() {
    assert_eq!(executed(json!({ "enemy": "dummy" }), 500).nth(0).health(), Amount::whole(490));
    assert_eq!(executed(json!({ "enemy": "dummy" }), 501).stats().killed, 1);
}

#[test]
fn no_resistance_short_of_immunity_survives_an_execution() {
    let giant = json!({ "id": "giant", "health": 1e9, "speed": 1, "armor": 9, "resist": { "impact": 0.000001 } });
    let scene = Scene::new().entry("enemies", giant).group(json!({ "enemy": "giant", "health": 1000 }));
    let blade = json!({ "attack": "execute", "type": "impact", "below": 1 });
    let mut game = scene.tower("wound", json!({})).tower("blade", blade).start();
    assert_eq!(game.fire("wound").fire("blade").stats().killed, 1);
}

#[test]
fn an_execution_misses_the_immune() {
    let game = executed(json!({ "enemy": "dummy.impact" }), 900);
    assert_eq!((game.nth(0).health(), game.nth(0).miss_count()), (Amount::whole(100), 1));
}

#[test]
fn a_boss_takes_plain_damage_from_an_execution() {
    assert_eq!(executed(json!({ "enemy": "dummy", "boss": true }), 900).nth(0).health(), Amount::whole(90));
}

#[test]
fn a_trap_hurts_each_walker_once_however_fast_or_slow() {
    for speed in [0.3, 1.0, 77.0, 1e6] {
        let scene = Scene::new().prebuilt("spikes", [0, 2]).prebuilt("spikes", [7, 2]).prebuilt("spikes", [20, 2]);
        let mut game = scene.group(json!({ "enemy": "dummy", "speed": speed })).start();
        game.finish();
        assert_eq!(game.dealt(Delivery::Direct), [7_000; 3], "{speed}");
    }
}

#[test]
fn a_trap_hurts_again_whoever_is_sent_back_over_it() {
    let scene =
        Scene::new().tower("t", json!({ "damage": 0, "status": { "id": "confuse" } })).prebuilt("spikes", [1, 2]);
    let mut game = scene.enemy("dummy").start();
    let wounds = game.run(39).fire("t").run(90).wounds();
    assert_eq!(wounds.iter().filter(|it| it.dealt > 0).map(|it| it.tick).collect::<Vec<_>>(), [29, 49, 89]);
}

#[test]
fn a_walker_that_a_trap_kills_at_the_keep_costs_no_life() {
    let mut game = Scene::new().prebuilt("spikes", [20, 2]).group(json!({ "enemy": "normie", "health": 0.1 })).start();
    game.finish();
    assert_eq!((game.stats().killed, game.stats().leaked, game.lives()), (1, 0, 20));
}

#[test]
fn an_upgrade_does_not_change_a_shot_in_flight() {
    let keys = json!({ "flight": 2, "levels": [{ "cost": 0 }, { "damage": 99 }] });
    let mut game = Scene::new().tower("t", keys).enemy("dummy").start();
    game.fire("t").apply(Command::Upgrade { at: tile([0, 0]), to: TierId::Level(1) }).unwrap();
    assert_eq!(game.run(60).dealt(Delivery::Direct), [10_000]);
}
