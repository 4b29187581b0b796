//! The arguments that name a bot, and `expert`'s search as the commands run it.

use ninefold_balance::{BotGame, LAB, Solution, Transcript};
use ninefold_content::{Bot, Effort, Level, Problem, Report, Severity, UnknownBot};
use ninefold_sim::World;

use super::progress;
use crate::failure::Failure;

#[derive(clap::Args, Clone, Copy, Default)]
pub(super) struct EffortArg {
    /// How long a search goes on, by the work done and not by the clock; by default 100
    #[arg(long, value_name = "N", value_parser = effort, allow_negative_numbers = true)]
    effort: Option<Effort>,
}

fn effort(text: &str) -> Result<Effort, String> {
    let effort = text.trim().parse().ok().and_then(Effort::new);
    effort.ok_or_else(|| format!("write a whole number from 1 to {}", Effort::MOST.hundredths()))
}

impl EffortArg {
    pub(super) fn get(self) -> Effort {
        self.effort.unwrap_or_default()
    }

    /// A plain `expert` has this effort.
    pub(super) fn find_bot(self, name: &str, level: &Level) -> Result<Bot, Report> {
        let refuse = |it: UnknownBot| Problem::new(Severity::Error, "--bot", it.to_string()).suggesting(it.advice);
        Ok(match Bot::parse(name, level.catalog()).map_err(refuse)? {
            Bot::Expert(Effort::USUAL) => Bot::Expert(self.get()),
            bot => bot,
        })
    }
}

pub(super) fn solve(world: &World, waves: usize, effort: Effort) -> Result<Solution, Failure> {
    progress::search(Solution::search(world.clone(), waves, effort, LAB), "searching")
}

pub(super) fn transcribe(bot_game: BotGame, waves: usize) -> Result<Transcript, Failure> {
    progress::search(Transcript::search(bot_game, waves, LAB), "playing")
}
