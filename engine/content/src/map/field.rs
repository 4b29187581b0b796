//! Finding the shortest way over an open map.

use super::{Map, Path, Trail};
use crate::limits;
use crate::quantity::{Distance, Tile};

/// The tiles that walkers can cross. They step along rows and columns only, so they never slip between two corners.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Field {
    width: i32,
    height: i32,
    /// Row by row, with a closed border, so that a step needs no test for the edge. Each is [`UNSEEN`] or [`CLOSED`].
    tiles: Vec<u32>,
}

/// Why a path has no route.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoWay {
    /// The index of the first of its points that cannot be reached.
    To(usize),
    /// It would be past [`limits::PATH_TILES`].
    TooLong,
}

const UNSEEN: u32 = u32::MAX - 1;
const CLOSED: u32 = u32::MAX;

/// Of equally short ways, a walker keeps straight on if it can, and else takes the first of these.
const STEPS: [[i32; 2]; 4] = [[1, 0], [0, 1], [-1, 0], [0, -1]];

impl Map {
    /// With nothing built, and nothing cleared.
    pub fn field(&self) -> Field {
        let (width, height) = (self.width as i32, self.height as i32);
        let mut tiles = vec![CLOSED; ((width + 2) * (height + 2)) as usize];
        for (row, cells) in tiles.chunks_mut(width as usize + 2).skip(1).zip(self.cells.chunks(width as usize)) {
            row[1..].iter_mut().zip(cells).for_each(|(it, cell)| *it = if cell.is_walkable { UNSEEN } else { CLOSED });
        }
        Field { width, height, tiles }
    }

    /// The route that walkers take along a path of an open map.
    pub fn route(&self, path: &Path, field: &Field) -> Result<Trail, NoWay> {
        Some(field.trace(&path.points)?).filter(|trail| self.effort(trail) <= limits::PATH_TILES).ok_or(NoWay::TooLong)
    }

    /// The tiles of plain ground that take as long to walk as a trail, rounded up.
    pub fn effort(&self, trail: &Trail) -> u64 {
        let stride = |tile| self.cell(tile).map_or(Distance::TILE, |cell| cell.stride).raw() as u64;
        let ends = [trail.corners.first(), trail.corners.last()].into_iter().flatten().map(|&end| stride(end) / 2);
        (trail.tiles().map(stride).sum::<u64>() - ends.sum::<u64>()).div_ceil(Distance::TILE.raw() as u64)
    }
}

impl Field {
    fn index(&self, tile: Tile) -> Option<usize> {
        let is_inside = (0..self.width).contains(&tile.x) && (0..self.height).contains(&tile.y);
        is_inside.then(|| ((tile.y + 1) * (self.width + 2) + tile.x + 1) as usize)
    }

    pub fn is_open(&self, tile: Tile) -> bool {
        self.index(tile).is_some_and(|index| self.tiles[index] != CLOSED)
    }

    /// A tile off the map stays closed.
    pub fn set_open(&mut self, tile: Tile, is_open: bool) {
        if let Some(index) = self.index(tile) {
            self.tiles[index] = if is_open { UNSEEN } else { CLOSED };
        }
    }

    /// The shortest way through these points in turn. Closing a tile that it does not cross never changes it.
    pub fn trace(&self, points: &[Tile]) -> Result<Trail, NoWay> {
        let mut corners = Vec::from_iter(points.first().copied());
        let (mut steps, mut queue) = (Vec::new(), Vec::with_capacity(self.tiles.len()));
        for (point, pair) in (1..).zip(points.windows(2)) {
            let ends = self.index(pair[0]).zip(self.index(pair[1]));
            let (from, to) = ends.filter(|_| self.is_open(pair[1])).ok_or(NoWay::To(point))?;
            steps.clone_from(&self.tiles);
            self.count_steps(to, from, &mut steps, &mut queue);
            if steps[from] >= UNSEEN {
                return Err(NoWay::To(point));
            }
            let (mut here, mut tile, mut heading) = (from, pair[0], None);
            while here != to {
                let leads_on = |step: &[i32; 2]| steps[self.after(here, *step)] == steps[here] - 1;
                let step = heading.into_iter().chain(STEPS).find(leads_on).ok_or(NoWay::To(point))?;
                corners.extend(heading.replace(step).filter(|&old| old != step).map(|_| tile));
                (here, tile) = (self.after(here, step), Tile::new(tile.x + step[0], tile.y + step[1]));
            }
            corners.push(tile);
        }
        Ok(Trail { corners })
    }

    fn after(&self, index: usize, [x, y]: [i32; 2]) -> usize {
        index.wrapping_add_signed((y * (self.width + 2) + x) as isize)
    }

    /// Writes each tile's steps to `goal`, outwards from there, until it has reached `start`.
    fn count_steps(&self, goal: usize, start: usize, steps: &mut [u32], queue: &mut Vec<usize>) {
        queue.clear();
        queue.push(goal);
        steps[goal] = 0;
        let mut next = 0;
        while let Some(&here) = queue.get(next).filter(|_| steps[start] == UNSEEN) {
            next += 1;
            for beside in STEPS.map(|step| self.after(here, step)) {
                if steps[beside] == UNSEEN {
                    steps[beside] = steps[here] + 1;
                    queue.push(beside);
                }
            }
        }
    }
}
