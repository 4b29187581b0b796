//! The rows under a header, each cell with its column. A row that does not fit the header is refused.

use ninefold_content::{Catalog, Severity};

use super::column::{Column, Kind};
use super::grid::{Break, Cell, Row, Rows};
use super::layout::{self, Head, Layout, Role, is_fence};
use super::number::Notation;
use crate::draft::too_many_values;
use crate::faults::{Complaint, Faults};

pub(super) struct Table<'a> {
    /// By rising index.
    roles: Vec<(usize, Role)>,
    pub(super) rows: Vec<Row<'a>>,
}

impl<'a> Table<'a> {
    /// Gives nothing after an error that leaves no use in reading on.
    pub(super) fn read(layout: &Layout, catalog: &Catalog, faults: &mut Faults<'a>) -> Option<Self> {
        let mut rows = all_rows(layout, faults)?;
        let Head::Usual { enemy } = layout.head else {
            if rows.is_empty() {
                let complaint =
                    || Complaint::new("the header is on the line of a code fence", "begin a new line for it");
                faults.error(&(layout.start..layout.start + 1), complaint);
                return None;
            }
            let header = rows.remove(0);
            let roles = layout::roles_of(&header, faults)?;
            layout.check_titles(&roles, catalog, faults);
            rows.retain(|row| !repeats(row, &header) && !is_aside(row));
            keep_fitting(&mut rows, header.width, layout.delimiter, faults);
            return Some(Self { roles, rows });
        };
        let table = Self { roles: layout::usual_roles(enemy), rows };
        table.name_the_columns(faults);
        Some(table)
    }

    fn role(&self, cell: &Cell<'_>) -> Option<Role> {
        self.roles.binary_search_by_key(&cell.index, |&(index, _)| index).ok().map(|found| self.roles[found].1)
    }

    /// The column that a cell is read by, if any.
    pub(super) fn column(&self, cell: &Cell<'_>, faults: &mut Faults<'_>) -> Option<&'static Column> {
        let role = self.role(cell);
        if role.is_none() {
            let advice = "give it one; a column whose title begins with `#` is left out";
            faults.error(&cell.at, || Complaint::new("this cell's column has no title", advice));
        }
        if let Role::Read(column) = role? { Some(column) } else { None }
    }

    pub(super) fn has(&self, title: &str) -> bool {
        self.roles.iter().any(|(_, role)| matches!(role, Role::Read(column) if column.title == title))
    }

    pub(super) fn notation(&self, delimiter: u8) -> Notation {
        let is_number =
            |cell: &&Cell<'_>| matches!(self.role(cell), Some(Role::Read(Column { kind: Kind::Number(_), .. })));
        Notation::of(self.rows.iter().flat_map(|row| &row.cells).filter(is_number).map(|cell| &*cell.text), delimiter)
    }

    /// Rows from a sheet of the designer's own order would otherwise be misread in silence.
    fn name_the_columns(&self, faults: &mut Faults<'_>) {
        let indices = || self.rows.iter().flat_map(|row| &row.cells).map(|cell| cell.index);
        let used = indices().min().unwrap_or(0)..=indices().max().unwrap_or(0);
        let titles = self.roles.iter().filter(|(index, _)| used.contains(index)).filter_map(|(_, role)| match role {
            Role::Read(column) => Some(format!("`{}`", column.title)),
            Role::Skipped => None,
        });
        let titles: Vec<_> = titles.collect();
        // A row as wide as an export's is one of those.
        let is_export = self.rows.iter().all(|row| row.width == self.roles.len());
        if titles.len() > 1 && !is_export {
            let message = format!("with no header, the columns were read as {}", titles.join(", "));
            faults.add(Severity::Warning, None, || Complaint::new(message, "for another order, copy the header too"));
        }
    }
}

/// Up to the end of the text, or of the code fence that the table is in.
fn all_rows<'a>(layout: &Layout, faults: &mut Faults<'a>) -> Option<Vec<Row<'a>>> {
    let (text, mut rows) = (faults.text, Vec::new());
    for row in Rows::new(text, layout.start, layout.delimiter) {
        match row {
            Ok(row) if is_fence(&text[row.at.clone()]) => {
                let (is_opened, rest) = (text[..layout.start].lines().any(is_fence), &text[row.at.end..]);
                if !rest.trim().is_empty() && (!is_opened || rest.lines().any(is_fence)) {
                    let message = "the table ends at this code fence, but more may follow";
                    faults.error(&row.at, || Complaint::new(message, "keep one table, and remove the rest"));
                }
                break;
            }
            Ok(row) => rows.push(row),
            Err(Break::OpenQuote(at)) => {
                let advice = "end the cell with `\"`, and write a quote within it twice";
                faults.error(&at, || Complaint::new("this quote is not closed at the end of a cell", advice));
                return None;
            }
            Err(Break::TooManyCells(at)) => {
                faults.error(&at, too_many_values);
                return None;
            }
        }
    }
    Some(rows)
}

/// Whether it is the header again, as where two exports were joined.
fn repeats(row: &Row<'_>, header: &Row<'_>) -> bool {
    let is_same = |(ours, theirs): (&Cell<'_>, &Cell<'_>)| {
        ours.index == theirs.index && ours.text.trim_start_matches('\u{feff}') == theirs.text
    };
    row.cells.len() == header.cells.len() && row.cells.iter().zip(&header.cells).all(is_same)
}

/// Whether it is a comment, or the rule under the header of a chat's table.
fn is_aside(row: &Row<'_>) -> bool {
    let is_rule = |cell: &Cell<'_>| cell.text.contains("--") && cell.text.chars().all(|c| "-: ".contains(c));
    row.cells.iter().all(is_rule) || matches!(&row.cells[..], [only] if only.index == 0 && only.text.starts_with("# "))
}

/// A delimiter too many or too few shifts the cells after it into other columns, where they may well make sense.
fn keep_fitting(rows: &mut Vec<Row<'_>>, width: usize, delimiter: u8, faults: &mut Faults<'_>) {
    // Some programs end each row with a delimiter.
    let ends_blank = |row: &Row<'_>| row.width == width + 1 && row.cells.last().is_some_and(|it| it.index < width);
    let all_end_blank = rows.len() > 1 && rows.iter().all(ends_blank);
    let count = |row: &Row<'_>| format!("this row has {} cells, and the header has {width}", row.width);
    rows.retain(|row| {
        let fits = row.width <= width || all_end_blank;
        if !fits {
            let example = if delimiter == b',' { ", such as \"0,5\"," } else { "" };
            let advice = || format!("a cell with {:?} in it{example} needs quotes around it", char::from(delimiter));
            faults.error(&row.at, || Complaint::new(count(row), advice()));
        }
        fits
    });
    let mut short = rows.iter().filter(|row| row.width < width && row.width > 1);
    if let Some(row) = short.next() {
        let more = match short.count() {
            0 => String::new(),
            more => format!(", here and in {more} more"),
        };
        faults.warn(&row.at, || format!("{}; the last ones were taken to be empty{more}", count(row)));
    }
}
