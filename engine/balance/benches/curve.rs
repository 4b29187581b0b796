//! How soon `mixed`'s curve is ready, against playing the level. Run with `cargo bench --bench curve`.

#![allow(clippy::unwrap_used, reason = "a benchmark that cannot run should stop")]

use std::path::Path;
use std::process::ExitCode;
use std::sync::Arc;
use std::time::Instant;

use ninefold_balance::{Analysis, BotGame, Counts, Curve, Headroom, Job, Player, Tuning};
use ninefold_content::{Bot, Document, Files, Level, Library, Pointer};
use ninefold_sim::World;
use serde_json::{Value, json};

const WAVES: usize = 30;
const LEAST_SPEED: f64 = 1_000.0;
const MOST_SHARE: f64 = 1.0 / 3.0;
const RUNS: usize = 5;

/// Three groups to a wave, with immunities and promotion, and a guardian in every tenth.
fn draft() -> Document {
    let kinds = [
        "normie",
        "speedy",
        "swarm",
        "tank",
        "flyer",
        "splitter",
        "healer",
        "wolf",
        "shield_bearer",
        "howler",
        "wight",
    ];
    let immunities = ["", ".fire", "", ".ballistic", ".frost", "", ".poison.energy"];
    let wave = |wave: usize| {
        let group = |i: usize| {
            let enemy = format!("{}{}", kinds[(wave + 4 * i) % kinds.len().min(2 + wave)], immunities[(wave + i) % 7]);
            let health = (1.1_f64.powi(wave as i32) * 100.0).round() / 100.0;
            json!({ "enemy": enemy, "count": 5 + wave / 4, "start": 4 * i, "interval": 0.8, "health": health })
        };
        let guardian = (wave % 10 == 9)
            .then(|| json!({ "enemy": (["broodmother", "juggernaut", "chimera"][wave / 10]), "start": 8 }));
        json!({ "groups": (0..3).map(group).chain(guardian).collect::<Value>() })
    };
    Document::from_json(
        "draft.json",
        &json!({ "gold": 250, "promotion": true, "waves": (0..WAVES).map(wave).collect::<Value>() }),
    )
}

fn seconds(job: &mut impl Job) -> f64 {
    let start = Instant::now();
    job.finish(|_| {});
    start.elapsed().as_secs_f64()
}

/// The best times for a fresh curve, and for the curve after an edit.
fn measure(level: &Arc<Level>, edited: &Arc<Level>) -> [f64; 2] {
    let run = |_| {
        let start = Instant::now();
        let mut analysis = Analysis::curve(Arc::clone(level), WAVES, Bot::Mixed);
        analysis.finish(|_| {});
        let (fresh, start) = (start.elapsed(), Instant::now());
        analysis.revise(Arc::clone(edited), WAVES);
        analysis.finish(|_| {});
        [fresh, start.elapsed()].map(|time| time.as_secs_f64())
    };
    (0..RUNS).map(run).fold([f64::INFINITY; 2], |best, it| [best[0].min(it[0]), best[1].min(it[1])])
}

fn main() -> ExitCode {
    let files = Files::read(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")).unwrap();
    let library = Arc::new(Library::load(vec![files]).unwrap());
    let compile = |document: &Document| Arc::new(library.compile(document).level.unwrap());
    let line = Curve::line(Headroom::new(2.0), Headroom::new(1.2), WAVES);
    let mut tuning = Tuning::new(Arc::clone(&library), draft(), compile(&draft()), line, Counts::Free);
    let tuning_time = seconds(&mut tuning);
    let proposal = tuning.proposal().unwrap();

    println!(
        "{:<8}{:>9}{:>10}{:>10}{:>14}{:>12}{:>8}",
        "level", "threads", "game", "curve", "times faster", "last wave", "share"
    );
    let mut is_met = true;
    for (name, document) in [("draft", draft()), ("tuned", proposal.document.clone())] {
        // A new immunity changes what the bot buys in the two waves before it too, which is the dearest kind of edit.
        let (level, mut edited) = (compile(&document), document.clone());
        edited.set(
            &Pointer::root().key("waves").index(WAVES - 1).key("groups").index(0).key("enemy"),
            &json!("tank.fire.explosion"),
        );
        let mut game = Player::Bot(BotGame::new(World::new(Arc::clone(&level), level.seed()), Bot::Mixed));
        game.run(u64::MAX, u32::MAX);
        assert_eq!(game.world().stats().waves_cleared as usize, WAVES, "the game must be played to its end");
        for threads in [1, rayon::current_num_threads()] {
            let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
            let ([fresh, edit], played) =
                (pool.install(|| measure(&level, &compile(&edited))), game.world().now().seconds());
            let (speed, share) = (played / fresh, edit / fresh);
            println!("{name:<8}{threads:>9}{played:>8.0} s{fresh:>8.3} s{speed:>14.0}{edit:>10.3} s{share:>8.2}");
            is_met &= speed >= LEAST_SPEED && share <= MOST_SHARE;
        }
    }
    let fitted = proposal.waves.iter().filter(|wave| wave.is_on_curve()).count();
    println!("Tuning took {tuning_time:.1} s, and put {fitted} of {WAVES} waves within 15% of the curve.");
    println!(
        "The targets are {LEAST_SPEED} times faster, and a share of a third: {}.",
        if is_met { "met" } else { "missed" }
    );
    if is_met { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
