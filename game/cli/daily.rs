//! `ninefold daily`.

use std::path::PathBuf;
use std::sync::Arc;

use ninefold_content::Library;
use ninefold_generator::{Daily, DailyGeneration, Error};
use ninefold_platform::clock;
use ninefold_storage::FileKind;
use serde_json::json;

use super::output::{Output, counted};
use super::target::Target;
use crate::assets;
use crate::failure::Failure;
use crate::screens::DailyLevels;

#[derive(clap::Args)]
pub(super) struct Args {
    /// The day; by default today, in UTC
    #[arg(long, value_name = "YYYY-MM-DD")]
    date: Option<Daily>,
    /// Save the level here, and open no window
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
}

pub(super) fn run(library: Library, args: &Args, out: Output) -> Result<(), Failure> {
    let daily = args.date.unwrap_or_else(|| Daily::at(clock::unix_time()));
    let Some(output) = &args.output else {
        return super::windowed::show(library, |shared| DailyLevels::new(daily, &shared.library));
    };
    let (target, refuse) =
        (Target::claim(output, FileKind::Level)?, |error: Error| Failure::at(daily, error.to_string()));
    let mut generation = DailyGeneration::new(assets::unmodded(&Arc::new(library)), daily).map_err(refuse)?;
    super::progress::finish(&mut generation, "generating");
    let level = generation.result().unwrap_or(Err(Error::Unbalanced)).map_err(refuse)?;
    target.write_document(level.source())?;

    let (file, kind, waves) = (output.display().to_string(), daily.kind().to_lowercase(), level.waves.len());
    let lines = [
        format!("{}: {}", level.name(), level.description.as_deref().unwrap_or_default()),
        format!("saved {file}: {}, {kind}, {}", daily.in_words(), counted(waves, "wave")),
    ];
    let value = json!({
        "file": file, "date": daily.to_string(), "name": level.name(), "description": level.description,
        "seed": level.seed(), "waves": waves,
    });
    Ok(out.finish(&value, lines)?)
}
