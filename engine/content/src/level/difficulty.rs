//! How hard a level is played.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::quantity::Factor;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Difficulty {
    Easy,
    #[default]
    Normal,
    Hard,
}

impl Difficulty {
    pub const NAMES: [(&str, Self); 3] = [("easy", Self::Easy), ("normal", Self::Normal), ("hard", Self::Hard)];

    /// What every group's health is multiplied by, unless the level says otherwise.
    pub fn health(self) -> Factor {
        Factor::ratio([75, 100, 130][self as usize], 100)
    }

    pub fn is_normal(&self) -> bool {
        *self == Self::Normal
    }
}

impl fmt::Display for Difficulty {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(Self::NAMES[*self as usize].0)
    }
}
