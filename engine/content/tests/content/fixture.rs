//! The repository's content, and short ways to compile text against it.

use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use ninefold_content::{Document, Files, Level, Library, Problem, Report};
use proptest::test_runner::{Config, RngSeed};

pub(crate) fn repository() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

static GAME: LazyLock<Files> = LazyLock::new(|| Files::read(&repository()).unwrap());

pub(crate) fn library() -> &'static Library {
    static LIBRARY: LazyLock<Library> = LazyLock::new(|| modded(&[]).unwrap());
    &LIBRARY
}

/// The game's content under a mod made of these paths and texts.
pub(crate) fn modded(entries: &[(&str, &str)]) -> Result<Library, Report> {
    let mut files = Files::default();
    for (path, text) in entries {
        files.insert(path, text.as_bytes().to_vec());
    }
    Library::load([GAME.clone()].into_iter().chain((!entries.is_empty()).then_some(files)).collect())
}

pub(crate) fn document(text: impl AsRef<[u8]>) -> Document {
    Document::parse("test.json", text.as_ref()).unwrap_or_else(|report| panic!("{report}"))
}

pub(crate) fn level(text: impl AsRef<[u8]>) -> Level {
    let checked = library().compile(&document(text));
    checked.level.unwrap_or_else(|| panic!("{}", checked.report))
}

/// What parsing and compiling a level have to say.
pub(crate) fn report(text: impl AsRef<[u8]>) -> Report {
    Document::parse("test.json", text.as_ref()).map_or_else(|report| report, |it| library().compile(&it).report)
}

/// A level of one normie, with these keys as well.
pub(crate) fn level_with(keys: &str) -> String {
    format!(r#"{{ "waves": [{{ "groups": [{{ "enemy": "normie" }}] }}], {keys} }}"#)
}

pub(crate) fn wave_with(keys: &str) -> String {
    format!(r#"{{ "waves": [{{ "groups": [{{ "enemy": "normie" }}], {keys} }}] }}"#)
}

pub(crate) fn group_with(keys: &str) -> String {
    format!(r#"{{ "waves": [{{ "groups": [{{ "enemy": "normie", {keys} }}] }}] }}"#)
}

/// A level whose own content has this table.
pub(crate) fn table(name: &str, entries: &str) -> String {
    level_with(&format!(r#""content": {{ "{name}": [{entries}] }}"#))
}

/// The texts for `0..count`, with commas between them.
pub(crate) fn listed(count: usize, item: impl Fn(usize) -> String) -> String {
    (0..count).map(item).collect::<Vec<_>>().join(",")
}

pub(crate) fn messages(report: &Report) -> Vec<&str> {
    report.problems().iter().map(Problem::message).collect()
}

#[track_caller]
pub(crate) fn only(report: &Report) -> Problem {
    assert_eq!(report.problems().len(), 1, "{report}");
    report.problems()[0].clone()
}

#[track_caller]
pub(crate) fn assert_clean(text: impl AsRef<[u8]>) {
    let report = report(text);
    assert!(report.problems().is_empty(), "{report}");
}

/// The level has exactly one problem: a located error that says `words`.
#[track_caller]
pub(crate) fn assert_refused(text: impl AsRef<[u8]>, words: &str) {
    let report = report(text);
    let problem = only(&report);
    assert!(!report.is_ok() && problem.line().is_some(), "{report}");
    assert!(problem.message().contains(words), "expected {words:?} in: {report}");
}

pub(crate) fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(9), failure_persistence: None, ..Config::default() }
}
