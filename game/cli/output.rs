//! Standard output, for people or as JSON.

use std::io::{self, BufWriter, Stdout, Write};

use serde_json::Value;

pub(super) struct Output {
    pub(super) json: bool,
    pub(super) stream: BufWriter<Stdout>,
}

impl Output {
    pub(super) fn new(json: bool) -> Self {
        Self { json, stream: BufWriter::new(io::stdout()) }
    }

    /// Prints a command's whole result in the form that was asked for.
    pub(super) fn finish(mut self, value: &Value, lines: impl IntoIterator<Item = String>) -> io::Result<()> {
        if self.json {
            writeln!(self.stream, "{value:#}")?;
        } else {
            lines.into_iter().try_for_each(|line| writeln!(self.stream, "{}", ninefold_content::printable(&line)))?;
        }
        self.stream.flush()
    }
}

/// A JSON number that has no `.0` when it is whole.
pub(super) fn number(value: f64) -> Value {
    if value.fract() == 0.0 && value < 9e15 { (value as u64).into() } else { value.into() }
}

/// `1 wave`, `2 waves`.
pub(super) fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// Rows of cells as lines, with each column flush right.
pub(super) fn table(rows: Vec<Vec<String>>) -> Vec<String> {
    let width = |column: usize| rows.iter().filter_map(|row| row.get(column)).map(|cell| cell.chars().count()).max();
    let widths: Vec<_> = (0..).map_while(width).collect();
    let line = |row: &Vec<String>| {
        let cells: Vec<_> = row.iter().zip(&widths).map(|(cell, width)| format!("{cell:>width$}")).collect();
        cells.join("  ").trim_end().to_owned()
    };
    rows.iter().map(line).collect()
}
