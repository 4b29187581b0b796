//! The text of a JSON file, or what the file is if it is something else.

use crate::limits;
use crate::problem::{Problem, Severity};
use crate::text::{Encodings, decode};

const AS_TEXT: &str = "save it as plain text, with the UTF-8 encoding";
const NOT_ANSI: &str = "save the file with the UTF-8 encoding; in Notepad's Save As, choose it in place of ANSI";
const GZIP: &[u8] = b"\x1f\x8b";
const THE_RAW_FILE: &str = "download the raw file, not the page that shows it";

/// How files begin that were saved from the wrong program or in the wrong form, what they are, and the cure.
const FOREIGN: [(&[u8], &str, &str); 7] = [
    (b"{\\rtf", "rich text (RTF)", AS_TEXT),
    (b"PK\x03\x04", "a zip archive, or a document of an office program", "unpack it, or save it as plain text"),
    (b"\xd0\xcf\x11\xe0", "a document of an office program", AS_TEXT),
    (b"%PDF-", "a PDF", AS_TEXT),
    (GZIP, "compressed with gzip", "unpack it; a saved game or a replay is opened with `ninefold replay`"),
    (b"<!doctype html", "a web page", THE_RAW_FILE),
    (b"<html", "a web page", THE_RAW_FILE),
];

pub(super) fn read(file: &str, bytes: &[u8]) -> Result<String, Box<Problem>> {
    let error = |message: String| Problem::new(Severity::Error, file, message);
    if bytes.len() > limits::FILE_BYTES {
        return Err(Box::new(error("the file is larger than the limit of 16 MiB".into()).at("", 0..0)));
    }
    let begins =
        |mark: &[u8]| bytes.trim_ascii_start().get(..mark.len()).is_some_and(|it| it.eq_ignore_ascii_case(mark));
    if let Some((_, kind, advice)) = FOREIGN.into_iter().find(|(mark, ..)| begins(mark)) {
        let problem = error(format!("the file is {kind}, not plain JSON")).at("", 0..0).suggesting(advice);
        let in_window = "unpack it; a saved game or a replay is opened under Saved games";
        return Err(Box::new(if begins(GZIP) { problem.suggesting_in_window(in_window) } else { problem }));
    }

    let mut text = decode(file, bytes, Encodings::Unicode).map_err(|problem| problem.suggesting(NOT_ANSI))?.text;
    let end = unpadded(&text).len();
    text.truncate(text[end..].find(is_padding).map_or(text.len(), |padding| end + padding));
    Ok(text)
}

/// DOS ends a file with Ctrl-Z, and some programs pad one with NULs.
fn is_padding(c: char) -> bool {
    c == '\0' || c == '\u{1a}'
}

/// Without the spaces and the padding at its end.
pub(super) fn unpadded(text: &str) -> &str {
    text.trim_end_matches(|c| is_padding(c) || c.is_whitespace())
}
