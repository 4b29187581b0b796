//! `ninefold sim`.

use std::path::PathBuf;
use std::sync::Arc;

use ninefold_balance::{Pilot, Player};
use ninefold_content::{Amount, Bot, Document, Level, Library, Plan, Problem, Report, Severity, UnknownBot};
use ninefold_sim::{Outcome, Playthrough, SkippedStep, World};
use serde_json::{Map, json};

use super::output::{Output, counted, number};
use crate::failure::Failure;

#[derive(clap::Args)]
pub(super) struct Args {
    /// A file, or a name from `ninefold levels`
    level: PathBuf,
    #[command(flatten)]
    player: Who,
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

/// Who plays. With neither, nothing is built.
#[derive(clap::Args)]
#[group(multiple = false)]
pub(super) struct Who {
    /// A build order to follow
    #[arg(long, value_name = "F")]
    pub(super) plan: Option<PathBuf>,
    /// A bot to play: mixed, naive, none or only:TOWER
    #[arg(long, value_name = "B")]
    pub(super) bot: Option<String>,
}

impl Who {
    pub(super) fn start(&self, level: Arc<Level>, seed: Option<u64>) -> Result<Player, Failure> {
        let plan = self.plan.as_ref().map(|path| Plan::compile(&Document::open(path)?, &level)).transpose()?;
        let bot = self.bot.as_ref().map(|name| find_bot(name, &level)).transpose()?;
        let seed = seed.unwrap_or(level.seed());
        let world = World::new(level, seed);
        Ok(match bot {
            Some(bot) => Player::Bot(Pilot::new(world, bot)),
            None => Player::Plan(Playthrough::new(world, plan.unwrap_or_default())),
        })
    }
}

pub(super) fn find_bot(name: &str, level: &Level) -> Result<Bot, Report> {
    let refuse =
        |unknown: UnknownBot| Problem::new(Severity::Error, "--bot", unknown.to_string()).suggesting(unknown.advice);
    Ok(Bot::parse(name, level.catalog()).map_err(refuse)?)
}

pub(super) fn run(library: &Library, args: &Args, out: Output) -> Result<(), Failure> {
    let mut play = args.player.start(super::load_level(library, &args.level)?, args.seed)?;
    play.run(args.ticks.unwrap_or(u64::MAX), super::waves_to_run(play.world().level(), args.waves));
    let (skipped, waiting) = match &play {
        Player::Plan(play) => (play.skipped(), play.waiting()),
        Player::Bot(_) => (&[][..], 0),
    };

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
        "refused": skipped.iter().map(refused).collect::<Vec<_>>(),
        "waiting": waiting,
        "enemy_ticks": stats.enemy_ticks,
        "hash": world.hash().to_string(),
    });

    let dealt: Vec<_> =
        damage().filter(|(_, amount)| *amount > Amount::ZERO).map(|(id, amount)| format!("{id} {amount}")).collect();
    let mut lines =
        vec![summary(world), format!("damage: {}", if dealt.is_empty() { "none".into() } else { dealt.join(", ") })];
    lines.extend(skipped.iter().map(|step| format!("refused step {} at {}: {}", step.index + 1, step.at, step.reason)));
    lines.extend((waiting > 0).then(|| format!("{} of the plan did not run", counted(waiting, "step"))));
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
