//! `export --resolved`, against what the simulation spawns.

use std::sync::Arc;

use ninefold_content::{Difficulty, Distance, Factor, Files, Gold, Level, Library, Ticks, WaveNumber};
use ninefold_exchange::Resolved;
use ninefold_sim::{Command, EnemyView, World};
use serde_json::{Value, json};

use crate::desk::{Desk, lane, repository};
use crate::packs::example;

/// A living enemy, in the export's terms.
fn facts(enemy: EnemyView<'_>, level: &Level) -> Value {
    let (breed, catalog) = (enemy.breed(), level.catalog());
    let lasting = breed.clone().between_phases();
    let takes = |id| if lasting.immunities.contains(id) { Factor::ZERO } else { lasting.resist.factor(id) };
    let types = catalog.damage_types.ids().filter(|&id| takes(id) != Factor::ONE);
    json!({
     "enemy": catalog.enemies.name(breed.kind),
     "path": level.map.paths.name(enemy.path()),
     "health": enemy.health().to_f64(),
     "shield": enemy.shield().to_f64(),
     "armor": breed.armor.to_f64(),
     "speed": f64::from(breed.speed.raw()) * Ticks::PER_SECOND as f64 / f64::from(Distance::TILE.raw()),
     "bounty": breed.bounty.to_f64(),
     "lives": breed.lives,
     "resistances": types.map(|id| (catalog.damage_types.name(id), takes(id).to_f64())).collect::<Value>(),
    })
}

/// Plays each wave with nobody to fight it. Returns how many spawns have been matched.
fn compare(level: &Level, export: &Value) -> usize {
    let mut level = level.clone();
    (level.lives, level.hero, level.prebuilt) = (u32::MAX, None, Vec::new());
    let level = Arc::new(level);
    let compare_wave = |(index, wave): (usize, &Value)| {
        let mut world = World::before_wave(Arc::clone(&level), WaveNumber::from_index(index), Gold::ZERO);
        world.apply(Command::CallWave, &mut ()).unwrap();
        let (spawns, start, mut latest) = (wave["spawns"].as_array().unwrap(), world.now(), None);
        let mut waiting = spawns.iter().peekable();
        let brings_others = |spawn: &Value| {
            level.catalog().enemies[level.catalog().enemies.find(spawn["enemy"].as_str().unwrap()).unwrap()]
                .summons
                .is_some()
        };
        let is_exact = !spawns.iter().any(brings_others);
        while !world.is_between_waves()
            && world.outcome().is_none()
            && (world.now() - start).raw() <= spawns.last().map_or(0, |it| it["tick"].as_u64().unwrap()) + 90
        {
            let (tick, before) = ((world.now() - start).raw(), world.stats().spawned);
            world.tick(&mut ());
            let new =
                world.enemies().filter(|_| world.stats().spawned > before).filter(|it| Some(it.serial()) > latest);
            let new: Vec<_> = new.collect();
            latest = new.iter().map(EnemyView::serial).max().or(latest);
            let mut come: Vec<_> = new.into_iter().map(|enemy| facts(enemy, &level)).collect();
            while let Some(spawn) = waiting.next_if(|spawn| spawn["tick"] == tick) {
                let is_it = |facts: &Value| facts.as_object().unwrap().iter().all(|(key, value)| spawn[key] == *value);
                let place = come
                    .iter()
                    .position(is_it)
                    .unwrap_or_else(|| panic!("{}, wave {}: {spawn} is not in {come:?}", level.name(), index + 1));
                come.remove(place);
            }
            assert!(come.is_empty() || !is_exact, "{}, wave {}: {come:?} are not exported", level.name(), index + 1);
        }
        assert_eq!(waiting.next(), None);
        spawns.len()
    };
    export["waves"].as_array().unwrap().iter().enumerate().map(compare_wave).sum()
}

#[test]
fn the_export_of_every_shipped_level_is_what_the_simulation_spawns() {
    let library = Library::load([repository(), example().as_ref()].map(|it| Files::read(it).unwrap()).into()).unwrap();
    for (id, difficulty) in library.level_ids().iter().flat_map(|id| [(id, Difficulty::Normal), (id, Difficulty::Hard)])
    {
        let level = Arc::new(library.compile(&library.level(id).unwrap().unwrap()).level.unwrap().on(difficulty));
        let resolved = Resolved::of(&level, level.seed(), level.waves.len().max(25)).unwrap();
        let matched = compare(&level, &serde_json::from_str(&resolved.to_text()).unwrap());
        assert!(matched > 0 && matched == resolved.spawns(), "{id}");
    }
}

fn with_properties() -> Desk {
    let mut level = lane(
        json!([{ "enemy": "speedy.fire.frost:200", "count": 2, "interval": 0.5, "properties": { "tint": [1, 2, 3] } }]),
    );
    level["properties"] = json!({ "music": "calm", "fog": { "type": "float", "value": 1 }, "camera": [3, 1] });
    (level["waves"][0]["properties"], level["waves"][0]["bonus"]) = (json!({ "rain": true, "act": 2 }), 15.into());
    Desk::new().with("a.json", level)
}

#[test]
fn an_export_has_the_paths_the_rests_the_bonuses_typed_properties_and_its_schema() {
    let desk = with_properties();
    assert_eq!(desk.json("export a.json --resolved -o out.json")["spawns"], 2);
    let export: Value = serde_json::from_str(&desk.read("out.json")).unwrap();
    let (typed, wave) = (|kind: &str, value: Value| json!({ "type": kind, "value": value }), &export["waves"][0]);
    let own = json!({ "camera": typed("tile", json!([3, 1])), "fog": typed("float", json!(1.0)), "music": typed("string", json!("calm")) });
    assert_eq!((&export["properties"], &export["paths"][0]["points"]), (&own, &json!([[0, 1], [20, 1]])));
    assert_eq!(wave["properties"], json!({ "act": typed("int", json!(2)), "rain": typed("bool", json!(true)) }));
    assert_eq!(wave["groups"][0]["properties"]["tint"], typed("color", json!([1, 2, 3])));
    assert_eq!([&wave["rest"], &wave["bonus"], &wave["spawns"][1]["time"]], [10.0, 15.0, 0.5]);
    assert_eq!(wave["spawns"][1]["resistances"], json!({ "fire": 0.0, "frost": 2.0 }));
    let published = repository().join("docs/schemas/resolved.schema.json");
    if std::env::var_os("NINEFOLD_UPDATE_SCHEMAS").is_some() {
        std::fs::write(&published, desk.read("resolved.schema.json")).unwrap();
    }
    assert!(
        std::fs::read_to_string(published).unwrap() == desk.read("resolved.schema.json"),
        "run this with NINEFOLD_UPDATE_SCHEMAS=1"
    );
    desk.run("export a.json --resolved -o a.json").assert_refused("it is a level");
}

#[test]
fn properties_come_back_from_a_sheet() {
    let desk = with_properties();
    desk.run("export a.json -o a.csv").quiet();
    desk.run("import a.csv --onto a.json -o b.json").quiet();
    let waves = |file: &str| {
        desk.run(&format!("export {file} --resolved -o out.json")).quiet();
        serde_json::from_str::<Value>(&desk.read("out.json")).unwrap()["waves"].take()
    };
    assert_eq!(waves("b.json"), waves("a.json"));
}
