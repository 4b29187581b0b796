//! Points and directions on the board.

use ninefold_content::{Distance, Tile, Trail};

use crate::hash::hashed;

pub(crate) const TILE: i32 = Distance::TILE.raw();

/// A point on the board. The centre of tile `[0, 0]` is the origin.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Position {
    pub x: Distance,
    pub y: Distance,
}

hashed!(struct Position as "position" { always { x, y } });

impl Position {
    pub(super) fn new(x: i32, y: i32) -> Self {
        Self { x: Distance::from_raw(x), y: Distance::from_raw(y) }
    }

    pub fn of(tile: Tile) -> Self {
        Self::new(tile.x.saturating_mul(TILE), tile.y.saturating_mul(TILE))
    }

    /// The tile that it lies on.
    pub fn tile(self) -> Tile {
        let [x, y] = [self.x, self.y].map(|along| along.raw().saturating_add(TILE / 2).div_euclid(TILE));
        Tile::new(x, y)
    }

    pub(crate) fn moved(self, x: i32, y: i32) -> Self {
        Self::new(self.x.raw() + x, self.y.raw() + y)
    }

    /// The goal, if that is within `step`. Or else a point on the way there, no farther than that but never this one.
    pub fn towards(self, goal: Self, step: Distance) -> Self {
        if goal.is_within(self, step) {
            return goal;
        }
        let (way, length) = (self.to(goal), self.distance_squared(goal).isqrt() as i64 + 1);
        match way.map(|part| (part * i64::from(step.raw()) / length) as i32) {
            [0, 0] if way[0] != 0 => self.moved(way[0].signum() as i32, 0),
            [0, 0] => self.moved(0, way[1].signum() as i32),
            [x, y] => self.moved(x, y),
        }
    }

    pub(crate) fn to(self, other: Self) -> [i64; 2] {
        [i64::from(other.x.raw()) - i64::from(self.x.raw()), i64::from(other.y.raw()) - i64::from(self.y.raw())]
    }

    pub(crate) fn distance_squared(self, other: Self) -> u64 {
        self.to(other).iter().map(|part| part.unsigned_abs().pow(2)).sum()
    }

    pub fn is_within(self, centre: Self, radius: Distance) -> bool {
        self.distance_squared(centre) <= u64::from(radius.raw().unsigned_abs()).pow(2)
    }
}

/// A direction, in units of `2^-BITS`. Along a row or a column it is exact.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Heading([i64; 2]);

const BITS: u32 = 30;

impl Heading {
    /// It has a length of 1. The tiles must differ.
    pub(super) fn between(from: Tile, to: Tile) -> Self {
        let length = i64::from(Trail::span(from, to).raw());
        Self(Position::of(from).to(Position::of(to)).map(|part| (part << BITS) / length))
    }

    pub(crate) fn reversed(self) -> Self {
        Self(self.0.map(|part| -part))
    }

    /// Shortened, so that `stride` steps of it cross one tile.
    pub(super) fn paced(self, stride: i32) -> Self {
        Self(self.0.map(|part| part * i64::from(TILE) / i64::from(stride)))
    }

    /// How far an offset lies ahead, and how far to one side.
    #[inline]
    pub(crate) fn resolve(self, [dx, dy]: [i64; 2]) -> [i64; 2] {
        let Self([x, y]) = self;
        [(dx * x + dy * y) >> BITS, (dx * y - dy * x) >> BITS]
    }

    #[inline]
    pub(super) fn carry(self, from: Position, steps: i32) -> Position {
        let [x, y] = self.0.map(|part| ((part * i64::from(steps) + (1 << (BITS - 1))) >> BITS) as i32);
        from.moved(x, y)
    }
}
