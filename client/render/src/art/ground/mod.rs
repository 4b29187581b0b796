//! Painting a map as a place: ground, water, heights, roads, bridges, scenery, gates and keeps.
//!
//! All variety follows from where a thing is. So any part can be painted by itself, and after a brush stroke or a clearing
//! only the part that differs is painted again.

mod bridges;
pub mod campaign_map;
mod canvas;
mod heights;
mod outline;
mod patches;
mod road;
mod scenery;
mod site;
mod soil;
#[cfg(test)]
mod tests;
mod water;

use canvas::{Canvas, Stamps};
use egui::{Color32, Rect};
use ninefold_content::Map;
use ninefold_ui::theme::{BACKDROP, color};
use resvg::tiny_skia::Pixmap;
pub(super) use site::Site;
use site::{Block, MARGIN};

use super::pictures::Pictures;

const WIDEST: u32 = 4096;
/// No tile changes the picture further off than this.
const REACH: i32 = 3;

/// What a picture of a map shows.
pub(crate) struct Ground {
    /// What the picture covers, in tiles.
    pub(crate) area: Rect,
    /// The colour that it fades to.
    pub(crate) beyond: Color32,
    pixels_per_tile: u32,
    site: Site,
    stamps: Stamps,
}

/// New pixels for a part of the picture.
pub(super) struct Repainted {
    pub(super) corner: [u32; 2],
    pub(super) pixmap: Pixmap,
}

/// The pixels for each tile: one of two sizes, so that zooming repaints at most once.
pub(super) fn resolution(map: &Map, shown_at: f32) -> u32 {
    let wanted = if shown_at > 72.0 { 128 } else { 64 };
    wanted.min(WIDEST / (map.width.max(map.height) + 2 * MARGIN as u32))
}

impl Ground {
    pub(super) fn paint(site: Site, pixels_per_tile: u32, pictures: &Pictures) -> Option<(Self, Pixmap)> {
        let (whole, beyond) = (site.whole(), color(site.theme.ground).lerp_to_gamma(BACKDROP, 0.78));
        let mut ground = Self { area: whole.rect(), beyond, pixels_per_tile, site, stamps: Stamps::default() };
        let pixmap = ground.paint_block(whole, pictures)?;
        Some((ground, pixmap))
    }

    pub(super) fn pixels_per_tile(&self) -> u32 {
        self.pixels_per_tile
    }

    /// Whether repainting a part can make it show this site.
    pub(super) fn can_become(&self, site: &Site) -> bool {
        self.site.is_like(site)
    }

    /// Makes it show a site that it can become. Nothing is painted if nothing differs.
    pub(super) fn repaint(&mut self, site: Site, pictures: &Pictures) -> Option<Repainted> {
        let (changed, whole) = (self.site.changes(&site), site.whole());
        self.site = site;
        let block = changed?.grown(REACH).within(whole);
        let corner = [block.min.x - whole.min.x, block.min.y - whole.min.y].map(|it| it as u32 * self.pixels_per_tile);
        Some(Repainted { corner, pixmap: self.paint_block(block, pictures)? })
    }

    fn paint_block(&mut self, block: Block, pictures: &Pictures) -> Option<Pixmap> {
        let mut canvas = Canvas::new(block.rect(), self.pixels_per_tile, pictures, &mut self.stamps)?;
        let (site, near) = (&self.site, block.grown(REACH));
        soil::paint(site, near, &mut canvas);
        water::paint(site, near, &mut canvas);
        heights::paint_plateaus(site, near, &mut canvas);
        road::paint(site, near, &mut canvas);
        patches::paint(site, near, &mut canvas);
        bridges::paint(site, near, &mut canvas);
        scenery::paint_lying(site, near, &mut canvas);
        heights::paint_cliffs(site, near, &mut canvas);
        scenery::paint_standing(site, near, &mut canvas);
        soil::fade(site, self.beyond, &mut canvas);
        scenery::paint_landmarks(site, near, &mut canvas);
        Some(canvas.pixmap)
    }
}
