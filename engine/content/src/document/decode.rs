//! From a file's bytes to text with plain line ends.

use encoding_rs::{DecoderResult, Encoding, UTF_8, UTF_16BE, UTF_16LE};

use crate::limits;
use crate::problem::{Problem, Severity};

const AS_TEXT: &str = "save it as plain text, with the UTF-8 encoding";
const THE_RAW_FILE: &str = "download the raw file, not the page that shows it";

/// How files begin that were saved from the wrong program or in the wrong form, what they are, and the cure.
const FOREIGN: [(&[u8], &str, &str); 9] = [
    (b"{\\rtf", "rich text (RTF)", AS_TEXT),
    (b"PK\x03\x04", "a zip archive, or a document of an office program", "unpack it, or save it as plain text"),
    (b"\xd0\xcf\x11\xe0", "a document of an office program", AS_TEXT),
    (b"%PDF-", "a PDF", AS_TEXT),
    (b"\x1f\x8b", "compressed with gzip", "unpack it; a saved game or a replay is opened with `ninefold replay`"),
    (b"<!doctype html", "a web page", THE_RAW_FILE),
    (b"<html", "a web page", THE_RAW_FILE),
    (b"\xff\xfe\0\0", "UTF-32", AS_TEXT),
    (b"\0\0\xfe\xff", "UTF-32", AS_TEXT),
];

pub(super) fn decode(file: &str, bytes: &[u8]) -> Result<String, Box<Problem>> {
    let error = |message: String| Problem::new(Severity::Error, file, message);
    if bytes.len() > limits::FILE_BYTES {
        return Err(Box::new(error("the file is larger than the limit of 16 MiB".into()).at("", 0..0)));
    }
    let begins =
        |mark: &[u8]| bytes.trim_ascii_start().get(..mark.len()).is_some_and(|it| it.eq_ignore_ascii_case(mark));
    if let Some((_, kind, advice)) = FOREIGN.into_iter().find(|(mark, ..)| begins(mark)) {
        return Err(Box::new(error(format!("the file is {kind}, not plain JSON")).at("", 0..0).suggesting(advice)));
    }

    // JSON begins with an ASCII character, so UTF-16 shows itself even without a byte-order mark.
    let (encoding, mark) = Encoding::for_bom(bytes).unwrap_or(match bytes {
        [0, 1..=127, ..] => (UTF_16BE, 0),
        [1..=127, 0, ..] => (UTF_16LE, 0),
        _ => (UTF_8, 0),
    });
    let mut decoder = encoding.new_decoder_without_bom_handling();
    let mut text = String::with_capacity(decoder.max_utf8_buffer_length_without_replacement(bytes.len()).unwrap_or(0));
    let (result, _) = decoder.decode_to_string_without_replacement(&bytes[mark..], &mut text, true);
    let mut text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n");
    if result != DecoderResult::InputEmpty {
        // "ANSI" is another encoding in each country, and a wrong guess would spoil every name at the next save.
        let start = text.len();
        text.push(char::REPLACEMENT_CHARACTER);
        let problem = error(format!("this is not {} text", encoding.name()))
            .at(&text, start..text.len())
            .suggesting("save the file with the UTF-8 encoding; in Notepad's Save As, choose it in place of ANSI");
        return Err(Box::new(problem));
    }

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
