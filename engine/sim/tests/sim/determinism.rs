//! The same level, seed and commands give the same world, on every machine and in every build.

use ninefold_content::Targeting;
use ninefold_sim::{Command, World, WorldHash};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use serde_json::json;

use crate::game::tile;
use crate::random::Dice;
use crate::scene::Scene;

/// Plays a random game in rounds of one command and sixteen ticks, and returns the hash after each.
fn hashes(seed: u64, extreme: bool, mut sixteen_ticks: impl FnMut(&mut World)) -> Vec<WorldHash> {
    let mut dice = Dice::new(seed);
    let scene = if extreme { dice.extreme_scene() } else { dice.scene() };
    let mut world = World::new(scene.level(), seed);
    for _ in 0..30 {
        let _ = world.apply(dice.command(&world), &mut ());
    }
    let _ = world.apply(Command::CallWave, &mut ());
    let round = |_| {
        let _ = world.apply(dice.command(&world), &mut ());
        sixteen_ticks(&mut world);
        world.hash()
    };
    (0..60).map(round).collect()
}

fn headless(world: &mut World) {
    (0..16).for_each(|_| world.tick(&mut ()));
}

#[test]
fn a_game_watched_tick_by_tick_is_the_same_as_one_run_headless_sixteen_ticks_at_a_time() {
    let mut events = Vec::new();
    for seed in 0..6 {
        let watched = hashes(seed, false, |world| {
            for _ in 0..16 {
                world.tick(&mut events);
            }
        });
        assert_eq!(watched, hashes(seed, false, headless), "seed {seed}");
    }
    assert!(events.len() > 1_000);
}

#[test]
fn a_clone_goes_on_as_the_original_would_and_shares_nothing_with_it() {
    for seed in 6..12 {
        let cloned = hashes(seed, false, |world| {
            let copy = world.clone();
            headless(&mut std::mem::replace(world, copy));
            headless(world);
        });
        assert_eq!(cloned, hashes(seed, false, headless), "seed {seed}");
    }
}

#[test]
fn the_hash_notices_the_seed_a_targeting_mode_and_a_single_miss() {
    let scene = Scene::new().prebuilt("gun", [9, 0]).enemy("dummy.ballistic");
    assert_ne!(World::new(scene.level(), 1).hash(), World::new(scene.level(), 2).hash());

    let mut game = scene.start();
    game.apply(Command::Retarget { at: tile([9, 0]), targeting: Targeting::Weak }).unwrap();
    assert_ne!(game.hash(), scene.start().hash());

    let after = |range: u32| scene.clone().tower("t", json!({ "range": range })).start().fire("t").hash();
    assert_eq!(after(9), after(8));
    assert_ne!(after(9), after(1));
}

/// A change to these is a change to the rules or to what the hash covers.
#[test]
fn seeded_games_end_on_their_golden_hashes() {
    let games = [(1, false), (2, false), (3, false), (4, false), (5, true), (6, true)];
    let found = games.map(|(seed, extreme)| hashes(seed, extreme, headless).pop().unwrap().to_string());
    assert_eq!(
        found,
        [
            "f6bfd71551aaed44",
            "007541e84bb910db",
            "596c8a8d88b9715c",
            "1c539303cfb74ccb",
            "d2d43b876487d789",
            "23ba7923cc81c556"
        ]
    );
}

/// If an update of `rand` fails this, the golden hashes have moved for that reason alone.
#[test]
fn rand_samples_as_it_always_has() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(9);
    assert_eq!([(); 4].map(|()| rng.random_range(1..=15_000_i32)), [8986, 6447, 2980, 13258]);
    assert_eq!([(); 4].map(|()| rng.random_range(0..12_u32)), [0, 1, 5, 2]);
}
