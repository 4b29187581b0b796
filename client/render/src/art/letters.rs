//! Letters for the atlas, so that numbers on the board are batched with everything else.

use std::sync::LazyLock;

use ab_glyph::{Font, FontRef, ScaleFont};
use resvg::tiny_skia::Pixmap;

use super::fonts::Face;
use super::halo;
use super::mask::white;

/// The font's line against a cell's side, which leaves room for the outline.
const LINE: f32 = 1.1;

/// Our own, unless only one of the system's has this letter.
fn font(letter: char) -> Option<FontRef<'static>> {
    static OWN: LazyLock<Option<FontRef<'static>>> = LazyLock::new(|| FontRef::try_from_slice(notosans::BOLD_TTF).ok());
    let own = OWN.clone()?;
    Some((own.glyph_id(letter).0 == 0).then(|| Face::with(letter)?.font()).flatten().unwrap_or(own))
}

/// How far a letter moves the pen, as a share of its cell.
pub(super) fn advance(letter: char) -> f32 {
    font(letter).map_or(0.5, |font| font.as_scaled(LINE).h_advance(font.glyph_id(letter)) + 0.02)
}

/// A white letter in the middle of a square. `line` is the font's line against the square's side.
pub(super) fn plain(letter: char, side: u32, line: f32) -> Option<Pixmap> {
    let (font, size) = (font(letter)?, side as f32);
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
    Some(halo::outlined(plain(letter, side, LINE)?, side as f32 * 0.1))
}

/// The width of a phrase's outline, in pixels.
fn edge(line: f32) -> f32 {
    1.0 + line * 0.09
}

pub(super) fn phrase_size(text: &str, line: f32) -> [u32; 2] {
    let advance = |letter| font(letter).map(|font| font.as_scaled(line).h_advance(font.glyph_id(letter)));
    let (width, margin) = (text.chars().filter_map(advance).sum::<f32>(), edge(line).ceil());
    [width + 2.0 * margin, line + margin].map(|side| side.ceil() as u32)
}

/// One line of white text with a dark outline. `line` is the font's line in pixels.
pub(super) fn phrase(text: &str, line: f32) -> Option<Pixmap> {
    let [columns, rows] = phrase_size(text, line);
    let mut pixmap = Pixmap::new(columns, rows)?;
    let mut pen = ab_glyph::point(edge(line).ceil(), font(' ')?.as_scaled(line).ascent().round());
    for (id, font) in text.chars().filter_map(|letter| font(letter).map(|font| (font.glyph_id(letter), font))) {
        if let Some(outline) = font.outline_glyph(id.with_scale_and_position(line, pen)) {
            let corner = outline.px_bounds().min;
            outline.draw(|x, y, covered| {
                let [x, y] = [x.wrapping_add_signed(corner.x as i32), y.wrapping_add_signed(corner.y as i32)];
                if x < columns && y < rows {
                    let pixel = &mut pixmap.data_mut()[(y * columns + x) as usize * 4..][..4];
                    pixel.fill(pixel[3].saturating_add((covered * 255.0) as u8));
                }
            });
        }
        pen.x += font.as_scaled(line).h_advance(id);
    }
    Some(halo::outlined(pixmap, edge(line)))
}
