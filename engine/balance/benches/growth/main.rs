//! What ten times the crowd costs, and ten times the waves. Run with `cargo bench --bench growth`.
//!
//! It reads processor time from `/proc`, so it needs Linux. A word after `--` picks the crowds or the jobs whose names hold it.

#![allow(clippy::unwrap_used, reason = "a benchmark that cannot run should stop")]

mod levels;

use std::path::Path;
use std::process::ExitCode;
use std::sync::Arc;

use levels::{CROWD_TICKS, Crowd};
use ninefold_balance::{Analysis, Counts, Curve, Headroom, Job, Tuning};
use ninefold_content::{Document, Files, Level, Library, Plan};
use ninefold_sim::{Playthrough, World};
use serde_json::Value;

const CROWD: usize = 2_000;
const MOST_FOR_CROWDS: f64 = 15.0;
const WAVES: usize = 40;
/// Of the time that a unit of simulated work takes.
const MOST_FOR_WAVES: f64 = 1.5;
/// Which tower gets the crowd is partly luck, and can double the hits in a game.
const SEEDS: u64 = 3;

/// Does a job on a level, and returns the fuel that it took.
type Work<'a> = &'a (dyn Fn(&Value) -> u64 + Sync);

/// The processor time of some work on this thread, in seconds.
fn timed<T>(work: impl FnOnce() -> T) -> (f64, T) {
    let now = || {
        // The kernel brings a task's time up to date when it yields.
        std::thread::yield_now();
        let times = std::fs::read_to_string("/proc/thread-self/schedstat").unwrap();
        times.split_whitespace().next().unwrap().parse::<f64>().unwrap() / 1e9
    };
    let (before, result) = (now(), work());
    (now() - before, result)
}

fn compile(library: &Library, level: &Value) -> Arc<Level> {
    Arc::new(library.compile(&Document::from_json("growth.json", level)).level.unwrap())
}

/// The mean times of a crowd and of ten times that. They take turns, so that a busy spell of the machine falls on both.
fn time_crowd(library: &Library, crowd: &Crowd) -> [f64; 2] {
    let levels = [CROWD, 10 * CROWD].map(|size| compile(library, &crowd.level(size, library.catalog())));
    let play = |level: &Arc<Level>, seed| {
        let mut play = Playthrough::new(World::new(Arc::clone(level), seed), Plan::default());
        let (time, ()) = timed(|| play.run(CROWD_TICKS));
        assert!(play.world().limit().is_none(), "{} has met a limit", crowd.name);
        time
    };
    (0..SEEDS).fold([0.0; 2], |mean, seed| [0, 1].map(|size| mean[size] + play(&levels[size], seed) / SEEDS as f64))
}

fn crowds(library: &Library, filter: &str) -> bool {
    println!("{:<30}{:<34}{CROWD:>10}{:>10}{:>8}", "A crowd of", "", 10 * CROWD, "ratio");
    let mut families = std::collections::BTreeMap::<_, Vec<(f64, String)>>::new();
    for crowd in levels::crowds(library.catalog()).into_iter().filter(|it| it.name.contains(filter)) {
        let [small, large] = time_crowd(library, &crowd).map(|seconds| seconds * 1e3);
        println!("{:<30}{:<34}{small:>7.1} ms{large:>7.1} ms{:>8.1}", crowd.family, crowd.name, large / small);
        families.entry(crowd.family).or_default().push((large / small, crowd.name));
    }
    println!("\n{:<30}{:>8}{:>8}{:>8}", "Ten times the crowd", "cases", "median", "worst");
    for (family, ratios) in &mut families {
        ratios.sort_by(|a, b| a.0.total_cmp(&b.0));
        let (median, (worst, name)) = (ratios[ratios.len() / 2].0, &ratios[ratios.len() - 1]);
        println!("{family:<30}{:>8}{median:>8.1}{worst:>8.1}  {name}", ratios.len());
    }
    families.values().flatten().all(|&(ratio, _)| ratio <= MOST_FOR_CROWDS)
}

fn waves(library: &Arc<Library>, filter: &str) -> bool {
    let balance = |json: &Value| Analysis::new(compile(library, json), usize::MAX).finish(|_| {});
    let tune = |json: &Value| {
        let (document, level) = (Document::from_json("growth.json", json), compile(library, json));
        let line = Curve::line(Headroom::new(2.0), Headroom::new(1.2), level.waves.len());
        Tuning::new(Arc::clone(library), document, level, line, Counts::Free).finish(|_| {})
    };
    let jobs: [(&str, Work<'_>); 2] = [("balance", &balance), ("tune", &tune)];
    let pool = rayon::ThreadPoolBuilder::new().num_threads(1).build().unwrap();
    println!("\n{:<30}{WAVES:>10}{:>10}{:>8}{:>8}{:>14}", "Waves", 10 * WAVES, "time", "work", "time for work");
    let mut is_met = true;
    for (name, job) in jobs.into_iter().filter(|(name, _)| name.contains(filter)) {
        for (pays, towers) in [(false, "the same towers"), (true, "more and more towers")] {
            let [small, large] =
                [WAVES, 10 * WAVES].map(|count| pool.install(|| timed(|| job(&levels::waves(count, pays)))));
            let (time, work) = (large.0 / small.0, large.1 as f64 / small.1 as f64);
            let title = format!("{name}, {towers}");
            println!("{title:<30}{:>8.2} s{:>8.2} s{time:>8.1}{work:>8.1}{:>14.2}", small.0, large.0, time / work);
            is_met &= time / work <= MOST_FOR_WAVES;
        }
    }
    is_met
}

fn main() -> ExitCode {
    let files = Files::read(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")).unwrap();
    let library = Arc::new(Library::load(vec![files]).unwrap());
    let filter = std::env::args().skip(1).find(|word| !word.starts_with('-')).unwrap_or_default();
    let is_met = crowds(&library, &filter) & waves(&library, &filter);
    println!(
        "\nThe targets are {MOST_FOR_CROWDS} times the time for a crowd, and {MOST_FOR_WAVES} times the time for work: {}.",
        if is_met { "met" } else { "missed" }
    );
    if is_met { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
