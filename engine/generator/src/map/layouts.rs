//! How paths run. Each is laid out from the west, and the whole map is mirrored afterwards.

use ninefold_content::{Tile, Trail};

use super::canvas::{TILE, nearest};
use crate::chance::Chance;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Layout {
    Meander,
    Switchback,
    Spiral,
    /// The road crosses itself.
    Loop,
    /// It goes round the middle, and leaves by the side where it came.
    Horseshoe,
    /// It parts round the middle, and joins again.
    Ring,
    /// Two roads that never meet.
    Twins,
    /// Two roads that join.
    Fork,
    /// Two roads that cross, each with its own exit.
    Crossroads,
    /// The first of those for open maps: from side to side, by one checkpoint.
    Traverse,
    /// By two or three checkpoints.
    Tour,
    /// To a checkpoint at the far side, and back.
    Return,
    /// Two gates with a checkpoint in common.
    Pincer,
    /// Round the field to a keep in the middle.
    Siege,
}

type Points = Vec<(i32, i32)>;

impl Layout {
    pub(super) const OPEN: [Self; 5] = [Self::Traverse, Self::Tour, Self::Return, Self::Pincer, Self::Siege];

    pub(super) fn description(self) -> &'static str {
        match self {
            Self::Meander => "A road winds",
            Self::Switchback => "A road doubles back and forth",
            Self::Spiral => "A road spirals in to the keep",
            Self::Loop => "A road loops over itself",
            Self::Horseshoe => "A road makes one great bend",
            Self::Ring => "A road parts and joins again",
            Self::Twins => "Two roads that never meet run",
            Self::Fork => "Two roads join",
            Self::Crossroads => "Two roads cross",
            Self::Traverse | Self::Tour => "An open field lies",
            Self::Return => "The gate and the keep share one end of a field",
            Self::Pincer => "Two gates open on a field",
            Self::Siege => "The keep stands in the open",
        }
    }

    /// The points of each path for walkers. They may lie too close, which the caller checks.
    pub(super) fn lay(self, [width, height]: [i32; 2], chance: &mut Chance) -> Vec<Vec<Tile>> {
        let (east, south, middle) = (width - 1, height - 1, height / 2);
        // Percentages of the width, give or take a tile.
        let mut x = |percent: i32| chance.near(east * percent / 100, 1);
        let [x15, x25, x35, x50, x65, x75, x85] = [15, 25, 35, 50, 65, 75, 85].map(&mut x);
        let slack = height / 6;
        let [top, top2] = [(); 2].map(|()| chance.between(1, 1 + slack));
        let [low, low2] = [(); 2].map(|()| south - chance.between(1, 1 + slack));
        let [mid, mid2] = [(); 2].map(|()| chance.near(middle, 1));
        let paths: Vec<Points> = match self {
            Self::Meander => vec![turned_ends(meander(chance, east, [1, south - 1], [3, 6]), south, chance)],
            Self::Switchback => {
                let (top, low) = (top.min(middle - 3), low.max(middle + 3));
                let mut points = vec![(0, top), (x85, top), (x85, middle), (x15, middle), (x15, low)];
                points.extend(chance.among([[(x65, low), (x65, south)], [(x65, low), (east, low)]]));
                if chance.one_in(2) {
                    points.splice(..1, [(x25, 0), (x25, top)]);
                }
                vec![points]
            }
            Self::Spiral => {
                let (top, low) = (top.min(2), low.max(south - 2));
                let inner = (top + low) / 2;
                vec![vec![(0, top), (x85, top), (x85, low), (x15, low), (x15, inner), (x50 + 1, inner)]]
            }
            Self::Loop => {
                let points = vec![(0, mid + 1), (x50, mid + 1), (x50, top), (x25, top), (x25, low.max(mid + 4))];
                let rest = [(x75, low.max(mid + 4)), (x75, top2 + 1), (east, top2 + 1)];
                vec![points.into_iter().chain(rest).collect()]
            }
            Self::Horseshoe => {
                let start = chance.among([[(0, top + 2), (x25, top + 2)], [(x15, 0), (x15, top)]]);
                let bend = [(start[1].0, top), (x75, top), (x75, mid), (x85 + 1, mid), (x85 + 1, low)];
                vec![start.into_iter().chain(bend).chain([(x35, low), (x35, low - 1), (0, low - 1)]).collect()]
            }
            Self::Ring => [top, low]
                .map(|side| vec![(0, mid), (x15, mid), (x15, side), (x75, side), (x75, mid2), (east, mid2)])
                .into(),
            Self::Twins => {
                [[1, middle - 1], [middle + 2, south - 1]].map(|rows| meander(chance, east, rows, [3, 6])).into()
            }
            Self::Fork => {
                let tail = [(x65, low2), (x85, low2), (x85, top2 + 1), (east, top2 + 1)];
                let upper = [(0, top + 1), (x15, top + 1), (x15, top), (x50, top), (x50, mid), (x65, mid)];
                let lower =
                    [(x15, south), (x15, low.min(south - 2)), (x35, low.min(south - 2)), (x35, mid), (x65, mid)];
                vec![upper.into_iter().chain(tail).collect(), lower.into_iter().chain(tail).collect()]
            }
            Self::Crossroads => vec![
                vec![(0, top + 1), (x25, top + 1), (x25, mid), (x75, mid), (x75, low), (east, low)],
                vec![
                    (x85, 0),
                    (x85, top2.max(2)),
                    (x50, top2.max(2)),
                    (x50, low2),
                    (x15, low2),
                    (x15, mid + 2),
                    (0, mid + 2),
                ],
            ],
            Self::Traverse => {
                let gate = chance.among([(0, top + 1), (x15, 0)]);
                vec![vec![gate, (x50, low - 1), (east, top2 + 1)]]
            }
            Self::Tour => {
                let exit = chance.among([(east, low2), (x85, south)]);
                vec![vec![(0, top + 1), (x25 + 1, low - 1), (x65, top2 + 1), exit]]
            }
            Self::Return => vec![vec![chance.among([(0, top), (x25, 0)]), (x75, mid), (0, low)]],
            Self::Pincer => [(0, top + 1), (x15, south)].map(|gate| vec![gate, (x50, mid), (east, mid2)]).into(),
            Self::Siege => vec![vec![(0, low), (x25, top + 1), (x85 - 1, mid), (x50, low2 - 1)]],
        };
        let mut paths: Vec<_> = paths.into_iter().map(corners).collect();
        if !Self::OPEN.contains(&self) {
            (0..paths.len()).for_each(|path| add_bays(&mut paths, path, south, chance));
        }
        paths
    }
}

/// From the west edge to the east, swinging between two rows in stretches of these lengths.
fn meander(chance: &mut Chance, east: i32, [top, bottom]: [i32; 2], [shortest, longest]: [i32; 2]) -> Points {
    let play = (bottom - top) / 3;
    let (mut x, mut is_high) = (0, chance.one_in(2));
    let mut points = Vec::new();
    loop {
        let y = if is_high { top + chance.between(0, play) } else { bottom - chance.between(0, play) };
        let next = x + chance.between(shortest, longest);
        if next > east - 3 {
            points.extend([(x, y), (east, y)]);
            return points;
        }
        points.extend([(x, y), (next, y)]);
        (x, is_high) = (next, !is_high);
    }
}

/// Sometimes has a meander begin or end at the north or south edge, by carrying its outermost upright stretch on.
fn turned_ends(mut points: Points, south: i32, chance: &mut Chance) -> Points {
    for _ in 0..2 {
        if let [_, (x, y), (_, next), _, _, _, _, _, ..] = points[..]
            && chance.one_in(3)
        {
            points.splice(..2, [(x, if y < next { 0 } else { south })]);
        }
        points.reverse();
    }
    points
}

/// Bends a road's long stretches from west to east aside, where no other is near.
fn add_bays(paths: &mut [Vec<Tile>], path: usize, south: i32, chance: &mut Chance) {
    for leg in (1..paths[path].len()).rev() {
        let (from, to) = (paths[path][leg - 1], paths[path][leg]);
        let (length, step) = ((to.x - from.x).abs(), (to.x - from.x).signum());
        if length < 9 {
            continue;
        }
        let start = chance.between(3, length - 6);
        let [near, far] = [start, chance.between(start + 3, (start + 6).min(length - 3))].map(|it| from.x + step * it);
        let roads = paths.iter().flat_map(|points| Trail { corners: points.clone() }.tiles().collect::<Vec<_>>());
        let others: Vec<_> = roads.filter(|tile| tile.y != from.y).collect();
        let is_clear = |x, y| (1..south).contains(&y) && nearest(Tile::new(x, y), others.iter().copied()) >= 3 * TILE;
        let mut rows = chance.shuffled([-3, -2, 2, 3]).into_iter().map(|aside| from.y + aside);
        if let Some(y) = rows.find(|&y| (near.min(far)..=near.max(far)).all(|x| is_clear(x, y))) {
            let bay = [(near, from.y), (near, y), (far, y), (far, from.y)];
            paths[path].splice(leg..leg, bay.map(|(x, y)| Tile::new(x, y)));
        }
    }
}

/// Without repeats, and without points in the middle of a straight.
fn corners(mut points: Points) -> Vec<Tile> {
    points.dedup();
    let is_straight = |index: usize| match points.get(index.wrapping_sub(1)..index + 2) {
        Some(&[a, b, c]) => a.0 == b.0 && b.0 == c.0 || a.1 == b.1 && b.1 == c.1,
        _ => false,
    };
    points.iter().enumerate().filter(|&(index, _)| !is_straight(index)).map(|(_, &(x, y))| Tile::new(x, y)).collect()
}
