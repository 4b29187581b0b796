//! Finding the table in a text: where it starts, what parts its cells, and which column is which.

use std::cmp::Reverse;

use ninefold_content::{Catalog, Severity, Spec, advice, quoted, unfenced};

use super::column::{COLUMNS, Column, ENEMY, WAVE, normal};
use super::grid::{Break, Row, Rows};
use crate::faults::{Complaint, Faults, Span};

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
    /// A header, and the columns that it is known to name.
    Titles(Vec<&'static Column>),
    /// The order of an export, with the enemy in the cell of this index.
    Usual { enemy: usize },
}

/// What a column of the text is.
#[derive(Clone, Copy)]
pub(super) enum Role {
    Read(&'static Column),
    /// The designer's own, or one whose title has been refused.
    Skipped,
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

pub(super) fn is_fence(line: &str) -> bool {
    ["```", "~~~"].iter().any(|mark| line.trim_start().starts_with(mark))
}

fn is_numeral(text: &str) -> bool {
    text.trim().parse::<f64>().is_ok()
}

impl Layout {
    /// The header is the line that names the most columns, so titles, `sep=;` and a code fence above it do not matter.
    pub(crate) fn under_header(text: &str) -> Option<Self> {
        let candidates = top_lines(text).flat_map(|line| DELIMITERS.map(|delimiter| (line.clone(), delimiter)));
        let headers = candidates.filter_map(|(line, delimiter)| {
            let cells = row_at(text, &line, delimiter)?.cells;
            let known: Vec<_> = cells.iter().filter_map(|cell| Column::titled(&cell.text)).collect();
            // A row of data may hold a column's title too, as in a wave called "Boss".
            let is_data = known.len() * 2 <= cells.len() && cells.iter().any(|cell| is_numeral(&cell.text));
            (!known.is_empty() && !is_data).then_some((known, line.start, delimiter))
        });
        let (known, start, delimiter) = headers.min_by_key(|(known, ..)| Reverse(known.len()))?;
        Some(Self { delimiter, start, head: Head::Titles(known) })
    }

    /// Whether the header could not be a stray word in some other text.
    pub(crate) fn is_unmistakable(&self) -> bool {
        matches!(&self.head, Head::Titles(known) if known.len() > 1 || known.iter().any(|it| it.title == ENEMY))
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
        let is_in = |index, title| {
            roles.iter().any(|(at, role)| *at == index && matches!(role, Role::Read(it) if it.title == title))
        };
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
        enemy.text.trim().chars().all(|c| c.is_alphanumeric() || "._-".contains(c)) && !is_numeral(&enemy.text);
    let is_likely = is_word && delimiter == b'\t' && second.is_some();
    (is_likely || Spec::parse(&enemy.text, catalog).is_ok()).then_some(enemy.index)
}

/// The roles of an export's columns, shifted so that the enemy is at this index.
pub(super) fn usual_roles(enemy: usize) -> Vec<(usize, Role)> {
    let placed = COLUMNS.iter().enumerate().filter_map(|(i, column)| Some(((enemy + i).checked_sub(1)?, column)));
    placed.map(|(index, column)| (index, Role::Read(column))).collect()
}

/// The roles that a header gives, by rising index. Nothing if it has no enemies.
pub(super) fn roles_of(header: &Row<'_>, faults: &mut Faults<'_>) -> Option<Vec<(usize, Role)>> {
    let (mut roles, mut seen) = (Vec::new(), Vec::new());
    for cell in &header.cells {
        let title = cell.text.trim();
        let role = match Column::titled(title) {
            Some(column) if !seen.contains(&column.title) => {
                seen.push(column.title);
                Role::Read(column)
            }
            Some(column) => {
                faults.error(&cell.at, || {
                    Complaint::new(format!("duplicate column `{}`", column.title), "keep one of them")
                });
                Role::Skipped
            }
            None if title.starts_with('#') => Role::Skipped,
            None => {
                faults.error(&cell.at, || unknown(title));
                Role::Skipped
            }
        };
        roles.push((cell.index, role));
    }
    let place = |title| header.cells.iter().find(|cell| normal(&cell.text) == title);
    if let (Some(name), Some(enemy), None) = (place("name"), place(ENEMY), place("wave_name"))
        && name.index < enemy.index
    {
        faults.warn(&name.at, || Complaint::new("`name` names a group's enemies", "a wave's name goes in `wave_name`"));
    }
    // A misspelt title is one problem, not two.
    if !seen.contains(&ENEMY) && faults.report.is_ok() {
        faults.error(&header.at, || format!("the header needs the column `{ENEMY}`"));
    }
    seen.contains(&ENEMY).then_some(roles)
}

fn unknown(title: &str) -> Complaint {
    // An export's byte-order mark, as Windows-1252 shows it. Every letter past ASCII has fared the same.
    if title.starts_with("ï»¿") {
        return Complaint::new("this sheet was opened in the wrong encoding", "open the export again, as UTF-8");
    }
    let advice = advice(&normal(title), COLUMNS.iter().map(|column| column.title));
    let stop = if advice.ends_with('?') { "" } else { "." };
    let advice = format!("{advice}{stop} A column whose title begins with `#` is left out");
    Complaint::new(format!("unknown column {}", quoted(title)), advice)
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
