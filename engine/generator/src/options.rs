//! What can be asked of the generator, and why it may refuse.

use std::fmt;
use std::ops::RangeInclusive;

use ninefold_content::{Catalog, Difficulty, ThemeId, quoted};

use crate::chance::{Chance, Part, in_turn};

/// How many waves a level can have.
pub const WAVES: RangeInclusive<u32> = 5..=30;

/// The seed chooses whatever is absent. Asking for what it would choose gives the same level.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Options {
    pub seed: u64,
    pub size: Option<Size>,
    pub waves: Option<u32>,
    /// A theme's id.
    pub theme: Option<String>,
    pub difficulty: Option<Difficulty>,
    pub map: Option<MapKind>,
}

/// The options, with none left open.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Choices {
    pub seed: u64,
    pub size: Size,
    pub waves: u32,
    pub theme: ThemeId,
    pub difficulty: Difficulty,
    pub map: MapKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Size {
    Small,
    Medium,
    Large,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MapKind {
    Road,
    Open,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Error {
    #[error("a generated level has from {least} to {most} waves, not {0}", least = WAVES.start(), most = WAVES.end())]
    Waves(u32),
    #[error("unknown theme {}; the themes are {}", quoted(.id), .known.join(", "))]
    Theme { id: String, known: Vec<String> },
    #[error("the content cannot make a level: it has no enemy that walks and is not a boss")]
    NoEnemy,
    #[error("the content cannot make a level: it has no tower that stands beside the road and does damage")]
    NoTower,
    #[error("no map was found for this seed; try another")]
    NoMap,
    /// With the first error in it.
    #[error("the content cannot make a level: {0}")]
    Invalid(String),
    #[error("no level was found that `mixed` wins and `none` loses; try another seed, or check the content's towers")]
    Unbalanced,
}

impl Options {
    /// Leaves everything to the seed.
    pub fn new(seed: u64) -> Self {
        Self { seed, ..Self::default() }
    }

    pub(crate) fn choose(&self, catalog: &Catalog) -> Result<Choices, Error> {
        use Difficulty::{Easy, Hard, Normal};
        let mut chance = Chance::new(self.seed, Part::Choices);
        let size = self.size.unwrap_or(chance.among([Size::Small, Size::Medium, Size::Medium, Size::Large]));
        let difficulty = self.difficulty.unwrap_or(chance.among([Easy, Normal, Normal, Hard]));
        let map = self.map.unwrap_or(if matches!(self.seed % 5, 1 | 4) { MapKind::Open } else { MapKind::Road });
        // Waves take longer in a maze.
        let waves = self.waves.unwrap_or(chance.between(8, if map == MapKind::Open { 10 } else { 13 }) as u32);
        let themes: Vec<_> = catalog.themes.ids().collect();
        let theme = match &self.theme {
            None => in_turn(self.seed, &themes).next().copied().unwrap_or_default(),
            Some(id) => catalog.themes.find(id).map_err(|_| Error::Theme {
                id: id.clone(),
                known: themes.iter().map(|&theme| quoted(catalog.themes.name(theme))).collect(),
            })?,
        };
        let choices = Choices { seed: self.seed, size, waves, theme, difficulty, map };
        if WAVES.contains(&waves) { Ok(choices) } else { Err(Error::Waves(waves)) }
    }
}

impl Size {
    pub const NAMES: [(&str, Self); 3] = [("small", Self::Small), ("medium", Self::Medium), ("large", Self::Large)];

    /// The width and the height.
    pub(crate) fn tiles(self) -> [i32; 2] {
        [[18, 11], [22, 13], [26, 15]][self as usize]
    }
}

impl MapKind {
    pub const NAMES: [(&str, Self); 2] = [("road", Self::Road), ("open", Self::Open)];
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(Self::NAMES[*self as usize].0)
    }
}

impl fmt::Display for MapKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(Self::NAMES[*self as usize].0)
    }
}
