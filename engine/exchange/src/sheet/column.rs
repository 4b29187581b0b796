//! The columns of a sheet, and the key of a wave or a group that each holds.

use super::grades::Grading;

#[derive(Debug, PartialEq)]
pub(crate) struct Column {
    pub(super) title: &'static str,
    /// For a designer who matches columns.
    pub(super) holds: &'static str,
    pub(super) owner: Owner,
    pub(super) key: &'static str,
    /// The key within that, for a column that adds to a [`Kind::Switch`].
    pub(super) part: Option<&'static str>,
    pub(super) kind: Kind,
    pub(super) unit: Unit,
}

/// What a column's numbers count.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Unit {
    /// The same as its key.
    Own,
    Milliseconds,
    /// These two are divided by the enemy's own, since the key is a multiplier.
    HitPoints,
    Gold,
    /// Damage types with percentages, which join the spec.
    Grades(Grading),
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

const fn group(key: &'static str, kind: Kind, holds: &'static str) -> Column {
    Column { title: key, holds, owner: Owner::Group, key, part: None, kind, unit: Unit::Own }
}

const fn wave(key: &'static str, kind: Kind, holds: &'static str) -> Column {
    Column { owner: Owner::Wave, ..group(key, kind, holds) }
}

const fn grades(key: &'static str, grading: Grading, holds: &'static str) -> Column {
    Column { unit: Unit::Grades(grading), ..group(key, Kind::Text, holds) }
}

const WHOLE: Kind = Kind::Number(Quantity::Whole);
const POINTS: Kind = Kind::Number(Quantity::Points);
const SECONDS: Kind = Kind::Number(Quantity::Seconds);
const RATIO: Kind = Kind::Number(Quantity::Ratio);

pub(super) const WAVE: &str = "wave";
pub(super) const ENEMY: &str = "enemy";
pub(super) const ONLY: &str = "only";
pub(super) const PROPERTIES: &str = "properties";

/// In the order of an export, which rows without a header are read in too. So a new column goes at the end.
pub(super) static COLUMNS: [Column; 32] = [
    wave(WAVE, WHOLE, "the wave's number"),
    group(ENEMY, Kind::Text, "the enemy"),
    group("count", WHOLE, "how many come"),
    group("start", SECONDS, "seconds until the first comes"),
    group("interval", SECONDS, "seconds between two"),
    group("path", Kind::Text, "the path"),
    group("health", RATIO, "a multiplier of health"),
    group("speed", RATIO, "a multiplier of speed"),
    group("bounty", RATIO, "a multiplier of the bounty"),
    group("shield", POINTS, "points of shield"),
    Column { title: "wave_name", ..wave("name", Kind::Text, "the wave's name") },
    wave("hint", Kind::Text, "the wave's hint"),
    wave("bonus", WHOLE, "gold for clearing the wave"),
    wave("rest", SECONDS, "the wave's rest, in seconds"),
    group("name", Kind::Text, "the enemies' name"),
    group("boss", Kind::Flag, "whether they are bosses"),
    group("lives", WHOLE, "lives that each one takes"),
    group("rank", Kind::Text, "their rank"),
    group("affixes", Kind::Ids, "their affixes"),
    group("drop", Kind::Switch { main: "item", stands_alone: true }, "the item that they drop"),
    Column { title: "drop_chance", part: Some("chance"), ..group("drop", RATIO, "the chance of a drop") },
    Column { title: "drop_type", part: Some("type"), ..group("drop", Kind::Text, "a dropped rune's damage type") },
    group("evolve", Kind::Switch { main: "into", stands_alone: false }, "what they evolve into"),
    Column { title: "half_life", part: Some("half_life"), ..group("evolve", SECONDS, "seconds until half evolve") },
    group("note", Kind::Note, "a note on the group"),
    wave("recurring", Kind::Flag, "whether recurring groups join"),
    wave("locked", Kind::Flag, "whether tuning leaves the wave"),
    wave("accept", Kind::Ids, "the findings that are accepted"),
    Column { title: "wave_note", ..wave("note", Kind::Note, "a note on the wave") },
    group(ONLY, Kind::Ids, "the difficulties and challenges they come in"),
    group(PROPERTIES, Kind::Note, "the group's custom properties, as JSON"),
    Column { title: "wave_properties", ..wave(PROPERTIES, Kind::Note, "the wave's custom properties, as JSON") },
];

/// Other games' ways to give some of those keys. They are read, and never written.
pub(super) static CONVERTED: [Column; 8] = [
    Column { title: "hit_points", unit: Unit::HitPoints, ..group("health", POINTS, "each one's health, in points") },
    Column { title: "kill_gold", unit: Unit::Gold, ..group("bounty", POINTS, "gold for each kill") },
    Column { title: "start_ms", unit: Unit::Milliseconds, ..group("start", WHOLE, "milliseconds until the first") },
    Column { title: "interval_ms", unit: Unit::Milliseconds, ..group("interval", WHOLE, "milliseconds between two") },
    grades("immune", Grading::Immune, "the types that they are immune to"),
    grades("weak", Grading::Weak, "the types that they are weak to"),
    grades("resists", Grading::Resists, "the types that they resist"),
    grades("takes", Grading::Takes, "types, with the percentage taken"),
];

pub(super) fn count() -> &'static Column {
    &COLUMNS[2]
}

impl Column {
    pub(super) fn is_time(&self) -> bool {
        self.kind == SECONDS
    }

    pub(super) fn fills_same_key(&self, other: &Self) -> bool {
        (self.owner, self.key, self.part) == (other.owner, other.key, other.part)
    }

    /// The columns that add to this one.
    pub(super) fn parts(&self) -> impl Iterator<Item = &'static str> {
        COLUMNS.iter().filter(|other| other.key == self.key).filter_map(|other| other.part)
    }
}
