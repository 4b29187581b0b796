//! The marks of a brush, which every wash shares.

use egui::vec2;
use ninefold_content::Tile;

use super::dice::Dice;

/// The grain repeats after so many tiles.
const GRAIN_TILES: usize = 4;

/// Dabs of a brush, each with its own number. Added to a wash, they roughen its edges as paint would.
#[derive(Default)]
pub(super) struct Grain {
    pub(super) side: usize,
    pub(super) values: Vec<f32>,
}

impl Grain {
    pub(super) fn new(pixels_per_tile: u32) -> Self {
        let (scale, side) = (pixels_per_tile as f32, GRAIN_TILES * pixels_per_tile as usize);
        let (mut values, mut dice) = (vec![0.0; side * side], Dice::at(Tile::default(), 7));
        for dab in 0..GRAIN_TILES * GRAIN_TILES * 70 {
            let at = vec2(dice.between(1.0, 2.0), dice.between(1.0, 2.0)) * side as f32;
            // Broad ones go under fine ones.
            let long = scale * dice.between(0.6, 1.0) * if dab < 400 { 0.24 } else { 0.12 };
            let (short, slant, value) = (long * 0.45, dice.between(-0.3, 0.15), dice.between(-1.0, 1.0));
            for y in (at.y - long) as usize..=(at.y + long) as usize {
                let mut x = (at.x - long) as usize;
                while x as f32 <= at.x + long {
                    let across = x as f32 - at.x;
                    let (u, v) = (across / long, (y as f32 - at.y - across * slant) / short);
                    let cover = (1.0 - u * u - v * v) * short * 0.5;
                    if cover > 0.0 {
                        let old = &mut values[y % side * side + x % side];
                        *old += (value - *old) * if cover < 1.0 { cover } else { 1.0 };
                    }
                    x += 1;
                }
            }
        }
        Self { side, values }
    }
}
