//! From a file's bytes to text with plain line ends.

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};

use crate::limits;
use crate::problem::{Problem, Severity};

pub(super) fn decode(file: &str, bytes: &[u8]) -> Result<String, Box<Problem>> {
    let error = |message: String| Problem::new(Severity::Error, file, message);
    if bytes.len() > limits::FILE_BYTES {
        return Err(Box::new(error("the file is larger than the limit of 16 MiB".into()).at("", 0..0)));
    }

    // JSON begins with an ASCII character, so UTF-16 shows itself even without a byte-order mark.
    let (encoding, mark) = Encoding::for_bom(bytes).unwrap_or(match bytes {
        [0, 1..=127, ..] => (UTF_16BE, 0),
        [1..=127, 0, ..] => (UTF_16LE, 0),
        _ => (UTF_8, 0),
    });
    let (text, malformed) = encoding.decode_without_bom_handling(&bytes[mark..]);
    let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n");
    if malformed {
        let start = text.find(char::REPLACEMENT_CHARACTER).unwrap_or(0);
        let problem = error(format!("this is not {} text", encoding.name()))
            .at(&text, start..start + char::REPLACEMENT_CHARACTER.len_utf8())
            .suggesting("save the file with the UTF-8 encoding");
        return Err(Box::new(problem));
    }
    Ok(text)
}
