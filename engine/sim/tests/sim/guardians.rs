//! The game's bosses, each with a mechanic of its own.

use ninefold_content::Enemy;
use ninefold_sim::Act::{Stomping, Summoning, Walking};
use ninefold_sim::Event;
use serde_json::json;

use crate::game::tile;
use crate::scene::{SHIPPED, Scene};

fn kind(id: &str) -> &'static Enemy {
    let enemies = &SHIPPED.catalog().enemies;
    &enemies[enemies.find(id).unwrap()]
}

fn scene(spec: &str) -> Scene {
    Scene::shipped().rule("build_time", 0).with(json!({ "lives": 1e6 })).standing(json!({ "enemy": spec }))
}

#[test]
fn the_chimera_cycles_through_its_immunities_on_top_of_those_it_was_given() {
    let phases = kind("chimera").abilities.phases.clone().unwrap();
    let given = SHIPPED.catalog().damage_types.find("confusion").unwrap();
    let mut game = scene("chimera.confusion").start();
    assert!(phases.immunities.len() > 1);
    for (turn, phase) in phases.immunities.iter().cycle().take(7).enumerate() {
        assert_eq!(game.run(1).nth(0).breed().immunities, phase.with(given), "{turn}");
        assert_eq!(game.run(phases.every.raw() - 1).nth(0).breed().immunities, phase.with(given), "{turn}");
    }
}

#[test]
fn a_phase_decides_what_misses_and_passes_even_under_a_stun() {
    let stun = json!({ "type": "electric", "damage": 0, "status": { "id": "stun", "duration": 600 } });
    let scene = Scene::new().tower("stun", stun).tower("t", json!({ "cooldown": 1 }));
    let mut game = scene.enemy("shifter").start();
    game.fire("stun").fire("t").run(150);
    assert_eq!(game.when(|event| matches!(event, Event::Shifted { .. })), [60, 120]);
    assert_eq!(game.when(|event| matches!(event, Event::Missed { .. })), [61, 91]);
    assert_eq!(game.nth(0).health().raw(), 960_000);
}

#[test]
fn the_broodmother_stops_to_lay_a_limited_number_of_broods() {
    let summons = kind("broodmother").summons.unwrap();
    let (every, round) = (summons.every.raw(), (summons.every + summons.chant).raw());
    let mut game = scene("broodmother").start();
    assert_eq!(game.run(round).enemy_count(), 1);
    assert_eq!(game.run(1).enemy_count(), 1 + summons.count as usize);
    assert_eq!(game.acts(0), [(every, Summoning), (round, Walking)]);
    let spawned = game.run(round * u64::from(summons.times + 2)).stats().spawned;
    assert_eq!(spawned, u64::from(1 + summons.count * summons.times));
}

#[test]
fn a_brood_has_its_mothers_immunities_is_no_boss_and_pays_nothing() {
    let scene = Scene::new().tower("t", json!({ "attack": "pulse", "damage": 10 }));
    let mut game = scene.enemy("mother.fire").start();
    let (mother, child) = (game.run(91).nth(0).breed().clone(), game.nth(1).breed());
    assert_eq!((child.immunities, child.boss, child.lives), (mother.immunities, false, 1));
    assert_eq!((game.fire("t").stats().killed, game.coins()), (3, 1_000));
}

#[test]
fn the_juggernaut_stands_still_through_its_warning_and_then_stamps_on_the_towers_around_it() {
    let stomps = kind("juggernaut").abilities.stomps.unwrap();
    let (every, lands) = (stomps.every.raw(), (stomps.every + stomps.blast.delay).raw());
    let mut game = scene("juggernaut").posts(&[[0, 1], [0, 3], [9, 1]]).start();
    assert_eq!(game.run(every + 1).hazards().len(), 1);
    assert_eq!(game.paces(lands - every), [(0, (lands - every) as usize)]);
    assert_eq!(game.acts(0), [(every, Stomping), (lands, Walking)]);
    assert_eq!(game.harm(), [(lands, "impact", stomps.blast.damage.least.raw()); 2]);
    assert_eq!(game.structure(tile([9, 1])).unwrap().health().raw(), 100_000);
}

#[test]
fn a_stamp_needs_a_structure_in_reach_and_is_averted_by_a_ward_or_a_kill() {
    let scene = Scene::new().tower("t", json!({ "damage": 1000 })).standing(json!({ "enemy": "stomper" }));
    assert_eq!(scene.start().run(300).acts(0), []);

    let scene = scene.posts(&[[0, 1]]).group(json!({ "enemy": "normie", "start": 60 }));
    let mut warded = scene.start();
    warded.run(70).aim("ward", [0, 1]).unwrap();
    assert_eq!(scene.start().run(100).harm(), [(90, "impact", 60_000)]);
    assert_eq!(warded.run(30).harm(), []);
    assert_eq!(scene.start().run(70).fire("t").run(30).harm(), []);
}
