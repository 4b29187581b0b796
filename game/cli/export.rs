//! `ninefold export`.

use std::path::PathBuf;

use ninefold_content::{Library, Pointer};
use ninefold_exchange::{Dialect, RESOLVED_SCHEMA, Resolved};
use ninefold_storage::FileKind;
use serde_json::json;

use super::output::{Output, counted};
use super::target::Target;
use crate::failure::Failure;

/// CSV under one of these names would replace a level, or be refused by the program that opens it.
const NOT_CSV: [&str; 4] = ["json", "xlsx", "xls", "ods"];

#[derive(clap::Args)]
pub(super) struct Args {
    /// A file, or a name from `ninefold levels`
    level: PathBuf,
    /// Where to write it; a sheet that ends in .tsv gets tabs
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    /// Write decimal commas, and semicolons between cells, as Excel expects in much of the world
    #[arg(long)]
    decimal_comma: bool,
    /// Write JSON with every spawn worked out, and its schema beside it
    #[arg(long, conflicts_with = "decimal_comma")]
    resolved: bool,
    #[command(flatten)]
    variant: super::VariantArg,
    /// Roll the ranks and generated waves of a resolved export with this seed instead of the level's
    #[arg(long, value_name = "N", requires = "resolved", allow_negative_numbers = true)]
    seed: Option<u64>,
    /// Resolve this many waves; an endless level stops after 100 unless told
    #[arg(long, value_name = "N", requires = "resolved", value_parser = clap::value_parser!(u32).range(1..=10_000))]
    waves: Option<u32>,
}

fn resolved(library: &Library, args: &Args, out: Output) -> Result<(), Failure> {
    let (target, file) = (Target::claim(&args.output, FileKind::Resolved)?, args.output.display().to_string());
    if super::ending(&args.output) != "json" || args.output.ends_with(RESOLVED_SCHEMA) {
        return Err(Failure::at(file, "a resolved export is JSON, so name a file of its own that ends in .json"));
    }
    let beside = args.output.with_file_name(RESOLVED_SCHEMA);
    let (schema, level) = (Target::claim(&beside, FileKind::Schema)?, args.variant.load(library, &args.level)?);
    let resolved =
        Resolved::of(&level, args.seed.unwrap_or(level.seed()), super::waves_to_run(&level, args.waves) as usize);
    let resolved = resolved.map_err(|why| Failure::at(args.level.display(), why.to_string()))?;
    target.write(resolved.to_text().as_bytes())?;
    schema.write(format!("{:#}\n", Resolved::schema()).as_bytes())?;
    let (waves, spawns, schema) = (resolved.waves(), resolved.spawns(), beside.display().to_string());
    let line =
        format!("saved {file}: {}, {}; its schema is {schema}", counted(waves, "wave"), counted(spawns, "spawn"));
    Ok(out.finish(&json!({ "file": file, "schema": schema, "waves": waves, "spawns": spawns }), [line])?)
}

pub(super) fn run(library: &Library, args: &Args, out: Output) -> Result<(), Failure> {
    if args.resolved {
        return resolved(library, args, out);
    } else if args.variant.difficulty.is_some() || args.variant.challenge.is_some() {
        return Err(Failure::at(
            "ninefold",
            "a sheet holds every difficulty and challenge, so choosing one needs --resolved",
        ));
    }
    let (file, ending) = (args.output.display().to_string(), super::ending(&args.output));
    let is_the_level =
        args.output.canonicalize().is_ok_and(|path| args.level.canonicalize().is_ok_and(|it| it == path));
    if is_the_level || NOT_CSV.contains(&&*ending) {
        return Err(Failure::at(file, "an export is CSV, so name a file that ends in .csv, or add --resolved"));
    }
    let target = Target::claim(&args.output, FileKind::Sheet)?;
    let dialect = match (args.decimal_comma, &*ending) {
        (true, _) => Dialect::Semicolons,
        (false, "tsv") => Dialect::Tabs,
        (false, _) => Dialect::Commas,
    };
    let level = super::load_level(library, &args.level)?;
    target.write(&ninefold_exchange::export(&level, dialect))?;

    let (waves, groups) = (level.waves.len(), level.waves.iter().map(|wave| wave.groups.len()).sum());
    let recurring = level.source().count(&Pointer::root().key("recurring"));
    let mut line = format!("saved {file}: {}, {}", counted(waves, "wave"), counted(groups, "group"));
    if recurring > 0 {
        line += &format!("; the level keeps its {}", counted(recurring, "recurring group"));
    }
    Ok(out.finish(&json!({ "file": file, "waves": waves, "groups": groups, "recurring": recurring }), [line])?)
}
