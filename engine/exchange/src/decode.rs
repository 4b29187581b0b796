//! From the bytes that a spreadsheet or a text editor saves to text with plain line ends.

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};
use ninefold_content::{Problem, Report, Severity, limits};

const AS_UTF_8: &str = "save the file as “CSV UTF-8”";
const AS_CSV: &str = "open it in the spreadsheet, and save it as CSV";

/// What is often picked in place of the text that it holds: its first bytes, its name and the way to the text.
const CONTAINERS: [(&[u8], &str, &str); 3] = [
    (b"PK\x03\x04", "a workbook or an archive", AS_CSV),
    (b"\xd0\xcf\x11\xe0", "an Excel workbook", AS_CSV),
    (b"\x78\x9c", "compressed, like a Mindustry map", "in Mindustry's wave editor, copy the waves to the clipboard"),
];

/// The text, and a warning if its encoding is in doubt.
pub(crate) fn decode(file: &str, bytes: &[u8]) -> Result<(String, Report), Report> {
    let error = |message: String| Problem::new(Severity::Error, file, message);
    if bytes.len() > limits::FILE_BYTES {
        let message = format!("this is larger than the limit of {} MiB", limits::FILE_BYTES >> 20);
        return Err(error(message).at("", 0..0).into());
    }
    if let Some((_, kind, advice)) = CONTAINERS.into_iter().find(|(start, ..)| bytes.starts_with(start)) {
        return Err(error(format!("this is {kind}, not text")).suggesting(advice).into());
    }

    let (encoding, mark) = Encoding::for_bom(bytes).unwrap_or_else(|| (unmarked(bytes), 0));
    let (text, malformed) = encoding.decode_without_bom_handling(&bytes[mark..]);
    // Old DOS tools end a file with Ctrl+Z.
    let text = text.trim_start_matches('\u{feff}').trim_end_matches('\u{1a}').replace("\r\n", "\n").replace('\r', "\n");
    if let Some(at) = text.find(|c| c == '\0' || (malformed && c == char::REPLACEMENT_CHARACTER)) {
        let problem = error(format!("this is not {} text", encoding.name()));
        return Err(problem.at(&text, at..text.ceil_char_boundary(at + 1)).suggesting(AS_UTF_8).into());
    }

    // Western languages seldom have three such letters in a row, and other scripts have little else.
    let run = || text.split(|c: char| c.is_ascii()).find(|run| run.chars().nth(2).is_some());
    let doubt = (encoding == WINDOWS_1252).then(run).flatten().map(|run| {
        let start = nom::Offset::offset(&*text, run);
        let problem = Problem::new(Severity::Warning, file, "this is not UTF-8, and was read as Windows-1252");
        problem.at(&text, start..start + run.len()).suggesting(format!("if the letters are wrong, {AS_UTF_8}")).into()
    });
    Ok((text, doubt.unwrap_or_default()))
}

fn unmarked(bytes: &[u8]) -> &'static Encoding {
    match bytes {
        [0, 1..=255, ..] => UTF_16BE,
        [1..=255, 0, ..] => UTF_16LE,
        // One stray byte must not garble every other letter of a file in UTF-8.
        _ if str::from_utf8(bytes).is_ok() || bytes.utf8_chunks().any(|chunk| !chunk.valid().is_ascii()) => UTF_8,
        _ => WINDOWS_1252,
    }
}
