//! The coach on 50 games that weak bots have lost, on one thread. Run with `cargo bench --bench coach`.

#![allow(clippy::unwrap_used, reason = "a benchmark that cannot run should stop")]

use std::path::Path;
use std::process::ExitCode;
use std::sync::Arc;
use std::time::Instant;

use ninefold_balance::{Advice, BotGame, Job, Player};
use ninefold_content::{Bot, Difficulty, Files, Level, Library};
use ninefold_sim::{Allowance, Outcome, Replay, Save, World};

const GAMES: usize = 50;
const LEAST_ADVISED: usize = 40;
const MOST_MEDIAN: f64 = 5.0;

/// In turn from every level: `naive` on hard, and then each lone tower, on hard and on normal by turns.
fn lost_games(levels: &[Level]) -> impl Iterator<Item = (String, World)> {
    let game = |round: usize, index: usize, level: &Level| {
        let bot = if round == 0 { Bot::Naive } else { Bot::Only(level.towers[(round + index) % level.towers.len()]) };
        let level = Arc::new(level.on(if round.is_multiple_of(2) { Difficulty::Hard } else { Difficulty::Normal }));
        let mut world = World::new(Arc::clone(&level), level.seed() + round as u64);
        world.record();
        let mut player = Player::Bot(BotGame::new(world, bot));
        player.run(u64::MAX, u32::MAX);
        let name = format!("{}, {}", level.name(), bot.name(level.catalog()));
        (player.world().outcome() == Some(Outcome::Lost)).then(|| (name, player.world().clone()))
    };
    (0..).flat_map(move |round| levels.iter().enumerate().filter_map(move |(index, level)| game(round, index, level)))
}

/// Whether the mended game, saved and replayed, holds as the advice says.
fn is_true(advice: &Advice, lost: &World) -> bool {
    let Some(mended) = advice.mended() else { return true };
    let bytes = Save { world: mended.game.clone(), autopilot: None }.to_bytes().unwrap();
    let mut replay = Replay::new(Save::from_bytes(&bytes).unwrap().world);
    while !replay.is_over() {
        replay.tick(&mut ());
    }
    let (world, has_held) = (replay.world(), replay.world().stats().waves_cleared as usize >= lost.waves_started());
    !replay.is_approximate() && has_held && world.lives() == mended.saved && mended.saved > 0
}

fn main() -> ExitCode {
    rayon::ThreadPoolBuilder::new().num_threads(1).use_current_thread().build_global().unwrap();
    let library =
        Library::load(vec![Files::read(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")).unwrap()]).unwrap();
    let compile = |id: &String| library.compile(&library.level(id).unwrap().unwrap()).level.unwrap();
    let levels: Vec<_> = library.campaign().iter().map(compile).collect();
    let (mut times, mut changes, mut rewinds, mut untrue) = (Vec::new(), [0; 3], 0, 0);
    for (name, game) in lost_games(&levels).take(GAMES) {
        let (started, mut search) = (Instant::now(), Advice::search(game.clone(), Allowance::GAME));
        search.finish(|_| {});
        let (seconds, advice) = (started.elapsed().as_secs_f64(), search.found().unwrap());
        println!("{seconds:>5.1} s  {name}: {}", advice.in_words());
        times.push(seconds);
        advice.changes().len().checked_sub(1).into_iter().for_each(|more| changes[more] += 1);
        rewinds += usize::from(matches!(advice, Advice::Rewind(..)));
        untrue += usize::from(!is_true(&advice, &game));
    }
    times.sort_by(f64::total_cmp);
    let (advised, median, [one, two, three]) = (changes.iter().sum::<usize>(), times[GAMES / 2], changes);
    println!(
        "Of {GAMES} games, {one} get one change, {two} get two, {three} get three, and {rewinds} a wave to go back to."
    );
    println!(
        "{untrue} pieces of advice are untrue. The median time is {median:.1} s, and the longest {:.1} s.",
        times[GAMES - 1]
    );
    let is_met = advised >= LEAST_ADVISED && median <= MOST_MEDIAN && untrue == 0;
    println!("The targets are {}.", if is_met { "met" } else { "missed" });
    if is_met { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
