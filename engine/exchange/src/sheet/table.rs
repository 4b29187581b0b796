//! The rows under a header, each cell with its column. A row that does not fit the header is refused.

use ninefold_content::Severity;

use super::column::{Column, Kind, Unit, WAVE};
use super::grid::{Break, Cell, Row, Rows};
use super::header;
use super::layout::{Head, Layout, is_fence};
use super::number::Notation;
use super::title::{self, Role};
use crate::draft::too_many_values;
use crate::faults::{Complaint, Faults};
use crate::matcher::Matcher;

/// An interval of this many seconds is more likely milliseconds or frames.
const LONG_INTERVAL: f64 = 60.0;

pub(super) struct Table<'a> {
    /// By rising index.
    roles: Vec<(usize, Role)>,
    /// One for each role, or none if there is no header.
    titles: Vec<Cell<'a>>,
    pub(super) rows: Vec<Row<'a>>,
    pub(super) notation: Notation,
    /// 1, or 0 in a sheet that counts from there.
    pub(super) first_wave: u8,
}

impl<'a> Table<'a> {
    /// Gives nothing after an error that leaves no use in reading on.
    pub(super) fn read(layout: &Layout, matcher: &mut Matcher, faults: &mut Faults<'a>) -> Option<Self> {
        let mut rows = all_rows(layout, faults)?;
        let (roles, titles) = match layout.head {
            Head::Usual { enemy } => (header::usual_roles(enemy), Vec::new()),
            Head::Titles { .. } if rows.is_empty() => {
                let complaint =
                    || Complaint::new("the header is on the line of a code fence", "begin a new line for it");
                faults.error(&(layout.start..layout.start + 1), complaint);
                return None;
            }
            Head::Titles { .. } => {
                let header = rows.remove(0);
                rows.retain(|row| !repeats(row, &header) && !is_aside(row));
                let roles = header::roles_of(&header, &rows, matcher, faults)?;
                layout.check_titles(&roles, &matcher.catalog, faults);
                keep_fitting(&mut rows, header.width, layout.delimiter, faults);
                (roles, header.cells)
            }
        };
        let is_number = |role| matches!(role, Role::OneEnemy | Role::Read(Column { kind: Kind::Number(_), .. }));
        let notation = Notation::of(cells_in(&rows, &roles, is_number).map(|cell| &*cell.text), layout.delimiter);
        let mut table = Self { roles, titles, rows, notation, first_wave: 1 };
        if table.titles.is_empty() {
            table.name_the_columns(faults);
        }
        let zero = table.numbers_in(WAVE).find(|&(_, number)| number == 0.0).map(|(cell, _)| cell.at.clone());
        if let Some(zero) = zero {
            table.first_wave = 0;
            faults.warn(&zero, || "this sheet counts its waves from 0, so its wave 0 became wave 1".to_owned());
        }
        table.doubt_intervals(matcher, faults);
        Some(table)
    }

    pub(super) fn role(&self, cell: &Cell<'_>, faults: &mut Faults<'_>) -> Role {
        position(&self.roles, cell).map(|found| self.roles[found].1).unwrap_or_else(|| {
            let advice = "give it one; a column whose title begins with `#` is left out";
            faults.error(&cell.at, || Complaint::new("this cell's column has no title", advice));
            Role::Skipped
        })
    }

    pub(super) fn title_above(&self, cell: &Cell<'_>) -> Option<&Cell<'a>> {
        self.titles.get(position(&self.roles, cell)?)
    }

    pub(super) fn has(&self, title: &str) -> bool {
        self.roles.iter().any(|(_, role)| role.name() == title)
    }

    /// Whether it has a column for each enemy.
    pub(super) fn is_wide(&self) -> bool {
        self.roles.iter().any(|(_, role)| *role == Role::OneEnemy)
    }

    /// The columns in other units than their keys'.
    pub(super) fn converted(&self) -> Vec<&'static Column> {
        let columns =
            self.roles.iter().filter_map(|(_, role)| if let Role::Read(it) = role { Some(*it) } else { None });
        columns.filter(|column| column.unit != Unit::Own).collect()
    }

    /// The plainly written numbers of a column.
    fn numbers_in(&self, title: &'static str) -> impl Iterator<Item = (&Cell<'a>, f64)> {
        let cells = cells_in(&self.rows, &self.roles, move |role| role.name() == title);
        cells.filter_map(|cell| Some((cell, cell.text.trim().parse().ok()?)))
    }

    /// Another game's title does not say what its unit is.
    fn doubt_intervals(&self, matcher: &Matcher, faults: &mut Faults<'_>) {
        let Some((cell, _)) = self.numbers_in("interval").find(|&(_, seconds)| seconds >= LONG_INTERVAL) else {
            return;
        };
        if self.title_above(cell).is_some_and(|it| title::own(&it.text).is_none() && !matcher.knows_title(&it.text)) {
            let advice = faults.asker.words(
                "for milliseconds, use `--map-column TITLE=interval_ms`",
                "for milliseconds, title the column `interval_ms`",
            );
            faults.warn(&cell.at, || Complaint::new("this long interval was read as seconds", advice));
        }
    }

    /// Rows from a sheet of the designer's own order would otherwise be misread in silence.
    fn name_the_columns(&self, faults: &mut Faults<'_>) {
        let indices = || self.rows.iter().flat_map(|row| &row.cells).map(|cell| cell.index);
        let used = indices().min().unwrap_or(0)..=indices().max().unwrap_or(0);
        let titles = self.roles.iter().filter(|(index, _)| used.contains(index));
        let titles: Vec<_> = titles.map(|(_, role)| format!("`{}`", role.name())).collect();
        // A row as wide as an export's is one of those. Its last three columns, from `only` on, may be left out.
        let is_export = self.rows.iter().all(|row| matches!(self.roles.len().checked_sub(row.width), Some(0..=3)));
        if titles.len() > 1 && !is_export {
            let message = format!("with no header, the columns were read as {}", titles.join(", "));
            faults.add(Severity::Warning, None, || Complaint::new(message, "for another order, copy the header too"));
        }
    }
}

fn position(roles: &[(usize, Role)], cell: &Cell<'_>) -> Option<usize> {
    roles.binary_search_by_key(&cell.index, |&(index, _)| index).ok()
}

fn cells_in<'r, 'a>(
    rows: &'r [Row<'a>],
    roles: &'r [(usize, Role)],
    is_wanted: impl Fn(Role) -> bool,
) -> impl Iterator<Item = &'r Cell<'a>> {
    let is_in_one = move |cell: &&Cell<'_>| position(roles, cell).is_some_and(|found| is_wanted(roles[found].1));
    rows.iter().flat_map(|row| &row.cells).filter(is_in_one)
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
