//! Players' names, and other text from peers, made safe to show in a window or a terminal.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::limits::NAME_CHARS;

const NAMELESS: &str = "Player";

/// Short, plain and never empty, wherever it came from.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "String")]
pub struct Name(String);

impl Name {
    pub fn new(text: &str) -> Self {
        let name = plain(text, NAME_CHARS);
        Self(if name.is_empty() { NAMELESS.to_owned() } else { name })
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    pub(crate) fn is_like(&self, other: &Self) -> bool {
        self.0.to_lowercase() == other.0.to_lowercase()
    }

    /// This name, with a number after it if it is taken.
    pub(crate) fn apart_from<'a>(&self, taken: impl Iterator<Item = &'a Self> + Clone) -> Self {
        let (mut name, mut number) = (self.clone(), 1);
        while taken.clone().any(|other| other.is_like(&name)) {
            number += 1;
            let suffix = format!(" {number}");
            name = Self(plain(&self.0, NAME_CHARS - suffix.len()) + &suffix);
        }
        name
    }
}

impl From<String> for Name {
    fn from(text: String) -> Self {
        Self::new(&text)
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0)
    }
}

/// At most `most` plain characters on one line, with single spaces between its words.
pub(crate) fn plain(text: &str, most: usize) -> String {
    let kept: String = text.chars().filter(|&sign| sign.is_whitespace() || is_plain(sign)).collect();
    let connection: String = kept.split_whitespace().flat_map(|word| word.chars().chain([' '])).take(most).collect();
    connection.trim_end().to_owned()
}

/// Whether a character neither steers a terminal, nor turns text round, nor hides.
pub(crate) fn is_plain(sign: char) -> bool {
    let turns = matches!(sign, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let hides = matches!(
        sign,
        '\u{ad}' | '\u{34f}' | '\u{115f}' | '\u{1160}' | '\u{180e}' | '\u{200b}'..='\u{200d}' | '\u{2060}'..='\u{206f}'
            | '\u{3164}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}' | '\u{ffa0}' | '\u{fff9}'..='\u{fffb}'
            | '\u{e0000}'..='\u{e0fff}'
    );
    !(sign.is_control() || turns || hides)
}
