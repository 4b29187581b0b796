//! Bytes as one long word that survives a chat.
//!
//! The word has letters and digits only, since Markdown eats `_` and word processors join `--`. So whatever else a chat or a
//! mail puts into it can be skipped. It begins with its length, so the words after it are never read.

use std::io::{Read, Write};

use base64::Engine;
use base64::alphabet::URL_SAFE;
use base64::engine::general_purpose::{GeneralPurpose, NO_PAD};
use flate2::Compression;
use flate2::bufread::ZlibDecoder;
use flate2::write::ZlibEncoder;

use crate::findings::Fault;
use crate::limits;

pub(crate) const KEY: &str = "#result=";
/// As a mail's link scanner writes it.
const ENCODED_KEY: &str = "%23result%3D";
const BASE64: GeneralPurpose = GeneralPurpose::new(&URL_SAFE, NO_PAD.with_decode_allow_trailing_bits(true));

/// The key and the code.
pub(crate) fn write(bytes: &[u8]) -> Result<String, Fault> {
    let mut packer = ZlibEncoder::new(Vec::new(), Compression::best());
    // Writing to memory does not fail.
    let packed = packer.write_all(bytes).and_then(|()| packer.finish()).unwrap_or_default();
    let code = BASE64.encode(postcard::to_allocvec(&packed).unwrap_or_default());
    let text = KEY.to_owned() + &code.replace('z', "zz").replace('-', "zA").replace('_', "zB");
    // There must be room for the words around it.
    let fits = bytes.len() <= limits::UNPACKED_BYTES && text.len() <= limits::TEXT_BYTES - 4_096;
    if fits { Ok(text) } else { Err(Fault::TooLarge) }
}

/// Without anything that could not be part of a key or a code.
fn essence(text: &str) -> String {
    let text = text.replace(ENCODED_KEY, KEY).replace("#result%3D", KEY);
    text.chars().filter(|&it| it.is_ascii_alphanumeric() || it == '#' || it == '=').collect()
}

pub(crate) fn is_in(text: &str) -> bool {
    essence(&text[..text.floor_char_boundary(limits::TEXT_BYTES)]).contains(KEY)
}

/// The bytes of the first sound code in a text, or else what is wrong with the longest.
pub(crate) fn read(text: &str) -> Result<Vec<u8>, Fault> {
    if text.len() > limits::TEXT_BYTES {
        return Err(if is_in(text) { Fault::TooLarge } else { Fault::Absent });
    }
    let mut longest = (None, Fault::Absent);
    for code in essence(text).split(KEY).skip(1).take(limits::CODES) {
        match unpack(code) {
            Ok(bytes) => return Ok(bytes),
            Err(fault) if Some(code.len()) > longest.0 => longest = (Some(code.len()), fault),
            Err(_) => {}
        }
    }
    Err(longest.1)
}

fn unpack(code: &str) -> Result<Vec<u8>, Fault> {
    let (mut letters, mut plain) = (code.bytes().filter(u8::is_ascii_alphanumeric), Vec::new());
    while let Some(letter) = letters.next() {
        plain.push(match (letter == b'z').then(|| letters.next()) {
            Some(Some(b'A')) => b'-',
            Some(Some(b'B')) => b'_',
            _ => letter,
        });
    }
    // One letter by itself holds no byte.
    plain.truncate(plain.len() - usize::from(plain.len() % 4 == 1));
    let bytes = BASE64.decode(plain).map_err(|_| Fault::Damaged)?;
    let (length, rest) = postcard::take_from_bytes::<u32>(&bytes).map_err(|_| Fault::Damaged)?;
    let packed = match length as usize {
        length if length > limits::TEXT_BYTES => return Err(Fault::Damaged),
        length => rest.get(..length).ok_or_else(|| Fault::CutShort(((length - rest.len()) * 7).div_ceil(5)))?,
    };
    let mut unpacked = Vec::new();
    match ZlibDecoder::new(packed).take(limits::UNPACKED_BYTES as u64 + 1).read_to_end(&mut unpacked) {
        Ok(length) if length > limits::UNPACKED_BYTES => Err(Fault::TooLarge),
        Ok(1..) => Ok(unpacked),
        _ => Err(Fault::Damaged),
    }
}
