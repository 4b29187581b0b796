//! What saving a long game costs a frame, against loading its old file and writing the new one at once.

use std::error::Error;
use std::hint::black_box;
use std::path::Path;
use std::sync::Arc;
use std::time::{Duration, Instant};

use ninefold_balance::{BotGame, Player};
use ninefold_content::{Bot, Files, Library, Pointer};
use ninefold_sim::{Packing, Save, World};

const WAVES: u32 = 210;
const RUNS: usize = 3;

fn timed<T>(work: impl FnOnce() -> T) -> (Duration, T) {
    let started = Instant::now();
    let result = black_box(work());
    (started.elapsed(), result)
}

/// The endless level, with lives enough for a bot to get this far.
fn long_game() -> Result<World, Box<dyn Error>> {
    let library = Library::load(vec![Files::read(Path::new(env!("CARGO_MANIFEST_DIR")))?])?;
    let mut document = library.level("long_night").ok_or("the level is missing")??;
    document.set(&Pointer::root().key("lives"), &1_000_000.into());
    let mut world = World::new(Arc::new(library.compile(&document).level.ok_or("the level has errors")?), 1);
    world.record();
    let mut player = Player::Bot(BotGame::new(world, Bot::Mixed));
    player.run(u64::MAX, WAVES);
    Ok(player.world().clone())
}

fn main() -> Result<(), Box<dyn Error>> {
    let save = Save { world: long_game()?, autopilot: None };
    let file = save.to_bytes()?;
    let mut best = [Duration::MAX; 4];
    for _ in 0..RUNS {
        let (starting, mut packing) = timed(|| {
            black_box(save.world.hash());
            Packing::new(save.world.clone())
        });
        let mut slowest_step = Duration::ZERO;
        while let (step, None) = timed(|| packing.step()) {
            slowest_step = slowest_step.max(step);
        }
        let times = [timed(|| Save::from_bytes(&file)).0, timed(|| save.to_bytes()).0, starting, slowest_step];
        best = std::array::from_fn(|i| best[i].min(times[i]));
    }
    println!("A game of {} waves is a file of {} kB.", save.world.waves_started(), file.len() / 1_000);
    let names = ["loading the file", "writing it at once", "a frame that starts a save", "the slowest step in a page"];
    for (name, time) in names.into_iter().zip(best) {
        let share = 100.0 * time.div_duration_f64(best[0] + best[1]);
        println!("{name:<30}{:>9.2} ms{share:>8.2}% of loading and writing", time.as_secs_f64() * 1e3);
    }
    Ok(())
}
