//! `ninefold solve`.

use std::path::PathBuf;

use ninefold_balance::{Margin, Transcript};
use ninefold_content::{Library, Ticks};
use ninefold_storage::FileKind;
use serde_json::json;

use super::bots::{self, EffortArg};
use super::output::{Output, counted, number};
use super::sim::{new_world, refuse_at_a_limit};
use super::target::Target;
use crate::failure::Failure;
use crate::summary;

#[derive(clap::Args)]
pub(super) struct Args {
    /// A file, or a name from `ninefold levels`
    level: PathBuf,
    /// Where to save the plan
    #[arg(short, long, value_name = "PLAN")]
    output: PathBuf,
    #[command(flatten)]
    effort: EffortArg,
    #[command(flatten)]
    variant: super::VariantArg,
    /// Play with this seed instead of the level's
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    seed: Option<u64>,
    /// Play this many waves; an endless level stops after 100 unless told
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=10_000))]
    waves: Option<u32>,
    /// Write the game that wins with all health multiplied by the margin
    #[arg(long)]
    margin: bool,
}

pub(super) fn run(library: &Library, args: &Args, out: Output) -> Result<(), Failure> {
    let target = Target::claim(&args.output, FileKind::Plan)?;
    let start = new_world(args.variant.load(library, &args.level)?, args.seed);
    let waves = super::waves_to_run(start.level(), args.waves) as usize;
    let solution = bots::solve(&start, waves, args.effort.get())?;
    let is_at_margin = args.margin && solution.margin > Margin::NONE;
    let player = if is_at_margin { solution.player_at_margin(start) } else { solution.player(start) };
    let Transcript { plan, world } = bots::transcribe(player, waves)?;
    refuse_at_a_limit(&world, Ticks::MAX, args.level.display())?;
    let file = args.output.display().to_string();
    target.write_document(&plan.to_document(&file, world.level().catalog()))?;

    let health = world.toughness().to_f64();
    let value = json!({
        "file": file, "steps": plan.steps.len(), "margin": number(solution.margin.factor()), "health": number(health),
        "outcome": summary::outcome(&world), "waves_cleared": world.stats().waves_cleared, "lives": world.lives(),
        "hash": world.hash().to_string(),
    });
    let margin = match solution.margin {
        Margin::NONE if world.level().endless => {
            format!("margin: none, since it is far from {}", counted(waves, "wave"))
        }
        Margin::NONE => "margin: none, since it has lost even with a hundredth of the health".to_owned(),
        margin => format!("margin: {margin}"),
    };
    let flag = if is_at_margin { format!(", for `sim --health {health}`") } else { String::new() };
    Ok(out.finish(
        &value,
        [summary::line(&world), margin, format!("saved {file}: {}{flag}", counted(plan.steps.len(), "step"))],
    )?)
}
