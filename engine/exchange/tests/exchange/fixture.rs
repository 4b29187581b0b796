//! The repository's content, and short ways to import against it.

use std::path::Path;
use std::sync::LazyLock;

use ninefold_content::{Document, Files, Library, Pointer, Problem, Report};
use ninefold_exchange::{Imported, Options, Substitution, blank_level, import};
use serde_json::Value;

pub(crate) fn game_files() -> Files {
    Files::read(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")).unwrap()
}

pub(crate) fn library() -> &'static Library {
    static LIBRARY: LazyLock<Library> = LazyLock::new(|| Library::load(vec![game_files()]).unwrap());
    &LIBRARY
}

pub(crate) fn document(text: impl ToString) -> Document {
    Document::parse("level.json", text.to_string().as_bytes()).unwrap()
}

pub(crate) fn waves_of(document: &Document) -> Value {
    document.get(&Pointer::root().key("waves")).unwrap()
}

pub(crate) fn substitutions(pairs: &[&str]) -> Vec<Substitution> {
    pairs.iter().map(|it| Substitution::parse(it, "").unwrap()).collect()
}

/// `waves` and `enemies` are as on the command line.
pub(crate) fn options(waves: Option<&str>, enemies: &[&str]) -> Options {
    Options { waves: waves.map(|it| it.parse().unwrap()), enemies: substitutions(enemies), ..Options::default() }
}

pub(crate) fn attempt(text: impl AsRef<[u8]>, options: &Options) -> Result<Imported, Report> {
    import("in", text.as_ref(), &blank_level("level.json"), library(), options).result
}

#[track_caller]
pub(crate) fn imported(text: impl AsRef<[u8]>) -> Imported {
    attempt(text, &Options::default()).unwrap_or_else(|report| panic!("{report}"))
}

/// The waves of a text that gives no warning.
#[track_caller]
pub(crate) fn waves(text: impl AsRef<[u8]>) -> Value {
    let Imported { document, warnings, .. } = imported(text);
    assert!(warnings.problems().is_empty(), "{warnings}");
    waves_of(&document)
}

#[track_caller]
pub(crate) fn refusal(text: impl AsRef<[u8]>) -> Report {
    match attempt(text, &Options::default()) {
        Ok(imported) => panic!("it was read as {}", waves_of(&imported.document)),
        Err(report) => report,
    }
}

/// Each problem as `line:column message (suggestion)`.
pub(crate) fn listed(report: &Report) -> Vec<String> {
    let line = |problem: &Problem| {
        let place = problem.line().zip(problem.column()).map(|(line, column)| format!("{line}:{column} "));
        let advice = problem.suggestion().map(|advice| format!(" ({advice})"));
        format!("{}{}{}", place.unwrap_or_default(), problem.message(), advice.unwrap_or_default())
    };
    report.problems().iter().map(line).collect()
}

/// The report has just these problems. `…` in one stands for any text.
#[track_caller]
pub(crate) fn assert_says(report: &Report, patterns: &[&str]) {
    let fits = |(line, pattern): (&String, &&str)| {
        let mut pieces = pattern.split('…');
        let rest = line.strip_prefix(pieces.next().unwrap());
        rest.and_then(|rest| pieces.try_fold(rest, |rest, piece| Some(rest.split_once(piece)?.1))).is_some()
    };
    let lines = listed(report);
    assert!(lines.len() == patterns.len() && lines.iter().zip(patterns).all(fits), "{lines:#?}\nis not {patterns:#?}");
}

#[track_caller]
pub(crate) fn assert_refused(text: impl AsRef<[u8]>, pattern: &str) {
    assert_says(&refusal(text), &[pattern]);
}
