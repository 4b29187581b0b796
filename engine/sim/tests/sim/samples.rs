//! The short cuts by which a horde is drawn give what a look at every enemy would.

use std::collections::BTreeSet;

use ninefold_sim::{EnemyView, World};
use serde_json::json;

use crate::scene::Scene;

fn serials<'a>(enemies: impl Iterator<Item = EnemyView<'a>>) -> Vec<u64> {
    enemies.map(|enemy| enemy.serial().number()).collect()
}

/// Two groups that are born in turn. The cannons soon kill one of them, which leaves gaps all through the horde.
fn horde() -> World {
    let group = |enemy, health| json!({ "enemy": enemy, "count": 6_000, "interval": 0.002, "health": health });
    let scene = Scene::shipped().prebuilt("cannon", [4, 1]).prebuilt("cannon", [7, 1]);
    scene.with(json!({ "lives": 100_000 })).group(group("normie", 0.01)).group(group("tank", 99.0)).start().clone()
}

#[test]
fn a_sample_is_a_fair_and_steady_share_of_the_living() {
    let (mut world, mut chosen, mut passed_over) = (horde(), BTreeSet::new(), BTreeSet::new());
    for _ in 0..20 {
        (0..20).for_each(|_| world.tick(&mut ()));
        let living = serials(world.enemies());
        assert_eq!(serials(world.some_enemies(0)), living);
        let [half, eighth] = [1, 3].map(|halvings| serials(world.some_enemies(halvings)));
        assert!(eighth.is_sorted_by(|a, b| a < b) && eighth.iter().all(|it| half.binary_search(it).is_ok()));
        for serial in living {
            if eighth.binary_search(&serial).is_ok() { &mut chosen } else { &mut passed_over }.insert(serial);
        }
    }
    assert!(chosen.is_disjoint(&passed_over) && world.stats().killed > 3_000, "{:?}", world.stats());
    for parity in [0, 1] {
        let count = |all: &BTreeSet<u64>| all.iter().filter(|&serial| serial % 2 == parity).count();
        assert!((6..=8).contains(&(count(&passed_over) / count(&chosen))));
    }
    assert!(world.some_enemies(u32::MAX).count() <= 1);
}

#[test]
fn the_bosses_are_listed_as_they_are_born_evolve_and_die() {
    let mut world = Scene::shipped()
        .entry(
            "enemies",
            json!({ "id": "grub", "health": 9, "speed": 1, "evolves": { "into": "moth", "half_life": 2 } }),
        )
        .entry("enemies", json!({ "id": "moth", "health": 9, "speed": 1, "boss": true }))
        .with(json!({ "lives": 100_000 }))
        .prebuilt("gun", [9, 1])
        .group(json!({ "enemy": "grub", "count": 20, "interval": 0.3, "evolve": true }))
        .group(json!({ "enemy": "normie", "count": 3, "boss": true }))
        .start()
        .clone();
    let mut seen = BTreeSet::new();
    while world.outcome().is_none() {
        world.tick(&mut ());
        assert_eq!(serials(world.bosses()), serials(world.enemies().filter(|enemy| enemy.breed().boss)));
        seen.extend(serials(world.bosses()));
    }
    assert!(seen.len() > 10 && world.stats().killed > 0, "{seen:?}");
}
