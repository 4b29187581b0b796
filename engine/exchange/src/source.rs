//! The text of a sheet or a list, or what the file is if it is something else.

use ninefold_content::{Decoded, Encodings, Problem, Report, Severity, decode, limits};

const AS_UTF_8: &str = "save the file as “CSV UTF-8”";
const AS_CSV: &str = "open it in the spreadsheet, and save it as CSV";

/// What is often picked in place of the text that it holds: its first bytes, its name and the way to the text.
const CONTAINERS: [(&[u8], &str, &str); 3] = [
    (b"PK\x03\x04", "a workbook or an archive", AS_CSV),
    (b"\xd0\xcf\x11\xe0", "an Excel workbook", AS_CSV),
    (b"\x78\x9c", "compressed, like a Mindustry map", "in Mindustry's wave editor, copy the waves to the clipboard"),
];

/// The text, and a warning if its encoding is in doubt.
pub(crate) fn read(file: &str, bytes: &[u8], encodings: Encodings) -> Result<(String, Report), Report> {
    let error = |message: String| Problem::new(Severity::Error, file, message);
    if bytes.len() > limits::FILE_BYTES {
        let message = format!("this is larger than the limit of {} MiB", limits::FILE_BYTES >> 20);
        return Err(error(message).at("", 0..0).into());
    }
    if let Some((_, kind, advice)) = CONTAINERS.into_iter().find(|(start, ..)| bytes.starts_with(start)) {
        return Err(error(format!("this is {kind}, not text")).suggesting(advice).into());
    }

    let Decoded { mut text, doubt } = decode(file, bytes, encodings).map_err(|problem| problem.suggesting(AS_UTF_8))?;
    // Old DOS tools end a file with Ctrl+Z.
    text.truncate(text.trim_end_matches('\u{1a}').len());
    if let Some(at) = text.find('\0') {
        return Err(error("there is a NUL character here".into()).at(&text, at..at + 1).suggesting(AS_UTF_8).into());
    }
    let doubt = doubt.map(|problem| problem.suggesting(format!("if the letters are wrong, {AS_UTF_8}")).into());
    Ok((text, doubt.unwrap_or_default()))
}
