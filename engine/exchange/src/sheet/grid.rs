//! Text as rows of cells. csv-core finds the fields; this keeps their places, and notices a quote that is never closed.

use std::borrow::Cow;

use csv_core::{ReadFieldResult, Reader, ReaderBuilder, Terminator};
use ninefold_content::limits;

use crate::faults::Span;

/// One that is not blank.
pub(super) struct Cell<'a> {
    /// Its column, from 0.
    pub(super) index: usize,
    pub(super) at: Span,
    pub(super) text: Cow<'a, str>,
}

pub(super) struct Row<'a> {
    pub(super) at: Span,
    /// How many cells it has, with the blank ones.
    pub(super) width: usize,
    /// Never empty.
    pub(super) cells: Vec<Cell<'a>>,
}

/// Why no more rows can be read.
pub(super) enum Break {
    OpenQuote(Span),
    TooManyCells(Span),
}

/// The rows that are not blank.
pub(super) struct Rows<'a> {
    text: &'a str,
    next: usize,
    delimiter: u8,
    reader: Reader,
    /// As long as the text, so that any field fits.
    unquoted: Vec<u8>,
    cells: usize,
}

/// A text as a field that may hold anything.
pub(super) fn in_quotes(text: &str) -> String {
    format!("\"{}\"", text.replace('"', "\"\""))
}

impl<'a> Rows<'a> {
    pub(super) fn new(text: &'a str, start: usize, delimiter: u8) -> Self {
        let reader = ReaderBuilder::new().delimiter(delimiter).terminator(Terminator::Any(b'\n')).build();
        Self { text, next: start, delimiter, reader, unquoted: vec![0; text.len() - start + 1], cells: 0 }
    }

    fn row(&mut self) -> Result<Row<'a>, Break> {
        let bytes = self.text.as_bytes();
        let mut row = Row { at: self.next..self.next, width: 0, cells: Vec::new() };
        loop {
            // A quote only opens a field as its first byte, and people put a space after a comma.
            while bytes.get(self.next) == Some(&b' ') {
                self.next += 1;
            }
            // The reader would take a line of spaces for no line at all.
            if row.width == 0 && bytes.get(self.next) == Some(&b'\n') {
                self.next += 1;
                row.at = self.next..self.next;
                continue;
            }
            let start = self.next;
            let (result, read, written) = self.reader.read_field(&bytes[start..], &mut self.unquoted);
            self.next += read;
            let (end, is_last) = match result {
                ReadFieldResult::Field { record_end } if read > 0 => (self.next - 1, record_end),
                _ => (self.next, true),
            };
            if end > start {
                row.cells.extend(self.cell(row.width, start..end, written)?);
            }
            (row.width, row.at.end) = (row.width + 1, end);
            if is_last {
                row.cells.shrink_to_fit();
                return Ok(row);
            }
        }
    }

    fn cell(&mut self, index: usize, at: Span, written: usize) -> Result<Option<Cell<'a>>, Break> {
        let whole = &self.text[at.clone()];
        let (raw, mut text) = (whole.trim_end(), Cow::Borrowed(whole));
        if raw.starts_with('"') {
            let inside = String::from_utf8_lossy(&self.unquoted[..written.saturating_sub(whole.len() - raw.len())]);
            if in_quotes(&inside) == raw {
                text = inside.into_owned().into();
            } else if raw.contains(['\n', self.delimiter.into()]) {
                return Err(Break::OpenQuote(at.start..at.start + 1));
            }
            // Otherwise the quotes belong to the text: spreadsheets copy `"Big" Bob` as it stands.
        }
        if text.trim().is_empty() {
            return Ok(None);
        }
        self.cells += 1;
        if self.cells > limits::VALUES {
            return Err(Break::TooManyCells(at));
        }
        Ok(Some(Cell { index, at: at.start..at.start + raw.len(), text }))
    }
}

impl<'a> Iterator for Rows<'a> {
    type Item = Result<Row<'a>, Break>;

    fn next(&mut self) -> Option<Self::Item> {
        while self.next < self.text.len() {
            match self.row() {
                Ok(row) if row.cells.is_empty() => {}
                row => return Some(row),
            }
        }
        None
    }
}
