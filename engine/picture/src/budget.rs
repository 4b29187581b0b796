//! The limits on all the pictures of a pack, a level or a saved game together.

use ninefold_content::limits::grouped;
use ninefold_content::{Art, PictureFile, PictureFormat, Problem, Report, Severity};

use crate::svg::Svg;
use crate::{raster, weight};

const PICTURES: u64 = 2_000;
const PIXELS: u64 = 50_000_000;
const SVG_BYTES: u64 = 8 << 20;
/// In the units of [`weight`].
const SVG_WORK: u64 = 8 * weight::MOST;

/// The pictures before the one that takes them past a limit, which is an error.
pub fn admitted<'a>(pictures: impl Iterator<Item = (&'a str, &'a PictureFile)>, report: &mut Report) -> Art {
    let (mut count, mut pixels, mut bytes, mut work) = (0, 0, 0, 0);
    let within = pictures.take_while(|(_, file)| {
        count += 1;
        match file.format {
            PictureFormat::Png => pixels += raster::size(&file.bytes).map_or(0, |[x, y]| u64::from(x) * u64::from(y)),
            PictureFormat::Svg => {
                bytes += file.bytes.len() as u64;
                work += if bytes <= SVG_BYTES { Svg::work(file) } else { 0 };
            }
        }
        let limits = [
            (count > PICTURES, format!("{} pictures", grouped(PICTURES))),
            (pixels > PIXELS, format!("{} pixels in all PNG files", grouped(PIXELS))),
            (bytes > SVG_BYTES, format!("{} MiB in all SVG files", SVG_BYTES >> 20)),
            (work > SVG_WORK, "work for drawing all SVG files".to_owned()),
        ];
        let Some((_, limit)) = limits.into_iter().find(|(is_past, _)| *is_past) else { return true };
        let problem =
            Problem::new(Severity::Error, &file.label, format!("this takes the pictures past the limit of {limit}"));
        report.merge(problem.suggesting("a PNG of 256 × 256 is enough for any picture").into());
        false
    });
    within.map(|(name, file)| (name.to_owned(), file.clone())).collect()
}
