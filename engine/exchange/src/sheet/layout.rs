//! Finding the table in a text: where it starts, and what parts its cells.

use std::cmp::Reverse;

use ninefold_content::{Catalog, Severity, Spec, unfenced};

use super::column::{ENEMY, WAVE};
use super::grid::{Break, Row, Rows};
use super::title::{self, Role};
use crate::faults::{Complaint, Faults, Span};
use crate::matcher::Matcher;

/// The last is for the tables of a chat.
const DELIMITERS: [u8; 4] = *b",;\t|";
/// How far down and along a header is looked for.
const TOP_LINES: usize = 100;
const LINE_BYTES: usize = 4_096;

pub(crate) struct Layout {
    pub(super) delimiter: u8,
    /// The first byte of the header, or of the first row if there is none.
    pub(super) start: usize,
    pub(super) head: Head,
}

pub(super) enum Head {
    /// A header, and whether it could not be a stray word in some other text.
    Titles { is_unmistakable: bool },
    /// The order of an export, with the enemy in the cell of this index.
    Usual { enemy: usize },
}

/// The first lines that hold more than delimiters.
fn top_lines(text: &str) -> impl Iterator<Item = Span> {
    let is_filler = |byte: &u8| DELIMITERS.contains(byte) || byte.is_ascii_whitespace();
    let mut next = 0;
    let lines = std::iter::from_fn(move || {
        let first = next + text.as_bytes()[next..].iter().position(|byte| !is_filler(byte))?;
        let start = text[..first].rfind('\n').map_or(0, |newline| newline + 1);
        next = text[first..].find('\n').map_or(text.len(), |newline| first + newline);
        Some(start..text.floor_char_boundary(next.min(start + LINE_BYTES)))
    });
    lines.take(TOP_LINES)
}

/// The cells of a line, up to any that goes on in the next.
fn row_at<'a>(text: &'a str, line: &Span, delimiter: u8) -> Option<Row<'a>> {
    let up_to = |end| Rows::new(&text[..end], line.start, delimiter).next();
    match up_to(line.end)? {
        Err(Break::OpenQuote(quote)) => up_to(quote.start)?.ok(),
        row => row.ok(),
    }
}

/// Each of the top lines, as each delimiter parts it.
fn top_rows(text: &str) -> impl Iterator<Item = (Row<'_>, u8)> {
    let candidates = top_lines(text).flat_map(|line| DELIMITERS.map(|delimiter| (line.clone(), delimiter)));
    candidates.filter_map(|(line, delimiter)| Some((row_at(text, &line, delimiter)?, delimiter)))
}

pub(super) fn is_fence(line: &str) -> bool {
    ["```", "~~~"].iter().any(|mark| line.trim_start().starts_with(mark))
}

fn is_numeral(text: &str) -> bool {
    text.trim().parse::<f64>().is_ok()
}

fn has_numeral(row: &Row<'_>) -> bool {
    row.cells.iter().any(|cell| is_numeral(&cell.text))
}

impl Layout {
    /// The header is the line that names the most columns, so titles, `sep=;` and a code fence above it do not matter.
    pub(crate) fn under_header(text: &str, matcher: &Matcher) -> Option<Self> {
        let headers = top_rows(text).filter_map(|(row, delimiter)| {
            let titles = || row.cells.iter().map(|cell| &*cell.text);
            let known = titles().filter(|it| matcher.knows_title(it) || title::usual(it).is_some()).count();
            let own: Vec<_> = titles().filter_map(title::own).collect();
            // A row of data may hold a column's title too, as in a wave called "Boss".
            let is_data = known * 2 <= row.cells.len() && has_numeral(&row);
            let head = Head::Titles { is_unmistakable: known > 1 || own.iter().any(|it| it.title == ENEMY) };
            (known > 0 && !is_data).then_some(((known, own.len()), Self { delimiter, start: row.at.start, head }))
        });
        headers.min_by_key(|(score, _)| Reverse(*score)).map(|(_, layout)| layout)
    }

    /// A header that names none of our columns: words alone, above as many cells with a number among them.
    pub(crate) fn under_foreign_header(text: &str) -> Option<Self> {
        let rows: Vec<_> = top_rows(text).collect();
        let headers = rows.iter().enumerate().filter(|(i, (row, delimiter))| {
            let next = rows[i + 1..].iter().find(|(_, other)| other == delimiter);
            let is_above_data = next.is_some_and(|(next, _)| next.width == row.width && has_numeral(next));
            row.cells.len() > 1 && !has_numeral(row) && is_above_data
        });
        let (_, (row, delimiter)) = headers.min_by_key(|(_, (row, _))| Reverse(row.cells.len()))?;
        let layout = Self { delimiter: *delimiter, start: row.at.start, head: Head::Titles { is_unmistakable: false } };
        Some(layout).filter(|_| !unfenced(text).starts_with(['{', '"']) || !text.contains("\":"))
    }

    /// The same among other text, where only a spreadsheet's tabs and a first cell that is no enemy show it.
    pub(crate) fn under_copied_header(text: &str, catalog: &Catalog) -> Option<Self> {
        Self::under_foreign_header(text).filter(|layout| {
            let header = Rows::new(text, layout.start, layout.delimiter).next().and_then(Result::ok);
            layout.delimiter == b'\t' && header.is_some_and(|row| Spec::parse(&row.cells[0].text, catalog).is_err())
        })
    }

    pub(crate) fn is_unmistakable(&self) -> bool {
        matches!(self.head, Head::Titles { is_unmistakable: true })
    }

    /// The row, from 1, and the column, from 0, that a spreadsheet shows this byte in.
    pub(crate) fn cell_at(&self, text: &str, at: usize) -> Option<(usize, usize)> {
        let mut breaks_in_cells = 0;
        for row in Rows::new(text, self.start, self.delimiter).map_while(Result::ok) {
            if at <= row.at.end {
                let cell = row.cells.iter().find(|cell| at <= cell.at.end).filter(|_| at >= row.at.start)?;
                return Some((text[..row.at.start].matches('\n').count() + 1 - breaks_in_cells, cell.index));
            }
            breaks_in_cells += text[row.at].matches('\n').count();
        }
        None
    }

    /// Rows that begin with a wave's number and an enemy, or with an enemy.
    pub(crate) fn without_header(text: &str, catalog: &Catalog) -> Option<Self> {
        let fence = top_lines(text).position(|line| is_fence(&text[line]));
        [Some(0), fence.map(|fence| fence + 1)].into_iter().flatten().find_map(|skipped| {
            let lines = || top_lines(text).skip(skipped).skip_while(|line| text[line.clone()].starts_with("sep="));
            let start = lines().next()?.start;
            // Spreadsheets copy with tabs, and then a comma is part of a number.
            DELIMITERS.into_iter().cycle().skip(2).take(DELIMITERS.len()).find_map(|delimiter| {
                let is_empty_wave = |row: &Row<'_>| {
                    row.cells.first().is_some_and(|it| is_numeral(&it.text))
                        && row.cells.get(1).is_none_or(|next| next.index > row.cells[0].index + 1)
                };
                let mut rows = lines().map(|line| row_at(text, &line, delimiter));
                let row = rows.find(|row| !row.as_ref().is_some_and(is_empty_wave))??;
                Some(Self { delimiter, start, head: Head::Usual { enemy: enemy_index(&row, delimiter, catalog)? } })
            })
        })
    }

    /// Refuses groups above the header, where sorting a whole sheet can put them.
    pub(super) fn check_titles(&self, roles: &[(usize, Role)], catalog: &Catalog, faults: &mut Faults<'_>) {
        let text = faults.text;
        let is_in = |index, title| roles.iter().any(|(at, role)| *at == index && role.name() == title);
        for line in top_lines(text).take_while(|line| line.start < self.start) {
            let Some(row) = row_at(text, &line, self.delimiter).filter(|row| row.cells.len() > 1) else { continue };
            let is_group = row.cells.iter().any(|cell| {
                (is_in(cell.index, ENEMY) && Spec::parse(&cell.text, catalog).is_ok())
                    || (is_in(cell.index, WAVE) && is_numeral(&cell.text))
            });
            if is_group {
                faults.error(&row.at, || {
                    Complaint::new("this row stands above the header", "move the header to the top")
                });
            }
        }
    }
}

fn enemy_index(row: &Row<'_>, delimiter: u8, catalog: &Catalog) -> Option<usize> {
    let (first, second) = (row.cells.first()?, row.cells.get(1));
    let enemy = if is_numeral(&first.text) { second? } else { first };
    // With tabs it comes from a spreadsheet, and a mistyped enemy should be reported as that.
    let is_word =
        enemy.text.trim().chars().all(|c| c.is_alphanumeric() || "._-:%".contains(c)) && !is_numeral(&enemy.text);
    let is_likely = is_word && delimiter == b'\t' && second.is_some();
    (is_likely || Spec::parse(&enemy.text, catalog).is_ok()).then_some(enemy.index)
}

pub(crate) fn explain_missing_header(faults: &mut Faults<'_>) {
    let first = top_lines(faults.text).next();
    let complaint = match first {
        None => "the file is empty".to_owned().into(),
        Some(_) if unfenced(faults.text).starts_with('{') => Complaint::new(
            "this is an object, and neither a sheet nor a list of Mindustry's",
            "Mindustry's waves stand between `[` and `]`; a Ninefold level needs no import",
        ),
        Some(_) => Complaint::new(
            "no row names the columns",
            "begin with a header such as `wave,enemy,count`, with commas, semicolons or tabs",
        ),
    };
    faults.add(Severity::Error, Some(&first.unwrap_or_default()), || complaint);
}
