//! What one enemy costs for one tick, against the least that any simulation could spend on it.
//!
//! Both are measured in the same run, so the ratio holds where the nanoseconds do not.

use std::error::Error;
use std::hint::black_box;
use std::path::Path;
use std::sync::Arc;
use std::time::{Duration, Instant};

use ninefold_content::{Document, Files, Library, Plan};
use ninefold_sim::{Playthrough, World};

const TICKS: u64 = 4_500;
const RUNS: usize = 5;

fn main() -> Result<(), Box<dyn Error>> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let checked = Library::load(vec![Files::read(root)?])?.compile(&Document::open(&root.join("benches/horde.json"))?);
    let level = Arc::new(checked.level.ok_or(checked.report)?);
    let plan = Plan::compile(&Document::open(&root.join("benches/horde.plan.json"))?, &level)?;

    let memory_before = peak_memory();
    let (mut floor, mut horde, mut last) = (f64::INFINITY, f64::INFINITY, None);
    for _ in 0..RUNS {
        drop(last.take());
        let mut play = Playthrough::new(World::new(Arc::clone(&level), level.seed()), plan.clone());
        let started = Instant::now();
        play.run(TICKS);
        horde = horde.min(nanoseconds_each(started.elapsed(), play.world().stats().enemy_ticks));
        floor = floor.min(measure_floor());
        last = Some((play, peak_memory()));
    }
    let (play, memory_after) = last.ok_or("nothing ran")?;
    let world = play.world();

    println!(
        "horde: {} towers, {} enemies alive on average, {TICKS} ticks",
        world.structures().len(),
        world.stats().enemy_ticks / TICKS
    );
    println!("floor  {floor:6.2} ns an enemy-tick");
    println!("horde  {horde:6.2} ns an enemy-tick: {:.1} floors", horde / floor);
    if let (Some(before), Some(after)) = (memory_before, memory_after) {
        println!(
            "memory {:6} bytes an enemy, with {} alive",
            (after - before) / world.enemy_count(),
            world.enemy_count()
        );
    }
    Ok(())
}

fn nanoseconds_each(elapsed: Duration, count: u64) -> f64 {
    elapsed.as_secs_f64() * 1e9 / count as f64
}

/// The best of several samples of moving enemies round a loop and counting them by tile, which any tick with a
/// spatial index must do. Other work on the machine only ever adds time.
fn measure_floor() -> f64 {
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
