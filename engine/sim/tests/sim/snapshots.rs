//! A snapshot holds all of a world.

use std::collections::{BTreeMap, BTreeSet};

use ninefold_sim::{Event, Structure, World};
use serde_json::Value;

use crate::parade;

/// The first tick at which a world that is reloaded before each differs from one that never is.
fn first_difference(reload: impl Fn(&World) -> World, mut watch: impl FnMut(&World, Vec<Event>)) -> Option<u64> {
    let (mut plain, mut reloaded) = (parade::world(), parade::world());
    (1..=parade::TICKS).find(|&tick| {
        reloaded = reload(&reloaded);
        let mut events = Vec::new();
        parade::act(&mut plain, &mut events);
        plain.tick(&mut events);
        parade::play(&mut reloaded, tick);
        watch(&plain, events);
        plain.hash() != reloaded.hash()
    })
}

#[test]
fn a_world_that_is_saved_and_loaded_on_every_tick_equals_one_that_is_not() {
    let (mut kinds, mut affixes, mut statuses, mut towers) =
        (BTreeSet::new(), BTreeSet::new(), BTreeSet::new(), BTreeSet::new());
    let watch = |world: &World, events: Vec<Event>| {
        for enemy in world.enemies() {
            kinds.insert(enemy.breed().kind);
            affixes.extend(enemy.breed().affixes.iter().copied());
            statuses.extend(enemy.statuses().map(|(status, _)| status));
        }
        statuses.extend(world.structures().iter().flat_map(|structure| structure.statuses()));
        // The others show what they do by an enemy held, a boost or gold.
        towers.extend(
            world.fighters().filter(|it| it.holds().next().is_some()).filter_map(|it| Some(it.structure()?.tower)),
        );
        let boosts =
            |source: &Structure| source.stats(world.level().catalog()).aura.is_some_and(|it| !it.boost.is_empty());
        towers.extend(world.structures().iter().filter(|it| it.earned.raw() > 0 || boosts(it)).map(|it| it.tower));
        for event in events {
            if let Event::Fired { from, .. } = event {
                towers.extend(world.structure(from).map(|it| it.tower));
            }
        }
    };
    let reload = |world: &World| match world.now().raw() % 100 {
        0 => World::unpack(&world.pack().unwrap()).unwrap(),
        _ => world.with_json(&world.to_json()).unwrap(),
    };
    assert_eq!(first_difference(reload, watch), None);

    let level = parade::world().level().clone();
    let catalog = level.catalog();
    // The wall is for open maps, and `random_mazes.rs` tries those.
    let all = [catalog.enemies.len(), catalog.affixes.len(), catalog.statuses.len(), catalog.towers.len() - 1];
    assert_eq!([kinds.len(), affixes.len(), statuses.len(), towers.len()], all, "{towers:?}");
}

#[test]
fn a_planted_omission_makes_that_comparison_fail() {
    for key in ["misses", "tolerance", "merits"] {
        let forgetful = |world: &World| {
            let mut json: Value = serde_json::from_str(&world.to_json()).unwrap();
            for enemy in json["enemies"].as_array_mut().into_iter().flatten() {
                enemy.as_object_mut().unwrap().remove(key);
                enemy.get_mut("condition").and_then(Value::as_object_mut).map(|condition| condition.remove(key));
            }
            json.as_object_mut().unwrap().retain(|_, value| !value.is_null());
            world.with_json(&json.to_string()).unwrap()
        };
        assert!(first_difference(forgetful, |_, _| {}).is_some(), "{key}");
    }
}

/// Every key below `json`, as a pointer, by its place with the indices left out.
fn keys(json: &Value, pointer: &str, place: &str, found: &mut BTreeMap<String, String>) {
    match json {
        Value::Array(items) => {
            (0..).zip(items).for_each(|(i, item)| keys(item, &format!("{pointer}/{i}"), place, found))
        }
        Value::Object(members) => {
            for (key, value) in members {
                let (pointer, place) = (format!("{pointer}/{key}"), format!("{place}/{key}"));
                keys(value, &pointer, &place, found);
                found.insert(place, pointer);
            }
        }
        _ => {}
    }
}

#[test]
fn any_key_that_is_left_out_is_refused_or_changes_the_hash() {
    let (mut world, mut tried) = (parade::world(), BTreeSet::new());
    for tick in (20..=parade::TICKS).step_by(20) {
        parade::play(&mut world, tick);
        let (json, mut found): (Value, _) = (serde_json::from_str(&world.to_json()).unwrap(), BTreeMap::new());
        keys(&json, "", "", &mut found);
        // A troop's group is a copy from the level, which the hash leaves out; and a power may be as it was at first.
        found.retain(|place, _| {
            !place.starts_with("/troops/") && !place.starts_with("/powers") && tried.insert(place.clone())
        });
        for (place, pointer) in found {
            let (mut less, (parent, key)) = (json.clone(), pointer.rsplit_once('/').unwrap());
            less.pointer_mut(parent).unwrap().as_object_mut().unwrap().remove(key);
            assert!(world.with_json(&less.to_string()).map(|other| other.hash()) != Ok(world.hash()), "{place}");
        }
    }
    assert!(tried.len() > 130, "{}", tried.len());
}

#[test]
fn a_loaded_world_writes_the_same_snapshot() {
    let mut world = parade::world();
    for tick in [0, 40, 320, 830] {
        parade::play(&mut world, tick);
        assert_eq!(World::unpack(&world.pack().unwrap()).unwrap().to_json(), world.to_json());
    }
}

#[test]
fn under_other_content_everyone_keeps_their_place_and_their_share_of_health() {
    use serde_json::json;
    let scene = |health: u32| {
        let scene =
            crate::scene::Scene::shipped().entry("enemies", json!({ "id": "golem", "health": health, "speed": 1 }));
        scene.prebuilt("gun", [2, 1]).enemy("golem")
    };
    let mut world = scene(1_000).start().clone();
    (0..60).for_each(|_| world.tick(&mut ()));
    let golem = |world: &ninefold_sim::World| world.enemies().map(|it| (it.left(), it.health().raw())).next().unwrap();
    let (left, health) = golem(&world);
    assert!(health < 1_000_000);
    assert_eq!(golem(&world.under(&scene(3_000).level()).unwrap()), (left, 3 * health));
    assert_eq!(world.under(world.level()).unwrap().hash(), world.hash());
    assert!(world.under(&crate::scene::Scene::shipped().enemy("normie").level()).is_err());
}
