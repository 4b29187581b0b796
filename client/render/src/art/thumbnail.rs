//! One picture's file as an image for the panels, whether or not any entry uses it yet.

use egui::{Color32, ColorImage};
use ninefold_content::PictureFile;
use ninefold_ui::HALO_CANVAS;
use resvg::tiny_skia::Pixmap;

use super::pictures::Pictures;
use super::recipe::halo_of;

const NAME: &str = "";

/// In a square of `side` pixels. Nothing, if it cannot be drawn.
pub fn thumbnail(file: &PictureFile, side: u32) -> Option<ColorImage> {
    Pictures::only(NAME, file)?.draw(NAME, None, side as f32, side).map(|pixmap| image(&pixmap))
}

/// As an enemy with an immunity of each of these colours has it, the first innermost.
pub fn with_halos(file: &PictureFile, side: u32, colors: &[Color32]) -> Option<ColorImage> {
    let pictures = Pictures::only(NAME, file)?;
    let mut whole = ColorImage::new([side as usize; 2], Color32::TRANSPARENT);
    let halos = colors.iter().enumerate().rev();
    let halos = halos.map(|(ring, &color)| (halo_of(&pictures, NAME, ring + 1, side), color));
    for (layer, color) in halos.chain([(pictures.draw(NAME, None, side as f32 / HALO_CANVAS, side), Color32::WHITE)]) {
        whole
            .pixels
            .iter_mut()
            .zip(image(&layer?).pixels)
            .for_each(|(below, pixel)| *below = below.blend(pixel * color));
    }
    Some(whole)
}

fn image(pixmap: &Pixmap) -> ColorImage {
    ColorImage::from_rgba_premultiplied([pixmap.width() as usize, pixmap.height() as usize], pixmap.data())
}
