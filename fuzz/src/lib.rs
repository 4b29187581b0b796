//! What the targets share: the game's content, and the properties that every reader must have.

use std::path::Path;
use std::sync::LazyLock;

use ninefold_content::{Document, Files, Group, Level, Library, Problem, Report, Severity, WaveNumber, limits};
use ninefold_exchange::{Dialect, Imported, Options, blank_level, export, import};

pub fn library() -> &'static Library {
    static LIBRARY: LazyLock<Library> = LazyLock::new(|| {
        let repository = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
        Library::load(vec![Files::read(&repository).unwrap()]).unwrap()
    });
    &LIBRARY
}

/// A level's content can also break an entry in the game's own tables.
fn is_in_the_input(problem: &Problem) -> bool {
    !problem.file().starts_with(env!("CARGO_MANIFEST_DIR"))
}

/// A report is short, cannot steer a terminal, and points at no line that the file lacks.
pub fn assert_fit_to_show(report: &Report, file: &[u8]) {
    let lines = 1 + file.iter().filter(|byte| b"\r\n".contains(byte)).count();
    assert!(report.problems().len() <= limits::PROBLEMS);
    for problem in report.problems() {
        let shown = problem.to_string();
        assert!(shown.len() < 4_000 && !shown.contains(|c: char| c.is_control() && c != '\n'), "{shown}");
        assert!(!is_in_the_input(problem) || problem.line().is_none_or(|line| (1..=lines).contains(&line)), "{shown}");
    }
}

/// A refusal has an error, and says where in the input.
pub fn assert_explains(report: &Report, file: &[u8]) {
    assert!(report.problems().iter().any(is_in_the_input), "{report}");
    assert!(!report.is_ok() && report.problems().iter().all(|problem| problem.line().is_some()), "{report}");
    assert_fit_to_show(report, file);
}

/// Like [`assert_explains`], but an import may also be refused as a whole, and warn of what has no place.
pub fn assert_explains_import(report: &Report, file: &[u8]) {
    let mut errors = report.problems().iter().filter(|problem| problem.severity() == Severity::Error);
    assert!(!report.is_ok() && (report.errors() == 1 || errors.all(|error| error.line().is_some())), "{report}");
    assert_fit_to_show(report, file);
}

/// The groups of each authored wave, as they are played.
pub fn waves(level: &Level) -> Vec<Vec<Group>> {
    (0..level.waves.len()).map(|index| level.groups(WaveNumber::from_index(index), 0).collect()).collect()
}

/// Saves a document, opens it again and compiles it.
pub fn reopened(document: &Document) -> Level {
    let text = document.to_text();
    let document =
        Document::parse(document.file(), text.as_bytes()).unwrap_or_else(|report| panic!("{report}\n{text}"));
    let checked = library().compile(&document);
    checked.level.unwrap_or_else(|| panic!("{}\n{text}", checked.report))
}

/// Either the import is refused with a reason, or its level compiles and has the waves that it claims.
pub fn checked_import(bytes: &[u8], options: &Options) -> Option<(Imported, Level)> {
    let imported = import("fuzz.txt", bytes, &blank_level("fuzz.json"), library(), options).result;
    let imported = imported.inspect_err(|report| assert_explains_import(report, bytes)).ok()?;
    assert!(imported.warnings.is_ok(), "{}", imported.warnings);
    assert_fit_to_show(&imported.warnings, bytes);
    let level = reopened(&imported.document);
    let groups = level.waves.iter().map(|wave| wave.groups.len()).sum();
    assert_eq!((imported.waves, imported.groups), (level.waves.len(), groups));
    Some((imported, level))
}

/// Exporting a level and importing the sheet onto it changes no wave. `choice` picks the dialect.
pub fn assert_survives_a_sheet(level: &Level, choice: usize) {
    let sheet = export(level, [Dialect::Commas, Dialect::Semicolons, Dialect::Tabs][choice % 3]);
    let imported = import("back.csv", &sheet, level.source(), library(), &Options::default()).result;
    let sheet = String::from_utf8_lossy(&sheet);
    let back = reopened(&imported.unwrap_or_else(|report| panic!("{report}\n{sheet}")).document);
    assert_eq!(waves(&back), waves(level), "{sheet}");
    let rest = |level: &Level| -> Vec<_> {
        level.waves.iter().map(|it| (it.name.clone(), it.hint.clone(), it.bonus, it.rest, it.locked)).collect()
    };
    assert_eq!(rest(&back), rest(level), "{sheet}");
}
