//! What statuses do, how they combine and how they end.

use ninefold_sim::Delivery;
use serde_json::{Value, json};

use crate::game::Game;
use crate::scene::Scene;

/// A harmless tower for each dose, named after it.
fn dosing(group: Value) -> Game {
    let doses = [
        ("burn", json!({ "id": "burn" })),
        ("blaze", json!({ "id": "burn", "damage": 20, "duration": 1 })),
        ("poison", json!({ "id": "poison" })),
        ("slow", json!({ "id": "slow" })),
        ("freeze", json!({ "id": "slow", "speed": 0.25, "duration": 1 })),
        ("halt", json!({ "id": "slow", "speed": 0 })),
        ("stun", json!({ "id": "stun" })),
        ("confuse", json!({ "id": "confuse" })),
    ];
    let tower = |scene: Scene, (id, dose)| scene.tower(id, json!({ "damage": 0, "status": dose }));
    doses.into_iter().fold(Scene::new(), tower).group(group).start()
}

fn dummy() -> Game {
    dosing(json!({ "enemy": "dummy" }))
}

#[test]
fn a_burning_enemy_runs_30_percent_faster_until_the_burn_ends() {
    assert_eq!(dummy().fire("burn").paces(100), [(1300, 90), (1000, 10)]);
}

#[test]
fn of_several_burns_the_strongest_counts_and_the_others_outlast_it() {
    let ticks = dummy().fire("burn").fire("blaze").run(120).dealt(Delivery::OverTime);
    assert_eq!(ticks, [&[4_000; 5][..], &[1_000; 10]].concat());
}

#[test]
fn poison_stacks_up_to_its_cap() {
    let tick_after = |doses| {
        let mut game = dummy();
        for _ in 0..doses {
            game.fire("poison");
        }
        (game.run(6).dealt(Delivery::OverTime)[0], game.statuses(0).len())
    };
    assert_eq!([1, 2, 3, 5].map(tick_after), [(1_000, 1), (2_000, 2), (3_000, 3), (3_000, 3)]);
}

#[test]
fn each_dose_of_poison_runs_out_by_itself() {
    let ticks = dummy().fire("poison").run(59).fire("poison").run(150).dealt(Delivery::OverTime);
    assert_eq!(ticks, [[1_000; 10], [2_000; 10], [1_000; 10]].concat());
}

#[test]
fn damage_over_time_kills_pays_and_credits_its_tower() {
    let mut game = dosing(json!({ "enemy": "swarm" }));
    game.fire("poison").finish();
    assert_eq!((game.stats().killed, game.coins(), game.structures()[0].kills), (1, 1001, 1));
}

#[test]
fn a_weak_slow_on_a_strong_one_expires_by_itself() {
    assert_eq!(dummy().fire("freeze").fire("slow").paces(70), [(250, 29), (500, 31), (1000, 10)]);
    assert_eq!(dummy().fire("slow").fire("freeze").paces(70), [(250, 30), (500, 29), (1000, 11)]);
}

#[test]
fn speed_is_always_worked_out_from_base_speed() {
    let mut game = dosing(json!({ "enemy": "dummy", "speed": 2 }));
    assert_eq!(game.fire("slow").fire("slow").fire("slow").paces(70), [(1000, 60), (2000, 10)]);
}

#[test]
fn burn_and_slow_multiply() {
    assert_eq!(dummy().fire("burn").fire("slow").paces(99), [(650, 60), (1300, 29), (1000, 10)]);
}

#[test]
fn short_of_a_stun_speed_never_falls_below_a_fifth() {
    assert_eq!(dummy().fire("halt").paces(70), [(200, 60), (1000, 10)]);
}

#[test]
fn frost_immunity_cancels_the_slow() {
    assert_eq!(dosing(json!({ "enemy": "dummy.frost" })).fire("slow").paces(70), [(1000, 70)]);
}

#[test]
fn repeated_stuns_wear_off_sooner() {
    let mut game = dummy();
    assert_eq!([(); 3].map(|()| game.fire("stun").paces(40)[0]), [(0, 30), (0, 24), (0, 19)]);
}

#[test]
fn repeated_confusions_wear_off_sooner() {
    let mut game = dummy();
    game.run(150);
    assert_eq!([(); 3].map(|()| game.fire("confuse").paces(40)[0]), [(-1000, 30), (-1000, 24), (-1000, 19)]);
}

#[test]
fn a_confused_enemy_never_walks_off_the_start_of_its_path() {
    assert_eq!(dummy().run(9).fire("confuse").paces(40), [(-1000, 10), (0, 20), (1000, 10)]);
}

#[test]
fn a_slow_slows_a_confused_enemy_and_a_stun_stops_it() {
    assert_eq!(dummy().run(90).fire("slow").fire("confuse").paces(40), [(-500, 30), (500, 10)]);
    assert_eq!(dummy().run(90).fire("confuse").fire("stun").paces(40), [(0, 30), (1000, 10)]);
}

#[test]
fn a_boss_is_stunned_or_confused_for_a_quarter_of_the_time_but_slowed_for_all_of_it() {
    let boss = |status| dosing(json!({ "enemy": "dummy", "boss": true })).run(60).fire(status).paces(70)[0];
    assert_eq!(["stun", "confuse", "slow"].map(boss), [(0, 8), (-1000, 8), (500, 60)]);
}

#[test]
fn no_towers_hold_an_enemy_for_ever() {
    let hold = |status: &str| json!({ "damage": 0, "cooldown": 0.001, "status": { "id": status, "duration": 10 } });
    let scene = Scene::new().tower("a", hold("stun")).tower("b", hold("confuse"));
    let mut game = scene.prebuilt("a", [0, 0]).prebuilt("b", [1, 0]).enemy("dummy").start();
    assert!(game.finish() > 900);
    assert_eq!(game.stats().leaked, 1);
}
