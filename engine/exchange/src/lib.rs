//! Waves to and from spreadsheets, and from Mindustry.
//!
//! [`import`] and [`paste`] tell the two formats apart by their text, and [`export`] writes CSV. All three work on bytes
//! and documents, and leave files to their caller. A problem points into the text that was read, also one that only the
//! level's compiler finds.
//!
//! Everything here serves Ninefold's other crates and may change.

#![doc(hidden)]

mod draft;
mod faults;
mod merge;
mod mindustry;
mod options;
mod sheet;
mod source;

use std::sync::Arc;

use ninefold_content::{Catalog, Document, Encodings, Level, Library, Pointer, Report, unfenced};
pub use options::{Options, Substitution, WaveCount};
use serde_json::json;
pub use sheet::Dialect;

use crate::draft::Draft;
use crate::faults::Faults;
use crate::merge::Elsewhere;
use crate::options::Substitutes;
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
pub fn import(
    file: &str,
    bytes: &[u8],
    level: &Document,
    library: &Library,
    options: &Options,
) -> Result<Imported, Report> {
    let (text, doubts) = source::read(file, bytes, Encodings::Any)?;
    let mut faults = Faults::new(file, &text, doubts);
    let catalog = catalog_of(level, library);
    let mut substitutes = Substitutes::new(&options.substitutions, &catalog)?;
    // A title may hold anything, so a header counts for more than a list that is only found by leaving text out.
    let layout = Layout::under_header(&text).filter(|_| !mindustry::is_list(&text));
    let (format, draft) = match layout {
        Some(layout) => {
            let numbering = Numbering::Kept(options.waves);
            (Format::Csv, sheet::read(&layout, numbering, &catalog, &mut substitutes, &mut faults))
        }
        None if mindustry::is_list(unfenced(&text)) => {
            (Format::Mindustry, mindustry::read(library, options.waves, &mut substitutes, &mut faults))
        }
        None => {
            sheet::explain_missing_header(&mut faults);
            return Err(faults.into_report());
        }
    };
    let Some(draft) = draft else { return Err(faults.into_report()) };
    substitutes.warn_of_unused(&mut faults);
    let (waves, groups) = (draft.waves.len(), draft.groups());
    let (document, warnings) = merge::merge(draft, level, library, Elsewhere::Reported, faults)?;
    Ok(Imported { document, format, waves, groups, warnings })
}

/// Reads rows, with or without their header, or a Mindustry list, for the map and the content of `level`. Gives nothing if
/// the text looks like neither.
pub fn paste(source: &str, text: &str, level: &Document, library: &Library) -> Option<Result<Pasted, Report>> {
    let text = match source::read(source, text.as_bytes(), Encodings::Unicode) {
        Ok((text, _)) => text,
        Err(report) => return Some(Err(report)),
    };
    let mut faults = Faults::new(source, &text, Report::default());
    let (catalog, substitutes) = (catalog_of(level, library), &mut Substitutes::default());
    let header = Layout::under_header(&text).filter(Layout::is_unmistakable);
    let draft = if header.is_none() && mindustry::is_unmistakable(unfenced(&text)) {
        mindustry::read(library, None, substitutes, &mut faults)
    } else {
        let layout = header.or_else(|| Layout::without_header(&text, &catalog))?;
        sheet::read(&layout, Numbering::Closed, &catalog, substitutes, &mut faults)
    };
    Some(match draft {
        Some(draft) => pasted(draft, level, library, faults),
        None => Err(faults.into_report()),
    })
}

fn pasted(draft: Draft, level: &Document, library: &Library, faults: Faults<'_>) -> Result<Pasted, Report> {
    let setting = level.selection(&["map", "content"].map(|key| Pointer::root().key(key)));
    let is_loose = draft.is_loose;
    let (document, warnings) = merge::merge(draft, &setting, library, Elsewhere::Ignored, faults)?;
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

fn catalog_of(level: &Document, library: &Library) -> Arc<Catalog> {
    let mut content = level.selection(&[Pointer::root().key("content")]);
    content.set(&waves(), &json!([]));
    library.compile(&content).catalog
}
