//! A game's allowance, and waves that do not end.

use ninefold_content::{Plan, Ticks};
use ninefold_sim::{Allowance, Command, Limit, Outcome, Overflow, Playthrough, Replay, Save, Stall, World};
use serde_json::{Value, json};

use crate::envelope::bytes;
use crate::game::tile;
use crate::scene::{Scene, merged};

const MONTH: Ticks = Ticks::SECOND.times(30 * 86_400);

fn run_within(scene: &Scene, allowance: Allowance) -> World {
    let mut world = World::within(scene.level(), 0, allowance);
    world.record();
    let mut play = Playthrough::new(world, Plan::default());
    play.run(u64::MAX);
    play.world().clone()
}

fn crowd(count: u32, keys: Value) -> Scene {
    let enemy = merged(json!({ "id": "odd", "health": 100, "speed": 5 }), keys);
    let scene = Scene::new().with(json!({ "lives": 1_000_000_000 })).entry("enemies", enemy);
    scene.group(json!({ "enemy": "odd", "count": count, "interval": 0 }))
}

fn summoners(count: u32) -> Scene {
    crowd(count, json!({ "summons": { "enemy": "normie", "count": 1_000, "times": 1, "every": 0.1 } }))
}

#[test]
fn offspring_blasts_and_doses_all_count_towards_the_board() {
    let blast = json!({ "type": "fire", "damage": 0, "radius": 0, "count": 16, "lingers": 600 });
    let casters = crowd(1_000, json!({ "attack_interval": 0.1, "casts": { "farthest": 99, "blast": blast } }));
    let dosed = crowd(3_000, json!({}))
        .entry("statuses", json!({ "id": "dust", "type": "fire", "duration": 600, "stacks": 1_000 }))
        .tower("duster", json!({ "attack": "pulse", "damage": 0, "cooldown": 0.033, "status": { "id": "dust" } }));
    for scene in [summoners(1_000), casters.posts(&[[0, 0]]), dosed.prebuilt("duster", [0, 0])] {
        let world = run_within(&scene, Allowance { megabytes: 10, ..Allowance::GAME });
        assert_eq!((world.overflow(), world.outcome()), (Some(Overflow::Megabytes(10)), Some(Outcome::Lost)));
        assert!(world.stats().spawned < 120_000 && world.size() < 10_000, "{:?}", world.stats());
    }
}

#[test]
fn a_tick_that_would_take_too_long_is_cut_short() {
    let blast = json!({ "type": "fire", "damage": 0.001, "radius": 9, "hits": "enemies", "delay": 0 });
    let scene = crowd(20_000, json!({ "attack_interval": 0.033, "casts": { "farthest": 99, "blast": blast } }));
    let world = run_within(&scene.posts(&[[0, 0]]), Allowance { steps: 1_000_000, ..Allowance::GAME });
    assert_eq!((world.overflow(), world.now()), (Some(Overflow::Steps(1_000_000)), Ticks::from_raw(2)));
}

#[test]
fn a_game_within_its_allowance_plays_as_under_any_other() {
    let [tight, loose] =
        [20, 1_000].map(|megabytes| run_within(&summoners(100), Allowance { megabytes, ..Allowance::GAME }));
    assert_eq!((tight.outcome(), tight.stats().spawned, tight.hash()), (Some(Outcome::Won), 100_100, loose.hash()));
}

#[test]
fn a_game_that_has_overflowed_is_saved_and_replayed_as_it_ended() {
    let blast = json!({ "type": "fire", "damage": 0, "radius": 0, "count": 16, "lingers": 600 });
    let scene = crowd(200_000, json!({ "attack_interval": 0.033, "casts": { "farthest": 99, "blast": blast } }));
    let world = run_within(&scene.posts(&[[0, 0]]), Allowance::GAME);
    assert_eq!(world.overflow(), Some(Overflow::Megabytes(1_000)));
    let mut replay = Replay::new(Save::from_bytes(&bytes(&world)).unwrap().world);
    while !replay.is_over() {
        replay.tick(&mut ());
    }
    assert_eq!((replay.is_approximate(), replay.world().hash()), (false, world.hash()));
    assert_eq!(replay.world().overflow(), world.overflow());
}

fn walled(doves: u32, wall: u32) -> Scene {
    let wall = json!({ "id": "wall", "placement": "blocker", "levels": [{ "cost": 0, "health": wall }] });
    crowd(doves, json!({ "attack": 0.001 })).entry("towers", wall).prebuilt("wall", [3, 2])
}

#[test]
fn a_crowd_that_cannot_break_a_wall_is_noticed_soon_and_the_game_may_still_go_on() {
    let mut world = run_within(&walled(50, 1_000_000_000).tower("gun", json!({ "cooldown": 0.1 })), Allowance::GAME);
    assert_eq!((world.limit(), world.outcome()), (Some(Limit::Stall(Stall::Held(MONTH))), None));
    assert!(world.now() < Ticks::SECOND.times(3_600), "{}", world.now());

    let tower = world.level().catalog().towers.find("gun").unwrap();
    world.apply(Command::Build { tower, at: tile([3, 0]) }, &mut ()).unwrap();
    world.tick(&mut ());
    let mut play = Playthrough::new(world, Plan::default());
    play.run(u64::MAX);
    assert_eq!((play.world().limit(), play.world().outcome()), (None, Some(Outcome::Won)));
}

#[test]
fn a_slow_end_is_waited_for() {
    let drip = json!({ "attack": "pulse", "damage": 0.01, "cooldown": 1 });
    let sleeps = json!({ "sleeps": { "lasts": 10_000, "rising": 1 } });
    for scene in
        [walled(50, 500), walled(50, 1_000_000_000).tower("drip", drip).prebuilt("drip", [3, 0]), crowd(50, sleeps)]
    {
        let world = run_within(&scene, Allowance::GAME);
        assert!(world.outcome() == Some(Outcome::Won) && world.now() > Ticks::SECOND.times(9_000), "{}", world.now());
    }
}
