//! Recording a game, playing it again, and going back in it.

use ninefold_content::{Ticks, WaveNumber};
use ninefold_sim::{Command, Outcome, Replay, Save, World};
use serde_json::{Value, json};

use crate::envelope::{bytes, opened, sealed};
use crate::game::Game;
use crate::parade;
use crate::scene::Scene;

fn reloaded(world: &World, tamper: impl FnOnce(&mut Value)) -> World {
    let mut file = opened(&bytes(world));
    tamper(&mut file[1]);
    Save::from_bytes(&sealed(&file)).unwrap().world
}

fn played(world: World) -> Replay {
    let mut replay = Replay::new(world);
    while !replay.is_over() {
        replay.tick(&mut ());
    }
    replay
}

fn assert_verifies(world: &World) {
    let replay = played(reloaded(world, |_| {}));
    assert_eq!((replay.is_approximate(), replay.world().hash()), (false, world.hash()));
}

/// Three waves that start by themselves, the last of which is lost.
fn doomed() -> Scene {
    let wave =
        |count| json!({ "rest": 1, "groups": [{ "enemy": "normie", "count": count, "speed": 10, "interval": 0.2 }] });
    Scene::new().with(json!({ "lives": 6, "waves": [wave(1), wave(2), wave(9)] }))
}

fn recording(scene: &Scene) -> Game {
    let mut world = World::new(scene.level(), 0);
    world.record();
    Game::new(world)
}

#[test]
fn a_recording_changes_nothing_and_plays_to_the_same_world() {
    let (recorded, mut plain) = (parade::recorded(parade::TICKS), parade::world());
    parade::play(&mut plain, parade::TICKS);
    assert_eq!(recorded.hash(), plain.hash());
    assert!(recorded.journal().len() > 20, "{}", recorded.journal().len());
    assert!(recorded.wave_starts().count() >= 3);
    assert_verifies(&recorded);
}

#[test]
fn a_replay_names_the_very_tick_after_which_it_differs() {
    let world = parade::recorded(200);
    let gift = world.journal().iter().position(|it| matches!(it.command, Command::Gift { .. })).unwrap();
    let replay =
        played(reloaded(&world, |body| body["recording"]["moves"][gift]["order"]["gift"]["gold"] = 20_001.into()));
    assert_eq!(replay.difference(), Some(Ticks::from_raw(51)));

    let refused = played(reloaded(&world, |body| body["recording"]["moves"][gift]["seat"] = 3.into()));
    assert_eq!(refused.difference(), Some(Ticks::from_raw(50)));
    let richer = played(reloaded(&world, |body| body["world"]["lives"] = 5_000.into()));
    assert_eq!(richer.difference(), Some(Ticks::from_raw(200)));
}

#[test]
fn under_other_rules_a_replay_sets_itself_right_before_each_wave_and_at_its_end() {
    let world = parade::recorded(400);
    let mut replay = Replay::new(reloaded(&world, |body| {
        body["recording"]["rules"] = 0.into();
        body["recording"]["start"]["combat_dice"][0] = 1.into();
    }));
    let mut then = parade::world();
    let mut is_right_at = |tick| {
        parade::play(&mut then, tick);
        let mut then = then.clone();
        if tick < 400 {
            parade::act(&mut then, &mut ());
        }
        while replay.now().raw() < tick {
            replay.tick(&mut ());
        }
        replay.world().hash() == then.hash()
    };
    assert_eq!([1, 2, 400].map(&mut is_right_at), [false, true, true]);
    assert_eq!((replay.other_rules(), replay.difference(), replay.is_approximate()), (Some(0), None, true));
}

#[test]
fn a_replay_that_ends_too_soon_under_other_rules_goes_on_from_the_next_wave() {
    let mut game = recording(&doomed());
    game.apply(Command::CallWave).unwrap();
    game.run(900);
    let mut replay = Replay::new(reloaded(&game, |body| {
        body["recording"]["rules"] = 0.into();
        body["recording"]["waves"][0]["world"]["lives"] = 1.into();
    }));
    let mut outcomes: Vec<_> = std::iter::from_fn(|| {
        let is_over = replay.is_over();
        replay.tick(&mut ());
        (!is_over).then(|| replay.world().outcome())
    })
    .collect();
    outcomes.dedup();
    assert_eq!(outcomes, [None, Some(Outcome::Lost), None, Some(Outcome::Lost)]);
    assert_eq!(replay.world().hash(), game.hash());
}

#[test]
fn skipping_to_any_tick_gives_the_world_that_playing_there_does() {
    let mut replay = Replay::new(parade::recorded(900));
    let mut hashes = vec![replay.world().hash()];
    while !replay.is_over() {
        replay.tick(&mut ());
        hashes.push(replay.world().hash());
    }
    for tick in [299, 0, 300, 899, 2, 801, 900, 1] {
        replay.skip_towards(Ticks::from_raw(tick));
        assert!(tick - replay.now().raw() < 500);
        while replay.now().raw() < tick {
            replay.tick(&mut ());
        }
        assert_eq!((replay.world().hash(), replay.difference()), (hashes[tick as usize], None), "{tick}");
    }
}

#[test]
fn a_game_that_is_taken_over_keeps_its_past_and_records_its_own_future() {
    let mut replay = Replay::new(parade::recorded(900));
    (0..350).for_each(|_| replay.tick(&mut ()));
    let mut world = replay.take_over().unwrap();
    assert_eq!((world.hash(), world.wave_starts().count(), world.rewinds()), (replay.world().hash(), 2, 1));
    world.apply(Command::Disband, &mut ()).unwrap();
    (0..100).for_each(|_| world.tick(&mut ()));
    assert_verifies(&world);
}

#[test]
fn a_lost_game_rewinds_to_the_moment_before_any_wave_also_after_loading() {
    let mut game = recording(&doomed());
    game.run(4).build("gun", [9, 0]).unwrap();
    let before_the_call = game.hash();
    game.apply(Command::CallWave).unwrap();
    assert_eq!(game.run(900).outcome(), Some(Outcome::Lost));

    let lost = reloaded(&game, |_| {});
    let starts: Vec<_> = lost.wave_starts().collect();
    assert_eq!(starts.iter().map(|start| start.wave.number()).collect::<Vec<_>>(), [1, 2, 3]);
    assert_eq!(lost.rewound(WaveNumber::FIRST).unwrap().hash(), before_the_call);
    assert!(lost.rewound(WaveNumber::from_index(3)).is_none());

    let mut again = Game::new(lost.rewound(starts[2].wave).unwrap());
    assert_eq!(
        (again.now(), again.lives(), again.waves_started(), again.enemy_count()),
        (starts[2].tick, starts[2].lives, 2, 0)
    );
    assert_eq!(Game::new(again.clone()).run(900).hash(), game.hash());
    again.build("gun", [12, 1]).unwrap();
    again.run(900);
    assert_eq!((again.wave_starts().count(), again.rewinds()), (3, 1));
    assert_eq!(again.rewound(starts[2].wave).unwrap().structures().len(), 2);
    assert_verifies(&again);
}

#[test]
fn an_edit_in_the_middle_of_a_game_is_saved_replayed_and_rewound() {
    let visited =
        |enemy| doomed().with(json!({ "lives": 99, "recurring": [{ "enemy": enemy, "count": 3, "speed": 9 }] }));
    let mut game = recording(&visited("flyer"));
    game.apply(Command::CallWave).unwrap();
    game.run(10).apply(Command::Revise(visited("dummy").level())).unwrap();
    let kinds = |world: &World, wave| {
        world
            .level()
            .groups(WaveNumber::from_index(wave), 0)
            .map(|it| it.spec.print(world.level().catalog()))
            .collect::<Vec<_>>()
    };
    let mut loaded = Game::new(reloaded(game.run(10), |_| {}));
    assert_eq!([0, 1].map(|wave| kinds(&loaded, wave)), [["normie", "flyer"], ["normie", "dummy"]]);

    for game in [&mut game, &mut loaded] {
        game.run(200).apply(Command::Revise(visited("splitter").level())).unwrap();
        assert_verifies(game.run(400));
    }
    assert_eq!(loaded.hash(), game.hash());
    let first = loaded.rewound(WaveNumber::FIRST).unwrap();
    assert_eq!(kinds(&reloaded(&first, |_| {}), 1), ["normie", "flyer"]);
}
