//! `ninefold fmt`.

use std::path::{Path, PathBuf};

use ninefold_content::{Document, Library, Problem, Report, Severity};
use ninefold_storage::UserFile;
use serde_json::json;

use super::output::Output;
use crate::failure::{Failure, tell};

#[derive(clap::Args)]
pub(super) struct Args {
    /// Change nothing, and fail if a file is not in the layout
    #[arg(long)]
    check: bool,
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
}

pub(super) fn run(library: &Library, args: &Args, out: Output) -> Result<(), Failure> {
    let (mut changed, mut report) = (Vec::new(), Report::default());
    for file in &args.files {
        match format(library, file, args.check, &mut report) {
            Ok(true) => changed.push(file.display().to_string()),
            Ok(false) => {}
            Err(Failure::Input(problems)) => report.merge(problems),
            Err(failure) => return Err(failure),
        }
    }
    tell(&report);
    let ok = report.is_ok() && (changed.is_empty() || !args.check);
    let lines =
        changed.iter().map(|file| format!("{} {file}", if args.check { "would reformat" } else { "reformatted" }));
    let printed = out.finish(&json!({ "ok": ok, "changed": changed }), lines);
    if ok { Ok(printed?) } else { Err(Failure::Reported) }
}

/// Returns whether the file differed from the layout. A level with errors is laid out too, and loses nothing.
fn format(library: &Library, file: &Path, dry_run: bool, report: &mut Report) -> Result<bool, Failure> {
    let mut original = UserFile::at(file);
    let document = Document::open(file)?;
    if library.compile(&document).level.is_none() {
        let problem = Problem::new(Severity::Warning, document.file(), "this is not a valid level");
        report.merge(problem.suggesting("`ninefold check` says why").into());
    }
    let differs = !std::fs::read(file).is_ok_and(|bytes| bytes == document.to_text().as_bytes());
    if differs && !dry_run {
        original.write_document(&document).map_err(|error| Failure::unwritable(file, &error))?;
    }
    Ok(differs)
}
