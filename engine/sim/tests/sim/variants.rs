//! Levels with no selling, other earnings or fewer powers, and games in a challenge.

use std::sync::Arc;

use ninefold_content::{Level, Variant, WaveNumber};
use ninefold_sim::{Command, Outcome, Refusal, Replay, Save, Summary, World};
use serde_json::{Value, json};

use crate::game::{Game, tile};
use crate::scene::Scene;

#[test]
fn with_no_selling_a_wall_stays_too_but_can_still_be_built_on() {
    let field = json!({ "open": true, "paths": [{ "points": [[0, 1], [5, 1]] }] });
    let scene = Scene::new().drawn(&["......"; 3], field).with(json!({ "selling": false, "kinds": 1 }));
    let mut game = scene.enemy("dummy").open();
    let sell = |game: &mut Game| game.apply(Command::Sell { at: tile([2, 0]) });
    assert_eq!([game.build("wall", [2, 0]), sell(&mut game)], [Ok(()), Err(Refusal::NoSelling)]);
    assert_eq!([game.build("gun", [2, 0]), sell(&mut game)], [Ok(()), Err(Refusal::NoSelling)]);
    assert_eq!(game.build("cannon", [3, 0]), Err(Refusal::KindsSettled(1)));
}

/// The gold from each source, in a game of two waves of which the second is called early.
fn earned(earnings: &str) -> [u64; 3] {
    let wave = json!({ "bonus": 40, "rest": 20, "groups": [{ "enemy": "payer", "count": 2, "drop": "gem" }] });
    let mut game = Scene::new()
        .tower("slayer", json!({ "damage": 1000, "cooldown": 0.1 }))
        .entry("towers", json!({ "id": "mint", "levels": [{ "cost": 0, "income": 1000 }] }))
        .entry("enemies", json!({ "id": "payer", "health": 1, "speed": 1, "bounty": 100 }))
        .entry("items", json!({ "id": "gem", "sells": 10 }))
        .rule("early_call_gold", 4)
        .with(json!({ "earnings": earnings, "gold": 0, "waves": [wave, wave] }))
        .prebuilt("slayer", [0, 0])
        .prebuilt("mint", [1, 0])
        .start();
    while game.countdown().is_none() {
        game.run(1);
    }
    let fought = game.coins();
    game.apply(Command::CallWave).unwrap();
    let (called, gem) = (game.coins(), game.satchel().next().unwrap().0);
    assert_eq!(game.apply(Command::SellItem(gem)).err(), (earnings == "0").then_some(Refusal::NoEarnings));
    [fought, called - fought, game.coins() - called]
}

#[test]
fn earnings_multiply_bounties_bonuses_income_early_calls_and_loot_once() {
    assert_eq!(["1", "0.5", "0"].map(earned), [[1240, 80, 10], [620, 40, 5], [0, 0, 0]]);
}

#[test]
fn a_fixed_purse_still_gets_refunds() {
    let mut game = Scene::new().with(json!({ "earnings": 0 })).enemy("dummy").open();
    game.build("gun", [0, 0]).unwrap();
    game.apply(Command::Sell { at: tile([0, 0]) }).unwrap();
    assert_eq!(game.coins(), 1000);
}

#[test]
fn a_power_that_the_level_leaves_out_cannot_be_used_attuned_or_forged() {
    let mut game = Scene::shipped()
        .entry(
            "powers",
            json!({ "id": "bolt", "radius": 9, "type": "fire", "damage": 1, "recharge": 1, "chosen": true }),
        )
        .entry("powers", json!({ "id": "quake", "radius": 9, "type": "fire", "damage": 9999, "recharge": 1 }))
        .entry("powers", json!({ "id": "orb", "radius": 9, "type": "fire", "damage": 1 }))
        .entry("items", json!({ "id": "shard", "forges": { "power": "orb", "cost": 1, "charges": 1 } }))
        .with(json!({ "powers": ["quake"] }))
        .standing(json!({ "enemy": "normie", "drop": "shard" }))
        .group(json!({ "enemy": "normie", "start": 60 }))
        .start();
    let (power, damage_type) = (game.catalog().powers.find("bolt").unwrap(), Default::default());
    assert_eq!(game.run(5).aim("bolt", [0, 2]), Err(Refusal::PowerForbidden));
    assert_eq!(game.apply(Command::Attune { power, damage_type }), Err(Refusal::PowerForbidden));
    game.aim("quake", [0, 2]).unwrap();
    let shard = game.satchel().next().unwrap().0;
    assert_eq!(game.apply(Command::Forge(shard)), Err(Refusal::PowerForbidden));
}

/// Two waves, each of one quick normie and of `extra` more that come only in the challenge.
fn trial(challenges: Value, extra: u32) -> Arc<Level> {
    let only: Value = challenges.as_array().unwrap().iter().map(|it| it["id"].clone()).chain([json!("hard")]).collect();
    let groups =
        json!([{ "enemy": "normie", "speed": 8 }, { "enemy": "normie", "speed": 8, "count": extra, "only": only }]);
    let wave = json!({ "rest": 1, "groups": groups });
    Scene::shipped().with(json!({ "challenges": challenges, "waves": [wave, wave] })).level()
}

#[test]
fn a_challenge_holds_through_a_revision_a_save_a_rewind_and_a_replay() {
    let challenges = json!([{ "id": "siege", "name": "The siege", "lives": 100, "selling": false }]);
    // The edit's terms are for the next game, and it may even have lost the challenge.
    for (edited, spawned) in [(trial(json!([{ "id": "siege", "lives": 1 }]), 5), 3 + 6), (trial(json!([]), 5), 3 + 1)] {
        let mut world = World::new(Arc::new(trial(challenges.clone(), 2).on(Variant::Challenge("siege".into()))), 0);
        world.record();
        let mut game = Game::new(world);
        game.apply(Command::CallWave).unwrap();
        game.run(10).apply(Command::Revise(edited)).unwrap();
        let saved = Save { world: World::clone(&game), autopilot: None }.to_bytes().unwrap();
        let mut loaded = Game::new(Save::from_bytes(&saved).unwrap().world);
        assert_eq!(game.finish(), loaded.finish());
        assert_eq!(
            (loaded.outcome(), loaded.stats().spawned, loaded.hash()),
            (Some(Outcome::Won), spawned, game.hash())
        );
        assert_eq!(Summary::of(&loaded).challenge.as_deref(), Some("The siege"));

        let rewound = loaded.rewound(WaveNumber::FIRST).unwrap();
        assert_eq!((rewound.lives(), rewound.level().selling), (100, false));
        let mut replay = Replay::new(World::clone(&loaded));
        while !replay.is_over() {
            replay.tick(&mut ());
        }
        assert_eq!((replay.difference(), replay.world().hash()), (None, game.hash()));
    }
}
