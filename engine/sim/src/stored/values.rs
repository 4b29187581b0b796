//! The small values of the format, and the checks that they pass on the way in.

use ninefold_content::{
    Catalog, DamageMask, Distance, Id, LaneId, Level, PathId, Spec, Table, TierId, Tile, WaveNumber, limits, printable,
};
use serde::{Deserialize, Serialize};

use crate::map::road::{Position, Roads, Spot, TILE};

/// What is wrong with a stored value, and where.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{place}{}{message}", if place.is_empty() { "" } else { ": " })]
pub struct InvalidData {
    place: String,
    message: String,
}

pub(super) type Checked<T> = Result<T, InvalidData>;

impl InvalidData {
    pub fn new(message: impl ToString) -> Self {
        Self { place: String::new(), message: printable(&message.to_string().chars().take(200).collect::<String>()) }
    }

    pub(super) fn within(mut self, key: &str) -> Self {
        self.place = if self.place.is_empty() { key.to_owned() } else { format!("{key}.{}", self.place) };
        self
    }
}

pub(super) fn require(holds: bool, fault: &str) -> Checked<()> {
    if holds { Ok(()) } else { Err(InvalidData::new(fault)) }
}

/// Restores each item of a list, and says which one is at fault.
pub(super) fn each<S, T, C: FromIterator<T>>(
    key: &str,
    items: &[S],
    mut restore: impl FnMut(&S) -> Checked<T>,
) -> Checked<C> {
    let restore = |(index, item)| restore(item).map_err(|error| error.within(&format!("{key}[{index}]")));
    items.iter().enumerate().map(restore).collect()
}

/// A number that the rules count up, with room left for more than any game can add.
pub(super) fn counter<T: Copy + Into<u64>>(count: T) -> Checked<T> {
    require(count.into() >> (8 * size_of::<T>() - 1) == 0, "a count is too large").map(|()| count)
}

/// An entry of a table, by its id.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub(super) struct Name(String);

impl Name {
    pub(super) fn of<I: Id, T>(table: &Table<I, T>, id: I) -> Self {
        // A command may name what is not there. No entry has the empty id.
        Self(table.get(id).map_or("", |_| table.name(id)).to_owned())
    }

    pub(super) fn find<I: Id, T>(&self, table: &Table<I, T>) -> Checked<I> {
        table.find(&self.0).map_err(|_| InvalidData::new(format!("there is no {} `{}`", I::NOUN, self.0)))
    }

    /// One of a fixed list of words.
    pub(super) fn word<T: PartialEq>(words: &[(&str, T)], value: &T) -> Self {
        Self(words.iter().find(|(_, it)| it == value).map_or("", |(word, _)| word).to_owned())
    }

    pub(super) fn meaning<T: Copy>(&self, words: &[(&str, T)]) -> Checked<T> {
        let found = words.iter().find(|(word, _)| *word == self.0);
        found.map(|&(_, value)| value).ok_or_else(|| InvalidData::new(format!("`{}` means nothing here", self.0)))
    }
}

pub(super) fn names<I: Id, T>(table: &Table<I, T>, ids: impl IntoIterator<Item = I>) -> Vec<Name> {
    ids.into_iter().map(|id| Name::of(table, id)).collect()
}

pub(super) fn find<I: Id, T>(name: Option<&Name>, table: &Table<I, T>) -> Checked<Option<I>> {
    name.map(|name| name.find(table)).transpose()
}

pub(super) fn mask(names: &[Name], catalog: &Catalog) -> Checked<DamageMask> {
    each("immune", names, |name| name.find(&catalog.damage_types))
}

pub(super) fn grades(spec: Spec, catalog: &Catalog) -> Vec<(Name, u16)> {
    spec.grades.iter().map(|(damage_type, percent)| (Name::of(&catalog.damage_types, damage_type), percent)).collect()
}

pub(super) fn spec(enemy: &Name, immune: &[Name], takes: &[(Name, u16)], catalog: &Catalog) -> Checked<Spec> {
    let graded = takes.iter().try_fold(Spec::plain(enemy.find(&catalog.enemies)?), |spec, (name, percent)| {
        let graded = spec.taking(name.find(&catalog.damage_types)?, Some(*percent)).filter(|_| *percent > 0);
        graded.ok_or_else(|| InvalidData::new("its percentages are out of range"))
    })?;
    Ok(Spec { immunities: mask(immune, catalog)?, ..graded })
}

/// Counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub(super) struct Wave(u32);

impl Wave {
    pub(super) fn of(wave: WaveNumber) -> Self {
        Self(wave.number())
    }

    pub(super) fn restore(self) -> Checked<WaveNumber> {
        let index = counter(self.0)?.checked_sub(1).ok_or_else(|| InvalidData::new("waves count from 1"))?;
        Ok(WaveNumber::from_index(index as usize))
    }
}

/// Both count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Tier {
    Level(u32),
    Branch(u32),
}

impl Tier {
    pub(super) fn of(tier: TierId) -> Self {
        match tier {
            TierId::Level(level) => Self::Level(level.wrapping_add(1)),
            TierId::Branch(branch) => Self::Branch(branch.wrapping_add(1)),
        }
    }

    /// Whether a tower has it is for the caller to check.
    pub(super) fn id(self) -> TierId {
        match self {
            Self::Level(level) => TierId::Level(level.wrapping_sub(1)),
            Self::Branch(branch) => TierId::Branch(branch.wrapping_sub(1)),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Square(i32, i32);

impl Square {
    pub(super) fn of(tile: Tile) -> Self {
        Self(tile.x, tile.y)
    }

    pub(super) fn tile(self) -> Tile {
        Tile::new(self.0, self.1)
    }

    pub(super) fn on_map(self, level: &Level) -> Checked<Tile> {
        require(level.map.ground(self.tile()).is_some(), "a tile is outside the map").map(|()| self.tile())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Point(Distance, Distance);

impl Point {
    pub(super) fn of(Position { x, y }: Position) -> Self {
        Self(x, y)
    }

    pub(super) fn position(self) -> Position {
        Position { x: self.0, y: self.1 }
    }

    /// A blast may be thrown wide of the map, but no farther than anything reaches.
    pub(super) fn near_map(self) -> Checked<Position> {
        let bound = (limits::MAP_SIDE + limits::REACH) * TILE.unsigned_abs();
        let is_near = [self.0, self.1].iter().all(|along| along.raw().unsigned_abs() <= bound);
        require(is_near, "a point is far outside the map").map(|()| self.position())
    }
}

pub(super) fn reach(distance: Distance) -> Checked<Distance> {
    require((0..=limits::REACH as i32 * TILE).contains(&distance.raw()), "a radius is out of range").map(|()| distance)
}

/// A lane as its path, and whether it is that path's second lane, which is for flyers.
pub(super) fn lane_of(lane: LaneId, level: &Level) -> (Name, bool) {
    let paths = &level.map.paths;
    (Name::of(paths, PathId::from_index(lane.index() % paths.len())), lane.index() >= paths.len())
}

pub(super) fn spot(path: &Name, air: bool, left: i32, roads: &Roads, level: &Level) -> Checked<Spot> {
    let lane = roads.lane_for(path.find(&level.map.paths)?, air);
    let is_on_road = (0..=roads.length(lane)).contains(&left);
    require(is_on_road, "it is not on its path").map(|()| Spot { lane, left })
}
