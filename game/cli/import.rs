//! `ninefold import`.

use std::path::{Path, PathBuf};

use ninefold_content::{Document, Library, Problem, Report, Severity, quoted, read_file};
use ninefold_exchange::{Asker, ForeignName, Format, Names, Options, Substitution, WaveCount, blank_level};
use ninefold_storage::FileKind;
use serde_json::json;

use super::output::{Output, counted};
use super::target::Target;
use crate::assets;
use crate::failure::{Failure, tell};

#[derive(clap::Args)]
pub(super) struct Args {
    /// A sheet saved as CSV, or a wave list from Mindustry
    file: PathBuf,
    /// The level's file. If it exists, only its waves are replaced
    #[arg(short, long, value_name = "LEVEL")]
    output: PathBuf,
    /// Take all but the waves from this level instead, which may be a built-in one
    #[arg(long, value_name = "LEVEL")]
    onto: Option<PathBuf>,
    /// Say what a sheet's column holds, or `ignore` to leave it out; can be repeated
    #[arg(long, value_name = "TITLE=COLUMN", value_parser = |it: &str| Substitution::parse(it, "delay=start"))]
    map_column: Vec<Substitution>,
    /// Put this enemy in the place of one of the file's; can be repeated
    #[arg(long, value_name = "THEIRS=SPEC", value_parser = |it: &str| Substitution::parse(it, "dagger=speedy.fire"))]
    map_enemy: Vec<Substitution>,
    /// Put this path in the place of one of the sheet's; can be repeated
    #[arg(long, value_name = "THEIRS=PATH", value_parser = |it: &str| Substitution::parse(it, "1=north"))]
    map_path: Vec<Substitution>,
    /// Expand Mindustry's list to this many waves, or take at most this many from a sheet
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    waves: Option<WaveCount>,
}

pub(super) fn run(library: &Library, args: &Args, out: Output) -> Result<(), Failure> {
    let file = args.output.display().to_string();
    check_name(library, &args.output)?;
    // Its refusal waits, since an error that is located in the file says more.
    let target = Target::claim(&args.output, FileKind::Level);
    let bytes = read_file(&args.file).map_err(|problem| Report::from(*problem))?;
    // An empty file, as from `touch`, holds nothing to keep.
    let exists = args.output.metadata().is_ok_and(|it| it.len() > 0);
    let kept = match &args.onto {
        Some(level) => Some(assets::find_level(library, level)?.document),
        None => exists.then(|| Document::open(&args.output)).transpose()?,
    };
    let is_blank = kept.is_none();
    let options = Options {
        waves: args.waves,
        columns: args.map_column.clone(),
        enemies: args.map_enemy.clone(),
        paths: args.map_path.clone(),
        asker: Asker::CommandLine,
    };
    let level = kept.unwrap_or_else(|| blank_level(&file));
    let source = args.file.display().to_string();
    let attempt = ninefold_exchange::import(&source, &bytes, &level, library, &options);
    let imported = attempt.result.map_err(|report| with_ways_to_match(report, &source, &attempt.names, is_blank))?;
    target?.write_document(&imported.document)?;
    tell(&imported.warnings);

    let (format, source) = match imported.format {
        Format::Csv => ("csv", "a sheet"),
        Format::Mindustry => ("mindustry", "Mindustry"),
    };
    let (waves, groups) = (imported.waves, imported.groups);
    let warnings = imported.warnings.problems().len() + imported.warnings.omitted();
    let line = format!("saved {file}: {}, {} from {source}", counted(waves, "wave"), counted(groups, "group"));
    let value = json!({ "file": file, "format": format, "waves": waves, "groups": groups, "warnings": warnings });
    Ok(out.finish(&value, [line])?)
}

/// Refuses a name under which the level would replace a sheet, or hide a built-in level.
fn check_name(library: &Library, output: &Path) -> Result<(), Report> {
    let name = output.display().to_string();
    let refuse = |message, advice| Err(Problem::new(Severity::Error, &name, message).suggesting(advice).into());
    if ["csv", "tsv"].contains(&&*super::ending(output)) {
        refuse("a level is JSON", "name a file that ends in .json; `ninefold export` writes CSV".to_owned())
    } else if !output.is_file() && library.level(&name).is_some() {
        refuse("a built-in level cannot be changed", format!("make a copy with `--onto {name} -o {name}.json`"))
    } else {
        Ok(())
    }
}

/// Adds the flags that would mend the sheet's unknown enemies and paths.
fn with_ways_to_match(mut report: Report, file: &str, names: &Names, has_default_map: bool) -> Report {
    let onto = "; a new level has the default map, and `--onto LEVEL` takes the map and the rest from another level";
    let kinds = [
        (&names.enemies, "enemies", "--map-enemy", "SPEC", ""),
        (&names.paths, "paths", "--map-path", "PATH", if has_default_map { onto } else { "" }),
    ];
    for (names, noun, flag, ours, more) in kinds {
        if let Some(ForeignName { theirs, .. }) = names.iter().find(|name| !name.is_matched) {
            let example = quoted(&format!("{flag} {theirs}={ours}"));
            let problem = Problem::new(Severity::Warning, file, format!("this file has names of its own for {noun}"));
            report.merge(problem.suggesting(format!("match each one to ours, as in {example}{more}")).into());
        }
    }
    report
}
