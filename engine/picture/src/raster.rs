//! A picture in PNG.

use std::io::Cursor;

use ninefold_content::limits::{PNG_SIDE, grouped};
use ninefold_content::{PictureFile, Problem, Report, Severity};
use resvg::tiny_skia::{FilterQuality, Pixmap, PixmapPaint, Transform};

use crate::fit::fitted;

/// Nothing is drawn much larger, so no more pixels than this are kept along a side.
pub(crate) const KEPT: f32 = 320.0;

pub(crate) struct Raster(Pixmap);

impl Raster {
    pub(crate) fn read(file: &PictureFile, report: &mut Report) -> Option<Self> {
        let warning = |why| Problem::new(Severity::Warning, &file.label, format!("this PNG is not drawn: {why}"));
        let pixmap = decode(&file.bytes).map_err(|why| report.merge(warning(why).into())).ok()?;
        halved_to(KEPT, pixmap).map(Self)
    }

    pub(crate) fn draw(&self, size: f32, canvas: u32) -> Option<Pixmap> {
        let source = halved_to(2.0 * size, self.0.clone())?;
        let transform = fitted([source.width() as f32, source.height() as f32], size, canvas);
        // One that small is pixel art, whose edges are meant to be hard.
        let quality = if transform.sx >= 2.0 { FilterQuality::Nearest } else { FilterQuality::Bilinear };
        transformed(&source, [canvas; 2], transform, quality)
    }
}

/// From its header alone.
pub(crate) fn size(bytes: &[u8]) -> Result<[u32; 2], String> {
    let (width, height) = png::Decoder::new(Cursor::new(bytes)).read_header_info().map_err(|it| it.to_string())?.size();
    if width.max(height) > PNG_SIDE {
        return Err(format!("it is {width} × {height}, past the limit of {} pixels a side", grouped(PNG_SIDE)));
    }
    Ok([width, height])
}

pub(crate) fn decode(bytes: &[u8]) -> Result<Pixmap, String> {
    size(bytes)?;
    Pixmap::decode_png(bytes).map_err(|error| error.to_string())
}

/// Shrinking by more than half at once would skip pixels.
pub(crate) fn halved_to(most: f32, mut pixmap: Pixmap) -> Option<Pixmap> {
    while pixmap.width().max(pixmap.height()) as f32 > most.max(1.0) {
        let half = [pixmap.width(), pixmap.height()].map(|side| side.div_ceil(2));
        let scale =
            Transform::from_scale(half[0] as f32 / pixmap.width() as f32, half[1] as f32 / pixmap.height() as f32);
        pixmap = transformed(&pixmap, half, scale, FilterQuality::Bilinear)?;
    }
    Some(pixmap)
}

fn transformed(
    source: &Pixmap,
    [width, height]: [u32; 2],
    transform: Transform,
    quality: FilterQuality,
) -> Option<Pixmap> {
    let mut target = Pixmap::new(width, height)?;
    target.draw_pixmap(0, 0, source.as_ref(), &PixmapPaint { quality, ..PixmapPaint::default() }, transform, None);
    Some(target)
}
