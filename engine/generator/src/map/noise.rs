//! Smooth noise in whole numbers, which shapes coasts and ridges.

use ninefold_content::Tile;

use crate::chance::Chance;

/// It repeats after so many cells each way.
const CELLS: i32 = 16;

pub(super) struct Noise {
    /// In tiles.
    cell: i32,
    corners: Vec<i32>,
}

impl Noise {
    pub(super) fn new(chance: &mut Chance, cell: i32) -> Self {
        Self { cell, corners: (0..CELLS * CELLS).map(|_| chance.near(0, 100)).collect() }
    }

    /// From `-most` to `most`.
    pub(super) fn at(&self, tile: Tile, most: i32) -> i32 {
        let cell = self.cell;
        let [(x, across), (y, down)] = [tile.x, tile.y].map(|it| (it.div_euclid(cell), it.rem_euclid(cell)));
        let corner = |x: i32, y: i32| self.corners[(y.rem_euclid(CELLS) * CELLS + x.rem_euclid(CELLS)) as usize];
        let row = |y| corner(x, y) * (cell - across) + corner(x + 1, y) * across;
        (row(y) * (cell - down) + row(y + 1) * down) * most / (100 * cell * cell)
    }
}

/// An ellipse with a ragged edge.
pub(super) struct Blob {
    centre: Tile,
    /// In tenths of a tile.
    radii: [i32; 2],
    edge: Noise,
}

impl Blob {
    pub(super) fn new(chance: &mut Chance, centre: Tile, radii: [i32; 2]) -> Self {
        Self { centre, radii: radii.map(|radius| radius.max(1)), edge: Noise::new(chance, 3) }
    }

    /// How far out a tile is, in percent of the way to the edge.
    pub(super) fn reach(&self, tile: Tile) -> i32 {
        let x = (tile.x - self.centre.x) * 1_000 / self.radii[0];
        let y = (tile.y - self.centre.y) * 1_000 / self.radii[1];
        (x * x + y * y).isqrt() + self.edge.at(tile, 25)
    }

    pub(super) fn holds(&self, tile: Tile) -> bool {
        self.reach(tile) <= 100
    }
}
