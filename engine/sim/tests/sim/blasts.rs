//! Enemies' area attacks, and the warnings before them.

use ninefold_content::{Abilities, Blast, Distance, Ticks};
use ninefold_sim::{Event, Position};
use serde_json::{Value, json};

use crate::game::{Game, tile};
use crate::scene::{SHIPPED, Scene};

const NEAR: [i32; 2] = [0, 1];

fn abilities(affix: &str) -> &'static Abilities {
    let affixes = &SHIPPED.catalog().affixes;
    &affixes[affixes.find(affix).unwrap()].abilities
}

/// A normie with one of the game's affixes is killed at the gate in tick 0, beside one tower and far from the others.
fn slain(affix: &str) -> (Game, Blast) {
    let scene = Scene::shipped().posts(&[NEAR, [9, 1]]).tower("t", json!({ "damage": 1000 })).prebuilt("t", [19, 0]);
    // A late one keeps the wave open, so that no tower heals.
    let scene = scene.group(json!({ "enemy": "normie", "start": 60 }));
    let mut game = scene.group(json!({ "enemy": "normie", "affixes": [affix] })).start();
    game.run(1);
    (game, abilities(affix).bursts.unwrap())
}

#[test]
fn volatile_deals_eight_fire_at_once_to_friend_and_foe_within_a_tile() {
    let scene = Scene::shipped().rule("build_time", 0).posts(&[[2, 1], [4, 1]]);
    let scene = scene.tower("t", json!({ "damage": 1000, "type": "energy", "targets": 1 }));
    // The others follow one tile and a little more behind.
    let scene = scene.group(json!({ "enemy": "normie", "affixes": ["volatile"] }));
    let mut game = scene.group(json!({ "enemy": "normie", "count": 2, "start": 1, "interval": 0.04 })).start();
    game.run(59).fire("t").run(60);
    assert_eq!(game.harm(), [(59, "fire", 8_000)]);
    assert_eq!([game.health([2, 1]), game.nth(1).health().raw(), game.nth(2).health().raw()], [92_000, 22_000, 30_000]);
}

#[test]
fn fire_enchanted_bursts_half_a_second_after_death() {
    let (mut game, blast) = slain("fire_enchanted");
    let [hazard] = game.hazards() else { panic!() };
    assert!(hazard.at == Position { x: Distance::from_raw(1000), ..Position::of(tile([0, 2])) });
    assert_eq!(game.run(300).harm(), [(15, "fire", blast.damage.least.raw())]);
    assert!(game.hazards().is_empty());
}

#[test]
fn frost_enchanted_dies_in_a_nova_that_slows_towers() {
    let (mut game, blast) = slain("frost_enchanted");
    assert_eq!(game.run(blast.delay.raw()).harm(), [(blast.delay.raw(), "frost", blast.damage.least.raw())]);
    let pace = |at| game.structure(tile(at)).unwrap().pace(game.catalog());
    assert_eq!(pace(NEAR), blast.dose.unwrap().speed);
    assert!(pace(NEAR) < pace([9, 1]));
}

#[test]
fn poison_enchanted_leaves_a_cloud_that_hurts_for_as_long_as_it_lingers() {
    let (mut game, blast) = slain("poison_enchanted");
    let ticks = (blast.delay.raw()..(blast.delay + blast.lingers).raw()).step_by(blast.every.raw() as usize);
    let expected: Vec<_> = ticks.map(|tick| (tick, "poison", blast.damage.least.raw())).collect();
    assert!(expected.len() > 1);
    assert_eq!(game.run(600).harm(), expected);
}

#[test]
fn storm_enchanted_throws_wandering_sparks_when_hit_but_no_oftener_than_its_cooldown() {
    let sparks = abilities("storm_enchanted").sparks.unwrap();
    let (blast, every) = (sparks.blast, sparks.every.raw());
    let scene = Scene::shipped().posts(&[NEAR, [0, 3], [1, 1], [1, 3]]);
    let scene = scene.tower("t", json!({ "damage": 0, "cooldown": 0.001 })).prebuilt("t", [19, 0]);
    let mut game = scene.standing(json!({ "enemy": "normie", "affixes": ["storm_enchanted"] })).start();

    let thrown = game.run(1).hazards();
    assert_eq!(thrown.len(), blast.count as usize);
    assert!(
        thrown
            .iter()
            .all(|it| it.at != it.from && it.at.y.raw().abs_diff(it.from.y.raw()) <= blast.scatter.raw() as u32)
    );
    let blasts = game.run(blast.delay.raw() + 9 * every).when(|event| matches!(event, Event::Blasted { .. }));
    assert!(blasts.into_iter().eq((0..10).flat_map(|i| vec![blast.delay.raw() + i * every; blast.count as usize])));
    assert!(
        !game.harm().is_empty() && game.harm().iter().all(|it| (it.1, it.2) == ("electric", blast.damage.least.raw()))
    );
}

#[test]
fn every_area_attack_of_the_game_warns_for_a_second_but_for_two_bursts() {
    let catalog = SHIPPED.catalog();
    let of_affixes = catalog.affixes.iter().map(|(id, it)| (catalog.affixes.name(id), &it.abilities));
    let of_enemies = catalog.enemies.iter().map(|(id, it)| (catalog.enemies.name(id), &it.abilities));
    let hasty = of_affixes.chain(of_enemies).filter(|(_, it)| {
        let blasts =
            [it.bursts, it.casts.map(|it| it.blast), it.stomps.map(|it| it.blast), it.sparks.map(|it| it.blast)];
        blasts.into_iter().flatten().any(|blast| blast.delay < Ticks::SECOND)
    });
    assert_eq!(hasty.map(|(id, _)| id).collect::<Vec<_>>(), ["volatile", "fire_enchanted"]);
}

#[test]
fn a_power_used_in_the_last_moment_does_not_cut_a_warning_short() {
    let scene = Scene::new().posts(&[NEAR]).standing(json!({ "enemy": "stomper" }));
    let mut game = scene.start();
    game.run(90).aim("strike", [9, 2]).unwrap();
    game.aim("ward", NEAR).unwrap();
    assert_eq!(game.run(1).when(|event| matches!(event, Event::Blasted { .. })), [90]);
    assert_eq!(game.harm(), []);
}

#[test]
fn an_enemy_that_leaks_does_not_burst() {
    let mut game = Scene::new().posts(&[[20, 1]]).group(json!({ "enemy": "normie", "affixes": ["volatile"] })).start();
    game.finish();
    assert_eq!(game.when(|event| matches!(event, Event::Blasted { .. })), [0_u64; 0]);
}

#[test]
fn offspring_are_spared_their_parents_burst() {
    let scene = Scene::new().tower("t", json!({ "damage": 30 }));
    let mut game = scene.group(json!({ "enemy": "splitter", "affixes": ["volatile"] })).start();
    assert_eq!(game.run(60).fire("t").run(5).victims(), [0]);
    assert_eq!(game.kinds(), ["swarm"; 3]);
}

/// Kills the foremost, on a small stack. Returns the kills, the blasts and the gold that come of it in that tick.
fn chain(enemy: Value, group: Value, after: u64) -> [u64; 3] {
    let map = json!({ "width": 256, "height": 5, "paths": [{ "points": [[0, 2], [255, 2]] }] });
    let scene = Scene::shipped().rule("build_time", 0).with(json!({ "map": map, "gold": 0 }));
    let mut game = scene.entry("enemies", enemy).tower("t", json!({ "range": 300 })).group(group).start();
    game.run(after);
    let small = std::thread::Builder::new().stack_size(64 << 10).spawn(move || {
        let blasts = game.fire("t").when(|event| matches!(event, Event::Blasted { .. })).len();
        assert_eq!(game.when(|event| matches!(event, Event::Died { .. })).len() as u64, game.stats().killed);
        [game.stats().killed, blasts as u64, game.coins()]
    });
    small.unwrap().join().unwrap()
}

#[test]
fn ten_thousand_volatile_enemies_in_one_spot_die_on_a_small_stack_and_each_pays_once() {
    let enemy = json!({ "id": "keg", "health": 8, "speed": 1, "bounty": 3, "affixes": ["volatile"] });
    assert_eq!(chain(enemy, json!({ "enemy": "keg", "count": 10_000, "interval": 0 }), 0), [10_000, 10_000, 30_000]);
}

#[test]
fn a_fuse_of_volatile_enemies_that_each_reach_only_the_next_burns_down_on_a_small_stack() {
    let enemy = json!({ "id": "keg", "health": 8, "speed": 18, "bounty": 3, "affixes": ["volatile"] });
    assert_eq!(chain(enemy, json!({ "enemy": "keg", "count": 400, "interval": 0.033_333 }), 400), [400, 400, 1_200]);
}
