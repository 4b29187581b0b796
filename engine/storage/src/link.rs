//! A link that carries a whole level: the page's address, `#level=`, and the file in zlib and then URL-safe Base64.
//!
//! A browser never sends a fragment to the server, so the level stays between those who have the link.

use std::io::{Read, Write};

use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD;
use flate2::Compression;
use flate2::bufread::ZlibDecoder;
use flate2::write::ZlibEncoder;
use ninefold_content::{Document, Problem, Report, Severity, limits};

const KEY: &str = "#level=";
const SOURCE: &str = "the link";

pub fn to(address: &str, level: &str) -> String {
    let mut packer = ZlibEncoder::new(Vec::new(), Compression::best());
    // Writing to memory does not fail.
    let packed = packer.write_all(level.as_bytes()).and_then(|()| packer.finish()).unwrap_or_default();
    format!("{address}{KEY}{}", BASE64_URL_SAFE_NO_PAD.encode(packed))
}

/// Nothing, if the text is no link. Mail may have broken it into lines, and a chat may have put a full stop after it.
pub(crate) fn level_in(text: &str) -> Option<Result<Document, Report>> {
    let (_, rest) = text.split_once(KEY).filter(|(address, _)| !address.contains(['{', '"']))?;
    let is_code = |letter: &u8| letter.is_ascii_alphanumeric() || b"-_".contains(letter);
    let code: Vec<_> = rest.bytes().filter(|letter| !letter.is_ascii_whitespace()).take_while(is_code).collect();
    // The reader refuses what is one byte past the limit.
    let (mut level, most) = (Vec::new(), limits::FILE_BYTES as u64 + 1);
    let packed = BASE64_URL_SAFE_NO_PAD.decode(code).ok();
    Some(match packed.and_then(|packed| ZlibDecoder::new(&*packed).take(most).read_to_end(&mut level).ok()) {
        Some(1..) => Document::parse(SOURCE, &level),
        _ => Err(Problem::new(Severity::Error, SOURCE, "the link is cut off or damaged").into()),
    })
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
