//! Text in a cell. What a spreadsheet would take for a formula, a number or a date is guarded by an apostrophe.

const GUARD: char = '\'';

/// `TRUE` and `FALSE` as spreadsheets write them, each in its user's language.
const TRUTHS: [(&str, &str); 10] = [
    ("true", "false"),
    ("wahr", "falsch"),
    ("vrai", "faux"),
    ("verdadero", "falso"),
    ("verdadeiro", "falso"),
    ("vero", "falso"),
    ("waar", "onwaar"),
    ("prawda", "fałsz"),
    ("sant", "falskt"),
    ("истина", "ложь"),
];

/// Beside digits, these and their first letters can make a date, a time or a power of ten.
const DATE_WORDS: &str =
    "january february march april may june july august september october november december am pm e t";

pub(super) fn truth(word: &str) -> Option<bool> {
    let word = word.trim().to_lowercase();
    TRUTHS.iter().find_map(|&(yes, no)| (word == yes || word == no).then_some(word == yes))
}

/// What a spreadsheet shows for a formula that failed.
pub(super) fn is_error(text: &str) -> bool {
    let is_code = |code: &str| code.chars().all(|c| c.is_uppercase() || "/0".contains(c)) && code.len() > 2;
    let code = text.strip_prefix('#').and_then(|rest| rest.strip_suffix(['!', '?']));
    code.is_some_and(is_code) || text == "#N/A" || text.strip_prefix("Err:").is_some_and(|it| it.parse::<u16>().is_ok())
}

pub(super) fn is_bracketed(text: &str) -> bool {
    [('{', '}'), ('[', ']')].iter().any(|&(open, close)| text.starts_with(open) && text.ends_with(close))
}

/// Those that line ends, spreadsheets or terminals would not leave alone. LibreOffice drops a tab.
fn has_controls(text: &str) -> bool {
    text.contains(|c: char| c.is_control() && c != '\n')
}

/// Text with such characters is written as a JSON string.
fn unescaped(cell: &str) -> Option<String> {
    cell.starts_with('"').then(|| serde_json::from_str::<String>(cell).ok())?.filter(|text| has_controls(text))
}

fn is_numeric(text: &str) -> bool {
    let is_date_word =
        |word: &str| word.len() < 10 && DATE_WORDS.split(' ').any(|it| it.starts_with(&word.to_lowercase()));
    text.contains(char::is_numeric)
        && text.split(|c: char| !c.is_alphabetic()).all(|it| it.is_empty() || is_date_word(it))
}

/// Apostrophes before such a text need one more, so that exactly one can always be taken off again.
fn needs_guard(text: &str) -> bool {
    let text = text.trim_start_matches(GUARD);
    text.is_empty()
        || text.starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠'])
        || text.trim() != text
        || is_numeric(text)
        || truth(text).is_some()
        || is_error(text)
        || is_bracketed(text)
        || unescaped(text).is_some()
}

pub(super) fn write(text: &str) -> String {
    if has_controls(text) {
        serde_json::Value::from(text).to_string()
    } else if needs_guard(text) {
        format!("{GUARD}{text}")
    } else {
        text.to_owned()
    }
}

pub(super) fn read(cell: &str) -> String {
    match cell.strip_prefix(GUARD).filter(|text| needs_guard(text)) {
        Some(text) => text.to_owned(),
        None => unescaped(cell.trim()).unwrap_or_else(|| cell.trim().to_owned()),
    }
}
