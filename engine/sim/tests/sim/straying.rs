//! Changing paths at crossings.

use ninefold_content::{Distance, Factor, Id};
use ninefold_sim::Event;
use serde_json::{Value, json};

use crate::game::Game;
use crate::scene::{SHIPPED, Scene};

fn on(scene: Scene, paths: [Value; 2]) -> Scene {
    let map = json!({ "width": 9, "height": 9, "paths": paths.map(|points| json!({ "points": points })) });
    scene.with(json!({ "map": map, "lives": 1e6 }))
}

fn crossing(scene: Scene) -> Scene {
    on(scene, [json!([[0, 2], [8, 2]]), json!([[2, 0], [2, 8]])])
}

fn rover() -> Scene {
    Scene::new().entry("enemies", json!({ "id": "x", "extends": "dummy", "strays": { "chance": 1 } })).enemy("x")
}

fn strayings(game: &mut Game) -> Vec<u64> {
    game.finish();
    game.when(|event| matches!(event, Event::Strayed { .. }))
}

#[test]
fn a_stray_turns_at_the_centre_of_a_crossing_and_meets_what_is_on_its_new_path() {
    let mut game =
        crossing(rover()).prebuilt("spikes", [4, 2]).prebuilt("spikes", [2, 2]).prebuilt("spikes", [2, 3]).start();
    let at = game.run(75).nth(0).position(Factor::ZERO, Distance::ZERO);
    assert_eq!((game.nth(0).path().index(), at.x.tiles(), at.y.tiles()), (1, 2.0, 2.5));
    assert_eq!(strayings(&mut game), [59]);
    assert!(game.wounds().iter().map(|wound| wound.tick).eq([59, 89]));
}

#[test]
fn a_stray_cannot_slip_past_a_barricade_just_round_the_corner() {
    let mut game = crossing(rover()).prebuilt("barricade", [2, 3]).start();
    assert!(game.run(100).nth(0).is_held());
}

#[test]
fn a_stray_takes_a_fork_but_never_a_path_that_merges_runs_against_it_or_ends_there() {
    let turns = |other| strayings(&mut on(rover(), [json!([[0, 2], [8, 2]]), other]).start()).len();
    assert_eq!(turns(json!([[0, 2], [4, 2], [4, 8]])), 1);
    assert_eq!([json!([[4, 0], [4, 2], [8, 2]]), json!([[8, 2], [0, 2]]), json!([[4, 0], [4, 2]])].map(turns), [0; 3]);
}

#[test]
fn paths_that_make_a_loop_do_not_keep_a_stray_for_ever() {
    let paths = [json!([[2, 2], [6, 2], [6, 8]]), json!([[8, 5], [2, 5], [2, 0]])];
    assert_eq!(strayings(&mut on(rover(), paths).start()).len(), 3);
}

#[test]
fn wolves_stray_by_their_chance_and_prowlers_more_often() {
    let strayed = |spec| {
        let enemies = &SHIPPED.catalog().enemies;
        let chance = enemies[enemies.find(spec).unwrap()].abilities.strays.unwrap().chance;
        let scene = crossing(Scene::shipped()).group(json!({ "enemy": spec, "count": 2_000, "interval": 0 }));
        let count = strayings(&mut scene.start()).len() as u64;
        assert!(count.abs_diff(chance.times(2_000).floor()) < 70, "{spec}: {count}");
        count
    };
    assert!(strayed("prowler") > strayed("wolf") && strayed("rabid_wolf") > 0);
}
