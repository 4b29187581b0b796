//! `ninefold sim`.

use std::fmt::Display;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use ninefold_balance::{BotGame, Halt, Margin, Player};
use ninefold_content::{Bot, Document, Factor, Level, Library, Plan, Ticks};
use ninefold_sim::{Command, Playthrough, Save, World};

use super::bots::{self, EffortArg};
use super::game_report::GameReport;
use super::output::Output;
use super::target::Target;
use crate::failure::Failure;

#[derive(clap::Args)]
pub(super) struct Args {
    /// A file, or a name from `ninefold levels`
    #[arg(required_unless_present = "load")]
    level: Option<PathBuf>,
    /// Go on from a saved game, with the plan or the bot that was playing it
    #[arg(long, value_name = "F", conflicts_with_all = ["level", "seed", "difficulty", "challenge"])]
    load: Option<PathBuf>,
    #[command(flatten)]
    player: Who,
    #[command(flatten)]
    variant: super::VariantArg,
    /// Play with this seed instead of the level's
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    seed: Option<u64>,
    /// Multiply all health by this, to check a margin
    #[arg(long, value_name = "X", value_parser = health, allow_negative_numbers = true, conflicts_with_all = ["load", "save", "record"])]
    health: Option<Factor>,
    #[command(flatten)]
    stop: Stop,
    /// Save the game where it stops
    #[arg(long, value_name = "F")]
    save: Option<PathBuf>,
    /// Write the game's replay
    #[arg(long, value_name = "F")]
    record: Option<PathBuf>,
}

fn health(text: &str) -> Result<Factor, String> {
    let factor = text.trim().parse().ok().filter(|it| (Margin::LEAST.factor()..=Margin::MOST.factor()).contains(it));
    factor.map(Factor::from_f64).ok_or_else(|| format!("write a number from {} to {}", Margin::LEAST, Margin::MOST))
}

/// Where a game without a window stops.
#[derive(clap::Args)]
pub(super) struct Stop {
    /// Stop after this many ticks, at 30 a second
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    ticks: Option<u64>,
    /// Stop once this many waves are cleared; an endless level stops after 100 unless told
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    waves: Option<u32>,
}

impl Stop {
    pub(super) fn limits(&self, level: &Level) -> (Ticks, u32) {
        (self.ticks.map_or(Ticks::MAX, Ticks::from_raw), super::waves_to_run(level, self.waves))
    }
}

/// Who plays. With neither, nothing is built.
#[derive(clap::Args, Default)]
pub(super) struct Who {
    /// A plan to follow
    #[arg(long, value_name = "F", conflicts_with = "bot")]
    pub(super) plan: Option<PathBuf>,
    /// A bot to play: mixed, naive, none, expert, only:TOWER or recipe:BRANCH,…
    #[arg(long, value_name = "B")]
    pub(super) bot: Option<String>,
    #[command(flatten)]
    pub(super) effort: EffortArg,
}

impl Who {
    /// Whoever is named, or else whoever was playing.
    fn take_over(&self, file: &Path, waves: Option<u32>) -> Result<Player, Failure> {
        let mut save = load(file)?;
        if self.plan.is_none() && self.bot.is_none() {
            return Player::resume(save).map_err(|flaw| Failure::file(file, &flaw.into()));
        }
        if save.world.is_shared() {
            // It is refused only if the game is over.
            let _ = save.world.apply(Command::Disband, &mut ());
        }
        self.start(save.world, waves)
    }

    /// `waves` are those that were asked for, which is as far as `expert` looks. It plays, and is saved, as its plan.
    pub(super) fn start(&self, world: World, waves: Option<u32>) -> Result<Player, Failure> {
        let plan = self.plan.as_ref().map(|path| Plan::compile(&Document::open(path)?, world.level())).transpose()?;
        let bot = self.bot.as_ref().map(|name| self.effort.find_bot(name, world.level())).transpose()?;
        Ok(match bot {
            Some(Bot::Expert(effort)) => {
                let waves = super::waves_to_run(world.level(), waves) as usize;
                let best = bots::solve(&world, waves, effort)?.player(world.clone());
                Player::Plan(Playthrough::new(world, bots::transcribe(best, waves)?.plan))
            }
            Some(bot) => Player::Bot(BotGame::new(world, bot)),
            None => Player::Plan(Playthrough::new(world, plan.unwrap_or_default())),
        })
    }
}

pub(super) fn run(library: impl FnOnce() -> Result<Library, Failure>, args: &Args, out: Output) -> Result<(), Failure> {
    let files = args.save.iter().chain(&args.record).map(|file| Target::for_game(file));
    let files = files.collect::<Result<Vec<_>, _>>()?;
    let mut play = match (&args.load, &args.level) {
        (Some(file), _) => args.player.take_over(file, args.stop.waves)?,
        (None, level) => {
            let level = args.variant.load(&library()?, level.as_deref().unwrap_or(Path::new("")))?;
            let mut world = new_world(level, args.seed);
            if !files.is_empty() {
                world.record();
            }
            world.set_toughness(args.health.unwrap_or(Factor::ONE));
            args.player.start(world, args.stop.waves)?
        }
    };
    let (ticks, waves) = args.stop.limits(play.world().level());
    play.run(ticks.raw(), waves);
    for file in files {
        file.write_game(&play.save())?;
    }
    GameReport::of(&play).print(out)?;
    let name = args.load.as_deref().or(args.level.as_deref()).unwrap_or(Path::new(""));
    refuse_at_a_limit(play.world(), ticks, name.display())
}

/// A game that was given a last tick has run to it, even if its wave does not end.
pub(super) fn refuse_at_a_limit(world: &World, last_tick: Ticks, place: impl Display) -> Result<(), Failure> {
    match world.limit().filter(|_| world.overflow().is_some() || last_tick == Ticks::MAX) {
        Some(limit) => Err(Failure::at(place, Halt { wave: world.current_wave(), limit }.to_string())),
        None => Ok(()),
    }
}

pub(super) fn load(file: &Path) -> Result<Save, Failure> {
    Save::read(file).map_err(|error| Failure::file(file, &error))
}

pub(super) fn new_world(level: Arc<Level>, seed: Option<u64>) -> World {
    let seed = seed.unwrap_or(level.seed());
    World::new(level, seed)
}
