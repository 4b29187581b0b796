//! The columns of a sheet, and the key of a wave or a group that each holds.

use ninefold_content::canonical;

#[derive(Debug, PartialEq)]
pub(super) struct Column {
    pub(super) title: &'static str,
    pub(super) owner: Owner,
    pub(super) key: &'static str,
    /// The key within that, for a column that adds to a [`Kind::Switch`].
    pub(super) part: Option<&'static str>,
    pub(super) kind: Kind,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Owner {
    Wave,
    Group,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Kind {
    Number(Quantity),
    Text,
    Flag,
    Ids,
    /// Text, or any other JSON.
    Note,
    /// A flag, an id or an object.
    Switch {
        /// The object's key for the id.
        main: &'static str,
        /// Whether a file may give the id without an object around it.
        stands_alone: bool,
    },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Quantity {
    Whole,
    Points,
    Seconds,
    /// It may be written as a percentage.
    Ratio,
}

const fn group(key: &'static str, kind: Kind) -> Column {
    Column { title: key, owner: Owner::Group, key, part: None, kind }
}

const fn wave(key: &'static str, kind: Kind) -> Column {
    Column { owner: Owner::Wave, ..group(key, kind) }
}

const WHOLE: Kind = Kind::Number(Quantity::Whole);
const SECONDS: Kind = Kind::Number(Quantity::Seconds);
const RATIO: Kind = Kind::Number(Quantity::Ratio);

pub(super) const WAVE: &str = "wave";
pub(super) const ENEMY: &str = "enemy";

/// In the order of an export, which rows without a header are read in too. So a new column goes at the end.
pub(super) static COLUMNS: [Column; 29] = [
    wave(WAVE, WHOLE),
    group(ENEMY, Kind::Text),
    group("count", WHOLE),
    group("start", SECONDS),
    group("interval", SECONDS),
    group("path", Kind::Text),
    group("health", RATIO),
    group("speed", RATIO),
    group("bounty", RATIO),
    group("shield", Kind::Number(Quantity::Points)),
    Column { title: "wave_name", ..wave("name", Kind::Text) },
    wave("hint", Kind::Text),
    wave("bonus", WHOLE),
    wave("rest", SECONDS),
    group("name", Kind::Text),
    group("boss", Kind::Flag),
    group("lives", WHOLE),
    group("rank", Kind::Text),
    group("affixes", Kind::Ids),
    group("drop", Kind::Switch { main: "item", stands_alone: true }),
    Column { title: "drop_chance", part: Some("chance"), ..group("drop", RATIO) },
    Column { title: "drop_type", part: Some("type"), ..group("drop", Kind::Text) },
    group("evolve", Kind::Switch { main: "into", stands_alone: false }),
    Column { title: "half_life", part: Some("half_life"), ..group("evolve", SECONDS) },
    group("note", Kind::Note),
    wave("recurring", Kind::Flag),
    wave("locked", Kind::Flag),
    wave("accept", Kind::Ids),
    Column { title: "wave_note", ..wave("note", Kind::Note) },
];

impl Column {
    /// The column with this title, in any letter case, and with spaces or hyphens for its underscores.
    pub(super) fn titled(title: &str) -> Option<&'static Self> {
        let title = normal(title);
        COLUMNS.iter().find(|column| column.title == title)
    }

    /// The columns that add to this one.
    pub(super) fn parts(&self) -> impl Iterator<Item = &'static str> {
        COLUMNS.iter().filter(|other| other.key == self.key).filter_map(|other| other.part)
    }
}

pub(super) fn normal(title: &str) -> String {
    canonical(title)
        .split([' ', '\u{a0}', '\n', '-', '_'])
        .filter(|word| !word.is_empty())
        .collect::<Vec<_>>()
        .join("_")
}
