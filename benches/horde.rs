//! What a game costs, against the least that any simulation could spend on an enemy for a tick.
//!
//! Both are measured in the same run, so the ratios hold where the nanoseconds do not.

use std::error::Error;
use std::hint::black_box;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::Arc;
use std::time::{Duration, Instant};

use ninefold_content::{Document, Files, Library, Plan, Ticks};
use ninefold_sim::{Playthrough, World};

const TICKS: u64 = 4_500;
const SKIRMISH_TICKS: u64 = 900_000;
const RUNS: usize = 5;

type Fallible<T> = Result<T, Box<dyn Error>>;

fn main() -> Fallible<()> {
    // First, while the process's peak is still low.
    let before = peak_memory();
    let mut million = start("million", "horde")?;
    million.run(TICKS);
    let bytes = peak_memory().zip(before).map(|(after, before)| (after - before) / million.world().enemy_count());
    drop(million);

    let works = [
        ("horde", "horde", TICKS),
        ("skirmish", "skirmish", SKIRMISH_TICKS),
        ("battle", "battle", TICKS),
        ("million", "horde", TICKS),
    ];
    let (mut baseline, mut best) = (f64::INFINITY, [(Duration::MAX, 0); 4]);
    for _ in 0..RUNS {
        for (best, &(level, plan, ticks)) in best.iter_mut().zip(&works) {
            *best = whole_process(level, plan, ticks)?.min(*best);
            baseline = baseline.min(measure_baseline());
        }
    }
    let [horde, skirmish, battle, million] = best;
    let baselines = |(time, count)| nanoseconds_each(time, count) / baseline;

    println!("The baseline is {baseline:.2} ns an enemy-tick.");
    println!("{:<44}{:>10}{:>10}", "", "measured", "at most");
    let rows = [
        ("horde, baselines an enemy-tick", Some(baselines(horde)), 9),
        ("skirmish, baselines a tick", Some(baselines((skirmish.0, SKIRMISH_TICKS))), 1_700),
        ("battle, baselines an enemy-tick", Some(baselines(battle)), 50),
        ("battle, slowest tick, % of a tick's 33 ms", Some(100.0 * slowest_tick()? / Ticks::ONE.seconds()), 10),
        ("million, times the horde's time", Some(million.0.div_duration_f64(horde.0)), 12),
        ("million, bytes an enemy", bytes.map(|bytes| bytes as f64), 128),
    ];
    rows.into_iter().filter_map(|(name, measured, most)| Some((name, measured?, most))).for_each(print_row);
    drawing().unwrap_or_else(|why| println!("Drawing is not measured: {why}"));
    Ok(())
}

fn print_row((name, measured, most): (&str, f64, u32)) {
    println!("{name:<44}{measured:>10.1}{most:>10}  {}", if measured <= f64::from(most) { "met" } else { "missed" });
}

/// 20,000 haloed enemies under fire, in a real window. On Linux with no display, Xvfb gives one.
fn drawing() -> Fallible<()> {
    let program = env!("CARGO_BIN_EXE_ninefold");
    let mut command = Command::new(program);
    if cfg!(target_os = "linux") && std::env::var_os("DISPLAY").is_none() {
        command = Command::new("xvfb-run");
        command.args(["-a", "-s", "-screen 0 1280x720x24", program]);
    }
    let output = command.args(["time-frames", "--json"]).args(files("crowd", "horde")).arg("4200").output()?;
    let timings: serde_json::Value =
        serde_json::from_slice(&output.stdout).map_err(|_| String::from_utf8_lossy(&output.stderr).into_owned())?;
    let [quads, calls, frame, meshes, sprites] =
        ["quads", "draw_calls", "frame", "meshes", "sprites"].map(|key| timings[key].as_f64().unwrap_or(f64::NAN));
    println!(
        "A frame of {quads} quads takes {:.2} ms, or {:.1} times its quads in ready meshes.",
        frame * 1e3,
        frame / meshes
    );
    print_row(("frame, times its quads sent one by one", frame / sprites, 3));
    print_row(("frame, draw calls", calls, 50));
    Ok(())
}

fn files(level: &str, plan: &str) -> [PathBuf; 2] {
    [format!("{level}.json"), format!("{plan}.plan.json")]
        .map(|file| Path::new(env!("CARGO_MANIFEST_DIR")).join("benches").join(file))
}

/// The time of `ninefold sim`, from its start to its exit, and its enemy-ticks.
fn whole_process(level: &str, plan: &str, ticks: u64) -> Fallible<(Duration, u64)> {
    let ([level, plan], mut command) = (files(level, plan), Command::new(env!("CARGO_BIN_EXE_ninefold")));
    command.arg("sim").arg(level).arg("--plan").arg(plan).args(["--json", "--ticks", &ticks.to_string()]);
    let started = Instant::now();
    let (output, time) = (command.output()?, started.elapsed());
    let result: serde_json::Value = serde_json::from_slice(&output.stdout)?;
    Ok((time, result["enemy_ticks"].as_u64().filter(|_| result["ticks"] == ticks).ok_or("the game stopped early")?))
}

fn start(level: &str, plan: &str) -> Fallible<Playthrough> {
    let ([level, plan], library) =
        (files(level, plan), Library::load(vec![Files::read(env!("CARGO_MANIFEST_DIR").as_ref())?])?);
    let checked = library.compile(&Document::open(&level)?);
    let level = Arc::new(checked.level.ok_or(checked.report)?);
    let plan = Plan::compile(&Document::open(&plan)?, &level)?;
    Ok(Playthrough::new(World::new(Arc::clone(&level), level.seed()), plan))
}

/// In seconds. Each tick counts with its best of three runs, so that the machine's own hiccups drop out.
fn slowest_tick() -> Fallible<f64> {
    let mut times = vec![Duration::MAX; TICKS as usize];
    for _ in 0..3 {
        let mut play = start("battle", "battle")?;
        for (tick, time) in (1..).zip(&mut times) {
            let started = Instant::now();
            play.run(tick);
            *time = started.elapsed().min(*time);
        }
    }
    Ok(times.into_iter().max().unwrap_or_default().as_secs_f64())
}

fn nanoseconds_each(elapsed: Duration, count: u64) -> f64 {
    elapsed.as_secs_f64() * 1e9 / count as f64
}

/// The best of several samples of moving enemies round a loop and counting them by tile, which any tick with a
/// spatial index must do. Other work on the machine only ever adds time.
fn measure_baseline() -> f64 {
    const ENEMIES: u64 = 100_000;
    const SAMPLE: u64 = 100;
    const LAP: u32 = 157 << 16;

    #[inline(never)]
    fn tick(walked: &mut [u32], steps: &[u32], census: &mut [u32; 256]) {
        for (walked, step) in walked.iter_mut().zip(steps) {
            *walked += step;
            *walked -= if *walked >= LAP { LAP } else { 0 };
        }
        *census = [0; 256];
        walked.iter().for_each(|walked| census[usize::from((walked >> 16) as u8)] += 1);
    }

    // Neighbours in memory are far apart on the road, or the count of one tile would hold up the next.
    let mut walked: Vec<u32> = (0..ENEMIES).map(|enemy| (enemy * 6_359_003 % u64::from(LAP)) as u32).collect();
    let (steps, mut census) = (vec![(1 << 16) / 30; walked.len()], [0; 256]);
    let sample = |_| {
        let started = Instant::now();
        (0..SAMPLE).for_each(|_| tick(black_box(&mut walked), black_box(&steps), black_box(&mut census)));
        nanoseconds_each(started.elapsed(), SAMPLE * ENEMIES)
    };
    (0..20).map(sample).fold(f64::INFINITY, f64::min)
}

/// The most that the process has held, in bytes, where the system tells.
fn peak_memory() -> Option<usize> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let kibibytes = status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?.trim().strip_suffix("kB")?;
    Some(kibibytes.trim().parse::<usize>().ok()? * 1024)
}
