//! Pictures that are only a shape, to be tinted when they are drawn.

use resvg::tiny_skia::Pixmap;

/// A white square whose opacity is given for each pixel, row by row.
pub(super) fn white(side: u32, opacity: impl Fn(usize) -> f32) -> Option<Pixmap> {
    let mut pixmap = Pixmap::new(side, side)?;
    for (i, pixel) in pixmap.data_mut().chunks_mut(4).enumerate() {
        pixel.fill((opacity(i) * 255.0 + 0.5) as u8);
    }
    Some(pixmap)
}
