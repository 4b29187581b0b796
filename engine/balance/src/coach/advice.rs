//! What the coach has to say.

use std::fmt;

use ninefold_content::{Catalog, Targeting, Ticks, TierId, Tile, TowerId, WaveNumber, WaveTime};
use ninefold_sim::{Moment, World};

use super::edit::Edit;
use crate::results::lives_in_words;

#[derive(Clone)]
pub enum Advice {
    /// The player's own game, with these few things done otherwise.
    Changes(Vec<Change>, Box<Mended>),
    /// Nothing small helps, but `expert` holds if it takes over before this wave.
    Rewind(WaveNumber, Box<Mended>),
    /// The game has lost no life.
    Flawless,
    NothingFound,
    /// It was not recorded, has passed a limit, or does not replay exactly.
    Unreadable,
}

#[derive(Clone, Copy, Debug)]
pub struct Change {
    pub edit: Edit,
    /// Its later commands may have to wait for gold.
    pub begun: When,
    pub finished: When,
}

/// Before a wave, or during it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct When {
    pub wave: WaveNumber,
    pub is_during: bool,
}

impl When {
    pub(super) fn of(Moment { wave, time }: Moment) -> Self {
        Self { wave, is_during: time > WaveTime::Fight(Ticks::ZERO) }
    }
}

impl fmt::Display for When {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} wave {}", if self.is_during { "during" } else { "before" }, self.wave)
    }
}

/// The game that proves a piece of advice.
#[derive(Clone)]
pub struct Mended {
    /// It is recorded, and counts as rewound.
    pub game: World,
    /// When it first differs from the player's.
    pub parting: Ticks,
    /// The last wave that it has been played through.
    pub through: WaveNumber,
    /// The lives that it has then, beyond those that the player had.
    pub saved: u32,
    pub was_lost: bool,
}

impl Advice {
    pub fn mended(&self) -> Option<&Mended> {
        match self {
            Self::Changes(_, mended) | Self::Rewind(_, mended) => Some(mended),
            Self::Flawless | Self::NothingFound | Self::Unreadable => None,
        }
    }

    pub fn changes(&self) -> &[Change] {
        if let Self::Changes(changes, _) = self { changes } else { &[] }
    }

    pub fn tiles(&self) -> impl Iterator<Item = Tile> {
        self.changes().iter().filter_map(|change| change.edit.tile())
    }

    /// Whole sentences, for the player.
    pub fn in_words(&self) -> String {
        match self {
            Self::Changes(changes, mended) => {
                let catalog = mended.game.level().catalog();
                let changes: Vec<_> = changes.iter().map(|change| change.in_words(catalog)).collect();
                let (listed, verb) =
                    (changes.join(", and "), if changes.len() == 1 { "saves" } else { "together save" });
                let held = mended.was_lost.then(|| format!(" The keep then holds through wave {}.", mended.through));
                let (first, rest) = listed.split_at(listed.ceil_char_boundary(1));
                format!(
                    "{}{rest} {verb} {}.{}",
                    first.to_uppercase(),
                    lives_in_words(mended.saved),
                    held.unwrap_or_default()
                )
            }
            Self::Rewind(wave, mended) => format!(
                "No small change helps. The last wave from which the coach could save the game is {wave}: it holds through wave {} with {}.",
                mended.through,
                lives_in_words(mended.saved)
            ),
            Self::Flawless => "No life was lost, so there is nothing to mend.".to_owned(),
            Self::NothingFound => "The coach has found no way to do better.".to_owned(),
            Self::Unreadable => {
                "The coach has no advice: this game is too large for it, or does not replay exactly.".to_owned()
            }
        }
    }
}

impl Change {
    /// Such as "building Frost at [3, 4] before wave 14".
    pub fn in_words(self, catalog: &Catalog) -> String {
        let name = |tower: TowerId| &catalog.towers[tower].name;
        let tier_name = |tower: TowerId, tier| match tier {
            TierId::Level(level) => format!("level {}", level + 1),
            TierId::Branch(branch) => catalog.towers[tower].branches[branch as usize].name.clone(),
        };
        let then = |verb, tower, tier| match tier {
            TierId::FIRST => String::new(),
            tier => format!(" and {verb} it to {}", tier_name(tower, tier)),
        };
        let what = match self.edit {
            Edit::Build { tower, tier, at } => {
                format!("building {} at {at}{}", name(tower), then("upgrading", tower, tier))
            }
            Edit::Upgrade { tower, tier, at, .. } => {
                format!("upgrading the {} at {at} to {}", name(tower), tier_name(tower, tier))
            }
            Edit::Retarget { tower, targeting, at } => {
                let whom = match targeting {
                    Targeting::Strong => "strongest".to_owned(),
                    Targeting::Weak => "weakest".to_owned(),
                    other => other.to_string(),
                };
                format!("aiming the {} at {at} at the {whom} enemy", name(tower))
            }
            Edit::Replace { old, tower, tier, at } => {
                format!(
                    "selling the {} at {at} to build {} there{}",
                    name(old),
                    name(tower),
                    then("upgrade", tower, tier)
                )
            }
            Edit::BuildInstead { old, tower, at } => {
                format!("building {} instead of {} at {at}", name(tower), name(old))
            }
            Edit::UsePowers => "using the powers as soon as they help".to_owned(),
        };
        let end = (self.finished != self.begun).then(|| format!(" (finished {})", self.finished));
        format!("{what} {}{}", self.begun, end.unwrap_or_default())
    }
}
