//! What an open map costs: the preview of a route against a frame's budget, and a horde against the same one on a road.

use std::error::Error;
use std::hint::black_box;
use std::path::Path;
use std::sync::Arc;
use std::time::Instant;

use ninefold_content::{Document, Files, Ground, Level, Library, Plan, Pointer, Tile};
use ninefold_sim::{Command, Playthrough, World};
use serde_json::{Value, json};

const FRAME: f64 = 1.0 / 60.0;
const TICKS: u64 = 4_500;
const SIDE: i32 = 64;

type Fallible<T> = Result<T, Box<dyn Error>>;

fn main() -> Fallible<()> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let library = Library::load(vec![Files::read(root)?])?;
    println!("{:<58}{:>10}{:>10}", "", "measured", "at most");
    for (name, lines) in [("an empty field", 0), ("a maze", 28)] {
        let world = field(&library, lines)?;
        let tower = world.level().wall().ok_or("there is no wall")?;
        let walls = |tiles: &[Tile]| Vec::from_iter(tiles.iter().map(|&at| Command::Build { tower, at }));
        // Each wall of this line pushes a route on to the next one's tile.
        let line = Vec::from_iter((2..SIDE - 2).map(|y| Tile::new(1, y)));
        for (what, commands) in [("a wall", walls(&line[..1])), ("a line of 60", walls(&line))] {
            if world.preview(&commands).routes.is_empty() {
                return Err("the walls change no route".into());
            }
            let time = best_of(50, || drop(black_box(world.preview(black_box(&commands)))));
            print_row(&format!("preview of {what} on {name}, % of a frame"), 100.0 * time / FRAME, 10.0);
        }
    }

    let mut horde = Document::open(&root.join("benches/horde.json"))?.get(&Pointer::root()).unwrap_or_default();
    let road = compile(&library, &horde)?;
    let (points, off_road) =
        (&horde["map"]["paths"][0]["points"], |&it: &Tile| road.map.ground(it) == Some(Ground::Free));
    horde["map"]["paths"][0]["points"] = json!([points[0], points[9]]);
    horde["map"]["open"] = json!(true);
    horde["prebuilt"] =
        road.map.tiles().filter(off_road).map(|at| json!({ "build": "wall", "at": [at.x, at.y] })).collect();
    let mut times = [f64::INFINITY; 2];
    let mut ends = Vec::new();
    for (index, level) in [road.clone(), compile(&library, &horde)?].iter().enumerate().cycle().take(10) {
        let plan = Plan::compile(&Document::open(&root.join("benches/horde.plan.json"))?, level)?;
        let time = best_of(1, || {
            let mut play = Playthrough::new(World::new(Arc::clone(level), 0), plan.clone());
            play.run(TICKS);
            ends.push((
                play.world().stats().enemy_ticks,
                play.world().structures().iter().filter(|it| !it.is_wall).count(),
            ));
        });
        times[index] = times[index].min(time);
    }
    if ends.iter().any(|end| *end != ends[0]) {
        return Err(format!("the two hordes differ: {ends:?}").into());
    }
    print_row("horde in a maze, times the same on a road", times[1] / times[0], 2.0);
    Ok(())
}

/// Two paths with a checkpoint each, and so many lines of wall across them.
fn field(library: &Library, lines: i32) -> Fallible<World> {
    let line =
        |line: i32| (line % 2..SIDE - 1 + line % 2).map(move |y| json!({ "build": "wall", "at": [4 + 2 * line, y] }));
    let paths = json!([{ "points": [[0, 2], [3, 2], [63, 32]] }, { "points": [[0, 40], [61, 3], [63, 32]] }]);
    let level = json!({
        "map": { "width": SIDE, "height": SIDE, "open": true, "paths": paths }, "gold": 9_000,
        "prebuilt": (0..lines).flat_map(line).collect::<Value>(), "waves": [{ "groups": [{ "enemy": "normie" }] }],
    });
    Ok(World::new(compile(library, &level)?, 0))
}

fn compile(library: &Library, level: &Value) -> Fallible<Arc<Level>> {
    let checked = library.compile(&Document::from_json("maze.json", level));
    Ok(Arc::new(checked.level.ok_or(checked.report)?))
}

/// In seconds. Other work on the machine only ever adds time.
fn best_of(runs: usize, mut work: impl FnMut()) -> f64 {
    let time = |_| {
        let started = Instant::now();
        work();
        started.elapsed().as_secs_f64()
    };
    (0..runs).map(time).fold(f64::INFINITY, f64::min)
}

fn print_row(name: &str, measured: f64, most: f64) {
    println!("{name:<58}{measured:>10.2}{most:>10}  {}", if measured <= most { "met" } else { "missed" });
}
