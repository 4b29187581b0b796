//! `ninefold sim`.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use ninefold_content::{Amount, Document, Level, Library, Plan};
use ninefold_sim::{Outcome, Playthrough, SkippedStep, World};
use serde_json::{Map, json};

use super::output::{Output, counted, number};
use crate::failure::Failure;

#[derive(clap::Args)]
pub(super) struct Args {
    /// A file, or a name from `ninefold levels`
    level: PathBuf,
    /// A build order to follow
    #[arg(long, value_name = "F")]
    plan: Option<PathBuf>,
    /// Play with this seed instead of the level's
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    seed: Option<u64>,
    /// Stop after this many ticks, at 30 a second
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    ticks: Option<u64>,
    /// Stop once this many waves are cleared; an endless level stops after 100 unless told
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    waves: Option<u32>,
}

pub(super) fn start(level: Arc<Level>, plan: Option<&Path>, seed: Option<u64>) -> Result<Playthrough, Failure> {
    let plan = plan.map(|path| Plan::compile(&Document::open(path)?, &level)).transpose()?;
    let seed = seed.unwrap_or(level.seed());
    Ok(Playthrough::new(World::new(level, seed), plan.unwrap_or_default()))
}

pub(super) fn run(library: &Library, args: &Args, out: Output) -> Result<(), Failure> {
    let mut play = start(super::load_level(library, &args.level)?, args.plan.as_deref(), args.seed)?;
    play.run_waves(args.ticks.unwrap_or(u64::MAX), super::waves_to_run(play.world().level(), args.waves));

    let (world, stats) = (play.world(), play.world().stats());
    let types = &world.level().catalog().damage_types;
    let damage = || types.ids().map(|id| (types.name(id), stats.damage(id)));
    let refused = |step: &SkippedStep| json!({ "step": step.index + 1, "at": [step.at.x, step.at.y], "reason": step.reason.to_string() });
    let value = json!({
        "outcome": outcome(world),
        "ticks": world.now().raw(),
        "waves_cleared": stats.waves_cleared,
        "lives": world.lives(),
        "gold": world.gold().coins(),
        "spawned": stats.spawned,
        "killed": stats.killed,
        "leaked": stats.leaked,
        "misses": stats.misses,
        "damage": damage().map(|(id, amount)| (id.to_owned(), number(amount.to_f64()))).collect::<Map<_, _>>(),
        "refused": play.skipped().iter().map(refused).collect::<Vec<_>>(),
        "waiting": play.waiting(),
        "enemy_ticks": stats.enemy_ticks,
        "hash": world.hash().to_string(),
    });

    let dealt: Vec<_> =
        damage().filter(|(_, amount)| *amount > Amount::ZERO).map(|(id, amount)| format!("{id} {amount}")).collect();
    let mut lines =
        vec![summary(world), format!("damage: {}", if dealt.is_empty() { "none".into() } else { dealt.join(", ") })];
    lines.extend(
        play.skipped().iter().map(|step| format!("refused step {} at {}: {}", step.index + 1, step.at, step.reason)),
    );
    lines.extend((play.waiting() > 0).then(|| format!("{} of the plan did not run", counted(play.waiting(), "step"))));
    lines.push(format!("hash: {}", value["hash"].as_str().unwrap_or_default()));
    Ok(out.finish(&value, lines)?)
}

fn outcome(world: &World) -> &'static str {
    match world.outcome() {
        Some(Outcome::Won) => "won",
        Some(Outcome::Lost) => "lost",
        None => "stopped",
    }
}

/// How a game went, in one line.
pub(crate) fn summary(world: &World) -> String {
    let stats = world.stats();
    format!(
        "{} after {:.1} s: waves {}{}, lives {}, gold {}, killed {}, leaked {}, misses {}",
        outcome(world),
        world.now().seconds(),
        stats.waves_cleared,
        if world.level().endless { String::new() } else { format!("/{}", world.level().waves.len()) },
        world.lives(),
        world.gold().coins(),
        stats.killed,
        stats.leaked,
        stats.misses,
    )
}
