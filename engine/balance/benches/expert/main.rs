//! `expert`'s margin on each campaign level, against `mixed`'s and a hill-climber's. Run with `cargo bench --bench expert`.
//!
//! Each search has one thread, so its time is processor time. Levels are searched side by side.

#![allow(clippy::unwrap_used, reason = "a benchmark that cannot run should stop")]

mod rival;

use std::path::Path;
use std::process::ExitCode;
use std::sync::Arc;
use std::time::Instant;

use ninefold_balance::{Fuel, Job, LAB, Margin, Solution};
use ninefold_content::{Bot, Effort, Files, Level, Library};
use ninefold_sim::World;

const LEAST_MEDIAN: f64 = 1.3;
/// For a level of up to 20 waves.
const MOST_SECONDS: f64 = 60.0;
const MOST_MEGABYTES: f64 = 500.0;
const FIRST_RESULT: f64 = 2.0;

struct Row {
    mixed: f64,
    expert: f64,
    rival: f64,
    first_result: f64,
    seconds: f64,
}

fn measure(level: &Arc<Level>) -> Row {
    let (waves, started) = (level.waves.len(), Instant::now());
    let mut search = Solution::search(World::new(Arc::clone(level), level.seed()), waves, Effort::USUAL, LAB);
    while search.found().is_none() {
        search.work(Fuel::SLICE);
    }
    let first_result = started.elapsed().as_secs_f64();
    search.finish(|_| {});
    let time = started.elapsed();
    let mut mixed = Margin::search(Arc::clone(level), waves, vec![Bot::Mixed], LAB);
    mixed.finish(|_| {});
    let (mixed, expert) = (mixed.found().unwrap()[0].1.factor(), search.found().unwrap().margin.factor());
    Row { mixed, expert, rival: rival::margin(level, time), first_result, seconds: time.as_secs_f64() }
}

/// Of the whole process, where the system says.
fn peak_megabytes() -> Option<f64> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let kilobytes = status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?.trim_end_matches("kB");
    Some(kilobytes.trim().parse::<f64>().ok()? / 1e3)
}

fn main() -> ExitCode {
    let library =
        Library::load(vec![Files::read(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")).unwrap()]).unwrap();
    let compile = |id: &String| Arc::new(library.compile(&library.level(id).unwrap().unwrap()).level.unwrap());
    let levels: Vec<_> = library.campaign().iter().map(|id| (id, compile(id))).collect();
    let alone = |level| rayon::ThreadPoolBuilder::new().num_threads(1).build().unwrap().install(|| measure(level));

    println!(
        "{:<16}{:>6}{:>8}{:>8}{:>8}{:>8}{:>14}{:>10}",
        "level", "waves", "mixed", "expert", "ratio", "rival", "first result", "time"
    );
    let (mut ratios, mut is_met) = (Vec::new(), true);
    for batch in levels.chunks(std::thread::available_parallelism().map_or(1, usize::from).min(4)) {
        let rows = std::thread::scope(|scope| {
            let threads: Vec<_> = batch.iter().map(|(_, level)| scope.spawn(|| alone(level))).collect();
            threads.into_iter().map(|thread| thread.join().unwrap()).collect::<Vec<_>>()
        });
        for ((id, level), Row { mixed, expert, rival, first_result, seconds }) in batch.iter().zip(rows) {
            let (waves, ratio) = (level.waves.len(), expert / mixed);
            println!(
                "{id:<16}{waves:>6}{mixed:>8.2}{expert:>8.2}{ratio:>8.2}{rival:>8.2}{first_result:>12.2} s{seconds:>8.0} s"
            );
            is_met &= expert >= mixed.max(rival);
            is_met &= waves > 20 || (seconds <= MOST_SECONDS && first_result <= FIRST_RESULT);
            ratios.push(ratio);
        }
    }
    ratios.sort_by(f64::total_cmp);
    let (median, peak) = (f64::midpoint(ratios[(ratios.len() - 1) / 2], ratios[ratios.len() / 2]), peak_megabytes());
    is_met &= median >= LEAST_MEDIAN && peak.is_none_or(|peak| peak <= MOST_MEGABYTES);
    println!(
        "The median ratio is {median:.2}. The peak memory is {}.",
        peak.map_or("unknown".to_owned(), |it| format!("{it:.0} MB"))
    );
    println!("The targets are {}.", if is_met { "met" } else { "missed" });
    if is_met { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
