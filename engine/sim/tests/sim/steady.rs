//! Once a fight has reached its size, a tick allocates nothing.

use ninefold_sim::World;
use serde_json::json;

use crate::scene::{SHIPPED, Scene};

/// A stream that is born, dies and leaks at a steady rate.
fn stream<'a>(groups: &[serde_json::Value], towers: impl IntoIterator<Item = &'a str>) -> World {
    let build = |scene: Scene, (x, id): (i32, &str)| {
        scene.prebuilt(id, [x, if ["spikes", "barricade"].contains(&id) { 2 } else { 1 }])
    };
    let scene = (4..).zip(towers).fold(Scene::shipped().with(json!({ "lives": 1_000_000_000 })), build);
    let paced =
        |group: &serde_json::Value| crate::scene::merged(json!({ "count": 100_000, "interval": 0.2 }), group.clone());
    groups.iter().map(paced).fold(scene, Scene::group).start().clone()
}

/// The ticks that allocate, of 1,000. Before them, every buffer has had time to grow to the size that the stream needs.
fn allocating_ticks(mut world: World) -> usize {
    (0..100_000).for_each(|_| world.tick(&mut ()));
    let before = world.stats().clone();
    let count = (0..1_000).filter(|_| allocation_counter::measure(|| world.tick(&mut ())).count_total > 0).count();
    let after = world.stats();
    assert!(
        after.killed > before.killed + 100 && after.leaked > before.leaked && after.misses > before.misses,
        "{after:?}"
    );
    count
}

#[test]
fn a_stream_that_burns_slows_and_splits_past_every_structure_allocates_nothing() {
    let enemies =
        ["normie", "normie.fire", "speedy.electric.frost", "tank", "swarm", "flyer", "splitter", "frost_elemental"];
    let towers = &SHIPPED.catalog().towers;
    let groups = enemies
        .map(|enemy| json!({ "enemy": enemy }))
        .into_iter()
        .chain([json!({ "enemy": "flyer", "health": 999, "interval": 9 })]);
    let world = stream(&groups.collect::<Vec<_>>(), towers.ids().map(|id| towers.name(id)).filter(|&id| id != "wall"));
    assert_eq!(allocating_ticks(world), 0);
}

#[test]
fn healing_pouncing_rushing_and_rising_allocate_nothing() {
    let enemies = ["swarm.fire", "speedy.frost", "healer", "screamer", "wolf", "shambler"];
    let world = stream(&enemies.map(|enemy| json!({ "enemy": enemy })), ["gun", "cannon", "flame", "frost"]);
    assert_eq!(allocating_ticks(world), 0);
}

#[test]
fn the_births_of_elites_and_of_enemies_with_affixes_allocate_nothing() {
    let groups = [
        json!({ "enemy": "swarm.fire", "rank": "elite" }),
        json!({ "enemy": "speedy.frost", "affixes": ["warded", "swift"] }),
        json!({ "enemy": "swarm" }),
    ];
    assert_eq!(allocating_ticks(stream(&groups, ["gun", "cannon", "flame", "frost"])), 0);
}
