//! `ninefold check`.

use std::path::PathBuf;

use ninefold_content::{Checked, Document, Library, PictureFile, Problem, Report};
use serde_json::{Value, json};

use super::output::{Output, counted};
use crate::assets;
use crate::failure::{Failure, tell};

pub(super) fn run(library: Result<Library, Report>, files: &[PathBuf], out: Output) -> Result<(), Failure> {
    let (report, verdict) = match library {
        Ok(library) => check(&library, files),
        Err(report) => (report, "the content has errors, so no level was checked".to_owned()),
    };
    if !out.json {
        tell(&report);
    }
    let problems: Vec<_> = report.problems().iter().map(problem_json).collect();
    let printed =
        out.finish(&json!({ "ok": report.is_ok(), "problems": problems, "omitted": report.omitted() }), [verdict]);
    if report.is_ok() { Ok(printed?) } else { Err(Failure::Reported) }
}

fn check(library: &Library, files: &[PathBuf]) -> (Report, String) {
    let mut report = library.warnings().clone();
    report.merge(ninefold_render::check_art(library));
    let built_in = library.level_ids().into_iter().filter(|_| files.is_empty()).filter_map(|id| library.level(&id));
    let named = files.iter().map(|file| Ok(assets::find_level(library, file)?.document));
    let mut levels = 0;
    for document in built_in.chain(named) {
        report.merge(document.map_or_else(|report| report, |document| check_level(library, &document)));
        levels += 1;
    }
    let warnings = counted(report.problems().len() + report.omitted() - report.errors(), "warning");
    let verdict = format!(
        "checked the content and {}: {}, {warnings}",
        counted(levels, "level"),
        counted(report.errors(), "error")
    );
    (report, verdict)
}

fn check_level(library: &Library, document: &Document) -> Report {
    let Checked { mut report, catalog, .. } = library.compile(document);
    let own = catalog.art.iter().filter(|&(name, file)| library.art().get(name) != Some(file));
    let own = own.map(|(name, file)| {
        (name.to_owned(), PictureFile { label: format!("{}, picture {}", document.file(), file.label), ..file.clone() })
    });
    report.merge(ninefold_render::check_brought_art(library, &own.collect()));
    report
}

fn problem_json(problem: &Problem) -> Value {
    json!({
        "severity": problem.severity().to_string(),
        "file": problem.file(),
        "line": problem.line(),
        "column": problem.column(),
        "message": problem.message(),
        "suggestion": problem.suggestion(),
        "excerpt": problem.excerpt(),
    })
}
