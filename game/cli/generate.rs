//! `ninefold generate`.

use std::path::PathBuf;
use std::sync::Arc;

use ninefold_content::{Difficulty, Library};
use ninefold_generator::{Error, Generation, MapKind, Options, Size, WAVES};
use ninefold_storage::FileKind;
use serde_json::json;

use super::one_of;
use super::output::{Output, counted};
use super::target::Target;
use crate::failure::Failure;

#[derive(clap::Args)]
pub(super) struct Args {
    /// The same seed and options always give the same level. It also chooses each option that is left out
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    seed: u64,
    /// The map's size
    #[arg(long, value_name = "SIZE", ignore_case = true, value_parser = one_of(Size::NAMES))]
    size: Option<Size>,
    /// How many waves it has, from 5 to 30
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = wave_count)]
    waves: Option<u32>,
    /// An id from data/themes.json
    #[arg(long, value_name = "ID")]
    theme: Option<String>,
    /// How close the waves are tuned to be, and how much gold and how many lives the player has
    #[arg(long, value_name = "D", ignore_case = true, value_parser = one_of(Difficulty::NAMES))]
    difficulty: Option<Difficulty>,
    /// Roads, or an open field to build a maze on
    #[arg(long, value_name = "KIND", ignore_case = true, value_parser = one_of(MapKind::NAMES))]
    map: Option<MapKind>,
    /// Where to save the level
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
}

fn wave_count(text: &str) -> Result<u32, String> {
    let count = text.trim().parse().ok().filter(|count| WAVES.contains(count));
    count.ok_or_else(|| format!("write a whole number from {} to {}", WAVES.start(), WAVES.end()))
}

pub(super) fn run(library: Library, args: &Args, out: Output) -> Result<(), Failure> {
    let target = Target::claim(&args.output, FileKind::Level)?;
    let &Args { seed, size, waves, difficulty, map, .. } = args;
    let options = Options { seed, size, waves, theme: args.theme.clone(), difficulty, map };
    let refuse = |error: Error| Failure::at("ninefold", error.to_string());
    let mut generation = Generation::new(Arc::new(library), &options).map_err(refuse)?;
    super::progress::finish(&mut generation, "generating");
    let generated = generation.result().unwrap_or(Err(Error::Unbalanced)).map_err(refuse)?;
    target.write_document(&generated.document)?;

    let (level, choices, file) = (&generated.level, generation.choices(), args.output.display().to_string());
    let [size, difficulty, map] = [choices.size.to_string(), choices.difficulty.to_string(), choices.map.to_string()];
    let theme = level.catalog().themes.name(choices.theme);
    let mut lines = vec![format!("{}: {}", level.name(), level.description.as_deref().unwrap_or_default())];
    lines.extend(generated.findings.iter().map(|finding| format!("finding: {}: {}", finding.kind, finding.message)));
    lines.push(format!(
        "saved {file}: a {size} {map} map, {theme}, {}, {difficulty}",
        counted(level.waves.len(), "wave")
    ));
    let findings = generated.findings.iter().map(|it| json!({ "kind": it.kind.to_string(), "message": it.message }));
    let value = json!({
        "file": file, "name": level.name(), "description": level.description, "seed": seed, "size": size,
        "waves": choices.waves, "theme": theme, "difficulty": difficulty, "map": map,
        "findings": findings.collect::<Vec<_>>(),
    });
    Ok(out.finish(&value, lines)?)
}
