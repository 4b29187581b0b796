//! The repository's content, levels to play with it, and short ways to play them.

use std::path::Path;
use std::sync::{Arc, LazyLock};

use ninefold_balance::{Analysis, BotGame, Job, Results, Search};
use ninefold_content::{Bot, Document, Files, Level, Library, Pointer};
use ninefold_sim::World;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};

pub(crate) const TYPES: [&str; 9] =
    ["ballistic", "electric", "fire", "impact", "explosion", "energy", "poison", "frost", "confusion"];

/// The game's content, with towers whose numbers stay the same when the game's are rebalanced.
pub(crate) fn library() -> Arc<Library> {
    static LIBRARY: LazyLock<Arc<Library>> = LazyLock::new(|| Arc::new(load(&["../..", "tests/balance/steady"])));
    Arc::clone(&LIBRARY)
}

/// The folders are relative to this crate's.
pub(crate) fn load(folders: &[&str]) -> Library {
    let read = |folder| Files::read(&Path::new(env!("CARGO_MANIFEST_DIR")).join(folder)).unwrap();
    Library::load(folders.iter().map(read).collect()).unwrap()
}

pub(crate) fn document(level: &Value) -> Document {
    Document::from_json("test.json", level)
}

pub(crate) fn json_of(document: &Document) -> Value {
    document.get(&Pointer::root()).unwrap()
}

pub(crate) fn level(level: &Value) -> Arc<Level> {
    let checked = library().compile(&document(level));
    Arc::new(checked.level.unwrap_or_else(|| panic!("{}", checked.report)))
}

/// A level with one group to a wave, each wave with a hint.
pub(crate) fn waves(groups: impl IntoIterator<Item = Value>) -> Value {
    json!({ "waves": groups.into_iter().map(|group| json!({ "hint": "Look out.", "groups": [group] })).collect::<Value>() })
}

pub(crate) fn with(mut level: Value, keys: Value) -> Value {
    level.as_object_mut().unwrap().extend(keys.as_object().unwrap().clone());
    level
}

/// Mixed kinds, immunities, ranks and paths, growing tougher.
pub(crate) fn random_level(seed: u64, waves: usize) -> Value {
    let kinds =
        ["normie", "speedy", "tank", "swarm", "flyer", "healer", "splitter", "wolf", "shield_bearer", "tesla_monster"];
    let mut dice = Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut wave = |wave: usize| {
        let groups = (0..dice.random_range(1..=3)).map(|group| {
            let kind = kinds[dice.random_range(0..kinds.len().min(3 + 2 * wave))];
            let immunity = if dice.random_bool(0.4) { format!(".{}", TYPES[dice.random_range(0..9)]) } else { String::new() };
            json!({
                "enemy": format!("{kind}{immunity}"), "count": dice.random_range(3..12), "start": 3 * group, "path": "all",
                "interval": 0.7, "health": 1.0 + 0.25 * wave as f64 * f64::from(dice.random_range(1..4)),
            })
        });
        json!({ "groups": groups.collect::<Value>() })
    };
    let map = ["meadow", "crossroads", "fen"][seed as usize % 3];
    json!({ "map": map, "seed": seed, "promotion": true, "waves": (0..waves).map(&mut wave).collect::<Value>() })
}

pub(crate) fn bot(name: &str) -> Bot {
    Bot::parse(name, library().catalog()).unwrap()
}

/// The world after a bot's whole game.
pub(crate) fn play(json: &Value, name: &str) -> World {
    let level = level(json);
    let bot = Bot::parse(name, level.catalog()).unwrap();
    let mut bot_game = BotGame::new(World::new(Arc::clone(&level), level.seed()), bot);
    while bot_game.world().outcome().is_none() {
        bot_game.tick(&mut ());
    }
    bot_game.world().clone()
}

pub(crate) fn found<T: Clone>(mut search: Search<T>) -> T {
    let mut progress = Vec::new();
    search.finish(|it| progress.push(it));
    assert!(progress.is_sorted() && progress.last() == Some(&1.0));
    search.found().unwrap()
}

/// The same level with every group's health multiplied, as a designer would write it.
pub(crate) fn toughened(json: &Value, factor: f64) -> Value {
    let mut json = json.clone();
    for group in json["waves"].as_array_mut().unwrap().iter_mut().flat_map(|it| it["groups"].as_array_mut().unwrap()) {
        group["health"] = json!(group["health"].as_f64().unwrap_or(1.0) * factor);
    }
    json
}

pub(crate) fn finished(mut analysis: Analysis) -> Results {
    analysis.finish(|_| {});
    analysis.results()
}

/// The audit, with `mixed`'s headroom.
pub(crate) fn audited(json: &Value) -> Results {
    finished(Analysis::of_bots(level(json), usize::MAX, &[]))
}

pub(crate) fn curve(json: &Value, bot: Bot) -> Vec<f64> {
    let results = finished(Analysis::curve(level(json), usize::MAX, bot));
    results.bots[0].waves.iter().map(|wave| wave.headroom.unwrap().factor()).collect()
}

/// All that the results say, in a form that can be compared.
pub(crate) fn digest(results: &Results) -> Vec<String> {
    let bots = results.bots.iter().flat_map(|result| {
        let waves = result.waves.iter().map(|it| {
            let start = it.start.as_ref().map(|fight| fight.world().hash());
            format!("{:?}", (it.headroom, it.leaked, it.lives, it.gold, &it.deaths, &it.leaks, it.is_stale, start))
        });
        [format!("{:?}", (result.bot, result.fate, result.is_stale))].into_iter().chain(waves)
    });
    bots.chain(results.findings.iter().map(|finding| format!("{finding:?}"))).collect()
}
