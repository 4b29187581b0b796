//! Letters for the atlas, so that numbers on the board are batched with everything else.

use ab_glyph::{Font, FontRef, ScaleFont};
use resvg::tiny_skia::Pixmap;

use super::halo;
use super::recipe::white;

/// The font's line against a cell's side, which leaves room for the outline.
const LINE: f32 = 1.1;

fn font() -> Option<FontRef<'static>> {
    FontRef::try_from_slice(notosans::BOLD_TTF).ok()
}

/// How far a letter moves the pen, as a share of its cell.
pub(super) fn advance(letter: char) -> f32 {
    font().map_or(0.5, |font| font.as_scaled(LINE).h_advance(font.glyph_id(letter)) + 0.02)
}

/// A white letter in the middle of a square. `line` is the font's line against the square's side.
pub(super) fn plain(letter: char, side: u32, line: f32) -> Option<Pixmap> {
    let (font, size) = (font()?, side as f32);
    let (id, scale) = (font.glyph_id(letter), size * line);
    // Capitals and digits stand a little over half a line high.
    let pen = ab_glyph::point((size - font.as_scaled(scale).h_advance(id)) / 2.0, size / 2.0 + scale * 0.262);
    let outline = font.outline_glyph(id.with_scale_and_position(scale, pen))?;
    let corner = outline.px_bounds().min;
    let mut coverage = vec![0.0; (side * side) as usize];
    outline.draw(|x, y, covered| {
        let [x, y] = [x.wrapping_add_signed(corner.x as i32), y.wrapping_add_signed(corner.y as i32)];
        if x < side && y < side {
            coverage[(y * side + x) as usize] = covered;
        }
    });
    white(side, |i| coverage[i])
}

pub(super) fn outlined(letter: char, side: u32) -> Option<Pixmap> {
    let mut pixmap = plain(letter, side, LINE)?;
    let distances = halo::distances(&pixmap);
    for (pixel, distance) in pixmap.data_mut().chunks_mut(4).zip(distances) {
        pixel[3] = pixel[3].max(((side as f32 * 0.1 - distance).clamp(0.0, 1.0) * 255.0) as u8);
    }
    Some(pixmap)
}
