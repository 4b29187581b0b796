//! How reading a file went, and what a designer needs to try again.

use ninefold_content::{Problem, Report};

use crate::matcher::Names;
use crate::sheet::Layout;

pub struct Attempt<T> {
    pub result: Result<T, Report>,
    /// As far as the reading came.
    pub names: Names,
    sheet: Option<Sheet>,
}

struct Sheet {
    file: String,
    text: String,
    layout: Layout,
}

impl<T> Attempt<T> {
    pub(crate) fn new(
        result: Result<T, Report>,
        names: Names,
        file: &str,
        text: String,
        layout: Option<Layout>,
    ) -> Self {
        Self { result, names, sheet: layout.map(|layout| Sheet { file: file.to_owned(), text, layout }) }
    }

    pub(crate) fn refused(report: Report) -> Self {
        Self { result: Err(report), names: Names::default(), sheet: None }
    }

    /// Where a problem is, as a spreadsheet says it, such as "row 2, column C". Nothing unless it is in a sheet's cell.
    pub fn cell_of(&self, problem: &Problem) -> Option<String> {
        let Sheet { text, layout, .. } = self.sheet.as_ref().filter(|sheet| sheet.file == problem.file())?;
        let line: usize = text.split_inclusive('\n').take(problem.line()? - 1).map(str::len).sum();
        let within: usize = text[line..].chars().take(problem.column()? - 1).map(char::len_utf8).sum();
        let (row, column) = layout.cell_at(text, line + within)?;
        Some(format!("row {row}, column {}", letters(column)))
    }
}

/// A to Z, then AA.
fn letters(index: usize) -> String {
    let before = (index / 26).checked_sub(1).map(letters).unwrap_or_default();
    format!("{before}{}", char::from(b'A' + (index % 26) as u8))
}
