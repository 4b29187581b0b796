//! `ninefold coach`.

use std::path::PathBuf;

use ninefold_balance::{Advice, Change, Edit};
use ninefold_content::Catalog;
use ninefold_sim::{Allowance, Save};
use serde_json::{Value, json};

use super::output::Output;
use super::target::Target;
use crate::failure::Failure;

#[derive(clap::Args)]
pub(super) struct Args {
    /// A replay or a saved game
    file: PathBuf,
    /// Where to save the mended game
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
}

pub(super) fn run(args: &Args, out: Output) -> Result<(), Failure> {
    let game = super::sim::load(&args.file)?.world;
    if args.output.as_ref().is_some_and(|it| it.canonicalize().ok() == args.file.canonicalize().ok()) {
        return Err(Failure::at(
            args.file.display(),
            "the mended game would replace the one that was played: name another file",
        ));
    }
    let target = args.output.as_deref().map(Target::for_game).transpose()?;
    let advice = super::progress::search(Advice::search(game.clone(), Allowance::GAME), "searching")?;
    let (kind, from) = match &advice {
        Advice::Changes(..) => ("change", None),
        Advice::Rewind(wave, _) => ("rewind", Some(wave.number())),
        Advice::Flawless => ("flawless", None),
        Advice::NothingFound => ("none", None),
        Advice::Unreadable if let Some(limit) = game.limit() => {
            return Err(Failure::at(args.file.display(), format!("there is no advice: {limit}")));
        }
        Advice::Unreadable => {
            return Err(Failure::at(args.file.display(), "there is no advice: the game does not replay exactly"));
        }
    };
    let (mended, mut lines) = (advice.mended(), vec![advice.in_words()]);
    let file = args.output.as_ref().filter(|_| mended.is_some()).map(|it| it.display().to_string());
    if let Some((target, mended)) = target.zip(mended) {
        target.write_game(&Save { world: mended.game.clone(), autopilot: None })?;
    }
    lines.extend(file.as_ref().map(|file| format!("saved {file}")));
    let value = json!({
        "advice": kind,
        "message": lines[0],
        "changes": advice.changes().iter().map(|it| change_json(it, game.level().catalog())).collect::<Vec<_>>(),
        "from_wave": from,
        "through_wave": mended.map(|it| it.through.number()),
        "lives": mended.map(|it| it.game.lives()),
        "lives_saved": mended.map(|it| it.saved),
        "file": file,
    });
    Ok(out.finish(&value, lines)?)
}

fn change_json(change: &Change, catalog: &Catalog) -> Value {
    let (kind, tower) = match change.edit {
        Edit::Build { tower, .. } => ("build", Some(tower)),
        Edit::Upgrade { tower, .. } => ("upgrade", Some(tower)),
        Edit::Retarget { tower, .. } => ("target", Some(tower)),
        Edit::Replace { tower, .. } => ("replace", Some(tower)),
        Edit::BuildInstead { tower, .. } => ("instead", Some(tower)),
        Edit::UsePowers => ("powers", None),
    };
    json!({
        "kind": kind, "wave": change.begun.wave.number(), "tower": tower.map(|it| catalog.towers.name(it)),
        "at": change.edit.tile().map(|at| [at.x, at.y]), "message": change.in_words(catalog),
    })
}
