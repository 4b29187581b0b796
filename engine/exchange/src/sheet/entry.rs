//! What one row of a sheet says.

use ninefold_content::{Catalog, limits, quoted};
use serde_json::Value;

use super::column::{self, Column, ENEMY, Kind, Owner, Unit, WAVE};
use super::grid::Row;
use super::table::Table;
use super::title::Role;
use super::{grades, value};
use crate::draft::{self, Field};
use crate::faults::{Complaint, Faults};

pub(super) struct Entry {
    /// From 1.
    pub(super) wave: Option<usize>,
    pub(super) own: Vec<Field>,
    /// In a sheet with a column for each enemy, what the row's groups have in common.
    pub(super) group: Vec<Field>,
    /// The enemy and the count of each such column that sends any.
    pub(super) counts: Vec<[Field; 2]>,
}

impl Entry {
    /// Leaves out a faulty cell, and gives nothing if the row cannot do without it.
    pub(super) fn read(row: &Row<'_>, table: &Table<'_>, faults: &mut Faults<'_>) -> Option<Self> {
        let mut entry = Self { wave: None, own: Vec::new(), group: Vec::new(), counts: Vec::new() };
        let mut is_usable = true;
        for cell in &row.cells {
            let (column, enemy) = match table.role(cell, faults) {
                Role::Read(column) => (column, None),
                Role::OneEnemy => (column::count(), table.title_above(cell)),
                Role::Skipped => continue,
            };
            let read = value::read(&cell.text, column.kind, table.notation).and_then(|(value, doubt)| {
                if column.title == WAVE {
                    entry.wave = Some(wave_number(&value, &cell.text, table.first_wave)?);
                }
                Ok((value, doubt))
            });
            match read {
                Ok(_) if column.title == WAVE => {}
                Ok((value, doubt)) => {
                    doubt.into_iter().for_each(|doubt| faults.warn(&cell.at, || doubt.about(column.title)));
                    let field = Field { key: column.key, part: column.part, value, at: cell.at.clone() };
                    match enemy {
                        Some(_) if field.value == 0 => {}
                        Some(title) => {
                            let value = title.text.trim().into();
                            entry.counts.push([Field { key: ENEMY, part: None, value, at: title.at.clone() }, field]);
                        }
                        None if column.owner == Owner::Wave => entry.own.push(field),
                        None => entry.group.push(field),
                    }
                }
                Err(complaint) => {
                    faults.error(&cell.at, || complaint.about(column.title));
                    is_usable &= ![WAVE, ENEMY].contains(&column.title);
                }
            }
        }
        join_switches(&mut entry.group, faults);
        let is_blank =
            entry.wave.is_none() && entry.own.is_empty() && entry.group.is_empty() && entry.counts.is_empty();
        (is_usable && !is_blank).then_some(entry)
    }
}

/// `first` is the number that the sheet gives its first wave.
fn wave_number(value: &Value, cell: &str, first: u8) -> Result<usize, Complaint> {
    let shown = quoted(cell.trim());
    match value.as_f64().unwrap_or(f64::INFINITY) + 1.0 - f64::from(first) {
        number if number > limits::WAVES as f64 => {
            Err(format!("is {shown}, past the limit of {} waves", limits::grouped(limits::WAVES)).into())
        }
        number if number < 1.0 || number.fract() != 0.0 => {
            Err(format!("must be a whole number, counted from 1, not {shown}").into())
        }
        number => Ok(number as usize),
    }
}

/// Makes the id of `drop` or `evolve` a part of the object that their further columns fill.
fn join_switches(fields: &mut Vec<Field>, faults: &mut Faults<'_>) {
    for Column { title, key, kind, .. } in &column::COLUMNS {
        let Kind::Switch { main, stands_alone } = *kind else { continue };
        let is_part = |field: &Field| field.key == *key && field.part.is_some();
        let part = fields.iter().find(|field| is_part(field)).map(|field| field.at.clone());
        match (fields.iter_mut().find(|it| it.key == *key && it.part.is_none() && it.value.is_string()), part) {
            (Some(id), part) if part.is_some() || !stands_alone => id.part = Some(main),
            (None, Some(at)) => {
                faults.error(&at, || format!("this needs an id in the column `{title}`"));
                fields.retain(|field| !is_part(field));
            }
            _ => {}
        }
    }
}

/// Turns what a column gives in another unit into its key's own. A value of an unknown enemy is dropped.
pub(super) fn convert(group: &mut Vec<Field>, column: &Column, catalog: &Catalog, faults: &mut Faults<'_>) {
    let spec = group.iter().find(|field| field.key == ENEMY).and_then(|field| field.value.as_str());
    let base = spec.and_then(|spec| catalog.enemies.find(spec.split('.').next()?).ok()).map(|id| &catalog.enemies[id]);
    let unit = match column.unit {
        Unit::Own => return,
        Unit::Grades(grading) => return grades::merge(group, column, grading, catalog, faults),
        Unit::Milliseconds => Some(1_000.0),
        Unit::HitPoints => base.map(|enemy| enemy.health.to_f64()),
        Unit::Gold => base.map(|enemy| enemy.bounty.to_f64()),
    };
    group.retain_mut(|field| {
        let Some(number) = field.value.as_f64().filter(|_| field.key == column.key) else { return true };
        if unit == Some(0.0) && number != 0.0 {
            faults
                .warn(&field.at, || format!("this enemy's own `{}` is 0, and no multiple of that is more", column.key));
        }
        let Some(unit) = unit.filter(|&unit| unit > 0.0) else { return false };
        let converted = (number / unit * 1e6).round() / 1e6;
        field.value = draft::number(if converted.is_finite() { converted } else { number });
        true
    });
}
