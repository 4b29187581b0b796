//! A line from a gate to an exit.

use crate::quantity::{Distance, Tile};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Trail {
    /// Its ends, its path's other points, and wherever it turns. Only a flight has slanting parts.
    pub corners: Vec<Tile>,
}

impl Trail {
    /// Each tile in the order walked; one that is crossed twice comes twice.
    pub fn tiles(&self) -> impl Iterator<Item = Tile> {
        let legs = self.legs().flat_map(|[from, to]| {
            let steps = from.x.abs_diff(to.x).max(from.y.abs_diff(to.y)) as i32;
            let along =
                move |from: i32, to: i32, step: i32| from + (2 * (to - from) * step + steps).div_euclid(2 * steps);
            (1..=steps).map(move |step| Tile::new(along(from.x, to.x, step), along(from.y, to.y, step)))
        });
        self.corners.first().copied().into_iter().chain(legs)
    }

    /// In whole tiles, from the first centre to the last.
    pub fn length(&self) -> u64 {
        let units: u64 = self.legs().map(|[from, to]| Self::span(from, to).raw() as u64).sum();
        (units + Distance::TILE.raw() as u64 / 2) / Distance::TILE.raw() as u64
    }

    /// Each straight part, by its two ends.
    pub fn legs(&self) -> impl DoubleEndedIterator<Item = [Tile; 2]> {
        self.corners.windows(2).map(|pair| [pair[0], pair[1]])
    }

    /// From one centre to another, in a straight line.
    pub fn span(from: Tile, to: Tile) -> Distance {
        let [x, y] = [to.x - from.x, to.y - from.y].map(|tiles| i64::from(tiles) * i64::from(Distance::TILE.raw()));
        Distance::from_raw((x * x + y * y).isqrt() as i32)
    }

    pub fn crosses(&self, tile: Tile) -> bool {
        let is_between = |a: i32, b: i32, it: i32| (a.min(b)..=a.max(b)).contains(&it);
        self.legs().any(|[from, to]| {
            let is_in_line = (to.x - from.x) * (tile.y - from.y) == (to.y - from.y) * (tile.x - from.x);
            is_between(from.x, to.x, tile.x) && is_between(from.y, to.y, tile.y) && is_in_line
        })
    }
}
