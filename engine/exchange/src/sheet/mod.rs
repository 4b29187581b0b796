//! Spreadsheets: a row for each group, under a header that names the columns. This file gathers rows into waves.

mod column;
mod entry;
mod grades;
mod grid;
mod header;
mod layout;
mod number;
mod table;
mod text;
mod title;
mod value;
mod write;

use std::collections::BTreeMap;

use column::{ENEMY, WAVE};
use entry::Entry;
pub(crate) use layout::{Layout, explain_missing_header};
use ninefold_content::{Severity, quoted};
use table::Table;
pub(crate) use title::Role;
pub use title::column_choices;
pub use write::Dialect;
pub(crate) use write::write;

use crate::draft::{Budget, Draft, Field, Object, Wave};
use crate::faults::{Complaint, Faults, Span};
use crate::matcher::Matcher;
use crate::options::WaveCount;

/// What the numbers in the `wave` column stand for.
#[derive(Clone, Copy)]
pub(crate) enum Numbering {
    /// Places in the level, up to this one. A number that is left out is an empty wave.
    Places(Option<WaveCount>),
    /// Only which rows go together, and in what order.
    Closed,
}

/// Gives nothing after an error that leaves no use in reading on.
pub(crate) fn read(
    layout: &Layout,
    numbering: Numbering,
    matcher: &mut Matcher,
    faults: &mut Faults<'_>,
) -> Option<Draft> {
    let mut table = Table::read(layout, matcher, faults)?;
    let (rows, is_wide, converted) = (std::mem::take(&mut table.rows), table.is_wide(), table.converted());
    let (mut waves, mut budget) = (BTreeMap::<Option<usize>, Wave>::new(), Budget::default());
    // A blank cell goes on with the wave above it, as a merged one does.
    let mut number = None;
    for row in rows {
        let Some(Entry { wave, own, group, counts }) = Entry::read(&row, &table, faults) else { continue };
        number = wave.or(number);
        if let (Numbering::Places(Some(last)), Some(number)) = (numbering, number)
            && number > last.get()
        {
            continue;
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
        let mut groups = Vec::new();
        for own in counts {
            let copy = [&own[..], &group].concat();
            budget.spend_on_copy(&copy, &row.at, faults)?;
            budget.spend_on_object(&copy, &row.at, faults)?;
            groups.push(copy);
        }
        if !is_wide && !group.is_empty() {
            budget.spend_on_object(&group, &row.at, faults)?;
            groups.push(group);
        }
        for mut group in groups {
            substitute(&mut group, matcher);
            converted.iter().for_each(|column| entry::convert(&mut group, column, &matcher.catalog, faults));
            wave.groups.push(Object::new(row.at.clone(), group));
        }
    }
    Some(match numbering {
        Numbering::Places(_) => in_their_places(waves, table.has(WAVE), faults),
        Numbering::Closed => {
            let is_loose = waves.len() == 1 && waves.get(&None).is_some_and(|wave| wave.own.fields.is_empty());
            Draft { waves: waves.into_values().collect(), is_loose }
        }
    })
}

fn substitute(group: &mut [Field], matcher: &mut Matcher) {
    for field in group {
        let ours = match (field.key, field.value.as_str()) {
            (ENEMY, Some(theirs)) => matcher.enemy(theirs),
            ("path", Some(theirs)) => matcher.path(theirs),
            _ => None,
        };
        if let Some(ours) = ours {
            field.value = ours.into();
        }
    }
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
