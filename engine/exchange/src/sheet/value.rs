//! A cell as the value of a key, and back.

use ninefold_content::{Document, Pointer, canonical, limits, quoted};
use serde_json::Value;

use super::column::Kind;
use super::number::{self, Notation};
use super::{Dialect, text};
use crate::draft;
use crate::faults::Complaint;

/// The value, and what the designer should check about it. A complaint reads on from the column's title.
pub(super) fn read(cell: &str, kind: Kind, notation: Notation) -> Result<(Value, Option<Complaint>), Complaint> {
    let trimmed = cell.trim();
    if text::is_error(trimmed) {
        let message = format!("holds the spreadsheet's error {}", quoted(trimmed));
        return Err(Complaint::new(message, "mend the formula; if it is meant as text, put `'` before it"));
    }
    let value = match kind {
        Kind::Number(quantity) => {
            let reading = number::read(cell, quantity, notation)?;
            // One too large for JSON goes on as text, to be refused by its key's limit.
            let value = if reading.number.is_finite() { draft::number(reading.number) } else { trimmed.into() };
            return Ok((value, reading.doubt));
        }
        Kind::Text => text::read(cell).into(),
        Kind::Flag => flag(cell).ok_or_else(|| format!("must be true or false, not {}", quoted(trimmed)))?.into(),
        Kind::Ids | Kind::Switch { .. } if text::is_bracketed(trimmed) => json(trimmed)?,
        Kind::Ids => {
            let ids = text::read(cell);
            let ids = ids.split(|c: char| c.is_whitespace() || ",;|+".contains(c)).filter(|id| !id.is_empty());
            // One more than a level may hold is enough to have it refused.
            ids.take(limits::VALUES + 1).collect()
        }
        Kind::Switch { .. } => flag(cell).map_or_else(|| text::read(cell).into(), Value::from),
        Kind::Note => note(trimmed).unwrap_or_else(|| text::read(cell).into()),
    };
    Ok((value, None))
}

fn flag(cell: &str) -> Option<bool> {
    match &*canonical(cell) {
        "yes" | "y" | "x" | "1" => Some(true),
        "no" | "n" | "0" => Some(false),
        word => text::truth(word),
    }
}

/// Through the reader of files, for its limits.
fn json(cell: &str) -> Result<Value, Complaint> {
    let document = Document::parse("", format!("{{\"value\": {cell}\n}}").as_bytes()).map_err(|report| {
        format!("cannot be read: {}", report.problems().first().map_or("", |problem| problem.message()))
    })?;
    Ok(document.get(&Pointer::root().key("value")).unwrap_or_default())
}

/// A note that is not text.
fn note(cell: &str) -> Option<Value> {
    if text::is_bracketed(cell) {
        return json(cell).ok();
    }
    let number = cell.parse::<serde_json::Number>().ok().filter(|number| number.to_string() == cell);
    number.map(Value::Number).or_else(|| cell.to_lowercase().parse::<bool>().ok().map(Value::from))
}

/// The cell for a value of a valid level, which may give a number as text, or text as a number.
pub(super) fn write(value: &Value, kind: Kind, dialect: Dialect) -> String {
    let plain = |value: &Value| value.as_str().map_or_else(|| value.to_string(), str::to_owned);
    match (kind, value) {
        (_, Value::Null) => String::new(),
        (Kind::Number(_), _) => {
            let digits = plain(value).trim().parse::<f64>().map_or_else(|_| plain(value), |it| (it + 0.0).to_string());
            if dialect == Dialect::Semicolons { digits.replace('.', ",") } else { digits }
        }
        (Kind::Text, _) | (Kind::Note, Value::String(_)) => text::write(&plain(value)),
        (Kind::Ids, Value::Array(ids)) if !ids.is_empty() => {
            text::write(&ids.iter().map(|id| plain(id).trim().to_owned()).collect::<Vec<_>>().join(" "))
        }
        (Kind::Flag | Kind::Switch { .. }, Value::String(_) | Value::Number(_)) => match canonical(&plain(value)) {
            word if word.parse::<bool>().is_ok() => word,
            _ => text::write(&plain(value)),
        },
        _ => value.to_string(),
    }
}

/// Whether an id in the cell of a switch would be read as a flag.
pub(super) fn passes_for_flag(id: &Value) -> bool {
    id.as_str().is_some_and(|id| flag(&text::write(id)).is_some())
}
