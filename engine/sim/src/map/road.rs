//! All path geometry: from a distance along a path to a point, and from a circle to the road within it.

use ninefold_content::{Distance, Id, Map, PathId, Tile};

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
    fn new(x: i32, y: i32) -> Self {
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

/// A place on the road.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Spot {
    pub(crate) path: PathId,
    /// The distance to the path's end.
    pub(crate) left: i32,
}

hashed!(struct Spot as "spot" { always { path, left } });

/// The spots of one path with `near <= left <= far`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stretch {
    pub path: PathId,
    pub(crate) near: i32,
    pub(crate) far: i32,
}

impl Stretch {
    /// How far its two ends are from the keep, the nearer first.
    pub fn ends(self) -> [Distance; 2] {
        [self.near, self.far].map(Distance::from_raw)
    }
}

/// A straight part of a path, described from the end that is nearer the keep.
#[derive(Debug)]
struct Leg {
    end: Position,
    /// A unit step back towards the gate.
    back: [i32; 2],
    near: i32,
    far: i32,
}

#[derive(Debug)]
pub(crate) struct Roads {
    /// Each path's legs, from the keep to the gate.
    paths: Vec<Vec<Leg>>,
    legs: usize,
}

impl Roads {
    pub(crate) fn new(map: &Map) -> Self {
        let legs = |points: &[Tile]| {
            let mut near = 0;
            let leg = |pair: &[Tile]| {
                let (dx, dy) = (pair[0].x - pair[1].x, pair[0].y - pair[1].y);
                let far = near + (dx.abs() + dy.abs()) * TILE;
                Leg {
                    end: Position::of(pair[1]),
                    back: [dx.signum(), dy.signum()],
                    near: std::mem::replace(&mut near, far),
                    far,
                }
            };
            points.windows(2).rev().map(leg).collect()
        };
        let paths: Vec<Vec<Leg>> = map.paths.iter().map(|(_, path)| legs(&path.points)).collect();
        Self { legs: paths.iter().map(Vec::len).sum(), paths }
    }

    /// Of all paths together.
    pub(crate) fn legs(&self) -> usize {
        self.legs
    }

    pub(crate) fn paths(&self) -> impl Iterator<Item = PathId> + use<> {
        (0..self.paths.len()).map(PathId::from_index)
    }

    pub(crate) fn length(&self, path: PathId) -> i32 {
        self.paths[path.index()].last().map_or(0, |leg| leg.far)
    }

    /// Where a spot is. One beyond either end of its path counts as that end.
    pub(crate) fn position(&self, spot: Spot) -> Position {
        let legs = &self.paths[spot.path.index()];
        let leg = &legs[legs.partition_point(|leg| leg.far < spot.left).min(legs.len() - 1)];
        let along = spot.left.clamp(leg.near, leg.far) - leg.near;
        Position::new(leg.end.x.raw() + leg.back[0] * along, leg.end.y.raw() + leg.back[1] * along)
    }

    /// The way that the road runs on from a spot, as a unit step, and how far until it turns or ends.
    pub(crate) fn straight(&self, spot: Spot) -> ([i32; 2], i32) {
        let legs = &self.paths[spot.path.index()];
        let here = legs.partition_point(|leg| leg.far < spot.left).min(legs.len() - 1);
        let in_line = legs[..=here].iter().rev().take_while(|leg| leg.back == legs[here].back);
        (legs[here].back.map(|part| -part), spot.left - in_line.last().map_or(0, |leg| leg.near))
    }

    /// Replaces `stretches` with exactly the road within `radius` of `centre`. No spot is in two of them.
    pub(crate) fn within(&self, centre: Position, radius: Distance, stretches: &mut Vec<Stretch>) {
        stretches.clear();
        self.legs_within(centre, radius).for_each(|(stretch, _)| match stretches.last_mut() {
            Some(last) if last.path == stretch.path && last.far == stretch.near => last.far = stretch.far,
            _ => stretches.push(stretch),
        });
    }

    /// The part of each straight leg that is within `radius` of `centre`, with the `left` at which it comes nearest.
    pub(crate) fn legs_within(&self, centre: Position, radius: Distance) -> impl Iterator<Item = (Stretch, i32)> {
        let radius = i64::from(radius.raw());
        let legs = self.paths().zip(&self.paths).flat_map(|(path, legs)| legs.iter().map(move |leg| (path, leg)));
        legs.filter_map(move |(path, leg)| {
            let ([dx, dy], [bx, by]) = (leg.end.to(centre), leg.back.map(i64::from));
            let (along, aside) = (dx * bx + dy * by + i64::from(leg.near), dx * by - dy * bx);
            let half_chord = (aside.abs() <= radius).then(|| (radius * radius - aside * aside).isqrt())?;
            let (near, far) = ((along - half_chord).max(leg.near.into()), (along + half_chord).min(leg.far.into()));
            (near <= far).then(|| (Stretch { path, near: near as i32, far: far as i32 }, along.clamp(near, far) as i32))
        })
    }
}
