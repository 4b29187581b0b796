//! What a faulty spec was probably meant to be.

use ninefold_content::{SpecError, limits};
use ninefold_ui::Grade;

use crate::level::grades::usual_percent;

/// Whether a percentage belongs after this text.
pub(super) fn ends_in_colon(head: &str) -> bool {
    head.trim_end().ends_with([':', '：'])
}

/// Each is what its button says, and the whole spec after it. Some may still be faulty.
pub(super) fn mendings(text: &str, error: &SpecError) -> Vec<(String, String)> {
    let span = error.span();
    if let Some(id) = error.replacement() {
        return vec![(format!("Use {id}"), [&text[..span.start], id, &text[span.end..]].concat())];
    }
    // A dot before a digit is a decimal point here, though the grammar has none.
    let begins_part = |&dot: &usize| !text[dot + 1..].starts_with(|c: char| c.is_ascii_digit());
    let dots = || text.match_indices('.').map(|(dot, _)| dot).filter(begins_part);
    let Some(start) = dots().rfind(|&dot| dot < span.start) else { return Vec::new() };
    let end = dots().find(|&dot| dot >= span.end).unwrap_or(text.len());
    let (head, part, tail) = (&text[..start], &text[start + 1..end], &text[end..]);
    let Some((name, grade)) = part.split_once([':', '：']) else { return Vec::new() };

    let percents = match meant_percent(grade) {
        Some(percent) if grade.trim().trim_end_matches('%') == percent.to_string() => {
            return vec![("Remove this part".to_owned(), [head, tail].concat())];
        }
        Some(percent) => vec![percent],
        None => [Grade::Weak, Grade::Resistant].map(usual_percent).into(),
    };
    percents.into_iter().map(|percent| (format!("Use {percent}"), format!("{head}.{name}:{percent}{tail}"))).collect()
}

/// `x2` and `1.5` are multipliers. `12.5%` and `37.5` are percentages that are not whole.
fn meant_percent(grade: &str) -> Option<u16> {
    let digits = grade.trim_matches(['x', 'X', '×', '*', '%', ' ']).replace(',', ".");
    let number = digits.parse::<f64>().ok().filter(|&number| number >= 0.0)?;
    let is_multiplier =
        grade.contains(['x', 'X', '×', '*']) || (digits.contains('.') && number < 10.0 && !grade.contains('%'));
    Some(((number * if is_multiplier { 100.0 } else { 1.0 }).round() as u16).min(limits::PERCENT))
}
