//! One line that enemies follow, and its measure.
//!
//! Distance along a lane is the time that it takes: a tile of slow ground counts as more than a tile. So an enemy's step
//! never changes with the ground, and a crowd that walks in step stays in step.

use ninefold_content::{Map, Path, Trail};

use super::position::{Heading, Position, TILE};

#[derive(Clone, Debug, Default)]
pub(super) struct Lane {
    /// Whether only flyers are on it.
    pub(super) is_air: bool,
    pub(super) trail: Trail,
    /// From the exit to the gate. There are none if nobody takes it.
    pub(super) legs: Vec<Leg>,
}

/// A straight part over one kind of ground, described from the end that is nearer the exit.
#[derive(Clone, Debug)]
pub(super) struct Leg {
    end: Position,
    /// Towards the gate.
    pub(super) back: Heading,
    /// The same, for each unit of the lane.
    step: Heading,
    /// The lane that one tile of it counts as.
    stride: i32,
    pub(super) near: i32,
    pub(super) far: i32,
    /// The index of the last of its path's points before it.
    pub(super) after: usize,
}

impl Lane {
    pub(super) fn flown(path: &Path) -> Self {
        let mut lane = Self { is_air: true, trail: path.flight(), legs: Vec::new() };
        for (after, pair) in path.points.windows(2).enumerate().rev() {
            let back = Heading::between(pair[1], pair[0]);
            lane.add_leg(Position::of(pair[1]), back, TILE, Trail::span(pair[0], pair[1]).raw(), after);
        }
        lane
    }

    pub(super) fn walked(path: &Path, trail: Trail, map: &Map) -> Self {
        let (mut lane, mut after) = (Self::default(), path.points.len() - 2);
        for [from, to] in trail.legs().rev() {
            let (back, mut stride) = (Heading::between(to, from), 0);
            // The ground can change halfway between two centres.
            for half in 0..2 * Trail::span(from, to).raw() / TILE {
                let [start, within] = [0, TILE / 4].map(|more| back.carry(Position::of(to), half * (TILE / 2) + more));
                let here = map.cell(within.tile()).map_or(TILE, |cell| cell.stride.raw());
                match lane.legs.last_mut().filter(|_| here == stride) {
                    Some(leg) => leg.far += here / 2,
                    None => lane.add_leg(start, back, here, here / 2, after),
                }
                stride = here;
            }
            after = after.saturating_sub(usize::from(from == path.points[after]));
        }
        Self { trail, ..lane }
    }

    fn add_leg(&mut self, end: Position, back: Heading, stride: i32, length: i32, after: usize) {
        let near = self.length();
        self.legs.push(Leg { end, back, step: back.paced(stride), stride, near, far: near + length, after });
    }

    #[inline]
    pub(super) fn length(&self) -> i32 {
        self.legs.last().map_or(0, |leg| leg.far)
    }

    pub(super) fn has_slow_ground(&self) -> bool {
        self.legs.iter().any(|leg| leg.stride != TILE)
    }

    /// At a corner, the leg that leads on.
    #[inline]
    fn leg_at(&self, left: i32) -> usize {
        self.legs.partition_point(|leg| leg.far < left).min(self.legs.len() - 1)
    }

    pub(super) fn leg(&self, left: i32) -> &Leg {
        &self.legs[self.leg_at(left)]
    }

    #[inline]
    pub(super) fn position(&self, left: i32) -> Position {
        self.legs[self.leg_at(left)].position(left)
    }

    pub(super) fn straight(&self, left: i32) -> (Heading, i32) {
        let here = self.leg_at(left);
        let in_line = self.legs[..=here].iter().rev().take_while(|leg| leg.back == self.legs[here].back);
        (self.legs[here].back.reversed(), left - in_line.last().map_or(0, |leg| leg.near))
    }

    /// The `left` of the next tile's centre. On a slanting flight, that of the next whole tile of distance.
    pub(super) fn next_centre(&self, left: i32) -> i32 {
        let centre = |leg: &Leg| {
            let first = leg.near + if Position::of(leg.end.tile()) == leg.end { 0 } else { leg.stride / 2 };
            (first < left).then(|| first + ((left - 1).min(leg.far) - first) / leg.stride * leg.stride)
        };
        self.legs[..=self.leg_at(left)].iter().rev().find_map(centre).unwrap_or(0)
    }

    /// The `left` that lies so much ground nearer the gate, or if that is negative, nearer the exit. It may be past either.
    pub(super) fn beyond(&self, left: i32, ground: i32) -> i32 {
        let scaled = |distance: i32, by: i32, per: i32| (i64::from(distance) * i64::from(by) / i64::from(per)) as i32;
        let (mut index, mut left, mut ground) = (self.leg_at(left), left, ground);
        loop {
            let leg = &self.legs[index];
            let wanted = left + scaled(ground, leg.stride, TILE);
            let reached = wanted.clamp(leg.near, leg.far);
            match index.checked_add_signed(ground.signum() as isize).filter(|&next| next < self.legs.len()) {
                Some(next) if reached != wanted => index = next,
                _ => return wanted,
            }
            (left, ground) = (reached, ground - scaled(reached - left, TILE, leg.stride));
        }
    }

    /// How far from the gate two lanes of one path are the same.
    pub(super) fn shared_start(&self, other: &Self) -> i32 {
        let mut shared = 0;
        for (ours, theirs) in self.legs.iter().rev().zip(other.legs.iter().rev()) {
            if (ours.back, ours.stride) != (theirs.back, theirs.stride) {
                break;
            }
            shared += (ours.far - ours.near).min(theirs.far - theirs.near);
            if ours.end != theirs.end {
                break;
            }
        }
        shared
    }
}

impl Leg {
    #[inline]
    pub(super) fn position(&self, left: i32) -> Position {
        self.step.carry(self.end, left.clamp(self.near, self.far) - self.near)
    }

    /// The `left` of a point on its line, so much ground from its end.
    #[inline]
    fn left_at(&self, ground: i64) -> i64 {
        let along =
            if self.stride == TILE { ground } else { (ground * i64::from(self.stride)).div_euclid(TILE.into()) };
        i64::from(self.near) + along
    }

    pub(super) fn nearest(&self, to: Position) -> i32 {
        self.left_at(self.back.resolve(self.end.to(to))[0]).clamp(self.near.into(), self.far.into()) as i32
    }

    /// The least and the most `left` within `radius` of `centre`, and that at which it comes nearest.
    #[inline]
    pub(super) fn within(&self, centre: Position, radius: i64) -> Option<[i32; 3]> {
        let [along, aside] = self.back.resolve(self.end.to(centre));
        let half_chord = (aside.abs() <= radius).then(|| (radius * radius - aside * aside).isqrt())?;
        let near = self.left_at(along - half_chord).max(self.near.into());
        let far = self.left_at(along + half_chord).min(self.far.into());
        (near <= far).then(|| [near, far, self.left_at(along).clamp(near, far)].map(|left| left as i32))
    }
}
