//! The generator's targets, over the seeds from 1 to 50. Run with `cargo bench --bench levels`.
//!
//! Two numbers after `--` choose other seeds.

#![allow(clippy::unwrap_used, reason = "a benchmark that cannot run should stop")]

use std::path::Path;
use std::process::ExitCode;
use std::sync::Arc;
use std::time::Instant;

use ninefold_balance::{Analysis, Fate, Job};
use ninefold_content::{Bot, Document, Files, Library};
use ninefold_generator::{Generation, Options};

const MOST_SECONDS: f64 = 10.0;
const LEAST_CLEAN_PERCENT: usize = 90;

/// The processor's seconds so far. Where the system does not tell, the clock's, which on one thread are no fewer.
fn seconds_spent(start: Instant) -> f64 {
    let stat = std::fs::read_to_string("/proc/self/stat").unwrap_or_default();
    let hundredths = stat.rsplit(") ").next().unwrap().split(' ').skip(11).take(2).map(|it| it.parse::<f64>().unwrap());
    hundredths.reduce(|user, system| user + system).map_or(start.elapsed().as_secs_f64(), |it| it / 100.0)
}

fn main() -> ExitCode {
    let start = Instant::now();
    rayon::ThreadPoolBuilder::new().num_threads(1).build_global().unwrap();
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let library = Arc::new(Library::load(vec![Files::read(&root).unwrap()]).unwrap());
    let asked: Vec<u64> = std::env::args().filter_map(|word| word.parse().ok()).collect();
    let seeds = if let [first, last] = asked[..] { first..=last } else { 1..=50 };
    let (mut seconds, mut won, mut lost, mut clean) = (Vec::new(), 0, 0, 0);
    for seed in seeds {
        let before = seconds_spent(start);
        let mut generation = Generation::new(Arc::clone(&library), &Options::new(seed)).unwrap();
        let fuel = generation.finish(|_| {});
        let (generated, time) = (generation.result().unwrap().unwrap(), seconds_spent(start) - before);

        // The level is judged afresh from its text, as `ninefold balance` would.
        let document = Document::parse("level.json", generated.document.to_text().as_bytes()).unwrap();
        let level = Arc::new(library.compile(&document).level.unwrap());
        let mut analysis = Analysis::of_bots(Arc::clone(&level), level.waves.len(), &[Bot::Idle]);
        analysis.finish(|_| {});
        let results = analysis.results();
        won += usize::from(matches!(results.of(Bot::Mixed).unwrap().fate, Some(Fate::Won { .. })));
        lost += usize::from(matches!(results.of(Bot::Idle).unwrap().fate, Some(Fate::Lost { .. })));
        clean += usize::from(results.findings.is_empty());
        seconds.push(time);
        let (choices, findings) = (generation.choices(), results.findings.iter().map(|it| it.kind).collect::<Vec<_>>());
        println!(
            "{seed:3} {:22} {} {:6} {:2} waves, drafts {}, fuel {:3} million, {time:4.1} s {findings:?}",
            level.name(),
            choices.map,
            choices.size.to_string(),
            choices.waves,
            generated.drafts,
            fuel / 1_000_000,
        );
    }
    seconds.sort_by(f64::total_cmp);
    let (levels, median, most) = (seconds.len(), seconds[seconds.len() / 2], seconds[seconds.len() - 1]);
    println!("of {levels} levels, mixed wins {won}, none loses {lost}, and {clean} have no finding");
    println!("seconds for one: median {median:.1}, most {most:.1} (target {MOST_SECONDS})");
    let is_met = won == levels && lost == levels && clean * 100 >= levels * LEAST_CLEAN_PERCENT && most <= MOST_SECONDS;
    if is_met { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
