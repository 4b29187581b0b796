//! Changing the waves of a game that is under way.

use std::sync::Arc;

use ninefold_sim::{Command, Outcome, Refusal, World};
use serde_json::{Value, json};

use crate::game::Game;
use crate::scene::Scene;

/// A wave of quick normies for each count, which is also its bonus.
fn scene(counts: &[u32]) -> Scene {
    let wave =
        |&count| json!({ "rest": 2, "bonus": count, "groups": [{ "enemy": "normie", "count": count, "speed": 8 }] });
    Scene::shipped().with(json!({ "lives": 1000, "waves": counts.iter().map(wave).collect::<Value>() }))
}

fn revise(game: &mut Game, scene: Scene) -> Result<(), Refusal> {
    game.apply(Command::Revise(scene.level()))
}

#[test]
fn waves_that_have_started_go_on_as_they_were_and_the_rest_are_the_new_ones() {
    // While the first wave spawns, while its last enemy walks, and in the rest after it.
    for ticks in [10, 100, 160] {
        for (counts, spawned) in [(&[50, 7][..], 3 + 7), (&[50, 7, 11], 3 + 7 + 11), (&[50], 3)] {
            let mut game = scene(&[3, 5]).start();
            assert_eq!(game.run(ticks).waves_started(), 1);
            revise(&mut game, scene(counts)).unwrap();
            game.finish();
            assert_eq!((game.outcome(), game.stats().spawned), (Some(Outcome::Won), spawned), "{ticks}: {counts:?}");
            assert_eq!(game.coins(), 1000 + spawned);
        }
    }
}

#[test]
fn a_wave_that_is_added_during_the_last_one_follows_it() {
    let mut game = scene(&[3]).start();
    revise(game.run(100), scene(&[3, 4])).unwrap();
    game.finish();
    assert_eq!((game.stats().waves_cleared, game.stats().spawned), (2, 7));
}

#[test]
fn a_revision_that_changes_nothing_leaves_the_game_as_it_would_have_been() {
    for ticks in [0, 10, 100, 160, 250] {
        let [mut plain, mut revised] = [(); 2].map(|()| scene(&[3, 5]).start());
        revise(revised.run(ticks), scene(&[3, 5])).unwrap();
        assert_eq!((revised.finish(), revised.hash()), (plain.finish(), plain.hash()), "{ticks}");
    }
}

#[test]
fn another_map_other_content_or_a_finished_game_is_refused_and_nothing_is_recorded() {
    let mut game = scene(&[3]).start();
    let before = (game.hash(), game.journal().len());
    for other in [scene(&[3]).with(json!({ "map": "meadow" })), scene(&[3]).rule("boss_lives", 2)] {
        assert_eq!(revise(&mut game, other), Err(Refusal::OtherSetting));
    }
    assert_eq!((game.hash(), game.journal().len()), before);
    game.finish();
    assert_eq!(revise(&mut game, scene(&[3, 4])), Err(Refusal::GameOver));
}

#[test]
fn a_game_that_waits_for_a_wave_cannot_lose_that_wave() {
    let level = scene(&[3, 5]).level();
    let mut game =
        Game::new(World::before_wave(Arc::clone(&level), ninefold_content::WaveNumber::from_index(1), level.gold));
    assert_eq!(revise(&mut game, scene(&[3])), Err(Refusal::NoMoreWaves));
}

#[test]
fn the_journal_played_on_a_fresh_world_gives_the_same_world() {
    let endless = |counts| scene(counts).with(json!({ "endless": true }));
    let first = endless(&[3]);
    let mut game = first.start();
    game.run(20).build("gun", [4, 1]).unwrap();
    revise(game.run(400), scene(&[9, 9, 4]).with(json!({ "recurring": [{ "enemy": "flyer" }] }))).unwrap();
    game.run(50).build("cannon", [9, 1]).unwrap();
    revise(game.run(70), endless(&[1, 1, 6, 2])).unwrap();
    assert!(game.run(3_000).waves_started() > 3);

    let mut again = Game::new(World::new(first.level(), 0));
    for ninefold_sim::Move { tick, command, .. } in game.journal() {
        again.run(tick.raw() - again.now().raw()).apply(command.clone()).unwrap();
    }
    assert_eq!(again.run(game.now().raw() - again.now().raw()).hash(), game.hash());
}
