//! Waves to and from spreadsheets, and from Mindustry.
//!
//! [`import`] and [`paste`] tell the two formats apart by their text, and [`export`] writes CSV. All three work on bytes
//! and documents, and leave files to their caller. A problem points into the text that was read, also one that only the
//! level's compiler finds.
//!
//! Everything here serves Ninefold's other crates and may change.

#![doc(hidden)]

mod attempt;
mod draft;
mod faults;
mod matcher;
mod merge;
mod mindustry;
mod options;
mod resolved;
mod sheet;
mod source;

pub use attempt::Attempt;
pub use matcher::{ForeignName, Names, SheetColumn};
use ninefold_content::{Document, Encodings, Level, Library, Pointer, Report, unfenced};
pub use options::{Asker, Options, Substitution, WaveCount};
pub use resolved::{RESOLVED_SCHEMA, Resolved, TooManySpawns};
use serde_json::json;
pub use sheet::{Dialect, column_choices};

use crate::draft::Draft;
use crate::faults::Faults;
use crate::matcher::Matcher;
use crate::merge::Elsewhere;
use crate::sheet::{Layout, Numbering};

/// What waves were read from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Csv,
    Mindustry,
}

/// A level with the waves of a file.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Imported {
    /// It compiles without an error.
    pub document: Document,
    pub format: Format,
    pub waves: usize,
    pub groups: usize,
    pub warnings: Report,
}

/// What some text from the clipboard holds, as places in a document of its own.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Pasted {
    pub document: Document,
    pub waves: Vec<Pointer>,
    /// Those of rows that name no wave.
    pub groups: Vec<Pointer>,
    pub warnings: Report,
}

/// Replaces the waves of `level` with those of a sheet or a Mindustry list, and keeps the rest. `file` names the bytes in
/// messages.
pub fn import(file: &str, bytes: &[u8], level: &Document, library: &Library, options: &Options) -> Attempt<Imported> {
    let start = || Ok((source::read(file, bytes, Encodings::Any)?, matcher_for(level, library, options)?));
    let ((text, doubts), mut matcher) = match start() {
        Ok(started) => started,
        Err(report) => return Attempt::refused(report),
    };
    let mut faults = Faults::new(file, &text, options.asker, doubts);
    // A title may hold anything, so a header counts for more than a list that is only found by leaving text out.
    let is_list = mindustry::is_list(unfenced(&text));
    let foreign = || Layout::under_foreign_header(&text).filter(|_| !is_list);
    let layout = Layout::under_header(&text, &matcher).or_else(foreign).filter(|_| !mindustry::is_list(&text));
    let (format, draft) = match &layout {
        Some(layout) => (Format::Csv, sheet::read(layout, Numbering::Places(options.waves), &mut matcher, &mut faults)),
        None if is_list => (Format::Mindustry, mindustry::read(library, options.waves, &mut matcher, &mut faults)),
        None => {
            sheet::explain_missing_header(&mut faults);
            return Attempt::refused(faults.into_report());
        }
    };
    let result = match draft {
        Some(draft) => {
            matcher.warn_of_unused(&mut faults);
            let (waves, groups) = (draft.waves.len(), draft.groups());
            let merged = merge::merge(draft, level, library, Elsewhere::Reported, faults);
            merged.map(|(document, warnings)| Imported { document, format, waves, groups, warnings })
        }
        None => Err(faults.into_report()),
    };
    Attempt::new(result, matcher.names, file, text, layout)
}

/// Reads rows, with or without their header, or a Mindustry list, for the map and the content of `level`. Gives nothing if
/// the text looks like neither.
pub fn paste(
    source: &str,
    text: &str,
    level: &Document,
    library: &Library,
    options: &Options,
) -> Option<Attempt<Pasted>> {
    let start =
        || Ok((source::read(source, text.as_bytes(), Encodings::Unicode)?, matcher_for(level, library, options)?));
    let ((text, _), mut matcher) = match start() {
        Ok(started) => started,
        Err(report) => return Some(Attempt::refused(report)),
    };
    let mut faults = Faults::new(source, &text, options.asker, Report::default());
    let mut layout = Layout::under_header(&text, &matcher).filter(Layout::is_unmistakable);
    let draft = if layout.is_none() && mindustry::is_unmistakable(unfenced(&text)) {
        mindustry::read(library, options.waves, &mut matcher, &mut faults)
    } else {
        layout = layout.or_else(|| Layout::under_copied_header(&text, &matcher.catalog));
        layout = layout.or_else(|| Layout::without_header(&text, &matcher.catalog));
        sheet::read(layout.as_ref()?, Numbering::Closed, &mut matcher, &mut faults)
    };
    let result = match draft {
        Some(draft) => pasted(draft, level, library, faults),
        None => Err(faults.into_report()),
    };
    Some(Attempt::new(result, matcher.names, source, text, layout))
}

fn pasted(draft: Draft, level: &Document, library: &Library, faults: Faults<'_>) -> Result<Pasted, Report> {
    let is_loose = draft.is_loose;
    let (document, warnings) = merge::merge(draft, &setting_of(level), library, Elsewhere::Ignored, faults)?;
    let items = |list: Pointer| (0..document.count(&list)).map(|index| list.index(index)).collect();
    let (waves, groups) =
        if is_loose { (Vec::new(), items(waves().index(0).key("groups"))) } else { (items(waves()), Vec::new()) };
    Ok(Pasted { document, waves, groups, warnings })
}

/// A level's authored waves as a sheet: one row for each group, and one for a wave that has none.
pub fn export(level: &Level, dialect: Dialect) -> Vec<u8> {
    sheet::write(level.source(), dialect).into_bytes()
}

/// A level with no waves yet, to import onto.
pub fn blank_level(file: &str) -> Document {
    Document::from_json(file, &json!({ "format": 1, "waves": [] }))
}

fn waves() -> Pointer {
    Pointer::root().key("waves")
}

/// The parts of a level that its groups name things from.
fn setting_of(level: &Document) -> Document {
    level.selection(&["map", "content"].map(|key| Pointer::root().key(key)))
}

fn matcher_for(level: &Document, library: &Library, options: &Options) -> Result<Matcher, Report> {
    let mut setting = setting_of(level);
    setting.set(&waves(), &json!([{ "groups": [] }]));
    let checked = library.compile(&setting);
    let paths = checked.level.iter().flat_map(|it| it.map.paths.ids().map(|id| it.map.paths.name(id).to_owned()));
    Matcher::new(options, checked.catalog, paths.collect())
}
