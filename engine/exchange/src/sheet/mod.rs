//! Spreadsheets: a row for each group, under a header that names the columns. This file gathers rows into waves.

mod column;
mod grid;
mod layout;
mod number;
mod table;
mod text;
mod value;
mod write;

use std::collections::BTreeMap;

use column::{Column, ENEMY, Kind, Owner, WAVE};
use grid::Row;
pub(crate) use layout::{Layout, explain_missing_header};
use ninefold_content::{Catalog, Severity, limits, quoted};
use number::Notation;
use serde_json::Value;
use table::Table;
pub use write::Dialect;
pub(crate) use write::write;

use crate::draft::{Budget, Draft, Field, Object, Wave};
use crate::faults::{Complaint, Faults, Span};
use crate::options::{Substitutes, WaveCount};

/// What the numbers in the `wave` column stand for.
#[derive(Clone, Copy)]
pub(crate) enum Numbering {
    /// Places in the level, up to this one. A number that is left out is an empty wave.
    Kept(Option<WaveCount>),
    /// Only which rows go together, and in what order.
    Closed,
}

/// Gives nothing after an error that leaves no use in reading on.
pub(crate) fn read(
    layout: &Layout,
    numbering: Numbering,
    catalog: &Catalog,
    substitutes: &mut Substitutes,
    faults: &mut Faults<'_>,
) -> Option<Draft> {
    let mut table = Table::read(layout, catalog, faults)?;
    let notation = table.notation(layout.delimiter);
    let rows = std::mem::take(&mut table.rows);
    let (mut waves, mut budget) = (BTreeMap::<Option<usize>, Wave>::new(), Budget::default());
    // A blank cell goes on with the wave above it, as a merged one does.
    let mut number = None;
    for row in rows {
        let Some(Entry { wave, own, mut group }) = Entry::read(&row, &table, notation, faults) else { continue };
        number = wave.or(number);
        if let (Numbering::Kept(Some(last)), Some(number)) = (numbering, number)
            && number > last.get()
        {
            continue;
        }
        if let Some(enemy) = group.iter_mut().find(|field| field.key == ENEMY)
            && let Some(spec) = enemy.value.as_str().and_then(|theirs| substitutes.spec_for(theirs))
        {
            enemy.value = spec.into();
        }
        let wave = waves.entry(number).or_default();
        wave.own.at.get_or_insert_with(|| row.at.clone());
        for field in own {
            match wave.own.fields.iter().find(|earlier| earlier.key == field.key) {
                None => {
                    budget.spend(&field.value, &field.at, faults)?;
                    wave.own.fields.push(field);
                }
                Some(earlier) if earlier.value == field.value => {}
                Some(earlier) => disagree(&earlier.at, &field, faults),
            }
        }
        if !group.is_empty() {
            budget.spend_on_object(&group, &row.at, faults)?;
            wave.groups.push(Object::new(row.at, group));
        }
    }
    Some(match numbering {
        Numbering::Kept(_) => in_their_places(waves, table.has(WAVE), faults),
        Numbering::Closed => {
            let is_loose = waves.len() == 1 && waves.get(&None).is_some_and(|wave| wave.own.fields.is_empty());
            Draft { waves: waves.into_values().collect(), is_loose }
        }
    })
}

fn disagree(earlier: &Span, field: &Field, faults: &mut Faults<'_>) {
    let text = faults.text;
    faults.error(&field.at, || {
        let message = format!("an earlier row gives this wave's `{}` as {}", field.key, quoted(&text[earlier.clone()]));
        Complaint::new(message, "give it in one of the wave's rows, or alike in all")
    });
}

fn in_their_places(numbered: BTreeMap<Option<usize>, Wave>, has_numbers: bool, faults: &mut Faults<'_>) -> Draft {
    let mut waves = Vec::new();
    for (number, wave) in numbered {
        match number {
            Some(number) => {
                let gap = || Wave { own: Object { at: wave.own.at.clone(), fields: Vec::new() }, groups: Vec::new() };
                waves.resize_with(number - 1, gap);
            }
            None if has_numbers => {
                faults
                    .add(Severity::Error, wave.own.at.as_ref(), || "the first row needs its wave's number".to_owned());
                continue;
            }
            // Its title may be the one that was refused.
            None if !faults.report.is_ok() => {}
            None => faults.add(Severity::Warning, None, || format!("with no column `{WAVE}`, all rows are one wave")),
        }
        waves.push(wave);
    }
    Draft { waves, is_loose: false }
}

/// What one row says.
struct Entry {
    /// From 1.
    wave: Option<usize>,
    own: Vec<Field>,
    group: Vec<Field>,
}

impl Entry {
    /// Leaves out a faulty cell, and gives nothing if the row cannot do without it.
    fn read(row: &Row<'_>, table: &Table<'_>, notation: Notation, faults: &mut Faults<'_>) -> Option<Self> {
        let (mut entry, mut is_usable) = (Self { wave: None, own: Vec::new(), group: Vec::new() }, true);
        for cell in &row.cells {
            let Some(column) = table.column(cell, faults) else { continue };
            let read = value::read(&cell.text, column.kind, notation).and_then(|(value, doubt)| {
                if column.title == WAVE {
                    entry.wave = Some(wave_number(&value, &cell.text)?);
                }
                Ok((value, doubt))
            });
            match read {
                Ok(_) if column.title == WAVE => {}
                Ok((value, doubt)) => {
                    doubt.into_iter().for_each(|doubt| faults.warn(&cell.at, || doubt.about(column.title)));
                    let fields = if column.owner == Owner::Wave { &mut entry.own } else { &mut entry.group };
                    fields.push(Field { key: column.key, part: column.part, value, at: cell.at.clone() });
                }
                Err(complaint) => {
                    faults.error(&cell.at, || complaint.about(column.title));
                    is_usable &= ![WAVE, ENEMY].contains(&column.title);
                }
            }
        }
        join_switches(&mut entry.group, faults);
        let says_something = entry.wave.is_some() || !entry.own.is_empty() || !entry.group.is_empty();
        (is_usable && says_something).then_some(entry)
    }
}

fn wave_number(value: &Value, cell: &str) -> Result<usize, Complaint> {
    let shown = quoted(cell.trim());
    match value.as_f64().unwrap_or(f64::INFINITY) {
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
