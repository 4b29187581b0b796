//! How long each bot lasts in endless play, on four maps, and how soon `naive` is hurt.

use std::error::Error;
use std::ops::Range;
use std::path::Path;
use std::sync::Arc;

use ninefold_balance::{BotGame, Job, LAB, Player, Solution};
use ninefold_content::{Bot, Effort, Files, Library, Ticks, limits};
use ninefold_sim::World;

const LEVELS: [&str; 4] = ["long_night", "mill_road", "storm_ruins", "stubble_field"];
const SEEDS: Range<u64> = 2_001..2_009;
const EFFORT: u32 = 20;
const TEN_MINUTES: u64 = 600 * Ticks::PER_SECOND;

type Fallible<T> = Result<T, Box<dyn Error>>;

fn main() -> Fallible<()> {
    let library = Library::load(vec![Files::read(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../.."))?])?;
    println!(
        "{:<16}{:>16}{:>16}{:>16}{:>8}{:>22}",
        "map of", "naive", "mixed", "expert", "ratio", "naive hurt in 10 min"
    );
    for id in LEVELS {
        let checked = library.compile(&library.level(id).ok_or("no such level")??.endless_form());
        let level = Arc::new(checked.level.ok_or(checked.report)?);
        let starts: Vec<_> = SEEDS.map(|seed| World::new(Arc::clone(&level), seed)).collect();
        let as_bot = |bot| starts.iter().map(move |start| BotGame::new(start.clone(), bot));
        let experts: Vec<_> = starts.iter().map(expert).collect::<Fallible<_>>()?;
        let [naive, mixed, expert] = [as_bot(Bot::Naive).collect(), as_bot(Bot::Mixed).collect(), experts].map(waves);
        let hurt = as_bot(Bot::Naive).filter(|game| played(game.clone(), TEN_MINUTES).stats().leaked > 0).count();
        let (ratio, games) = (expert.0 / naive.0, starts.len());
        println!("{id:<16}{:>16}{:>16}{:>16}{ratio:>8.2}{hurt:>17} of {games}", naive.1, mixed.1, expert.1);
    }
    Ok(())
}

fn expert(start: &World) -> Fallible<BotGame> {
    let effort = Effort::new(EFFORT).ok_or("no such effort")?;
    let mut search = Solution::search(start.clone(), limits::ENDLESS_WAVES, effort, LAB);
    search.finish(|_| {});
    Ok(search.found().ok_or("nothing was found")?.player(start.clone()))
}

fn played(game: BotGame, ticks: u64) -> World {
    let mut player = Player::Bot(game);
    player.run(ticks, limits::ENDLESS_WAVES as u32);
    player.world().clone()
}

/// The mean of the waves cleared, and that in words with the least and the most.
fn waves(games: Vec<BotGame>) -> (f64, String) {
    let mut cleared: Vec<_> = games.into_iter().map(|game| played(game, u64::MAX).stats().waves_cleared).collect();
    cleared.sort();
    let mean = f64::from(cleared.iter().sum::<u32>()) / cleared.len() as f64;
    (mean, format!("{mean:.1} ({}–{})", cleared[0], cleared[cleared.len() - 1]))
}
