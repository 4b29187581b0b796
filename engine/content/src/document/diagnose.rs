//! Why a text is not JSON, in terms of what its author or their program did.

use std::ops::Range;

use jsonc_parser::errors::ParseErrorKind;

use super::tokens::{SyntaxError, is_blank};
use crate::problem::{Problem, Severity};
use crate::table::folded;

const CURLY_QUOTES: [char; 7] = ['“', '”', '„', '‘', '’', '«', '»'];
const STRAIGHTEN: &str = "use straight double quotes, \"like these\"";

pub(super) fn explain(file: &str, text: &str, fault: &SyntaxError) -> Problem {
    let error =
        |cause: &str, span| Problem::new(Severity::Error, file, format!("not valid JSON: {cause}")).at(text, span);
    if let Some((cause, span, advice)) = fault.after_string.clone().and_then(|string| stray_quote(text, string)) {
        return error(cause, span).suggesting(advice);
    }
    let (cause, advice) = match text[fault.span.start..].chars().next().and_then(stray_character) {
        Some((cause, advice)) => (cause, Some(advice)),
        None => {
            let cause = fault.kind().to_string();
            let (first, rest) = cause.split_at(cause.ceil_char_boundary(1));
            (first.to_lowercase() + rest, advice(text, fault).map(str::to_owned))
        }
    };
    let problem = advice.into_iter().fold(error(&cause, fault.span.clone()), Problem::suggesting);
    if is_sheet(text, fault) {
        let problem = problem.suggesting("this looks like a spreadsheet: `ninefold import FILE -o LEVEL` reads it");
        return problem
            .suggesting_in_window("this looks like a spreadsheet: Import waves, under Share in the editor, reads it");
    }
    problem
}

fn is_sheet(text: &str, fault: &SyntaxError) -> bool {
    let is_header = |line: &str| line.split([',', ';', '\t']).any(|cell| cell.trim().eq_ignore_ascii_case("enemy"));
    !text[..fault.span.start].contains('{') && text.lines().take(8).any(is_header)
}

/// A string that runs straight into something else has ended at the wrong quote. The fault shows there, not where it is.
fn stray_quote(text: &str, string: Range<usize>) -> Option<(&'static str, Range<usize>, &'static str)> {
    let (inside, last) = (&text[string.start + 1..string.end - 1], string.end - 1);
    let doubled = if inside.is_empty() { string.start } else { last };
    let is_doubled = text[doubled..].strip_prefix("\"\"").is_some_and(|rest| {
        let after_key = rest.trim_start_matches(|c: char| c.is_alphanumeric() || "_$".contains(c));
        after_key.len() < rest.len() && after_key.starts_with("\"\"")
    });
    let first_line = inside.lines().next().unwrap_or_default();
    let before_comma = first_line.trim_end().trim_end_matches([',', ':', '{', '[', '}', ']', ' ']);
    if is_doubled {
        let advice = "copy the text from inside the cell, not the cell itself, or replace each `\"\"` with `\"`";
        Some(("the quotes are doubled, as a spreadsheet writes them", doubled..doubled + 2, advice))
    } else if let Some(curly) = before_comma.chars().next_back().filter(|c| CURLY_QUOTES.contains(c)) {
        let end = string.start + 1 + before_comma.len();
        Some(("a curly quote does not end a text", end - curly.len_utf8()..end, STRAIGHTEN))
    } else if inside.contains('\n') {
        Some(("this text has no closing quote on its line", string, "end it with `\"`"))
    } else if text[string.end..].starts_with(char::is_alphanumeric) {
        let advice = "close the text before this quote, or write a quote within a text as `\\\"`";
        Some(("a text ends at this quote, and more follows", last..string.end, advice))
    } else {
        None
    }
}

/// One that looks like another, or like nothing.
fn stray_character(c: char) -> Option<(String, String)> {
    let code = format!("U+{:04X}", u32::from(c));
    let meant = match c {
        '\0' => {
            let advice = "the file is damaged, or is not text; if it looks right in an editor, save it again as UTF-8";
            return Some(("there is a NUL character here".into(), advice.into()));
        }
        _ if c.is_control() && !c.is_whitespace() => {
            return Some((format!("there is a control character, {code}, here"), "delete it".into()));
        }
        _ if CURLY_QUOTES.contains(&c) => return Some((format!("`{c}` is a curly quote"), STRAIGHTEN.into())),
        '‐'..='―' | '−' => "-".to_owned(),
        '、' => ",".to_owned(),
        '！'..='～' if !c.is_alphabetic() => folded(&c.to_string()),
        _ => return None,
    };
    Some((format!("`{c}` ({code}) only looks like `{meant}`"), format!("write `{meant}`")))
}

fn advice(text: &str, fault: &SyntaxError) -> Option<&'static str> {
    let (before, rest) = text.split_at(fault.span.start);
    let is_first = before.chars().all(is_blank);
    Some(match fault.kind() {
        _ if rest.starts_with('\'') => STRAIGHTEN,
        _ if rest.starts_with('`') => "a code fence is three backticks, before the JSON and after it",
        _ if rest.starts_with('#') => "a comment begins with `//`",
        _ if rest.starts_with("<<<<<<<") => "this is a merge conflict; keep one of its sides",
        _ if rest.starts_with("...") || rest.starts_with('…') => "something was left out here; fill it in",
        _ if ["NaN", "Infinity", "-Infinity"].iter().any(|word| rest.starts_with(word)) => {
            "write a finite number, or `null` for the default"
        }
        _ if ["True", "False", "TRUE", "FALSE", "None", "NULL"].contains(&&text[fault.span.clone()]) => {
            "write `true`, `false` or `null`, in lower case"
        }
        _ if is_first => "the file must begin with `{`; delete what comes before, or put `//` in front of it",
        ParseErrorKind::MultipleRootJsonValues => "look for a `}` too many before this, or delete what follows",
        ParseErrorKind::ExpectedComma if rest.starts_with(|c: char| c.is_ascii_digit()) && before.ends_with('0') => {
            "write the number without a zero in front"
        }
        ParseErrorKind::ExpectedComma => "put a comma between the two values",
        ParseErrorKind::ExpectedStringObjectProperty if rest.starts_with(|c: char| c.is_ascii_digit()) => {
            "a decimal takes a point, as in 1.5, and a key takes double quotes"
        }
        ParseErrorKind::ExpectedStringObjectProperty | ParseErrorKind::UnexpectedWord => "put text in double quotes",
        ParseErrorKind::BareDecimalPointNumbersNotAllowed => "write a digit on each side of the point, as in 0.5",
        ParseErrorKind::UnterminatedArray => "close it with `]`",
        ParseErrorKind::UnterminatedObject => "close it with `}`",
        ParseErrorKind::String(_) if rest.starts_with('\\') => "write a backslash as `\\\\`",
        _ => return None,
    })
}
