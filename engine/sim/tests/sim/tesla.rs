//! The game's tesla monster. Its whip is in `loot`.

use std::collections::BTreeSet;

use ninefold_content::Amount;
use ninefold_sim::{Event, Position};
use serde_json::json;

use crate::game::{Game, tile};
use crate::scene::{SHIPPED, Scene};

/// It stands at the gate for a thousand of its acts, before a tower that outlasts them.
fn facing(at: [i32; 2]) -> Game {
    let scene = Scene::shipped().tower("t", json!({ "range": 0, "levels": [{ "cost": 0, "health": 1e6 }] }));
    let mut game = scene.prebuilt("t", at).standing(json!({ "enemy": "tesla_monster" })).start();
    game.run(36_001);
    game
}

fn rolls(game: &Game) -> BTreeSet<(&str, u64)> {
    game.harm().into_iter().map(|(_, damage_type, dealt)| (damage_type, dealt)).collect()
}

fn zero_to_thirty_nine() -> BTreeSet<(&'static str, u64)> {
    (0..40).map(|roll| ("electric", roll * 1_000)).collect()
}

#[test]
fn it_has_fifty_health_one_armour_150_experience_and_is_immune_to_electric_alone() {
    let catalog = SHIPPED.catalog();
    for (id, damage_type) in catalog.damage_types.iter() {
        let name = catalog.damage_types.name(id);
        let expected = if name == "electric" { 0 } else { 10 - u64::from(damage_type.physical) };
        assert_eq!(Scene::shipped().hit("tesla_monster", name, 10_000, None).damage, Amount::whole(expected), "{name}");
    }
    let scene = Scene::shipped().tower("t", json!({ "damage": 99 })).prebuilt("t", [19, 0]);
    let mut game = scene.enemy("tesla_monster").start();
    let tower = &game.run(1).structures()[0];
    assert_eq!((tower.dealt, tower.experience.raw()), (Amount::whole(50), 150_000));
}

#[test]
fn it_flutters_but_counts_as_a_walker() {
    let mut game = Scene::shipped().prebuilt("spikes", [1, 2]).enemy("tesla_monster").start();
    assert_eq!(game.run(90).victims(), [0]);
    assert!(game.catalog().enemies[game.nth(0).breed().kind].flutters);
}

#[test]
fn up_close_it_strikes_two_electric_blows_of_up_to_thirty_nine_every_1_2_seconds() {
    let game = facing([1, 1]);
    assert!(game.harm().iter().map(|harm| harm.0).eq((1..=1_000).flat_map(|act| [act * 36; 2])));
    assert_eq!(rolls(&game), zero_to_thirty_nine());
    assert!(game.harm().chunks(2).any(|blows| blows[0] != blows[1]), "each blow is rolled by itself");
}

#[test]
fn from_afar_it_now_and_then_throws_a_ball_that_rolls_up_to_thirty_nine_after_its_warning() {
    let mut game = facing([6, 1]);
    let cast = game.nth(0).breed().kit.abilities.casts.unwrap();
    let balls = game.when(|event| matches!(event, Event::Blasted { at, .. } if *at == Position::of(tile([6, 1]))));
    assert!((balls.len() as u64).abs_diff(cast.chance.times(1_000).floor()) < 50, "{}", balls.len());
    assert!(balls.iter().all(|tick| (tick - cast.blast.delay.raw()).is_multiple_of(36)));
    assert!(game.harm().iter().map(|harm| harm.0).eq(balls));
    assert_eq!(rolls(game.run(36_000)), zero_to_thirty_nine());
}

#[test]
fn it_throws_only_from_three_to_nine_tiles() {
    let throws = |at| {
        let scene = Scene::shipped().posts(&[at]).standing(json!({ "enemy": "tesla_monster" }));
        !scene.start().run(3_000).harm().is_empty()
    };
    assert_eq!([[2, 0], [3, 1], [8, 0], [9, 0]].map(throws), [false, true, true, false]);
}
