//! What one cell of the atlas holds, and painting it.

use ninefold_ui::HALO_CANVAS;
use resvg::tiny_skia::Pixmap;

use super::mask::white;
use super::pictures::Pictures;
use super::{crest, halo, letters};

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Recipe {
    Empty,
    Solid,
    Disc,
    Ring,
    /// The mark of the rank at this place in the table.
    Crest(usize),
    /// A disc that fades from its centre.
    Glow,
    /// A picture, with the colour that stands for `currentColor`.
    Picture(String, Option<[u8; 3]>),
    Grey(String),
    Silhouette(String),
    /// A silhouette grown by this many rings.
    Halo(String, usize),
    /// White, with a dark outline.
    Letter(char),
    /// White alone, as the glyph of a damage type that has no picture.
    Initial(char),
}

/// The width of a halo's ring, as a share of the body's.
const RING: f32 = 0.078;

impl Recipe {
    /// The name of the one that it is made from.
    pub(super) fn picture(&self) -> Option<&str> {
        match self {
            Self::Picture(name, _) | Self::Grey(name) | Self::Silhouette(name) | Self::Halo(name, _) => Some(name),
            _ => None,
        }
    }

    pub(super) fn paint(&self, side: u32, pictures: &Pictures) -> Option<Pixmap> {
        let size = side as f32;
        let plain = |name| pictures.draw(name, None, size, side);
        let from_centre =
            |i: usize| (i as f32 % size + 0.5 - size / 2.0).hypot((i as f32 / size).floor() + 0.5 - size / 2.0);
        match self {
            Self::Empty => None,
            Self::Solid => white(side, |_| 1.0),
            Self::Disc => white(side, |i| size / 2.0 - from_centre(i)),
            Self::Ring => white(side, |i| size * 0.035 - (from_centre(i) - size * 0.465).abs()),
            Self::Crest(index) => crest::paint(*index, side),
            Self::Glow => white(side, |i| (1.0 - from_centre(i) * 2.0 / size).max(0.0).powi(2)),
            Self::Picture(name, color) => pictures.draw(name, color.map(ninefold_content::Rgb), size, side),
            Self::Grey(name) => plain(name).map(bleach),
            Self::Silhouette(name) => {
                plain(name).and_then(|body| white(side, |i| f32::from(body.pixels()[i].alpha()) / 255.0))
            }
            Self::Halo(name, rings) => {
                let body = size / HALO_CANVAS;
                let distances = halo::distances(&pictures.draw(name, None, body, side)?);
                white(side, |i| RING * body * *rings as f32 + 1.0 - distances[i])
            }
            Self::Letter(letter) => letters::outlined(*letter, side),
            Self::Initial(letter) => letters::plain(*letter, side, 1.5),
        }
    }
}

/// Takes the colour out and lifts what is left, since a tint can only darken it.
fn bleach(mut pixmap: Pixmap) -> Pixmap {
    for pixel in pixmap.data_mut().chunks_mut(4) {
        let light = (0.3 * f32::from(pixel[0]) + 0.59 * f32::from(pixel[1]) + 0.11 * f32::from(pixel[2])) * 1.5;
        let grey = (light as u8).min(pixel[3]);
        pixel[..3].fill(grey);
    }
    pixmap
}
