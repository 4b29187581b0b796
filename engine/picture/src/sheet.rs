//! A PNG that holds several pictures in a grid, and cutting them out.

use std::ops::Range;

use resvg::tiny_skia::{IntRect, Pixmap};

use crate::raster::{KEPT, decode, halved_to};

pub struct SpriteSheet(Pixmap);

/// Cells of one size, which are counted along the rows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Grid {
    pub columns: u32,
    pub rows: u32,
}

impl Grid {
    pub const WHOLE: Self = Self { columns: 1, rows: 1 };
    /// Along a side.
    pub const MOST: u32 = 16;

    pub fn cells(self) -> Range<u32> {
        0..self.columns * self.rows
    }
}

impl SpriteSheet {
    /// The failure says why it is not drawn.
    pub fn read(png: &[u8]) -> Result<Self, String> {
        decode(png).map(Self)
    }

    pub fn size(&self) -> [u32; 2] {
        [self.0.width(), self.0.height()]
    }

    /// The finest grid of about square cells whose lines cross nothing, and which has no empty row or column.
    pub fn guess_grid(&self) -> Grid {
        let ([width, height], mut inked) = (self.size(), self.size().map(|side| vec![false; side as usize]));
        for (index, _) in self.0.pixels().iter().enumerate().filter(|(_, pixel)| pixel.alpha() > 16) {
            (inked[0][index % width as usize], inked[1][index / width as usize]) = (true, true);
        }
        let [columns, rows] = inked.map(|inked| {
            let is_parted = |&count: &u32| {
                let cell = inked.len() / count as usize;
                let cuts_nothing = || (1..count as usize).all(|line| !(inked[line * cell - 1] && inked[line * cell]));
                inked.len().is_multiple_of(count as usize)
                    && cuts_nothing()
                    && inked.chunks(cell).all(|it| it.contains(&true))
            };
            (1..=Grid::MOST).filter(is_parted).collect::<Vec<_>>()
        });
        let grids = columns.iter().flat_map(|&columns| rows.iter().map(move |&rows| Grid { columns, rows }));
        let is_square =
            |grid: &Grid| (0.6..1.6).contains(&((width / grid.columns) as f32 / (height / grid.rows) as f32));
        grids.filter(is_square).max_by_key(|grid| grid.cells().end).unwrap_or(Grid::WHOLE)
    }

    /// One cell as a PNG file, no larger than it is ever drawn. Nothing, if it is empty.
    pub fn cut(&self, grid: Grid, cell: u32) -> Option<Vec<u8>> {
        let (width, height) = (self.0.width().checked_div(grid.columns)?, self.0.height().checked_div(grid.rows)?);
        let (x, y) = (cell % grid.columns * width, cell / grid.columns * height);
        let part = self.0.clone_rect(IntRect::from_xywh(x as i32, y as i32, width, height)?)?;
        part.pixels().iter().any(|pixel| pixel.alpha() > 0).then(|| halved_to(KEPT, part)?.encode_png().ok())?
    }
}
