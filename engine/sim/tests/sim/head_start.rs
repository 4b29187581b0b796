//! Beginning at a later wave, and what the waves before it would have come to.

use std::sync::Arc;

use ninefold_content::{Gold, Prebuilt, Targeting, TierId, WaveNumber};
use ninefold_sim::{Forecast, Outcome, World};
use serde_json::{Value, json};

use crate::game::{Game, called_at, tile};
use crate::scene::Scene;

#[test]
fn a_world_before_a_wave_waits_for_it_and_plays_only_from_there() {
    let wave = |count| json!({ "groups": [{ "enemy": "speedy", "count": count }] });
    let level = Scene::shipped().with(json!({ "waves": [wave(1), wave(2), wave(4)] })).level();
    let before = |wave| World::before_wave(Arc::clone(&level), WaveNumber::from_index(wave), Gold::whole(77));
    let mut game = Game::new(before(1));
    assert_eq!((game.run(999).next_wave(), game.coins()), (Some(WaveNumber::from_index(1)), 77));
    assert_eq!(before(3).next_wave(), Some(WaveNumber::FIRST));

    let mut game = Game::new(called_at(level, 1));
    game.finish();
    assert_eq!((game.outcome(), game.stats().spawned), (Some(Outcome::Won), 6));
}

#[test]
fn furnishing_charges_what_a_player_would_pay_and_leaves_out_what_cannot_stand() {
    let level = Scene::shipped().with(json!({ "towers": ["gun"] })).level();
    let [gun, cannon] = ["gun", "cannon"].map(|id| level.catalog().towers.find(id).unwrap());
    let (tier, targeting) = (level.catalog().towers[gun].find_branch("sniper").unwrap(), Targeting::NAMES[1].1);
    let structure = |tower, at| Prebuilt { tower, at: tile(at), tier, targeting };
    let entry = &level.catalog().towers[gun];
    let tiers = (0..entry.levels.len() as u32).map(TierId::Level).chain([tier]);
    let price: u64 = tiers.map(|tier| entry.tier(tier).unwrap().cost.coins()).sum();

    for (gold, left) in [(5_000, 5_000 - price), (10, 0)] {
        let mut world = World::before_wave(Arc::clone(&level), WaveNumber::FIRST, Gold::whole(gold));
        world.buy_all(&[
            structure(gun, [1, 1]),
            structure(gun, [1, 2]),
            structure(gun, [99, 0]),
            structure(cannon, [2, 1]),
        ]);
        let standing: Vec<_> = world.structures().iter().map(|it| (it.at, it.tier, it.targeting)).collect();
        assert_eq!((standing, world.gold().coins()), (vec![(tile([1, 1]), tier, targeting)], left));
    }
}

/// Plays a wave against a tower that kills each enemy as it comes.
fn assert_forecast_holds(keys: Value, wave: usize) {
    let level = Scene::shipped().with(keys.clone()).tower("doom", json!({ "damage": 1e6, "cooldown": 0.04 }));
    let level = level.prebuilt("doom", [1, 1]).level();
    let forecast = Forecast::of(&level, WaveNumber::from_index(wave));
    let mut game = Game::new(called_at(Arc::clone(&level), wave));
    game.until(|event| matches!(event, ninefold_sim::Event::WaveCleared { .. }));
    let lost = game.stats().damage(level.catalog().damage_types.find("ballistic").unwrap());
    assert_eq!((game.stats().leaked, game.gold() - level.gold, lost), (0, forecast.gold, forecast.health), "{keys}");
}

#[test]
fn a_forecast_gives_the_gold_that_a_real_game_pays_and_the_health_that_it_takes() {
    for group in [
        json!({ "enemy": "normie", "count": 7, "health": 1.5, "bounty": 0.3, "shield": 12 }),
        json!({ "enemy": "splitter.fire", "count": 3, "health": 2, "bounty": 2 }),
        json!({ "enemy": "splitter", "count": 2, "shield": 5, "boss": true }),
        json!({ "enemy": "splitter", "rank": "pack", "affixes": ["swift"] }),
        json!({ "enemy": "tank", "count": 6, "rank": "leader", "affixes": ["brutal"] }),
        json!({ "enemy": "shield_bearer", "rank": "champion", "affixes": ["armored", "swift"] }),
        json!({ "enemy": "speedy", "count": 0 }),
    ] {
        let waves = json!([{ "bonus": 9, "groups": [group] }]);
        assert_forecast_holds(json!({ "waves": waves, "recurring": [{ "enemy": "swarm", "count": 2 }] }), 0);
    }
}

#[test]
fn a_forecast_rolls_the_promotions_that_the_game_will() {
    for seed in 0..6 {
        let wave = json!({ "groups": [{ "enemy": "normie", "count": 40 }] });
        assert_forecast_holds(json!({ "seed": seed, "promotion": true, "waves": vec![wave; 9] }), 8);
    }
}
