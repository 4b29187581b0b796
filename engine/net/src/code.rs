//! The room code, without which nobody gets in.

use std::str::FromStr;
use std::{fmt, io};

use serde::{Deserialize, Serialize};
use subtle::ConstantTimeEq;

use crate::limits::{CODE_CHARS, RANDOM_CODE_CHARS};
use crate::name::is_plain;

/// Without 0, O, 1, I, L and U, which pass for one another or for V.
const ALPHABET: &[u8] = b"23456789ABCDEFGHJKMNPQRSTVWXYZ";
const GROUP: usize = 3;

/// Case, spaces and dashes do not matter in it.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct RoomCode {
    shown: String,
    /// The characters that count.
    key: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a room code has 1 to {CODE_CHARS} visible characters, not counting spaces and dashes")]
pub struct BadCode;

impl RoomCode {
    /// Such as `K7M-Q2X-9FD`. Fails only if the system has no randomness to give.
    pub fn random() -> io::Result<Self> {
        let mut code = Self { shown: String::new(), key: String::new() };
        for place in 0..RANDOM_CODE_CHARS {
            // The remainder of 64 bits favours no sign by more than one part in 10^17.
            let sign = char::from(ALPHABET[(getrandom::u64()? % ALPHABET.len() as u64) as usize]);
            if place > 0 && place % GROUP == 0 {
                code.shown.push('-');
            }
            code.shown.push(sign);
            code.key.push(sign);
        }
        Ok(code)
    }

    fn padded(&self) -> [u32; CODE_CHARS] {
        let mut signs = self.key.chars();
        std::array::from_fn(|_| signs.next().map_or(0, u32::from))
    }
}

/// Takes as long however much of a guess is right.
impl PartialEq for RoomCode {
    fn eq(&self, other: &Self) -> bool {
        self.padded().ct_eq(&other.padded()).into()
    }
}

impl Eq for RoomCode {}

impl FromStr for RoomCode {
    type Err = BadCode;

    fn from_str(text: &str) -> Result<Self, BadCode> {
        // Chat programs turn hyphens into longer dashes.
        let counts = |sign: &char| !sign.is_whitespace() && !matches!(sign, '-' | '\u{2010}'..='\u{2015}');
        let key: String = text.chars().filter(counts).flat_map(char::to_uppercase).collect();
        if !(1..=CODE_CHARS).contains(&key.chars().count()) || !key.chars().all(is_plain) {
            return Err(BadCode);
        }
        Ok(Self { shown: text.split_whitespace().collect::<Vec<_>>().join(" "), key })
    }
}

impl TryFrom<String> for RoomCode {
    type Error = BadCode;

    fn try_from(text: String) -> Result<Self, BadCode> {
        text.parse()
    }
}

impl From<RoomCode> for String {
    fn from(code: RoomCode) -> Self {
        code.key
    }
}

impl fmt::Display for RoomCode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.shown)
    }
}
