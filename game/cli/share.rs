//! `ninefold share`.

use std::path::PathBuf;

use ninefold_content::{Level, Library};
use ninefold_scores::{Disproof, ExpertsGame, LevelProof, ProofCheck, Proved, for_a_friend};
use ninefold_sim::World;
use ninefold_storage::FileKind;
use serde_json::{Value, json};

use super::bots::EffortArg;
use super::output::{Output, number};
use super::target::Target;
use crate::assets;
use crate::failure::Failure;

#[derive(clap::Args)]
pub(super) struct Args {
    /// A file, or a name from `ninefold levels`
    level: PathBuf,
    /// Where to write it
    #[arg(short, long, value_name = "FILE.json")]
    output: PathBuf,
    /// Let the expert search for a winning game, and take that along as the level's proof
    #[arg(long)]
    prove: bool,
    /// Take this game along as the proof instead: a win of yours on normal
    #[arg(long, value_name = "F", conflicts_with = "prove")]
    game: Option<PathBuf>,
    #[command(flatten)]
    effort: EffortArg,
}

pub(super) fn run(library: &Library, args: &Args, out: Output) -> Result<(), Failure> {
    let (target, file) = (Target::claim(&args.output, FileKind::Level)?, args.output.display().to_string());
    let level = super::load_level(library, &args.level)?;
    let mut source = level.source().clone();
    let refuse = |why: &dyn std::fmt::Display| Failure::at(args.level.display(), format!("it is not proved: {why}"));
    if let Some(game) = game(&level, args)? {
        let proof = LevelProof::of(&game, &source).map_err(|why| refuse(&why))?;
        proof.write_into(&mut source).map_err(|why| refuse(&why))?;
    }
    let copy = for_a_friend(&source, Some(level.name()), library)?;
    // As the friend's game will.
    let proved = check(&assets::compile(&assets::library(None)?, &copy)?.0).transpose().map_err(|why| refuse(&why))?;
    target.write_document(&copy)?;
    let line = format!("saved {file}: {}", proved.map_or("with no proof".to_owned(), |it| it.to_string()));
    Ok(out.finish(&json!({ "file": file, "proof": proved.map(proved_json) }), [line])?)
}

fn game(level: &Level, args: &Args) -> Result<Option<World>, Failure> {
    if !args.prove {
        return args.game.as_deref().map(|file| Ok(super::sim::load(file)?.world)).transpose();
    }
    let mut search = ExpertsGame::new(level, args.effort.get());
    super::progress::finish(&mut search, "searching");
    Ok(search.game().cloned())
}

/// Nothing, if the level has no proof.
pub(super) fn check(level: &Level) -> Option<Result<Proved, Disproof>> {
    let mut check = ProofCheck::of(level)?;
    super::progress::finish(&mut check, "replaying the proof");
    check.outcome()
}

pub(super) fn proved_json(Proved { par, difficulty }: Proved) -> Value {
    json!({ "par": par.to_string(), "difficulty": difficulty.map(|it| it.word()), "margin": difficulty.map(|it| number(it.0.factor())) })
}
