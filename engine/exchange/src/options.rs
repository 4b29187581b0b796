//! What a designer can ask of an import.

use std::num::IntErrorKind;
use std::str::FromStr;

use ninefold_content::{canonical, limits};

/// Of two substitutions for the same name, the later holds.
#[derive(Clone, Debug, Default)]
pub struct Options {
    /// How many waves a Mindustry list is expanded to, or the most that are taken from a sheet.
    pub waves: Option<WaveCount>,
    /// One of [`crate::column_choices`] for a sheet's title.
    pub columns: Vec<Substitution>,
    /// A spec for a Mindustry unit, or for an enemy in a sheet.
    pub enemies: Vec<Substitution>,
    pub paths: Vec<Substitution>,
    pub asker: Asker,
}

/// Where the designer is. Advice names only what can be done there.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Asker {
    #[default]
    CommandLine,
    Editor,
}

impl Asker {
    pub(crate) fn words(self, on_command_line: &'static str, in_editor: &'static str) -> &'static str {
        if self == Self::CommandLine { on_command_line } else { in_editor }
    }
}

/// From 1 to the limit of waves in a level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WaveCount(usize);

impl WaveCount {
    pub fn new(waves: usize) -> Option<Self> {
        (1..=limits::WAVES).contains(&waves).then_some(Self(waves))
    }

    pub fn get(self) -> usize {
        self.0
    }
}

impl FromStr for WaveCount {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let limit = limits::grouped(limits::WAVES);
        let too_many = || format!("that is past the limit of {limit} waves");
        match text.trim().parse() {
            Ok(waves @ 1..) => Self::new(waves).ok_or_else(too_many),
            Err(error) if *error.kind() == IntErrorKind::PosOverflow => Err(too_many()),
            _ => Err(format!("write a whole number from 1 to the limit of {limit} waves")),
        }
    }
}

/// `THEIRS=OURS`: what takes the place of a name in a file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Substitution {
    pub(crate) theirs: String,
    pub(crate) ours: String,
}

impl Substitution {
    pub fn new(theirs: &str, ours: &str) -> Self {
        Self { theirs: canonical(theirs), ours: ours.trim().to_owned() }
    }

    /// The error shows the `example`.
    pub fn parse(text: &str, example: &str) -> Result<Self, String> {
        let parsed = text.rsplit_once('=').map(|(theirs, ours)| Self::new(theirs, ours));
        let whole = parsed.filter(|it| !it.theirs.is_empty() && !it.ours.is_empty());
        whole.ok_or_else(|| format!("write their name, `=` and ours, such as {example}"))
    }
}
