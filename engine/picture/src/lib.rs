//! Reading a picture's file and drawing it at any size. A file may come from a stranger, so its work is bounded.
//!
//! Everything here serves Ninefold's other crates and may change.

#![doc(hidden)]

mod budget;
mod fit;
mod raster;
mod rig;
mod sheet;
mod svg;
#[cfg(test)]
mod tests;
mod weight;

pub use budget::admitted;
use ninefold_content::{PictureFile, PictureFormat, Report, Rgb};
use raster::Raster;
use resvg::tiny_skia::Pixmap;
pub use rig::{Limb, Mark, Motion, Mount, Rig, Role};
pub use sheet::{Grid, SpriteSheet};
use svg::Svg;

pub struct Picture(Kind);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Origin {
    /// The game's, or a plain mod's that the player has named on the command line. An SVG's work has no limit.
    Own,
    /// A pack's, a level's or a saved game's.
    Stranger,
}

enum Kind {
    Svg(Svg),
    Raster(Raster),
}

impl Picture {
    /// Nothing, if it cannot be drawn.
    pub fn read(file: &PictureFile, origin: Origin, report: &mut Report) -> Option<Self> {
        match file.format {
            PictureFormat::Svg => Svg::read(file, origin, report).map(Kind::Svg).map(Self),
            PictureFormat::Png => Raster::read(file, report).map(Kind::Raster).map(Self),
        }
    }

    /// The same, and reports the faults that would show only in drawing it.
    pub fn checked(file: &PictureFile, origin: Origin, report: &mut Report) -> Option<Self> {
        Self::read(file, origin, report).filter(|picture| match &picture.0 {
            Kind::Svg(svg) => svg.check(&file.label, report),
            Kind::Raster(_) => true,
        })
    }

    /// Draws it `size` pixels wide, in the middle of a square of `canvas`. `color` stands for `currentColor`.
    pub fn draw(&self, color: Option<Rgb>, size: f32, canvas: u32) -> Option<Pixmap> {
        match &self.0 {
            Kind::Svg(svg) => svg.draw(color, size, canvas),
            Kind::Raster(raster) => raster.draw(size, canvas),
        }
    }

    /// A PNG has none.
    pub fn rig(&self) -> Option<&Rig> {
        match &self.0 {
            Kind::Svg(svg) => Some(&svg.rig),
            Kind::Raster(_) => None,
        }
    }

    /// Without what shows its marked parts at rest. Nothing, if it has no such thing.
    pub fn draw_bare(&self, size: f32, canvas: u32) -> Option<Pixmap> {
        match &self.0 {
            Kind::Svg(svg) => svg.draw_bare(size, canvas),
            Kind::Raster(_) => None,
        }
    }

    /// One of its rig's layers, where it lies in the whole.
    pub fn draw_layer(&self, layer: usize, size: f32, canvas: u32) -> Option<Pixmap> {
        match &self.0 {
            Kind::Svg(svg) => svg.draw_layer(layer, size, canvas),
            Kind::Raster(_) => None,
        }
    }
}
