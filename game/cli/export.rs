//! `ninefold export`.

use std::path::PathBuf;

use ninefold_content::{Library, Pointer};
use ninefold_exchange::Dialect;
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
    /// Where to write the sheet; one that ends in .tsv gets tabs
    #[arg(short, long, value_name = "FILE.csv")]
    output: PathBuf,
    /// Write decimal commas, and semicolons between cells, as Excel expects in much of the world
    #[arg(long)]
    decimal_comma: bool,
}

pub(super) fn run(library: &Library, args: &Args, out: Output) -> Result<(), Failure> {
    let (file, ending) = (args.output.display().to_string(), super::ending(&args.output));
    let is_the_level =
        args.output.canonicalize().is_ok_and(|path| args.level.canonicalize().is_ok_and(|it| it == path));
    if is_the_level || NOT_CSV.contains(&&*ending) {
        return Err(Failure::at(file, "an export is CSV, so name a file that ends in .csv"));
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
