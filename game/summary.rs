//! How a game stands or has ended, in a line for the terminal and in a few words for a list.

use ninefold_content::{Gold, printable};
use ninefold_sim::{Outcome, Summary, World};
use ninefold_ui::icon;

/// Of all the players together.
pub(crate) fn all_gold(world: &World) -> u64 {
    world.purses().fold(Gold::ZERO, |sum, (_, purse)| sum + purse.gold).coins()
}

pub(crate) fn outcome(world: &World) -> &'static str {
    match world.outcome() {
        Some(Outcome::Won) => "won",
        Some(Outcome::Lost) if world.overflow().is_none() => "lost",
        _ => "stopped",
    }
}

pub(crate) fn line(world: &World) -> String {
    let stats = world.stats();
    format!(
        "{} after {:.1} s: waves {}{}, lives {}, gold {}, killed {}, leaked {}, misses {}",
        outcome(world),
        world.now().seconds(),
        stats.waves_cleared,
        if world.level().endless { String::new() } else { format!("/{}", world.level().waves.len()) },
        world.lives(),
        all_gold(world),
        stats.killed,
        stats.leaked,
        stats.misses,
    )
}

/// Of a stored game.
pub(crate) fn progress(summary: &Summary) -> String {
    let of = summary.waves.map(|waves| format!(" of {waves}")).unwrap_or_default();
    let lives = format!("{} {}", icon::HEART, summary.lives);
    let players = if summary.players > 1 { format!("  ·  {} players", summary.players) } else { String::new() };
    let challenge = summary.challenge.as_ref().map(|name| format!("  ·  {} {}", icon::MEDAL, printable(name)));
    let more = players + &challenge.unwrap_or_default();
    match summary.outcome {
        Some(Outcome::Won) => format!("Won  ·  {lives}{more}"),
        Some(Outcome::Lost) => format!("Lost in wave {}{of}{more}", summary.wave),
        None => format!("Wave {}{of}  ·  {lives}{more}", summary.wave),
    }
}
