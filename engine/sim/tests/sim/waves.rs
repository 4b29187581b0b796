//! The loop: waves start, clear and rest, until the game is won or lost.

use ninefold_content::{Factor, Gold, Ticks};
use ninefold_sim::{Command, Event, Outcome, Position, Refusal};
use serde_json::{Value, json};

use crate::game::{Game, called_at, tile};
use crate::scene::Scene;

/// A wave that crosses the map in 60 ticks.
fn sprint(bonus: u32) -> Value {
    json!({ "bonus": bonus, "rest": 5, "groups": [{ "enemy": "normie", "speed": 10 }] })
}

fn waves(waves: Value) -> Scene {
    Scene::new().with(json!({ "waves": waves }))
}

fn starts(game: &Game) -> Vec<u64> {
    game.when(|event| matches!(event, Event::WaveStarted { .. }))
}

#[test]
fn the_first_wave_waits_to_be_called_and_the_call_pays_nothing() {
    let mut game = Scene::new().enemy("normie").open();
    assert_eq!((game.run(1000).waves_started(), game.countdown()), (0, None));
    game.apply(Command::CallWave).unwrap();
    assert_eq!((game.run(1).enemy_count(), game.coins()), (1, 1000));
}

#[test]
fn enemies_spawn_on_their_ticks_counted_from_the_call() {
    let mut game = Scene::new().group(json!({ "enemy": "normie", "count": 3, "start": 0.05, "interval": 0.05 })).open();
    game.run(7).apply(Command::CallWave).unwrap();
    assert_eq!([(); 6].map(|()| game.run(1).enemy_count()), [0, 0, 1, 2, 2, 3]);
    assert_eq!(game.stats().enemy_ticks, 8);
}

#[test]
fn an_enemy_walks_a_tile_a_second_from_centre_to_centre_round_corners() {
    let map = json!({ "width": 3, "height": 3, "paths": [{ "points": [[2, 0], [0, 0], [0, 2], [1, 2]] }] });
    let mut game = Scene::new().with(json!({ "map": map })).enemy("normie").start();
    let walked = [(); 4].map(|()| game.run(30).nth(0).position(Factor::ZERO, Default::default()));
    assert_eq!(walked, [[1, 0], [0, 0], [0, 1], [0, 2]].map(|at| Position::of(tile(at))));
    assert_eq!(game.finish(), 150);
}

#[test]
fn a_wave_pays_its_bonus_when_its_last_enemy_is_gone_and_the_next_starts_after_its_rest() {
    let mut game = waves(json!([sprint(25), sprint(0)])).start();
    assert_eq!((game.run(59).coins(), game.countdown()), (1000, None));
    assert_eq!((game.run(1).coins(), game.countdown()), (1025, Some(Ticks::whole(150))));
    assert_eq!((game.finish(), starts(&game), game.coins()), (270, vec![0, 210], 1025));
}

#[test]
fn a_wave_is_not_cleared_in_a_gap_between_its_spawns() {
    let mut game = Scene::new().group(json!({ "enemy": "normie", "speed": 10, "count": 2, "interval": 5 })).start();
    assert_eq!((game.run(100).enemy_count(), game.stats().waves_cleared), (0, 0));
    assert_eq!(game.finish(), 210);
}

#[test]
fn a_wave_can_be_called_once_the_one_before_has_finished_spawning() {
    let mut game = waves(json!([{ "groups": [{ "enemy": "normie", "count": 2 }] }, sprint(0)])).start();
    assert_eq!(game.run(30).apply(Command::CallWave), Err(Refusal::StillSpawning));
    assert_eq!(game.run(1).apply(Command::CallWave), Ok(()));
    assert_eq!(game.run(1).apply(Command::CallWave), Err(Refusal::NoMoreWaves));
}

#[test]
fn an_early_call_pays_for_the_rest_that_it_skips() {
    let reward = |ticks| {
        let mut game = waves(json!([sprint(0), sprint(0)])).start();
        let promised = game.run(ticks).call_reward().coins();
        game.apply(Command::CallWave).unwrap();
        game.finish();
        assert_eq!((game.coins() - 1000, starts(&game)), (promised, vec![0, ticks]));
        promised
    };
    assert_eq!([1, 60, 120, 209].map(reward), [5, 5, 3, 0]);
}

#[test]
fn overlapping_waves_are_each_cleared_by_their_own_enemies() {
    let mut game = waves(json!([{ "bonus": 100, "groups": [{ "enemy": "normie" }] }, sprint(20)])).start();
    game.run(1).apply(Command::CallWave).unwrap();
    assert_eq!((game.run(100).coins(), game.outcome()), (1025, None));
    assert_eq!((game.finish(), game.coins(), game.outcome()), (600, 1125, Some(Outcome::Won)));
}

#[test]
fn an_empty_wave_passes_at_once() {
    let mut game = waves(json!([{ "bonus": 7 }, { "rest": 0 }])).start();
    assert_eq!((game.finish(), game.coins(), game.stats().waves_cleared), (2, 1007, 2));
}

#[test]
fn an_enemy_kept_alive_for_minutes_earns_no_gold() {
    let stalled = json!({ "groups": [{ "enemy": "healer", "count": 2, "speed": 0.001, "health": 100 }] });
    let mut game = waves(json!([stalled, sprint(0)])).prebuilt("gun", [0, 1]).start();
    let reward = game.run(40).call_reward();
    assert_eq!(
        (game.run(5 * 60 * 30).gold(), game.call_reward(), game.waves_started()),
        (Gold::whole(1000), reward, 1)
    );
}

#[test]
fn a_kill_pays_its_bounty_and_fractions_add_up() {
    let scene = Scene::new().tower("t", json!({ "attack": "pulse", "damage": 30 }));
    let mut game =
        scene.group(json!({ "enemy": "swarm", "count": 3, "interval": 0, "bounty": 0.5 })).enemy("normie").start();
    assert_eq!((game.fire("t").gold().raw(), game.coins()), (1_005_500, 1005));
}

#[test]
fn a_leak_costs_one_life_a_boss_ten_or_what_its_group_says() {
    let cost = |boss: bool, lives: Option<u32>| {
        let mut game =
            Scene::new().group(json!({ "enemy": "normie", "speed": 99, "boss": boss, "lives": lives })).start();
        game.finish();
        assert_eq!(game.coins(), 1000);
        20 - game.lives()
    };
    assert_eq!([cost(false, None), cost(true, None), cost(true, Some(3)), cost(false, Some(0))], [1, 10, 3, 0]);
}

#[test]
fn the_game_is_won_with_a_life_to_spare_and_lost_without_even_on_its_last_enemy() {
    let ending = |lives: u32| {
        let mut game = waves(json!([sprint(9)])).with(json!({ "lives": lives })).start();
        game.finish();
        assert_eq!(game.when(|event| matches!(event, Event::Ended(_))), [59]);
        (game.outcome().unwrap(), game.coins())
    };
    assert_eq!([ending(2), ending(1)], [(Outcome::Won, 1009), (Outcome::Lost, 1000)]);
}

#[test]
fn a_game_that_has_ended_stands_still_and_takes_no_commands() {
    let mut game = Scene::new().group(json!({ "enemy": "normie", "count": 9, "lives": 99 })).start();
    game.finish();
    let hash = game.hash();
    assert_eq!(game.run(10).build("gun", [0, 0]), Err(Refusal::GameOver));
    assert_eq!((game.hash(), game.lives()), (hash, 0));
}

#[test]
fn recurring_groups_are_played() {
    let scene = waves(json!([sprint(0), sprint(0)])).with(json!({ "recurring": [{ "enemy": "swarm", "grow": 2 }] }));
    let mut game = scene.start();
    game.finish();
    assert_eq!(game.stats().spawned, 2 + 1 + 3);
}

#[test]
fn a_designer_can_start_at_a_late_wave() {
    let level = waves((1..=80).map(sprint).collect()).level();
    let mut game = Game::new(called_at(level, 79));
    assert_eq!((game.finish(), game.stats().spawned, game.coins()), (60, 1, 1080));
}
