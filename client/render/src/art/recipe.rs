//! What one sprite of the atlas shows, and painting it.

use egui::{Rect, Vec2, pos2};
use ninefold_content::Rgb;
use ninefold_ui::{HALO_CANVAS, HALO_RING};
use resvg::tiny_skia::{FilterQuality, IntRect, Pixmap, PixmapPaint, Transform};

use super::mask::white;
use super::pictures::Pictures;
use super::{crest, halo, letters};

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Recipe {
    Solid,
    Disc,
    Ring,
    /// The mark of the rank at this place in the table.
    Crest(usize),
    /// A disc that fades from its centre.
    Glow,
    /// A picture, with the colour that stands for `currentColor`.
    Picture(String, Option<[u8; 3]>),
    /// The same, but larger, and trimmed to what it shows.
    Building(String, Option<[u8; 3]>),
    /// A figure, or one layer of it. A layer is trimmed to what it shows.
    Figure(String, Option<usize>, Finish),
    /// White, with a dark outline.
    Letter(char),
    /// White alone, as the glyph of a damage type that has no picture.
    Initial(char),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Finish {
    Plain,
    Grey,
    Silhouette,
    /// A silhouette grown by this many rings.
    Halo(usize),
}

pub(super) struct Painted {
    pub(super) pixmap: Pixmap,
    /// What it covers, from the middle of its picture's square, whose side is 1.
    pub(super) area: Rect,
}

/// The sides of squares, against an ordinary sprite's. Halos and silhouettes have no fine detail.
const BUILDING: f32 = 1.6;
const HALO: f32 = 0.8;
const SILHOUETTE: f32 = 0.6;
const LETTER: f32 = 0.7;

impl Recipe {
    /// The name of the one that it is made from.
    pub(super) fn picture(&self) -> Option<&str> {
        match self {
            Self::Picture(name, _) | Self::Building(name, _) | Self::Figure(name, ..) => Some(name),
            _ => None,
        }
    }

    /// The side of its square, where an ordinary sprite's is `usual`.
    fn side(&self, usual: u32) -> u32 {
        let share = match self {
            Self::Building(..) => BUILDING,
            Self::Figure(_, _, Finish::Halo(_)) => HALO,
            Self::Figure(_, _, Finish::Silhouette) => SILHOUETTE,
            Self::Letter(_) => LETTER,
            _ => 1.0,
        };
        (usual as f32 * share).ceil() as u32
    }

    /// About how much room it takes, in ordinary sprites.
    pub(super) fn room(&self) -> f32 {
        let kept = match self {
            Self::Building(..) => 0.45,
            Self::Figure(_, Some(_), _) => 0.2,
            _ => 1.0,
        };
        kept * (self.side(100) as f32 / 100.0).powi(2)
    }
}

/// Paints recipes. Those of one figure sort together, so it keeps the last figure and draws each only once.
pub(super) struct Easel<'a> {
    pictures: &'a Pictures,
    /// The side of an ordinary sprite, in pixels.
    usual: u32,
    model: Option<Model>,
}

struct Model {
    of: (String, Option<usize>),
    body: Pixmap,
    /// From its shape, in a halo's square.
    distances: Option<Vec<f32>>,
}

impl<'a> Easel<'a> {
    pub(super) fn new(pictures: &'a Pictures, usual: u32) -> Self {
        Self { pictures, usual, model: None }
    }

    pub(super) fn paint(&mut self, recipe: &Recipe) -> Option<Painted> {
        let side = recipe.side(self.usual);
        let size = side as f32;
        let from_centre =
            |i: usize| (i as f32 % size + 0.5 - size / 2.0).hypot((i as f32 / size).floor() + 0.5 - size / 2.0);
        let pixmap = match recipe {
            Recipe::Solid => white(side, |_| 1.0),
            Recipe::Disc => white(side, |i| size / 2.0 - from_centre(i)),
            Recipe::Ring => white(side, |i| size * 0.035 - (from_centre(i) - size * 0.465).abs()),
            Recipe::Crest(index) => crest::paint(*index, side),
            Recipe::Glow => white(side, |i| (1.0 - from_centre(i) * 2.0 / size).max(0.0).powi(2)),
            Recipe::Picture(name, color) | Recipe::Building(name, color) => {
                self.pictures.draw(name, color.map(Rgb), size, side)
            }
            Recipe::Figure(name, layer, finish) => self.model(name, *layer)?.finished(*finish, side),
            Recipe::Letter(letter) => letters::outlined(*letter, side),
            Recipe::Initial(letter) => letters::plain(*letter, side, 1.5),
        }?;
        let span = if matches!(recipe, Recipe::Figure(_, _, Finish::Halo(_))) { HALO_CANVAS } else { 1.0 };
        let whole = Painted { pixmap, area: Rect::from_center_size(pos2(0.0, 0.0), Vec2::splat(span)) };
        if matches!(recipe, Recipe::Building(..) | Recipe::Figure(_, Some(_), _)) {
            whole.trimmed()
        } else {
            Some(whole)
        }
    }

    fn model(&mut self, name: &str, layer: Option<usize>) -> Option<&mut Model> {
        if self.model.as_ref().is_none_or(|model| model.of.0 != name || model.of.1 != layer) {
            let body = match layer {
                Some(layer) => self.pictures.draw_layer(name, layer, self.usual),
                None => self.pictures.draw(name, None, self.usual as f32, self.usual),
            };
            self.model = body.map(|body| Model { of: (name.to_owned(), layer), body, distances: None });
        }
        self.model.as_mut()
    }
}

impl Model {
    fn finished(&mut self, finish: Finish, side: u32) -> Option<Pixmap> {
        let body = &self.body;
        match finish {
            Finish::Plain => Some(body.clone()),
            Finish::Grey => Some(bleach(body.clone())),
            Finish::Silhouette => {
                let small = shrunk(body, side as f32, side, FilterQuality::Bilinear)?;
                white(side, |i| f32::from(small.pixels()[i].alpha()) / 255.0)
            }
            Finish::Halo(rings) => {
                let size = side as f32 / HALO_CANVAS;
                if self.distances.is_none() {
                    self.distances = Some(halo::distances(&shrunk(body, size, side, FilterQuality::Nearest)?));
                }
                let distances = self.distances.as_ref()?;
                white(side, |i| HALO_RING * size * rings as f32 + 1.0 - distances[i])
            }
        }
    }
}

impl Painted {
    /// The pixels that hold all that is more opaque than `faintest`.
    fn bounds(&self, faintest: u8) -> Option<IntRect> {
        let (mut left, mut right, mut rows) = (usize::MAX, 0, None);
        for (y, row) in self.pixmap.pixels().chunks(self.pixmap.width() as usize).enumerate() {
            let Some(first) = row.iter().position(|it| it.alpha() > faintest) else { continue };
            left = left.min(first);
            right = right.max(row.iter().rposition(|it| it.alpha() > faintest)?);
            rows = Some((rows.map_or(y, |(top, _)| top), y));
        }
        let (top, bottom) = rows?;
        IntRect::from_ltrb(left as i32, top as i32, right as i32 + 1, bottom as i32 + 1)
    }

    fn area_of(&self, pixels: IntRect) -> Rect {
        let size = Vec2::new(self.pixmap.width() as f32, self.pixmap.height() as f32);
        let place = |x, y| self.area.lerp_inside(Vec2::new(x as f32, y as f32) / size);
        Rect::from_min_max(place(pixels.left(), pixels.top()), place(pixels.right(), pixels.bottom()))
    }

    /// The part of its area that is solid.
    pub(super) fn solid(&self) -> Rect {
        self.bounds(127).map_or(Rect::ZERO, |pixels| self.area_of(pixels))
    }

    /// A clear edge is kept, since a quad's own edge is jagged.
    fn trimmed(self) -> Option<Self> {
        let whole = IntRect::from_xywh(0, 0, self.pixmap.width(), self.pixmap.height())?;
        let pixels = self.bounds(0)?.make_outset(2, 2)?.intersect(&whole)?;
        Some(Self { pixmap: self.pixmap.clone_rect(pixels)?, area: self.area_of(pixels) })
    }
}

/// A square picture, `size` pixels wide in the middle of a square of `side`.
fn shrunk(picture: &Pixmap, size: f32, side: u32, quality: FilterQuality) -> Option<Pixmap> {
    let (mut small, scale, margin) =
        (Pixmap::new(side, side)?, size / picture.width() as f32, (side as f32 - size) / 2.0);
    let paint = PixmapPaint { quality, ..PixmapPaint::default() };
    small.draw_pixmap(
        0,
        0,
        picture.as_ref(),
        &paint,
        Transform::from_row(scale, 0.0, 0.0, scale, margin, margin),
        None,
    );
    Some(small)
}

/// Takes the colour out and lifts what is left, since a tint can only darken it.
fn bleach(mut pixmap: Pixmap) -> Pixmap {
    for pixel in pixmap.data_mut().chunks_mut(4).filter(|pixel| pixel[3] > 0) {
        let light = (0.3 * f32::from(pixel[0]) + 0.59 * f32::from(pixel[1]) + 0.11 * f32::from(pixel[2])) * 1.5;
        let grey = (light as u8).min(pixel[3]);
        pixel[..3].fill(grey);
    }
    pixmap
}

/// A figure's halo of so many rings, in a square of `side` pixels.
pub(super) fn halo_of(pictures: &Pictures, name: &str, rings: usize, side: u32) -> Option<Pixmap> {
    Easel::new(pictures, side).model(name, None)?.finished(Finish::Halo(rings), side)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_halo_surrounds_the_one_before() {
        let pictures = Pictures::new(crate::testing::library());
        let halo = |rings| halo_of(&pictures, "enemies/flyer", rings, 64).unwrap();
        let opacities = |rings| halo(rings).pixels().iter().map(|pixel| u32::from(pixel.alpha())).collect::<Vec<_>>();
        for rings in 1..4 {
            let (inner, outer) = (opacities(rings), opacities(rings + 1));
            assert!(inner.iter().zip(&outer).all(|(inner, outer)| inner <= outer));
            assert!(outer.iter().sum::<u32>() > inner.iter().sum::<u32>() * 11 / 10);
        }
    }
}
