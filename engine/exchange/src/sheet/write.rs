//! A level's waves as CSV.

use ninefold_content::Document;
use serde_json::{Value, json};

use super::column::{COLUMNS, Column, Kind, ONLY, Owner, PROPERTIES, WAVE};
use super::{grid, value};

/// How a sheet parts its cells and its decimals.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Dialect {
    /// `1.5,2`
    #[default]
    Commas,
    /// `1,5;2`, which is what Excel expects where decimals take a comma.
    Semicolons,
    /// With decimal points.
    Tabs,
}

pub(crate) fn write(level: &Document, dialect: Dialect) -> String {
    // Without the mark, Excel reads the file in the system's old code page.
    let mut csv = String::from('\u{feff}');
    let waves = crate::waves();
    let is_used = |key: &'static str| {
        (0..level.count(&waves)).map(|index| waves.index(index)).any(|wave| {
            let groups = wave.key("groups");
            level.has(&wave.key(key)) || (0..level.count(&groups)).any(|row| level.has(&groups.index(row).key(key)))
        })
    };
    // A sheet that has no use for the later columns stays as the first release wrote it.
    let unused: &[_] = if is_used(PROPERTIES) {
        &[]
    } else if is_used(ONLY) {
        &[PROPERTIES]
    } else {
        &[ONLY, PROPERTIES]
    };
    let columns = || COLUMNS.iter().filter(move |column| !unused.contains(&column.key));
    line(&mut csv, columns().map(|column| column.title.to_owned()), dialect);
    for index in 0..level.count(&waves) {
        let (wave, groups) = (waves.index(index), waves.index(index).key("groups"));
        let mut own = json!({});
        for column in COLUMNS.iter().filter(|column| column.owner == Owner::Wave) {
            own[column.key] = level.get(&wave.key(column.key)).unwrap_or_default();
        }
        for row in 0..level.count(&groups).max(1) {
            let group = level.get(&groups.index(row)).unwrap_or_default();
            let cells = columns().map(|column| match column.owner {
                _ if column.title == WAVE => (index + 1).to_string(),
                Owner::Group => cell(column, &group[column.key], dialect),
                // Once, so that there is one cell to change.
                Owner::Wave if row == 0 => cell(column, &own[column.key], dialect),
                Owner::Wave => String::new(),
            });
            line(&mut csv, cells, dialect);
        }
    }
    csv
}

/// `whole` is the value of the column's key.
fn cell(column: &Column, whole: &Value, dialect: Dialect) -> String {
    if whole.is_null() {
        return String::new();
    }
    let switch = COLUMNS.iter().find_map(|it| match it.kind {
        Kind::Switch { main, stands_alone } if it.key == column.key => Some((main, stands_alone)),
        _ => None,
    });
    let value = match (switch, column.part) {
        (Some((main, stands_alone)), part) if fits_columns(whole, column, main, stands_alone) => {
            &whole[part.unwrap_or(main)]
        }
        (Some(_), Some(_)) => &Value::Null,
        (Some((main, _)), None) if value::passes_for_flag(whole) => &json!({ main: whole }),
        _ => whole,
    };
    value::write(value, column.kind, dialect)
}

/// Whether an object would come back the same from its columns. Any other is written into one cell, as JSON.
fn fits_columns(object: &Value, column: &Column, main: &str, stands_alone: bool) -> bool {
    let has_column = |key: &String| key == main || column.parts().any(|part| part == key);
    object.as_object().is_some_and(|members| members.keys().all(has_column))
        && (!stands_alone || column.parts().any(|part| !object[part].is_null()))
        && !value::passes_for_flag(&object[main])
}

fn line(csv: &mut String, cells: impl Iterator<Item = String>, dialect: Dialect) {
    let delimiter = match dialect {
        Dialect::Commas => ',',
        Dialect::Semicolons => ';',
        Dialect::Tabs => '\t',
    };
    for (index, cell) in cells.enumerate() {
        if index > 0 {
            csv.push(delimiter);
        }
        // LibreOffice offers to split at all three at once, so each is quoted in every dialect.
        let needs_quotes = cell.contains([',', ';', '\t', '\n', '"']) || cell.ends_with(char::is_whitespace);
        *csv += &if needs_quotes { grid::in_quotes(&cell) } else { cell };
    }
    *csv += "\r\n";
}
