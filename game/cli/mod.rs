//! The commands and their arguments.

mod balance;
mod bots;
mod check;
mod coach;
mod completions;
mod coop;
mod daily;
mod editor;
mod examples;
mod export;
mod fmt;
mod game_report;
mod generate;
mod hit;
mod import;
mod levels;
mod output;
mod packs;
mod progress;
mod recipes;
mod replay;
mod result;
mod schemas;
mod share;
mod sim;
mod solve;
mod spawns;
mod target;
mod test;
mod tune;
mod windowed;

use std::path::{Path, PathBuf};
use std::sync::Arc;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};
use ninefold_content::{Difficulty, Level, Library, Problem, Report, Severity, Variant, quoted};
use output::Output;

use crate::assets;
use crate::failure::{Failure, tell};

/// A tower-defense game with nine damage types and a wave editor. With no command, it opens the menu.
#[derive(Parser)]
#[command(name = "ninefold", version, after_help = examples::for_program(), mut_subcommands = |command| examples::for_command(Layers::add_to(command)))]
pub(crate) struct Cli {
    #[command(flatten)]
    layers: Layers,
    /// Print the result as one JSON value
    #[arg(long, global = true)]
    json: bool,
    #[command(subcommand)]
    command: Option<Command>,
}

// It is no global flag, since one of those after the command would take the place of those before it.
#[derive(clap::Args)]
struct Layers {
    /// A mod or a pack: a folder or a zip with any of damage_types.json, data/ and waves/. Repeat it for several
    #[arg(long, value_name = "DIR")]
    data: Vec<PathBuf>,
}

impl Layers {
    fn add_to(command: clap::Command) -> clap::Command {
        <Self as clap::Args>::augment_args(command)
    }
}

#[derive(Subcommand)]
enum Command {
    /// Play a level
    Play {
        #[arg(required_unless_present = "load")]
        level: Option<PathBuf>,
        /// Go on from a saved game
        #[arg(long, value_name = "F", conflicts_with_all = ["level", "difficulty", "challenge"])]
        load: Option<PathBuf>,
        #[command(flatten)]
        variant: VariantArg,
    },
    /// Open the editor on a level, or on a pack's folder or zip; on a new level if the file does not exist yet
    Edit { level: Option<PathBuf> },
    /// Make a whole level from a seed: a map, waves, and their tuning
    Generate(generate::Args),
    /// Play the level of the day, which is the same for everyone, or save it
    Daily(daily::Args),
    /// List the built-in levels
    Levels,
    /// Validate the content and these levels; with none, the built-in levels
    Check {
        #[arg(value_name = "FILE")]
        files: Vec<PathBuf>,
    },
    /// Rewrite levels in the editor's stable layout
    Fmt(fmt::Args),
    /// Send one direct hit through the damage pipeline at a fresh enemy
    Hit(hit::Args),
    /// Print the schedule that the game will play
    Spawns(spawns::Args),
    /// Play a level without a window
    Sim(sim::Args),
    /// Watch a replay, a saved game or a friend's result from its start, or verify it
    Replay {
        /// A game's file; or a result: its link, its text, a file that holds it, or `-` for standard input
        file: PathBuf,
        /// Verify it without a window, and name the first tick that differs
        #[arg(long)]
        headless: bool,
    },
    /// Print a finished game's score and moves as a message, for a friend to verify and to beat
    Result(result::Args),
    /// Host a game for two to four players
    Host(coop::HostArgs),
    /// Join a hosted game
    Join(coop::JoinArgs),
    /// Let bots play a level, and audit it
    Balance(balance::Args),
    /// Fit a level's health and counts to a curve of headroom
    Tune(tune::Args),
    /// Let the expert search for its best game, and write that as a plan
    Solve(solve::Args),
    /// Search for the one shopping list that does best, and say what each tower is worth
    Recipes(recipes::Args),
    /// Find the smallest change to a recorded game that would have saved lives
    Coach(coach::Args),
    /// Prove the claims in each level's `expect`, and replay its `proof`; with none, in the built-in levels
    Test {
        #[arg(value_name = "LEVEL")]
        levels: Vec<PathBuf>,
    },
    /// Save a picture of the real screen
    Shot(windowed::ShotArgs),
    /// Replace a level's waves with those of a spreadsheet's CSV, or of a Mindustry wave list
    Import(import::Args),
    /// Write a level's waves as CSV, or with --resolved as JSON for another engine
    Export(export::Args),
    /// Write a level with the content and the art that it needs, and with a winning game if asked
    Share(share::Args),
    /// Check a pack's folder, and write it as a zip
    Pack {
        #[arg(value_name = "DIR")]
        folder: PathBuf,
        /// Where to write the zip
        #[arg(short, long, value_name = "FILE.zip")]
        output: PathBuf,
    },
    /// Check a pack, and install or update it
    Install {
        #[arg(value_name = "FILE.zip")]
        file: PathBuf,
    },
    /// Set a folder up so that VS Code completes and checks the levels, plans and mod files in it
    Schemas {
        #[arg(value_name = "DIR", default_value = ".")]
        folder: PathBuf,
    },
    /// Print a script that completes commands and flags in a shell
    Completions {
        #[arg(ignore_case = true)]
        shell: clap_complete::Shell,
    },
    /// For `cargo bench`; it may change
    #[command(hide = true)]
    TimeFrames { level: PathBuf, plan: PathBuf, tick: u64 },
}

impl Cli {
    /// Ends the program if the arguments are wrong.
    pub(crate) fn read() -> Self {
        let matches = Self::command().get_matches();
        let mut cli = Self::from_arg_matches(&matches).unwrap_or_else(|error| error.exit());
        let after = matches.subcommand().and_then(|(_, matches)| Layers::from_arg_matches(matches).ok());
        cli.layers.data.extend(after.into_iter().flat_map(|layers| layers.data));
        cli
    }

    pub(crate) fn run(self) -> Result<(), Failure> {
        let load = || assets::library(self.layers.data.iter().map(PathBuf::as_path));
        let out = Output::new(self.json);
        let library = || {
            let library = load()?;
            tell(library.warnings());
            Ok::<_, Failure>(library)
        };
        match &self.command {
            None => windowed::menu(library()?),
            Some(Command::Play { load: Some(file), .. }) => windowed::resume(library()?, file),
            Some(Command::Play { level, variant, .. }) => {
                windowed::play(library()?, level.as_deref().unwrap_or(Path::new("")), variant)
            }
            Some(Command::Replay { file, headless }) => match (result::Message::given(file)?, headless) {
                (Some(message), true) => message.verify(library()?, out),
                (Some(message), false) => message.show(library()?),
                (None, true) => replay::verify(file, out),
                (None, false) => windowed::watch(library()?, file),
            },
            Some(Command::Result(args)) => result::print(library()?, args, out),
            Some(Command::Daily(args)) => daily::run(library()?, args, out),
            Some(Command::Edit { level }) => windowed::edit(library()?, level.as_deref()),
            Some(Command::Shot(args)) => windowed::shot(library()?, args, out),
            Some(Command::TimeFrames { level, plan, tick }) => {
                windowed::time_frames(library()?, level, plan, *tick, out)
            }
            Some(Command::Generate(args)) => generate::run(library()?, args, out),
            Some(Command::Levels) => levels::run(&library()?, out),
            Some(Command::Check { files }) => check::run(load(), files, out),
            Some(Command::Fmt(args)) => fmt::run(&library()?, args, out),
            Some(Command::Hit(args)) => hit::run(&library()?, args, out),
            Some(Command::Spawns(args)) => spawns::run(&library()?, args, out),
            Some(Command::Sim(args)) => sim::run(library, args, out),
            Some(Command::Host(args)) => coop::host(library()?, args, out),
            Some(Command::Join(args)) => coop::join(library, args, out),
            Some(Command::Balance(args)) => balance::run(&library()?, args, out),
            Some(Command::Tune(args)) => tune::run(library()?, args, out),
            Some(Command::Solve(args)) => solve::run(&library()?, args, out),
            Some(Command::Recipes(args)) => recipes::run(&library()?, args, out),
            Some(Command::Coach(args)) => coach::run(args, out),
            Some(Command::Test { levels }) => test::run(&library()?, levels, out),
            Some(Command::Import(args)) => import::run(&library()?, args, out),
            Some(Command::Export(args)) => export::run(&library()?, args, out),
            Some(Command::Share(args)) => share::run(&library()?, args, out),
            Some(Command::Pack { folder, output }) => packs::pack(folder, output, out),
            Some(Command::Install { file }) => packs::install(file, out),
            Some(Command::Schemas { folder }) => schemas::run(folder, out),
            Some(Command::Completions { shell }) => completions::run(*shell, out),
        }
    }
}

#[derive(clap::Args, Default)]
struct VariantArg {
    /// Play on this difficulty; by default normal
    #[arg(long, value_name = "D", ignore_case = true, value_parser = one_of(Difficulty::NAMES))]
    difficulty: Option<Difficulty>,
    /// Play this one of the level's challenges
    #[arg(long, value_name = "ID", conflicts_with = "difficulty")]
    challenge: Option<String>,
}

/// Reads one of these names as the value beside it.
fn one_of<T: Copy + Send + Sync + 'static, const N: usize>(
    names: [(&'static str, T); N],
) -> impl TypedValueParser<Value = T> {
    let named = move |word: String| names.into_iter().find(|(name, _)| word.eq_ignore_ascii_case(name));
    PossibleValuesParser::new(names.map(|(name, _)| name))
        .try_map(move |word| named(word).map(|it| it.1).ok_or("unknown"))
}

impl VariantArg {
    fn load(&self, library: &Library, name: &Path) -> Result<Arc<Level>, Failure> {
        let level = load_level(library, name)?;
        let challenge = self.challenge.as_deref().map(|id| find_challenge(&level, id)).transpose()?;
        Ok(Arc::new(level.on(challenge.unwrap_or(self.difficulty.unwrap_or_default().into()))))
    }
}

fn find_challenge(level: &Level, id: &str) -> Result<Variant, Report> {
    level.find_challenge(id).map_err(|advice| {
        let message = format!("the level has no challenge {}", quoted(id));
        Problem::new(Severity::Error, level.source().file(), message).suggesting(advice).into()
    })
}

/// Finds and compiles a level, and prints its warnings.
fn load_level(library: &Library, name: &Path) -> Result<Arc<Level>, Failure> {
    let (level, warnings) = assets::compile(library, &assets::find_level(library, name)?.document)?;
    tell(&warnings);
    Ok(level)
}

/// A file's extension, in lower case.
fn ending(file: &Path) -> String {
    file.extension().unwrap_or_default().display().to_string().to_lowercase()
}

/// The wave after which a command stops: the one asked for, or else for an endless level a fixed one.
fn waves_to_run(level: &Level, asked: Option<u32>) -> u32 {
    level.waves_to_play(asked.map(|waves| waves as usize)) as u32
}
