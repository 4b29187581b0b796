//! A level for one test. By default it has a straight road of 20 tiles along `y = 2`, and plenty of gold.

use std::path::Path;
use std::sync::{Arc, LazyLock};

use ninefold_content::{Amount, Document, Files, Level, Library};
use ninefold_sim::{Command, TestHit, World, test_hit};
use serde_json::{Value, json};

use crate::game::Game;

pub(crate) static TABLES: LazyLock<Library> = LazyLock::new(|| {
    let mut files = Files::default();
    files.insert("damage_types.json", include_bytes!("tables.json"));
    Library::load(vec![files]).unwrap()
});

pub(crate) static SHIPPED: LazyLock<Library> = LazyLock::new(|| {
    Library::load(vec![Files::read(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")).unwrap()]).unwrap()
});

#[derive(Clone)]
pub(crate) struct Scene {
    library: &'static Library,
    level: Value,
}

fn push(list: &mut Value, item: Value) {
    match list {
        Value::Array(items) => items.push(item),
        _ => *list = json!([item]),
    }
}

pub(crate) fn merged(mut base: Value, more: Value) -> Value {
    base.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
    base
}

impl Scene {
    /// With the tests' own tables.
    pub(crate) fn new() -> Self {
        let map = json!({ "width": 21, "height": 5, "paths": [{ "points": [[0, 2], [20, 2]] }], "blocked": [[20, 4]] });
        Self { library: &TABLES, level: json!({ "map": map, "gold": 1000, "waves": [{}] }) }
    }

    /// With the game's tables.
    pub(crate) fn shipped() -> Self {
        Self { library: &SHIPPED, ..Self::new() }
    }

    /// Sets keys of the level.
    pub(crate) fn with(self, keys: Value) -> Self {
        Self { level: merged(self.level, keys), ..self }
    }

    /// Takes a map that is drawn as rows, with a wall and these terrains: `w` water, `b` a bridge, `h` high ground, `m` mud
    /// of half the pace, `r` rocks to clear for 40, `f` a tile of fire, and `l` one with half as much damage again.
    pub(crate) fn drawn(self, rows: &[&str], keys: Value) -> Self {
        let terrains = [
            json!({ "id": "w", "look": "water" }),
            json!({ "id": "b", "look": "bridge" }),
            json!({ "id": "h", "look": "raised", "range": 1 }),
            json!({ "id": "m", "pace": 0.5, "build": false }),
            json!({ "id": "r", "look": "prop", "clear": 40 }),
            json!({ "id": "f", "type": "fire" }),
            json!({ "id": "l", "damage": 0.5 }),
        ];
        let legend: Value = terrains.iter().map(|it| (it["id"].as_str().unwrap(), it["id"].clone())).collect();
        let map = json!({ "width": rows[0].len(), "height": rows.len(), "legend": legend, "terrain": rows });
        let scene = terrains.into_iter().fold(self, |scene, terrain| scene.entry("terrain", terrain));
        let wall = json!({ "id": "wall", "placement": "wall", "levels": [{ "cost": 5 }] });
        scene.entry("towers", wall).with(json!({ "map": merged(map, keys) }))
    }

    pub(crate) fn rule(self, key: &str, value: u32) -> Self {
        self.rules(json!({ key: value }))
    }

    pub(crate) fn rules(mut self, rules: Value) -> Self {
        for (key, value) in rules.as_object().unwrap() {
            self.level["content"]["rules"][key] = value.clone();
        }
        self
    }

    /// Makes it endless, with an offer of boons after so many waves.
    pub(crate) fn offering(mut self, every: u32, choices: u32) -> Self {
        self.level["content"]["generation"]["boons"] = json!({ "every": every, "choices": choices });
        self.with(json!({ "endless": true }))
    }

    /// Adds to one of the level's own tables.
    pub(crate) fn entry(mut self, table: &str, entry: Value) -> Self {
        push(&mut self.level["content"][table], entry);
        self
    }

    /// Defines a free tower. Unless `keys` say otherwise it fires one instant bullet for 10, anywhere on the map.
    pub(crate) fn tower(self, id: &str, keys: Value) -> Self {
        let plain = json!({
            "id": id, "attack": "shot", "type": "ballistic", "damage": 10, "range": 30, "cooldown": 86400,
            "levels": [{ "cost": 0 }],
        });
        self.entry("towers", merged(plain, keys))
    }

    pub(crate) fn prebuilt(mut self, id: &str, at: [i32; 2]) -> Self {
        push(&mut self.level["prebuilt"], json!({ "build": id, "at": at }));
        self
    }

    /// Puts up towers of 100 health that never fire.
    pub(crate) fn posts(self, tiles: &[[i32; 2]]) -> Self {
        let scene = self.tower("post", json!({ "range": 0, "levels": [{ "cost": 100, "health": 100 }] }));
        tiles.iter().fold(scene, |scene, &at| scene.prebuilt("post", at))
    }

    /// Adds a group that all but stands still at the gate, `[0, 2]`.
    pub(crate) fn standing(self, group: Value) -> Self {
        self.group(merged(json!({ "speed": 0.001, "interval": 0 }), group))
    }

    /// Adds a group to the first wave.
    pub(crate) fn group(mut self, group: Value) -> Self {
        push(&mut self.level["waves"][0]["groups"], group);
        self
    }

    pub(crate) fn enemy(self, spec: &str) -> Self {
        self.group(json!({ "enemy": spec }))
    }

    pub(crate) fn level(&self) -> Arc<Level> {
        let checked = self.library.compile(&Document::from_json("scene.json", &self.level));
        Arc::new(checked.level.unwrap_or_else(|| panic!("{}", checked.report)))
    }

    /// The game before its first wave.
    pub(crate) fn open(&self) -> Game {
        Game::new(World::new(self.level(), 0))
    }

    /// The game with its first wave called, before the first tick.
    pub(crate) fn start(&self) -> Game {
        let mut game = self.open();
        game.apply(Command::CallWave).unwrap();
        game
    }

    /// Sends one direct hit at a fresh enemy.
    pub(crate) fn hit(self, spec: &str, damage_type: &str, thousandths: u64, status: Option<&str>) -> TestHit {
        let level = self.enemy(spec).level();
        let damage_type = level.catalog().damage_types.find(damage_type).unwrap();
        let status = status.map(|id| level.catalog().statuses.find(id).unwrap());
        test_hit(Arc::clone(&level), &level.waves[0].groups[0], damage_type, Amount::from_raw(thousandths), status)
    }
}
