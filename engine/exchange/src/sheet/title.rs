//! What a column's title means: ours, the usual ones of other games' sheets, and those that a designer can choose.

use ninefold_content::canonical;

use super::column::{COLUMNS, CONVERTED, Column, ENEMY};

const IGNORE: &str = "ignore";
const ONE_ENEMY: &str = "one_enemy";

/// Titles that can mean only one of ours, without their separators. `delay`, `gold` and `level` can mean several things.
const USUAL: [(&str, &[&str]); 17] = [
    ("wave", &["wavenumber", "wavenum", "waveno", "waveid", "waveindex", "round", "roundnumber"]),
    (ENEMY, &["type", "kind", "spec"]),
    ("count", &["amount", "howmany", "quantity", "qty", "spawncount", "spawnamount", "numenemies", "numberofenemies"]),
    ("start", &["starttime", "startdelay", "initialdelay", "offset"]),
    ("interval", &["spawninterval", "spawngap", "timebetween", "timebetweenspawns", "timebetweenenemies"]),
    ("path", &["route", "lane", "road", "pathid", "routeid"]),
    ("health", &["healthmultiplier", "healthmult", "healthscale", "hpmultiplier", "hpmult", "hpscale"]),
    ("speed", &["speedmultiplier", "speedmult", "speedscale"]),
    ("bounty", &["bountymultiplier", "goldmultiplier", "rewardmultiplier"]),
    ("hit_points", &["hp", "maxhp", "enemyhp"]),
    ("bonus", &["wavebonus", "wavereward", "clearbonus", "bonusgold"]),
    ("boss", &["isboss"]),
    ("immune", &["immuneto", "immunity", "immunities"]),
    ("weak", &["weakto", "weakness", "weaknesses", "vulnerable", "vulnerableto", "vulnerability", "vulnerabilities"]),
    ("resists", &["resist", "resistant", "resistantto", "resistance", "resistances"]),
    ("takes", &["grades", "damagetaken"]),
    ("note", &["notes", "comment", "comments"]),
];
/// With one of the endings below, these make titles such as `MonsterType` and `enemy_count`.
const CREATURES: [&str; 5] = ["enemy", "monster", "mob", "creep", "unit"];
const ENDINGS: [(&str, &str); 6] =
    [("", ENEMY), ("id", ENEMY), ("type", ENEMY), ("name", ENEMY), ("kind", ENEMY), ("count", "count")];

/// What a column of the text is.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Role {
    Read(&'static Column),
    /// Its title names an enemy, and its cells say how many of those come.
    OneEnemy,
    /// The designer's own, or one whose title has been refused.
    Skipped,
}

impl Role {
    /// By one of the names in [`column_choices`].
    pub(crate) fn named(name: &str) -> Option<Self> {
        let special = [Self::Skipped, Self::OneEnemy].into_iter().find(|it| squeezed(it.name()) == squeezed(name));
        special.or_else(|| own(name).map(Self::Read))
    }

    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Read(column) => column.title,
            Self::OneEnemy => ONE_ENEMY,
            Self::Skipped => IGNORE,
        }
    }
}

/// All that a column can be read as: its name, and what it then holds. The first leaves the column out.
pub fn column_choices() -> impl Iterator<Item = (&'static str, &'static str)> + Clone {
    let special = [(IGNORE, "leave it out"), (ONE_ENEMY, "how many come of the enemy in its title")];
    let (first, rest) = COLUMNS.split_at(9);
    special.into_iter().chain(first.iter().chain(&CONVERTED).chain(rest).map(|column| (column.title, column.holds)))
}

/// In lower case, and with nothing between its words.
fn squeezed(title: &str) -> String {
    let is_separator = |c| matches!(c, ' ' | '\u{a0}' | '\n' | '-' | '_' | '.' | '(' | ')');
    canonical(title).trim_end_matches('#').replace(is_separator, "")
}

fn find(squeezed: &str) -> Option<&'static Column> {
    COLUMNS.iter().chain(&CONVERTED).find(|it| it.title.chars().filter(|&c| c != '_').eq(squeezed.chars()))
}

/// The column that has this title, in any letter case and with any separators.
pub(super) fn own(title: &str) -> Option<&'static Column> {
    find(&squeezed(title))
}

/// The column that has this title, or that usually goes by it. A time's title may end in its unit.
pub(super) fn usual(title: &str) -> Option<&'static Column> {
    let title = squeezed(title);
    let time = |unit| plain(title.strip_suffix(unit)?).filter(|column| column.is_time());
    let in_seconds = || ["seconds", "secs", "sec", "s"].into_iter().find_map(time);
    plain(&title).or_else(|| find(&format!("{}ms", time("ms")?.title))).or_else(in_seconds)
}

fn plain(title: &str) -> Option<&'static Column> {
    let listed = || USUAL.iter().find(|(_, titles)| titles.contains(&title)).map(|(ours, _)| *ours);
    let ending = CREATURES.iter().find_map(|creature| title.strip_prefix(creature));
    let composed = || ENDINGS.iter().find(|(it, _)| Some(*it) == ending).map(|(_, ours)| *ours);
    find(title).or_else(|| own(listed().or_else(composed)?))
}
