//! From a file's bytes to text with plain line ends. Every file that a person may have saved is decoded here.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{DecoderResult, Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use crate::problem::{Problem, Severity};

/// The detector takes its hint as a country's domain. Without a Western one, it misreads one short Windows-1252 sheet in twenty.
const WESTERN_EUROPE: &[u8] = b"fr";

/// What a kind of file may be saved in.
#[derive(Clone, Copy, Debug)]
pub enum Encodings {
    /// UTF-8, or UTF-16 with a byte-order mark. This is for files that we save again, where a wrong guess would last.
    Unicode,
    /// Those, or a code page such as Windows-1252, which is detected.
    Any,
}

#[derive(Debug)]
pub struct Decoded {
    pub text: String,
    /// A warning that names the code page, if it is one that the hint did not favour.
    pub doubt: Option<Problem>,
}

/// An error is at the first bytes that are no text. `file` names them in messages.
pub fn decode(file: &str, bytes: &[u8], encodings: Encodings) -> Result<Decoded, Box<Problem>> {
    // A byte-order mark overrules the encoding that a decoder starts with.
    let mut decoder = match encodings {
        Encodings::Unicode => UTF_8.new_decoder(),
        Encodings::Any => detect(bytes).new_decoder(),
    };
    let mut text = String::with_capacity(decoder.max_utf8_buffer_length_without_replacement(bytes.len()).unwrap_or(0));
    let (result, _) = decoder.decode_to_string_without_replacement(bytes, &mut text, true);
    let (text, encoding) = (with_plain_line_ends(&text), decoder.encoding());
    if result != DecoderResult::InputEmpty {
        return Err(malformed(file, encoding, text));
    }

    let is_expected = [UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252].contains(&encoding);
    let doubt = (!is_expected).then(|| {
        let at = text.find(|c: char| !c.is_ascii()).unwrap_or(0);
        Problem::new(Severity::Warning, file, format!("this is not UTF-8, and was read as {}", encoding.name()))
            .at(&text, at..text.ceil_char_boundary(at + 1))
    });
    Ok(Decoded { text, doubt })
}

fn detect(bytes: &[u8]) -> &'static Encoding {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    detector.guess(Some(WESTERN_EUROPE), Utf8Detection::Allow)
}

/// Some programs add a byte-order mark to a file that has one already.
fn with_plain_line_ends(text: &str) -> String {
    text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n")
}

fn malformed(file: &str, encoding: &'static Encoding, mut text_so_far: String) -> Box<Problem> {
    let start = text_so_far.len();
    text_so_far.push(char::REPLACEMENT_CHARACTER);
    let problem = Problem::new(Severity::Error, file, format!("this is not {} text", encoding.name()));
    Box::new(problem.at(&text_so_far, start..text_so_far.len()))
}
