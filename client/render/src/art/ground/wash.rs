//! Washes of colour: a number for each point, such as its distance from a road, is turned into a colour pixel by pixel.
//!
//! The inner loops use `while`, since iterators crawl in a development build.

use egui::{Color32, Pos2, Rect, Vec2, vec2};
use ninefold_content::Tile;

use super::canvas::Canvas;
use super::dice::Dice;

const SHADES: usize = 256;

/// From 0 to 1, changing gently over about `size` tiles.
pub(super) fn swell(at: Pos2, size: f32, purpose: u64) -> f32 {
    let at = at / size;
    let (corner, rest) = (at.floor(), at - at.floor());
    let [across, down] = [rest.x, rest.y].map(|it| it * it * (3.0 - 2.0 * it));
    let roll = |x, y| Dice::at(Tile::new(corner.x as i32 + x, corner.y as i32 + y), purpose).roll();
    let row = |y| roll(0, y) * (1.0 - across) + roll(1, y) * across;
    row(0) * (1.0 - down) + row(1) * down
}

/// The colour for each number.
pub(super) struct Ramp {
    least: f32,
    most: f32,
    shades: Vec<[f32; 4]>,
    /// How much the grain adds to the number, and to the brightness.
    roughness: f32,
    mottle: f32,
}

impl Ramp {
    /// Each stop is a number, a colour and its opacity, in rising order.
    pub(super) fn new(stops: &[(f32, Color32, f32)], roughness: f32, mottle: f32) -> Self {
        let [least, most] = [stops.first(), stops.last()].map(|stop| stop.map_or(0.0, |it| it.0));
        let shade = |index: usize| {
            let at = least + (most - least) * index as f32 / (SHADES - 1) as f32;
            let pair = stops.windows(2).find(|pair| at <= pair[1].0).or(stops.windows(2).last());
            let Some(&[from, to]) = pair else { return [0.0; 4] };
            let gone = ((at - from.0) / (to.0 - from.0)).clamp(0.0, 1.0);
            let (color, opacity) = (from.1.lerp_to_gamma(to.1, gone), from.2 + (to.2 - from.2) * gone);
            [color.r().into(), color.g().into(), color.b().into(), opacity]
        };
        Self { least, most, shades: (0..SHADES).map(shade).collect(), roughness, mottle }
    }
}

/// Numbers on a grid over a canvas. The grid lies the same way whichever part of the ground the canvas is.
#[derive(Clone)]
pub(super) struct Wash {
    corner: Pos2,
    per_tile: usize,
    columns: usize,
    rows: usize,
    values: Vec<f32>,
}

impl Wash {
    /// It has at most `finest` numbers along a tile.
    pub(super) fn of(canvas: &Canvas<'_>, finest: usize, value: impl Fn(Pos2) -> f32) -> Self {
        let mut wash = Self::even(canvas, finest, 0.0);
        wash.values =
            (0..wash.values.len()).map(|it| value(wash.place(it % wash.columns, it / wash.columns))).collect();
        wash
    }

    fn even(canvas: &Canvas<'_>, finest: usize, value: f32) -> Self {
        let per_tile = (canvas.pixels_per_tile() as usize / 12 * 2).clamp(2, finest);
        let [columns, rows] = [canvas.area.width(), canvas.area.height()].map(|it| it as usize * per_tile + 1);
        Self { corner: canvas.area.min, per_tile, columns, rows, values: vec![value; columns * rows] }
    }

    fn place(&self, column: usize, row: usize) -> Pos2 {
        self.corner + vec2(column as f32, row as f32) / self.per_tile as f32
    }

    /// How far each point is from the nearest of some lines, up to `reach`.
    pub(super) fn distances(canvas: &Canvas<'_>, lines: impl Iterator<Item = [Pos2; 2]>, reach: f32) -> Self {
        let mut wash = Self::even(canvas, 8, reach * reach);
        let scale = wash.per_tile as f32;
        for [from, to] in lines {
            let near = Rect::from_two_pos(from, to).expand(reach).translate(-wash.corner.to_vec2()) * scale;
            let (Vec2 { x: run, y: rise }, start) = (to - from, from - wash.corner);
            let length = (run * run + rise * rise).max(1e-9);
            let last = (near.right() as usize + 1).min(wash.columns);
            for row in near.top() as usize..(near.bottom() as usize + 1).min(wash.rows) {
                let (mut column, y) = (near.left() as usize, row as f32 / scale - start.y);
                while column < last {
                    let x = column as f32 / scale - start.x;
                    let gone = (x * run + y * rise) / length;
                    let gone = gone.clamp(0.0, 1.0);
                    let (x, y, old) = (x - run * gone, y - rise * gone, &mut wash.values[row * wash.columns + column]);
                    *old = old.min(x * x + y * y);
                    column += 1;
                }
            }
        }
        wash.values.iter_mut().for_each(|it| *it = it.sqrt());
        wash
    }

    /// The same for closed loops, and negative inside them.
    pub(super) fn around(canvas: &Canvas<'_>, lines: &[[Pos2; 2]], reach: f32) -> Self {
        let mut wash = Self::distances(canvas, lines.iter().copied(), reach);
        let (scale, mut turns) = (wash.per_tile as f32, vec![0_i32; wash.values.len()]);
        for &line in lines {
            let [from, to] = line.map(|it| (it - wash.corner) * scale);
            for row in from.y.min(to.y).ceil() as usize..(from.y.max(to.y).ceil() as usize).min(wash.rows) {
                let column = (from.x + (to.x - from.x) * (row as f32 - from.y) / (to.y - from.y)).ceil() as usize;
                if column < wash.columns {
                    turns[row * wash.columns + column] += if to.y > from.y { 1 } else { -1 };
                }
            }
        }
        for (values, turns) in wash.values.chunks_mut(wash.columns).zip(turns.chunks(wash.columns)) {
            let mut winding = 0;
            for (value, turn) in values.iter_mut().zip(turns) {
                winding += turn;
                *value *= if winding == 0 { 1.0 } else { -1.0 };
            }
        }
        wash
    }

    /// Changes each number that is less than `limit`.
    pub(super) fn bent(mut self, limit: f32, change: impl Fn(Pos2, f32) -> f32) -> Self {
        for index in 0..self.values.len() {
            if self.values[index] < limit {
                self.values[index] = change(self.place(index % self.columns, index / self.columns), self.values[index]);
            }
        }
        self
    }

    /// The canvas must be opaque wherever the ramp is not.
    pub(super) fn paint(&self, ramp: &Ramp, canvas: &mut Canvas<'_>) {
        let (scale, width) = (canvas.pixels_per_tile(), canvas.pixmap.width() as usize);
        let (step, to_shade) = (self.per_tile as f32 / scale, (SHADES - 1) as f32 / (ramp.most - ramp.least));
        let ends_clear = ramp.shades.last().is_some_and(|it| it[3] < 0.001);
        let clear_from = if ends_clear { ramp.most + ramp.roughness } else { f32::INFINITY };
        let corner = ((canvas.area.min + Vec2::splat(0.5)) * scale).round();
        let (grain, pixels) = canvas.grain_and_pixels();
        let [left, top] = [corner.x, corner.y].map(|it| (it as i64).rem_euclid(grain.side as i64) as usize);
        let (values, shades, side) = (&self.values[..], &ramp.shades[..], grain.side);
        for (y, pixels) in pixels.chunks_mut(width * 4).enumerate() {
            let down = (y as f32 + 0.5) * step;
            let (upper, down) = ((down as usize).min(self.rows - 2) * self.columns, down.fract());
            let grains = &grain.values[(top + y) % side * side..][..side];
            let at =
                |column: usize| values[upper + column] * (1.0 - down) + values[upper + self.columns + column] * down;
            let (mut column, mut x, mut to) = (0, 0, at(0));
            while column + 1 < self.columns {
                let (from, end) = (to, ((column + 1) * scale as usize + self.per_tile / 2) / self.per_tile);
                to = at(column + 1);
                let mut speck = (left + x) % side;
                while x < end && x < width && (from < clear_from || to < clear_from) {
                    let grain = grains[speck];
                    let value = from + (to - from) * ((x as f32 + 0.5) * step - column as f32) + grain * ramp.roughness;
                    let index = ((value - ramp.least) * to_shade) as usize;
                    let [red, green, blue, opacity] = shades[if index < SHADES { index } else { SHADES - 1 }];
                    let (own, rest, first) = (opacity * (1.0 + grain * ramp.mottle), 1.0 - opacity, x * 4);
                    pixels[first] = (red * own + pixels[first] as f32 * rest) as u8;
                    pixels[first + 1] = (green * own + pixels[first + 1] as f32 * rest) as u8;
                    pixels[first + 2] = (blue * own + pixels[first + 2] as f32 * rest) as u8;
                    pixels[first + 3] = 255;
                    (x, speck) = (x + 1, if speck + 1 < side { speck + 1 } else { 0 });
                }
                (column, x) = (column + 1, end);
            }
        }
    }
}
