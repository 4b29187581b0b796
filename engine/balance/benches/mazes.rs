//! What a maze is worth: the waves of built-in levels on an empty field of 20 by 12, against the same on a straight road.

use std::error::Error;
use std::path::Path;
use std::sync::Arc;

use ninefold_balance::{BotGame, Job, LAB, Solution};
use ninefold_content::{Bot, Document, Effort, Files, Level, Library, Pointer};
use ninefold_sim::World;
use serde_json::{Value, json};

const LEVELS: [&str; 6] = ["mill_road", "wolf_run", "changing_sands", "brood_hollow", "rimefall", "market_town"];

type Fallible<T> = Result<T, Box<dyn Error>>;

fn main() -> Fallible<()> {
    let library = Library::load(vec![Files::read(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../.."))?])?;
    println!(
        "{:<16}{:>22}{:>14}{:>14}{:>8}",
        "waves of", "mixed's walk, wave 10", "expert, road", "expert, open", "ratio"
    );
    for id in LEVELS {
        let (road, open) = (on_a_field(&library, id, false)?, on_a_field(&library, id, true)?);
        let [without, with] = [margin(&road)?, margin(&open)?];
        println!("{id:<16}{:>21.1}×{without:>14.2}{with:>14.2}{:>8.2}", walk_after_ten_waves(&open), with / without);
    }
    Ok(())
}

fn on_a_field(library: &Library, id: &str, open: bool) -> Fallible<Arc<Level>> {
    let mut level = library.level(id).ok_or("no such level")??.get(&Pointer::root()).unwrap_or_default();
    level["map"] = json!({ "width": 20, "height": 12, "open": open, "paths": [{ "points": [[0, 6], [19, 6]] }] });
    for key in ["prompts", "prebuilt", "kinds"] {
        level[key] = Value::Null;
    }
    let waves = level["waves"].as_array_mut().into_iter().flatten();
    waves.filter_map(|wave| wave["groups"].as_array_mut()).flatten().for_each(|group| group["path"] = Value::Null);
    let checked = library.compile(&Document::from_json("field.json", &level));
    Ok(Arc::new(checked.level.ok_or(checked.report)?))
}

fn margin(level: &Arc<Level>) -> Fallible<f64> {
    let start = World::new(Arc::clone(level), level.seed());
    let mut search = Solution::search(start, level.waves.len(), Effort::USUAL, LAB);
    search.finish(|_| {});
    Ok(search.found().ok_or("no margin was found")?.margin.factor())
}

/// Against the straight way.
fn walk_after_ten_waves(level: &Arc<Level>) -> f64 {
    let walk = |world: &World| world.roads().routes().next().map_or(0.0, |route| route.trail.length() as f64);
    let mut game = BotGame::new(World::new(Arc::clone(level), level.seed()), Bot::Mixed);
    let straight = walk(game.world());
    while game.world().outcome().is_none() && game.world().stats().waves_cleared < 10 {
        game.tick(&mut ());
    }
    walk(game.world()) / straight
}
