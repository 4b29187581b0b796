//! A link that carries a whole level: the page's address, `#level=`, and the file in zlib and then URL-safe Base64.
//!
//! A browser never sends a fragment to the server, so the level stays between those who have the link.

use std::io::{Read, Write};

use base64::Engine;
use base64::alphabet::URL_SAFE;
use base64::engine::general_purpose::{GeneralPurpose, NO_PAD};
use base64::prelude::BASE64_URL_SAFE_NO_PAD;
use flate2::Compression;
use flate2::bufread::ZlibDecoder;
use flate2::write::ZlibEncoder;
use ninefold_content::{Document, Pointer, Problem, Report, Severity, limits, unfenced};

const KEY: &str = "#level=";
const SOURCE: &str = "the link";
/// In one text. Each may unpack to a whole file before it turns out to be damaged.
const MOST_LINKS: usize = 8;
/// Chromium opens no longer address.
pub const MOST_BYTES: usize = 2 << 20;

pub fn to(address: &str, level: &str) -> String {
    let mut packer = ZlibEncoder::new(Vec::new(), Compression::best());
    // Writing to memory does not fail.
    let packed = packer.write_all(level.as_bytes()).and_then(|()| packer.finish()).unwrap_or_default();
    format!("{address}{KEY}{}", BASE64_URL_SAFE_NO_PAD.encode(packed))
}

/// The level of the first sound link in some text. Nothing, if the text has no link, or is a level that mentions one.
pub(crate) fn level_in(text: &str) -> Option<Result<Document, Report>> {
    let is_level = |document: Document| document.has(&Pointer::root().key("waves"));
    if !text.contains(KEY)
        || unfenced(text).starts_with('{')
        || Document::parse(SOURCE, text.as_bytes()).is_ok_and(is_level)
    {
        return None;
    }
    Some(match text.split(KEY).skip(1).take(MOST_LINKS).find_map(unpack) {
        Some(level) => Document::parse(SOURCE, &level),
        None => Err(Problem::new(Severity::Error, SOURCE, "the link is cut off or damaged").into()),
    })
}

/// Mail may have broken the code into lines and quoted them, so it cannot be told from the words after it. But the
/// packed data marks its own end, and whatever follows that is never read.
fn unpack(text: &str) -> Option<Vec<u8>> {
    let is_code = |letter: &u8| letter.is_ascii_alphanumeric() || b"-_".contains(letter);
    let letters = text.bytes().filter(|&letter| !letter.is_ascii_whitespace() && letter != b'>');
    let mut code: Vec<_> = letters.take_while(is_code).collect();
    // One letter by itself holds no byte.
    code.truncate(code.len() - usize::from(code.len() % 4 == 1));
    let packed = GeneralPurpose::new(&URL_SAFE, NO_PAD.with_decode_allow_trailing_bits(true)).decode(code).ok()?;
    // The reader refuses what is one byte past the limit.
    let (mut level, most) = (Vec::new(), limits::FILE_BYTES as u64 + 1);
    ZlibDecoder::new(&*packed).take(most).read_to_end(&mut level).ok().filter(|&bytes| bytes > 0).map(|_| level)
}

#[cfg(test)]
mod tests {
    use super::*;

    const LEVEL: &str = "// Mine\n{ \"name\": \"Öde #level=1\", \"waves\": [] }\n";

    fn message(text: &str) -> String {
        level_in(text).unwrap().unwrap_err().problems()[0].message().to_owned()
    }

    #[test]
    fn a_link_gives_its_level_back_whole_also_out_of_a_letter() {
        let (link, level) =
            (to("https://example.org/game/", LEVEL), Document::parse(SOURCE, LEVEL.as_bytes()).unwrap());
        for text in [link.clone(), format!("Try <{}\r\n  {}>.", &link[..50], &link[50..])] {
            assert_eq!(level_in(&text).unwrap().unwrap().to_text(), level.to_text());
        }
        assert!(level_in(LEVEL).is_none());
    }

    #[test]
    fn a_link_opens_whatever_words_stand_around_it() {
        // Codes of every length, since the words begin within the last group of four letters.
        for padding in 0..12 {
            let level = format!("{{ \"name\": \"{}\", \"waves\": [] }}\n", &"qwertzuiopas"[..padding]);
            let (link, level) =
                (to("https://example.org/", &level), Document::parse(SOURCE, level.as_bytes()).unwrap());
            for before in ["", "She said \"try {this}\": ", "Not #level=abc but\n> "] {
                for after in [" a", " ok", " is fun", " have fun!", "\nBye", "-- me", "%20and", "\" – schön"] {
                    let text = format!("{before}{}\n> {}{after}", &link[..40], &link[40..]);
                    assert_eq!(level_in(&text).unwrap().unwrap(), level, "{text}");
                }
            }
            assert!(level_in(&format!("// After {link}\n{{ \"waves\": [] }}")).is_none());
        }
    }

    #[test]
    fn a_link_of_the_first_format_still_opens() {
        let level = level_in("#level=eNqrVipPLEstVrKKjq0FABxUBFU").unwrap().unwrap();
        assert_eq!(level.get(&ninefold_content::Pointer::root()), Some(serde_json::json!({ "waves": [] })));
    }

    #[test]
    fn a_link_that_is_cut_off_anywhere_says_so() {
        let link = to("", LEVEL);
        (KEY.len()..link.len())
            .for_each(|end| assert_eq!(message(&link[..end]), "the link is cut off or damaged", "{end}"));
    }

    #[test]
    fn a_link_unpacks_to_no_more_than_a_file_may_hold() {
        assert!(message(&to("", &" ".repeat(limits::FILE_BYTES + 9))).contains("the limit of 16 MiB"));
    }
}
