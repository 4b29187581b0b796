//! Painting a map as a place: ground, water, heights, roads, bridges, scenery, gates and keeps.
//!
//! All variety follows from where a thing is. So any part can be painted by itself, and after a brush stroke or a clearing
//! only the part that differs is painted again.

mod bridges;
pub mod campaign_map;
mod canvas;
mod dice;
mod fittings;
mod grain;
mod heights;
mod life;
mod margin;

mod outline;
mod patches;
#[cfg(test)]
mod place_tests;
mod road;
mod scenery;
mod showpiece;
mod site;
mod soil;
mod standing;
#[cfg(test)]
mod tests;
mod wash;
mod water;
mod wounds;

use canvas::{Canvas, Stamps};
use egui::{Color32, Rect};
pub(crate) use fittings::{Fitting, FittingKind};
pub(crate) use life::Life;

use ninefold_content::Map;
use ninefold_ui::theme::color;
use ninefold_ui::{Camera, View};
use resvg::tiny_skia::Pixmap;
use site::Block;
pub(super) use site::Site;
pub(super) use wounds::suffered;

use super::pictures::Pictures;

const WIDEST: u32 = 4096;
const WIDEST_MARGIN: i32 = 400;
/// The pixels for each tile of a board that is zoomed in.
const FINEST: u32 = 128;
/// The tiles of land that are painted beyond what is seen, so that a shaken board needs no more.
pub(super) const SPARE: f32 = 0.4;
/// No tile changes the picture further off than this.
const REACH: i32 = 3;

/// How much land a picture of a map shows, and how sharply.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Extent {
    /// The columns and rows of scenery on each side of the map.
    pub(super) margin: [i32; 2],
    pub(super) pixels_per_tile: u32,
}

impl Extent {
    /// What fills a view at any zoom, with some tiles to spare. It has one of two sharpnesses, so that zooming repaints at most once.
    pub(super) fn filling(view: View, pixels_per_point: f32, map: &Map, spare: f32) -> Self {
        let fitted = Camera::default().view(map, view.rect);
        let seen = |view: View| Rect::from_min_max(view.to_board(view.rect.min), view.to_board(view.rect.max));
        let (all, tiles) = (seen(fitted).union(seen(view)), [map.width, map.height]);
        let margin = [0, 1].map(|axis| {
            let beyond = (-0.5 - all.min[axis]).max(all.max[axis] + 0.5 - tiles[axis] as f32);

            ((beyond + spare).ceil() as i32).clamp(2, WIDEST_MARGIN)
        });
        let plain = ((fitted.tile * pixels_per_point) as u32).clamp(24, FINEST).next_multiple_of(8);
        let wanted = if view.tile * pixels_per_point > plain as f32 * 1.15 { FINEST } else { plain };
        let longest = (tiles[0] + 2 * margin[0] as u32).max(tiles[1] + 2 * margin[1] as u32);
        Self { margin, pixels_per_tile: wanted.min(WIDEST / longest) }
    }

    /// Whether a picture of this extent can stand in for one of another.
    pub(super) fn serves(self, wanted: Self) -> bool {
        // A wider margin may have cost it a pixel for each tile.
        let is_sharp = (self.pixels_per_tile + 1) * 8 >= wanted.pixels_per_tile * 7;
        is_sharp && self.margin[0] >= wanted.margin[0] && self.margin[1] >= wanted.margin[1]
    }
}

/// What a picture of a map shows.
pub(crate) struct Ground {
    /// What the picture covers, in tiles.
    pub(crate) area: Rect,
    /// The colour of what lies further out.
    pub(crate) beyond: Color32,
    pub(crate) life: Life,
    pixels_per_tile: u32,
    site: Site,
    stamps: Stamps,
}

/// New pixels for a part of the picture.
pub(super) struct Repainted {
    pub(super) corner: [u32; 2],
    pub(super) pixmap: Pixmap,
}

impl Ground {
    pub(super) fn paint(site: Site, pixels_per_tile: u32, pictures: &Pictures) -> Option<(Self, Pixmap)> {
        let mut ground = Self::unpainted(site, pixels_per_tile, pictures);
        let pixmap = ground.paint_block(ground.site.whole(), pictures)?;
        Some((ground, pixmap))
    }

    fn unpainted(site: Site, pixels_per_tile: u32, pictures: &Pictures) -> Self {
        let (beyond, life) = (site.scheme.shaded(color(site.theme.ground), 0.4), Life::of(&site, pictures));
        Self { area: site.whole().rect(), beyond, life, pixels_per_tile, site, stamps: Stamps::default() }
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
        self.life = Life::of(&self.site, pictures);
        let corner = [block.min.x - whole.min.x, block.min.y - whole.min.y].map(|it| it as u32 * self.pixels_per_tile);
        Some(Repainted { corner, pixmap: self.paint_block(block, pictures)? })
    }

    fn paint_block(&mut self, block: Block, pictures: &Pictures) -> Option<Pixmap> {
        let mut canvas = Canvas::new(block.rect(), self.pixels_per_tile, pictures, &mut self.stamps)?;
        let (site, near) = (&self.site, block.grown(REACH));
        soil::paint(site, near, &mut canvas);
        road::paint(site, near, false, &mut canvas);
        water::paint(site, near, &mut canvas);
        heights::paint_plateaus(site, near, &mut canvas);
        road::paint(site, near, true, &mut canvas);
        patches::paint(site, near, &mut canvas);
        bridges::paint(site, near, &mut canvas);
        scenery::paint_lying(site, near, &mut canvas);
        heights::paint_cliffs(site, near, &mut canvas);
        scenery::paint_standing(site, near, &mut canvas);

        Some(canvas.pixmap)
    }
}
