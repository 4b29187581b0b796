//! Every key that the schema of the tables knows either changes the game or is warned of.
//!
//! `idle_keys.json` has a scene in which an entry called `probe` of each table plays a part, and the entries to try there.

use std::collections::BTreeSet;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;
use std::sync::Arc;

use ninefold_content::{Document, Id, Level, Pointer, TierId, Tile, schemas};
use ninefold_sim::{Command, Position, World};
use serde_json::{Value, json};

use crate::scene::TABLES;

const TICKS: usize = 900;

struct Trial {
    schema: Value,
    setup: Value,
    records: BTreeSet<String>,
    faults: Vec<String>,
}

/// A level, and the place in it of an object whose keys are tried.
#[derive(Clone)]
struct Subject {
    level: Document,
    at: Pointer,
    /// Otherwise it is enough that the compiled tables change.
    is_played: bool,
}

/// A number for each tick, which sums up what a player could see of the fight.
fn play(level: Level) -> impl Iterator<Item = u64> {
    let level = Arc::new(level);
    let (catalog, mut world) = (level.catalog(), World::new(Arc::clone(&level), 0));
    let (tower, power) = (catalog.towers.find("probe").unwrap(), catalog.powers.find("probe").unwrap());
    let is_hero_tried =
        catalog.heroes.iter().any(|(_, hero)| hero.ability.strike.attack.damage.raw() > 0 || !hero.levels.is_empty());
    let sites = [Tile::new(3, 2), Tile::new(4, 3)];
    let built = sites.map(|at| [Command::Build { tower, at }, Command::Upgrade { at, to: TierId::Branch(0) }]);
    let rally = Command::Rally { at: sites[0], to: Position::of(Tile::new(6, 3)) };
    let attune = Command::Attune { power, damage_type: Id::from_index(0) };
    for command in built.into_iter().flatten().chain([rally, attune, Command::CallWave]) {
        let _ = world.apply(command, &mut ());
    }
    (0..TICKS).map(move |tick| {
        if tick >= 90 {
            let _ = world.apply(Command::Use { power, at: Position::of(Tile::new(3, 3)) }, &mut ());
        }
        // The hero goes to and fro between two places where there is fighting.
        let post = Position::of(Tile::new(if tick % 300 < 200 { 6 } else { 11 }, 3));
        let orders =
            [(tick % 100 == 0).then_some(Command::MoveHero { to: post }), Some(Command::UseAbility { at: post })];
        for command in orders.into_iter().flatten().filter(|_| is_hero_tried) {
            let _ = world.apply(command, &mut ());
        }
        world.tick(&mut ());
        let mut sum = DefaultHasher::new();
        for it in world.enemies() {
            (it.left().raw(), it.health().raw(), it.shield().raw()).hash(&mut sum);
        }
        for it in world.structures() {
            (it.health().raw(), it.experience.raw()).hash(&mut sum);
        }
        for it in world.fighters() {
            (it.health().raw(), it.at().x.raw()).hash(&mut sum);
        }
        let loot: Vec<_> = world.satchel().collect();
        (world.gold().raw(), world.lives(), format!("{loot:?}")).hash(&mut sum);
        sum.finish()
    })
}

/// A key's schema, and those of all the forms that it may take.
fn forms<'a>(property: &'a Value, schema: &'a Value) -> Vec<&'a Value> {
    let named = property["$ref"].as_str().and_then(|path| schema.pointer(&path[1..]));
    let inner = property["anyOf"].as_array().into_iter().flatten().chain(named.filter(|it| it["anyOf"].is_array()));
    [property].into_iter().chain(inner.flat_map(|form| forms(form, schema))).collect()
}

impl Trial {
    /// The values to try for a key that now has `old`.
    fn values(&self, record: &str, key: &str, property: &Value, old: Option<&Value>) -> Vec<Value> {
        let samples = &self.setup["samples"];
        let given = samples[format!("{record}.{key}")].as_array().or(samples[key].as_array());
        let of_form = |form: &Value| match (form["minimum"].as_f64().zip(form["maximum"].as_f64()), &form["enum"]) {
            (Some((least, most)), _) => {
                let numbers = old.and_then(Value::as_f64).map_or([3.0, 0.4, 40.0], |old| [old * 3.0, old / 4.0, least]);
                let is_whole = form["type"].to_string().contains("integer");
                numbers.map(|it| json!((if is_whole { it.ceil() } else { it }).clamp(least, most))).into()
            }
            (_, Value::Array(words)) => words.iter().filter(|word| word.is_string()).cloned().collect(),
            _ if form["type"] == json!(["boolean", "null"]) => vec![json!(true), json!(false)],
            _ => Vec::new(),
        };
        let values =
            given.cloned().unwrap_or_else(|| forms(property, &self.schema).into_iter().flat_map(of_form).collect());
        assert!(!values.is_empty(), "idle_keys.json needs samples for {record}.{key}");
        values
    }

    /// Tries each key of a record, and of the records within it.
    fn try_record(&mut self, record: &str, subject: &Subject, trail: &str) {
        self.records.insert(record.to_owned());
        let checked = TABLES.compile(&subject.level);
        let before = checked.level.unwrap_or_else(|| panic!("{trail}: {}", checked.report));
        let tables = format!("{:?}", before.catalog());
        let game: Vec<_> = if subject.is_played { play(before).collect() } else { Vec::new() };

        let properties = self.schema["$defs"][record]["properties"].as_object().unwrap().clone();
        let is_read = |key: &str| !["note", "$schema"].contains(&key) && (key != "id" || record == "Dose");
        for (key, property) in properties.iter().filter(|(key, _)| is_read(key)) {
            let (at, trail) = (subject.at.key(key.clone()), format!("{trail}.{key}"));
            let is_played = subject.is_played && !self.setup["unplayed"].as_array().unwrap().contains(&json!(key));
            let (old, mut acting, mut is_silent) = (subject.level.get(&at), None, false);
            // A tier that repeats its tower's kind of attack changes nothing.
            let inherited = subject.level.get(&Pointer::root().key("content").key("towers").index(0).key("attack"));
            let is_new = |value: &&Value| ![old.as_ref(), inherited.as_ref()].contains(&Some(value));
            for value in self.values(record, key, property, old.as_ref()).iter().filter(is_new) {
                let mut level = subject.level.clone();
                level.set(&at, value);
                let checked = TABLES.compile(&level);
                let Some(after) = checked.level else { continue };
                let is_warned_of = checked.report.problems().iter().any(|problem| *problem.pointer() == at);
                let acts = if is_played {
                    !play(after).eq(game.iter().copied())
                } else {
                    format!("{:?}", after.catalog()) != tables
                };
                if is_played && is_warned_of && acts && old.is_none() {
                    self.faults.push(format!("{trail} = {value} acts, but is warned of"));
                }
                is_silent |= !is_warned_of;
                if acts && !is_warned_of {
                    acting = Some(level);
                    break;
                }
            }
            if is_silent && acting.is_none() {
                self.faults.push(format!("{trail} does nothing, in silence"));
            }
            let level = if old.is_some() { Some(subject.level.clone()) } else { acting };
            if let Some((level, (inner, at))) = level.zip(self.inner_record(property, at)) {
                self.try_record(&inner, &Subject { level, at, is_played }, &trail);
            }
        }
    }

    /// The record that a key holds, by itself or as the first of a list.
    fn inner_record(&self, property: &Value, at: Pointer) -> Option<(String, Pointer)> {
        let (property, at) = property.get("items").map_or((property, at.clone()), |items| (items, at.index(0)));
        let names =
            forms(property, &self.schema).into_iter().filter_map(|form| form["$ref"].as_str()?.rsplit('/').next());
        let mut records = names.filter(|&name| is_record(&self.schema["$defs"][name]));
        Some((records.next()?.to_owned(), at))
    }
}

fn is_record(definition: &Value) -> bool {
    definition["additionalProperties"] == false
}

#[test]
fn every_key_of_every_table_changes_the_game_or_is_warned_of() {
    let (_, schema) = schemas().into_iter().find(|(name, _)| *name == "content").unwrap();
    let file = Document::open(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/sim/idle_keys.json")).unwrap();
    let setup = file.get(&Pointer::root()).unwrap();
    let mut trial =
        Trial { schema: schema.clone(), setup: setup.clone(), records: BTreeSet::new(), faults: Vec::new() };

    for (table, probes) in setup["probes"].as_object().unwrap() {
        let property = &schema["properties"][table];
        let (record, at) = trial.inner_record(property, Pointer::root().key("content").key(table.clone())).unwrap();
        for (index, probe) in probes.as_array().unwrap().iter().enumerate() {
            let mut level = setup["scene"].clone();
            let is_played = level["content"][table][0]["id"] == "probe";
            match &mut level["content"][table] {
                entries if is_played => entries[0] = probe.clone(),
                place => *place = if property.get("items").is_some() { json!([probe]) } else { probe.clone() },
            }
            let subject = Subject { level: Document::from_json("probe.json", &level), at: at.clone(), is_played };
            trial.try_record(&record, &subject, &format!("{table}[{index}]"));
        }
    }
    assert!(trial.faults.is_empty(), "{}", trial.faults.join("\n"));
    let all = schema["$defs"].as_object().unwrap().iter().filter(|(_, it)| is_record(it)).map(|(name, _)| name.clone());
    assert_eq!(trial.records, all.collect());
}
